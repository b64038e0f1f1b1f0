//! How the components of typed rules are spelt: `pile(5) + 3 * pair(1,2)`, or plain numbers for the main kind.
//! `pile(5)^1000000` is a bundle: very many copies that take the room of one.

use crate::core::error::Result;
use crate::core::message::{Message, problem};
use crate::core::parts::{MOST_GROWN, MOST_PILES, MOST_STONES, end_of_kind, split};
use crate::text::{self, Cursor, Sizes};

/// More equal parts than this are counted in a sentence, not spelt out.
pub(super) const LONGEST_RUN: usize = 4;

#[derive(Clone)]
pub(crate) struct KindName {
    pub name: String,
    /// One for each argument before any list. They are empty if the kind has no rule to name them.
    pub parameters: Vec<String>,
    pub has_list: bool,
}

/// A component is its arguments, zeros, the size of its bundle if the game has any, and last its kind.
/// With one kind and no bundles that cell is left out. Where some kind has a list, each ends itself.
#[derive(Clone)]
pub(crate) struct Spelling {
    /// The first is the main kind.
    pub kinds: Vec<KindName>,
    /// `None` with lists.
    pub width: Option<usize>,
    has_bundles: bool,
}

impl Spelling {
    pub fn new(kinds: Vec<KindName>, has_bundles: bool) -> Self {
        let arity = kinds.iter().map(|kind| kind.parameters.len()).max().unwrap_or(0);
        let width =
            arity + if has_bundles { 2 } else { usize::from(kinds.len() > 1 || arity == 0) };
        Spelling {
            width: kinds.iter().all(|kind| !kind.has_list).then_some(width),
            kinds,
            has_bundles,
        }
    }

    /// Whether a component can be written as its numbers alone.
    pub(super) fn has_one_kind(&self) -> bool {
        matches!(&self.kinds[..], [only] if !only.parameters.is_empty() || only.has_list)
    }

    /// Whether its cells are its numbers alone.
    pub(super) fn is_plain(&self) -> bool {
        self.has_one_kind() && self.width == Some(self.kinds[0].parameters.len())
    }

    fn kind_number(&self, part: &[u64]) -> u64 {
        match self.width {
            _ if self.is_plain() => 0,
            Some(width) => part[width - 1],
            None => !part[part.len() - 1],
        }
    }

    pub(super) fn kind(&self, part: &[u64]) -> &KindName {
        &self.kinds[self.kind_number(part) as usize]
    }

    pub(super) fn arguments<'a>(&self, part: &'a [u64]) -> &'a [u64] {
        &part[..self.width.map_or(part.len() - 1, |_| self.kind(part).parameters.len())]
    }

    pub(super) fn bundle_size(&self, part: &[u64]) -> Option<u64> {
        self.has_bundles.then(|| part[part.len() - 2]).filter(|&size| size > 0)
    }

    pub(super) fn is_component(&self, numbers: &[u64]) -> bool {
        let has_cells = self.width.map_or(!numbers.is_empty(), |width| numbers.len() == width);
        (has_cells && self.kind_number(numbers) < self.kinds.len() as u64)
            && self.bundle_size(numbers).is_none_or(|size| size % 2 == 0)
            && self.arguments(numbers).iter().all(|&size| size <= MOST_GROWN)
            && self.kind(numbers).check_count(self.arguments(numbers).len()).is_ok()
    }

    /// A component of a kind, from its arguments.
    pub(super) fn component(&self, kind: usize, mut arguments: Vec<u64>) -> Vec<u64> {
        match self.width {
            _ if self.is_plain() => {}
            Some(width) => {
                arguments.resize(width - 1, 0);
                arguments.push(kind as u64);
            }
            None => arguments.push(end_of_kind(kind)),
        }
        arguments
    }

    /// A component as it is written in rules.
    pub(super) fn name(&self, part: &[u64]) -> String {
        let copies = self.bundle_size(part).map_or(String::new(), |size| format!("^{size}"));
        format!(
            "{}({}){copies}",
            self.kind(part).name,
            text::write_numbers(self.arguments(part), ',')
        )
    }

    /// Only a component that is named may be past the limit for a plain number.
    fn needs_names(&self, cells: &[u64]) -> bool {
        let is_unusual = |part: &[u64]| {
            let sizes = self.arguments(part);
            self.bundle_size(part).is_some()
                || sizes.is_empty()
                || sizes.iter().any(|&size| size > MOST_STONES)
        };
        !self.has_one_kind()
            || split(cells, self.width).any(is_unusual)
            || (self.width.is_none() && split(cells, None).count() > 1)
    }

    pub(super) fn write(&self, cells: &[u64], joint: &str) -> String {
        let needs_names = self.needs_names(cells);
        let one = |part: &[u64]| match self.arguments(part) {
            _ if needs_names => self.name(part),
            [size] => size.to_string(),
            sizes => format!("({})", text::write_numbers(sizes, ',')),
        };
        match cells {
            [] => "none".into(),
            _ => split(cells, self.width).map(one).collect::<Vec<_>>().join(joint),
        }
    }

    /// What a move leaves, for a sentence. A long run of equal parts is counted, as in `30 × 1`.
    pub(super) fn in_words(&self, cells: &[u64]) -> String {
        let parts = Vec::from_iter(split(cells, self.width));
        let runs = parts.chunk_by(|a, b| a == b);
        if runs.clone().all(|run| run.len() <= LONGEST_RUN) {
            return self.write(cells, " + ");
        }
        let counted = |run: &[&[u64]]| match run.len() {
            1 => self.write(run[0], ""),
            count => format!("{count} × {}", self.write(run[0], "")),
        };
        Vec::from_iter(runs.map(counted)).join(" + ")
    }

    pub(super) fn write_position(&self, cells: &[u64]) -> String {
        if cells.is_empty() || self.needs_names(cells) {
            self.write(cells, " + ")
        } else if self.is_plain() {
            text::write_numbers(cells, ' ')
        } else {
            let numbers = split(cells, self.width).flat_map(|part| self.arguments(part));
            text::write_numbers(&Vec::from_iter(numbers.copied()), ' ')
        }
    }

    /// Reads `2:3+4` as the number of one of `count` parts, from 0, and what takes its place.
    pub(super) fn read_move(
        &self,
        typed: &str,
        count: usize,
        example: &str,
    ) -> Result<(usize, Vec<u64>)> {
        let (folded, malformed) = (text::folded(typed), || problem::bad_move(typed, example));
        let (number, after) = folded.split_once(':').ok_or_else(malformed)?;
        let number = number.parse::<u64>().map_err(|_| malformed())?;
        if !(1..=count as u64).contains(&number) {
            return Err(problem::no_such_pile(number, count).into());
        }
        Ok((
            number as usize - 1,
            self.read(&after.replace('+', " ")).map_err(|error| error.unplaced())?,
        ))
    }

    /// A sum of components, or plain numbers grouped into components of the main kind.
    pub(super) fn read(&self, typed: &str) -> Result<Vec<u64>> {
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
        if self.kinds[0].has_list {
            self.kinds[0].check_count(numbers.len())?;
            return Ok(self.component(0, numbers));
        } else if arity == 0 || numbers.len() % arity != 0 {
            return Err(problem::ungrouped_numbers(arity, numbers.len()).into());
        }
        let padding = self.component(0, vec![0; arity]).split_off(arity);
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
            let sign = if count.is_none() && cursor.sees("^") { "^" } else { "*" };
            let is_bundle = self.has_bundles && sign == "^";
            let copies = match count.or_else(|| count_after(&mut cursor, sign)) {
                Some((at, word)) => text::read_count(word).map_err(|problem| at.error(problem))?,
                None => 1,
            };
            let room = (MOST_PILES.saturating_sub(cells.len()) / component.len()) as u64;
            let bundled =
                if is_bundle || (self.has_bundles && copies > room) { copies & !1 } else { 0 };
            if copies - bundled + bundled.min(1) > room {
                return Err(start.error(problem::too_many_piles()));
            } else if bundled > 0 {
                cells.extend(
                    [&component[..component.len() - 2], &[bundled, component[component.len() - 1]]]
                        .concat(),
                );
            }
            cells.extend(component.repeat((copies - bundled) as usize));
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
        self.kinds[kind].check_count(arguments.len()).map_err(|problem| start.error(problem))?;
        Ok(self.component(kind, arguments))
    }
}

impl KindName {
    fn check_count(&self, found: usize) -> std::result::Result<(), Message> {
        match self.parameters.len() {
            least if self.has_list && found < least => {
                Err(problem::too_few_numbers(&self.name, least, found))
            }
            arity if !self.has_list && found != arity => {
                Err(problem::wrong_arity(&self.name, arity, found))
            }
            _ => Ok(()),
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
fn count_after<'a>(cursor: &mut Cursor<'a>, sign: &str) -> Option<(Cursor<'a>, &'a str)> {
    let mut ahead = *cursor;
    ahead.skip_while(|c| c == ' ');
    ahead.eat(sign).then_some(())?;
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
