//! Periods, with or without a saltus.

use super::Data;
use super::formula::Formula::{self, Number, Variable};
use crate::budget::Meter;
use crate::error::Result;
use crate::lab::language::Op;

/// A longer period is reported, but not spelt out as a formula.
pub(super) const LONGEST_WRITTEN: u64 = 2000;
const MOST_EXCEPTIONS: usize = 6;
/// A preperiod of up to this many periods casts no doubt on them.
const USUAL_DELAY: usize = 32;

#[derive(Clone)]
pub(crate) struct Periodic {
    pub preperiod: u64,
    pub period: u64,
    pub saltus: i64,
    /// The values of the first period. A proved one keeps only as many as could be written.
    pub values: Vec<i64>,
}

/// A period that repeats at least four times over the last three quarters of the table.
/// A saltus leaves the differences periodic, so the shortest period of those is found, by Knuth-Morris-Pratt.
pub(super) async fn observe(data: &Data, meter: &Meter) -> Result<Option<Periodic>> {
    let values = &data.values;
    let length = values.len() * 3 / 4;
    let difference =
        |back: usize| values[values.len() - 1 - back] - values[values.len() - 2 - back];
    let (mut borders, mut border) = (Vec::with_capacity(length), 0);
    borders.push(0u32);
    while borders.len() < length {
        let is_same = difference(borders.len()) == difference(border);
        if is_same || border == 0 {
            border += usize::from(is_same);
            borders.push(border as u32);
        } else {
            border = borders[border - 1] as usize;
        }
        meter.spend(10).await?;
    }
    let period = borders.len() - border;
    if length < 8 || period > length / 4 {
        return Ok(None);
    }
    let step = |at: usize| values[at + period] - values[at];
    let (saltus, mut start) = (step(values.len() - 1 - period), values.len() - length);
    while start > 0 && step(start - 1) == saltus {
        start -= 1;
        meter.spend(10).await?;
    }
    let is_early = start <= (USUAL_DELAY * period).max(data.most_left_out() as usize);
    Ok((saltus >= 0 && is_early).then(|| Periodic {
        preperiod: data.grid.from + start as u64,
        period: period as u64,
        saltus,
        values: values[start..start + period].to_vec(),
    }))
}

impl Periodic {
    pub fn value(&self, n: u64) -> Option<i64> {
        let past = n.checked_sub(self.preperiod)?;
        self.saltus
            .checked_mul((past / self.period) as i64)?
            .checked_add(*self.values.get((past % self.period) as usize)?)
    }

    /// The formula by residues.
    pub fn formula(&self) -> Option<Formula> {
        (self.period <= LONGEST_WRITTEN).then_some(())?;
        let (n, period) = (Variable(0), self.period as i64);
        let base = match self.saltus % period {
            0 => n.clone().by(Op::Mul, self.saltus / period),
            _ => n.clone().by(Op::Div, period).by(Op::Mul, self.saltus),
        };
        let mut offsets = vec![0; period as usize];
        for (at, value) in (self.preperiod..).zip(&self.values) {
            offsets[(at % period as u64) as usize] = value.checked_sub(base.value(&[at]))?;
        }
        let residue = n.by(Op::Rem, period);
        let with_base = |offset: Formula| match offset {
            Number(offset) => base.clone().by(Op::Add, offset),
            _ if self.saltus == 0 => offset,
            _ => base.clone().with(Op::Add, offset),
        };
        // Where each run of equal offsets starts, and its offset.
        let mut runs: Vec<(i64, i64)> = (0..).zip(offsets.iter().copied()).collect();
        runs.dedup_by_key(|run| run.1);
        let mut best = with_base(halving(&residue, &runs));
        // A flat list of cases reads more easily than this tree.
        let mut least_weight = 2 * best.weight();

        // A constant or a staircase may leave only a few exceptions: `n % 17 / 3`, or `n % 7 % 2`.
        let run_start = |index: usize| runs.get(index).map_or(period, |run| run.0);
        let tread = run_start(1).max(run_start(2) - run_start(1));
        let stairs = residue.clone().by(Op::Add, tread - run_start(1)).by(Op::Div, tread);
        let mut usuals = vec![stairs.clone()];
        usuals.extend([2, 3, offsets.iter().max()? + 1].map(|top| stairs.clone().by(Op::Rem, top)));
        usuals.extend(runs.iter().take(MOST_EXCEPTIONS + 1).map(|run| Number(run.1)));
        for usual in usuals {
            let unusual =
                (0..period).filter(|&at| usual.value(&[at as u64]) != offsets[at as usize]);
            let unusual: Vec<i64> = unusual.take(MOST_EXCEPTIONS + 1).collect();
            let formula = unusual.iter().rfold(with_base(usual), |rest, &at| {
                residue.clone().by(Op::Eq, at).choose(with_base(Number(offsets[at as usize])), rest)
            });
            if unusual.len() <= MOST_EXCEPTIONS && formula.weight() < least_weight {
                (least_weight, best) = (formula.weight(), formula);
            }
        }
        Some(best)
    }
}

fn halving(residue: &Formula, runs: &[(i64, i64)]) -> Formula {
    let (low, high) = runs.split_at(runs.len() / 2);
    if low.is_empty() {
        return Number(high[0].1);
    }
    residue.clone().by(Op::Lt, high[0].0).choose(halving(residue, low), halving(residue, high))
}
