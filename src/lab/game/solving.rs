//! A position's values and its winning move: at once where they can be found, and otherwise by a long search.

use std::rc::Rc;

use super::{LabGame, MOMENT};
use crate::analysis::{Basis, Winner};
use crate::budget::{Meter, STRIDE};
use crate::error::Result;
use crate::game::{Reason, Solution};
use crate::lab::options::{self, Hunt, Leaves, Options};
use crate::lab::pattern::THOROUGH;
use crate::message::problem;
use crate::nimber::Nimber;
use crate::position::{Move, Position};
use crate::sum::Sum;

/// The work allowed for one value that must be answered at once.
const GLANCE: u64 = 60_000;
/// A search that takes longer than this looks for a pattern first.
const BEFORE_A_PATTERN: u64 = 150_000_000;
/// How long to look for a move whose existence rests on a pattern.
const MOVE_HUNT: u64 = 1_000_000_000;
const PARTS_HUNTED: usize = 8;
/// The work that the parts of a position share, for challenging a pattern at each.
const CHALLENGES: u64 = 20 * THOROUGH;

fn key(row: &[u64], target: u64) -> Vec<u64> {
    [row, &[target]].concat()
}

fn challenge_share(parts: usize) -> u64 {
    (CHALLENGES / parts.max(1) as u64).min(THOROUGH)
}

impl LabGame {
    /// A value that is known, or that can be found with the work that is left.
    fn soon(&self, row: &[u64], left: &mut u64) -> Option<(u64, Basis)> {
        self.lab.known(row).or_else(|| {
            let (work, value) = self
                .lab
                .work_on(&mut self.lab.search(), row, (*left > 0).then_some(*left)?)
                .ok()?;
            *left = left.saturating_sub(work + 2000);
            Some((value?.into(), Basis::Proved))
        })
    }

    fn rows_of<'a>(&self, leaves: &'a Leaves) -> impl Iterator<Item = &'a [u64]> + use<'a> {
        leaves.rows.chunks(self.lab.code.width)
    }

    fn likely_value(&self, leaves: &Leaves) -> Option<u64> {
        let value = |row| self.lab.exact(row).map(u64::from).or_else(|| self.lab.guess(row));
        self.rows_of(leaves).try_fold(0, |total, row| Some(total ^ value(row)?))
    }

    /// First the likeliest values of long ranges, and then everything.
    fn hunts(&self, row: &[u64], target: u64) -> [Options; 2] {
        [Some(options::hints(row, &[target], true)), None]
            .map(|hints| Options::new(&self.lab.code, row, hints))
    }

    /// The move that a long search found, or that a short one finds.
    fn leaves_worth(&self, row: &[u64], target: u64) -> Option<Leaves> {
        let reaches =
            |leaves: &Leaves| !leaves.is_too_long && self.likely_value(leaves) == Some(target);
        let quickly = |mut options: Options| options.find(MOMENT / 4, reaches).ok()?.found();
        let hunted = self.hunted.borrow().get(&key(row, target)).cloned();
        let hunted = hunted.filter(|leaves| leaves.as_ref().is_none_or(reaches));
        hunted.unwrap_or_else(|| self.hunts(row, target).into_iter().find_map(quickly))
    }

    /// The components that have the top bit of the total, each with the value that it should get.
    fn candidates(&self, position: &Position, total: u64) -> Vec<(usize, Vec<u64>, u64)> {
        let target = |(slot, row): (usize, Vec<u64>)| {
            let value = self.lab.known(&row)?.0;
            (value ^ total < value).then_some((slot, row, value ^ total))
        };
        self.rows(position).enumerate().filter_map(target).take(PARTS_HUNTED).collect()
    }

    /// `challenge` is the work that a pattern's test at this very component may take.
    async fn find_value(&self, row: &[u64], challenge: u64, meter: &Meter) -> Result<()> {
        let lab = &self.lab;
        if lab.known(row).is_some() {
            return meter.spend(100).await;
        }
        let mut search = lab.search();
        if lab.may_seek_pattern() && lab.main_arguments(row).is_some() {
            match lab.compute(&mut search, row, BEFORE_A_PATTERN, meter).await {
                Ok(Some(_)) => return Ok(()),
                Err(error) if !error.is_out_of_budget() => return Err(error),
                _ => lab.seek_pattern(meter).await,
            }
        }
        if lab.guess(row).is_some() && lab.is_within_reach(row) {
            // With a pattern to fall back on, the exact value may have only part of what is left.
            let floor = meter.fraction_left() / 2.0;
            while meter.fraction_left() > floor {
                match lab.compute(&mut search, row, 20 * STRIDE, meter).await {
                    // This also holds the pattern to the value.
                    Ok(Some(_)) => return lab.vouch(row, challenge, meter).await.map(drop),
                    Ok(None) => {}
                    Err(error) if error.is_out_of_budget() => break,
                    Err(error) => return Err(error),
                }
            }
            lab.shorten_reach();
        }
        if lab.vouch(row, challenge, meter).await?.is_none() {
            lab.compute(&mut search, row, u64::MAX, meter).await?;
        }
        Ok(())
    }

    /// `Exhausted` means that every move was valued, and that none has the value.
    async fn hunt(&self, row: &[u64], target: u64, work: u64, meter: &Meter) -> Result<Hunt> {
        for mut options in self.hunts(row, target) {
            let mut is_conclusive = true;
            while options.machine.work < work {
                let is_it = |leaves: &Leaves| {
                    let value = self.likely_value(leaves);
                    is_conclusive &= value.is_some_and(|value| value != target);
                    value == Some(target) && !leaves.is_too_long
                };
                match options.find(STRIDE, is_it)? {
                    Hunt::OutOfWork => meter.spend(STRIDE).await?,
                    Hunt::Exhausted if options.machine.has_sampled || !is_conclusive => break,
                    outcome => return Ok(outcome),
                }
            }
        }
        Ok(Hunt::OutOfWork)
    }

    /// Leaves what it finds in `hunted`, unless the hunt refutes the pattern that it rests on.
    async fn find_winning_move(&self, position: &Position, total: u64, meter: &Meter) {
        let candidates = self.candidates(position, total);
        let mut is_spent = false;
        for (_, row, target) in &candidates {
            let is_exact = self.lab.exact(row).is_some();
            let work = if is_exact { u64::MAX } else { MOVE_HUNT / candidates.len() as u64 };
            let hunt = match is_spent {
                true => Ok(Hunt::OutOfWork),
                false => self.hunt(row, *target, work, meter).await,
            };
            is_spent |= hunt.is_err();
            let found = match hunt {
                Ok(Hunt::Found(leaves)) => self.vouch_for(leaves, meter).await,
                // A value is a mex, so some move reaches each smaller one.
                Ok(Hunt::Exhausted) => return self.lab.drop_pattern(),
                Ok(Hunt::OutOfWork) | Err(_) => None,
            };
            if self.lab.known(row).is_none() {
                return;
            }
            let is_found = found.is_some();
            self.hunted.borrow_mut().insert(key(row, *target), found);
            if is_found {
                return;
            }
        }
    }

    async fn vouch_for(&self, leaves: Leaves, meter: &Meter) -> Option<Leaves> {
        let work = challenge_share(self.rows_of(&leaves).count());
        for row in self.rows_of(&leaves).filter(|row| self.lab.known(row).is_none()) {
            self.lab.vouch(row, work, meter).await.ok()??;
        }
        Some(leaves)
    }

    fn total(&self, position: &Position) -> Option<u64> {
        self.rows(position).try_fold(0, |total, row| Some(total ^ self.lab.known(&row)?.0))
    }

    /// Starts again if the pattern is refuted on the way, since every value that it gave is then void.
    pub(super) async fn work_out(self, position: Position, meter: Rc<Meter>) -> Result<()> {
        let challenge = challenge_share(position.rows());
        // A challenge up to the largest part covers the rest, so that goes first.
        let largest = self.rows(&position).max_by_key(|row| row.iter().copied().max());
        for _ in 0..3 {
            for row in largest.clone().into_iter().chain(self.rows(&position)) {
                self.find_value(&row, challenge, &meter).await?;
            }
            let Some(total) = self.total(&position) else { continue };
            self.find_winning_move(&position, total, &meter).await;
            if self.total(&position) == Some(total) {
                return Ok(());
            }
        }
        Err(problem::out_of_time().into())
    }

    pub(super) fn solve_now(&self, position: &Position) -> Option<Solution> {
        let (mut left, mut total, mut basis) = (MOMENT, 0, Basis::Proved);
        for row in self.rows(position) {
            let (value, own) = self.soon(&row, &mut left)?;
            (total, basis) = (total ^ value, if own == Basis::Proved { basis } else { own });
        }
        let candidates = self.candidates(position, total);
        let winning_move = candidates.iter().find_map(|(slot, row, target)| {
            let leaves = self.leaves_worth(row, *target)?;
            self.rows_of(&leaves).all(|row| self.lab.known(row).is_some()).then_some(())?;
            self.as_move(position, *slot, &leaves)
        });
        let is_given_up = || {
            let hunted = self.hunted.borrow();
            candidates.iter().all(|(_, row, target)| hunted.get(&key(row, *target)) == Some(&None))
        };
        let winner = Some(if total == 0 { Winner::Second } else { Winner::First });
        let move_is_unknown = total != 0 && winning_move.is_none();
        (!move_is_unknown || is_given_up()).then_some(Solution {
            winner,
            basis,
            value: Some(total.into()),
            winning_move,
            move_is_unknown,
            reason: Reason::Xor,
        })
    }
}

impl Sum for LabGame {
    fn value(&self, part: &[u64]) -> Option<Nimber> {
        let row = self.lab.row(part);
        self.soon(&row, &mut { GLANCE })
            .map(|known| known.0)
            .or_else(|| self.lab.guess(&row))
            .map(Nimber::from)
    }

    fn basis(&self, part: &[u64]) -> Basis {
        self.lab.exact(&self.lab.row(part)).map_or(Basis::Observed, |_| Basis::Proved)
    }

    fn move_to(&self, position: &Position, slot: usize, target: &Nimber) -> Option<Move> {
        let leaves = self.leaves_worth(&self.lab.row(&position.part(slot)), target.to_u64()?)?;
        self.as_move(position, slot, &leaves)
    }
}
