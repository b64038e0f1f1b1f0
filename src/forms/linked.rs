//! Piles that are all one part, because a move can change several of them.

use fastrand::Rng;

use super::changes::{self, changed};
use super::stacks;
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{MOST_GROWN, Move, Parts, Patch, sorted_rows};
use crate::core::surface::{
    BoardKind, Controls, Layout, Noun, Scene, Span, Surface, Swatch, Window,
};
use crate::text::{self, Sizes};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Linked {
    /// Any number, in any order. Stones can move from one to the others.
    Spreading,
    /// Any number, in any order, of which a move can take from several.
    Several,
    /// Exactly two, which are the column and the row of a queen.
    Two,
    /// Stones that leave a pile land on the one before, which a move therefore need not name.
    Stairs,
}

impl Linked {
    fn sizes(self) -> Sizes {
        match self {
            Linked::Stairs => Sizes { most: MOST_GROWN, ..Sizes::PILES },
            _ => Sizes::PILES,
        }
    }

    fn admit(self, piles: usize) -> Result<()> {
        let fits = self != Linked::Two || piles == 2;
        if fits { Ok(()) } else { Err(problem::two_piles_only(piles).into()) }
    }
}

impl Setup for Linked {
    fn read(&self, typed: &str) -> Result<Parts> {
        let sizes = self.sizes().read(typed)?;
        self.admit(sizes.len())?;
        Ok(Parts::one(sizes))
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        let Some(patch) = stacks::edit(parts, edit, self.sizes(), vec![stacks::NEW_PILE])? else {
            return Ok(None);
        };
        let width = parts.width + patch.with.len() - patch.range.len();
        self.admit(width)?;
        Ok(Some(Patch { width, ..patch }))
    }

    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        let count = match self {
            Linked::Two => 2..=2,
            Linked::Several => 3..=4,
            Linked::Spreading | Linked::Stairs => 3..=5,
        };
        Parts::one(stacks::random_sizes(count, 9, rng))
    }
}

impl Notation for Linked {
    fn write(&self, parts: &Parts) -> String {
        text::write_numbers(&parts.cells, ' ')
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let changes::Changes { cell, becomes, others } =
            changes::read(typed, parts.cells.len(), self.sizes().most, "2:5")?;
        let [size] = becomes[..] else { return Err(problem::no_splitting().into()) };
        let mut leaves = parts.cells.clone();
        if *self == Linked::Stairs && cell > 0 && others.is_empty() {
            leaves[cell - 1] += leaves[cell].saturating_sub(size);
        }
        leaves[cell] = size;
        others.into_iter().for_each(|(other, size)| leaves[other] = size);
        Ok(Move { cell, leaves })
    }

    fn write_move(&self, parts: &Parts, played: &Move) -> String {
        let is_named = |&(cell, _): &(usize, u64)| cell != played.cell && *self != Linked::Stairs;
        let own = (played.cell, played.leaves[played.cell]);
        let named = [own].into_iter().chain(changed(parts, played).filter(is_named));
        named.map(|(cell, size)| changes::write(cell, &[size])).collect::<Vec<_>>().join(",")
    }

    fn name(&self, part: &[u64]) -> Message {
        stacks::name_of_all(part)
    }

    fn label(&self, _: &Parts, cell: usize) -> Message {
        match self {
            Linked::Spreading | Linked::Several => name::pile_at(cell + 1),
            Linked::Two => name::queen(),
            Linked::Stairs => name::stair_at(cell + 1),
        }
    }
}

impl Geometry for Linked {
    fn patch(&self, parts: &Parts, played: &Move) -> Patch {
        parts.setting(changed(parts, played).collect())
    }

    fn standard_part(&self, part: &[u64]) -> Vec<u64> {
        match self {
            Linked::Spreading | Linked::Several => {
                let mut sorted = sorted_rows(part, 1);
                sorted.drain(..sorted.partition_point(|&size| size == 0).min(part.len() - 1));
                sorted
            }
            Linked::Two | Linked::Stairs => part.to_vec(),
        }
    }

    fn standard(&self, parts: &Parts) -> Parts {
        Parts::one(self.standard_part(&parts.cells))
    }

    fn weight(&self, part: &[u64]) -> i128 {
        let steps = |cell: usize| if *self == Linked::Stairs { cell as i128 + 1 } else { 1 };
        part.iter().enumerate().map(|(cell, &size)| steps(cell) * i128::from(size)).sum()
    }
}

impl Surface for Linked {
    fn layout(&self, parts: &Parts) -> Layout {
        let (spread, together) =
            (*self == Linked::Spreading, matches!(self, Linked::Two | Linked::Several));
        let piles = stacks::layout(parts, 1, Controls { spread, together, ..Controls::TAKE });
        let layout = Layout { has_parts: false, table: None, ..piles };
        // A table of two piles says something only if a move can weigh one against the other.
        match self {
            Linked::Spreading => {
                Layout { table: Some(Swatch { side: 10, ..stacks::SQUARE }), ..layout }
            }
            Linked::Several => layout,
            Linked::Two => {
                let table = Some(Swatch { least: 0, side: 11, ..stacks::SQUARE });
                Layout { board: BoardKind::Chessboard, grows: false, table, ..layout }
            }
            Linked::Stairs => Layout { board: BoardKind::Stairs, noun: Noun::Stair, ..layout },
        }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        let (mut groups, cells) =
            (stacks::of_one_part(scene, span), stacks::in_view(span, scene.parts.width));
        let both_ways = scene.pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        for (pile, partner) in both_ways.filter(|(pile, _)| cells.contains(pile)) {
            groups[pile - cells.start].partner = Some(partner);
        }
        Window { groups, ..Window::default() }
    }
}
