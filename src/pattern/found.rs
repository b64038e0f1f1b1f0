//! A pattern that has been found.

use std::rc::Rc;

use super::formula::Formula;
use super::period::Periodic;
use super::spelling::Language;
use super::written::Written;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::oracle::Basis;
use crate::rules::claim::About;
use crate::rules::language::{Op, primes};

#[derive(Clone, Default)]
pub(super) struct Found {
    pub checked_to: u64,
    /// Without one it is only a guess, or there is no pattern at all.
    pub basis: Option<Basis>,
    /// The least size, of every number, that it holds from.
    pub start: u64,
    pub formula: Option<Formula>,
    pub periodic: Option<Periodic>,
    /// In place of a formula: a rule for who loses, a formula on a list, or one that recurs.
    pub written: Option<Rc<Written>>,
    pub about: About,
    /// Whether it says nothing of the parts for which it is negative.
    pub is_partial: bool,
    /// Of lists, the longest that were checked up to `checked_to`.
    pub checked_length: Option<usize>,
    pub cost: Cost,
}

/// What a table took.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub work: f64,
    /// The work grows by this power of the table's side.
    pub power: f64,
}

/// What is known of the values and, where they show no pattern, perhaps a rule for who loses.
#[derive(Default)]
pub(super) struct Patterns<T> {
    pub values: T,
    pub lost: Option<T>,
}

impl Cost {
    /// How many times longer a side this much work would pay for.
    pub fn growth_within(self, work: f64) -> f64 {
        (work / self.work).max(1.0).powf(1.0 / self.power)
    }
}

impl<T> Patterns<T> {
    pub fn of_values(values: T) -> Self {
        Patterns { values, lost: None }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> Patterns<U> {
        Patterns { values: change(self.values), lost: self.lost.map(change) }
    }
}

impl Found {
    pub fn value(&self, point: &[u64]) -> Option<u64> {
        point.iter().all(|&coordinate| coordinate >= self.start).then_some(())?;
        if let Some(written) = &self.written {
            return self.about.value_by(&written.expression, point);
        }
        let value = match &self.periodic {
            Some(periodic) => periodic.value(point[0])?,
            None => self.formula.as_ref()?.value(point),
        };
        value.try_into().ok()
    }

    /// Roughly the work of its value for this row, where that is much.
    pub fn work(&self, row: &[u64]) -> u64 {
        match (&self.written, &self.formula) {
            (Some(written), _) => written.expression.cost(),
            (_, Some(formula)) if self.periodic.is_none() && formula.uses(Op::PrimeCount) => {
                primes::work_to_factor(row[0]) / 4
            }
            _ => 0,
        }
    }

    pub fn text(&self, names: &[String]) -> Option<String> {
        let written = self.written.as_ref().map(|written| written.text.clone());
        written.or_else(|| Some(self.formula.as_ref()?.write(names, Language::Rules)))
    }

    pub fn observed(written: Written, about: About, checked_to: u64) -> Self {
        let (start, basis) = (written.start, Some(Basis::Observed));
        Found { checked_to, basis, start, written: Some(written.into()), about, ..Found::default() }
    }

    /// A table's own extent, and no pattern.
    pub fn nothing(&self) -> Self {
        Found {
            checked_to: self.checked_to,
            checked_length: self.checked_length,
            ..Found::default()
        }
    }

    /// 1 for a pattern that is no period.
    pub fn period(&self) -> u64 {
        self.periodic.as_ref().map_or(1, |periodic| periodic.period)
    }

    pub async fn periodic(
        periodic: Periodic,
        basis: Basis,
        checked_to: u64,
        meter: &Meter,
    ) -> Result<Self> {
        let (start, formula) = (periodic.preperiod, periodic.formula(meter).await?);
        let (basis, periodic) = (Some(basis), Some(periodic));
        Ok(Found { checked_to, basis, start, formula, periodic, ..Found::default() })
    }
}
