//! The game's plain rules and its oracle.

use std::cell::RefCell;

use super::table::Table;
use crate::core::budget::{Meter, STRIDE, Task};
use crate::core::error::Result;
use crate::core::game::Game;
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Reason, Worth};
use crate::core::parts::{Move, Parts};
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::{Bar, bite};

const WORK_PER_BITE: u64 = 4;

#[derive(Default)]
struct Chomp {
    /// One for each bar that fitted in none before it.
    tables: RefCell<Vec<Table>>,
}

pub(crate) fn game() -> Game {
    Game::solved(Chomp::default(), Bar)
}

fn bites(rows: Vec<u64>) -> impl Iterator<Item = Move> {
    let lengths = rows.clone().into_iter().enumerate().rev();
    let squares = lengths.flat_map(|(row, length)| (0..length).rev().map(move |kept| (row, kept)));
    squares.filter(|&square| square != (0, 0)).map(move |(row, kept)| bite(&rows, row, kept))
}

impl Chomp {
    fn known(&self, rows: &[u64]) -> Option<u64> {
        self.tables.borrow().iter().rev().find_map(|table| table.value(rows))
    }

    /// Works on this bar's own table. A larger bar's unfinished one could take far longer to reach it.
    fn work_on(&self, rows: &[u64], meter: &Meter) -> Result<()> {
        let tables = &mut *self.tables.borrow_mut();
        let mut table = match tables.iter().rposition(|table| table.is_of(rows)) {
            Some(index) => tables.remove(index),
            None => Table::inside(rows).ok_or_else(problem::too_large_to_search)?,
        };
        table.extend((STRIDE / WORK_PER_BITE) as usize);
        meter.values.set(table.len());
        tables.push(table);
        meter.check_memory(tables.iter().map(|table| 4 * table.len()).sum())
    }

    async fn search(&self, rows: &[u64], meter: &Meter) -> Result<Worth> {
        while self.known(rows).is_none() {
            self.work_on(rows, meter)?;
            meter.spend(STRIDE).await?;
        }
        Ok(self.worth(rows))
    }
}

impl Ruleset for Chomp {
    fn moves(&self, rows: &[u64]) -> Listing {
        Listing::of(bites(rows.to_vec()))
    }

    fn check(&self, _: &[u64], played: &Move) -> Legality {
        if played.leaves[0] > 0 { Ok(()) } else { Err(problem::poisoned()) }
    }

    fn describe(&self, rows: &[u64], played: &Move) -> Message {
        let (row, column) = (played.cell + 1, played.leaves[played.cell] + 1);
        match rows.iter().sum::<u64>() - played.leaves.iter().sum::<u64>() {
            1 => action::eat_one(row, column),
            squares => action::eat(squares, row, column),
        }
    }
}

impl Oracle for Chomp {
    fn worth(&self, rows: &[u64]) -> Worth {
        self.known(rows).map_or(Worth::Unknown, Worth::proved)
    }

    fn move_to(&self, rows: &[u64], target: &Nimber) -> Option<Move> {
        let target = self.known(rows).and(target.to_u64())?;
        bites(rows.to_vec()).find(|played| self.known(&played.leaves) == Some(target))
    }

    fn total<'a>(&'a self, bar: &'a Parts, meter: &'a Meter) -> Task<'a, Worth> {
        Box::pin(self.search(&bar.cells, meter))
    }

    fn reason(&self, _: &[u64]) -> Reason {
        Reason::Theorem(reason::chomp_searched())
    }

    fn forget(&self) {
        self.tables.take();
    }
}
