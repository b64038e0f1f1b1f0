//! Finds a pattern for a reader: whatever stands after the prover and a last challenge, in both languages.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::challenge::{Challenge, Verdict};
use super::cpp;
use super::found::{Found, Patterns};
use super::lemmas::Lemma;
use super::lists;
use super::report::{Guess, LostRule, Pattern, PatternPiece, Proof};
use super::settle::{Settled, Tried, settle};
use super::study::Scope;
use super::tabulate::{NO_RESERVE, Subject};
use super::trial::Trial;
use super::written::{among, bracketed};

use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::oracle::Basis;
use crate::core::parts::MOST_STONES;
use crate::rules::claim::About;
use crate::rules::values::Rules;
use crate::table::{ListTable, Source};

/// A rule for who loses lists the lost piles before its formula starts, if there are at most this many sizes.
const LONGEST_PREFIX: u64 = 200;

struct Describer<'a> {
    names: Vec<String>,
    /// A game on lists has none.
    source: Option<&'a Source>,
    rules: Option<&'a Rc<Rules>>,
}

/// The piles before a formula starts.
struct FirstPiles {
    from: u64,
    lost: BTreeSet<i64>,
}

pub(crate) async fn find(
    source: &Source,
    subject: &Subject,
    from: Option<u64>,
    to: Option<u64>,
    meter: &Meter,
) -> Result<Pattern> {
    // What is kept back pays for studying the last table.
    let reserve = if to.is_some() { NO_RESERVE } else { 0.25 };
    let settled = settle(source, subject, Scope { from, to, reserve, seen_past: 0 }, meter).await?;
    let rules = if let Subject::Rules(rules) = subject { Some(rules) } else { None };
    let describer = Describer { names: source.variables().to_vec(), source: Some(source), rules };
    Ok(describer.pattern(settled, to.is_none(), meter).await)
}

pub(crate) async fn find_in_lists(
    rules: &Rc<Rules>,
    from: Option<u64>,
    asked: Option<ListTable>,
    meter: &Meter,
) -> Result<Pattern> {
    let is_open_ended = asked.is_none();
    let settled = lists::study(rules, from, asked, meter).await?.map(Settled::unproved);
    let describer =
        Describer { names: rules.main_kind().names(), source: None, rules: Some(rules) };
    Ok(describer.pattern(settled, is_open_ended, meter).await)
}

impl Tried {
    fn proof(&self) -> Proof {
        self.trial.report(&self.goal)
    }
}

impl Describer<'_> {
    /// If the budget ends first, what was observed in the table still stands.
    async fn drop_if_refuted(&self, found: &mut Found, meter: &Meter) {
        if let Some(rules) = self.rules
            && found.basis == Some(Basis::Observed)
            && (Challenge { rules, found, meter }).up_to(MOST_STONES).await == Ok(Verdict::Refuted)
        {
            *found = found.nothing();
        }
    }

    async fn pattern(
        &self,
        settled: Patterns<Settled>,
        is_open_ended: bool,
        meter: &Meter,
    ) -> Pattern {
        let mut values = settled.values;
        let mut lost = settled.lost.unwrap_or_default();
        if is_open_ended {
            self.drop_if_refuted(&mut values.found, meter).await;
            self.drop_if_refuted(&mut lost.found, meter).await;
        }
        // A formula with a value put right, and then refuted again, tells a reader nothing more.
        let refuted = [&values, &lost].into_iter().flat_map(|settled| (0..).zip(&settled.refuted));
        let refuted = refuted
            .filter(|(index, tried)| *index == 0 || tried.found.basis.is_some())
            .map(|(_, tried)| tried);
        let unbelieved =
            [&values, &lost].into_iter().filter(|settled| settled.found.basis.is_none());
        let mut pattern = Pattern {
            checked_to: values.found.checked_to.to_string(),
            checked_length: values.found.checked_length,
            variables: self.names.clone(),
            refuted: refuted.filter_map(|tried| self.guess(&tried.found, Some(tried))).collect(),
            guess: unbelieved
                .filter_map(|settled| self.guess(&settled.found, settled.proof.as_ref()))
                .next(),
            lost: self.lost_rule(&lost),
            ..Pattern::default()
        };
        if values.found.basis.is_some() {
            self.add_values(&values, &mut pattern);
        }
        pattern
    }

    fn guess(&self, found: &Found, tried: Option<&Tried>) -> Option<Guess> {
        Some(Guess {
            formula: found.text(&self.names)?,
            is_lost_rule: found.about == About::Losing,
            proof: tried.map(Tried::proof),
        })
    }

    fn lost_rule(&self, Settled { found, proof, .. }: &Settled) -> Option<LostRule> {
        Some(LostRule {
            basis: found.basis?,
            formula: found.text(&self.names)?,
            cpp: cpp::function("lost", found, &self.names, self.source),
            start: found.start.to_string(),
            checked_to: found.checked_to.to_string(),
            proof: proof.as_ref().map(Tried::proof),
        })
    }

    fn add_values(&self, Settled { found, proof, lemmas, .. }: &Settled, pattern: &mut Pattern) {
        pattern.basis = found.basis;
        pattern.start = Some(found.start.to_string());
        pattern.formula = found.text(&self.names);
        pattern.cpp = cpp::function("sg", found, &self.names, self.source);
        if let Some(periodic) = &found.periodic {
            pattern.period = Some(periodic.period);
            pattern.preperiod = Some(periodic.preperiod);
            pattern.saltus = Some(periodic.saltus as u64);
        }
        if let Some((tried, rules)) = proof.as_ref().zip(self.rules) {
            pattern.pieces = lemmas
                .formulas
                .iter()
                .filter_map(|lemma| piece(lemma, rules, &tried.trial))
                .collect();
        }
        pattern.is_partial = found.is_partial;
        pattern.proof = proof.as_ref().map(Tried::proof);
        pattern.lost = self.where_zero(found, pattern);
    }

    /// `None` unless the game has one number, and a few piles come before `start`.
    fn piles_before(&self, start: u64) -> Option<FirstPiles> {
        let source = self.source.filter(|_| self.names.len() == 1 && start <= LONGEST_PREFIX)?;
        let from = source.start();
        let mut lost = BTreeSet::new();
        for pile in from..start {
            if source.value(&[pile])?.is_zero() {
                lost.insert(pile as i64);
            }
        }
        (from < start).then_some(FirstPiles { from, lost })
    }

    /// The rule for who loses that a formula for the values gives.
    fn where_zero(&self, found: &Found, pattern: &Pattern) -> Option<LostRule> {
        let text = pattern.formula.as_ref().filter(|_| !found.is_partial)?;
        let (definitions, value) = text
            .rsplit_once("; ")
            .map_or((String::new(), &**text), |(first, last)| (format!("{first}; "), last));
        let mut test = format!("{} == 0", bracketed(value, &["?", "^", "&", "|"]));
        let mut start = found.start;
        if let Some(FirstPiles { from, lost }) = self.piles_before(start) {
            let name = &self.names[0];
            test = format!("{name} < {start} ? {} : {test}", among(name, &lost));
            start = from;
        }
        Some(LostRule {
            formula: definitions + &test,
            cpp: pattern.cpp.as_ref().map(|sg| cpp::lost_by_value(sg, &self.names)),
            basis: found.basis?,
            start: start.to_string(),
            checked_to: pattern.checked_to.clone(),
            proof: None,
        })
    }
}

fn piece(
    Lemma { slice, found, text, piece }: &Lemma,
    rules: &Rc<Rules>,
    trial: &Trial,
) -> Option<PatternPiece> {
    let (kind, source) = (&rules.program().kinds[slice.kind], slice.source(rules));
    let names = kind.names().into_iter().zip(&slice.fixed);
    let written =
        Vec::from_iter(names.map(|(name, fixed)| fixed.map_or(name, |size| size.to_string())));
    let is_proved = trial.theorem.as_ref().is_some_and(|theorem| theorem.proves(piece));
    let basis = if is_proved { Basis::Proved } else { Basis::Observed };
    let found = Found { basis: Some(basis), ..found.clone() };
    Some(PatternPiece {
        part: format!("{}({})", kind.name, written.join(", ")),
        start: found.start.to_string(),
        formula: text.clone(),
        cpp: cpp::function(
            &cpp::name_of(&kind.name, slice),
            &found,
            source.variables(),
            Some(&source),
        )?,
        checked_to: found.checked_to.to_string(),
        basis,
    })
}
