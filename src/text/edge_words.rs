//! Splits the text of a graph or a Hackenbush picture into edges, tokens and bare names.

use super::cursor::Cursor;
use super::wrapping::{self, Brackets};
use crate::core::error::{Error, Result};
use crate::core::message::{Message, problem};

const LONGEST_NAME: usize = 40;
pub(super) const MOST_EDGES: usize = 2_000_000;

/// Longer ones come before their prefixes.
const FORWARD: [&str; 6] = [">", "->", "-->", "=>", "→", "⟶"];
const BACKWARD: [&str; 4] = ["<--", "<-", "<", "←"];
const UNDIRECTED: [&str; 2] = ["--", "-"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialect {
    /// Edges have a direction, and there are tokens.
    Graph,
    Hackenbush,
}

impl Dialect {
    pub(super) fn example(self) -> &'static str {
        if self == Dialect::Graph { "a>b a>c @a" } else { "0-1 1-2" }
    }
}

/// Names are slices of the text, from which their places can be told.
#[derive(Default)]
pub(super) struct Written<'a> {
    pub edges: Vec<[&'a str; 2]>,
    pub tokens: Vec<&'a str>,
    /// The vertices written as `.name`.
    pub lone: Vec<&'a str>,
    /// The names that are none of these, and where each line or bracket of them ends in this list.
    pub bare: Vec<&'a str>,
    pub line_ends: Vec<usize>,
}

pub(super) fn error_at(text: &str, name: &str, problem: Message) -> Error {
    Cursor::at_end(&text[..name.as_ptr() as usize - text.as_ptr() as usize]).error(problem)
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn name<'a>(cursor: &mut Cursor<'a>) -> Result<Option<&'a str>> {
    let start = *cursor;
    match cursor.skip_while(is_name) {
        0 => Ok(None),
        1..=LONGEST_NAME => Ok(Some(cursor.since(start))),
        _ => Err(start.error(problem::long_name())),
    }
}

fn skip_padding(cursor: &mut Cursor) {
    cursor.skip_while(|c| matches!(c, ' ' | '"' | '\''));
}

/// Steps over the mark between an edge's ends, and says whether it points backwards.
fn joint(cursor: &mut Cursor, dialect: Dialect) -> Result<Option<bool>> {
    let start = *cursor;
    if !cursor.peek().is_some_and(|c| "<>-=→⟶←".contains(c)) {
        return Ok(None);
    }
    let mut eats = |marks: &[&str]| marks.iter().any(|mark| cursor.eat(mark));
    match (eats(&FORWARD), dialect) {
        (true, _) => Ok(Some(false)),
        _ if eats(&BACKWARD) => Ok(Some(true)),
        (_, Dialect::Graph) if eats(&UNDIRECTED) => Err(start.error(problem::undirected_edge())),
        _ => Ok(eats(&UNDIRECTED).then_some(false)),
    }
}

impl<'a> Written<'a> {
    pub fn read(text: &'a str, dialect: Dialect) -> Result<Self> {
        let (mut cursor, mut brackets) = (Cursor::new(text), Brackets::default());
        let (mut written, mut declared) = (Written::default(), cursor);
        wrapping::skip_declaration(&mut declared, |_| false);
        if declared.peek().is_some_and(wrapping::is_opening) {
            cursor = declared;
        }
        loop {
            let at = cursor;
            if written.edges.len().max(written.tokens.len()).max(written.bare.len() / 2)
                > MOST_EDGES
            {
                return Err(at.error(problem::too_many_edges()));
            }
            if let Some(first) = name(&mut cursor)? {
                written.chain(first, &mut cursor, dialect)?;
            } else if !cursor.sees(" ") && wrapping::skip_remark(&mut cursor) {
                continue;
            } else if let Some(c) = cursor.bump() {
                brackets.track(c, at)?;
                written.mark(c, at, &mut cursor, dialect)?;
            } else {
                written.end_line();
                return brackets.finish().map(|()| written);
            }
        }
    }

    /// Reads on from a name: `a>b>c` is two edges.
    fn chain(
        &mut self,
        mut from: &'a str,
        cursor: &mut Cursor<'a>,
        dialect: Dialect,
    ) -> Result<()> {
        let count = self.edges.len();
        loop {
            let mut ahead = *cursor;
            skip_padding(&mut ahead);
            let at = ahead;
            let Some(is_backward) = joint(&mut ahead, dialect)? else { break };
            let mark = ahead.since(at);
            skip_padding(&mut ahead);
            let to = name(&mut ahead)?.ok_or_else(|| at.error(problem::missing_end(mark)))?;
            self.edges.push(if is_backward { [to, from] } else { [from, to] });
            (from, *cursor) = (to, ahead);
        }
        self.bare.extend((self.edges.len() == count).then_some(from));
        let mut after_stop = *cursor;
        match after_stop.eat(".") && after_stop.peek().is_some_and(is_name) {
            true => Err(cursor.error(problem::not_in_a_drawing(".", dialect.example()))),
            false => Ok(()),
        }
    }

    /// Takes note of a character that starts no name.
    fn mark(
        &mut self,
        c: char,
        at: Cursor<'a>,
        cursor: &mut Cursor<'a>,
        dialect: Dialect,
    ) -> Result<()> {
        match c {
            '@' | '.' => match name(cursor)? {
                Some(_) if dialect == Dialect::Hackenbush => {
                    return Err(at.error(problem::only_edges(cursor.since(at))));
                }
                Some(vertex) if c == '@' => self.tokens.push(vertex),
                Some(vertex) => self.lone.push(vertex),
                None if c == '@' => return Err(at.error(problem::nameless_token())),
                None => {}
            },
            '\n' | ';' | ')' | ']' | '}' => self.end_line(),
            // A quotation in Markdown.
            '>' if at.starts_line() && cursor.sees(" ") => {}
            _ if wrapping::is_separator(c) => {}
            '<' | '>' | '-' | '→' => return Err(at.error(problem::missing_end(cursor.since(at)))),
            _ => {
                return Err(
                    at.error(problem::not_in_a_drawing(cursor.since(at), dialect.example()))
                );
            }
        }
        Ok(())
    }

    fn end_line(&mut self) {
        if self.line_ends.last().copied().unwrap_or(0) < self.bare.len() {
            self.line_ends.push(self.bare.len());
        }
    }
}
