//! Reading what people type, leniently.

mod charsets;
mod coins;
mod cursor;
mod decode;
#[cfg(feature = "classics")]
mod edge_words;
#[cfg(feature = "classics")]
mod edges;
mod names;
mod number;
mod sizes;
mod words;
mod wrapping;

pub(crate) use coins::{HEADS, LONGEST_SIDE, TAILS, read_coins, read_faces};
pub(crate) use cursor::{Cursor, folded};
pub use decode::read_text;
pub(crate) use decode::{WithoutUtf16, text_of, without_utf16};
#[cfg(feature = "classics")]
pub(crate) use edges::{Dialect, Sketch, write_sketch};
pub(crate) use names::{closest, plain_name};
pub(crate) use number::{long_digits, read_number};
pub(crate) use sizes::{Sizes, error_at_number, read_bound, read_count, write_numbers};
pub(crate) use words::Words;
pub(crate) use wrapping::{has_gap, skip_blanks};
