//! What a move leaves, and what a listing of moves must do.

use super::rows::bundle;
use crate::core::error::Result;
use crate::core::parts::{MOST_LEFT, MOST_STONES};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Leaves {
    /// Rows, one after another. If there are too many, pairs of equal ones are left out.
    pub rows: Vec<u64>,
    pub is_too_long: bool,
}

impl Leaves {
    /// Returns how many rows it wrote. Very many copies become a bundle, where rows have a cell for
    /// its size. That is always even, so that a bundle is worth 0.
    pub fn add(&mut self, row: &[u64], count: u64, has_bundles: bool) -> u64 {
        if count == 1 && self.rows.len() < MOST_LEFT {
            self.rows.extend(row);
            return 1;
        }
        let is_many = count > MOST_LEFT.saturating_sub(self.rows.len() / row.len()) as u64;
        let is_bundled = is_many
            && has_bundles
            && (MOST_LEFT as u64..=MOST_STONES).contains(&count)
            && !self.is_too_long;
        if is_bundled && self.rows.len() / row.len() < MOST_LEFT {
            self.rows.extend(bundle(row, count & !1));
        } else {
            self.is_too_long |= is_many;
        }
        let copies = if is_many || self.is_too_long { count % 2 } else { count };
        (0..copies).for_each(|_| self.rows.extend(row));
        copies
    }
}

pub(crate) enum Next {
    Move(Leaves),
    Working,
    Done,
}

/// Lists one part's moves, in steps that each take a bounded time.
pub(super) trait Lister {
    fn next(&mut self) -> Result<Next>;

    fn work(&self) -> u64;

    /// Whether part of a long range was left out.
    fn has_sampled(&self) -> bool;

    /// It may pass over any move that leaves a row which is not among these.
    fn aim_at(&mut self, rows: Vec<Vec<u64>>);
}
