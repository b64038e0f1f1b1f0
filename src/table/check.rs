//! Checks a user's formula against exact values.

use serde::Serialize;

use super::grid::Grid;
use super::source::Source;
use crate::core::budget::Meter;
use crate::core::error::{Error, Result};
use crate::core::nimber::Nimber;
use crate::rules::claim::About;
use crate::rules::language::Expression;

/// Values are found this many at a time, so that an early counterexample ends the search early.
const CELLS_AT_ONCE: usize = 32;
const OPTIONS_SHOWN: usize = 16;

/// What came of checking a formula.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Check {
    /// The start of the range that was asked for, in decimal.
    pub from: String,
    /// Its end.
    pub to: String,
    /// The first place where the formula is wrong. With none, it holds on the whole range.
    pub counterexample: Option<Counterexample>,
    /// Doubts about how the formula is written.
    #[cfg_attr(target_family = "wasm", tsify(type = "Message[]"))]
    pub warnings: Vec<Error>,
}

/// A part whose value is not the formula's.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Counterexample {
    /// Its coordinates, in decimal.
    pub at: Vec<String>,
    /// Its true value.
    pub value: Nimber,
    /// What the formula gives, unless it fails there.
    pub formula: Option<String>,
    /// Why the formula fails there, if it does.
    #[cfg_attr(target_family = "wasm", tsify(type = "Message | null"))]
    pub failure: Option<Error>,
    /// Its mex: a move to each smaller value, as what the move leaves. At most 16 are listed.
    pub options: Vec<String>,
}

impl Counterexample {
    /// `options` holds a move to each of the first values. Those past the few that are shown are dropped.
    pub(crate) fn new(
        formula: &Expression,
        point: &[u64],
        value: Nimber,
        mut options: Vec<String>,
    ) -> Self {
        let claimed = formula.value(point);
        options.truncate(OPTIONS_SHOWN);
        Counterexample {
            at: point.iter().map(u64::to_string).collect(),
            formula: claimed.as_ref().ok().map(i64::to_string),
            failure: claimed.err(),
            options,
            value,
        }
    }

    pub(crate) fn options_shown(value: &Nimber) -> usize {
        value.to_u64().unwrap_or(u64::MAX).min(OPTIONS_SHOWN as u64) as usize
    }
}

impl Source {
    pub fn formula(&self, text: &str) -> Result<Expression> {
        Expression::new(text, self.variables(), self.values.constants())
    }

    pub async fn check(&self, formula: &str, grid: Grid, meter: &Meter) -> Result<Check> {
        let formula = self.formula(formula)?;

        let mut counterexample = None;
        let mut filled = 0;
        for index in 0..grid.len() {
            let point = grid.point(index);
            if index == filled {
                filled = grid.len().min(index + CELLS_AT_ONCE + index / 8);
                self.values.fill(grid, index..filled, meter).await?;
            }
            // What a formula with lists or recursion costs is known only once it has been run.
            meter.spend(formula.cost()).await?;
            let value = self.value(&point).expect("the cell is filled");
            let claimed = About::Value.value_by(&formula, &point);
            if claimed.is_none_or(|claimed| value != claimed.into()) {
                let shown = Counterexample::options_shown(&value);
                let options = self.values.options(&point, shown, meter).await?;
                counterexample = Some(Counterexample::new(&formula, &point, value, options));
                break;
            }
        }
        Ok(Check {
            from: grid.from.to_string(),
            to: grid.to.to_string(),
            counterexample,
            warnings: formula.program.warnings,
        })
    }
}
