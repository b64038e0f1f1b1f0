//! Finds a pattern in a game's values. The finder sees only a table, never the game.

use std::rc::Rc;

use serde::Serialize;

use super::language::{CONSTANTS, POISON};
use super::{Grid, Lab, Source};
use crate::analysis::Basis;
use crate::budget::Meter;
use crate::error::Result;
use crate::position::MOST_STONES;

mod challenge;
mod changes;
mod conditions;
mod cpp;
mod enumerate;
mod finder;
mod formula;
mod period;
mod tabulate;

pub(super) use challenge::{Challenge, THOROUGH, Verdict};
use finder::Finder;
use formula::Formula::{self, Number};
use period::Periodic;

/// A pattern is believed once the table has this many cells, or has taken this much work.
const ENOUGH_CELLS: usize = 1 << 16;
const ENOUGH_WORK: u64 = 100_000_000;
/// The most cells that are copied out to look for a pattern in.
const MOST_CELLS: usize = 1 << 22;
/// An exact value that should take less work than this is preferred to a pattern's.
const WORTH_THE_WAIT: f64 = 2e9;
const MOST_ARGUMENTS: usize = 16;

/// What a table shows. If it shows nothing, `basis` is `None`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pattern {
    /// How far the table went in every coordinate, in decimal.
    pub checked_to: String,
    /// Whether a theorem proves the pattern, or it was only observed.
    pub basis: Option<Basis>,
    /// The least size, of every coordinate, that it holds from, in decimal.
    pub start: Option<String>,
    /// The formula's variables.
    pub variables: Vec<String>,
    /// An expression of the rules language. A very long period has none.
    pub formula: Option<String>,
    /// The same as a C++ function.
    pub cpp: Option<String>,
    /// The least period.
    pub period: Option<u64>,
    /// Where the period starts.
    pub preperiod: Option<u64>,
    /// What each period adds.
    pub saltus: Option<u64>,
}

/// A table. A value that was not found is negative.
struct Data {
    grid: Grid,
    values: Vec<i64>,
    /// The largest size up to which every value was found.
    complete_to: u64,
}

impl Data {
    fn evaluate(&self, formula: &Formula, cell: usize) -> i64 {
        let mut point = [0; MOST_ARGUMENTS];
        self.grid.write_point(cell, &mut point);
        formula.value(&point)
    }

    fn agrees(&self, formula: &Formula, cell: usize) -> bool {
        self.values[cell] < 0 || self.evaluate(formula, cell) == self.values[cell]
    }

    /// How many first values of one argument may be irregular. What starts later is more likely
    /// one of ever longer phases, like the numbers of five digits, than the last.
    fn most_left_out(&self) -> u64 {
        (self.grid.side() / 8).min(64).max(self.grid.side() / 100)
    }

    /// The least size from which a formula holds on the whole table, unless that is past `latest`.
    async fn start_of(&self, formula: &Formula, latest: u64, meter: &Meter) -> Result<Option<u64>> {
        let (mut start, work) = (self.grid.from, 20 * formula.weight() as u64);
        for cell in 0..self.values.len() {
            if !self.agrees(formula, cell) {
                start = start.max(self.grid.point(cell).into_iter().min().unwrap_or(0) + 1);
            }
            if start > latest {
                return Ok(None);
            }
            meter.spend(work).await?;
        }
        Ok(Some(start))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Found {
    pub checked_to: u64,
    basis: Option<Basis>,
    start: u64,
    formula: Option<Formula>,
    periodic: Option<Periodic>,
    /// The work that the table took, and by what power of its side that grows.
    cost: (f64, f64),
}

impl Found {
    pub fn value(&self, point: &[u64]) -> Option<u64> {
        point.iter().all(|&coordinate| coordinate >= self.start).then_some(())?;
        let value = match &self.periodic {
            Some(periodic) => periodic.value(point[0])?,
            None => self.formula.as_ref()?.value(point),
        };
        value.try_into().ok()
    }

    /// 1 for a pattern that is no period.
    fn period(&self) -> u64 {
        self.periodic.as_ref().map_or(1, |periodic| periodic.period)
    }

    fn describe(&self, source: &Source) -> Pattern {
        let names = &source.variables;
        Pattern {
            checked_to: self.checked_to.to_string(),
            basis: self.basis,
            start: self.basis.map(|_| self.start.to_string()),
            variables: names.clone(),
            formula: self.formula.as_ref().map(|formula| formula.write(names, false)),
            cpp: self.formula.as_ref().map(|formula| cpp::function(self, formula, source)),
            period: self.periodic.as_ref().map(|periodic| periodic.period),
            preperiod: self.periodic.as_ref().map(|periodic| periodic.preperiod),
            saltus: self.periodic.as_ref().map(|periodic| periodic.saltus as u64),
        }
    }

    async fn periodic(
        periodic: Periodic,
        basis: Basis,
        checked_to: u64,
        meter: &Meter,
    ) -> Result<Self> {
        let (start, formula) = (periodic.preperiod, periodic.formula(meter).await?);
        let (basis, periodic) = (Some(basis), Some(periodic));
        Ok(Found { checked_to, basis, start, formula, periodic, ..Found::default() })
    }
}

async fn study(data: &Data, tries_formulas: bool, meter: &Meter) -> Result<Found> {
    let (grid, checked_to) = (data.grid, data.complete_to);
    if grid.arity == 1
        && let Some(periodic) = period::observe(data, meter).await?
    {
        return Found::periodic(periodic, Basis::Observed, checked_to, meter).await;
    }
    // An early start leaves more of the rare cases to fit to, and a late one forgives more.
    let mut starts = match grid.arity {
        1 => vec![grid.from + data.most_left_out().min(5), grid.from + data.most_left_out()],
        _ => vec![grid.from.max(1), grid.from.max(1) + 1],
    };
    starts.dedup();
    for start in starts.into_iter().filter(|_| tries_formulas) {
        if let Some(formula) = Finder::new(data, start, meter).formula().await?
            // A constant is a period, which has just been found wanting.
            && (grid.arity > 1 || !matches!(formula, Number(_)))
            && let Some(start) = data.start_of(&formula, start, meter).await?
        {
            let (basis, formula) = (Some(Basis::Observed), Some(formula.without_overflow()));
            return Ok(Found { checked_to, basis, start, formula, ..Found::default() });
        }
    }
    Ok(Found { checked_to, ..Found::default() })
}

/// Grows a table until a pattern is believed, `to` is reached, or only `reserve` of the budget is left.
async fn search(
    source: &Source,
    from: Option<u64>,
    to: Option<u64>,
    reserve: f64,
    meter: &Meter,
) -> Result<Found> {
    let lab = source.game.rules();
    let awaits_proof = lab.is_some_and(|lab| lab.may_prove_period());
    // A game may behave quite differently past a number that its rules name.
    let constants = lab
        .iter()
        .flat_map(|lab| &lab.code.program.nodes)
        .filter(|node| node.scope == CONSTANTS && node.value != POISON);
    let scale = constants.map(|node| node.value.unsigned_abs()).max().unwrap_or(0);

    let mut table = tabulate::Growing::new(source, from, to)?;
    // No table could see the rules at their real size, so a small one is all that is worth making.
    let is_hopeless = scale > 2 * MOST_CELLS as u64 && !awaits_proof && to.is_none();
    // The side of the last table that formulas were tried on.
    let mut tried = 0;
    loop {
        let outcome = table.grow(reserve, meter).await;
        if let Some((periodic, checked_to)) = table.proved(meter).await? {
            return Found::periodic(periodic, Basis::Proved, checked_to, meter).await;
        }
        let is_last = match outcome {
            Ok(is_last) => is_last,
            Err(error) if error.is_out_of_budget() && to.is_none() && table.data.is_some() => true,
            Err(error) => return Err(error),
        };
        let Some(data) = &table.data else {
            return Err(crate::message::problem::out_of_time().into());
        };
        let nothing = Found { checked_to: data.complete_to, ..Found::default() };
        let is_large = data.values.len() >= ENOUGH_CELLS || table.work >= ENOUGH_WORK;
        if (is_last && to.is_none() && data.grid.to / 2 < scale) || (is_large && is_hopeless) {
            return Ok(nothing);
        }
        // The tuned path waits for its proof, and a range that was asked for is seen whole.
        let is_ample = is_large && data.grid.to / 4 >= scale;
        if is_last || (is_ample && !awaits_proof && to.is_none()) {
            // Formulas cost far more than periods, and a slightly larger table seldom shows a new one.
            let tries_formulas = data.grid.side() > if is_last { tried } else { 12 * tried };
            if tries_formulas {
                tried = data.grid.side();
            }
            let found = match study(data, tries_formulas, meter).await {
                Err(_) if to.is_none() => return Ok(nothing),
                found => found?,
            };
            if is_last || found.basis.is_some() {
                return Ok(Found { cost: table.cost(), ..found });
            }
        }
    }
}

pub(crate) async fn find(
    source: Source,
    from: Option<u64>,
    to: Option<u64>,
    meter: Rc<Meter>,
) -> Result<Pattern> {
    // What is kept back pays for studying the last table.
    let reserve = if to.is_some() { f64::MIN } else { 0.25 };
    let mut found = search(&source, from, to, reserve, &meter).await?;
    if let (Some(lab), Some(Basis::Observed), None) = (source.game.rules(), found.basis, to) {
        let challenge = Challenge { lab, found: &found, meter: &meter };
        // If the budget ends first, what was observed in the table still stands.
        if challenge.up_to(MOST_STONES).await == Ok(Verdict::Refuted) {
            found = Found { checked_to: found.checked_to, ..Found::default() };
        }
    }
    Ok(found.describe(&source))
}

/// A pattern for `analyze` to use, and the size up to which an exact value is still worth waiting for.
pub(super) async fn to_rely_on(lab: &Rc<Lab>, meter: &Meter) -> Option<(Found, u64)> {
    let reserve = if lab.is_tuned() { 0.1 } else { 0.6 * meter.fraction_left() };
    let found = search(&Source::of_rules(lab).ok()?, None, None, reserve, meter).await.ok()?;
    let (work, power) = found.cost;
    let reach = found.checked_to as f64 * (WORTH_THE_WAIT / work).max(1.0).powf(1.0 / power);
    found.basis.map(|_| (found, reach as u64))
}
