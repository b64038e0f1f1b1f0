//! Cuts a stream into chunks that end where a word ends, and at the end of a line if they can.

use std::io::{self, Read};

use crate::text::{WithoutUtf16, without_utf16};

/// Small enough to stay in the processor's cache between being read and being parsed.
const CHUNK: usize = 1 << 16;
/// The vector parser looks this far before and after a chunk.
pub(super) const MARGIN: usize = 64;

pub(super) struct Chunks<R> {
    source: WithoutUtf16<R>,
    /// The margin, the chunk, what follows it in the stream, and spare room.
    buffer: Vec<u8>,
    length: usize,
    filled: usize,
    pub source_ended: bool,
    pub is_utf16: bool,
    /// Whether a run of digits may be of any length.
    pub allows_any_digits: bool,
    /// Whether the chunk had to end inside an absurdly long word.
    pub is_cut_in_a_word: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(source: R, allows_any_digits: bool) -> io::Result<Self> {
        let (source, is_utf16) = without_utf16(source)?;
        Ok(Chunks {
            source,
            is_utf16,
            buffer: vec![b' '; CHUNK + 2 * MARGIN],
            length: 0,
            filled: 0,
            source_ended: false,
            allows_any_digits,
            is_cut_in_a_word: false,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[MARGIN..][..self.length]
    }

    pub fn with_margins(&self) -> &[u8] {
        &self.buffer[..self.length + 2 * MARGIN]
    }

    pub fn advance(&mut self) -> io::Result<()> {
        self.buffer.copy_within(MARGIN + self.length..MARGIN + self.filled, MARGIN);
        self.filled -= self.length;
        loop {
            let (searched, room) = (self.filled, self.buffer.len() - 2 * MARGIN);
            match self.source.read(&mut self.buffer[MARGIN..][self.filled..room]) {
                Ok(0) => self.source_ended = true,
                Ok(length) => self.filled += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            }
            if let Some(length) = self.cut(searched, self.filled == room) {
                self.length = length;
                return Ok(());
            }
            if self.filled == room {
                self.buffer.resize(2 * room + 2 * MARGIN, b' ');
            }
        }
    }

    /// Where to end the chunk, or `None` if more must be read first.
    fn cut(&mut self, searched: usize, is_full: bool) -> Option<usize> {
        let bytes = &self.buffer[MARGIN..][..self.filled];
        if self.source_ended {
            return Some(bytes.len());
        }
        let line_end = memchr::memrchr2(b'\n', b'\r', &bytes[searched..]).map(|at| searched + at);
        // A CR and its LF stay together, so that they count as one line break.
        let line_end = line_end.map(|at| at - usize::from(bytes[..=at].ends_with(b"\r\n")));
        if line_end.is_some_and(|at| at > 0) || !is_full {
            return line_end.filter(|&at| at > 0);
        }
        let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';');
        let word_end = bytes.iter().rposition(is_gap).filter(|&at| at > 0);
        let tail = &bytes[bytes.len() - CHUNK / 2..];
        // Gaps that are not ASCII may be hiding in a long line, which is then read whole.
        let may_go_on = self.allows_any_digits && tail.iter().all(u8::is_ascii_digit)
            || !tail.is_ascii() && crate::text::has_gap(tail);
        self.is_cut_in_a_word = word_end.is_none() && !may_go_on;
        word_end.or(self.is_cut_in_a_word.then_some(bytes.len()))
    }
}
