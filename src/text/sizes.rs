//! Lists of pile sizes.

use std::fmt::Write;

use super::cursor::Cursor;
use super::number;
use super::words::Words;
use crate::core::error::{Error, Result};
use crate::core::message::{Message, problem};
use crate::core::parts::{MOST_PILES, MOST_STONES};

/// What a list of sizes may hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sizes {
    pub least: u64,
    pub most: u64,
    pub is_paired: bool,
}

impl Sizes {
    pub const PILES: Sizes = Sizes { least: 0, most: MOST_STONES, is_paired: false };
    pub const PAIRS: Sizes = Sizes { least: 1, is_paired: true, ..Sizes::PILES };

    pub fn read(self, text: &str) -> Result<Vec<u64>> {
        let mut words = Words::new(text);
        let mut sizes = Vec::new();
        let mut last = Cursor::new(text);
        while let Some((at, word)) = words.next()? {
            if sizes.len() == MOST_PILES {
                return Err(at.error(problem::too_many_piles()));
            }
            sizes.push(self.of_word(word, sizes.len() + 1).map_err(|problem| at.error(problem))?);
            last = at;
        }
        words.finish()?;
        match sizes.len() {
            0 => Err(problem::no_position().into()),
            piles if self.is_paired && piles % 2 == 1 => {
                Err(last.error(problem::unpaired_pile(piles)))
            }
            _ => Ok(sizes),
        }
    }

    /// The size typed for one pile, counted from 1.
    pub fn read_one(self, text: &str, pile: usize) -> Result<u64> {
        let mut words = Words::new(text);
        match (words.next()?, words.next()?) {
            (Some((_, word)), None) if words.finish().is_ok() => Ok(self.of_word(word, pile)?),
            (None, _) => Err(problem::no_size(pile).into()),
            _ => Err(problem::not_a_number(text).into()),
        }
    }

    pub fn of_word(self, word: &str, pile: usize) -> std::result::Result<u64, Message> {
        let grown = || word.parse().ok().filter(|&size| size <= self.most);
        match number::read_number(word).or_else(|flaw| grown().ok_or(flaw)) {
            Ok(size) if size < self.least => Err(problem::empty_pile(pile)),
            size => size.map_err(|flaw| flaw.explain(word, pile)),
        }
    }
}

/// An error at one number of a list that has been read, counted from 0.
pub(crate) fn error_at_number(text: &str, index: usize, problem: Message) -> Error {
    let mut words = Words::new(text);
    let word = std::iter::from_fn(|| words.next().ok()?).nth(index);
    word.map_or(Cursor::new(text), |(at, _)| at).error(problem)
}

/// One end of a table's range.
pub(crate) fn read_bound(text: &str) -> Result<u64> {
    number::read_number(text.trim()).map_err(|flaw| match flaw {
        number::Flaw::Negative => problem::bad_range(0, MOST_STONES).into(),
        _ => flaw.explain(text, 0).into(),
    })
}

/// How many copies of a part there are.
pub(crate) fn read_count(word: &str) -> std::result::Result<u64, Message> {
    number::read_number(word).map_err(|flaw| match flaw {
        number::Flaw::Negative => problem::not_whole(word),
        _ => flaw.explain(word, 0),
    })
}

pub(crate) fn write_numbers(sizes: &[u64], separator: char) -> String {
    let mut text = String::new();
    for size in sizes {
        write!(text, "{size}{separator}").expect("a string takes any text");
    }
    text.pop();
    text
}
