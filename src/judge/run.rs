//! An input in the page: judged in time slices, and kept so that any case can be opened.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

use serde::Serialize;
use web_time::Instant;

use super::formats::Body;
use super::stream::Judge;
use crate::core::error::Result;

/// Reads shared bytes, and lets its owner see how far it has got.
struct Reader {
    bytes: Rc<Vec<u8>>,
    offset: Rc<Cell<usize>>,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&self.bytes[self.offset.get()..]).read(buffer)?;
        self.offset.set(self.offset.get() + length);
        Ok(length)
    }
}

/// Kept small, since an input may hold tens of millions of cases.
struct Verdict {
    rows: u32,
    columns: u16,
    won: bool,
}

pub(crate) struct Run {
    bytes: Rc<Vec<u8>>,
    offset: Rc<Cell<usize>>,
    judge: Judge<Reader>,
    verdicts: Vec<Verdict>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct CaseRow {
    pub rows: usize,
    pub columns: usize,
    /// What it is a count of.
    #[cfg_attr(target_family = "wasm", tsify(type = "'pile' | 'coin'"))]
    pub noun: &'static str,
    pub verdict: &'static str,
}

/// The first line at which two outputs differ. The shorter one has nothing there.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Difference {
    pub index: usize,
    pub expected: Option<&'static str>,
    pub found: Option<String>,
}

impl Run {
    pub fn new(format: &str, bytes: Rc<Vec<u8>>) -> Result<Self> {
        let offset = Rc::new(Cell::new(0));
        let judge = Judge::new(format, Reader { bytes: bytes.clone(), offset: offset.clone() })?;
        Ok(Run { bytes, offset, judge, verdicts: Vec::new() })
    }

    /// Works for about this long. Returns the fraction read, or `None` once all is done.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<f64>> {
        let start = Instant::now();
        loop {
            let before = self.offset.get();
            let Some(won) = self.judge.next_case(false)? else { return Ok(None) };
            let (rows, columns) = self.judge.case.size;
            self.verdicts.push(Verdict { rows: rows as u32, columns: columns as u16, won });
            if self.offset.get() > before && start.elapsed().as_secs_f64() * 1000.0 >= milliseconds
            {
                return Ok(Some(self.offset.get() as f64 / self.bytes.len() as f64));
            }
        }
    }

    pub fn count(&self) -> usize {
        self.verdicts.len()
    }

    pub fn row(&self, index: usize) -> Option<CaseRow> {
        let &Verdict { rows, columns, won } = self.verdicts.get(index)?;
        Some(CaseRow {
            rows: rows as usize,
            columns: columns.into(),
            noun: if let Body::Coins = self.judge.format.body { "coin" } else { "pile" },
            verdict: self.judge.format.verdict(won),
        })
    }

    fn lines(&self) -> impl Iterator<Item = &'static str> {
        self.verdicts.iter().map(|verdict| self.judge.format.verdict(verdict.won))
    }

    pub fn output(&self) -> String {
        self.lines().flat_map(|line| [line, "\n"]).collect()
    }

    pub fn position(&self, index: usize) -> Result<String> {
        let judge = Judge::new(self.judge.format.name, &self.bytes[..])?;
        judge.position_of(index)
    }

    /// As a judge does, it ignores blank lines and the space around a line, and nothing else.
    pub fn compare(&self, output: &str) -> Option<Difference> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
        let mut found = output
            .split(['\n', '\r'])
            .map(|line| line.trim_matches(is_blank))
            .filter(|line| !line.is_empty());
        let expected = self.lines().map(Some).chain([None]);
        let (index, expected, found) = expected
            .enumerate()
            .map(|(index, line)| (index, line, found.next()))
            .find(|(_, a, b)| a != b)?;
        Some(Difference {
            index,
            expected,
            found: found.map(|line| line.chars().take(80).collect()),
        })
    }
}
