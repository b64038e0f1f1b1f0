//! Splits a list into its words.

use super::cursor::{self, Cursor};
use super::number::{self, digits_of, is_grouped};
use super::wrapping::{self, Brackets, is_separator};
use crate::core::error::Result;
use crate::core::message::problem;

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

    /// The words of a later piece of a long text.
    pub fn continuing(text: &'a str, open_brackets: usize) -> Self {
        Words {
            cursor: Cursor::new(text),
            brackets: Brackets::opened(open_brackets),
            previous: None,
        }
    }

    pub fn open_brackets(&self) -> usize {
        self.brackets.depth
    }

    /// Refuses a list that has ended inside brackets.
    pub fn finish(&self) -> Result<()> {
        self.brackets.finish()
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
            return Ok(None);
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
