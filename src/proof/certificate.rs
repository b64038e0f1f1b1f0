//! What a proof leaves behind: the parts whose values are now known, and a move to any value.

use std::rc::Rc;

use super::diagram::Set;
use super::limits::Limits;
use super::moves::{Family, Roles};
use crate::core::parts::MOST_STONES;
use crate::rules::claim::{Claim, Piece};
use crate::rules::leaves::Leaves;
use crate::rules::rows::kind_of;

pub(crate) struct Certificate {
    pub(super) claim: Claim,
    pub(super) roles: Roles,
    pub(super) limits: Limits,
    /// By kind, the parts for which the claim is proved.
    pub(super) sound: Vec<Set>,
    /// By kind. Where each exists, the unknown for the value left has that value.
    pub(super) families: Vec<Vec<Family>>,
    /// For each of the claim's pieces, the size up to which all of its parts are sound.
    pub(super) extents: Vec<Option<u64>>,
    /// No move leaves a value of more bits.
    pub(super) value_bits: usize,
}

impl Certificate {
    pub fn value(&self, row: &[u64]) -> Option<u64> {
        let is_sound = self.limits.admit(row) && self.sound[kind_of(row)].contains(row);
        is_sound.then(|| self.claim.value(row))?
    }

    /// Whether a piece of the claim is proved up to 10^18, with no earlier one in its place anywhere.
    pub fn proves(&self, piece: &Piece) -> bool {
        let is_it = |other: &Piece| Rc::ptr_eq(&other.formula, &piece.formula);
        let Some(index) = self.claim.pieces.iter().position(is_it) else { return false };
        let is_hidden = self.claim.pieces[..index].iter().any(|earlier| earlier.overlaps(piece));
        self.extents[index] >= Some(MOST_STONES) && !is_hidden
    }

    /// For a part whose moves all lead to sound ones. `None` means that there is no such move.
    pub fn move_to(&self, row: &[u64], target: u64) -> Option<Leaves> {
        (target >> self.value_bits == 0).then_some(())?;
        let (&kind, arguments) = row.split_last()?;
        let mut given =
            Vec::from_iter(arguments[self.roles.arguments.clone()].iter().copied().map(Some));
        given.resize(self.roles.count(), None);
        given[self.roles.value] = Some(target);
        self.families[kind as usize].iter().find_map(|family| {
            let (choice, mut leaves) = (family.exists.member(&given)?, Leaves::default());
            for left in family.leaves.iter().filter(|left| left.present.contains(&choice)) {
                let mut part =
                    Vec::from_iter(left.arguments.iter().map(|size| size.at(&choice) as u64));
                part.resize(arguments.len(), 0);
                part.push(left.kind as u64);
                leaves.add(
                    &part,
                    left.copies.at(&choice) as u64,
                    arguments.len() > self.roles.arguments.len(),
                );
            }
            Some(leaves)
        })
    }
}
