//! Turns the bytes of a file into text.

use super::cursor::Cursor;
use crate::error::Result;
use crate::message::problem;

/// Decodes a file as UTF-8 or UTF-16, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut text = String::with_capacity(bytes.len());
    let is_whole = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes, &mut text),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes, &mut text),
        _ => {
            text.extend(bytes.utf8_chunks().next().map(|chunk| chunk.valid()));
            text.len() == bytes.len()
        }
    };
    if is_whole {
        return Ok(text);
    }
    let mut end = Cursor::new(&text);
    end.offset = text.len();
    Err(end.error(problem::bad_encoding()))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> bool {
    let (units, odd) = bytes.as_chunks();
    let mut chars = char::decode_utf16(units.iter().map(|&pair| unit(pair)));
    chars.all(|c| c.map(|c| text.push(c)).is_ok()) && odd.is_empty()
}
