//! A row is one part as cells.
//!
//! Without lists all rows have one width. Each holds its arguments, zeros, a bundle's size if the rules
//! can make bundles, and last its kind. With lists a row is its arguments and then a cell that both ends
//! it and gives its kind.

use super::language::Program;
use crate::core::parts::is_end;

pub(crate) struct Part<'a> {
    pub kind: usize,
    pub arguments: &'a [u64],
}

/// Only for rules without lists.
#[inline]
pub(crate) fn kind_of(row: &[u64]) -> usize {
    row[row.len() - 1] as usize
}

/// A row with this in its cell for a bundle's size. With 0 it is a single part.
pub(super) fn bundle(row: &[u64], size: u64) -> Vec<u64> {
    [&row[..row.len() - 2], &[size, row[row.len() - 1]]].concat()
}

impl Program {
    /// Of a row, if the rules have no lists.
    pub fn width(&self) -> usize {
        let arity = self.kinds.iter().map(|kind| kind.arity).fold(0, usize::max);
        arity + usize::from(self.has_bundles) + 1
    }

    pub fn read<'a>(&self, row: &'a [u64]) -> Part<'a> {
        let (&last, rest) = row.split_last().expect("a row ends in its kind");
        if is_end(last) {
            Part { kind: !last as usize, arguments: rest }
        } else {
            let kind = last as usize;
            Part { kind, arguments: &rest[..self.kinds[kind].arity] }
        }
    }

    /// How many copies a row stands for, if it is a bundle.
    #[inline]
    pub fn bundle_size(&self, row: &[u64]) -> Option<u64> {
        self.has_bundles.then(|| row[row.len() - 2]).filter(|&size| size > 0)
    }
}
