//! Reads and writes a drawing: `a>b @a`, `0-1 1-2`, or a contest's list of edges.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cursor::folded;
pub(crate) use super::edge_words::Dialect;
use super::edge_words::{Written, error_at};
use crate::core::error::{Error, Result};
use crate::core::message::{Message, problem};

/// Vertices are numbered as they are first named. In Hackenbush the first is the ground.
#[derive(Default)]
pub(crate) struct Sketch {
    pub names: Vec<String>,
    pub edges: Vec<[u32; 2]>,
    pub tokens: Vec<u32>,
}

fn plain(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { folded(name).into() }
}

/// A short name is held in the key itself, which saves a million looks into the text.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Short(u64),
    Long(Box<str>),
}

impl Key {
    fn of(name: &str) -> Key {
        match name.len() {
            ..=8 => Key::Short(name.bytes().fold(0, |packed, byte| packed << 8 | u64::from(byte))),
            _ => Key::Long(name.into()),
        }
    }
}

fn number(name: &str) -> Option<u64> {
    plain(name).parse().ok()
}

/// Turns bare names into edges and tokens. Returns the number of vertices, if a first line gives it.
fn read_list<'a>(
    text: &'a str,
    written: &mut Written<'a>,
    dialect: Dialect,
) -> Result<Option<u64>> {
    let bare = std::mem::take(&mut written.bare);
    let starts = [0].into_iter().chain(written.line_ends.iter().copied());
    let mut lines: Vec<&[&str]> =
        starts.zip(&written.line_ends).map(|(start, &end)| &bare[start..end]).collect();
    // A link or a field of one line has lost its line breaks.
    if lines.len() == 1 && bare.len().is_multiple_of(2) {
        lines = bare.chunks(2).collect();
    }
    let Some(&first) = lines.first() else { return Ok(None) };
    let has_joints = !written.edges.is_empty();
    let comes_first = written.edges.first().is_none_or(|edge| first[0].as_ptr() < edge[0].as_ptr());
    let counts: Option<Vec<u64>> =
        first.iter().map(|name| number(name).filter(|_| comes_first)).collect();
    let counts = counts.unwrap_or_default();

    // The last line holds k tokens, if k ends the first line or stands alone after the m edges.
    let lines_after = |edges: &u64| (lines.len() as u64).checked_sub(edges.saturating_add(1));
    let token_count = match (&counts[..], &lines[..]) {
        ([_, edges, _], _) if lines_after(edges) == Some(1) => Some((first[2], 1)),
        ([_, edges], [.., [count], _]) if lines_after(edges) == Some(2) => Some((*count, 2)),
        _ => None,
    };
    if let Some((count, lines_used)) = token_count.filter(|_| dialect == Dialect::Graph) {
        let last = lines[lines.len() - 1];
        if number(count) != Some(last.len() as u64) {
            return Err(error_at(text, last[0], problem::token_count(count, last.len())));
        }
        written.tokens.extend(last);
        lines.truncate(lines.len() - lines_used);
    }
    let edge_count = written.edges.len() + lines.len() - 1;
    let names = || {
        lines[1..]
            .iter()
            .copied()
            .flatten()
            .chain(written.edges.iter().flatten())
            .chain(&written.tokens)
    };
    let fits = |vertices: u64| {
        // Vertices count from 0 or from 1, but the ground may come on top of n others.
        let has = |wanted: u64| names().any(|name| number(name) == Some(wanted));
        names().all(|name| number(name).is_some_and(|vertex| vertex <= vertices))
            && (dialect == Dialect::Hackenbush || !(has(0) && has(vertices)))
    };
    let vertices = match counts[..] {
        [vertices] if edge_count > 0 && fits(vertices) => Some(vertices),
        [vertices @ (1..), edges] | [vertices @ (1..), edges, _]
            if edges == edge_count as u64 && fits(vertices) =>
        {
            Some(vertices).filter(|_| counts.len() == 2 || !written.tokens.is_empty())
        }
        [vertices, edges]
            if edge_count > 2 && edges > vertices.saturating_add(1) && fits(vertices) =>
        {
            return Err(error_at(text, first[1], problem::edge_count(first[1], edge_count)));
        }
        _ => None,
    };
    for &line in &lines[usize::from(vertices.is_some())..] {
        let problem = match *line {
            [from, to] if !has_joints => {
                written.edges.push([from, to]);
                continue;
            }
            _ if has_joints || lines.len() == 1 => problem::loose_name(line[0], dialect.example()),
            _ => problem::ends_in_line(line.len()),
        };
        return Err(error_at(text, line[0], problem));
    }
    Ok(vertices)
}

fn read_written(text: &str, dialect: Dialect) -> Result<Written<'_>> {
    let mut written = Written::read(text, dialect)?;
    let count = written.edges.len() + written.tokens.len() + written.lone.len();
    match written.bare[..] {
        [] if count == 0 => return Err(problem::no_position().into()),
        [word] if count == 0 && plain(word).eq_ignore_ascii_case("none") => {
            return Ok(Written::default());
        }
        _ => {}
    }
    // A first line brings vertices into being that no edge names.
    if read_list(text, &mut written, dialect)?.is_some() {
        written.lone.extend(&written.tokens);
    }
    Ok(written)
}

impl Sketch {
    pub fn read(text: &str, dialect: Dialect) -> Result<Sketch> {
        let written = read_written(text, dialect)?;
        let (mut numbers, mut names) = (FxHashMap::default(), Vec::new());
        let mut vertex = |name| {
            let name = plain(name);
            *numbers.entry(Key::of(&name)).or_insert_with(|| {
                names.push(name.into_owned());
                names.len() as u32 - 1
            })
        };
        if dialect == Dialect::Hackenbush {
            vertex("0");
        }
        let mut edges = Vec::from_iter(written.edges.iter().map(|ends| ends.map(&mut vertex)));
        written.lone.iter().for_each(|name| _ = vertex(name));
        if dialect == Dialect::Graph {
            let mut seen = FxHashSet::with_capacity_and_hasher(edges.len(), Default::default());
            edges.retain(|&edge| seen.insert(edge));
        }
        let token = |name: &&str| {
            let vertex = numbers.get(&Key::of(&plain(name))).copied();
            vertex.ok_or_else(|| error_at(text, name, problem::no_such_vertex(name)))
        };
        Ok(Sketch {
            tokens: written.tokens.iter().map(token).collect::<Result<_>>()?,
            names,
            edges,
        })
    }

    /// An error at one edge of a Hackenbush picture that has been read.
    pub fn error_at_edge(text: &str, edge: usize, problem: Message) -> Error {
        let written = read_written(text, Dialect::Hackenbush);
        written
            .map_or_else(|error| error, |written| error_at(text, written.edges[edge][0], problem))
    }

    /// The two ends that a move names.
    pub fn read_edge(typed: &str, dialect: Dialect) -> Option<[String; 2]> {
        let written = Written::read(typed, dialect).ok()?;
        let is_alone = written.bare.len() + written.tokens.len() + written.lone.len() == 0;
        let [ends] = written.edges[..] else { return None };
        is_alone.then(|| ends.map(folded))
    }

    pub fn name(&self, vertex: u32) -> &str {
        &self.names[vertex as usize]
    }

    pub fn ends(&self, edge: usize) -> [&str; 2] {
        self.edges[edge].map(|vertex| self.name(vertex))
    }

    pub fn vertex(&self, name: &str) -> Option<u32> {
        self.names.iter().position(|own| own == name).map(|vertex| vertex as u32)
    }

    /// Names for two more vertices: numbers if the others are numbers, and otherwise letters first.
    pub fn new_names(&self) -> Vec<String> {
        let is_numbered = self.names.first().is_some_and(|name| number(name).is_some());
        let letters = ('a'..='z').map(String::from).filter(|_| !is_numbered);
        let names = letters.chain((1usize..).map(|number| number.to_string()));
        names.filter(|name| !self.names.contains(name)).take(2).collect()
    }
}

/// The canonical text: edges, then the vertices that have none, then tokens.
pub(crate) fn write_sketch<'a>(
    dialect: Dialect,
    edges: impl Iterator<Item = [&'a str; 2]>,
    lone: impl Iterator<Item = &'a str>,
    tokens: impl Iterator<Item = &'a str>,
) -> String {
    let (mut text, joint) = (String::new(), if dialect == Dialect::Graph { ">" } else { "-" });
    edges.for_each(|[from, to]| text.extend([from, joint, to, " "]));
    lone.for_each(|vertex| text.extend([".", vertex, " "]));
    tokens.for_each(|vertex| text.extend(["@", vertex, " "]));
    if text.pop().is_some() { text } else { "none".into() }
}
