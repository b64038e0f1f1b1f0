//! The words of a stream, a chunk at a time. Places are worked out only when there is an error.

use std::io::Read;
use std::ops::Range;

use super::chunks::Chunks;
use super::plain;
use crate::core::error::{Error, Place, Result};
use crate::core::message::{Message, problem};
use crate::text::{self, Cursor, Words};

/// Stands for a word that is not a number within the limit.
const OTHER: u64 = u64::MAX;

pub(super) struct Tokens<R> {
    chunks: Chunks<R>,
    plain: plain::Parser,
    /// The chunk's words are the first `count`.
    numbers: Vec<u64>,
    count: usize,
    next: usize,
    /// A chunk that is not plain, and where each of its words is.
    text: String,
    spans: Vec<Range<usize>>,
    /// What the lenient reader met after the chunk's last word.
    flaw: Option<Error>,
    open_brackets: usize,
    start: Place,
    end: Place,
    /// Whether a line break came since the last word of an earlier chunk.
    broke_line: bool,
}

impl<R: Read> Tokens<R> {
    pub fn new(source: R, allows_any_digits: bool) -> Result<Self> {
        Ok(Tokens {
            chunks: Chunks::new(source, allows_any_digits)?,
            plain: plain::Parser::default(),
            numbers: Vec::new(),
            count: 0,
            next: 0,
            text: String::new(),
            spans: Vec::new(),
            flaw: None,
            open_brackets: 0,
            start: Place::START,
            end: Place::START,
            broke_line: true,
        })
    }

    pub fn is_drained(&self) -> bool {
        self.next == self.count
    }

    /// Reads on until there is a word, or the input ends.
    #[inline]
    pub fn is_at_end(&mut self) -> Result<bool> {
        while self.is_drained() {
            if let Some(flaw) = self.flaw.take() {
                return Err(flaw);
            }
            if self.chunks.source_ended {
                return Ok(true);
            }
            self.read_chunk()?;
        }
        Ok(false)
    }

    fn read_chunk(&mut self) -> Result<()> {
        self.broke_line = self.starts_line();
        self.chunks.advance()?;
        (self.start, self.next) = (self.end, 0);
        self.text.clear();
        self.spans.clear();
        let bytes = self.chunks.bytes();
        let is_whole = !self.chunks.is_cut_in_a_word;
        match self.plain.read(self.chunks.with_margins(), &mut self.numbers).filter(|_| is_whole) {
            Some((count, 0)) => {
                (self.count, self.end.column) = (count, self.start.column + bytes.len())
            }
            Some((count, line_breaks)) => {
                let column = bytes.len() - memchr::memrchr2(b'\n', b'\r', bytes).unwrap_or(0);
                (self.count, self.end) =
                    (count, Place { line: self.start.line + line_breaks, column });
            }
            None => self.read_leniently(),
        }
        if self.chunks.source_ended && self.open_brackets > 0 && self.flaw.is_none() {
            self.flaw = Some(Error::from(problem::cut_short()).at(self.end));
        }
        Ok(())
    }

    fn read_leniently(&mut self) {
        let (text, is_text) = text::text_of(self.chunks.bytes(), self.chunks.is_utf16);
        let mut words = match self.start {
            Place::START => Words::new(&text),
            _ => Words::continuing(&text, self.open_brackets),
        };
        self.spans.clear();
        let flaw = loop {
            match words.next() {
                Ok(Some((at, word))) => {
                    self.numbers[self.spans.len()] = text::read_number(word).unwrap_or(OTHER);
                    self.spans.push(at.offset..at.offset + word.len());
                }
                other => break other.err(),
            }
        };
        self.open_brackets = words.open_brackets();
        self.end = Cursor::at_end(&text).place().after(self.start);
        self.count = self.spans.len();
        self.flaw = flaw.map(|flaw| flaw.after(self.start));
        self.text = text.into_owned();
        if self.flaw.is_none() && !is_text {
            self.flaw = Some(Error::from(problem::bad_encoding()).at(self.end));
        } else if self.flaw.is_none() && self.chunks.is_cut_in_a_word {
            self.count = self.count.saturating_sub(1);
            let at = self.place_of(self.count);
            self.flaw = Some(Error::from(problem::endless_word()).at(at));
        }
    }

    /// Finds where the words of a plain chunk are.
    fn locate_words(&mut self) {
        if self.text.is_empty() {
            let flaw = self.flaw.take();
            self.read_leniently();
            self.flaw = flaw;
        }
    }

    fn place_of(&mut self, index: usize) -> Place {
        self.locate_words();
        let last_end = self.spans.last().map_or(0, |span| span.end);
        let offset = self.spans.get(index).map_or(last_end, |span| span.start);
        Cursor::at_end(&self.text[..offset]).place().after(self.start)
    }

    /// An error at the next word, or at the end of the input.
    pub fn error_here(&mut self, problem: Message) -> Error {
        Error::from(problem).at(self.place_of(self.next))
    }

    /// An error at the word just taken, or where its chunk ended.
    pub fn error_before(&mut self, problem: Message) -> Error {
        let place = self.next.checked_sub(1).map_or(self.start, |last| self.place_of(last));
        Error::from(problem).at(place)
    }

    pub fn allows_any_digits(&self) -> bool {
        self.chunks.allows_any_digits
    }

    /// The next word as typed. There must be one.
    pub fn peek_word(&mut self) -> &str {
        self.locate_words();
        &self.text[self.spans[self.next].clone()]
    }

    pub fn skip(&mut self) {
        self.next += 1;
    }

    /// Whether a line break comes before the next word. Only rows of coins care, and they are never plain.
    pub fn starts_line(&self) -> bool {
        let gap_start =
            self.next.checked_sub(1).and_then(|last| self.spans.get(last)).map(|span| span.end);
        let gap_end = self.spans.get(self.next).map_or(self.text.len(), |span| span.start);
        let gap = &self.text[gap_start.unwrap_or(0)..gap_end];
        gap.contains(['\n', '\r']) || (gap_start.is_none() && self.broke_line)
    }

    pub fn eat_zero(&mut self) -> Result<bool> {
        let is_zero = !self.is_at_end()? && self.numbers[self.next] == 0;
        self.next += usize::from(is_zero);
        Ok(is_zero)
    }

    /// A number that says how much follows. `expected` words the error if it is something else.
    #[inline]
    pub fn count(&mut self, expected: fn(&str) -> Message) -> Result<u64> {
        if self.is_at_end()? {
            return Err(self.error_here(problem::ends_early()));
        }
        if self.numbers[self.next] == OTHER {
            let problem = expected(self.peek_word());
            return Err(self.error_here(problem));
        }
        self.next += 1;
        Ok(self.numbers[self.next - 1])
    }

    /// Takes up to `most` of the numbers at hand. It stops before any other word, or a number below `least`.
    #[inline]
    pub fn numbers(&mut self, most: usize, least: u64) -> &[u64] {
        let ready = &self.numbers[self.next..self.count.min(self.next + most)];
        let is_unfit = |bits: u64| bits >> 63 == 1;
        // Folding first lets the usual case, where all fit, run as vectors.
        let taken = match is_unfit(
            ready.iter().fold(0, |bits, number| bits | number.wrapping_sub(least)),
        ) {
            true => ready.iter().take_while(|number| !is_unfit(number.wrapping_sub(least))).count(),
            false => ready.len(),
        };
        self.next += taken;
        &ready[..taken]
    }
}
