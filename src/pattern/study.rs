//! Grows a table, and looks in it for a period, a formula or else a rule for who loses.

use super::data::Data;
use super::finder::Finder;
use super::formula::Formula::Number;
use super::found::{Found, Patterns};
use super::rule::{self, Census};
use super::tabulate::{Growing, Growth, MOST_CELLS, NO_RESERVE, Subject};
use super::{order, period, recurrence};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::oracle::Basis;
use crate::rules::claim::About;
use crate::rules::language::{CONSTANTS, POISON};
use crate::rules::values::Rules;
use crate::table::Source;

/// A pattern is believed once the table has this many cells, or has taken this much work.
const ENOUGH_CELLS: usize = 1 << 16;
const ENOUGH_WORK: u64 = 100_000_000;

/// Once it is known who loses, the table may take this many times the work, in case the values have a late period.
const PATIENCE_FOR_VALUES: u64 = 3;
/// Formulas cost far more than periods, so they are sought again only in a table with this many times the side.
const GROWTH_BETWEEN_FORMULAS: u64 = 12;
/// A glance ends at the first table that has taken this much work.
const GLANCE_WORK: u64 = 10_000_000;

/// Which table a pattern is sought in.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub from: Option<u64>,
    pub to: Option<u64>,
    /// A size at which something is known to happen, so that a table must go well past it.
    pub seen_past: u64,
    /// The table stops growing once only this much of the budget is left.
    pub reserve: f64,
}

async fn find_period(data: &Data, meter: &Meter) -> Result<Option<Found>> {
    if data.grid.arity > 1 {
        return Ok(None);
    }
    let Some(periodic) = period::observe(data, meter).await? else { return Ok(None) };
    Found::periodic(periodic, Basis::Observed, data.complete_to, meter).await.map(Some)
}

/// A period, or else a formula, or else a recurrence.
async fn find_values(data: &Data, names: &[String], meter: &Meter) -> Result<Option<Found>> {
    if let Some(found) = find_period(data, meter).await? {
        return Ok(Some(found));
    }
    let (grid, checked_to) = (data.grid, data.complete_to);
    // An early start leaves more of the rare cases to fit to, and a late one forgives more.
    let mut starts = match grid.arity {
        1 => vec![grid.from + data.most_left_out().min(5), grid.from + data.most_left_out()],
        _ => vec![grid.from.max(1), grid.from.max(1) + 1],
    };
    starts.dedup();
    for start in starts {
        if let Some(formula) = Finder::new(data, start, meter).formula().await?
            // A constant is a period, which has just been found wanting.
            && (grid.arity > 1 || !matches!(formula, Number(_)))
            && let Some(start) = data.start_of(&formula, start, meter).await?
        {
            let (basis, formula) = (Some(Basis::Observed), Some(formula.without_overflow()));
            return Ok(Some(Found { checked_to, basis, start, formula, ..Found::default() }));
        }
    }
    if grid.arity > 1 {
        return Ok(None);
    }
    let written = recurrence::find(data, names, meter).await?;
    Ok(written.map(|written| Found::observed(written, About::Value, checked_to)))
}

/// A formula for the parts that are in order. It is -1 for the rest.
async fn find_values_in_order(
    data: &Data,
    names: &[String],
    rules: &Rules,
    meter: &Meter,
) -> Result<Option<Found>> {
    for order in order::kept_by(rules, data.grid.from) {
        let side = (ENOUGH_CELLS as f64).powf(1.0 / data.grid.arity as f64) as u64;
        if let Some(found) = find_values(&data.only(&order, side), names, meter).await?
            && let Some(formula) = found.formula.clone()
        {
            let formula = Some(order.choose(formula, Number(-1)));
            return Ok(Some(Found { formula, is_partial: true, ..found }));
        }
    }
    Ok(None)
}

async fn find_lost(data: &Data, names: &[String], meter: &Meter) -> Result<Option<Found>> {
    let census = Census::of_table(data, names, meter).await?;
    let written = rule::for_losing(&census, meter).await?;
    Ok(written.map(|written| Found::observed(written, About::Losing, census.checked_to)))
}

fn without_values(data: &Data, lost: Option<Found>) -> Patterns<Found> {
    Patterns { values: Found { checked_to: data.complete_to, ..Found::default() }, lost }
}

/// What a table shows that is too small to see the rules at their real size. None of it has a `basis`.
async fn guesses(data: &Data, names: &[String], meter: &Meter) -> Patterns<Found> {
    let shown = match find_values(data, names, meter).await.ok().flatten() {
        Some(found) => Patterns::of_values(found),
        None => without_values(data, find_lost(data, names, meter).await.ok().flatten()),
    };
    shown.map(|found| Found { basis: None, ..found })
}

/// A game may behave quite differently past a number that its rules name.
pub(super) fn largest_constant(rules: &Rules) -> u64 {
    let constants =
        rules.program().nodes.iter().filter(|node| node.scope == CONSTANTS && node.value != POISON);
    constants.map(|node| node.value.unsigned_abs()).fold(0, u64::max)
}

/// What a small table suggests.
pub(super) async fn glance(
    source: &Source,
    subject: &Subject,
    about: About,
    cells: usize,
    meter: &Meter,
) -> Result<Option<Found>> {
    let mut table = Growing::new(source, subject, None, None)?;
    while table.grow(NO_RESERVE, meter).await? == Growth::Continues {
        if let Some(proved) = table.proved_period(meter).await?
            && about == About::Value
        {
            return proved.found(meter).await.map(Some);
        }
        let has_enough_cells = table.data.as_ref().is_some_and(|data| data.values.len() >= cells);
        if has_enough_cells || table.work >= GLANCE_WORK {
            break;
        }
    }
    let Some(data) = &table.data else { return Ok(None) };
    match about {
        About::Value => find_values(data, source.variables(), meter).await,
        About::Losing => find_lost(data, source.variables(), meter).await,
    }
}

/// Grows a table until a pattern is believed, or its scope ends.
pub(super) async fn search(
    source: &Source,
    subject: &Subject,
    scope: &Scope,
    meter: &Meter,
) -> Result<Patterns<Found>> {
    let &Scope { from, to, seen_past, reserve } = scope;
    let names = source.variables();
    let rules = subject.rules();
    let scale = rules.map_or(0, largest_constant).max(seen_past);
    let is_open_ended = to.is_none();
    // A heap table waits for its proof, and a range that was asked for is seen whole.
    let may_stop_early = is_open_ended && !rules.is_some_and(Rules::may_prove_period);
    // No table could see the rules at their real size, so a small one is all that is worth making.
    let is_hopeless = may_stop_early && scale > 2 * MOST_CELLS as u64;

    let mut table = Growing::new(source, subject, from, to)?;
    // The side of the last table that formulas were sought in.
    let mut tried_side = 0;
    let mut lost = None;
    let mut most_work = u64::MAX;
    loop {
        let growth = table.grow(reserve, meter).await;
        if let Some(proved) = table.proved_period(meter).await? {
            return proved.found(meter).await.map(Patterns::of_values);
        }
        let is_last = match growth {
            Ok(growth) => growth == Growth::Ended,
            Err(error) if error.is_out_of_budget() && is_open_ended && table.data.is_some() => true,
            Err(error) => return Err(error),
        };
        let Some(data) = &table.data else {
            return Err(problem::out_of_time().into());
        };
        let is_large = data.values.len() >= ENOUGH_CELLS || table.work >= ENOUGH_WORK;
        let has_fallen_short = is_last && is_open_ended && data.grid.to / 2 < scale;
        if has_fallen_short || (is_large && is_hopeless) {
            return Ok(guesses(data, names, meter).await);
        }
        let is_enough = may_stop_early && is_large && data.grid.to / 4 >= scale;
        if !is_last && !is_enough {
            continue;
        }

        let growth_needed = if is_last { 1 } else { GROWTH_BETWEEN_FORMULAS };
        let seeks_formulas = lost.is_none() && data.grid.side() > growth_needed * tried_side;
        let sought = match seeks_formulas {
            true => find_values(data, names, meter).await,
            false => find_period(data, meter).await,
        };
        let with_cost = |found| Found { cost: table.cost(), ..found };
        match sought {
            Ok(Some(found)) => return Ok(Patterns::of_values(with_cost(found))),
            Ok(None) => {}
            Err(_) if is_open_ended => return Ok(without_values(data, lost)),
            Err(error) => return Err(error),
        }
        if seeks_formulas {
            tried_side = data.grid.side();
            if let Some(rules) = rules
                && let Ok(Some(found)) = find_values_in_order(data, names, rules, meter).await
            {
                return Ok(Patterns::of_values(with_cost(found)));
            }
            if let Ok(Some(rule)) = find_lost(data, names, meter).await {
                lost = Some(with_cost(rule));
                most_work = PATIENCE_FOR_VALUES * table.work;
            }
        }
        if is_last || table.work > most_work {
            return Ok(without_values(data, lost));
        }
    }
}
