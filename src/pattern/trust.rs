//! When a pattern may stand in for a search: wherever it is proved, and otherwise only for a
//! part at which it has been challenged, and never again once it has been refuted.

use std::cell::RefCell;
use std::rc::Rc;

use super::challenge::{Challenge, Verdict};
use super::found::Found;
use super::settle::Settled;
use super::theorem::Theorem;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::rules::claim::About;
use crate::rules::known::Known;
use crate::rules::leaves::Leaves;
use crate::rules::take_range::TakeRange;
use crate::rules::values::Rules;

/// An exact value that should take less work than this is preferred to a pattern's.
const WORTH_THE_WAIT: f64 = 2e9;
/// For a list, that is taken to be so while its entries add up to no more than this.
const LIST_REACH: f64 = 60.0;
/// A rule for who loses gives less than a search would, so that is worth a longer wait.
const WORTH_THE_WAIT_FOR_A_RULE: f64 = 4.0 * WORTH_THE_WAIT;

pub(super) struct Trust {
    pub about: About,
    rules: Rc<Rules>,
    standing: RefCell<Standing>,
    theorem: RefCell<Option<Rc<dyn Theorem>>>,
    text: RefCell<String>,
}

enum Standing {
    /// No pattern has been found yet.
    Open,
    Placed(Box<Reliance>),
    Refuted,
}

struct Reliance {
    found: Rc<Found>,
    /// Up to this size, an exact value is worth waiting for.
    reach: u64,
    /// The sizes up to which it has survived a challenge, and from which none could be made.
    survives_to: u64,
    untested_from: u64,
    /// The parts that it may answer for. Only the keys count.
    vouched: Known,
}

impl Trust {
    pub fn new(rules: Rc<Rules>, about: About) -> Self {
        let range = TakeRange::recognise(rules.program()).filter(|_| about == About::Value);
        Trust {
            about,
            rules,
            standing: Standing::Open.into(),
            text: RefCell::default(),
            theorem: range.map(|range| Rc::new(range) as _).into(),
        }
    }

    pub fn proved(&self, row: &[u64]) -> Option<u64> {
        if self.rules.program().bundle_size(row).is_some() {
            return None;
        }
        self.theorem.borrow().as_ref()?.value(row)
    }

    /// Its pattern, as a formula.
    pub fn text(&self) -> String {
        self.text.borrow().clone()
    }

    /// Roughly the work of a guess.
    pub fn cost(&self, row: &[u64]) -> u64 {
        self.reliance(|reliance| reliance.found.work(row)).unwrap_or(0)
    }

    /// Likely loop values of a winning move.
    pub fn hints(&self, row: &[u64]) -> Vec<i64> {
        let written = self.reliance(|reliance| reliance.found.written.clone()).flatten();
        match (written, self.rules.main_arguments(row)) {
            (Some(written), Some(sizes)) => written.hints(sizes),
            _ => Vec::new(),
        }
    }

    pub fn proved_move(&self, row: &[u64], target: u64) -> Option<Leaves> {
        self.proved(row).and(self.theorem.borrow().as_ref())?.move_to(row, target)
    }

    fn reliance<T>(&self, read: impl FnOnce(&mut Reliance) -> T) -> Option<T> {
        match &mut *self.standing.borrow_mut() {
            Standing::Placed(reliance) => Some(read(reliance)),
            _ => None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(*self.standing.borrow(), Standing::Open)
    }

    pub fn is_refuted(&self) -> bool {
        matches!(*self.standing.borrow(), Standing::Refuted)
    }

    pub fn refute(&self) {
        self.standing.replace(Standing::Refuted);
    }

    pub fn place(&self, Settled { found, proof, refuted, .. }: Settled) {
        let last = match refuted.last() {
            Some(tried) if found.basis.is_none() => &tried.found,
            _ => &found,
        };
        self.text.replace(last.text(&self.rules.main_kind().names()).unwrap_or_default());
        // Even a formula that is refuted may be proved below its counterexample.
        let is_refuted = !refuted.is_empty();
        let trials = refuted.into_iter().chain(proof).map(|tried| tried.trial);
        let furthest =
            trials.filter(|trial| trial.theorem.is_some()).max_by_key(|trial| trial.proved_to);
        let theorem = furthest.and_then(|trial| trial.theorem).or_else(|| self.theorem.take());
        self.theorem.replace(theorem);
        if found.basis.is_none() {
            self.standing.replace(if is_refuted { Standing::Refuted } else { Standing::Open });
            return;
        }
        let wait = match self.about {
            About::Value => WORTH_THE_WAIT,
            About::Losing => WORTH_THE_WAIT_FOR_A_RULE,
        };
        let reach = match found.checked_length {
            Some(_) => LIST_REACH,
            None => found.checked_to as f64 * found.cost.growth_within(wait),
        };
        self.standing.replace(Standing::Placed(Box::new(Reliance {
            survives_to: found.checked_to,
            untested_from: u64::MAX,
            found: found.into(),
            reach: reach as u64,
            vouched: Known::default(),
        })));
    }

    /// The value of a part that the pattern does not cover, from those that it does.
    pub async fn other_kind(&self, row: &[u64], meter: &Meter) -> Result<Option<u64>> {
        let found = self.reliance(|reliance| reliance.found.clone());
        let Some(found) = found.filter(|_| self.rules.main_arguments(row).is_none()) else {
            return Ok(None);
        };
        Challenge { rules: &self.rules, found: &found, meter }.other_kind(row, 0).await
    }

    /// What the pattern says, unchallenged.
    pub fn guess(&self, row: &[u64]) -> Option<u64> {
        let arguments = self.rules.main_arguments(row)?;
        self.reliance(|reliance| {
            let is_in_doubt = arguments.iter().any(|&size| size >= reliance.untested_from);
            reliance.found.value(arguments).filter(|_| !is_in_doubt)
        })?
    }

    /// What the pattern says, where it has been challenged.
    pub fn vouched(&self, row: &[u64]) -> Option<u64> {
        self.reliance(|reliance| reliance.vouched.get(row))?.and_then(|_| self.guess(row))
    }

    pub fn is_within_reach(&self, row: &[u64]) -> bool {
        let sizes = self.rules.program().read(row).arguments.iter().copied();
        let size = if self.rules.has_lists() {
            sizes.fold(0, u64::saturating_add)
        } else {
            sizes.fold(0, u64::max)
        };
        self.reliance(|reliance| size <= reliance.reach).unwrap_or(true)
    }

    /// Exact values turned out to take too long, so the pattern answers for all past its table.
    pub fn shorten_reach(&self) {
        self.reliance(|reliance| reliance.reach = reliance.found.checked_to);
    }

    /// Challenges the pattern at a part, with `work` for its own moves. Gives its value if it survives.
    pub async fn vouch(&self, row: &[u64], work: u64, meter: &Meter) -> Result<Option<u64>> {
        let read = |reliance: &mut Reliance| (reliance.found.clone(), reliance.survives_to);
        let (Some(_), Some((found, survives_to))) = (self.guess(row), self.reliance(read)) else {
            return Ok(None);
        };
        let challenge = Challenge { rules: &self.rules, found: &found, meter };
        let size = self.rules.program().read(row).arguments.iter().copied().fold(0, u64::max);
        let mut verdict = challenge.at(row, work).await?;
        if size > survives_to && verdict < Verdict::Untested && self.rules.exact(row).is_none() {
            verdict = challenge.up_to(size).await?;
            self.reliance(|reliance| match verdict {
                Verdict::Holds | Verdict::Survives => reliance.survives_to = size,
                _ => reliance.untested_from = size,
            });
        }
        match verdict {
            Verdict::Refuted => self.refute(),
            Verdict::Untested => {}
            _ => _ = self.reliance(|reliance| reliance.vouched.insert(row, 0)),
        }
        Ok(self.vouched(row))
    }
}
