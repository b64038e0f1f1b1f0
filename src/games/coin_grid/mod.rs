//! The coin grid (ZJOI2009): choose a tails coin, the pivot, and flip a connected region
//! that contains it and has no coin below its row or right of its column.

use crate::game::{Game, Legality, Moves, Solution, listed};
use crate::message::{Message, action, problem};
use crate::nimber::Nimber;
use crate::position::{Move, Position, Shape, TAILS};
use crate::sum::{self, Sum};

mod construct;
mod regions;

/// Up to this many coins, the winning move flips the fewest possible.
const SMALL_BOARD: usize = 16;
/// On larger boards, it is the shortest construction from this many pivots.
const PIVOTS_TRIED: usize = 8;

pub(crate) struct CoinGrid;

/// Every coin is worth a power of two. This is its exponent.
#[inline]
pub(crate) fn coin_bit(row: usize, column: usize) -> usize {
    if row == 1 || column == 1 {
        (row + column - 1).trailing_zeros() as usize
    } else {
        row + column - 2
    }
}

/// Each tails coin's cell and exponent.
fn tails(position: &Position) -> impl Iterator<Item = (usize, usize)> {
    position.cells.chunks_exact(position.width).enumerate().flat_map(move |(row, coins)| {
        let tails = coins.iter().enumerate().filter(|(_, face)| **face == TAILS);
        tails.map(move |(column, _)| (row * position.width + column, coin_bit(row + 1, column + 1)))
    })
}

impl Game for CoinGrid {
    fn moves_from<'a>(&'a self, position: &'a Position, pivot: usize) -> Moves<'a> {
        listed(regions::ending_at(position, pivot).map(|region| position.flipping(region)))
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        let (row, column) = position.row_and_column(played.cell);
        let columns = played.others.iter().map(|&(cell, _)| position.row_and_column(cell).1);
        if let Some(rightmost) = columns.max().filter(|&rightmost| rightmost > column) {
            return Err(problem::no_pivot(row, rightmost));
        }
        if position.cells[played.cell] != TAILS {
            return Err(problem::pivot_is_heads(row, column));
        }
        match regions::cut_off(position, played).map(|cell| position.row_and_column(cell)) {
            Some((row, column)) => Err(problem::disconnected(row, column)),
            None => Ok(()),
        }
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        let (row, column) = position.row_and_column(played.cell);
        match played.others.len() {
            0 => action::flip_coin(row, column),
            others => action::flip_region(others + 1, row, column),
        }
    }

    fn solve(&self, position: &Position) -> Solution {
        sum::solve(self, position)
    }

    fn as_sum(&self) -> Option<&dyn Sum> {
        Some(self)
    }

    fn shape(&self) -> Shape {
        Shape::Grid
    }
}

impl Sum for CoinGrid {
    fn value(&self, coin: &[u64]) -> Option<Nimber> {
        Some(Nimber::with_bits([coin_bit(coin[0] as usize, coin[1] as usize)]))
    }

    fn move_to(&self, position: &Position, pivot: usize, target: &Nimber) -> Option<Move> {
        let value = self.value(&position.part(pivot))?;
        (*target < value).then(|| {
            let (row, column) = position.row_and_column(pivot);
            let coins = construct::region(row, column, &(&value ^ target));
            position.flipping(coins.iter().map(|&(r, c)| position.cell_at(r, c)).collect())
        })
    }

    fn total(&self, position: &Position) -> Nimber {
        let mut odd = vec![false; position.rows() + position.width];
        tails(position).for_each(|(_, bit)| odd[bit] ^= true);
        Nimber::with_bits((0..odd.len()).filter(|&bit| odd[bit]))
    }

    fn move_by(&self, position: &Position, change: &Nimber) -> Option<Move> {
        let top = change.top_bit()?;
        if position.cells.len() <= SMALL_BOARD {
            return smallest_region(position, change.to_u64()?);
        }
        let target = change ^ &Nimber::with_bits([top]);
        let pivots = tails(position).filter(|&(_, bit)| bit == top).take(PIVOTS_TRIED);
        let moves = pivots.filter_map(|(pivot, _)| self.move_to(position, pivot, &target));
        moves.min_by_key(|played| played.others.len())
    }
}

fn smallest_region(position: &Position, change: u64) -> Option<Move> {
    let worth = |region: &Vec<usize>| {
        let coins = region.iter().map(|&cell| position.row_and_column(cell));
        coins.fold(0, |total, (row, column)| total ^ 1 << coin_bit(row, column))
    };
    let regions = position.live_slots().flat_map(|pivot| regions::ending_at(position, pivot));
    let smallest = regions.filter(|region| worth(region) == change).min_by_key(Vec::len)?;
    Some(position.flipping(smallest))
}
