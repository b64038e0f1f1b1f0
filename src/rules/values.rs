//! Compiled rules, with the exact values that have been found for them.

use std::cell::RefCell;
use std::rc::Rc;

use super::heap_shape;
use super::heaps::{HeapGame, HeapTable};
use super::known::Known;
use super::language::{self, Kind, Program};
use super::leaves::Leaves;
use super::machine::Code;
use super::memo::Memo;
use super::options::Options;
use super::rows::{self, Part};
use super::search::Search;
use super::walk::Walk;
use super::windows::Windows;
use crate::core::budget::{Meter, STRIDE};
use crate::core::error::Result;
use crate::core::oracle::Period;
use crate::core::parts::{end_of_kind, split};

pub(crate) struct Rules {
    code: Rc<Code>,
    store: RefCell<Store>,
}

/// Where values are kept, which depends on how they are found.
enum Store {
    /// The windows answer for the piles that they suit.
    Batches(Memo, Option<Box<Windows>>),
    /// A heap table takes the place of a search.
    Heaps(HeapGame, Box<HeapTable>),
    Script(Known),
}

/// A search that is under way. Each kind of store starts its own.
#[derive(Default)]
pub(crate) struct Trail {
    search: Option<Box<Search>>,
    walk: Option<Walk>,
}

/// One step towards a value.
pub(crate) struct Effort {
    pub work: u64,
    pub value: Option<u32>,
}

impl Store {
    fn new(code: &Code) -> Self {
        let program = &code.program;
        match heap_shape::recognise(program) {
            Some(game) => Store::Heaps(game.clone(), HeapTable::new(game).into()),
            None if program.script.is_some() => Store::Script(Known::default()),
            None => Store::Batches(
                Memo::for_kinds(&program.kinds),
                Windows::recognise(code).map(Box::new),
            ),
        }
    }
}

impl Rules {
    pub fn new(text: &str) -> Result<Rc<Self>> {
        let code = Code::new(language::compile(text)?);
        let store = Store::new(&code).into();
        Ok(Rc::new(Rules { code: code.into(), store }))
    }

    /// Gives back the memory of all values. No table of them may be in use.
    pub fn forget(&self) {
        self.store.replace(Store::new(&self.code));
    }

    pub fn program(&self) -> &Program {
        &self.code.program
    }

    pub fn main_kind(&self) -> &Kind {
        &self.program().kinds[0]
    }

    pub fn has_lists(&self) -> bool {
        self.code.fixed_width.is_none()
    }

    /// Whether a row is one size and its kind.
    pub fn has_plain_piles(&self) -> bool {
        self.code.fixed_width == Some(2)
    }

    /// The rows in a run of cells.
    pub fn rows<'a>(&self, cells: &'a [u64]) -> impl Iterator<Item = &'a [u64]> + Clone + use<'a> {
        split(cells, self.code.fixed_width)
    }

    pub fn row_of(&self, kind: usize, arguments: &[u64]) -> Vec<u64> {
        let mut row = arguments.to_vec();
        if self.has_lists() {
            row.push(end_of_kind(kind));
        } else {
            row.resize(self.code.width - 1, 0);
            row.push(kind as u64);
        }
        row
    }

    /// The row of a part on a board, which may leave out the zeros at its end.
    pub fn row(&self, part: &[u64]) -> Vec<u64> {
        let mut row = part.to_vec();
        row.resize(self.code.fixed_width.unwrap_or(part.len()), 0);
        row
    }

    /// A row as one part, and how many copies of that it stands for.
    pub fn unbundled(&self, row: &[u64]) -> (Vec<u64>, u64) {
        match self.program().bundle_size(row) {
            Some(size) => (rows::bundle(row, 0), size),
            None => (row.to_vec(), 1),
        }
    }

    /// A part as it is written in rules.
    pub fn name(&self, part: &[u64]) -> String {
        self.code.program.name(&self.row(part))
    }

    /// What a move leaves, as it is written in a position.
    pub fn write(&self, leaves: &Leaves) -> String {
        let names = Vec::from_iter(self.rows(&leaves.rows).map(|row| self.name(row)));
        if names.is_empty() { "none".into() } else { names.join(" + ") }
    }

    /// A part's arguments, if it is one of the main kind.
    pub fn main_arguments<'a>(&self, row: &'a [u64]) -> Option<&'a [u64]> {
        let Part { kind, arguments } = self.program().read(row);
        (kind == 0 && self.program().bundle_size(row).is_none()).then_some(arguments)
    }

    /// With hints, long ranges are only sampled near them.
    pub fn options(&self, part: &[u64], hints: Option<Vec<i64>>) -> Options {
        Options::new(&self.code, &self.row(part), hints)
    }

    fn of_heaps<T>(&self, read: impl FnOnce(&HeapGame, &HeapTable) -> T) -> Option<T> {
        if let Store::Heaps(game, table) = &*self.store.borrow() {
            Some(read(game, table))
        } else {
            None
        }
    }

    pub fn has_heap_table(&self) -> bool {
        self.of_heaps(|_, _| ()).is_some()
    }

    pub fn is_subtraction(&self) -> bool {
        self.of_heaps(|game, _| matches!(game, HeapGame::Subtraction(_))) == Some(true)
    }

    /// Whether a table of any size that fits in memory could prove a period.
    pub fn may_prove_period(&self) -> bool {
        self.of_heaps(|_, table| table.is_provable()) == Some(true)
    }

    pub fn proved_period(&self) -> Option<Period> {
        self.of_heaps(|_, table| table.period())?
    }

    /// How many values have been found.
    pub fn tabulated(&self) -> usize {
        match &*self.store.borrow() {
            Store::Batches(memo, windows) => {
                memo.count.max(windows.as_ref().map_or(0, |windows| windows.len()))
            }
            Store::Heaps(_, table) => table.len(),
            Store::Script(known) => known.count,
        }
    }

    fn bytes(&self) -> usize {
        match &*self.store.borrow() {
            Store::Batches(memo, windows) => {
                memo.bytes + windows.as_ref().map_or(0, |windows| windows.bytes())
            }
            Store::Heaps(_, table) => table.bytes(),
            Store::Script(known) => known.bytes,
        }
    }

    #[inline]
    pub fn exact(&self, row: &[u64]) -> Option<u32> {
        match &*self.store.borrow() {
            Store::Heaps(_, table) => table.value(row[0]),
            _ if self.program().bundle_size(row).is_some() => Some(0),
            Store::Batches(memo, windows) => {
                windows.as_ref().and_then(|windows| windows.value(row[0])).or_else(|| memo.get(row))
            }
            Store::Script(known) => known.get(row),
        }
    }

    /// Does about `work` towards an exact value.
    pub fn work_on(&self, trail: &mut Trail, row: &[u64], work: u64) -> Result<Effort> {
        match &mut *self.store.borrow_mut() {
            Store::Heaps(_, table) => {
                table.extend(usize::try_from(row[0] + 1).unwrap_or(usize::MAX), work);
                // It does not say how much it did, but stops as soon as it has the value.
                let value = table.value(row[0]);
                Ok(Effort { work: if value.is_some() { work / 16 } else { work }, value })
            }
            Store::Batches(memo, windows) => {
                if let Some(windows) = windows
                    && windows.suits(self.program(), row[0])
                {
                    let work = windows.extend(self.program(), row[0], work);
                    return Ok(Effort { work, value: windows.value(row[0]) });
                }
                let search =
                    trail.search.get_or_insert_with(|| Search::new(self.code.clone()).into());
                let before = search.machine.work;
                let value = search.run(memo, row, work)?;
                Ok(Effort { work: search.machine.work - before, value })
            }
            Store::Script(known) => {
                let walk = trail.walk.get_or_insert_with(|| Walk::new(self.code.clone()));
                let before = walk.work;
                let value = walk.run(known, row, work)?;
                Ok(Effort { work: walk.work - before, value })
            }
        }
    }

    /// The exact value, unless that takes more than `most_work`.
    pub async fn compute(
        &self,
        trail: &mut Trail,
        row: &[u64],
        most_work: u64,
        meter: &Meter,
    ) -> Result<Option<u32>> {
        let until = meter.work().saturating_add(most_work);
        while meter.work() < until {
            // Another search of the same rules may have found it during a pause.
            if let Some(value) = self.exact(row) {
                return meter.spend(10).await.map(|()| Some(value));
            }
            if let Some(needed) = self.of_heaps(|_, table| table.least_bytes(row[0])) {
                meter.check_memory(needed)?;
            }
            let Effort { work, value } = self.work_on(trail, row, STRIDE)?;
            meter.values.set(self.tabulated());
            meter.check_memory(self.bytes() + if value.is_some() { 0 } else { trail.bytes() })?;
            meter.spend(work).await?;
            if value.is_some() {
                return Ok(value);
            }
        }
        Ok(None)
    }
}

impl Trail {
    fn bytes(&self) -> usize {
        self.search.as_ref().map_or(0, |search| search.bytes())
            + self.walk.as_ref().map_or(0, Walk::bytes)
    }
}
