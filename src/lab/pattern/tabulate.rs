//! The table that a pattern is looked for in. It doubles its side at each step, and comes from plain rules.

use super::period::Periodic;
use super::{Data, MOST_CELLS};
use crate::budget::Meter;
use crate::error::Result;
use crate::heaps::Period;
use crate::lab::{Grid, Source};
use crate::message::problem;
use crate::nimber::mex;
use crate::position::{MOST_STONES, Position, Shape};

/// A coin inside the grid has some 2^area regions, so only small areas can be tabulated from the rules.
const LARGEST_AREA: u64 = 20;
const LARGEST_AREA_ASKED_FOR: u64 = 25;
const LONGEST_EDGE: u64 = 32;

pub(super) struct Growing<'a> {
    source: &'a Source,
    from: u64,
    may_skip_zero: bool,
    to: Option<u64>,
    side: u64,
    pub data: Option<Data>,
    /// The work done in all, and before the last step.
    pub work: u64,
    earlier_work: u64,
}

impl<'a> Growing<'a> {
    pub fn new(source: &'a Source, from: Option<u64>, to: Option<u64>) -> Result<Self> {
        let grid = source.grid(from, to.or(from).unwrap_or(source.least))?;
        let side = if grid.arity == 1 { 16 } else { 2 };
        Ok(Growing {
            source,
            from: grid.from,
            may_skip_zero: from.is_none(),
            to,
            side,
            data: None,
            work: 0,
            earlier_work: 0,
        })
    }

    pub fn cost(&self) -> (f64, f64) {
        let work = self.work.max(1) as f64;
        (
            work,
            (work / self.earlier_work.max(1) as f64)
                .log2()
                .clamp(self.source.variables.len() as f64, 20.0),
        )
    }

    /// Says whether this was the last step.
    pub async fn grow(&mut self, reserve: f64, meter: &Meter) -> Result<bool> {
        let is_grid = self.source.game.shape() == Shape::Grid;
        let last = self.to.unwrap_or(MOST_STONES).min(if is_grid {
            LONGEST_EDGE.max(self.from)
        } else {
            u64::MAX
        });
        self.side = if is_grid { LONGEST_EDGE } else { 2 * self.side };
        let grid = self.source.grid(Some(self.from), last.min(self.from + self.side));
        // The tuned path goes on past what can be copied out, as it may yet prove a period.
        let is_tuned = self.source.game.rules().is_some_and(|lab| lab.is_tuned());
        let Some(grid) = grid.ok().filter(|grid| is_tuned || self.is_copied(grid)) else {
            return self
                .data
                .as_ref()
                .map(|_| true)
                .ok_or_else(|| problem::table_too_large().into());
        };
        let before = meter.work();
        let outcome = self.tabulate(grid, reserve, meter).await;
        (self.earlier_work, self.work) = (self.work, self.work + meter.work() - before);
        match outcome {
            // Rules often make no sense at 0, where they divide by it or go round in a circle.
            Err(error)
                if self.from == 0
                    && self.may_skip_zero
                    && self.data.is_none()
                    && !error.is_out_of_budget()
                    && last > 0 =>
            {
                (self.from, self.side) = (1, self.side / 2);
                Box::pin(self.grow(reserve, meter)).await
            }
            outcome => outcome.map(|()| grid.to == last),
        }
    }

    fn is_copied(&self, grid: &Grid) -> bool {
        grid.len() <= MOST_CELLS || self.to.is_some()
    }

    async fn tabulate(&mut self, grid: Grid, reserve: f64, meter: &Meter) -> Result<()> {
        let lab = self.source.game.rules();
        let copied = if self.is_copied(&grid) { grid.len() } else { 0 };
        meter.check_memory(8 * copied)?;
        let mut data = Data { grid, values: Vec::with_capacity(copied), complete_to: grid.to };
        let (step, mut point) =
            (if lab.is_some_and(|lab| lab.is_tuned()) { 4096 } else { 16 }, grid.point(0));
        for first in (0..grid.len()).step_by(step) {
            if meter.fraction_left() < reserve {
                return Err(problem::out_of_time().into());
            }
            let cells = first..grid.len().min(first + step);
            self.source.fill(grid, cells.clone(), meter).await?;
            if lab.is_some_and(|lab| lab.proved_period().is_some()) {
                return Ok(());
            }
            meter.spend(40 * cells.len() as u64).await?;
            for cell in cells.take(copied) {
                grid.write_point(cell, &mut point);
                let value = match lab {
                    Some(_) => self.source.value(&point).and_then(|value| value.to_u64()),
                    None => self.by_plain_rules(&data, &point, meter).await?,
                };
                if value.is_none() {
                    data.complete_to = data.complete_to.min(point.iter().max().unwrap_or(&1) - 1);
                }
                data.values.push(value.map_or(-1, |value| value as i64));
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
        data: &Data,
        point: &[u64],
        meter: &Meter,
    ) -> Result<Option<u64>> {
        let game = &self.source.game;
        let largest = if self.to.is_some() { LARGEST_AREA_ASKED_FOR } else { LARGEST_AREA };
        if game.shape() == Shape::Grid
            && !point.contains(&1)
            && point.iter().product::<u64>() > largest
        {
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
        let (alone, mut values) = (Position::alone(game.shape(), point), Vec::new());
        for played in game.moves_from(&alone, alone.slot_count() - 1) {
            values.extend(
                alone
                    .parts_left(&played)
                    .iter()
                    .try_fold(0, |total, part| Some(total ^ value(part)?)),
            );
            meter.spend(150 + 40 * played.others.len() as u64).await?;
            meter.check_memory(8 * values.len())?;
        }
        Ok(Some(mex(&values)))
    }

    /// The period, if the tuned path has proved one, and how far the table went.
    pub async fn proved(&self, meter: &Meter) -> Result<Option<(Periodic, u64)>> {
        let Some(lab) = self.source.game.rules() else { return Ok(None) };
        let Some(Period { preperiod, period }) = lab.proved_period() else { return Ok(None) };
        let mut values = Vec::with_capacity(period.min(MOST_CELLS as u64) as usize);
        for n in preperiod..preperiod + period.min(MOST_CELLS as u64) {
            values.push(lab.exact(&[n, 0]).map_or(-1, i64::from));
            meter.spend(20).await?;
        }
        let checked_to = self.to.unwrap_or(lab.tabulated() as u64 - 1);
        Ok(Some((Periodic { preperiod, period, saltus: 0, values }, checked_to)))
    }
}
