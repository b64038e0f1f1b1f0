//! Values from a game's plain rules alone, with no formula.

mod graph;

pub(crate) use graph::Graph;
