//! Reading what people type, leniently.

mod charsets;
mod coins;
mod cursor;
mod decode;
mod names;
mod number;
mod sizes;
mod words;
mod wrapping;

pub(crate) use coins::{HEADS, LONGEST_SIDE, TAILS, read_coins, read_faces};
pub(crate) use cursor::{Cursor, folded};
pub use decode::read_text;
pub(crate) use decode::{WithoutUtf16, text_of, without_utf16};
pub(crate) use names::{closest, plain_name};
pub(crate) use number::{long_digits, read_number};
pub(crate) use sizes::{Sizes, read_bound, read_count, write_numbers};
pub(crate) use words::Words;
pub(crate) use wrapping::{has_gap, skip_blanks};
