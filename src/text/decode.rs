//! Turns the bytes of a file into text.

use std::borrow::Cow;
use std::io::{self, Read};

use super::charsets::{self, AsUtf8};
use super::cursor::Cursor;
use crate::core::error::Result;
use crate::core::message::problem;

/// Enough for the most piles, each of the most digits, in UTF-16.
const LONGEST_FILE: u64 = 512 << 20;

/// Reads a file as UTF-8 or UTF-16, with or without a byte order mark, or as GBK.
pub fn read_text(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    let (source, is_utf16) = without_utf16(source)?;
    source.take(LONGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST_FILE {
        return Err(problem::file_limit(LONGEST_FILE as usize >> 20).into());
    }
    match text_of(&bytes, is_utf16) {
        (text, true) => Ok(text.into_owned()),
        (text, false) => Err(Cursor::at_end(&text).error(problem::bad_encoding())),
    }
}

/// As much of the bytes as is text, and whether that is all of them.
/// From the first line that is not UTF-8 they are read as GBK, in which Chinese Windows saves.
pub(crate) fn text_of(bytes: &[u8], was_utf16: bool) -> (Cow<'_, str>, bool) {
    let utf8 = match str::from_utf8(bytes) {
        Ok(text) if was_utf16 => {
            let readable = undamaged(text);
            return (readable.into(), readable.len() == text.len());
        }
        Ok(text) => return (text.into(), true),
        Err(_) => bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()),
    };
    let lines = &utf8[..utf8.rfind(['\n', '\r']).map_or(0, |end| end + 1)];
    let rest = charsets::decode("gbk", &bytes[lines.len()..]);
    let readable = undamaged(&rest);
    (format!("{lines}{readable}").into(), readable.len() == rest.len())
}

/// A decoder's text, up to the first thing that it could not read.
fn undamaged(decoded: &str) -> &str {
    decoded.split(char::REPLACEMENT_CHARACTER).next().unwrap_or("")
}

pub(crate) type WithoutUtf16<R> = AsUtf8<io::Chain<io::Cursor<Vec<u8>>, R>>;

/// Converts a stream of UTF-16 to UTF-8, and passes any other through. It says whether it converts.
pub(crate) fn without_utf16<R: Read>(mut source: R) -> io::Result<(WithoutUtf16<R>, bool)> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let label = match start[..] {
        [0xff, 0xfe] | [1..=255, 0] => Some("utf-16le"),
        [0xfe, 0xff] | [0, 1..=255] => Some("utf-16be"),
        _ => None,
    };
    Ok((charsets::as_utf8(label, io::Cursor::new(start).chain(source))?, label.is_some()))
}
