//! Picks the cells of a table at which an expression holds.

use std::ops::Range;

use super::export::Table;
use crate::core::error::Result;
use crate::core::message::problem;
use crate::rules::language::{POISON, compile_formula};

/// What an expression calls a cell's value, unless the table has a variable of that name.
const VALUE: &str = "sg";

impl Table {
    /// One byte a cell. An expression that fails at a cell, or needs a value that is unknown or past 63 bits, does not hold there.
    pub(crate) fn picked_by(&self, expression: &str, cells: Range<usize>) -> Result<Vec<u8>> {
        let mut names = self.variables().to_vec();
        names.extend((!names.iter().any(|name| name == VALUE)).then(|| VALUE.into()));
        let compile = |text: &str| compile_formula(text, &names, self.source.values.constants());
        // In rules a lone `=` is most likely a constant, but here it is a comparison.
        let (program, result) =
            compile(expression).map_err(|error| match compile(&expression.replace('=', "==")) {
                Ok(_) => problem::other_form("=", "a == b").into(),
                Err(_) => error,
            })?;
        let mut values = Vec::new();
        let holds = |index: usize| {
            let mut point = self.point(index);
            let value = self.source.value(&point).and_then(|value| value.to_u64());
            point.extend(value.filter(|&value| i64::try_from(value).is_ok()));
            program.evaluate(&point, &mut values);
            u8::from(![0, POISON].contains(&values[result]))
        };
        Ok((cells.start..cells.end.min(self.grid.len())).map(holds).collect())
    }
}
