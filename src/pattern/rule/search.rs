//! Fits a rule to a sample of the census, and confirms it on all.

use std::collections::BTreeSet;

use super::borders::{self, Fitted};
use super::census::Census;
use super::probes::{self, Column};
use super::strategies::Strategies;
use super::vocabulary::Use;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::pattern::written::Written;
use crate::rules::claim::About;

/// Of the smallest positions, and then at random of lost ones and of won ones.
const SAMPLED: usize = 400;
/// A rule that fails outside its sample is sought again, with those positions added.
const ROUNDS: usize = 3;
/// About how many bits it takes to pick one measure and a modulus for it.
const BITS_PER_MEASURE: usize = 20;

fn sample(census: &Census) -> BTreeSet<usize> {
    let mut by_size = Vec::from_iter(0..census.points.len());
    by_size.sort_by_key(|&index| census.points[index].iter().sum::<u64>());
    let mut chosen = BTreeSet::from_iter(by_size.iter().copied().take(SAMPLED));
    let mut rng = fastrand::Rng::with_seed(1);
    for is_lost in [true, false] {
        let alike = by_size.iter().copied().filter(|&index| census.is_lost(index) == is_lost);
        let mut alike = Vec::from_iter(alike);
        rng.shuffle(&mut alike);
        chosen.extend(alike.into_iter().take(SAMPLED));
    }
    chosen
}

async fn columns_on(
    census: &Census,
    chosen: &BTreeSet<usize>,
    meter: &Meter,
) -> Result<Vec<Column>> {
    meter.spend(100 * census.points.len() as u64).await?;
    let points = Vec::from_iter(chosen.iter().map(|&index| &census.points[index][..]));
    probes::columns(&census.names, &points, meter).await
}

/// The positions from its start on that a formula gets wrong, up to a few.
async fn mistakes(
    census: &Census,
    written: &Written,
    about: About,
    meter: &Meter,
) -> Result<Vec<usize>> {
    let mut wrong = Vec::new();
    for index in (0..census.points.len()).filter(|&index| census.least(index) >= written.start) {
        let said = about.value_by(&written.expression, &census.points[index]);
        wrong.extend((said != Some(about.reduce(census.values[index]))).then_some(index));
        meter.spend(written.expression.cost()).await?;
        if wrong.len() == SAMPLED / 4 {
            break;
        }
    }
    Ok(wrong)
}

pub(crate) async fn fits(
    census: &Census,
    written: &Written,
    about: About,
    meter: &Meter,
) -> Result<bool> {
    Ok(mistakes(census, written, about, meter).await?.is_empty())
}

/// One measure that is the value itself.
pub(crate) async fn for_values(census: &Census, meter: &Meter) -> Result<Option<Written>> {
    let chosen = sample(census);
    let columns = columns_on(census, &chosen, meter).await?;
    for column in columns.iter().filter(|column| column.used != Use::Test) {
        for modulus in [None, Some(2), Some(3), Some(4)] {
            let said = column
                .values
                .iter()
                .map(|value| value.map(|value| modulus.map_or(value, |by| value.rem_euclid(by))));
            if !said.eq(chosen.iter().map(|&index| Some(census.values[index] as i64))) {
                continue;
            }
            let text =
                modulus.map_or(column.text.clone(), |by| format!("{} % {by}", column.operand));
            let measures = vec![column.expression.clone()];
            let written = Written { measures, ..Written::new(text, &census.names, census.from)? };
            if census.supports(BITS_PER_MEASURE)
                && fits(census, &written, About::Value, meter).await?
            {
                return Ok(Some(written));
            }
        }
    }
    Ok(None)
}

pub(crate) async fn for_losing(census: &Census, meter: &Meter) -> Result<Option<Written>> {
    let mut chosen = sample(census);
    for _ in (0..ROUNDS).filter(|_| !census.points.is_empty()) {
        let columns = columns_on(census, &chosen, meter).await?;
        let strategies = Strategies {
            columns: &columns,
            probes: &probes::probes(&columns, meter).await?,
            meter,
        };
        let Some(Fitted { rule, start }) = borders::fit(census, &chosen, &strategies).await? else {
            break;
        };
        let measures =
            rule.columns.iter().map(|&index| columns[index].expression.clone()).collect();
        let written = Written { measures, ..Written::new(rule.text, &census.names, start)? };
        match &mistakes(census, &written, About::Losing, meter).await?[..] {
            [] => return Ok(Some(written)),
            wrong => chosen.extend(wrong),
        }
    }
    Ok(None)
}
