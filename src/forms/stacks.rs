//! What the forms that are drawn as piles of stones share.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::parts::{MOST_PILES, Parts, Patch};
use crate::core::surface::{Controls, Edit, Layout, PileGroup, PileView, Span, Swatch};
use crate::text::Sizes;

/// The size of each pile that is added.
pub(super) const NEW_PILE: u64 = 3;

pub(super) const STRIP: Swatch = Swatch { arity: 1, least: 0, side: 40 };
pub(super) const SQUARE: Swatch = Swatch { arity: 2, least: 1, side: 16 };

/// For slots of `span` cells, each of which is a part.
pub(super) fn layout(parts: &Parts, span: usize, controls: Controls) -> Layout {
    Layout {
        board: "piles",
        noun: "pile",
        rows: parts.cells.len() / span,
        width: span,
        span,
        columns: span,
        least: 0,
        has_parts: true,
        grows: true,
        controls,
        table: Some(STRIP),
    }
}

/// `added` is the cells of a new slot.
pub(super) fn edit(
    parts: &Parts,
    edit: &Edit,
    sizes: Sizes,
    added: Vec<u64>,
) -> Result<Option<Patch>> {
    let (span, end) = (added.len(), parts.cells.len());
    Ok(match *edit {
        Edit::SetSize { cell, ref size } if cell < end => {
            let size = sizes.read_one(size, cell + 1)?;
            (size != parts.cells[cell]).then(|| parts.setting(vec![(cell, size)]))
        }
        Edit::AddSlot {} if end + span > MOST_PILES => return Err(problem::too_many_piles().into()),
        Edit::AddSlot {} => Some(parts.splice(end..end, added)),
        Edit::RemoveSlot { .. } if end <= span => return Err(problem::last_part().into()),
        Edit::RemoveSlot { slot } if slot < end / span => {
            Some(parts.splice(slot * span..(slot + 1) * span, Vec::new()))
        }
        _ => None,
    })
}

pub(super) fn random_sizes(count: RangeInclusive<usize>, largest: u64, rng: &mut Rng) -> Vec<u64> {
    (0..rng.usize(count)).map(|_| rng.u64(1..=largest)).collect()
}

/// The slots in view, of this many.
pub(super) fn in_view(span: &Span, count: usize) -> Range<usize> {
    span.rows.start.min(count as u64) as usize..span.rows.end.min(count as u64) as usize
}

pub(super) fn pile(parts: &Parts, cell: usize, becomes: Option<&[u64]>) -> PileView {
    let becomes = becomes.map(|sizes| sizes.iter().map(u64::to_string).collect());
    PileView { cell, size: parts.cells[cell].to_string(), name: None, becomes }
}

pub(super) fn group(slot: usize, piles: Vec<PileView>) -> PileGroup {
    PileGroup { slot, part: None, partner: None, kind: None, leaves: None, piles }
}
