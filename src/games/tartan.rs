//! Tartan games: turn the coins where the rows of a move of one game cross the columns of a move of another.
//! A coin is worth the nim product of its row's value and its column's (Berlekamp, Conway and Guy 1982).

use std::collections::BTreeSet;
use std::future::ready;

use super::turning::Turning;
use crate::core::budget::{Meter, Task};
use crate::core::game::{Axes, Game};
use crate::core::message::{Message, action, problem};
use crate::core::nim_product::{nim_inverse, nim_product};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Hunt, Oracle, Worth};
use crate::core::parts::{Move, Parts};
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::core::working::Working;
use crate::forms::{Grid, in_prose, tails};
use crate::text::LONGEST_SIDE;

/// The winning move is the smallest from this many coins.
const PIVOTS_TRIED: usize = 4;

#[derive(Clone, Copy)]
struct Tartan {
    rows: Turning,
    columns: Turning,
}

pub(crate) fn game(rows: Turning, columns: Turning) -> Game {
    let axes =
        Axes { most: LONGEST_SIDE as u64, studied_to: Some(32), ..Axes::new(&["a", "b"], 1) };
    Game { axes: Some(axes), ..Game::solved(Tartan { rows, columns }, Grid) }
}

/// The move from a coin with these other rows and columns.
fn crossing(pivot: [u64; 2], rows: &[u64], columns: &[u64]) -> Move {
    let [rows, columns] = [[rows, &pivot[..1]].concat(), [columns, &pivot[1..]].concat()];
    let coins = rows.iter().flat_map(|&row| columns.iter().flat_map(move |&column| [row, column]));
    Move::leaving(coins.take(2 * (rows.len() * columns.len() - 1)).collect())
}

/// The rows and the columns that a move touches, the pivot's included.
fn lines(pivot: &[u64], played: &Move) -> [Vec<u64>; 2] {
    let along = |axis: usize| played.leaves.iter().skip(axis).step_by(2).chain([&pivot[axis]]);
    [0, 1].map(|axis| Vec::from_iter(BTreeSet::from_iter(along(axis).copied())))
}

/// A run of three or more goes by its ends.
fn lines_in_prose(lines: &[u64]) -> String {
    match *lines {
        [first, _, .., last] if last - first == lines.len() as u64 - 1 => format!("{first}–{last}"),
        _ => in_prose(lines),
    }
}

/// The values that a move's rows and columns reach, and how many coins it turns.
struct Plan {
    targets: [u64; 2],
    coins: u64,
}

impl Tartan {
    fn factors(self, coin: &[u64]) -> [u64; 2] {
        [self.rows.value(coin[0]), self.columns.value(coin[1])]
    }

    /// Taking the row's value a to a′, and the column's b to b′, XORs the coin's with (a ⊕ a′) ⊗ (b ⊕ b′).
    fn plan(self, coin: [u64; 2], change: u64) -> Option<Plan> {
        let [row, column] = self.factors(&coin);
        let with_row = |row_target: u64| {
            let column_target = column ^ nim_product(change, nim_inverse(row ^ row_target));
            let height = self.rows.count_reaching(coin[0], row_target)? + 1;
            let width = self.columns.count_reaching(coin[1], column_target)? + 1;
            Some(Plan { targets: [row_target, column_target], coins: height * width })
        };
        (0..row).filter(|_| change > 0).filter_map(with_row).min_by_key(|plan| plan.coins)
    }

    fn carry_out(self, coin: [u64; 2], plan: &Plan) -> Option<Move> {
        let rows = self.rows.reaching(coin[0], plan.targets[0])?;
        Some(crossing(coin, &rows, &self.columns.reaching(coin[1], plan.targets[1])?))
    }

    fn value(self, coin: &[u64]) -> u64 {
        let [row, column] = self.factors(coin);
        nim_product(row, column)
    }
}

impl Ruleset for Tartan {
    fn moves(&self, coin: &[u64]) -> Listing {
        let (pivot, Tartan { rows, columns }) = ([coin[0], coin[1]], *self);
        // A first column of twins has no move, however many ways there are to choose the rows.
        let has_columns = columns.companions(pivot[1]).next().is_some();
        Listing::of(rows.companions(pivot[0]).take_while(move |_| has_columns).flat_map(
            move |rows| {
                columns.companions(pivot[1]).map(move |columns| crossing(pivot, &rows, &columns))
            },
        ))
    }

    fn check(&self, pivot: &[u64], played: &Move) -> Legality {
        let [rows, columns] = lines(pivot, played);
        let allows = |game: Turning, lines: &[u64]| {
            lines.split_last().is_some_and(|(&last, others)| game.allows(last, others))
        };
        if rows.len() * columns.len() != played.leaves.len() / 2 + 1 {
            Err(problem::not_crossings())
        } else if !allows(self.rows, &rows) {
            Err(match self.rows {
                Turning::Twins => problem::two_rows(),
                game => game.most().map_or_else(problem::rows_apart, problem::wrong_rows),
            })
        } else if !allows(self.columns, &columns) {
            Err(match self.columns {
                Turning::Twins => problem::two_columns(),
                game => game.most().map_or_else(problem::columns_apart, problem::wrong_columns),
            })
        } else {
            Ok(())
        }
    }

    fn describe(&self, pivot: &[u64], played: &Move) -> Message {
        let [rows, columns] = lines(pivot, played);
        let [in_rows, in_columns] = [&rows, &columns].map(|lines| lines_in_prose(lines));
        match (rows.len(), columns.len()) {
            (1, 1) => action::flip_coin(pivot[0] as usize, pivot[1] as usize),
            (1, _) => action::turn_in_row(pivot[0], &in_columns),
            (_, 1) => action::turn_in_column(pivot[1], &in_rows),
            _ => action::turn_crossings(&in_rows, &in_columns),
        }
    }

    fn estimate(&self, coin: &[u64]) -> u64 {
        self.rows.estimate(&coin[..1]).saturating_mul(self.columns.estimate(&coin[1..]))
    }
}

impl Oracle for Tartan {
    fn worth(&self, coin: &[u64]) -> Worth {
        Worth::proved(self.value(coin))
    }

    fn move_to(&self, coin: &[u64], target: &Nimber) -> Option<Move> {
        let (change, coin) = (self.value(coin) ^ target.to_u64()?, [coin[0], coin[1]]);
        self.carry_out(coin, &self.plan(coin, change)?)
    }

    /// The product distributes over XOR, so a whole row takes one.
    fn total<'a>(&'a self, grid: &'a Parts, _: &'a Meter) -> Task<'a, Worth> {
        let columns =
            Vec::from_iter((1..=grid.width as u64).map(|place| self.columns.value(place)));
        let rows = grid.rows().zip(1..).map(|(faces, row)| {
            let across =
                faces.iter().zip(&columns).fold(0, |total, (face, value)| total ^ (face * value));
            Worth::proved(nim_product(self.rows.value(row), across))
        });
        Box::pin(ready(Ok(rows.sum())))
    }

    fn hunt<'a>(
        &'a self,
        grid: &'a Parts,
        change: &'a Nimber,
        _: u64,
        _: &'a Meter,
    ) -> Task<'a, Hunt<Move>> {
        let change = change.to_u64().expect("a change is smaller than twice the total");
        let coins = tails(grid).map(|(cell, row, column)| (cell, [row as u64, column as u64]));
        let pivots = coins.filter(|(_, coin)| self.value(coin) ^ change < self.value(coin));
        let plans = pivots
            .take(PIVOTS_TRIED)
            .filter_map(|(cell, coin)| Some((cell, coin, self.plan(coin, change)?)));
        let smallest = plans.min_by_key(|(.., plan)| plan.coins);
        let played =
            smallest.and_then(|(cell, coin, plan)| Some(self.carry_out(coin, &plan)?.placed(cell)));
        Box::pin(ready(Ok(Hunt::Found(played.expect("a coin reaches every smaller value")))))
    }

    fn working(&self, coin: &[u64]) -> Option<Working> {
        let [row, column] = self.factors(coin).map(|value| value.to_string());
        Some(Working::Product { row, column, product: self.value(coin).to_string() })
    }
}
