//! Puts a formula to the test: first on a small table, and then for every size.

use std::rc::Rc;

use super::lemmas::Lemmas;
use super::report::{Method, Proof};
use super::tabulate::Subject;
use super::trial::{End, Goal, Refutation, Trial};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::parts::MOST_STONES;
use crate::rules::claim::About;
use crate::rules::language::Expression;
use crate::rules::take_range::TakeRange;
use crate::rules::values::Rules;
use crate::table::{Check, Counterexample, Grid, ListTable, Source};

const TABLE_CELLS: f64 = 4096.0;
const TABLE_WORK: u64 = 20_000_000;
/// A table that starts past this would take long to begin.
const LATEST_TABLE: u64 = 1024;

pub(crate) async fn prove(
    source: &Source,
    subject: &Subject,
    goal: &Goal,
    meter: &Meter,
) -> Result<Proof> {
    Ok(try_out(source, subject, goal, &mut Lemmas::default(), meter).await?.report(goal))
}

/// Nothing is proved about lists, but a small table may hold a counterexample.
pub(crate) async fn prove_for_lists(
    table: &ListTable,
    formula: &Expression,
    meter: &Meter,
) -> Result<Proof> {
    let (counterexample, stopped_by) = match table.check(formula, meter).await {
        Ok(Check { counterexample: Some(wrong), .. }) => (Some(wrong), None),
        Ok(_) => (None, Some(problem::proof_of_lists().into())),
        Err(error) if error.is_out_of_budget() => (None, Some(error)),
        Err(error) => return Err(error),
    };
    let (from, warnings) = (table.from.to_string(), formula.program.warnings.clone());
    Ok(Proof {
        from,
        proved_to: None,
        method: Method::Table,
        counterexample,
        breaking_move: None,
        stopped_by,
        warnings,
    })
}

/// Running out of budget is an answer. A fault of the rules within the small table is an error.
pub(super) async fn try_out(
    source: &Source,
    subject: &Subject,
    goal: &Goal,
    lemmas: &mut Lemmas,
    meter: &Meter,
) -> Result<Trial> {
    let mut tabulated_to = None;
    let refutation = on_small_table(source, goal, &mut tabulated_to, meter).await;
    let trial = match (refutation, subject.written_rules()) {
        (Ok(Some(refutation)), _) => Trial::ending(End::Refuted(refutation.into())),
        (Ok(None), Some(rules)) => for_every_size(&rules, goal, lemmas, meter).await,
        (Ok(None), None) => Trial::stopped(problem::proof_needs_rules(&source.name)),
        (Err(error), _) if error.is_out_of_budget() => Trial::stopped(error),
        (Err(error), _) => return Err(error),
    };
    let method = if trial.proved_to < tabulated_to { Method::Table } else { trial.method };
    Ok(Trial { proved_to: trial.proved_to.max(tabulated_to), tabulated_to, method, ..trial })
}

#[cfg_attr(not(feature = "proof"), allow(unused_variables))]
async fn for_every_size(
    rules: &Rc<Rules>,
    goal: &Goal,
    lemmas: &mut Lemmas,
    meter: &Meter,
) -> Trial {
    let is_stated = |range: &TakeRange| {
        goal.about == About::Value && range.is_stated_by(&goal.formula, goal.from)
    };
    if let Some(range) = TakeRange::recognise(rules.program()).filter(is_stated) {
        return Trial::by(Method::TakeRange, range, Some(MOST_STONES), End::Proved);
    }
    #[cfg(feature = "proof")]
    return super::induction::prove(rules, goal, lemmas, meter).await;
    #[cfg_attr(feature = "proof", allow(unreachable_code))]
    Trial::stopped(problem::proof_left_out())
}

/// Goes by the largest coordinate, so that it has proved all sizes below wherever it stops.
async fn on_small_table(
    source: &Source,
    goal: &Goal,
    proved_to: &mut Option<u64>,
    meter: &Meter,
) -> Result<Option<Refutation>> {
    let arity = source.variables().len();
    let side = TABLE_CELLS.powf(1.0 / arity as f64).round() as u64;
    let grid = Grid { arity, from: goal.from, to: source.axes.most.min(goal.from + side - 1) };
    let size_of = |cell: usize| grid.point(cell).into_iter().fold(0, u64::max);
    let mut cells = Vec::from_iter((0..grid.len()).filter(|_| goal.from <= LATEST_TABLE));
    cells.sort_by_cached_key(|&cell| size_of(cell));

    let until = meter.work() + TABLE_WORK;
    for shell in
        cells.chunk_by(|&a, &b| size_of(a) == size_of(b)).take_while(|_| meter.work() < until)
    {
        for &cell in shell {
            source.values.fill(grid, cell..cell + 1, meter).await?;
            meter.spend(goal.formula.cost()).await?;
            if let Some(refutation) = refute_at(source, goal, grid.point(cell), meter).await? {
                return Ok(Some(refutation));
            }
        }
        *proved_to = Some(size_of(shell[0]));
    }
    Ok(None)
}

async fn refute_at(
    source: &Source,
    goal: &Goal,
    point: Vec<u64>,
    meter: &Meter,
) -> Result<Option<Refutation>> {
    let value = source.value(&point).expect("the cell is filled");
    let claimed = goal.about.value_by(&goal.formula, &point);
    let truth = value.to_u64().map(|value| goal.about.reduce(value));
    if claimed.map_or(goal.is_partial, |claimed| Some(claimed) == truth) {
        return Ok(None);
    }
    let reached = claimed.filter(|&claimed| value > claimed.into() && claimed < TABLE_CELLS as u64);
    let count = Counterexample::options_shown(&value)
        .max(reached.map_or(0, |claimed| claimed as usize + 1));
    let options = source.values.options(&point, count, meter).await?;
    Ok(Some(Refutation {
        breaking_move: reached.and_then(|claimed| options.get(claimed as usize).cloned()),
        counterexample: Counterexample::new(&goal.formula, &point, value, options),
        point,
    }))
}
