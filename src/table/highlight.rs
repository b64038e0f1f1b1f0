//! Picks the cells of a table at which an expression holds.

use std::ops::Range;

use super::export::Table;
use crate::core::error::Result;
use crate::core::game::MOMENT;
use crate::core::message::problem;
use crate::rules::language::Expression;

/// What an expression calls a cell's value, unless the table has a variable of that name.
const VALUE: &str = "sg";
/// A run of cells is picked while the page draws, which cannot pause.
const MOST_WORK: u64 = 20 * MOMENT;

impl Table {
    /// One byte a cell. An expression that fails at a cell, or needs a value that is unknown or past 63 bits, does not hold there.
    pub(crate) fn picked_by(&self, expression: &str, cells: Range<usize>) -> Result<Vec<u8>> {
        let mut names = self.variables().to_vec();
        names.extend((!names.iter().any(|name| name == VALUE)).then(|| VALUE.into()));
        let compile = |text: &str| Expression::new(text, &names, self.source.values.constants());
        // In rules a lone `=` is most likely a constant, but here it is a comparison.
        let expression =
            compile(expression).map_err(|error| match compile(&expression.replace('=', "==")) {
                Ok(_) => problem::other_form("=", "a == b").into(),
                Err(_) => error,
            })?;
        let mut work = 0;
        let holds = |index: usize| {
            let mut point = self.point(index);
            let value = self.source.value(&point).and_then(|value| value.to_u64());
            point.extend(value.filter(|&value| i64::try_from(value).is_ok()));
            let result = expression.value(&point);
            work += expression.cost();
            match work <= MOST_WORK {
                true => Ok(u8::from(result.is_ok_and(|result| result != 0))),
                false => Err(problem::highlight_too_slow().into()),
            }
        };
        (cells.start..cells.end.min(self.grid.len())).map(holds).collect()
    }
}
