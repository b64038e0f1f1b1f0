//! Periods, with or without a saltus.

use super::formula::Formula::{self, Number, Variable};
use crate::budget::Meter;
use crate::error::Result;
use crate::lab::language::Op;

/// A longer period is reported, but not spelt out as a formula.
const LONGEST_WRITTEN: usize = 2000;
const LONGEST_AS_CASES: usize = 16;

#[derive(Clone)]
pub(crate) struct Periodic {
    pub preperiod: u64,
    pub saltus: i64,
    /// The values of the first period.
    pub values: Vec<i64>,
}

/// A period that repeats at least four times over the last three quarters of the table.
/// A saltus leaves the differences periodic, so the shortest period of those is found, by Knuth-Morris-Pratt.
pub(super) async fn observe(from: u64, values: &[i64], meter: &Meter) -> Result<Option<Periodic>> {
    let length = values.len() * 3 / 4;
    let difference =
        |back: usize| values[values.len() - 1 - back] - values[values.len() - 2 - back];
    let mut borders = vec![0u32];
    for at in 1..length {
        let mut border = borders[at - 1] as usize;
        while border > 0 && difference(at) != difference(border) {
            border = borders[border - 1] as usize;
        }
        borders.push(border as u32 + u32::from(difference(at) == difference(border)));
        meter.spend(10).await?;
    }
    let period = borders.len() - borders[borders.len() - 1] as usize;
    if length < 8 || period > length / 4 {
        return Ok(None);
    }
    let step = |at: usize| values[at + period] - values[at];
    let saltus = step(values.len() - 1 - period);
    let start =
        (0..values.len() - length).rfind(|&at| step(at) != saltus).map_or(0, |last| last + 1);
    let values = values[start..start + period].to_vec();
    Ok((saltus >= 0).then_some(Periodic { preperiod: from + start as u64, saltus, values }))
}

impl Periodic {
    pub fn period(&self) -> u64 {
        self.values.len() as u64
    }

    pub fn value(&self, n: u64) -> Option<i64> {
        let past = n.checked_sub(self.preperiod)?;
        self.saltus
            .checked_mul((past / self.period()) as i64)?
            .checked_add(self.values[(past % self.period()) as usize])
    }

    /// The formula by residues.
    pub fn formula(&self) -> Option<Formula> {
        let (n, period) = (Variable(0), self.values.len() as i64);
        let base = match self.saltus % period {
            0 => n.clone().by(Op::Mul, self.saltus / period),
            _ => n.clone().by(Op::Div, period).by(Op::Mul, self.saltus),
        };
        let mut offsets =
            vec![0; Some(period as usize).filter(|&period| period <= LONGEST_WRITTEN)?];
        for (at, value) in (self.preperiod..).zip(&self.values) {
            offsets[(at % period as u64) as usize] = value.checked_sub(base.value(&[at]))?;
        }
        let residue = n.by(Op::Rem, period);
        // A staircase, which may start again within the period: `n % 17 / 3`, or `n % 7 % 2`.
        let tread = offsets.iter().take_while(|&&offset| offset == 0).count().max(1) as i64;
        let height = offsets.iter().max()? + 1;
        let stairs = residue.clone().by(Op::Div, tread);
        let fits = |formula: &Formula| {
            (0..).zip(&offsets).all(|(at, &offset)| formula.value(&[at]) == offset)
        };
        if self.saltus == 0
            && period > 1
            && let Some(short) = [stairs.clone(), stairs.by(Op::Rem, height)].into_iter().find(fits)
        {
            return Some(short);
        }
        if offsets.len() > LONGEST_AS_CASES {
            let offset = halving(&residue, &offsets, 0);
            return Some(if self.saltus == 0 { offset } else { base.with(Op::Add, offset) });
        }
        let usual = *offsets
            .iter()
            .max_by_key(|&offset| offsets.iter().filter(|&other| other == offset).count())?;
        let unusual = offsets.iter().enumerate().filter(|entry| *entry.1 != usual);
        let case = |rest, (at, &offset): (usize, &i64)| {
            residue.clone().by(Op::Eq, at as i64).choose(base.clone().by(Op::Add, offset), rest)
        };
        Some(unusual.rfold(base.clone().by(Op::Add, usual), case))
    }
}

fn halving(residue: &Formula, offsets: &[i64], first: usize) -> Formula {
    let (low, high) = offsets.split_at(offsets.len() / 2);
    if low.is_empty() {
        return Number(high[0]);
    }
    let middle = first + low.len();
    residue
        .clone()
        .by(Op::Lt, middle as i64)
        .choose(halving(residue, low, first), halving(residue, high, middle))
}
