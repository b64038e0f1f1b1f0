//! The oracle of typed rules: a search, and past its reach a pattern that is proved or has been challenged.

use std::rc::Rc;

use super::challenge::{self, THOROUGH};
use super::hunter::{Chase, Hunter, Valued};
use super::settle;
use super::trust::Trust;
use crate::core::budget::{Meter, STRIDE, Task};
use crate::core::error::Result;
use crate::core::message::{problem, reason};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Basis, Hunt, Oracle, Ruling, Worth};
use crate::core::parts::{Move, Parts, is_end, split};
use crate::rules::claim::About;
use crate::rules::ruleset::Typed;
use crate::rules::values::{Rules, Trail};

/// The work allowed for one value that must be answered at once.
const GLANCE: u64 = 60_000;
/// A search that takes longer than this looks for a pattern first.
const BEFORE_A_PATTERN: u64 = 150_000_000;
const PARTS_HUNTED: usize = 8;

pub(crate) struct Searching {
    ruleset: Rc<Typed>,
    rules: Rc<Rules>,
    /// The trust in a formula for the values, and in a rule for who loses.
    values: Trust,
    outcomes: Trust,
}

impl Searching {
    pub fn new(ruleset: Rc<Typed>) -> Self {
        let rules = ruleset.rules.clone();
        let values = Trust::new(rules.clone(), About::Value);
        let outcomes = Trust::new(rules.clone(), About::Losing);
        Searching { ruleset, rules, values, outcomes }
    }

    fn by<'a>(&'a self, trust: &'a Trust) -> Hunter<'a> {
        Hunter { ruleset: &self.ruleset, trust }
    }

    fn known(&self, row: &[u64]) -> Option<Valued> {
        self.by(&self.values).known(row)
    }

    fn split<'a>(&self, parts: &'a Parts) -> impl Iterator<Item = &'a [u64]> + Clone {
        split(&parts.cells, (!self.rules.has_lists()).then_some(parts.width))
    }

    /// Searches for a while, and then looks for a pattern.
    async fn approach(&self, trail: &mut Trail, row: &[u64], meter: &Meter) -> Result<()> {
        if !self.values.is_open() || !self.outcomes.is_open() || meter.is_brief() {
            return Ok(());
        }
        match self.rules.compute(trail, row, BEFORE_A_PATTERN, meter).await {
            Ok(Some(_)) => {}
            Err(error) if !error.is_out_of_budget() => return Err(error),
            _ => {
                if let Ok(settled) = settle::for_play(&self.rules, meter).await {
                    if let Some(lost) = settled.lost {
                        self.outcomes.place(lost);
                    }
                    self.values.place(settled.values);
                }
            }
        }
        Ok(())
    }

    /// With a pattern to fall back on, the exact value may have only part of what is left of the budget.
    async fn prefer_exact(
        &self,
        trust: &Trust,
        trail: &mut Trail,
        row: &[u64],
        meter: &Meter,
    ) -> Result<()> {
        if !trust.is_within_reach(row) {
            return Ok(());
        }
        let floor = if meter.is_brief() { f64::MIN } else { meter.fraction_left() / 2.0 };
        while meter.fraction_left() > floor {
            match self.rules.compute(trail, row, 20 * STRIDE, meter).await {
                Ok(Some(_)) => return Ok(()),
                Ok(None) => {}
                Err(error) if error.is_out_of_budget() && !meter.is_brief() => break,
                Err(error) => return Err(error),
            }
        }
        trust.shorten_reach();
        Ok(())
    }

    /// `challenge` is the work that a pattern's test at this very part may take.
    async fn find_value(
        &self,
        trail: &mut Trail,
        row: &[u64],
        challenge: u64,
        meter: &Meter,
    ) -> Result<()> {
        if self.values.proved(row).is_some() {
            return Ok(());
        } else if self.values.guess(row).is_some() {
            self.prefer_exact(&self.values, trail, row, meter).await?;
        }
        // This also holds the pattern to an exact value.
        if self.values.vouch(row, challenge, meter).await?.is_none() {
            self.rules.compute(trail, row, u64::MAX, meter).await?;
        }
        Ok(())
    }

    /// Where no rule for who loses applies, it finds the value instead.
    async fn rule_on(&self, part: &[u64], meter: &Meter) -> Result<Option<Ruling>> {
        let row = self.rules.row(part);
        let outcomes = &self.outcomes;
        let trail = &mut Trail::default();
        if self.known(&row).is_some() {
            return Ok(None);
        }
        self.approach(trail, &row, meter).await?;
        if self.by(&self.values).likely(&row).is_none() && self.by(outcomes).likely(&row).is_some()
        {
            self.prefer_exact(outcomes, trail, &row, meter).await?;
            if outcomes.proved(&row).is_none() {
                outcomes.vouch(&row, THOROUGH, meter).await?;
            }
            if let Some(Valued { value, basis }) = self.by(outcomes).known(&row)
                && self.rules.exact(&row).is_none()
            {
                let why = if value == 0 { reason::lost_by_rule } else { reason::won_by_rule };
                return Ok(Some(Ruling { is_won: value > 0, basis, why: why(&outcomes.text()) }));
            }
        }
        self.find_value(trail, &row, THOROUGH, meter).await.map(|()| None)
    }

    async fn add_up(&self, parts: &Parts, meter: &Meter) -> Result<Worth> {
        let all = self.split(parts);
        let challenge = challenge::work_for_each(all.clone().count(), meter);
        // A challenge up to the largest part covers the rest, so that goes first.
        let largest =
            all.clone().max_by_key(|part| part.iter().filter(|&&size| !is_end(size)).max());
        loop {
            let (mut row, was_trusted) = (self.rules.row(&[]), !self.values.is_refuted());
            let (mut total, mut basis) = (0, Basis::Proved);
            for (index, part) in largest.into_iter().chain(all.clone()).enumerate() {
                if self.rules.has_lists() {
                    part.clone_into(&mut row)
                } else {
                    row[..part.len()].copy_from_slice(part)
                }
                if self.known(&row).is_none() {
                    let trail = &mut Trail::default();
                    self.approach(trail, &row, meter).await?;
                    self.find_value(trail, &row, challenge, meter).await?;
                }
                let Some(Valued { value, basis: own }) = self.known(&row) else { break };
                // The largest part comes up again in its own place.
                if index > 0 {
                    total ^= value;
                }
                if own != Basis::Proved {
                    basis = own;
                }
                meter.spend(if meter.is_brief() { 0 } else { 30 }).await?;
            }
            // Once the pattern is refuted, every value that it gave is void.
            if !(was_trusted && self.values.is_refuted()) {
                return Ok(Worth::Value(total.into(), basis));
            }
        }
    }

    /// A value is a mex, so some move reaches each smaller one. A pattern that promises one in vain is refuted.
    async fn hunt_among(
        &self,
        trust: &Trust,
        candidates: &[Candidate<'_>],
        work: u64,
        meter: &Meter,
    ) -> Result<Hunt<Move>> {
        let mut outcome = if candidates.is_empty() { Hunt::Exhausted } else { Hunt::TooLong };
        let mut is_blind = false;
        for &Candidate { cell, part, target } in candidates {
            match self.by(trust).chase(part, target, work / candidates.len() as u64, meter).await? {
                Chase::Found(played) => return Ok(Hunt::Found(played.placed(cell))),
                Chase::Refuted => {
                    trust.refute();
                    return Ok(Hunt::Exhausted);
                }
                Chase::OutOfWork => outcome = Hunt::OutOfWork,
                Chase::TooLong => {}
                Chase::Blind => is_blind = true,
            }
        }
        // No amount of time would do.
        if is_blind && matches!(outcome, Hunt::TooLong) {
            Err(problem::out_of_time().into())
        } else {
            Ok(outcome)
        }
    }
}

/// A part, and the value that a move from it should leave.
struct Candidate<'a> {
    cell: usize,
    part: &'a [u64],
    target: u64,
}

impl Oracle for Searching {
    fn worth(&self, part: &[u64]) -> Worth {
        let row = self.rules.row(part);
        let glance = || self.rules.work_on(&mut Trail::default(), &row, GLANCE).ok()?.value;
        let known = self.known(&row).or_else(|| Some(Valued::proved(glance()?.into())));
        let likely = known.or_else(|| self.values.guess(&row).map(Valued::observed));
        likely.map_or(Worth::Unknown, |Valued { value, basis }| Worth::Value(value.into(), basis))
    }

    fn move_to(&self, part: &[u64], target: &Nimber) -> Option<Move> {
        self.by(&self.values).at_once(part, target.to_u64()?)
    }

    fn total<'a>(&'a self, parts: &'a Parts, meter: &'a Meter) -> Task<'a, Worth> {
        Box::pin(self.add_up(parts, meter))
    }

    fn hunt<'a>(
        &'a self,
        parts: &'a Parts,
        change: &'a Nimber,
        work: u64,
        meter: &'a Meter,
    ) -> Task<'a, Hunt<Move>> {
        let change = change.to_u64().expect("a change is smaller than twice the total");
        let mut end = 0;
        let lowered = |part: &'a [u64]| {
            end += part.len();
            let value = self.known(&self.rules.row(part))?.value;
            (value ^ change < value).then_some(Candidate {
                cell: end - part.len(),
                part,
                target: value ^ change,
            })
        };
        let candidates = Vec::from_iter(self.split(parts).filter_map(lowered).take(PARTS_HUNTED));
        Box::pin(async move { self.hunt_among(&self.values, &candidates, work, meter).await })
    }

    fn ruling<'a>(&'a self, part: &'a [u64], meter: &'a Meter) -> Task<'a, Option<Ruling>> {
        Box::pin(self.rule_on(part, meter))
    }

    fn hunt_by_rule<'a>(
        &'a self,
        part: &'a [u64],
        work: u64,
        meter: &'a Meter,
    ) -> Task<'a, Hunt<Move>> {
        Box::pin(async move {
            self.hunt_among(&self.outcomes, &[Candidate { cell: 0, part, target: 0 }], work, meter)
                .await
        })
    }

    fn forget(&self) {
        self.rules.forget();
    }
}
