//! Where a loop has got to.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::rules::language::Bounds;

/// When sampling, a range longer than this is cut down to its likeliest values.
const LONGEST_WHOLE: i64 = 2048;
const NEAR: i64 = 16;
/// Trial divisions in one go.
const MOST_TRIALS: usize = 2048;

#[derive(Clone, Default)]
pub(super) struct Counter {
    /// The values run from `next` to `last`; or those are indices, for a list or divisors.
    pub next: i64,
    last: i64,
    is_spent: bool,
    list: Option<Rc<[i64]>>,
    divisors_of: i64,
    /// The machine's count of yields when this loop last stepped.
    pub yields_before: Option<u64>,
}

impl Counter {
    pub fn range(next: i64, last: i64) -> Self {
        Counter { next, last, is_spent: next > last, ..Counter::default() }
    }

    pub fn list(values: Vec<i64>) -> Self {
        let indices = Counter::range(0, values.len() as i64 - 1);
        Counter { list: Some(values.into()), ..indices }
    }

    /// Index 2d stands for d, and 2d + 1 for its partner n / d.
    pub fn divisors(n: i64) -> Self {
        Counter { divisors_of: n.abs(), ..Counter::range(2, 2 * n.abs().isqrt() + 1) }
    }

    /// The ends of a long range, and the values near each hint. `None` if the range is short.
    pub fn sample(first: i64, last: i64, hints: &[i64]) -> Option<Self> {
        (last.saturating_sub(first) > LONGEST_WHOLE).then(|| {
            let near = |&centre: &i64, reach: i64| {
                (-reach..=reach).map(move |step| centre.saturating_add(step))
            };
            let hinted = hints
                .iter()
                .enumerate()
                .flat_map(|(index, hint)| near(hint, if index < 8 { NEAR } else { 1 }));
            let values = [first, last]
                .iter()
                .flat_map(|end| near(end, NEAR))
                .chain(hinted)
                .filter(|value| (first..=last).contains(value))
                .collect::<BTreeSet<_>>();
            Counter::list(values.into_iter().collect())
        })
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// The values that are left, if this is a plain range.
    pub fn rest_of_range(&self) -> Option<Bounds> {
        let is_range = self.list.is_none() && self.divisors_of == 0;
        (is_range && !self.is_spent).then(|| Bounds::new(self.next, self.last))
    }

    pub fn finish(&mut self) {
        self.is_spent = true;
    }

    pub fn rewind(&mut self, next: i64) {
        (self.next, self.is_spent) = (next, false);
    }

    /// Writes the next values. Returns how many, which may be none, and the work done.
    pub fn fill(&mut self, out: &mut [i64]) -> (usize, u64) {
        let left = self.last.abs_diff(self.next).saturating_add(1);
        let mut steps = left.min(out.len() as u64) as usize;
        let mut count = steps;
        if let Some(list) = &self.list {
            out[..count].copy_from_slice(&list[self.next as usize..][..count]);
        } else if self.divisors_of == 0 {
            out[..count].iter_mut().zip(0..).for_each(|(value, step)| *value = self.next + step);
        } else {
            (steps, count) = (0, 0);
            while count < out.len() && (steps as u64) < left && steps < MOST_TRIALS {
                let (n, index) = (self.divisors_of, self.next + steps as i64);
                let (d, is_partner) = (index / 2, index % 2 == 1);
                if n % d == 0 && !(is_partner && d * d == n) {
                    out[count] = if is_partner { n / d } else { d };
                    count += 1;
                }
                steps += 1;
            }
        }
        self.is_spent = steps as u64 == left;
        self.next = self.next.wrapping_add(steps as i64);
        (count, if self.divisors_of == 0 { steps as u64 } else { 8 * steps as u64 })
    }
}
