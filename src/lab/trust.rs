//! When a pattern may stand in for a search: only for a component at which it has been
//! challenged, and never again once it has been refuted.

use std::rc::Rc;

use super::Lab;
use super::memo::Memo;
use super::pattern::{self, Challenge, Found, Verdict};
use crate::budget::Meter;
use crate::error::Result;

#[derive(Default)]
pub(super) enum Trust {
    /// None has been found yet.
    #[default]
    Open,
    Placed(Reliance),
    Refuted,
}

pub(super) struct Reliance {
    found: Rc<Found>,
    /// Up to this size, an exact value is worth waiting for.
    reach: u64,
    /// The sizes up to which it has survived a challenge, and from which none could be made.
    survives_to: u64,
    untested_from: u64,
    /// The components that it may answer for.
    vouched: Memo,
}

impl Lab {
    fn reliance<T>(&self, read: impl FnOnce(&mut Reliance) -> T) -> Option<T> {
        match &mut *self.trust.borrow_mut() {
            Trust::Placed(reliance) => Some(read(reliance)),
            _ => None,
        }
    }

    pub(super) fn may_seek_pattern(&self) -> bool {
        matches!(*self.trust.borrow(), Trust::Open)
    }

    pub(super) async fn seek_pattern(self: &Rc<Self>, meter: &Meter) {
        if let Some((found, reach)) = pattern::to_rely_on(self, meter).await {
            *self.trust.borrow_mut() = Trust::Placed(Reliance {
                survives_to: found.checked_to,
                untested_from: u64::MAX,
                found: found.into(),
                reach,
                vouched: Memo::for_kinds(&self.code.program.kinds),
            });
        }
    }

    pub(super) fn drop_pattern(&self) {
        *self.trust.borrow_mut() = Trust::Refuted;
    }

    /// What the pattern says, unchallenged.
    pub(super) fn guess(&self, row: &[u64]) -> Option<u64> {
        let arguments = self.main_arguments(row)?;
        self.reliance(|reliance| {
            let is_in_doubt = arguments.iter().any(|&size| size >= reliance.untested_from);
            reliance.found.value(arguments).filter(|_| !is_in_doubt)
        })?
    }

    /// What the pattern says, where it has been challenged.
    pub(super) fn vouched(&self, row: &[u64]) -> Option<u64> {
        self.reliance(|reliance| reliance.vouched.get(row))?.and_then(|_| self.guess(row))
    }

    pub(super) fn is_within_reach(&self, row: &[u64]) -> bool {
        self.reliance(|reliance| row.iter().all(|&size| size <= reliance.reach)).unwrap_or(true)
    }

    /// Exact values turned out to take too long, so the pattern answers for all past its table.
    pub(super) fn shorten_reach(&self) {
        self.reliance(|reliance| reliance.reach = reliance.found.checked_to);
    }

    /// Challenges the pattern at a component, with `work` for its own moves. Gives its value if it survives.
    pub(super) async fn vouch(&self, row: &[u64], work: u64, meter: &Meter) -> Result<Option<u64>> {
        let read = |reliance: &mut Reliance| (reliance.found.clone(), reliance.survives_to);
        let (Some(_), Some((found, survives_to))) = (self.guess(row), self.reliance(read)) else {
            return Ok(None);
        };
        let challenge = Challenge { lab: self, found: &found, meter };
        let size = row.iter().copied().fold(0, u64::max);
        let mut verdict = challenge.at(row, work).await?;
        if size > survives_to && verdict < Verdict::Untested && self.exact(row).is_none() {
            verdict = challenge.up_to(size).await?;
            self.reliance(|reliance| match verdict {
                Verdict::Holds | Verdict::Survives => reliance.survives_to = size,
                _ => reliance.untested_from = size,
            });
        }
        match verdict {
            Verdict::Refuted => self.drop_pattern(),
            Verdict::Untested => {}
            _ => drop(self.reliance(|reliance| reliance.vouched.insert(row, 0))),
        }
        Ok(self.vouched(row))
    }
}
