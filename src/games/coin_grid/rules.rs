//! The game's plain rules and its oracle. A move leaves the other coins that it flips: turning
//! a tails coin to heads acts like adding a second copy of it, since equal values cancel.

use std::future::ready;

use super::values::{self, Coin, coin_bit};
use super::{construct, regions};
use crate::core::budget::{Meter, Task};
use crate::core::game::{Axes, Game};
use crate::core::message::{Message, action, problem};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Hunt, Oracle, Worth};
use crate::core::parts::{Move, Parts};
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::{Grid, tails};
use crate::text::LONGEST_SIDE;

/// Up to this many coins, the winning move flips the fewest possible.
const SMALL_BOARD: usize = 16;
/// On larger boards, it is the shortest construction from this many pivots.
const PIVOTS_TRIED: usize = 8;

struct CoinGrid;

pub(crate) fn game() -> Game {
    let axes =
        Axes { most: LONGEST_SIDE as u64, studied_to: Some(32), ..Axes::new(&["a", "b"], 1) };
    Game { axes: Some(axes), ..Game::solved(CoinGrid, Grid) }
}

fn coin(numbers: &[u64]) -> Coin {
    (numbers[0] as usize, numbers[1] as usize)
}

/// The pivot is the last of a region in reading order.
fn flipping(mut region: Vec<Coin>) -> Move {
    region.sort_unstable();
    region.dedup();
    region.pop();
    Move::leaving(
        region.into_iter().flat_map(|(row, column)| [row as u64, column as u64]).collect(),
    )
}

impl Ruleset for CoinGrid {
    fn moves(&self, pivot: &[u64]) -> Listing {
        Listing::of(regions::ending_at(coin(pivot)).map(flipping))
    }

    fn check(&self, pivot: &[u64], played: &Move) -> Legality {
        let (pivot, others) = (coin(pivot), played.leaves.chunks(2).map(coin));
        if let Some(rightmost) =
            others.clone().map(|other| other.1).max().filter(|&it| it > pivot.1)
        {
            return Err(problem::no_pivot(pivot.0, rightmost));
        }
        match regions::cut_off(pivot, others.collect()) {
            Some((row, column)) => Err(problem::disconnected(row, column)),
            None => Ok(()),
        }
    }

    fn describe(&self, pivot: &[u64], played: &Move) -> Message {
        let (row, column) = coin(pivot);
        match played.leaves.len() / 2 {
            0 => action::flip_coin(row, column),
            others => action::flip_region(others + 1, row, column),
        }
    }

    /// A coin inside the grid has some 2^area regions.
    fn estimate(&self, pivot: &[u64]) -> u64 {
        let area = pivot[0] * pivot[1];
        if pivot.contains(&1) { area } else { 1 << area.min(63) }
    }
}

impl Oracle for CoinGrid {
    fn worth(&self, numbers: &[u64]) -> Worth {
        let (row, column) = coin(numbers);
        Worth::proved(Nimber::with_bits([coin_bit(row, column)]))
    }

    fn move_to(&self, pivot: &[u64], target: &Nimber) -> Option<Move> {
        let (value, (row, column)) = (self.worth(pivot).value()?, coin(pivot));
        (*target < value).then(|| flipping(construct::region(row, column, &(&value ^ target))))
    }

    /// A coin inside the grid is worth more than all that it can flip with it.
    fn all_moves_to(&self, pivot: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        let (row, column) = coin(pivot);
        (row.min(column) > 1 && target.top_bit() >= Some(coin_bit(row, column))).then(Vec::new)
    }

    fn total<'a>(&'a self, grid: &'a Parts, _: &'a Meter) -> Task<'a, Worth> {
        Box::pin(ready(Ok(Worth::proved(values::total(grid)))))
    }

    fn hunt<'a>(
        &'a self,
        grid: &'a Parts,
        change: &'a Nimber,
        _: u64,
        _: &'a Meter,
    ) -> Task<'a, Hunt<Move>> {
        let found = match change.to_u64().filter(|_| grid.cells.len() <= SMALL_BOARD) {
            Some(change) => smallest_region(grid, change),
            None => self.short_region(grid, change),
        };
        Box::pin(ready(Ok(Hunt::Found(found.expect("a coin reaches every smaller value")))))
    }
}

impl CoinGrid {
    fn short_region(&self, grid: &Parts, change: &Nimber) -> Option<Move> {
        let top = change.top_bit()?;
        let target = change ^ &Nimber::with_bits([top]);
        let pivots = tails(grid).filter(|&(_, row, column)| coin_bit(row, column) == top);
        let construct = |(cell, row, column): (usize, usize, usize)| {
            Some(self.move_to(&[row as u64, column as u64], &target)?.placed(cell))
        };
        pivots.take(PIVOTS_TRIED).filter_map(construct).min_by_key(|played| played.leaves.len())
    }
}

fn smallest_region(grid: &Parts, change: u64) -> Option<Move> {
    let worth = |region: &[Coin]| {
        region.iter().fold(0, |total, &(row, column)| total ^ 1 << coin_bit(row, column))
    };
    let regions = tails(grid).flat_map(|(cell, row, column)| {
        regions::ending_at((row, column)).map(move |region| (cell, region))
    });
    let wanted = regions.filter(|(_, region)| worth(region) == change);
    let (cell, smallest) = wanted.min_by_key(|(_, region)| region.len())?;
    Some(flipping(smallest).placed(cell))
}
