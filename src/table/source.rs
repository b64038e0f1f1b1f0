//! Where a table's values come from.

use std::future::ready;
use std::ops::Range;
use std::rc::Rc;

use super::grid::Grid;
use crate::core::budget::{Meter, Task, at_once};
use crate::core::error::Result;
use crate::core::game::{Axes, Game, MOMENT};
use crate::core::message::problem;
use crate::core::nimber::Nimber;
use crate::core::oracle::Period;
#[cfg(feature = "rules")]
use crate::rules::language::Value;

const MOST_CELLS: u64 = 50_000_000;
/// The side of the corner in which rules are tried at 0.
const CORNER: u64 = 3;

pub(crate) trait Values {
    /// A cell's value, if it has been found.
    fn value(&self, point: &[u64]) -> Option<Nimber>;

    /// Finds the values of these cells.
    fn fill<'a>(&'a self, _: Grid, _cells: Range<usize>, _: &'a Meter) -> Task<'a, ()> {
        Box::pin(ready(Ok(())))
    }

    /// What a move to each of the first values leaves.
    fn options<'a>(&'a self, point: &'a [u64], count: usize, _: &'a Meter)
    -> Task<'a, Vec<String>>;

    fn proved_period(&self) -> Option<Period> {
        None
    }

    /// Names that a formula may use.
    #[cfg(feature = "rules")]
    fn constants(&self) -> &[(String, Value)] {
        &[]
    }
}

#[derive(Clone)]
pub(crate) struct Source {
    pub name: String,
    pub axes: Axes,
    pub values: Rc<dyn Values>,
}

/// What a game's oracle says at once. A point is the start of a part of this width.
struct AtOnce {
    game: Rc<Game>,
    width: usize,
}

impl Values for AtOnce {
    fn value(&self, point: &[u64]) -> Option<Nimber> {
        match self.width - point.len() {
            0 => self.game.oracle.worth(point),
            padding => self.game.oracle.worth(&[point, &vec![0; padding]].concat()),
        }
        .value()
    }

    fn options<'a>(
        &'a self,
        point: &'a [u64],
        count: usize,
        _: &'a Meter,
    ) -> Task<'a, Vec<String>> {
        let form = &self.game.form;
        let option = |target: u64| {
            let mut parts = form.alone(point);
            let played = self.game.oracle.move_to(point, &target.into())?;
            let played = played.placed(form.anchors(&parts).next()?);
            parts.toggle(&mut form.patch(&parts, &played));
            Some(form.write(&parts))
        };
        Box::pin(ready(Ok((0..count as u64).map_while(option).collect())))
    }
}

impl Source {
    pub fn of_oracle(game: &Rc<Game>, axes: Axes, width: usize) -> Self {
        Source {
            name: game.name.clone(),
            axes,
            values: Rc::new(AtOnce { game: game.clone(), width }),
        }
    }

    pub fn variables(&self) -> &[String] {
        &self.axes.variables
    }

    pub fn value(&self, point: &[u64]) -> Option<Nimber> {
        self.values.value(point)
    }

    /// Rules often make no sense at 0, where they divide by it or go round in a circle. They then start at 1.
    pub fn start(&self) -> u64 {
        if self.axes.least > 0 {
            return self.axes.least;
        }
        let corner = Grid { arity: self.variables().len(), from: 0, to: CORNER - 1 };
        let fails = |cell: usize| {
            let filled = at_once(MOMENT, async |meter| {
                self.values.fill(corner, cell..cell + 1, meter).await
            });
            filled.is_err_and(|error| !error.is_out_of_budget())
        };
        let mut border = (0..corner.len().min(CORNER.pow(3) as usize))
            .filter(|&cell| corner.point(cell).contains(&0));
        u64::from(border.any(fails))
    }

    pub fn grid(&self, from: Option<u64>, to: u64) -> Result<Grid> {
        let Axes { least, most, .. } = self.axes;
        let from = from.unwrap_or_else(|| self.start().min(to).max(least));
        if from < least || from > to || to > most {
            return Err(problem::bad_range(least, most).into());
        }
        let grid = Grid { arity: self.variables().len(), from, to };
        let fits =
            grid.side().checked_pow(grid.arity as u32).is_some_and(|cells| cells <= MOST_CELLS);
        if fits { Ok(grid) } else { Err(problem::table_too_large().into()) }
    }
}
