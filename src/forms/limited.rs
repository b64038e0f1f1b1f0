//! One pile, and the most that may be taken from it. The move `1:17` leaves 17.

use fastrand::Rng;

use super::{changes, stacks};
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{MOST_STONES, Move, Parts, Patch};
use crate::core::surface::{Controls, Layout, PileGroup, Scene, Span, Surface, Window};
use crate::text::{self, Sizes};

pub(crate) struct Limited {
    /// The move that takes this many from a pile, with the limit that follows.
    pub taking: fn(stones: u64, taken: u64) -> Move,
}

/// The first move may take anything but the whole pile.
fn opening(stones: u64) -> Parts {
    Parts::one(vec![stones, stones.saturating_sub(1)])
}

impl Setup for Limited {
    fn read(&self, typed: &str) -> Result<Parts> {
        match Sizes::PILES.read(typed)?[..] {
            [stones] => Ok(opening(stones)),
            [stones, limit] => Ok(Parts::one(vec![stones, limit])),
            ref more => Err(text::error_at_number(typed, 2, problem::stones_and_limit(more.len()))),
        }
    }

    /// An opening position stays one when its pile changes.
    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        let Edit::SetSize { cell: cell @ (0 | 1), ref size } = *edit else { return Ok(None) };
        let (size, mut next) = (Sizes::PILES.read_one(size, 1)?, parts.clone());
        next.cells[cell] = size;
        if cell == 0 && *parts == opening(parts.cells[0]) {
            next = opening(size);
        }
        Ok((next != *parts).then(|| parts.replacing(next)))
    }

    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        opening(rng.u64(9..=34))
    }
}

impl Notation for Limited {
    fn write(&self, parts: &Parts) -> String {
        text::write_numbers(&parts.cells, ' ')
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let (changes, stones) = (changes::read(typed, 1, MOST_STONES, "1:17")?, parts.cells[0]);
        let [left] = changes.becomes[..] else { return Err(problem::no_splitting().into()) };
        Ok((self.taking)(stones, stones.saturating_sub(left)))
    }

    fn write_move(&self, _: &Parts, played: &Move) -> String {
        changes::write(0, &played.leaves[..1])
    }

    fn name(&self, part: &[u64]) -> Message {
        stacks::name_of_all(part)
    }

    fn label(&self, _: &Parts, _: usize) -> Message {
        name::pile_at(1)
    }
}

impl Geometry for Limited {
    fn standard_part(&self, part: &[u64]) -> Vec<u64> {
        vec![part[0], part[1].min(part[0])]
    }

    fn weight(&self, part: &[u64]) -> i128 {
        part[0].into()
    }
}

impl Surface for Limited {
    fn layout(&self, parts: &Parts) -> Layout {
        let pile = stacks::layout(parts, 2, Controls::TAKE);
        Layout { columns: 1, has_parts: false, grows: false, table: None, ..pile }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        let number = |cell: usize| {
            stacks::pile(scene.parts, cell, scene.marked.map(|played| &played.leaves[cell..=cell]))
        };
        let group =
            |slot| PileGroup { limit: Some(number(1)), ..stacks::group(slot, vec![number(0)]) };
        Window { groups: stacks::in_view(span, 1).map(group).collect(), ..Window::default() }
    }
}
