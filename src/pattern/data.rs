//! A table as the finder sees it, which is all that it knows of a game.

use super::formula::Formula;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::rules::language::MOST_ARGUMENTS;
use crate::table::Grid;

/// In place of a value that was not found. Only this is negative.
pub(super) const MISSING: i64 = -1;

pub(super) struct Data {
    pub grid: Grid,
    pub values: Vec<i64>,
    /// The largest size up to which every value was found.
    pub complete_to: u64,
}

impl Data {
    pub fn evaluate(&self, formula: &Formula, cell: usize) -> i64 {
        let mut point = [0; MOST_ARGUMENTS];
        self.grid.write_point(cell, &mut point);
        formula.value(&point)
    }

    pub fn agrees(&self, formula: &Formula, cell: usize) -> bool {
        self.values[cell] < 0 || self.evaluate(formula, cell) == self.values[cell]
    }

    /// How many first values of one argument may be irregular. What starts later is more likely
    /// one of ever longer phases, like the numbers of five digits, than the last.
    pub fn most_left_out(&self) -> u64 {
        (self.grid.side() / 8).min(64).max(self.grid.side() / 100)
    }

    /// The least size from which a formula holds on the whole table, unless that is past `latest`.
    pub async fn start_of(
        &self,
        formula: &Formula,
        latest: u64,
        meter: &Meter,
    ) -> Result<Option<u64>> {
        let (mut start, work) = (self.grid.from, 20 * formula.weight() as u64);
        for cell in 0..self.values.len() {
            if !self.agrees(formula, cell) {
                start = start.max(self.grid.point(cell).into_iter().min().unwrap_or(0) + 1);
            }
            if start > latest {
                return Ok(None);
            }
            meter.spend(work).await?;
        }
        Ok(Some(start))
    }
}
