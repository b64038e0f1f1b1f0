//! Finds a pattern and puts it to the prover. A counterexample sends the finder on.

use std::rc::Rc;

use super::formula::Formula::{Number, Variable};
use super::found::{Found, Patterns};
use super::lemmas::Lemmas;
use super::lists;
use super::prove::try_out;
use super::study::{self, Scope};
use super::tabulate::{MOST_CELLS, Subject};
use super::take_range;
use super::trial::{End, Goal, Refutation, Trial};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::oracle::Basis;
use crate::rules::claim::About;
use crate::rules::language::Op;
use crate::rules::values::Rules;
use crate::table::Source;

const MOST_GUESSES: usize = 4;
/// Two counterexamples this close together are the start of many.
const CLOSE: u64 = 8;

/// A pattern, and what the prover made of it.
pub(super) struct Tried {
    pub found: Found,
    pub goal: Goal,
    pub trial: Trial,
}

#[derive(Default)]
pub(super) struct Settled {
    /// The best that stands. Without a `basis`, it is at most a small table's guess.
    pub found: Found,
    pub proof: Option<Tried>,
    pub refuted: Vec<Tried>,
    pub lemmas: Lemmas,
}

/// What an oracle can go by. It leaves some of the budget for the search.
pub(super) async fn for_play(rules: &Rc<Rules>, meter: &Meter) -> Result<Patterns<Settled>> {
    if rules.main_kind().has_list {
        return Ok(lists::study(rules, None, None, meter).await?.map(Settled::unproved));
    }
    let Some(source) = Source::of_rules("", rules, 0) else { return Ok(Patterns::default()) };
    // A search would only build the same heap table, so that may have nearly all of the budget.
    let reserve = if rules.has_heap_table() { 0.1 } else { 0.6 * meter.fraction_left() };
    let scope = Scope { reserve, ..Scope::default() };
    settle(&source, &Subject::Rules(rules.clone()), scope, meter).await
}

impl Settled {
    pub fn unproved(found: Found) -> Self {
        Settled { found, ..Settled::default() }
    }
}

pub(super) async fn settle(
    source: &Source,
    subject: &Subject,
    scope: Scope,
    meter: &Meter,
) -> Result<Patterns<Settled>> {
    let Patterns { values, lost } = match take_range::formula(source, subject, &scope) {
        Some(found) => Patterns::of_values(found),
        None => study::search(source, subject, &scope, meter).await?,
    };
    let lost = match lost {
        Some(lost) => Some(try_guesses(source, subject, lost, scope, meter).await?),
        None => None,
    };
    Ok(Patterns { values: try_guesses(source, subject, values, scope, meter).await?, lost })
}

async fn try_guesses(
    source: &Source,
    subject: &Subject,
    mut found: Found,
    mut scope: Scope,
    meter: &Meter,
) -> Result<Settled> {
    let (mut refuted, mut last_size) = (Vec::new(), None::<u64>);
    loop {
        let mut lemmas = Lemmas::default();
        let Some(tried) = put_to_test(source, subject, &found, &mut lemmas, meter).await? else {
            return Ok(Settled { found, refuted, ..Settled::default() });
        };
        // Within a range that was asked for, what was observed stands.
        let (End::Refuted(refutation), None) = (&tried.trial.end, scope.to) else {
            return Ok(Settled { found: tried.found.clone(), proof: Some(tried), refuted, lemmas });
        };
        let size = refutation.point.iter().copied().fold(0, u64::max);
        // A table must go four times as far as a size to be believed about it.
        let is_near = (4.0 * size as f64).powi(refutation.point.len() as i32) <= MOST_CELLS as f64;
        let has_changed_for_good =
            last_size.replace(size).is_some_and(|last| size.abs_diff(last) <= CLOSE);
        let gives_up =
            refuted.len() + 1 == MOST_GUESSES || found.formula.is_none() || has_changed_for_good;
        found = if gives_up {
            found.nothing()
        } else if is_near && size > scope.seen_past {
            scope.seen_past = size;
            match study::search(source, subject, &scope, meter).await {
                Ok(further) if further.values.basis.is_some() => further.values,
                _ => excepting(&found, refutation),
            }
        } else {
            excepting(&found, refutation)
        };
        refuted.push(tried);
    }
}

/// The same formula with one value put right. It is only a guess until it is proved.
fn excepting(found: &Found, refutation: &Refutation) -> Found {
    let sizes = refutation.point.iter().enumerate();
    let tests = sizes.map(|(axis, &size)| Variable(axis).by(Op::Eq, size as i64));
    let is_here = tests.reduce(|all, test| all.with(Op::And, test));
    let value = refutation.counterexample.value.to_u64().map(|value| Number(value as i64));
    let formula = found.formula.clone().and_then(|rest| Some(is_here?.choose(value?, rest)));
    Found {
        checked_to: found.checked_to,
        start: found.start,
        is_partial: found.is_partial,
        formula,
        ..Found::default()
    }
}

/// `None` if there is nothing to prove.
async fn put_to_test(
    source: &Source,
    subject: &Subject,
    found: &Found,
    lemmas: &mut Lemmas,
    meter: &Meter,
) -> Result<Option<Tried>> {
    let is_open =
        found.basis != Some(Basis::Proved) && !matches!(subject, Subject::Theorem(_, None));
    let text = found.text(source.variables()).filter(|_| is_open);
    // A very long period's formula may be past the limits of the language.
    let Some(Ok(formula)) = text.map(|text| source.formula(&text)) else { return Ok(None) };
    let about = found.about;
    let goal = Goal {
        formula: Rc::new(formula),
        about,
        from: found.start,
        is_partial: found.is_partial,
        is_asked_for: false,
    };
    if let (Subject::Rules(rules), About::Value, false) = (subject, about, found.is_partial) {
        // What the budget leaves no time for is only missing from the report.
        let _ = lemmas.survey(rules, &goal, meter).await;
    }
    let is_surveyed = !lemmas.formulas.is_empty();
    let mut trial = try_out(source, subject, &goal, lemmas, meter).await?;
    // A border that play never reaches must not spoil the proof.
    if is_surveyed && matches!(trial.end, End::Stopped(_)) {
        let alone = try_out(source, subject, &goal, &mut Lemmas::default(), meter).await?;
        if alone.proved_to > trial.proved_to {
            trial = alone;
        }
    }
    // A formula that outgrows 64 bits is not wrong, but says nothing there.
    if let End::Refuted(refutation) = &trial.end
        && let Some(failure) =
            refutation.counterexample.failure.clone().filter(|failure| failure.code() == "overflow")
    {
        trial.end = End::Stopped(failure.unplaced());
    }
    let basis = if let End::Proved = trial.end { Some(Basis::Proved) } else { found.basis };
    let checked_to = found.checked_to.max(trial.tabulated_to.unwrap_or(0));
    Ok(Some(Tried { found: Found { basis, checked_to, ..found.clone() }, goal, trial }))
}
