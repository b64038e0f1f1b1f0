//! Periods, with or without a saltus.

use super::data::Data;
use super::formula::Formula::{self, Number, Variable};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::rules::language::Op;

/// A period with more runs of equal values is reported, but spelt out only if it is a staircase.
const MOST_RUNS: usize = 2000;
const MOST_EXCEPTIONS: usize = 6;
/// A preperiod of up to this many periods casts no doubt on them.
const USUAL_DELAY: usize = 32;

#[derive(Clone)]
pub(super) struct Periodic {
    pub preperiod: u64,
    pub period: u64,
    pub saltus: i64,
    /// The values of the first period. A proved one may be too long to keep them all.
    pub values: Vec<i64>,
}

/// Consecutive residues that add the same to the base.
struct Run {
    start: i64,
    offset: i64,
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
    // One value over and over may be only the latest plateau, and the next can start at the square.
    let latest = match (period, saltus) {
        (1, 0) => (values.len() / 2).isqrt(),
        _ => (USUAL_DELAY * period).max(data.most_left_out() as usize),
    };
    Ok((saltus >= 0 && start <= latest).then(|| Periodic {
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

    /// What the saltus has added by n.
    fn base(&self) -> Formula {
        let (n, period) = (Variable(0), self.period as i64);
        match self.saltus % period {
            0 => n.by(Op::Mul, self.saltus / period),
            _ => n.by(Op::Div, period).by(Op::Mul, self.saltus),
        }
    }

    /// What a residue adds to the base.
    fn offset(&self, base: &Formula, residue: u64) -> i64 {
        let n = self.preperiod.next_multiple_of(self.period) + residue;
        self.value(n).unwrap_or(0) - base.value(&[n])
    }

    pub fn with_base(&self, offset: Formula) -> Formula {
        match offset {
            Number(offset) => self.base().by(Op::Add, offset),
            _ if self.saltus == 0 => offset,
            _ => self.base().with(Op::Add, offset),
        }
    }

    pub fn offsets(&self) -> Vec<i64> {
        let base = self.base();
        (0..self.period).map(|residue| self.offset(&base, residue)).collect()
    }

    /// The formula by residues.
    pub async fn formula(&self, meter: &Meter) -> Result<Option<Formula>> {
        let (base, period) = (self.base(), self.period);
        if self.values.len() as u64 != period {
            return Ok(None);
        }
        let mut runs: Vec<Run> = Vec::new();
        let mut top = 0;
        for at in 0..period {
            let offset = self.offset(&base, at);
            if runs.len() <= MOST_RUNS && runs.last().is_none_or(|run| run.offset != offset) {
                runs.push(Run { start: at as i64, offset });
            }
            top = top.max(offset);
            meter.spend(50).await?;
        }
        let residue = Variable(0).by(Op::Rem, period as i64);
        let mut best = (runs.len() <= MOST_RUNS).then(|| self.with_base(halving(&residue, &runs)));
        // A flat list of cases reads more easily than this tree.
        let mut least_weight = best.as_ref().map_or(usize::MAX, |tree| 2 * tree.weight());

        // A constant or a staircase may leave only a few exceptions: `n % 17 / 3`, or `n % 7 % 2`.
        let run_start = |index: usize| runs.get(index).map_or(period as i64, |run| run.start);
        let tread = run_start(1).max(run_start(2) - run_start(1));
        let stairs = residue.clone().by(Op::Add, tread - run_start(1)).by(Op::Div, tread);
        let mut usuals = vec![stairs.clone()];
        usuals.extend([2, 3, top + 1].map(|height| stairs.clone().by(Op::Rem, height)));
        usuals.extend(runs.iter().take(MOST_EXCEPTIONS + 1).map(|run| Number(run.offset)));
        for usual in usuals {
            if let Some(formula) = self.with_exceptions(&usual, meter).await?
                && formula.weight() < least_weight
            {
                least_weight = formula.weight();
                best = Some(formula);
            }
        }
        Ok(best)
    }

    /// A case for each residue whose offset is not the usual one, if those are few.
    async fn with_exceptions(&self, usual: &Formula, meter: &Meter) -> Result<Option<Formula>> {
        let base = self.base();
        let residue = Variable(0).by(Op::Rem, self.period as i64);
        let mut formula = self.with_base(usual.clone());
        let mut exceptions = 0;
        for at in (0..self.period).rev() {
            let offset = self.offset(&base, at);
            if usual.value(&[at]) != offset {
                exceptions += 1;
                if exceptions > MOST_EXCEPTIONS {
                    return Ok(None);
                }
                let is_here = residue.clone().by(Op::Eq, at as i64);
                formula = is_here.choose(self.with_base(Number(offset)), formula);
            }
            meter.spend(100).await?;
        }
        Ok(Some(formula))
    }
}

/// A balanced tree of cases, so that a long period stays shallow.
fn halving(residue: &Formula, runs: &[Run]) -> Formula {
    let (low, high) = runs.split_at(runs.len() / 2);
    if low.is_empty() {
        return Number(high[0].offset);
    }
    residue.clone().by(Op::Lt, high[0].start).choose(halving(residue, low), halving(residue, high))
}
