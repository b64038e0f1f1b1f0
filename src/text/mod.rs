//! Reading what people type, leniently, and writing it back in one canonical way.

use crate::error::Result;
use crate::position::{Position, Shape};

mod charsets;
mod cursor;
mod decode;
mod grid;
mod notation;
mod number;
mod piles;
mod words;
mod wrapping;

pub(crate) use cursor::{Cursor, folded};
pub use decode::read_text;
pub(crate) use decode::{WithoutUtf16, text_of, without_utf16};
pub(crate) use grid::read_faces;
pub(crate) use notation::{read_move, write_move};
pub(crate) use number::{long_digits, read_number};
pub(crate) use piles::{least_size, pile_size, read_bound, read_count, read_size, write_numbers};
pub(crate) use words::Words;
pub(crate) use wrapping::skip_blanks;

pub(crate) fn read_position(shape: Shape, text: &str) -> Result<Position> {
    match shape {
        Shape::Grid => grid::read(text),
        _ => piles::read(shape, text),
    }
}

pub(crate) fn write_position(position: &Position) -> String {
    match position.shape {
        Shape::Grid => grid::write(position),
        _ => write_numbers(&position.cells, ' '),
    }
}

/// A name in lower case, with hyphens between its words.
pub(crate) fn plain_name(typed: &str) -> String {
    let folded = cursor::folded(typed)
        .to_ascii_lowercase()
        .replace('&', "-and-")
        .replace('\'', "")
        .replace('è', "e");
    let words = folded.split([' ', '\n', '_', '-']).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// The name that `typed` is most likely a slip for, or a piece of.
pub(crate) fn closest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed = typed.get(..typed.floor_char_boundary(40))?;
    let distances = names.iter().map(|&name| (strsim::levenshtein(typed, name), name));
    let is_near = |&(distance, name): &(usize, &str)| {
        distance <= name.len().div_ceil(3) || (typed.len() > 2 && name.contains(typed))
    };
    distances.filter(is_near).min().map(|(_, name)| name)
}

/// Whether any character in these bytes ends a word.
pub(crate) fn has_gap(bytes: &[u8]) -> bool {
    let chars = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    chars.filter_map(cursor::fold).any(wrapping::is_separator)
}
