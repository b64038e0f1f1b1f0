//! Finds and proves the period of a table, in linear time.

use crate::core::oracle::Period;

/// How long a repeat must last before it is sure to last for ever.
#[derive(Clone, Copy)]
pub(super) enum Theorem {
    /// Over the first 2·max(preperiod, 1) + 2·period + `most_taken` values.
    Octal { most_taken: usize },
    /// For `most_taken` values in a row.
    Subtraction { most_taken: usize },
}

impl Theorem {
    pub fn prove(self, values: &[u32]) -> Option<Period> {
        let (first, tail) = match self {
            Self::Octal { most_taken } => (1, values.len().checked_sub(most_taken)? / 2),
            Self::Subtraction { most_taken } => (0, values.len().checked_sub(most_taken)?),
        };
        let period = nearest_repeat(values.get(first..)?, tail.checked_sub(first)?)?;
        let last_exception = (0..tail - period).rfind(|&n| values[n] != values[n + period]);
        let preperiod = last_exception.map_or(0, |heap| heap + 1);
        Some(Period { preperiod: preperiod as u64, period: period as u64 })
    }
}

/// The least distance back at which all of `values[tail..]` occurs again.
///
/// Comparing directly is quadratic on a table that is nearly periodic, so a rolling hash picks
/// the places to compare.
fn nearest_repeat(values: &[u32], tail: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let wanted = &values[tail..];
    let push = |hash: u64, &value: &u32| hash.wrapping_mul(BASE).wrapping_add(value.into());
    let target = wanted.iter().rfold(0, push);
    let leaving_weight = BASE.wrapping_pow(wanted.len() as u32);
    let mut hash = target;
    let steps = values[..tail].iter().zip(&values[wanted.len()..]);
    for (start, (&entering, &leaving)) in steps.enumerate().rev() {
        let change = u64::from(entering).wrapping_sub(leaving_weight.wrapping_mul(leaving.into()));
        hash = hash.wrapping_mul(BASE).wrapping_add(change);
        if hash == target && values[start..].starts_with(wanted) {
            return Some(tail - start);
        }
    }
    None
}
