//! Tables of exact values, and the check of a formula against one.

use std::rc::Rc;

use super::Lab;
use crate::budget::Meter;
use crate::error::Result;
use crate::game::Game;
use crate::message::problem;
use crate::nimber::Nimber;
use crate::position::{LONGEST_SIDE, MOST_STONES, Shape};

mod check;
mod export;

pub use check::{Check, Counterexample};
pub use export::{Table, TableFormat};

const MOST_CELLS: u64 = 50_000_000;

/// A range of every coordinate, both ends included. The last coordinate runs fastest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub arity: usize,
    pub from: u64,
    pub to: u64,
}

impl Grid {
    pub fn side(&self) -> u64 {
        self.to - self.from + 1
    }

    pub fn len(&self) -> usize {
        self.side().pow(self.arity as u32) as usize
    }

    pub fn write_point(&self, mut index: usize, point: &mut [u64]) {
        let side = self.side() as usize;
        for coordinate in point[1..self.arity].iter_mut().rev() {
            (*coordinate, index) = (self.from + (index % side) as u64, index / side);
        }
        point[0] = self.from + index as u64;
    }

    pub fn point(&self, index: usize) -> Vec<u64> {
        let mut point = vec![0; self.arity];
        self.write_point(index, &mut point);
        point
    }

    pub fn index(&self, point: &[u64]) -> usize {
        point.iter().fold(0, |index, coordinate| index * self.side() + coordinate - self.from)
            as usize
    }
}

/// Where a table's values come from: a search of rules, or a built-in game's theorem.
#[derive(Clone)]
pub(crate) struct Source {
    pub game: Rc<dyn Game>,
    pub name: String,
    pub variables: Vec<String>,
    pub least: u64,
}

impl Source {
    pub fn new(name: &str, game: &Rc<dyn Game>) -> Result<Self> {
        let variables = match (game.rules(), game.as_sum().map(|_| game.shape())) {
            (Some(lab), _) => lab.code.program.kinds[0].parameters.clone(),
            (_, Some(Shape::Piles)) => vec!["n".into()],
            (_, Some(_)) => vec!["a".into(), "b".into()],
            _ => Vec::new(),
        };
        if variables.is_empty() {
            return Err(problem::no_table(name).into());
        }
        let least = u64::from(matches!(game.shape(), Shape::Pairs | Shape::Grid | Shape::Places));
        Ok(Source { game: game.clone(), name: name.into(), variables, least })
    }

    pub fn of_rules(lab: &Rc<Lab>) -> Result<Self> {
        Source::new(
            "",
            &(Rc::new(super::LabGame::new(lab.clone(), Shape::Components)) as Rc<dyn Game>),
        )
    }

    pub fn grid(&self, from: Option<u64>, to: u64) -> Result<Grid> {
        let grid = Grid { arity: self.variables.len(), from: from.unwrap_or(self.least), to };
        let most = if self.game.shape() == Shape::Grid { LONGEST_SIDE as u64 } else { MOST_STONES };
        if grid.from < self.least || grid.from > to || to > most {
            return Err(problem::bad_range(self.least, most).into());
        }
        let fits =
            grid.side().checked_pow(grid.arity as u32).is_some_and(|cells| cells <= MOST_CELLS);
        if fits { Ok(grid) } else { Err(problem::table_too_large().into()) }
    }

    /// An exact value, if it has been found.
    pub fn value(&self, point: &[u64]) -> Option<Nimber> {
        match self.game.rules() {
            Some(lab) if point.len() == 1 && lab.code.width == 2 => lab.exact(&[point[0], 0]),
            Some(lab) => lab.exact(&lab.row(point)),
            None => return self.game.as_sum()?.value(point),
        }
        .map(|value| u64::from(value).into())
    }

    /// Finds the values of these cells of a grid.
    pub async fn fill(
        &self,
        grid: Grid,
        cells: std::ops::Range<usize>,
        meter: &Meter,
    ) -> Result<()> {
        let Some(lab) = self.game.rules() else { return Ok(()) };
        let (mut search, mut row) = (lab.search(), lab.row(&[]));
        // The tuned path finds all smaller piles on its way to the last.
        let first =
            if lab.is_tuned() { cells.end.saturating_sub(1).max(cells.start) } else { cells.start };
        for index in first..cells.end {
            grid.write_point(index, &mut row);
            lab.compute(&mut search, &row, u64::MAX, meter).await?;
        }
        Ok(())
    }
}
