//! Piles that are each a part, alone or in pairs.

use fastrand::Rng;

use super::{changes, stacks};
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{Move, Parts, Patch, sorted_rows};
use crate::core::surface::{Controls, Edit, Layout, PileGroup, Scene, Span, Surface, Window};
use crate::text::{self, Sizes};

pub(crate) struct Piles {
    sizes: Sizes,
    controls: Controls,
}

impl Piles {
    pub fn single(controls: Controls) -> Self {
        Piles { sizes: Sizes::PILES, controls }
    }

    /// A move is played from one pile of a pair, and discards the other.
    pub fn in_pairs(controls: Controls) -> Self {
        Piles { sizes: Sizes::PAIRS, controls }
    }

    fn width(&self) -> usize {
        1 + usize::from(self.sizes.is_paired)
    }
}

impl Notation for Piles {
    fn read(&self, typed: &str) -> Result<Parts> {
        Ok(Parts { width: self.width(), cells: self.sizes.read(typed)? })
    }

    fn write(&self, parts: &Parts) -> String {
        text::write_numbers(&parts.cells, ' ')
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let example = if self.sizes.is_paired { "2:1+3" } else { "2:5" };
        let changes = changes::read(typed, parts.cells.len(), self.sizes.most, example)?;
        if !changes.others.is_empty() {
            return Err(problem::one_pile_only().into());
        }
        Ok(Move { cell: changes.cell, leaves: changes.becomes })
    }

    fn write_move(&self, _: &Parts, played: &Move) -> String {
        changes::write(played.cell, &played.leaves)
    }

    fn name(&self, part: &[u64]) -> Message {
        match *part {
            [first, second] => name::pair_of(first, second),
            _ => name::pile_of(part[0]),
        }
    }

    fn label(&self, _: &Parts, cell: usize) -> Message {
        if self.sizes.is_paired { name::pair_at(cell / 2 + 1) } else { name::pile_at(cell + 1) }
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
            true => Layout { noun: "pair", least: 1, table: Some(stacks::SQUARE), ..single },
            false => single,
        }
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
