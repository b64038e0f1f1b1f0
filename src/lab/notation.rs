//! Positions and moves of a game given by rules: `pile(5) + pair(1,2)`, and `2:3+4` or `1:none`.

use super::machine::Code;
use crate::error::Result;
use crate::message::problem;
use crate::position::{MOST_PILES, Position, Shape};
use crate::text::{self, Cursor};

pub(super) struct Notation<'a>(pub &'a Code);

impl Notation<'_> {
    /// With one kind, a position leaves out the cell that says which kind each component is.
    pub fn is_plain(&self) -> bool {
        self.0.program.kinds.len() == 1 && self.0.width > 1
    }

    pub fn width(&self) -> usize {
        self.0.width - usize::from(self.is_plain())
    }

    /// Rows as a position's cells.
    pub fn cells(&self, rows: &[u64]) -> Vec<u64> {
        rows.chunks(self.0.width).flat_map(|row| &row[..self.width()]).copied().collect()
    }

    /// Components joined by `+`, with no spaces unless `joint` has them.
    pub fn write(&self, cells: &[u64], joint: &str) -> String {
        let one = |cells: &[u64]| match cells {
            _ if !self.is_plain() => self.0.name(cells),
            [size] => size.to_string(),
            _ => format!("({})", text::write_numbers(cells, ',')),
        };
        if cells.is_empty() {
            "none".into()
        } else {
            cells.chunks(self.width()).map(one).collect::<Vec<_>>().join(joint)
        }
    }

    pub fn write_position(&self, position: &Position) -> String {
        if self.is_plain() && !position.cells.is_empty() {
            text::write_numbers(&position.cells, ' ')
        } else {
            self.write(&position.cells, " + ")
        }
    }

    /// A sum of components, or plain numbers grouped into components of the main kind.
    pub fn read(&self, typed: &str) -> Result<Vec<u64>> {
        let mut ahead = Cursor::new(typed);
        text::skip_blanks(&mut ahead);
        if is_none(ahead) {
            return Ok(Vec::new());
        }
        count_before(&mut ahead);
        let starts_with_name = ahead.peek().is_some_and(|c| c.is_alphabetic() || c == '_');
        ahead.skip_while(|c| is_name(c) || c == ' ');
        if starts_with_name && ahead.sees("(") && !ahead.sees("([") {
            return self.read_sum(typed);
        }
        let (numbers, arity) =
            (text::read_position(Shape::Piles, typed)?.cells, self.0.program.kinds[0].arity);
        if arity == 0 || numbers.len() % arity != 0 {
            return Err(problem::ungrouped_numbers(arity, numbers.len()).into());
        }
        let padding = vec![0; self.width() - arity];
        Ok(numbers
            .chunks(arity)
            .flat_map(|arguments| arguments.iter().chain(&padding))
            .copied()
            .collect())
    }

    fn read_sum(&self, typed: &str) -> Result<Vec<u64>> {
        let (mut cursor, mut cells) = (Cursor::new(typed), Vec::new());
        loop {
            text::skip_blanks(&mut cursor);
            let count = count_before(&mut cursor);
            let start = cursor;
            cursor.skip_while(is_name);
            let name = text::folded(cursor.since(start));
            let kinds = &self.0.program.kinds;
            let Some(kind) = kinds.iter().position(|kind| kind.name == name) else {
                let names: Vec<&str> = kinds.iter().map(|kind| &*kind.name).collect();
                return Err(start.error(problem::unknown_kind(&name, &names.join(", "))));
            };
            cursor.skip_while(|c| c == ' ');
            let (open, is_open) = (cursor, cursor.eat("("));
            cursor.skip_while(|c| c != ')');
            if !is_open || !cursor.eat(")") {
                return Err(open.error(problem::expected_arguments(&name)));
            }
            let mut row = match text::read_position(Shape::Piles, cursor.since(open)) {
                Err(error) if error.code() == "no_position" => Vec::new(),
                read => read.map_err(|error| error.after(open.place()))?.cells,
            };
            if row.len() != kinds[kind].arity {
                return Err(start.error(problem::wrong_arity(&name, kinds[kind].arity, row.len())));
            }
            row.resize(self.0.width - 1, 0);
            row.push(kind as u64);
            let copies = match count.or_else(|| count_after(&mut cursor)) {
                Some((at, word)) => text::read_count(word).map_err(|problem| at.error(problem))?,
                None => 1,
            };
            if copies > ((MOST_PILES - cells.len()) / self.width()) as u64 {
                return Err(start.error(problem::too_many_piles()));
            }
            cells.extend(self.cells(&row).repeat(copies as usize));
            text::skip_blanks(&mut cursor);
            if cursor.peek().is_none() {
                return Ok(cells);
            }
            let _has_joint = cursor.eat("+") || cursor.eat(",");
        }
    }
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether all that is left is the word for an empty position.
fn is_none(mut cursor: Cursor) -> bool {
    let start = cursor;
    let is_word =
        cursor.skip_while(is_name) == 4 && text::plain_name(cursor.since(start)) == "none";
    text::skip_blanks(&mut cursor);
    is_word && cursor.peek().is_none()
}

/// Steps over the `5000 *` of `5000 * bean(0)`, and gives its number with its place.
fn count_before<'a>(cursor: &mut Cursor<'a>) -> Option<(Cursor<'a>, &'a str)> {
    let mut ahead = *cursor;
    let count = count_word(&mut ahead)?;
    ahead.skip_while(|c| c == ' ');
    ahead.eat("*").then_some(())?;
    ahead.skip_while(|c| c == ' ');
    *cursor = ahead;
    Some(count)
}

/// The same for the `* 5000` of `bean(0) * 5000`.
fn count_after<'a>(cursor: &mut Cursor<'a>) -> Option<(Cursor<'a>, &'a str)> {
    let mut ahead = *cursor;
    ahead.skip_while(|c| c == ' ');
    ahead.eat("*").then_some(())?;
    ahead.skip_while(|c| c == ' ');
    let count = count_word(&mut ahead)?;
    *cursor = ahead;
    Some(count)
}

fn count_word<'a>(cursor: &mut Cursor<'a>) -> Option<(Cursor<'a>, &'a str)> {
    let start = *cursor;
    start.peek().filter(|c| c.is_ascii_digit() || *c == '-')?;
    while cursor.skip_while(|c| is_name(c) || "-.^".contains(c)) > 0 || cursor.eat("**") {}
    Some((start, cursor.since(start)))
}
