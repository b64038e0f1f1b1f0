//! Turns the bytes of a file into text.

use std::borrow::Cow;
use std::io::{self, Read};

use super::cursor::Cursor;
use crate::error::{Error, Result};
use crate::message::problem;

/// Enough for the most piles, each of the most digits, in UTF-16.
const LONGEST_FILE: u64 = 512 << 20;

/// Reads a file as UTF-8 or UTF-16, with or without a byte order mark.
pub fn read_text(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    Utf8::new(source)?.take(LONGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST_FILE {
        return Err(problem::file_limit(LONGEST_FILE as usize >> 20).into());
    }
    match text_of(&bytes) {
        (text, true) => Ok(text.into_owned()),
        (text, false) => Err(Cursor::at_end(&text).error(problem::bad_encoding())),
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        problem::cannot_read(&cause.to_string()).into()
    }
}

/// As much of the bytes as is text, and whether that is all of them.
pub(crate) fn text_of(mut bytes: &[u8]) -> (Cow<'_, str>, bool) {
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.into(), true);
    }
    let mut text = String::new();
    while let Some(chunk) = bytes.utf8_chunks().next() {
        text.push_str(chunk.valid());
        bytes = &bytes[chunk.valid().len()..];
        let Some(c) = bytes.first_chunk().and_then(from_gbk) else { break };
        text.push(c);
        bytes = &bytes[2..];
    }
    (text.into(), bytes.is_empty())
}

/// A Chinese Windows editor saves in GBK. Only these of its characters mean anything to a reader.
fn from_gbk(bytes: &[u8; 2]) -> Option<char> {
    match *bytes {
        [0xa3, low @ 0xa1..=0xfe] => char::from_u32(0xff01 + u32::from(low - 0xa1)),
        [0xa1, low @ 0xa1..=0xa3] => char::from_u32(0x3000 + u32::from(low - 0xa1)),
        [0xa1, 0xbe] => Some('【'),
        [0xa1, 0xbf] => Some('】'),
        [0xa1, 0xc1] => Some('×'),
        [0xd5, 0xfd] => Some('正'),
        [0xb7, 0xb4] => Some('反'),
        _ => None,
    }
}

/// A stream as UTF-8, converted on the way if it is UTF-16. What is not text becomes an invalid byte.
pub(crate) struct Utf8<R> {
    source: R,
    /// How to read a unit, if the source is UTF-16.
    unit: Option<fn([u8; 2]) -> u16>,
    unconverted: Vec<u8>,
    ready: io::Cursor<Vec<u8>>,
}

impl<R: Read> Utf8<R> {
    pub fn new(mut source: R) -> io::Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        let unit: Option<fn([u8; 2]) -> u16> = match start[..] {
            [0xff, 0xfe] | [1..=255, 0] => Some(u16::from_le_bytes),
            [0xfe, 0xff] | [0, 1..=255] => Some(u16::from_be_bytes),
            _ => None,
        };
        let (unconverted, ready) = if unit.is_some() { (start, vec![]) } else { (vec![], start) };
        Ok(Utf8 { source, unit, unconverted, ready: io::Cursor::new(ready) })
    }

    /// Says whether the source has ended.
    fn convert_more(&mut self, unit: fn([u8; 2]) -> u16) -> io::Result<bool> {
        let mut block = [0; 1 << 14];
        let length = self.source.read(&mut block)?;
        self.unconverted.extend_from_slice(&block[..length]);
        let mut units: Vec<u16> =
            self.unconverted.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        units.pop_if(|last| length > 0 && (0xd800..0xdc00).contains(last));
        self.unconverted.drain(..2 * units.len());
        let mut bytes = Vec::new();
        for c in char::decode_utf16(units) {
            match c {
                Ok(c) => bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
                Err(_) => bytes.push(0xff),
            }
        }
        if length == 0 {
            bytes.extend(self.unconverted.drain(..).map(|_| 0xff));
        }
        self.ready = io::Cursor::new(bytes);
        Ok(length == 0)
    }
}

impl<R: Read> Read for Utf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match (self.ready.read(buffer)?, self.unit) {
                (0, None) => return self.source.read(buffer),
                (0, Some(unit)) if !self.convert_more(unit)? => {}
                (0, Some(_)) => return self.ready.read(buffer),
                (length, _) => return Ok(length),
            }
        }
    }
}
