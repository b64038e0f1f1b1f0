//! Checks a user's formula against exact values.

use std::rc::Rc;

use serde::Serialize;

use super::{Grid, Source};
use crate::budget::{Meter, STRIDE};
use crate::error::{Error, Result};
use crate::lab::language::{POISON, compile_formula};
use crate::lab::options::{Hunt, Options};
use crate::nimber::Nimber;
use crate::position::Position;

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

impl Source {
    pub async fn check(self, formula: String, grid: Grid, meter: Rc<Meter>) -> Result<Check> {
        let constants = self.game.rules().map_or(&[][..], |lab| &lab.code.program.constants);
        let (program, result) = compile_formula(&formula, &self.variables, constants)?;
        let cost: u64 = program.nodes.iter().map(|node| node.op.cost()).sum();
        let (mut values, mut counterexample, mut filled) = (Vec::new(), None, 0);
        for index in 0..grid.len() {
            let point = grid.point(index);
            if index == filled {
                filled = grid.len().min(index + CELLS_AT_ONCE + index / 8);
                self.fill(grid, index..filled, &meter).await?;
            }
            meter.spend(cost + 50).await?;
            program.evaluate(&point, &mut values);
            let (value, claimed) =
                (self.value(&point).expect("the cell is filled"), values[result]);
            if claimed < 0 || value != Nimber::from(claimed as u64) {
                counterexample = Some(Counterexample {
                    at: point.iter().map(u64::to_string).collect(),
                    formula: (claimed != POISON).then(|| claimed.to_string()),
                    failure: (claimed == POISON).then(|| program.diagnose(result, |id| values[id])),
                    options: self.options_below(&point, &value, &meter).await?,
                    value,
                });
                break;
            }
        }
        Ok(Check {
            from: grid.from.to_string(),
            to: grid.to.to_string(),
            counterexample,
            warnings: program.warnings,
        })
    }

    async fn options_below(
        &self,
        point: &[u64],
        value: &Nimber,
        meter: &Meter,
    ) -> Result<Vec<String>> {
        let count = value.to_u64().unwrap_or(u64::MAX).min(OPTIONS_SHOWN as u64) as usize;
        let Some(lab) = self.game.rules() else {
            let alone = Position::alone(self.game.shape(), point);
            let option = |target: u64| {
                let played =
                    self.game.as_sum()?.move_to(&alone, alone.slot_count() - 1, &target.into())?;
                Some(self.game.write_position(&alone.after(&played)))
            };
            return Ok((0..count as u64).map_while(option).collect());
        };
        let (mut found, mut options) =
            (vec![None; count], Options::new(&lab.code, &lab.row(point), None));
        let mut note = |leaves: &crate::lab::options::Leaves| {
            let rows = || leaves.rows.chunks(lab.code.width);
            let value = rows().try_fold(0, |total, row| Some(total ^ lab.exact(row)?));
            if let Some(slot @ None) = value.and_then(|value| found.get_mut(value as usize)) {
                let names: Vec<String> = rows().map(|row| lab.code.name(row)).collect();
                *slot = Some(if names.is_empty() { "none".into() } else { names.join(" + ") });
            }
            found.iter().all(Option::is_some)
        };
        while let Hunt::OutOfWork = options.find(STRIDE, &mut note)? {
            meter.spend(STRIDE).await?;
        }
        Ok(found.into_iter().map_while(|option| option).collect())
    }
}
