//! What surrounds the data in a paste: brackets, declarations, comments and code fences.

use super::cursor::{Cursor, fold};
use crate::core::error::Result;
use crate::core::message::problem;

pub(super) fn is_opening(c: char) -> bool {
    matches!(c, '(' | '[' | '{')
}

pub(super) fn is_closing(c: char) -> bool {
    matches!(c, ')' | ']' | '}')
}

/// Punctuation that ends a word.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\n' | ',' | ';' | '、' | '|' | '"' | '\'' | '`' | '$')
        || is_opening(c)
        || is_closing(c)
}

/// Unbalanced brackets usually mean that only part of a list was copied.
#[derive(Default)]
pub(super) struct Brackets<'a> {
    pub depth: usize,
    outermost: Option<Cursor<'a>>,
}

impl<'a> Brackets<'a> {
    pub fn opened(depth: usize) -> Self {
        Brackets { depth, outermost: None }
    }

    pub fn are_open(&self) -> bool {
        self.depth > 0
    }

    /// Takes note of the character at `at`.
    pub fn track(&mut self, c: char, at: Cursor<'a>) -> Result<()> {
        if is_opening(c) {
            self.outermost = self.outermost.filter(|_| self.are_open()).or(Some(at));
            self.depth += 1;
        } else if is_closing(c) {
            let unopened = || at.error(problem::unopened_bracket(&c.to_string()));
            self.depth = self.depth.checked_sub(1).ok_or_else(unopened)?;
        }
        Ok(())
    }

    pub fn finish(&self) -> Result<()> {
        match self.outermost.filter(|_| self.are_open()) {
            Some(at) => Err(at.error(problem::unclosed_bracket(&String::from_iter(at.peek())))),
            None => Ok(()),
        }
    }
}

/// Steps over a comment, a code fence or a Markdown table's ruled line, if one comes next.
pub(super) fn skip_remark(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    if ahead.eat("```") {
        // A word after the fence names a language only if it ends the line and is no row of coins.
        let mut label = ahead;
        label.skip_while(|c| c.is_ascii_alphabetic());
        let is_coins = label.since(ahead).chars().all(|c| "HThtｈｔＨＴ".contains(c));
        label.skip_while(|c| c.is_ascii_alphanumeric() && !is_coins || c == '+');
        if !is_coins && label.sees("\n") {
            ahead = label;
        }
    } else if ahead.eat("//") || ahead.eat("#") {
        // `#3`, `#N/A` and `HH//TT` are mistakes to report, not remarks to drop.
        if ahead.peek().is_some_and(|c| c != ' ' && c != '\n') {
            return false;
        }
        ahead.skip_while(|c| c != '\n');
    } else if ahead.eat("---") || ahead.eat(":--") {
        ahead.skip_while(|c| c == '-' || c == ':');
        if ahead.peek().is_some_and(|c| !is_separator(c)) {
            return false;
        }
    } else {
        return false;
    }
    *cursor = ahead;
    true
}

/// Steps over what comes before a literal: `piles =`, `int a[3] =`, `vector<int> a` or `np.array`.
pub(super) fn skip_declaration(cursor: &mut Cursor, is_data: impl Fn(char) -> bool) {
    let mut start = *cursor;
    skip_blanks(&mut start);
    let is_name = |c: char| c.is_alphanumeric() || "_.:<>!&".contains(c);
    let mut label = start;
    label.skip_while(|c| c.is_alphabetic() || c == ' ');
    let is_word = |c: char| c.is_alphabetic() && !is_data(c);
    if !start.peek().is_some_and(char::is_alphabetic) {
        return;
    }

    let mut ahead = start;
    ahead.skip_while(|c| is_name(c) || " []".contains(c));
    if has_no_loose_number(ahead.since(start)) && ahead.eat("=") {
        ahead.skip_while(|c| c == ' ');
        *cursor = ahead;
        start = ahead;
    } else if label.since(start).contains(is_word) && label.eat(":") && !label.sees(":") {
        *cursor = label;
        return;
    }

    ahead = start;
    ahead.skip_while(|c| is_name(c) || c == ' ');
    let callee = ahead.since(start);
    // `vector<int> a(3, 5)` and `range(5)` do not list their contents.
    let lists = ahead.sees("{") || ahead.sees("([") || (ahead.sees("[") && callee.ends_with('!'));
    if lists && callee.contains(is_word) && has_no_loose_number(callee) {
        *cursor = ahead;
    }
}

fn has_no_loose_number(declaration: &str) -> bool {
    !declaration.split(' ').any(|word| word.starts_with(|c: char| c.is_numeric()))
}

/// Steps over white space and remarks.
pub(crate) fn skip_blanks(cursor: &mut Cursor) {
    while skip_remark(cursor) || cursor.skip_while(|c| matches!(c, ' ' | '\n' | '`')) > 0 {}
}

/// Whether any character in these bytes ends a word.
pub(crate) fn has_gap(bytes: &[u8]) -> bool {
    let chars = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    chars.filter_map(fold).any(is_separator)
}
