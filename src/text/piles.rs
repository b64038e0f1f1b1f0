//! Lists of pile sizes.

use std::fmt::Write;

use super::cursor::{self, Cursor};
use super::number::{self, digits_of, is_grouped};
use super::wrapping::{self, Brackets, is_separator};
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
        sizes.push(size(shape, word, sizes.len() + 1).map_err(|problem| at.error(problem))?);
        last = at;
    }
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
        (Some((_, word)), None) => Ok(size(shape, word, pile)?),
        (None, _) => Err(problem::no_size(pile).into()),
        _ => Err(problem::not_a_number(text).into()),
    }
}

fn size(shape: Shape, word: &str, pile: usize) -> std::result::Result<u64, Message> {
    let plain = word.parse().ok().filter(|_| word.len() <= 18);
    let size = plain.map_or_else(|| number::parse(word), Ok);
    match size.map_err(|flaw| flaw.explain(word, pile))? {
        size if size < least_size(shape) => Err(problem::empty_pile(pile)),
        size => Ok(size),
    }
}

pub(super) fn write(sizes: &[u64], separator: char) -> String {
    let mut text = String::new();
    for size in sizes {
        write!(text, "{size}{separator}").expect("a string takes any text");
    }
    text.pop();
    text
}

/// The words of a list that should be numbers. It refuses punctuation that could be read two ways.
pub(crate) struct Words<'a> {
    cursor: Cursor<'a>,
    brackets: Brackets<'a>,
    previous: Option<(Cursor<'a>, &'a str)>,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Cursor::new(text);
        wrapping::skip_declaration(&mut cursor, |_| false);
        Words { cursor, brackets: Brackets::default(), previous: None }
    }

    pub fn next(&mut self) -> Result<Option<(Cursor<'a>, &'a str)>> {
        let word = match self.plain_word() {
            Some(word) => Some(word),
            None => self.any_word()?,
        };
        self.previous = word;
        Ok(word)
    }

    /// Digits between ASCII spaces, which is nearly every word of a long list.
    fn plain_word(&mut self) -> Option<(Cursor<'a>, &'a str)> {
        let [b' ' | b'\n', rest @ ..] = self.cursor.rest().as_bytes() else { return None };
        let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_plain = matches!(rest, [b'1'..=b'9', ..])
            && matches!(rest[length..], [b' ' | b'\n', b'0'..=b'9', ..]);
        is_plain.then(|| {
            self.cursor.offset += 1;
            let start = self.cursor;
            self.cursor.offset += length;
            (start, self.cursor.since(start))
        })
    }

    fn any_word(&mut self) -> Result<Option<(Cursor<'a>, &'a str)>> {
        let gap = self.cursor;
        if !self.skip_separators()? {
            return self.brackets.finish().map(|()| None);
        }
        let start = self.cursor;
        self.cursor.eat("#");
        number::skip_word(&mut self.cursor);
        let word = self.cursor.since(start);
        self.refuse_grouping(start, word, start.since(gap))?;
        Ok(Some((start, word)))
    }

    /// Says whether a word follows.
    fn skip_separators(&mut self) -> Result<bool> {
        let (mut commas, mut doubled) = (0, None);
        let mut line_has_word = self.previous.is_some();
        loop {
            if wrapping::skip_remark(&mut self.cursor) {
                continue;
            }
            let at = self.cursor;
            let Some(c) = self.cursor.bump() else { return Ok(false) };
            let ends_sentence = c == '.' && self.cursor.peek().is_none_or(is_separator);
            match c {
                '\n' => (commas, doubled, line_has_word) = (0, None, false),
                '>' if !line_has_word => {}
                ',' | ';' | '、' if line_has_word => {
                    commas += 1;
                    doubled = doubled.or((commas > 1).then_some(at));
                }
                _ if wrapping::is_closing(c) => {
                    (commas, doubled) = (0, None);
                    self.brackets.track(c, at)?;
                }
                _ if is_separator(c) || ends_sentence => self.brackets.track(c, at)?,
                _ => {
                    self.cursor = at;
                    return doubled.map_or(Ok(true), |at| Err(at.error(problem::missing_number())));
                }
            }
        }
    }

    /// `12,000` and `1 000 000` could each be one pile or several.
    fn refuse_grouping(&self, start: Cursor<'a>, word: &str, gap: &str) -> Result<()> {
        let run_from = |start: Cursor<'a>, mark: char| {
            let mut end = start;
            end.skip_while(|c| c.is_ascii_digit() || c == mark);
            end.since(start).trim_end_matches(|c| cursor::fold(c) == Some(mark))
        };
        let gap = cursor::folded(gap);
        let has_commas = !self.brackets.are_open();
        if has_commas && (gap != "," || self.previous.is_none()) && self.cursor.sees(",") {
            let run = run_from(start, ',');
            if is_grouped(&cursor::folded(run), ',') {
                return Err(start.error(problem::ambiguous_comma(run, &digits_of(run))));
            }
        }
        let mark = match gap.as_str() {
            " " => ' ',
            "," if has_commas => ',',
            _ => return Ok(()),
        };
        match self.previous {
            Some((before, head)) if word.starts_with(['0', '０']) => {
                if !is_grouped(&cursor::folded(&format!("{head}{mark}{word}")), mark) {
                    return Ok(());
                }
                let run = run_from(before, mark);
                Err(before.error(problem::ambiguous_grouping(run, &digits_of(run))))
            }
            _ => Ok(()),
        }
    }
}
