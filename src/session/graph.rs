//! The game graph of a small position.

use serde::Serialize;

use super::board::Session;
use crate::core::game::Ending;
use crate::core::message::Message;
use crate::core::position::Position;
use crate::search::Graph;

const MOST_GRAPH_NODES: usize = 48;
const MOST_GRAPH_CELLS: usize = 24;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct GraphView {
    /// The start is last.
    pub nodes: Vec<GraphNode>,
    /// The node that the winning move reaches.
    pub best: Option<usize>,
    /// The part that it is the graph of, unless it is of the whole position.
    pub part: Option<Message>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GraphNode {
    pub text: String,
    pub options: Vec<usize>,
    pub value: usize,
    pub height: usize,
    /// Whether it is a sum whose moves are left out. Its value is the XOR of its parts'.
    pub is_folded: bool,
}

impl Session {
    /// The graph of the whole position or, if that is too large to draw, of the part that holds a slot.
    pub fn graph(&self, term: usize, slot: usize) -> Option<GraphView> {
        let of = |start: &Position, folds_sums| {
            (start.cell_count() <= MOST_GRAPH_CELLS)
                .then(|| Graph::of(start, MOST_GRAPH_NODES, folds_sums))?
        };
        let position = self.position();
        let (graph, best, part) = match of(position, false) {
            Some(graph) => {
                let best = self.best().and_then(|best| graph.find(&position.after(best)));
                (graph, best, None)
            }
            None => {
                let alone = self.alone(term, slot)?;
                let folded = || of(&alone, true).filter(|_| alone.ending == Ending::Normal);
                (of(&alone, false).or_else(folded)?, None, self.label(term, slot))
            }
        };
        // The boards say which game is which, and their names would not fit in a node.
        let nodes = graph.nodes.into_iter().map(|node| GraphNode {
            text: Vec::from_iter(
                node.position.terms.iter().map(|term| term.game.form.write_briefly(&term.parts)),
            )
            .join(" | "),
            options: node.options,
            value: node.value as usize,
            height: node.height,
            is_folded: node.is_folded,
        });
        Some(GraphView { nodes: nodes.collect(), best, part })
    }
}
