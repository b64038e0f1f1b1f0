//! A part's moves, one at a time, as the parts that each leaves.

use std::rc::Rc;

use super::batches::Batches;
use super::language::Hints;
use super::leaves::{Leaves, Lister, Next};
use super::machine::Code;
use super::rows;
use super::scripted::Scripted;
use crate::core::error::Result;
use crate::core::oracle::Hunt;

const MOST_HINTED_ARGUMENTS: usize = 32;
const MOST_HINTED_NUMBERS: usize = 8;

pub(crate) struct Options {
    lister: Box<dyn Lister>,
    /// A move in a bundle is made in one copy, and leaves the others as these rows.
    untouched: Vec<u64>,
    work_on_moves: u64,
    work_reported: u64,
}

impl Options {
    /// With hints, long ranges are only sampled near them.
    pub(super) fn new(code: &Rc<Code>, row: &[u64], near: Option<Vec<i64>>) -> Self {
        let (mut single, mut untouched) = (row.to_vec(), Vec::new());
        if let Some(size) = code.program.bundle_size(row) {
            single = rows::bundle(row, 0);
            // A bundle's size stays even, so one of the others comes out of it.
            if size > 2 {
                untouched = rows::bundle(row, size - 2);
            }
            untouched.extend(&single);
        }
        let arguments = code.program.read(row).arguments.iter().take(MOST_HINTED_ARGUMENTS);
        let present = || arguments.map(|&size| size as i64).collect();
        let hints = near.map(|near| Hints { near, present: present(), sought: Vec::new() });
        let lister: Box<dyn Lister> = match code.program.script {
            Some(_) => Box::new(Scripted::new(code, &single, hints)),
            None => Box::new(Batches::new(code, &single, hints)),
        };
        Options { lister, untouched, work_on_moves: 0, work_reported: 0 }
    }

    /// It may pass over any move that leaves a row which is not among these.
    pub fn aimed_at(mut self, rows: Vec<Vec<u64>>) -> Self {
        self.lister.aim_at(rows);
        self
    }

    pub fn work(&self) -> u64 {
        self.lister.work() + self.work_on_moves
    }

    /// The work since this was last asked.
    pub fn newly_done(&mut self) -> u64 {
        let work = self.work();
        work - std::mem::replace(&mut self.work_reported, work)
    }

    /// Whether part of a long range was left out.
    pub fn has_sampled(&self) -> bool {
        self.lister.has_sampled()
    }

    pub fn next(&mut self) -> Result<Next> {
        let mut next = self.lister.next()?;
        if let Next::Move(leaves) = &mut next {
            leaves.rows.extend(&self.untouched);
        }
        Ok(next)
    }

    pub fn find(
        &mut self,
        work: u64,
        mut is_wanted: impl FnMut(&Leaves) -> bool,
    ) -> Result<Hunt<Leaves>> {
        let until = self.work() + work;
        while self.work() < until {
            match self.next()? {
                Next::Move(leaves) if is_wanted(&leaves) => return Ok(Hunt::Found(leaves)),
                Next::Move(leaves) => self.work_on_moves += 100 * leaves.rows.len() as u64,
                Next::Working => {}
                Next::Done => return Ok(Hunt::Exhausted),
            }
        }
        Ok(Hunt::OutOfWork)
    }
}

/// Loop values that might give one of these numbers, or take an argument down to it.
fn towards(row: &[u64], numbers: impl Iterator<Item = i64>) -> Vec<i64> {
    let arguments = row[..row.len() - 1].iter().take(MOST_HINTED_ARGUMENTS);
    let mut hints = Vec::new();
    for number in numbers {
        hints.extend(arguments.clone().map(|&argument| (argument as i64).saturating_sub(number)));
        hints.push(number);
    }
    hints
}

/// Likely loop values of a move to a value, the likeliest first. A part of that value is often the
/// value itself, or some doubling of 1, of the value or of twice the value and 1.
pub(crate) fn hints_for_value(row: &[u64], value: u64) -> Vec<i64> {
    let value = value as i64;
    let bases = [1, value, value.saturating_mul(2).saturating_add(1)];
    let doublings = (1..62)
        .flat_map(|shift| bases.into_iter().filter_map(move |base| base.checked_mul(1 << shift)));
    towards(row, std::iter::once(value).chain(doublings))
}

/// Likely loop values of the move that leaves these numbers, the likeliest first. A rule may take a square.
pub(super) fn hints_for_move(row: &[u64], left: &[u64]) -> Vec<i64> {
    let mut hints =
        towards(row, left.iter().take(MOST_HINTED_NUMBERS).map(|&number| number as i64));
    let roots = Vec::from_iter(hints.iter().filter_map(|hint| hint.checked_isqrt()));
    hints.extend(roots);
    hints
}
