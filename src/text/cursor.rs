//! Walks over text, folding look-alike characters into ASCII and skipping invisible ones.

use crate::core::error::{Error, Place};
use crate::core::message::Message;

/// The ASCII character that `c` stands for, itself if there is none, or `None` if it is invisible.
pub(crate) fn fold(c: char) -> Option<char> {
    Some(match c {
        ' '..='~' => c,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '。' | '｡' => '.',
        '､' => '、',
        '【' | '〔' | '〖' | '⟨' | '〈' | '《' => '[',
        '】' | '〕' | '〗' | '⟩' | '〉' | '》' => ']',
        '“' | '”' | '„' | '「' | '」' | '『' | '』' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '−' | '‐'..='—' => '-',
        '×' | '✕' | '⋅' | '∗' => '*',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

pub(crate) fn folded(text: &str) -> String {
    text.chars().filter_map(fold).collect()
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    pub offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Cursor { text, offset: 0 }
    }

    pub fn at_end(text: &'a str) -> Self {
        Cursor { text, offset: text.len() }
    }

    /// At the start of a line, counted from 1 as a [`Place`] counts them.
    pub fn at_line(text: &'a str, line: usize) -> Self {
        let is_break =
            |&(at, mark): &(usize, &str)| mark == "\n" || !text[at + 1..].starts_with('\n');
        let starts = text.match_indices(['\n', '\r']).filter(is_break).map(|(at, _)| at + 1);
        let offset = [0].into_iter().chain(starts).nth(line - 1).unwrap_or(text.len());
        let mut cursor = Cursor { text, offset };
        cursor.offset += cursor.rest().len() - cursor.rest().trim_start_matches('\u{feff}').len();
        cursor
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The text as typed, from `start` up to here.
    pub fn since(&self, start: Cursor) -> &'a str {
        &self.text[start.offset..self.offset]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().find_map(fold)
    }

    pub fn bump(&mut self) -> Option<char> {
        loop {
            let c = self.rest().chars().next()?;
            self.offset += c.len_utf8();
            if let Some(folded) = fold(c) {
                return Some(folded);
            }
        }
    }

    /// Steps over `expected` if it comes next.
    pub fn eat(&mut self, expected: &str) -> bool {
        let mut ahead = *self;
        let found = expected.chars().all(|c| ahead.bump() == Some(c));
        if found {
            *self = ahead;
        }
        found
    }

    pub fn sees(mut self, expected: &str) -> bool {
        self.eat(expected)
    }

    /// Steps over a run of characters, and says how many there were.
    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) -> usize {
        let mut count = 0;
        while self.peek().is_some_and(&wanted) {
            self.bump();
            count += 1;
        }
        count
    }

    pub fn starts_line(&self) -> bool {
        self.text[..self.offset].chars().rev().find_map(fold).is_none_or(|c| c == '\n')
    }

    pub fn place(&self) -> Place {
        let mut place = Place::START;
        let mut previous = ' ';
        for c in self.text[..self.offset].chars() {
            match c {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => place = Place { line: place.line + 1, column: 1 },
                '\u{feff}' => {}
                _ => place.column += 1,
            }
            previous = c;
        }
        place
    }

    pub fn error(&self, problem: Message) -> Error {
        Error::from(problem).at(self.place())
    }
}
