//! A text of rules as a game. What can be found at once is; the rest waits for `prepare`.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Lab;
use super::notation::Notation;
use super::options::{Hunt, Leaves, Options};
use crate::budget::{Meter, Task};
use crate::error::Result;
use crate::game::{Controls, Game, Legality, Moves, Solution, listed};
use crate::message::{Message, problem};
use crate::order::ascending;
use crate::position::{Move, Position, Shape};
use crate::sum::Sum;

mod moves;
mod solving;

/// The work allowed for a position that must be answered at once.
const MOMENT: u64 = 2_000_000;

#[derive(Clone)]
pub(crate) struct LabGame {
    lab: Rc<Lab>,
    shape: Shape,
    /// For a component and a value, the move that a long search found, or that it found none.
    hunted: Rc<RefCell<FxHashMap<Vec<u64>, Option<Leaves>>>>,
}

impl LabGame {
    pub fn new(lab: Rc<Lab>, shape: Shape) -> Self {
        LabGame { lab, shape, hunted: Rc::default() }
    }

    fn notation(&self) -> Notation<'_> {
        Notation(&self.lab.code)
    }

    fn rows<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Vec<u64>> + 'a {
        position.cells.chunks(position.width).map(|cells| self.lab.row(cells))
    }

    fn options(&self, position: &Position, slot: usize, hints: Option<Vec<i64>>) -> Options {
        Options::new(&self.lab.code, &self.lab.row(&position.part(slot)), hints)
    }

    fn as_move(&self, position: &Position, slot: usize, leaves: &Leaves) -> Option<Move> {
        let cells = self.notation().cells(&leaves.rows);
        let becomes = if self.shape == Shape::Places { ascending(cells) } else { cells };
        (!leaves.is_too_long).then(|| Move::replacing(slot * position.width, becomes))
    }
}

impl Game for LabGame {
    fn moves_from<'a>(&'a self, position: &'a Position, slot: usize) -> Moves<'a> {
        listed(
            self.options(position, slot, None)
                .within(MOMENT)
                .filter_map(move |leaves| self.as_move(position, slot, &leaves)),
        )
    }

    fn lists_all_moves(&self, position: &Position, slot: usize) -> bool {
        matches!(
            self.options(position, slot, None).find(MOMENT / 2, |leaves| leaves.is_too_long),
            Ok(Hunt::Exhausted)
        )
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        self.find_move(position, played)
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        self.in_words(position, played)
    }

    fn solve(&self, position: &Position) -> Solution {
        self.solve_now(position).unwrap_or(Solution::PENDING)
    }

    fn prepare(&self, position: &Position, meter: Rc<Meter>) -> Task<()> {
        Box::pin(self.clone().work_out(position.clone(), meter))
    }

    fn as_sum(&self) -> Option<&dyn Sum> {
        Some(self)
    }

    fn rules(&self) -> Option<&Rc<Lab>> {
        Some(&self.lab)
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn controls(&self) -> Controls {
        Controls {
            take: self.notation().width() == 1 && self.notation().is_plain(),
            listed: true,
            ..Controls::TAKE
        }
    }

    fn kind_of(&self, part: &[u64]) -> Option<(&str, usize)> {
        let kind = &self.lab.code.program.kinds[*self.lab.row(part).last()? as usize];
        Some((&kind.name, kind.arity))
    }

    fn standard_form(&self, position: Position) -> Position {
        let mut sorted = position.sorted();
        // Sorting puts the empty piles first. Unless the rules give them moves, one is as good as many.
        while sorted.rows() > 1
            && sorted.part(0)[..] == [0]
            && self.moves_from(&sorted, 0).next().is_none()
        {
            sorted.cells.remove(0);
        }
        sorted
    }

    fn read_position(&self, typed: &str) -> Result<Position> {
        let (cells, width) = (self.notation().read(typed)?, self.notation().width());
        if self.shape != Shape::Places {
            return Ok(Position { shape: self.shape, width, cells });
        }
        if cells.contains(&0) {
            return Err(problem::no_place_zero().into());
        }
        Ok(Position { shape: self.shape, width, cells: crate::position::odd_ones(cells) })
    }

    fn write_position(&self, position: &Position) -> String {
        self.notation().write_position(position)
    }

    fn parse_move(&self, position: &Position, typed: &str) -> Result<Move> {
        self.read_move_text(position, typed)
    }

    fn write_move(&self, position: &Position, played: &Move) -> String {
        self.move_text(position, played)
    }
}
