//! Compiled rules with the values known for them: exactly, or from a pattern beyond the search's reach.

use std::cell::RefCell;
use std::rc::Rc;

use super::machine::Code;
use super::memo::Memo;
use super::search::Search;
use super::trust::Trust;
use super::{heap_shape, language};
use crate::analysis::Basis;
use crate::budget::{Meter, STRIDE};
use crate::error::{Error, Result};
use crate::heaps::{HeapTable, Period};

pub(crate) struct Lab {
    pub(super) code: Rc<Code>,
    memo: RefCell<Memo>,
    /// The tuned path, which then takes the place of the search.
    heaps: Option<RefCell<HeapTable>>,
    pub(super) trust: RefCell<Trust>,
}

impl Lab {
    pub fn new(rules: &str) -> Result<Rc<Self>> {
        let code = Code::new(language::compile(rules)?);
        let memo = Memo::for_kinds(&code.program.kinds).into();
        let heaps = heap_shape::recognise(&code.program).map(|game| HeapTable::new(game).into());
        Ok(Rc::new(Lab { code: code.into(), memo, heaps, trust: RefCell::default() }))
    }

    /// Gives back the memory of all exact values. No table of them may be in use.
    pub fn forget(&self) {
        self.memo.replace(Memo::for_kinds(&self.code.program.kinds));
        if let Some((heaps, game)) =
            self.heaps.as_ref().zip(heap_shape::recognise(&self.code.program))
        {
            heaps.replace(HeapTable::new(game));
        }
    }

    pub fn text(&self) -> &str {
        &self.code.program.text
    }

    /// A component as it is written in rules.
    pub fn name(&self, part: &[u64]) -> String {
        self.code.name(&self.row(part))
    }

    /// What the rules call one of a component's arguments.
    pub fn parameter(&self, part: &[u64], index: usize) -> Option<&String> {
        self.code.program.kinds[*self.row(part).last()? as usize].parameters.get(index)
    }

    pub fn has_kinds(&self) -> bool {
        !super::notation::Notation(&self.code).is_plain()
    }

    /// Whether a pile's value differs from what the proved period, run backwards, would give.
    pub fn is_exception(&self, pile: u64) -> bool {
        self.proved_period().is_some_and(|Period { preperiod, period }| {
            pile < preperiod
                && self.exact(&[pile])
                    != self.exact(&[pile + (preperiod - pile).next_multiple_of(period)])
        })
    }

    /// Whether every rule leaves several components.
    pub fn always_splits(&self) -> bool {
        self.code.program.rules.iter().all(|rule| rule.body.terms.len() > 1)
    }

    pub fn warnings(&self) -> &[Error] {
        &self.code.program.warnings
    }

    pub(super) fn is_tuned(&self) -> bool {
        self.heaps.is_some()
    }

    pub fn example(&self) -> String {
        let main = &self.code.program.kinds[0];
        match main.arity {
            0 => format!("{}()", main.name),
            1 => "4 7 9".into(),
            arity => crate::text::write_numbers(
                &Vec::from_iter([7, 4, 6, 3, 5].into_iter().cycle().take(2 * arity)),
                ' ',
            ),
        }
    }

    /// A main component's value, for a caller who knows that the search is short.
    pub fn search_now(&self, arguments: &[u64]) -> Option<u64> {
        self.work_on(&mut self.search(), &self.row(arguments), u64::MAX / 2).ok()?.1.map(u64::from)
    }

    /// How many values have been found.
    pub(super) fn tabulated(&self) -> usize {
        self.heaps.as_ref().map_or(self.memo.borrow().count, |heaps| heaps.borrow().len())
    }

    pub fn proved_period(&self) -> Option<Period> {
        self.heaps.as_ref()?.borrow().period()
    }

    /// A row from its start: a main component's arguments are enough.
    pub(super) fn row(&self, start: &[u64]) -> Vec<u64> {
        let mut row = start.to_vec();
        row.resize(self.code.width, 0);
        row
    }

    pub(super) fn search(&self) -> Search {
        Search::new(self.code.clone())
    }

    pub(super) fn exact(&self, row: &[u64]) -> Option<u32> {
        match &self.heaps {
            Some(heaps) => heaps.borrow().value(row[0]),
            None => self.memo.borrow().get(row),
        }
    }

    pub(super) fn known(&self, row: &[u64]) -> Option<(u64, Basis)> {
        let exact = self.exact(row).map(|value| (value.into(), Basis::Proved));
        exact.or_else(|| Some((self.vouched(row)?, Basis::Observed)))
    }

    /// A component's arguments, if it is of the main kind.
    pub(super) fn main_arguments<'a>(&self, row: &'a [u64]) -> Option<&'a [u64]> {
        (row[row.len() - 1] == 0).then(|| &row[..self.code.program.kinds[0].arity])
    }

    /// Whether a table of any size that fits in memory could prove a period.
    pub(super) fn may_prove_period(&self) -> bool {
        self.heaps.as_ref().is_some_and(|heaps| heaps.borrow().is_provable())
    }

    /// Does about `work` towards an exact value. Returns the work done, and the value once it is known.
    pub(super) fn work_on(
        &self,
        search: &mut Search,
        row: &[u64],
        work: u64,
    ) -> Result<(u64, Option<u32>)> {
        if let Some(value) = self.exact(row) {
            return Ok((10, Some(value)));
        }
        if let Some(heaps) = &self.heaps {
            heaps.borrow_mut().extend(usize::try_from(row[0] + 1).unwrap_or(usize::MAX), work);
            // It does not say how much it did, but stops as soon as it has the value.
            return Ok(self.exact(row).map_or((work, None), |value| (work / 16, Some(value))));
        }
        let before = search.machine.work;
        let value = search.run(&mut self.memo.borrow_mut(), row, work)?;
        Ok((search.machine.work - before, value))
    }

    /// The exact value, unless that takes more than `most_work`.
    pub(super) async fn compute(
        &self,
        search: &mut Search,
        row: &[u64],
        most_work: u64,
        meter: &Meter,
    ) -> Result<Option<u32>> {
        let until = meter.work().saturating_add(most_work);
        if let Some(heaps) = &self.heaps {
            meter.check_memory(heaps.borrow().least_bytes(row[0]))?;
        }
        while meter.work() < until {
            let (work, value) = self.work_on(search, row, STRIDE)?;
            let bytes = self
                .heaps
                .as_ref()
                .map_or(self.memo.borrow().bytes, |heaps| heaps.borrow().bytes());
            meter.values.set(self.tabulated());
            if value.is_some() {
                return meter
                    .spend(work)
                    .await
                    .and_then(|()| meter.check_memory(bytes))
                    .map(|()| value);
            }
            meter.check_memory(bytes + search.bytes())?;
            meter.spend(work).await?;
        }
        Ok(None)
    }
}
