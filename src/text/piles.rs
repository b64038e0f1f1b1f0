//! Lists of pile sizes.

use std::fmt::Write;

use super::cursor::Cursor;
use super::number;
use super::words::Words;
use crate::error::Result;
use crate::message::{Message, problem};
use crate::position::{MOST_PILES, Position, Shape};

pub(crate) fn least_size(shape: Shape) -> u64 {
    u64::from(shape == Shape::Pairs)
}

pub(super) fn read(shape: Shape, text: &str) -> Result<Position> {
    let mut words = Words::new(text);
    let mut sizes = Vec::new();
    let mut last = Cursor::new(text);
    while let Some((at, word)) = words.next()? {
        if sizes.len() == MOST_PILES {
            return Err(at.error(problem::too_many_piles()));
        }
        sizes.push(pile_size(shape, word, sizes.len() + 1).map_err(|problem| at.error(problem))?);
        last = at;
    }
    words.finish()?;
    let position = Position::of_piles(shape, sizes);
    match position.cells.len() {
        0 => Err(problem::no_position().into()),
        piles if piles % position.width != 0 => Err(last.error(problem::unpaired_pile(piles))),
        _ => Ok(position),
    }
}

/// The size typed for one pile.
pub(crate) fn read_size(shape: Shape, text: &str, pile: usize) -> Result<u64> {
    let mut words = Words::new(text);
    match (words.next()?, words.next()?) {
        (Some((_, word)), None) if words.finish().is_ok() => Ok(pile_size(shape, word, pile)?),
        (None, _) => Err(problem::no_size(pile).into()),
        _ => Err(problem::not_a_number(text).into()),
    }
}

pub(crate) fn pile_size(
    shape: Shape,
    word: &str,
    pile: usize,
) -> std::result::Result<u64, Message> {
    match number::read_number(word).map_err(|flaw| flaw.explain(word, pile))? {
        size if size < least_size(shape) => Err(problem::empty_pile(pile)),
        size => Ok(size),
    }
}

/// One end of a table's range.
pub(crate) fn read_bound(text: &str) -> Result<u64> {
    number::read_number(text.trim()).map_err(|flaw| match flaw {
        number::Flaw::Negative => problem::bad_range(0, crate::position::MOST_STONES).into(),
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
