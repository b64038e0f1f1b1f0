//! Coins on different squares of a strip, counted from 1, in ascending order. They are all one part.

use fastrand::Rng;

use super::{changes, stacks};
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{MOST_STONES, Move, Parts, Patch};
use crate::core::surface::{BoardKind, Controls, Layout, Noun, Scene, Span, Surface, Window};
use crate::text::{self, Sizes};

pub(crate) struct Track;

/// A square that no coin may be on, or not a second one.
fn misplaced(sorted: &[u64]) -> Option<(u64, Message)> {
    let shared = sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    match sorted {
        [0, ..] => Some((0, problem::no_place_zero())),
        _ => shared.map(|square| (square, problem::shared_square(square))),
    }
}

impl Setup for Track {
    fn read(&self, typed: &str) -> Result<Parts> {
        let squares = Sizes::PILES.read(typed)?;
        let mut sorted = squares.clone();
        sorted.sort_unstable();
        let Some((square, problem)) = misplaced(&sorted) else { return Ok(Parts::one(sorted)) };
        let index = squares.iter().rposition(|&other| other == square);
        Err(text::error_at_number(typed, index.unwrap_or(0), problem))
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        let added = vec![(parts.cells[parts.width - 1] + 2).min(MOST_STONES)];
        let Some(mut patch) = stacks::edit(parts, edit, Sizes::PILES, added)? else {
            return Ok(None);
        };
        let mut next = parts.clone();
        next.toggle(&mut patch);
        next.cells.sort_unstable();
        match misplaced(&next.cells) {
            Some((_, problem)) => Err(problem.into()),
            None => Ok(Some(parts.replacing(Parts::one(next.cells)))),
        }
    }

    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        let steps = stacks::random_sizes(3..=5, 4, rng);
        Parts::one((1..=steps.len()).map(|count| steps[..count].iter().sum()).collect())
    }
}

impl Notation for Track {
    fn write(&self, parts: &Parts) -> String {
        text::write_numbers(&parts.cells, ' ')
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let changes = changes::read_slide(typed, parts.width, MOST_STONES, "2:3")?;
        let mut leaves = parts.cells.clone();
        leaves[changes.cell] = changes.becomes[0];
        Ok(Move { cell: changes.cell, leaves })
    }

    fn write_move(&self, _: &Parts, played: &Move) -> String {
        changes::write(played.cell, &[played.leaves[played.cell]])
    }

    fn name(&self, part: &[u64]) -> Message {
        stacks::name_of_all(part)
    }

    fn label(&self, parts: &Parts, cell: usize) -> Message {
        name::coin_on(parts.cells[cell])
    }
}

impl Geometry for Track {}

impl Surface for Track {
    fn layout(&self, parts: &Parts) -> Layout {
        let (board, noun, piles) =
            (BoardKind::Strip, Noun::Counter, stacks::layout(parts, 1, Controls::TAKE));
        Layout { board, noun, least: 1, has_parts: false, table: None, ..piles }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        Window { groups: stacks::of_one_part(scene, span), ..Window::default() }
    }
}
