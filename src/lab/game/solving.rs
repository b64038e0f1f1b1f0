//! A position's values and its winning move: at once where they can be found, and otherwise by a long search.

use std::rc::Rc;

use super::{LabGame, MOMENT};
use crate::analysis::{Basis, Winner};
use crate::budget::{Meter, STRIDE};
use crate::error::Result;
use crate::game::{Reason, Solution};
use crate::lab::options::{self, Leaves, Options};
use crate::lab::pattern;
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

fn key(row: &[u64], target: u64) -> Vec<u64> {
    [row, &[target]].concat()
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

    fn value_of(&self, leaves: &Leaves) -> Option<u64> {
        let value =
            |row| self.lab.exact(row).map(u64::from).or_else(|| self.lab.observed(row, false));
        leaves.rows.chunks(self.lab.code.width).try_fold(0, |total, row| Some(total ^ value(row)?))
    }

    /// First the likeliest values of long ranges, and then everything.
    fn hunts(&self, row: &[u64], target: u64) -> [Options; 2] {
        [Some(options::hints(row, &[target], true)), None]
            .map(|hints| Options::new(&self.lab.code, row, hints))
    }

    fn reaches(&self, target: u64) -> impl Fn(&Leaves) -> bool {
        move |leaves| !leaves.is_too_long && self.value_of(leaves) == Some(target)
    }

    /// The components that have the top bit of the total, each with the value that it should get.
    fn candidates(&self, position: &Position, total: u64) -> Vec<(usize, Vec<u64>, u64)> {
        let target = |(slot, row): (usize, Vec<u64>)| {
            let value = self.lab.known(&row)?.0;
            (value ^ total < value).then_some((slot, row, value ^ total))
        };
        self.rows(position).enumerate().filter_map(target).take(PARTS_HUNTED).collect()
    }

    async fn find_value(&self, row: &[u64], meter: &Meter) -> Result<u64> {
        let (lab, mut search) = (&self.lab, self.lab.search());
        if let Some((value, _)) = lab.known(row) {
            return meter.spend(100).await.map(|()| value);
        }
        if lab.trusted.borrow().is_none() && row[row.len() - 1] == 0 {
            match lab.compute(&mut search, row, BEFORE_A_PATTERN, meter).await {
                Ok(Some(value)) => return Ok(value.into()),
                Err(error) if !error.is_out_of_budget() => return Err(error),
                _ => {}
            }
            let trusted = pattern::to_rely_on(lab, meter).await;
            *lab.trusted.borrow_mut() = trusted;
        }
        if let Some((value, _)) = lab.known(row) {
            return Ok(value);
        }
        // With a pattern to fall back on, the exact value may have only part of what is left.
        let fallback = lab.observed(row, false);
        let floor = fallback.map_or(f64::MIN, |_| meter.fraction_left() / 2.0);
        while meter.fraction_left() > floor {
            match (lab.compute(&mut search, row, 20 * STRIDE, meter).await, fallback) {
                (Ok(Some(value)), _) => return Ok(value.into()),
                (Ok(None), _) => {}
                (Err(error), Some(_)) if error.is_out_of_budget() => break,
                (Err(error), _) => return Err(error),
            }
        }
        if let Some((found, reach)) = &mut *lab.trusted.borrow_mut() {
            *reach = found.checked_to;
        }
        fallback.ok_or_else(|| problem::out_of_time().into())
    }

    async fn hunt(
        &self,
        row: &[u64],
        target: u64,
        work: u64,
        meter: &Meter,
    ) -> Result<Option<Leaves>> {
        for mut options in self.hunts(row, target) {
            while options.machine.work < work {
                match options.find(STRIDE, self.reaches(target))? {
                    Some(None) => break,
                    Some(found) => return Ok(found),
                    None => meter.spend(STRIDE).await?,
                }
            }
        }
        Ok(None)
    }

    pub(super) async fn work_out(self, position: Position, meter: Rc<Meter>) -> Result<()> {
        let mut total = 0;
        for row in self.rows(&position) {
            total ^= self.find_value(&row, &meter).await?;
        }
        let candidates = self.candidates(&position, total);
        let mut is_spent = false;
        for (_, row, target) in &candidates {
            let work = if self.lab.exact(row).is_some() {
                u64::MAX
            } else {
                MOVE_HUNT / candidates.len() as u64
            };
            let found = match is_spent {
                true => None,
                false => self
                    .hunt(row, *target, work, &meter)
                    .await
                    .inspect_err(|_| is_spent = true)
                    .unwrap_or(None),
            };
            let is_found = found.is_some();
            self.hunted.borrow_mut().insert(key(row, *target), found);
            if is_found {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn solve_now(&self, position: &Position) -> Option<Solution> {
        let (mut left, mut total, mut basis) = (MOMENT, 0, Basis::Proved);
        for row in self.rows(position) {
            let (value, own) = self.soon(&row, &mut left)?;
            (total, basis) = (total ^ value, if own == Basis::Proved { basis } else { own });
        }
        let candidates = self.candidates(position, total);
        let mut moves = candidates
            .iter()
            .filter_map(|(slot, _, target)| self.move_to(position, *slot, &(*target).into()));
        let winning_move = moves.next();
        let is_given_up = || {
            candidates
                .iter()
                .all(|(_, row, target)| self.hunted.borrow().contains_key(&key(row, *target)))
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
            .or_else(|| self.lab.observed(&row, false))
            .map(Nimber::from)
    }

    fn basis(&self, part: &[u64]) -> Basis {
        self.lab.exact(&self.lab.row(part)).map_or(Basis::Observed, |_| Basis::Proved)
    }

    fn move_to(&self, position: &Position, slot: usize, target: &Nimber) -> Option<Move> {
        let (row, target) = (self.lab.row(&position.part(slot)), target.to_u64()?);
        let hunted = self.hunted.borrow().get(&key(&row, target)).cloned();
        let quickly =
            |mut options: Options| options.find(MOMENT / 4, self.reaches(target)).ok()??;
        let leaves =
            hunted.unwrap_or_else(|| self.hunts(&row, target).into_iter().find_map(quickly))?;
        self.as_move(position, slot, &leaves)
    }
}
