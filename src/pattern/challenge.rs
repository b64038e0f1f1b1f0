//! Tries to refute a pattern past its table. Where it is right, each of its values is the mex
//! of its own values after each move; so that is tested where the pattern is needed, where the
//! rules change, and at every scale in between.

use super::changes::{self, Changes, Place, Span};
use super::found::Found;
use crate::core::budget::{Meter, STRIDE};
use crate::core::error::Result;
use crate::core::nimber::mex;
use crate::rules::claim::About;
use crate::rules::leaves::Next;
use crate::rules::options;
use crate::rules::values::{Rules, Trail};

/// The work allowed for listing one part's moves: a sample, all of them at an ordinary
/// place, and all of them where the rules change.
const SAMPLE: u64 = 150_000;
pub(super) const THOROUGH: u64 = 20_000_000;
const AT_A_CHANGE: u64 = 400_000_000;
/// What the parts of a position share.
const FOR_ALL_PARTS: u64 = 20 * THOROUGH;
/// How many sizes just below the largest are tested, so that every residue of a period gets its turn.
const WINDOW: u64 = 64;
const LONGEST_WINDOW: u64 = 20_000;
const LONGEST_LIST: usize = 5;
const RANDOM_PER_SCALE: usize = 3;
/// Other kinds have no pattern, so their values are worked out from the main kind's, to this depth.
const DEEPEST: usize = 8;

/// The work for challenging the pattern at each of this many parts.
pub(super) fn work_for_each(count: usize, meter: &Meter) -> u64 {
    if meter.is_brief() { THOROUGH } else { (FOR_ALL_PARTS / count.max(1) as u64).min(THOROUGH) }
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    /// Every move was looked at.
    Holds,
    /// Some moves were, and none contradicts it.
    Survives,
    /// It rests on something that could not be tested.
    Untested,
    Refuted,
}

/// The values after a part's moves.
struct Reached {
    values: Vec<u64>,
    /// The best that a test on these could say.
    quality: Verdict,
}

pub(super) struct Challenge<'a> {
    pub rules: &'a Rules,
    pub found: &'a Found,
    pub meter: &'a Meter,
}

impl Challenge<'_> {
    fn claim(&self, row: &[u64]) -> Option<u64> {
        self.rules.main_arguments(row).and_then(|arguments| self.found.value(arguments))
    }

    fn exact(&self, row: &[u64]) -> Option<u64> {
        self.rules.exact(row).map(|value| self.found.about.reduce(value.into()))
    }

    /// Tests the pattern at one part, listing its moves in full if that takes at most `work`.
    pub async fn at(&self, row: &[u64], work: u64) -> Result<Verdict> {
        let Some(claim) = self.claim(row) else { return Ok(Verdict::Survives) };
        if let Some(exact) = self.exact(row) {
            return Ok(if claim == exact { Verdict::Holds } else { Verdict::Refuted });
        }
        let hints = options::hints_for_value(row, claim);
        let mut verdict = Verdict::Survives;
        for (hints, work) in [(Some(hints), SAMPLE.min(work)), (None, work)] {
            let Reached { values, quality } = self.reached(row, hints, work, 0).await?;
            // A part that is only said to be won may well have a move to another such.
            let is_barred = self.found.about == About::Value || claim == 0;
            let least_missing = self.found.about.reduce(mex(&values));
            if (is_barred && values.contains(&claim))
                || (quality == Verdict::Holds && least_missing != claim)
            {
                return Ok(Verdict::Refuted);
            }
            verdict = quality;
            if quality != Verdict::Survives {
                break;
            }
        }
        Ok(verdict)
    }

    async fn reached(
        &self,
        row: &[u64],
        hints: Option<Vec<i64>>,
        work: u64,
        depth: usize,
    ) -> Result<Reached> {
        let mut options = self.rules.options(row, hints);
        let mut reached = Reached { values: Vec::new(), quality: Verdict::Holds };
        let until = self.meter.work() + work + options.work();
        loop {
            let is_out_of_work = self.meter.work() > until;
            match options.next()? {
                Next::Done if !options.has_sampled() => return Ok(reached),
                Next::Move(leaves) => self.add(&leaves.rows, &mut reached, depth).await?,
                Next::Working if !is_out_of_work => {}
                Next::Working | Next::Done => {
                    reached.quality = reached.quality.max(Verdict::Survives);
                    return Ok(reached);
                }
            }
            self.meter.spend(options.newly_done() + 30).await?;
            if reached.quality == Verdict::Untested {
                return Ok(reached);
            }
        }
    }

    async fn add(&self, rows: &[u64], reached: &mut Reached, depth: usize) -> Result<()> {
        let mut total = 0;
        for row in self.rules.rows(rows) {
            let known = self.exact(row).or_else(|| self.claim(row));
            self.meter.spend(self.found.work(row)).await?;
            let is_main = self.rules.main_arguments(row).is_some();
            let value = match known {
                Some(value) => value,
                // A border that the formula does not cover hides this move, but not the others.
                None if is_main => {
                    reached.quality = reached.quality.max(Verdict::Survives);
                    return Ok(());
                }
                None => match self.other_kind(row, depth).await? {
                    Some(value) => value,
                    None => {
                        reached.quality = Verdict::Untested;
                        return Ok(());
                    }
                },
            };
            let Some(sum) = self.found.about.add(total, value) else {
                reached.quality = reached.quality.max(Verdict::Survives);
                return Ok(());
            };
            total = sum;
        }
        reached.values.push(total);
        Ok(())
    }

    pub async fn other_kind(&self, row: &[u64], depth: usize) -> Result<Option<u64>> {
        if depth < DEEPEST {
            let own = Box::pin(self.reached(row, None, SAMPLE, depth + 1)).await?;
            if own.quality == Verdict::Holds {
                return Ok(Some(self.found.about.reduce(mex(&own.values))));
            }
        }
        let work = if depth == 0 { STRIDE } else { 0 };
        self.rules
            .compute(&mut Trail::default(), row, work, self.meter)
            .await
            .map(|_| self.exact(row))
    }

    /// Like `at`, for a place that no position has asked about. Rules need make no sense there.
    async fn anywhere(&self, arguments: &[u64], work: u64) -> Result<Verdict> {
        match self.at(&self.rules.row_of(0, arguments), work).await {
            Err(error) if !error.is_out_of_budget() => Ok(Verdict::Survives),
            verdict => verdict,
        }
    }

    /// Tests the pattern between its table and `needed`, in every argument.
    pub async fn up_to(&self, needed: u64) -> Result<Verdict> {
        let at_scales = self.at_every_scale(needed).await?;
        if at_scales == Verdict::Refuted {
            return Ok(at_scales);
        }
        Ok(at_scales.max(self.at_changes(needed).await?))
    }

    async fn at_changes(&self, needed: u64) -> Result<Verdict> {
        let span = Span { least: self.found.start, seen: self.found.checked_to, needed };
        let Changes::At(places) = changes::find(self.rules.program(), span, self.meter).await?
        else {
            return Ok(Verdict::Untested);
        };
        for Place { arguments, kind } in places {
            if kind != 0 {
                return Ok(Verdict::Untested);
            }
            // New behaviour must be seen whole, and so must its effect on each residue after it.
            for step in 0..self.found.period().min(WINDOW) + 1 {
                let later = Vec::from_iter(arguments.iter().map(|argument| argument + step));
                let work = if step == 0 { AT_A_CHANGE } else { SAMPLE };
                match self.anywhere(&later, work).await? {
                    Verdict::Survives if step == 0 => return Ok(Verdict::Untested),
                    Verdict::Holds | Verdict::Survives => {}
                    worse => return Ok(worse),
                }
            }
        }
        Ok(Verdict::Survives)
    }

    async fn at_every_scale(&self, needed: u64) -> Result<Verdict> {
        let powers = |base: u64| (1..=u64::MAX.ilog(base)).map(move |power| base.pow(power));
        let mut scales: Vec<u64> = powers(2).chain(powers(10)).chain([needed]).collect();
        scales.retain(|&scale| scale > self.found.checked_to && scale <= needed);
        scales.sort_unstable();

        let mut rng = fastrand::Rng::with_seed(1);
        let (mut worst, mut work) = (Verdict::Survives, THOROUGH);
        for scale in scales {
            for size in [scale - 1, scale] {
                let verdict = self.anywhere(&self.point(size, &mut rng), work).await?;
                // If this listing was too long, larger ones will be too.
                work = if verdict == Verdict::Holds { work } else { SAMPLE };
                worst = worst.max(verdict);
            }
            let window = if scale == needed { WINDOW + self.found.period() } else { 2 };
            let mut sizes =
                Vec::from_iter((0..RANDOM_PER_SCALE).map(|_| rng.u64(scale / 2..scale)));
            sizes.push(needed.min(scale + 1));
            sizes.extend((scale.saturating_sub(window.min(LONGEST_WINDOW))..scale - 1).rev());
            let until = self.meter.work() + THOROUGH;
            for size in sizes.into_iter().take_while(|_| self.meter.work() < until) {
                worst = worst.max(self.anywhere(&self.point(size, &mut rng), SAMPLE).await?);
            }
            if worst == Verdict::Refuted {
                break;
            }
        }
        Ok(worst)
    }

    /// One argument has this size. Each other is the same, small, or anything in between.
    fn point(&self, size: u64, rng: &mut fastrand::Rng) -> Vec<u64> {
        let (main, start) = (self.rules.main_kind(), self.found.start.min(size));
        let arity = main.arity + if main.has_list { rng.usize(1..=LONGEST_LIST) } else { 0 };
        let other = |_| match rng.u8(..3) {
            0 => size,
            1 => size.min(start + rng.u64(..8)),
            _ => rng.u64(start..=size),
        };
        let mut point: Vec<u64> = (0..arity).map(other).collect();
        point[rng.usize(..arity)] = size;
        point
    }
}
