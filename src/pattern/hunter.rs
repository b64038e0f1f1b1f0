//! Looks for a move to a value, where a pattern may stand in for the values that no search reaches.

use super::challenge;
use super::trust::Trust;
use crate::core::budget::{Meter, STRIDE};
use crate::core::error::Result;
use crate::core::game::MOMENT;
use crate::core::oracle::{Basis, Hunt};
use crate::core::parts::Move;
use crate::core::ruleset::Ruleset;
use crate::rules::leaves::{Leaves, Next};
use crate::rules::options::{self, Options};
use crate::rules::ruleset::Typed;

/// Values are as much as its trust speaks of: with a rule for who loses, they are 0 or 1.
pub(super) struct Hunter<'a> {
    pub ruleset: &'a Typed,
    pub trust: &'a Trust,
}

pub(super) struct Valued {
    pub value: u64,
    pub basis: Basis,
}

impl Valued {
    pub fn proved(value: u64) -> Self {
        Valued { value, basis: Basis::Proved }
    }

    pub fn observed(value: u64) -> Self {
        Valued { value, basis: Basis::Observed }
    }
}

/// How the hunt in one part ended.
pub(super) enum Chase {
    Found(Move),
    /// No move reaches the value, or the pattern has been refuted on the way.
    Refuted,
    /// The moves that reach it cannot be written down.
    TooLong,
    /// Every move was seen, but some could not be valued.
    Blind,
    OutOfWork,
}

impl Hunter<'_> {
    fn exact(&self, row: &[u64]) -> Option<u64> {
        let searched =
            self.ruleset.rules.exact(row).map(|value| self.trust.about.reduce(value.into()));
        searched.or_else(|| self.trust.proved(row))
    }

    /// A value that may be given as an answer.
    pub fn known(&self, row: &[u64]) -> Option<Valued> {
        self.exact(row)
            .map(Valued::proved)
            .or_else(|| self.trust.vouched(row).map(Valued::observed))
    }

    /// A value to steer by, which may never have been challenged.
    pub fn likely(&self, row: &[u64]) -> Option<u64> {
        self.exact(row).or_else(|| self.trust.guess(row))
    }

    /// First the likeliest values of long ranges, and then everything.
    fn listings(&self, part: &[u64], target: u64) -> impl Iterator<Item = Options> {
        let (rules, row) = (&self.ruleset.rules, self.ruleset.rules.row(part));
        let hints = [self.trust.hints(&row), options::hints_for_value(&row, target)].concat();
        [Some(hints), None].into_iter().map(move |hints| rules.options(part, hints))
    }

    /// Only a move that a solver would accept afresh is ever given.
    fn playable(&self, part: &[u64], leaves: &Leaves) -> Option<Move> {
        let played = (!leaves.is_too_long).then(|| self.ruleset.as_move(leaves, part.len()))?;
        self.ruleset.check(part, &played).is_ok().then_some(played)
    }

    fn proved_move(&self, part: &[u64], target: u64) -> Option<Move> {
        self.playable(part, &self.trust.proved_move(&self.ruleset.rules.row(part), target)?)
    }

    pub fn at_once(&self, part: &[u64], target: u64) -> Option<Move> {
        let reaches = |leaves: &Leaves| {
            let mut rows = self.ruleset.rules.rows(&leaves.rows);
            !leaves.is_too_long
                && rows.try_fold(0, |total, row| self.trust.about.add(total, self.likely(row)?))
                    == Some(target)
        };
        let listed = |mut options: Options| match options.find(MOMENT / 4, reaches) {
            Ok(Hunt::Found(leaves)) => self.playable(part, &leaves),
            _ => None,
        };
        self.proved_move(part, target).or_else(|| self.listings(part, target).find_map(listed))
    }

    async fn value_of(&self, leaves: &Leaves, meter: &Meter) -> Result<Option<u64>> {
        let mut total = 0;
        for row in self.ruleset.rules.rows(&leaves.rows) {
            let value = match self.likely(row) {
                None => self.trust.other_kind(row, meter).await?,
                known => known,
            };
            meter.spend(20 * row.len() as u64 + self.trust.cost(row)).await?;
            let Some(sum) = value.and_then(|value| self.trust.about.add(total, value)) else {
                return Ok(None);
            };
            total = sum;
        }
        Ok(Some(total))
    }

    /// Challenges the pattern at each part that a move leaves and that the pattern values.
    async fn vouch_for(&self, leaves: &Leaves, meter: &Meter) -> Result<bool> {
        let rows = self.ruleset.rules.rows(&leaves.rows);
        let work = challenge::work_for_each(rows.clone().count(), meter);
        for row in rows.filter(|row| self.known(row).is_none() && self.trust.guess(row).is_some()) {
            if self.trust.vouch(row, work, meter).await?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub async fn chase(
        &self,
        part: &[u64],
        target: u64,
        work: u64,
        meter: &Meter,
    ) -> Result<Chase> {
        if let Some(played) = self.proved_move(part, target) {
            return Ok(Chase::Found(played));
        }
        let mut ending = Chase::Refuted;
        for mut options in self.listings(part, target) {
            loop {
                let leaves = match options.next()? {
                    Next::Move(leaves) => leaves,
                    Next::Done if options.has_sampled() => break,
                    Next::Done => return Ok(ending),
                    Next::Working if options.work() > work => break,
                    Next::Working => {
                        meter.spend(options.newly_done()).await?;
                        continue;
                    }
                };
                match self.value_of(&leaves, meter).await? {
                    Some(value) if value != target => {}
                    None => ending = Chase::Blind,
                    Some(_) => match self.playable(part, &leaves) {
                        Some(played) if self.vouch_for(&leaves, meter).await? => {
                            return Ok(Chase::Found(played));
                        }
                        Some(_) if self.trust.is_refuted() => {
                            return Ok(Chase::Refuted);
                        }
                        Some(_) => ending = Chase::Blind,
                        None => {
                            ending = Chase::TooLong;
                            meter.spend(10 * STRIDE).await?;
                        }
                    },
                }
            }
        }
        // Where the only moves in sight are too long, listing the rest would take as long for each.
        Ok(if let Chase::TooLong = ending { Chase::TooLong } else { Chase::OutOfWork })
    }
}
