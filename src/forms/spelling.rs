//! How the components of typed rules are spelt: `pile(5) + 3 * pair(1,2)`, or plain numbers for the main kind.

use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::parts::{MOST_GROWN, MOST_PILES, MOST_STONES};
use crate::text::{self, Cursor, Sizes};

#[derive(Clone)]
pub(crate) struct KindName {
    pub name: String,
    /// One for each argument. They are empty if the kind has no rule to name them.
    pub parameters: Vec<String>,
}

/// A component is its arguments, then zeros, and last its kind. With one kind, that cell is left out.
#[derive(Clone)]
pub(super) struct Spelling {
    /// The first is the main kind.
    pub kinds: Vec<KindName>,
    pub width: usize,
}

impl Spelling {
    pub fn new(kinds: Vec<KindName>) -> Self {
        let arity = kinds.iter().map(|kind| kind.parameters.len()).max().unwrap_or(0);
        Spelling { width: arity + usize::from(kinds.len() > 1 || arity == 0), kinds }
    }

    pub fn is_plain(&self) -> bool {
        self.kinds.len() == 1 && !self.kinds[0].parameters.is_empty()
    }

    pub fn kind(&self, part: &[u64]) -> &KindName {
        &self.kinds[if self.is_plain() { 0 } else { part[self.width - 1] as usize }]
    }

    /// A component of a kind, from its arguments.
    pub fn component(&self, kind: usize, mut arguments: Vec<u64>) -> Vec<u64> {
        arguments.resize(self.width, 0);
        if !self.is_plain() {
            arguments[self.width - 1] = kind as u64;
        }
        arguments
    }

    /// A component as it is written in rules.
    pub fn name(&self, part: &[u64]) -> String {
        let KindName { name, parameters } = self.kind(part);
        format!("{name}({})", text::write_numbers(&part[..parameters.len()], ','))
    }

    /// Only a component that is named may be past the limit for a plain number.
    pub fn needs_names(&self, cells: &[u64]) -> bool {
        !self.is_plain() || cells.iter().any(|&size| size > MOST_STONES)
    }

    pub fn write(&self, cells: &[u64], joint: &str) -> String {
        let needs_names = self.needs_names(cells);
        let one = |part: &[u64]| match part {
            _ if needs_names => self.name(part),
            [size] => size.to_string(),
            _ => format!("({})", text::write_numbers(part, ',')),
        };
        match cells {
            [] => "none".into(),
            _ => cells.chunks(self.width).map(one).collect::<Vec<_>>().join(joint),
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
        let (numbers, arity) = (Sizes::PILES.read(typed)?, self.kinds[0].parameters.len());
        if arity == 0 || numbers.len() % arity != 0 {
            return Err(problem::ungrouped_numbers(arity, numbers.len()).into());
        }
        let padding = vec![0; self.width - arity];
        let padded = numbers.chunks(arity).flat_map(|arguments| arguments.iter().chain(&padding));
        Ok(padded.copied().collect())
    }

    fn read_sum(&self, typed: &str) -> Result<Vec<u64>> {
        let (mut cursor, mut cells) = (Cursor::new(typed), Vec::new());
        loop {
            text::skip_blanks(&mut cursor);
            let count = count_before(&mut cursor);
            let start = cursor;
            let component = self.read_component(&mut cursor)?;
            let copies = match count.or_else(|| count_after(&mut cursor)) {
                Some((at, word)) => text::read_count(word).map_err(|problem| at.error(problem))?,
                None => 1,
            };
            if copies > ((MOST_PILES - cells.len()) / self.width) as u64 {
                return Err(start.error(problem::too_many_piles()));
            }
            cells.extend(component.repeat(copies as usize));
            text::skip_blanks(&mut cursor);
            if cursor.peek().is_none() {
                return Ok(cells);
            }
            let _has_joint = cursor.eat("+") || cursor.eat(",");
        }
    }

    fn read_component(&self, cursor: &mut Cursor) -> Result<Vec<u64>> {
        let start = *cursor;
        cursor.skip_while(is_name);
        let name = text::folded(cursor.since(start));
        let Some(kind) = self.kinds.iter().position(|kind| kind.name == name) else {
            let names: Vec<&str> = self.kinds.iter().map(|kind| &*kind.name).collect();
            return Err(start.error(problem::unknown_kind(&name, &names.join(", "))));
        };
        cursor.skip_while(|c| c == ' ');
        let (open, is_open) = (*cursor, cursor.eat("("));
        cursor.skip_while(|c| c != ')');
        if !is_open || !cursor.eat(")") {
            return Err(open.error(problem::expected_arguments(&name)));
        }
        let sizes = Sizes { most: MOST_GROWN, ..Sizes::PILES };
        let arguments = match sizes.read(cursor.since(open)) {
            Err(error) if error.code() == "no_position" => Vec::new(),
            read => read.map_err(|error| error.after(open.place()))?,
        };
        let arity = self.kinds[kind].parameters.len();
        if arguments.len() != arity {
            return Err(start.error(problem::wrong_arity(&name, arity, arguments.len())));
        }
        Ok(self.component(kind, arguments))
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
