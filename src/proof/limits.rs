//! How large the parts in a proof may be. No move may lead past these limits.

use super::diagram::{Diagrams, Set};
use super::moves::Moves;
use super::word::Word;
use crate::core::error::Result;
use crate::core::parts::MOST_GROWN;
use crate::rules::language::Program;
use crate::rules::rows::kind_of;

#[derive(Clone, PartialEq)]
pub(super) struct Limits {
    /// By kind and argument.
    each: Vec<Vec<u64>>,
    /// On the sum of a part's arguments, for games that move stones from one to another.
    total: Option<u64>,
}

impl Limits {
    pub fn on_each(program: &Program, largest: u64) -> Self {
        let each = program.kinds.iter().map(|kind| vec![largest; kind.arity]).collect();
        Limits { each, total: None }
    }

    /// They hold every main part whose arguments are at most `largest`.
    pub fn on_total(program: &Program, largest: u64) -> Option<Self> {
        let total = largest.checked_mul(program.kinds[0].arity as u64)?;
        let rounded = (total <= MOST_GROWN).then(|| (total + 1).next_power_of_two() - 1)?;
        Some(Limits { total: Some(rounded), ..Limits::on_each(program, rounded) })
    }

    pub fn admit(&self, row: &[u64]) -> bool {
        let limits = &self.each[kind_of(row)];
        limits.iter().zip(row).all(|(limit, size)| size <= limit)
    }

    /// A kind's arguments, as the unknowns from `first` on.
    pub fn arguments(&self, kind: usize, first: usize, diagrams: &Diagrams) -> Vec<Word> {
        let bits = self.each[kind].iter().map(|limit| 64 - limit.leading_zeros() as usize);
        bits.zip(first..).map(|(bits, unknown)| diagrams.unknown(unknown, bits)).collect()
    }

    pub async fn passed(
        &self,
        kind: usize,
        sizes: &[Word],
        diagrams: &Diagrams<'_>,
    ) -> Result<Set> {
        let mut passed = Set::Empty;
        for (&limit, size) in self.each[kind].iter().zip(sizes) {
            passed =
                diagrams.or(&passed, &diagrams.less(&Word::constant(limit), size).await?).await?;
        }
        let Some(limit) = self.total else { return Ok(passed) };
        let total = diagrams.total(sizes).await?;
        diagrams.or(&passed, &diagrams.less(&Word::constant(limit), &total).await?).await
    }

    /// `None` if no move leads past them. Otherwise, limits on each argument that hold what the moves leave.
    pub async fn widened(&self, moves: &[Moves], diagrams: &Diagrams<'_>) -> Result<Option<Self>> {
        let mut wider = None;
        for left in moves.iter().flat_map(Moves::leaves) {
            let passed = self.passed(left.kind, &left.arguments, diagrams).await?;
            let passed = diagrams.and(&passed, &left.present).await?;
            if passed.is_empty() {
                continue;
            }
            let limits = &mut wider.get_or_insert_with(|| self.clone()).each[left.kind];
            for (limit, size) in limits.iter_mut().zip(&left.arguments) {
                *limit = (diagrams.greatest(size, &passed).await? as u64).max(*limit);
            }
        }
        Ok(wider)
    }
}
