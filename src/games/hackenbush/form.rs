//! How a picture is read, written, edited and shown. The move `1-2` cuts an edge between those vertices.

use std::iter;
use std::rc::Rc;

use fastrand::Rng;

use super::fusion::Bush;
use super::rules::{Cutting, cutting};
use crate::core::drawings::{BushEdge, BushVertex, BushView, EdgeState, MOST_DRAWN};
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation};
use crate::core::game::{Drawing, Drawn, Game};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{Move, Parts};
use crate::core::surface::{BoardKind, Layout, Noun, Scene, Span, Surface, Window};
use crate::text::{Dialect, Sketch, write_sketch};

struct Picture(Rc<Bush>);

/// With nothing on the ground. Each position that is read has a game of its own.
pub(crate) fn game() -> Game {
    on(Bush::new(Sketch { names: vec!["0".into()], ..Sketch::default() }))
}

fn on(bush: Bush) -> Game {
    let bush = Rc::new(bush);
    Game::drawn(Cutting(bush.clone()), Picture(bush))
}

fn write<'a>(edges: impl Iterator<Item = [&'a str; 2]>) -> String {
    write_sketch(Dialect::Hackenbush, edges, iter::empty(), iter::empty())
}

impl Picture {
    fn edges<'a>(&'a self, standing: &'a [u64]) -> impl Iterator<Item = [&'a str; 2]> {
        (0..standing.len()).filter(|&edge| standing[edge] == 1).map(|edge| self.0.sketch.ends(edge))
    }

    fn edge_named(&self, standing: &[u64], from: &str, to: &str) -> Option<usize> {
        self.0.edge_between(standing, [self.0.sketch.vertex(from)?, self.0.sketch.vertex(to)?])
    }

    fn view(&self, standing: &[u64], marked: Option<&Move>) -> BushView {
        let (sketch, fusion) = (&self.0.sketch, self.0.fuse(standing));
        let fused_into = fusion.fused_into();
        let vertex = |vertex: u32| BushVertex {
            name: sketch.name(vertex).into(),
            fused_into: fusion.is_grounded(vertex).then_some(fused_into[vertex as usize] as usize),
            value: fusion.value(fused_into[vertex as usize]),
        };
        let edge = |(edge, &[from, to]): (usize, &[u32; 2])| {
            let is_held =
                |&end: &u32| fusion.bridge_under(end).is_some_and(|(bridge, _)| bridge == edge);
            let carries = [from, to].into_iter().find(is_held);
            let state = match marked {
                _ if standing[edge] == 0 => EdgeState::Gone,
                Some(played) if played.cell == edge => EdgeState::Cut,
                Some(played) if played.leaves[edge] == 0 => EdgeState::Falling,
                _ => EdgeState::Standing,
            };
            let value = carries.map_or(0, |top| fusion.value(top)) + 1;
            BushEdge {
                from: from as usize,
                to: to as usize,
                state,
                carries: carries.map(|top| top as usize),
                value,
            }
        };
        let tops =
            fusion.order.iter().rev().filter(|&&vertex| fused_into[vertex as usize] == vertex);
        BushView {
            vertices: (0..sketch.names.len() as u32).map(vertex).collect(),
            edges: sketch.edges.iter().enumerate().map(edge).collect(),
            order: tops.map(|&vertex| vertex as usize).collect(),
            new_names: sketch.new_names(),
            ..BushView::default()
        }
    }
}

impl Drawing for Picture {
    fn read(&self, typed: &str) -> Result<Drawn> {
        let bush = Bush::new(Sketch::read(typed, Dialect::Hackenbush)?);
        let parts = Parts::one(iter::repeat_n(1, bush.sketch.edges.len()).chain([0]).collect());
        let fusion = bush.fuse(&parts.cells);
        let Some(edge) = bush.sketch.edges.iter().position(|ends| !fusion.is_grounded(ends[0]))
        else {
            return Ok(Drawn { game: on(bush), parts });
        };
        let [from, to] = bush.sketch.ends(edge);
        let problem = if fusion.order.len() == 1 {
            problem::no_ground()
        } else {
            problem::floating_edge(from, to)
        };
        Err(Sketch::error_at_edge(typed, edge, problem))
    }

    fn edited(&self, parts: &Parts, edit: &Edit) -> Option<String> {
        match edit {
            Edit::AddEdge { from, to } => {
                Some(write(self.edges(&parts.cells).chain([[&**from, &**to]])))
            }
            Edit::RemoveEdge { from, to } => {
                let left = self.0.after_cut(&parts.cells, self.edge_named(&parts.cells, from, to)?);
                Some(write(self.edges(&left)))
            }
            _ => None,
        }
    }

    /// A few trees, and now and then an edge that closes a short cycle.
    fn random_text(&self, rng: &mut Rng) -> String {
        let (count, mut parents) = (rng.usize(7..=11), vec![0]);
        let mut text = String::new();
        for vertex in 1..=count {
            let is_root = vertex == 1 || rng.u8(..6) == 0;
            let parent =
                if is_root { 0 } else { rng.usize(vertex.saturating_sub(3).max(1)..vertex) };
            text += &format!("{parent}-{vertex} ");
            if parent > 0 && rng.u8(..9) == 0 {
                text += &format!("{}-{vertex} ", parents[parent]);
            }
            parents.push(parent);
        }
        text
    }
}

impl Notation for Picture {
    fn write(&self, parts: &Parts) -> String {
        write(self.edges(&parts.cells))
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let ends = Sketch::read_edge(typed, Dialect::Hackenbush);
        let [from, to] = ends.ok_or_else(|| problem::bad_move(typed, "1-2"))?;
        let edge = self
            .edge_named(&parts.cells, &from, &to)
            .ok_or_else(|| problem::no_such_edge(&from, &to))?;
        Ok(cutting(&self.0, &parts.cells, edge))
    }

    fn write_move(&self, _: &Parts, played: &Move) -> String {
        self.0.sketch.ends(played.cell).join("-")
    }

    fn name(&self, standing: &[u64]) -> Message {
        name::as_written(&write(self.edges(standing).take(50)))
    }

    fn label(&self, _: &Parts, cell: usize) -> Message {
        match cell < self.0.sketch.edges.len() {
            true => name::edge(self.0.sketch.ends(cell)[0], self.0.sketch.ends(cell)[1]),
            false => name::as_written("0"),
        }
    }
}

impl Geometry for Picture {
    fn extent(&self, parts: &Parts) -> usize {
        parts.cells.iter().sum::<u64>() as usize
    }
}

impl Surface for Picture {
    fn layout(&self, _: &Parts) -> Layout {
        Layout::of_drawing(BoardKind::Hackenbush, Noun::Edge, self.0.sketch.edges.len())
    }

    fn window(&self, scene: &Scene, _: &Span) -> Window {
        let is_drawn = self.0.sketch.edges.len() <= MOST_DRAWN;
        let view = if is_drawn {
            self.view(&scene.parts.cells, scene.marked)
        } else {
            BushView::default()
        };
        Window {
            bush: Some(BushView { standing_count: self.extent(scene.parts), ..view }),
            ..Window::default()
        }
    }
}
