//! Every position is a list of numbers, and every move a change to that list.
//! That is why history, search and the page's windows are each written once.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use serde::Serialize;

use crate::order::{ascending, distinct};

pub(crate) const MOST_STONES: u64 = 1_000_000_000_000_000_000;
pub(crate) const MOST_PILES: usize = 10_000_000;
pub(crate) const LONGEST_SIDE: usize = 1000;

pub(crate) const HEADS: u64 = 0;
pub(crate) const TAILS: u64 = 1;

/// What a position's cells mean, and so how it is read, written and drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Shape {
    Piles,
    Pairs,
    Grid,
    /// A sum of components of a game given by rules. Each is a row.
    Components,
    /// The places of the tails in a row of coins, in ascending order.
    Places,
}

/// The numbers that name one part: a pile's size, a pair's sizes, or a coin's row and column.
pub(crate) type Part<'a> = Cow<'a, [u64]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub shape: Shape,
    /// Cells in a row: one pile, two piles, or a row of coins.
    pub width: usize,
    pub cells: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// The cell played from.
    pub cell: usize,
    /// What replaces the slot that holds that cell.
    pub becomes: Vec<u64>,
    /// Other cells that change, with their new contents.
    pub others: Vec<(usize, u64)>,
}

impl Move {
    pub fn replacing(cell: usize, becomes: Vec<u64>) -> Self {
        Move { cell, becomes, others: Vec::new() }
    }
}

/// A reversible change: a move or an edit.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    pub range: Range<usize>,
    pub with: Vec<u64>,
    /// Never combined with a change of length before them, so their indices hold both ways.
    pub others: Vec<(usize, u64)>,
    pub width: usize,
}

impl Position {
    pub fn of_piles(shape: Shape, cells: Vec<u64>) -> Self {
        Position { shape, width: if shape == Shape::Pairs { 2 } else { 1 }, cells }
    }

    pub fn grid(columns: usize, cells: Vec<u64>) -> Self {
        Position { shape: Shape::Grid, width: columns, cells }
    }

    /// The position made of one part. That part is in its last slot.
    pub fn alone(shape: Shape, part: &[u64]) -> Self {
        match (shape, part) {
            (Shape::Grid, &[row, column]) => {
                let mut cells = vec![HEADS; (row * column - 1) as usize];
                cells.push(TAILS);
                Position::grid(column as usize, cells)
            }
            (Shape::Components, _) => Position { shape, width: part.len(), cells: part.to_vec() },
            _ => Position::of_piles(shape, part.to_vec()),
        }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Cells in a slot. A slot is the place of one pile, pair or coin.
    pub fn span(&self) -> usize {
        if self.shape == Shape::Grid { 1 } else { self.width }
    }

    pub fn slot_count(&self) -> usize {
        self.cells.len() / self.span()
    }

    pub fn slot_of(&self, cell: usize) -> usize {
        cell / self.span()
    }

    pub fn cells_of(&self, slot: usize) -> Range<usize> {
        slot * self.span()..(slot + 1) * self.span()
    }

    /// A heads coin has a slot, but is no part of the game.
    pub fn is_live(&self, slot: usize) -> bool {
        self.shape != Shape::Grid || self.cells[slot] == TAILS
    }

    pub fn live_slots(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.slot_count()).filter(|&slot| self.is_live(slot))
    }

    pub fn live_count(&self) -> usize {
        if self.shape == Shape::Grid { self.live_slots().count() } else { self.slot_count() }
    }

    /// A cell's row and column, counted from 1.
    pub fn row_and_column(&self, cell: usize) -> (usize, usize) {
        (cell / self.width + 1, cell % self.width + 1)
    }

    pub fn cell_at(&self, row: usize, column: usize) -> usize {
        (row - 1) * self.width + column - 1
    }

    pub fn part(&self, slot: usize) -> Part<'_> {
        if self.shape == Shape::Grid {
            let (row, column) = self.row_and_column(slot);
            vec![row as u64, column as u64].into()
        } else {
            self.cells[self.cells_of(slot)].into()
        }
    }

    /// The parts that a move puts in place of the one played from.
    /// A coin flipped to heads counts too: under XOR, a second copy cancels the first.
    pub fn parts_left<'a>(&'a self, played: &'a Move) -> Vec<Part<'a>> {
        if self.shape == Shape::Grid {
            played.others.iter().map(|&(cell, _)| self.part(cell)).collect()
        } else {
            played.becomes.chunks(self.width).map(Part::from).collect()
        }
    }

    /// The move that flips these coins. The last of them in reading order is its pivot.
    pub fn flipping(&self, coins: Vec<usize>) -> Move {
        let mut coins = distinct(coins);
        let pivot = coins.pop().expect("a region has a coin");
        let others = coins.into_iter().map(|cell| (cell, self.cells[cell] ^ TAILS)).collect();
        Move { cell: pivot, becomes: vec![self.cells[pivot] ^ TAILS], others }
    }

    pub fn patch(&self, range: Range<usize>, with: Vec<u64>) -> Patch {
        Patch { range, with, others: Vec::new(), width: self.width }
    }

    pub fn patch_for(&self, played: &Move) -> Patch {
        if self.shape == Shape::Places {
            let turned =
                [&self.cells[..], &played.becomes, &self.cells[played.cell..=played.cell]].concat();
            return self.patch(0..self.cells.len(), odd_ones(turned));
        }
        let slot = self.cells_of(self.slot_of(played.cell));
        Patch { others: played.others.clone(), ..self.patch(slot, played.becomes.clone()) }
    }

    /// Applies a patch, and turns it into the patch that undoes it.
    pub fn toggle(&mut self, patch: &mut Patch) {
        for (cell, contents) in &mut patch.others {
            mem::swap(&mut self.cells[*cell], contents);
        }
        let inserted = patch.range.start..patch.range.start + patch.with.len();
        let replaced = mem::replace(&mut patch.range, inserted);
        patch.with = self.cells.splice(replaced, mem::take(&mut patch.with)).collect();
        mem::swap(&mut self.width, &mut patch.width);
    }

    pub fn play(&mut self, played: &Move) {
        self.toggle(&mut self.patch_for(played));
    }

    pub fn after(&self, played: &Move) -> Position {
        let mut next = self.clone();
        next.play(played);
        next
    }

    /// The same game with its parts in order and empty piles dropped, if their order does not matter.
    pub fn sorted(mut self) -> Position {
        if self.shape == Shape::Components {
            self.cells = ascending(self.cells.chunks(self.width)).concat();
        } else if matches!(self.shape, Shape::Piles | Shape::Pairs) {
            let rows = ascending(self.cells.chunks(self.width).map(|row| ascending(row.to_vec())));
            let empty = rows.iter().take_while(|row| **row == [0]).count();
            self.cells = rows[empty.min(rows.len() - 1)..].concat();
        }
        self
    }
}

/// The numbers that occur an odd number of times, in ascending order.
pub(crate) fn odd_ones(numbers: Vec<u64>) -> Vec<u64> {
    ascending(numbers)
        .chunk_by(|a, b| a == b)
        .filter(|equal| equal.len() % 2 == 1)
        .map(|equal| equal[0])
        .collect()
}
