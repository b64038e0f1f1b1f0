//! What the forms that are drawn as piles of stones share.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;

use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::message::{Message, name, problem};
use crate::core::parts::{MOST_PILES, Parts, Patch};
use crate::core::surface::{
    BoardKind, Controls, Layout, Noun, PileGroup, PileView, Scene, Span, Swatch,
};
use crate::text::{self, Sizes};

/// The size of each pile that is added.
pub(super) const NEW_PILE: u64 = 3;

pub(super) const STRIP: Swatch = Swatch { arity: 1, least: 0, side: 40 };
pub(super) const SQUARE: Swatch = Swatch { arity: 2, least: 1, side: 16 };

/// For slots of `span` cells, each of which is a part.
pub(super) fn layout(parts: &Parts, span: usize, controls: Controls) -> Layout {
    Layout {
        board: BoardKind::Piles,
        noun: Noun::Pile,
        rows: parts.cells.len() / span,
        width: span,
        span,
        columns: span,
        least: 0,
        has_parts: true,
        has_lists: false,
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
        Edit::Put { cell, sizes: ref typed } if cell <= end => {
            let read = |(index, size): (usize, &String)| sizes.read_one(size, cell + index + 1);
            let with = typed.iter().enumerate().map(read).collect::<Result<Vec<u64>>>()?;
            let (last, replaced) = (cell + with.len(), cell..end.min(cell + with.len()));
            if last > MOST_PILES {
                return Err(problem::too_many_piles().into());
            }
            let fits = last.max(end).is_multiple_of(span);
            (fits && parts.cells[replaced.clone()] != with).then(|| parts.splice(replaced, with))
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
    PileGroup {
        slot,
        part: None,
        partner: None,
        kind: None,
        copies: None,
        list: None,
        leaves: None,
        heap: None,
        piles,
        limit: None,
    }
}

/// The slots in view of a board that is all one part, and has a slot for each cell.
pub(super) fn of_one_part(scene: &Scene, span: &Span) -> Vec<PileGroup> {
    let one = |cell: usize| {
        let after = scene.marked.map(|played| &played.leaves[cell..=cell]);
        let becomes = after.filter(|after| after[0] != scene.parts.cells[cell]);
        let heap = (scene.heap_at)(cell).map(|size| size.to_string());
        PileGroup { heap, ..group(cell, vec![pile(scene.parts, cell, becomes)]) }
    };
    in_view(span, scene.parts.width).map(one).collect()
}

/// A part that is a whole board.
pub(super) fn name_of_all(part: &[u64]) -> Message {
    name::as_written(&text::write_numbers(&part[..part.len().min(100)], ' '))
}

/// The rows or the columns of a grid or a bar, as typed.
pub(super) fn side(typed: &str) -> Option<usize> {
    let side = Sizes::PILES.read_one(typed, 0).ok()?;
    (1..=text::LONGEST_SIDE as u64).contains(&side).then_some(side as usize)
}
