//! A graph and a Hackenbush picture, as plain data for their boards. Indices count from 0.

use serde::Serialize;

use super::outcome::Outcome;

/// Past this many edges, vertices or tokens, a view has only its counts.
pub(crate) const MOST_DRAWN: usize = 400;

#[derive(Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DigraphView {
    pub vertex_count: usize,
    pub edge_count: usize,
    pub has_cycle: bool,
    pub vertices: Vec<DigraphVertex>,
    pub edges: Vec<DigraphEdge>,
    /// The vertices that have a value, in an order in which each can be labelled from those before it.
    pub order: Vec<usize>,
    /// Two names that are free.
    pub new_names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct DigraphVertex {
    pub name: String,
    /// Absent where it is infinite.
    pub value: Option<u32>,
    /// For a lone token here, in normal play: `first` is an N-position, and `second` a P-position.
    pub outcome: Outcome,
    /// The slots of the tokens on it.
    pub tokens: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DigraphEdge {
    pub from: usize,
    pub to: usize,
    pub is_marked: bool,
}

/// Edges that have been cut stay in it, so that the picture keeps its shape through a game.
#[derive(Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BushView {
    pub standing_count: usize,
    /// The first is the ground.
    pub vertices: Vec<BushVertex>,
    /// An edge's index is its slot.
    pub edges: Vec<BushEdge>,
    /// The standing vertices that others are fused into, each after all that it carries. The ground is last.
    pub order: Vec<usize>,
    /// Two names that are free.
    pub new_names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BushVertex {
    pub name: String,
    /// The vertex nearest the ground of those that share a cycle with it, or itself. Absent once it has fallen.
    pub fused_into: Option<usize>,
    /// What all that stands on the fused vertex is worth, with 1 for each edge inside it.
    pub value: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct BushEdge {
    pub from: usize,
    pub to: usize,
    pub state: EdgeState,
    /// For an edge that is on no cycle: the end that it holds up.
    pub carries: Option<usize>,
    /// One more than what it carries, or 1 on a cycle.
    pub value: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum EdgeState {
    Standing,
    /// The marked move cuts it, or makes it fall.
    Cut,
    Falling,
    Gone,
}
