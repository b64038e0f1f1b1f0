//! Hands a formula to the prover, with formulas for whatever else play reaches, and checks what comes back.

use std::rc::Rc;

use super::lemmas::Lemmas;
use super::report::Method;
use super::trial::{End, Goal, Refutation, Trial};
use crate::core::budget::{Meter, STRIDE};
use crate::core::error::{Error, Result};
use crate::core::message::problem;
use crate::core::nimber::mex;
use crate::core::oracle::Hunt;
use crate::core::parts::MOST_STONES;
use crate::proof::{self, Attempt, Certificate, Conclusion, Decided, Flaw, Patience};
use crate::rules::claim::{About, Claim, Piece, Sizes};
use crate::rules::leaves::Leaves;
use crate::rules::values::Rules;
use crate::table::Counterexample;

/// Each round adds a formula for another kind or a border.
const MOST_ROUNDS: usize = 40;
/// How many single values of those formulas may be put right.
const MOST_CORRECTIONS: usize = 3;
/// The work for listing a counterexample's moves one by one.
const CONFIRMING: u64 = 50 * STRIDE;

/// A proof that is under way. Its claim is what was asked, and the lemmas so far.
struct Induction<'a> {
    rules: &'a Rc<Rules>,
    goal: &'a Goal,
    asked: Piece,
    lemmas: &'a mut Lemmas,
    corrections: usize,
    meter: &'a Meter,
}

enum Round {
    /// The lemmas have changed, so the claim is tried again.
    Again,
    Last(End),
}

fn stopped(cause: impl Into<Error>) -> Round {
    Round::Last(End::Stopped(cause.into()))
}

pub(super) async fn prove(
    rules: &Rc<Rules>,
    goal: &Goal,
    lemmas: &mut Lemmas,
    meter: &Meter,
) -> Trial {
    let sizes = vec![Sizes::From(goal.from); rules.main_kind().arity];
    let asked =
        Piece { kind: 0, sizes, formula: goal.formula.clone(), is_partial: goal.is_partial };
    let patience = if goal.is_asked_for { Patience::WholeBudget } else { Patience::Little };
    let mut induction = Induction { rules, goal, asked, lemmas, corrections: 0, meter };
    let mut best: Option<Box<Decided>> = None;
    let mut end = End::Stopped(problem::proof_too_large().into());
    for _ in 0..MOST_ROUNDS {
        let Attempt { decided, conclusion } =
            proof::attempt(rules.program(), &induction.claim(), patience, meter).await;
        best = decided.or(best);
        let round = match (conclusion, &best) {
            (_, Some(best)) if best.proved_to >= Some(MOST_STONES) => Round::Last(End::Proved),
            (Conclusion::Stopped(cause), _) => stopped(cause),
            (Conclusion::Uncovered(row), _) => induction.cover(&row).await,
            (Conclusion::Decided, Some(decided)) => induction.answer_flaw(decided).await,
            (Conclusion::Decided, None) => unreachable!("a decision comes with its result"),
        };
        if let Round::Last(last) = round {
            end = last;
            break;
        }
    }
    let is_in_doubt = matches!(&end, End::Stopped(cause) if cause.code() == "proof_unconfirmed");
    match best.filter(|_| !is_in_doubt) {
        Some(best) => Trial::by(Method::Induction, best.certificate, best.proved_to, end),
        None => Trial::ending(end),
    }
}

impl Induction<'_> {
    fn claim(&self) -> Claim {
        let pieces = [vec![self.asked.clone()], self.lemmas.pieces()].concat();
        Claim { about: self.goal.about, pieces }
    }

    fn lacking_formula(&self, row: &[u64]) -> Round {
        stopped(problem::proof_needs_formula(&self.rules.name(row)))
    }

    async fn cover(&mut self, row: &[u64]) -> Round {
        match self.lemmas.cover(self.rules, self.goal, row, self.meter).await {
            Ok(true) => Round::Again,
            Ok(false) => self.lacking_formula(row),
            Err(cause) => stopped(cause),
        }
    }

    /// A flaw in what was asked is a counterexample. One in a lemma is put right.
    async fn answer_flaw(&mut self, Decided { flaw, certificate, .. }: &Decided) -> Round {
        let Flaw { row, value } = flaw.as_ref().expect("a claim without a flaw is proved");
        // Play may pass through larger parts than were asked about.
        if row.iter().any(|&size| size > MOST_STONES) {
            return self.lacking_formula(row);
        }
        let Some(value) = *value else { return stopped(self.fault_at(row).await) };
        if self.asked.covers(row) {
            match refute(self.rules, self.goal, certificate, row, value, self.meter).await {
                Ok(refutation) => Round::Last(End::Refuted(refutation.into())),
                Err(cause) => stopped(cause),
            }
        } else if self.corrections < MOST_CORRECTIONS {
            self.lemmas.correct(self.rules, self.goal.about, row, value);
            self.corrections += 1;
            Round::Again
        } else {
            self.lacking_formula(row)
        }
    }

    /// The rules' own error, if listing a part's moves comes to it soon enough.
    async fn fault_at(&self, row: &[u64]) -> Error {
        match list_moves(self.rules, row, |_| {}, self.meter).await {
            Err(error) if !error.is_out_of_budget() => error,
            _ => problem::proof_meets_fault(&self.rules.name(row)).into(),
        }
    }
}

/// By the ordinary machine. Says whether these were all the moves.
async fn list_moves(
    rules: &Rules,
    row: &[u64],
    mut see: impl FnMut(&Leaves),
    meter: &Meter,
) -> Result<bool> {
    let mut options = rules.options(row, None);
    while options.work() < CONFIRMING {
        let passes_over = |leaves: &Leaves| {
            see(leaves);
            false
        };
        if let Hunt::Exhausted = options.find(STRIDE, passes_over)? {
            return Ok(true);
        }
        meter.spend(STRIDE).await?;
    }
    Ok(false)
}

/// A counterexample is given only once the ordinary machine agrees with the diagrams about it.
async fn refute(
    rules: &Rules,
    goal: &Goal,
    certificate: &Certificate,
    row: &[u64],
    value: u64,
    meter: &Meter,
) -> Result<Refutation> {
    let value_of = |row: &[u64]| match rules.program().bundle_size(row) {
        Some(_) => Some(0),
        None => certificate.value(row),
    };
    let mut reached = Vec::new();
    let note = |leaves: &Leaves| {
        reached
            .push(rules.rows(&leaves.rows).try_fold(0, |total, row| Some(total ^ value_of(row)?)));
    };
    let is_whole = list_moves(rules, row, note, meter).await?;
    // A part that is only said to be won may well have a move to another such.
    let is_only_won = goal.about == About::Losing && value == 1;
    let agrees = |reached: Vec<u64>| match is_whole {
        true => goal.about.reduce(mex(&reached)) == value,
        false => is_only_won || !reached.contains(&value),
    };
    if !reached.into_iter().collect::<Option<_>>().is_some_and(agrees) {
        return Err(problem::proof_unconfirmed(&rules.name(row)).into());
    }

    let point = row[..rules.main_kind().arity].to_vec();
    let option = |target: u64| Some(rules.write(&certificate.move_to(row, target)?));
    let options =
        (0..Counterexample::options_shown(&value.into()) as u64).map_while(option).collect();
    let claimed = goal.about.value_by(&goal.formula, &point);
    Ok(Refutation {
        breaking_move: claimed.and_then(option),
        counterexample: Counterexample::new(&goal.formula, &point, value.into(), options),
        point,
    })
}
