//! The table that a pattern is looked for in. It doubles its side at each step, and comes from plain rules.

use std::rc::Rc;

use super::data::{Data, MISSING};
use super::found::{Cost, Found};
use super::period::Periodic;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::game::Game;
use crate::core::message::problem;
use crate::core::nimber::mex;
use crate::core::oracle::{Basis, Period};
use crate::core::ruleset::Listed;
use crate::rules::values::Rules;
use crate::table::{Grid, Source};

/// The most cells that are copied out to look for a pattern in.
pub(super) const MOST_CELLS: usize = 1 << 22;
/// A part with more moves than this is left out of the table. A range that was asked for gets more patience.
const MOST_MOVES: u64 = 1 << 20;
const MOST_MOVES_ASKED_FOR: u64 = 1 << 25;

/// What a pattern is sought for.
#[derive(Clone)]
pub(crate) enum Subject {
    Rules(Rc<Rules>),
    /// Its table is worked out from its plain rules, since its theorem is what is to be found.
    /// The prover needs those as text.
    Theorem(Rc<Game>, Option<&'static str>),
}

impl Subject {
    pub(super) fn rules(&self) -> Option<&Rules> {
        if let Subject::Rules(rules) = self { Some(rules) } else { None }
    }

    pub(super) fn written_rules(&self) -> Option<Rc<Rules>> {
        match self {
            Subject::Rules(rules) => Some(rules.clone()),
            Subject::Theorem(_, text) => Rules::new((*text)?).ok(),
        }
    }
}

/// As a reserve, it lets a table have the whole budget.
pub(super) const NO_RESERVE: f64 = f64::MIN;

#[derive(PartialEq)]
pub(super) enum Growth {
    Continues,
    Ended,
}

/// A period that a heap table has proved.
pub(super) struct ProvedPeriod {
    periodic: Periodic,
    checked_to: u64,
}

impl ProvedPeriod {
    pub async fn found(self, meter: &Meter) -> Result<Found> {
        Found::periodic(self.periodic, Basis::Proved, self.checked_to, meter).await
    }
}

pub(super) struct Growing<'a> {
    source: &'a Source,
    subject: &'a Subject,
    from: u64,
    to: Option<u64>,
    side: u64,
    pub data: Option<Data>,
    /// The work done in all, and before the last step.
    pub work: u64,
    earlier_work: u64,
}

impl<'a> Growing<'a> {
    pub fn new(
        source: &'a Source,
        subject: &'a Subject,
        from: Option<u64>,
        to: Option<u64>,
    ) -> Result<Self> {
        let grid = source.grid(from, to.or(from).unwrap_or_else(|| source.start()))?;
        let side = source.axes.studied_to.unwrap_or(if grid.arity == 1 { 16 } else { 2 });
        Ok(Growing {
            source,
            subject,
            from: grid.from,
            to,
            side,
            data: None,
            work: 0,
            earlier_work: 0,
        })
    }

    fn has_heap_table(&self) -> bool {
        self.subject.rules().is_some_and(Rules::has_heap_table)
    }

    pub fn cost(&self) -> Cost {
        let work = self.work.max(1) as f64;
        let last_doubling = work / self.earlier_work.max(1) as f64;
        let arity = self.source.variables().len() as f64;
        Cost { work, power: last_doubling.log2().clamp(arity, 20.0) }
    }

    /// It fails once only `reserve` of the budget is left.
    pub async fn grow(&mut self, reserve: f64, meter: &Meter) -> Result<Growth> {
        let axes = &self.source.axes;
        let studied_to = axes.studied_to.map_or(u64::MAX, |to| to.max(self.from));
        let last = self.to.unwrap_or(axes.most).min(studied_to);
        self.side *= 2;
        let grid = self.source.grid(Some(self.from), last.min(self.from + self.side));
        // A heap table goes on past what can be copied out, as it may yet prove a period.
        let Some(grid) = grid.ok().filter(|grid| self.has_heap_table() || self.is_copied(grid))
        else {
            return match self.data {
                Some(_) => Ok(Growth::Ended),
                None => Err(problem::table_too_large().into()),
            };
        };
        let before = meter.work();
        let outcome = self.tabulate(grid, reserve, meter).await;
        self.earlier_work = self.work;
        self.work += meter.work() - before;
        outcome.map(|()| if grid.to == last { Growth::Ended } else { Growth::Continues })
    }

    fn is_copied(&self, grid: &Grid) -> bool {
        grid.len() <= MOST_CELLS || self.to.is_some()
    }

    async fn tabulate(&mut self, grid: Grid, reserve: f64, meter: &Meter) -> Result<()> {
        let copied = if self.is_copied(&grid) { grid.len() } else { 0 };
        meter.check_memory(8 * copied)?;
        let mut data = Data { grid, values: Vec::with_capacity(copied), complete_to: grid.to };
        let (step, mut point) = (if self.has_heap_table() { 4096 } else { 16 }, grid.point(0));
        for first in (0..grid.len()).step_by(step) {
            if meter.fraction_left() < reserve {
                return Err(problem::out_of_time().into());
            }
            let cells = first..grid.len().min(first + step);
            self.source.values.fill(grid, cells.clone(), meter).await?;
            if self.source.values.proved_period().is_some() {
                return Ok(());
            }
            meter.spend(40 * cells.len() as u64).await?;
            for cell in cells.take(copied) {
                grid.write_point(cell, &mut point);
                let value = match self.subject {
                    Subject::Rules(_) => self.source.value(&point).and_then(|value| value.to_u64()),
                    Subject::Theorem(game, _) => {
                        self.by_plain_rules(game, &data, &point, meter).await?
                    }
                };
                if value.is_none() {
                    data.complete_to = data.complete_to.min(point.iter().max().unwrap_or(&1) - 1);
                }
                data.values.push(value.map_or(MISSING, |value| value as i64));
            }
        }
        if copied > 0 {
            self.data = Some(data);
        }
        Ok(())
    }

    /// A built-in game's mex, from its list of moves and the table so far.
    async fn by_plain_rules(
        &self,
        game: &Game,
        data: &Data,
        point: &[u64],
        meter: &Meter,
    ) -> Result<Option<u64>> {
        let most_moves = if self.to.is_some() { MOST_MOVES_ASKED_FOR } else { MOST_MOVES };
        if game.ruleset.estimate(point) > most_moves {
            return Ok(None);
        }
        // A part that comes later in the table, or before its start, has its theorem's value.
        let value = |part: &[u64]| {
            let is_inside = part.iter().all(|size| (data.grid.from..=data.grid.to).contains(size));
            let listed = is_inside
                .then(|| data.values.get(data.grid.index(part)))
                .flatten()
                .filter(|&&value| value >= 0);
            listed.map(|&value| value as u64).or_else(|| self.source.value(part)?.to_u64())
        };
        let (mut listing, mut values) = (game.ruleset.moves(point), Vec::new());
        while let Some(step) = listing.next(meter).await? {
            let Listed::Move(played) = step else { continue };
            values.extend(
                Game::parts_left(point, &played)
                    .try_fold(0, |total, part| Some(total ^ value(part)?)),
            );
            meter.spend(20 + 10 * played.leaves.len() as u64).await?;
            meter.check_memory(8 * values.len())?;
        }
        Ok(Some(mex(&values)))
    }

    pub async fn proved_period(&self, meter: &Meter) -> Result<Option<ProvedPeriod>> {
        let Some(rules) = self.subject.rules() else { return Ok(None) };
        let Some(Period { preperiod, period }) = rules.proved_period() else { return Ok(None) };
        let mut values = Vec::with_capacity(period.min(MOST_CELLS as u64) as usize);
        for n in preperiod..preperiod + period.min(MOST_CELLS as u64) {
            values.push(rules.exact(&[n, 0]).map_or(MISSING, i64::from));
            meter.spend(20).await?;
        }
        let checked_to = self.to.unwrap_or(rules.tabulated() as u64 - 1);
        let periodic = Periodic { preperiod, period, saltus: 0, values };
        Ok(Some(ProvedPeriod { periodic, checked_to }))
    }
}
