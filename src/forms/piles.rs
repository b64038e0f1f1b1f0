//! Piles that are each a part, alone or in pairs.

use fastrand::Rng;

use super::look::Look;
use super::{changes, stacks};
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{Move, Parts, Patch, sorted_rows};
use crate::core::surface::{Controls, Layout, Noun, PileGroup, Scene, Span, Surface, Window};
use crate::text::{self, Sizes};

pub(crate) struct Piles {
    sizes: Sizes,
    controls: Controls,
    look: Look,
}

impl Piles {
    pub fn single(controls: Controls) -> Self {
        Piles { sizes: Sizes::PILES, controls, look: Look::Piles }
    }

    /// Coins on numbered squares, several of which may share one.
    pub fn on_a_strip() -> Self {
        Piles { look: Look::Strip, ..Piles::single(Controls::TAKE) }
    }

    /// A move is played from one pile of a pair, and discards the other.
    pub fn in_pairs(controls: Controls) -> Self {
        Piles { sizes: Sizes::PAIRS, controls, look: Look::Piles }
    }

    fn width(&self) -> usize {
        1 + usize::from(self.sizes.is_paired)
    }
}

impl Setup for Piles {
    fn read(&self, typed: &str) -> Result<Parts> {
        Ok(Parts { width: self.width(), cells: self.sizes.read(typed)? })
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        stacks::edit(parts, edit, self.sizes, vec![stacks::NEW_PILE; parts.width])
    }

    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        let width = self.width();
        let mut cells = stacks::random_sizes(2 + width..=4 + width, 9, rng);
        cells.truncate(cells.len() / width * width);
        Parts { width, cells }
    }
}

impl Notation for Piles {
    fn write(&self, parts: &Parts) -> String {
        text::write_numbers(&parts.cells, ' ')
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let example = if self.sizes.is_paired { "2:1+3" } else { "2:5" };
        let is_strip = self.look == Look::Strip;
        let read = if is_strip { changes::read_slide } else { changes::read };
        let changes = read(typed, parts.cells.len(), self.sizes.most, example)?;
        if !changes.others.is_empty() {
            return Err(problem::one_pile_only().into());
        }
        Ok(Move { cell: changes.cell, leaves: changes.becomes })
    }

    fn write_move(&self, _: &Parts, played: &Move) -> String {
        changes::write(played.cell, &played.leaves)
    }

    fn name(&self, part: &[u64]) -> Message {
        self.look.name(part)
    }

    fn label(&self, parts: &Parts, cell: usize) -> Message {
        match self.sizes.is_paired {
            true => name::pair_at(cell / 2 + 1),
            false => self.look.label(&parts.cells[cell..=cell], cell + 1),
        }
    }
}

impl Geometry for Piles {
    fn standard_part(&self, part: &[u64]) -> Vec<u64> {
        sorted_rows(part, 1)
    }
}

impl Surface for Piles {
    fn layout(&self, parts: &Parts) -> Layout {
        let single = stacks::layout(parts, parts.width, self.controls);
        match self.sizes.is_paired {
            true => Layout { noun: Noun::Pair, least: 1, table: Some(stacks::SQUARE), ..single },
            false => self.look.dress(single),
        }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        let parts = scene.parts;
        let group = |slot: usize| {
            let cells = parts.row_around(slot * parts.width);
            let marked = scene.marked.filter(|played| cells.contains(&played.cell));
            let becomes = |cell| {
                marked.map(|played| if cell == played.cell { &played.leaves[..] } else { &[] })
            };
            let piles =
                cells.clone().map(|cell| stacks::pile(parts, cell, becomes(cell))).collect();
            PileGroup { part: (scene.view_of)(&parts.cells[cells]), ..stacks::group(slot, piles) }
        };
        let groups = stacks::in_view(span, parts.rows().len()).map(group).collect();
        Window { groups, ..Window::default() }
    }
}
