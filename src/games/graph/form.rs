//! How a graph and its tokens are read, written, edited and shown. The move `a>b` slides a token from a to b.

use std::iter;
use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::labels::Digraph;
use super::rules::Sliding;
use crate::core::drawings::{DigraphEdge, DigraphVertex, DigraphView, MOST_DRAWN};
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation};
use crate::core::game::{Drawing, Drawn, Game};
use crate::core::message::{Message, name, problem};
use crate::core::outcome::Outcome;
use crate::core::parts::{Move, Parts};
use crate::core::surface::{BoardKind, Layout, Noun, Scene, Span, Surface, Window};
use crate::text::{Dialect, Sketch, write_sketch};

struct Tokens(Rc<Digraph>);

/// On no graph at all. Each position that is read has a game of its own.
pub(crate) fn game() -> Game {
    on(Sketch::default()).game
}

fn on(sketch: Sketch) -> Drawn {
    let parts = Parts { width: 1, cells: sketch.tokens.iter().copied().map(u64::from).collect() };
    let graph = Rc::new(Digraph::new(sketch));
    Drawn { game: Game::drawn(Sliding(graph.clone()), Tokens(graph)), parts }
}

impl Tokens {
    fn name_of(&self, vertex: u64) -> &str {
        self.0.sketch.name(vertex as u32)
    }

    fn edges(&self) -> impl Iterator<Item = [&str; 2]> {
        (0..self.0.sketch.edges.len()).map(|edge| self.0.sketch.ends(edge))
    }

    fn tokens<'a>(&'a self, parts: &'a Parts) -> impl Iterator<Item = &'a str> {
        parts.cells.iter().map(|&vertex| self.name_of(vertex))
    }

    fn vertex_view(&self, parts: &Parts, vertex: u32) -> DigraphVertex {
        let value = self.0.values[vertex as usize];
        let outcome = match (value, self.0.followers_worth(vertex, 0).next()) {
            (Some(0), _) => Outcome::Second,
            (_, Some(_)) => Outcome::First,
            (_, None) => Outcome::Draw,
        };
        let tokens = (0..parts.cells.len()).filter(|&slot| parts.cells[slot] == u64::from(vertex));
        DigraphVertex {
            name: self.0.sketch.name(vertex).into(),
            value,
            outcome,
            tokens: tokens.collect(),
        }
    }
}

impl Drawing for Tokens {
    fn read(&self, typed: &str) -> Result<Drawn> {
        Sketch::read(typed, Dialect::Graph).map(on)
    }

    fn edited(&self, parts: &Parts, edit: &Edit) -> Option<String> {
        let (mut edges, mut tokens) =
            (Vec::from_iter(self.edges()), Vec::from_iter(self.tokens(parts)));
        let mut vertices = Vec::from_iter(self.0.sketch.names.iter().map(String::as_str));
        match edit {
            Edit::AddEdge { from, to } => edges.push([from, to]),
            Edit::RemoveEdge { from, to } => edges.retain(|ends| ends != &[from, to]),
            Edit::AddVertex { name } => vertices.push(name),
            Edit::RemoveVertex { name } => {
                edges.retain(|ends| !ends.contains(&name.as_str()));
                tokens.retain(|vertex| vertex != name);
                vertices.retain(|vertex| vertex != name);
            }
            Edit::PutToken { slot: Some(slot), vertex } => *tokens.get_mut(*slot)? = vertex,
            Edit::PutToken { slot: None, vertex } => tokens.push(vertex),
            Edit::RemoveSlot { slot } if *slot < tokens.len() => _ = tokens.remove(*slot),
            _ => return None,
        }
        Some(write_sketch(
            Dialect::Graph,
            edges.into_iter(),
            vertices.into_iter(),
            tokens.into_iter(),
        ))
    }

    /// Each vertex is led to from one of the few before it, and some from two.
    fn random_text(&self, rng: &mut Rng) -> String {
        let (count, mut edges) = (rng.u8(6..=8), FxHashSet::default());
        let letter = |vertex: u8| char::from(b'a' + vertex);
        for to in 1..count {
            let leaders = iter::repeat_n(to.saturating_sub(3)..to, rng.usize(1..=3));
            edges.extend(leaders.map(|range| (rng.u8(range), to)));
        }
        let mut edges = Vec::from_iter(edges);
        edges.sort_unstable();
        let edges = edges.into_iter().map(|(from, to)| format!("{}>{} ", letter(from), letter(to)));
        let tokens = [0, rng.u8(1..count / 2)].map(|vertex| format!("@{} ", letter(vertex)));
        edges.chain(tokens).collect()
    }
}

impl Notation for Tokens {
    fn write(&self, parts: &Parts) -> String {
        // Vertices are numbered as they are first named, and edges name theirs first.
        let joined =
            self.0.sketch.edges.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let lone = self.0.sketch.names[joined..].iter().map(String::as_str);
        write_sketch(Dialect::Graph, self.edges(), lone, self.tokens(parts))
    }

    fn write_briefly(&self, parts: &Parts) -> String {
        write_sketch(Dialect::Graph, iter::empty(), iter::empty(), self.tokens(parts))
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let [from, to] = Sketch::read_edge(typed, Dialect::Graph)
            .ok_or_else(|| problem::bad_move(typed, "a>b"))?;
        let vertex = |name: &str| {
            self.0.sketch.vertex(name).map(u64::from).ok_or_else(|| problem::no_such_vertex(name))
        };
        let start = vertex(&from)?;
        let cell = parts
            .cells
            .iter()
            .position(|&token| token == start)
            .ok_or_else(|| problem::no_token(&from))?;
        Ok(Move { cell, leaves: vec![vertex(&to)?] })
    }

    fn write_move(&self, parts: &Parts, played: &Move) -> String {
        format!("{}>{}", self.name_of(parts.cells[played.cell]), self.name_of(played.leaves[0]))
    }

    fn name(&self, token: &[u64]) -> Message {
        name::token_on(self.name_of(token[0]))
    }

    fn label(&self, parts: &Parts, cell: usize) -> Message {
        self.name(&parts.cells[cell..=cell])
    }
}

impl Geometry for Tokens {
    fn extent(&self, parts: &Parts) -> usize {
        self.0.sketch.edges.len().max(self.0.sketch.names.len()) + parts.cells.len()
    }

    fn has_twins(&self) -> bool {
        true
    }

    fn weight(&self, token: &[u64]) -> i128 {
        self.0.ranks[token[0] as usize].into()
    }
}

impl Surface for Tokens {
    fn layout(&self, parts: &Parts) -> Layout {
        Layout {
            has_parts: true,
            ..Layout::of_drawing(BoardKind::Graph, Noun::Token, parts.cells.len())
        }
    }

    fn window(&self, scene: &Scene, _: &Span) -> Window {
        let (Digraph { sketch, values, ranks, has_cycle, .. }, parts) = (&*self.0, scene.parts);
        let (vertex_count, edge_count) = (sketch.names.len(), sketch.edges.len());
        let mut view = DigraphView {
            vertex_count,
            edge_count,
            has_cycle: *has_cycle,
            ..DigraphView::default()
        };
        if vertex_count.max(edge_count).max(parts.cells.len()) <= MOST_DRAWN {
            let marked = scene.marked.map(|played| [parts.cells[played.cell], played.leaves[0]]);
            let edge = |&[from, to]: &[u32; 2]| DigraphEdge {
                from: from as usize,
                to: to as usize,
                is_marked: marked == Some([from.into(), to.into()]),
            };
            view.vertices =
                (0..vertex_count as u32).map(|vertex| self.vertex_view(parts, vertex)).collect();
            view.edges = sketch.edges.iter().map(edge).collect();
            view.order = (0..vertex_count).filter(|&vertex| values[vertex].is_some()).collect();
            view.order.sort_by_key(|&vertex| ranks[vertex]);
            view.new_names = sketch.new_names();
        }
        Window { graph: Some(view), ..Window::default() }
    }
}
