//! Every position that can arise from a small one, for drawing.

use super::solve::verdict;
use super::tree::Tree;
use crate::core::budget::at_once;
use crate::core::game::MOMENT;
use crate::core::nimber::mex;
use crate::core::parts::is_ragged;
use crate::core::position::{Anchor, Position, Term};

/// Many moves may reach one position, so a part may have more of them than the graph has room for nodes.
const MOST_MOVES: usize = 500;

pub(crate) struct Node {
    pub position: Position,
    /// Indices of earlier nodes, in ascending order.
    pub options: Vec<usize>,
    /// In misère play, 1 for a won position and 0 for a lost one.
    pub value: u64,
    /// The length of the longest game from here.
    pub height: usize,
    /// Whether it is a sum whose moves are left out.
    pub is_folded: bool,
}

/// Positions that differ only in the order of their parts are one node.
pub(crate) struct Graph {
    /// Each node comes after its options, so the start is last.
    pub nodes: Vec<Node>,
    folds_sums: bool,
}

impl Graph {
    /// `None` past `most_nodes` positions, and where they can repeat. In normal play a sum
    /// may be folded, since its value is the XOR of its parts'.
    pub fn of(start: &Position, most_nodes: usize, folds_sums: bool) -> Option<Graph> {
        if start.can_repeat() {
            return None;
        }
        let mut graph = Graph { nodes: Vec::new(), folds_sums };
        graph.add(start, &Tree::default(), &mut { most_nodes })?;
        Some(graph)
    }

    pub fn find(&self, position: &Position) -> Option<usize> {
        let wanted = standard(position);
        self.nodes.iter().position(|node| node.position.terms == wanted.terms)
    }

    /// Each level of this recursion uses up some room, which bounds its depth.
    fn add(&mut self, position: &Position, tree: &Tree, room: &mut usize) -> Option<usize> {
        if let Some(index) = self.find(position) {
            return Some(index);
        }
        *room = room.checked_sub(1)?;
        let (position, mut options) = (standard(position), Vec::new());
        let has_moves =
            |anchor: &Anchor| !position.game(anchor.term).is_spent(&position.part(*anchor));
        let is_folded = self.folds_sums && position.anchors().filter(has_moves).nth(1).is_some();
        for anchor in position.anchors().filter(|_| !is_folded) {
            let sample =
                Some(position.sample(anchor, MOST_MOVES)).filter(|sample| sample.is_complete)?;
            for played in sample.moves {
                options.push(self.add(&position.after(&anchor.turn(played)), tree, room)?);
            }
        }
        options.sort_unstable();
        options.dedup();
        let value = match is_folded {
            true => at_once(MOMENT, async |meter| verdict(&position, tree, meter).await)
                .ok()?
                .value?
                .to_u64()?,
            false if self.folds_sums => {
                mex(&Vec::from_iter(options.iter().map(|&option| self.nodes[option].value)))
            }
            false => at_once(10 * MOMENT, async |meter| tree.label(&position, meter).await).ok()?,
        };
        let height = options.iter().map(|&option| self.nodes[option].height + 1).max().unwrap_or(0);
        self.nodes.push(Node { position, options, value, height, is_folded });
        Some(self.nodes.len() - 1)
    }
}

fn standard(position: &Position) -> Position {
    let standard = |Term { game, parts }: &Term| {
        let mut parts = game.form.standard(parts);
        // Sorting puts the empty piles first. Unless the rules give them moves, one is as good as many.
        while parts.width == 1
            && matches!(parts.cells[..], [0, _, ..])
            && !game.form.cancels()
            && !is_ragged(&parts.cells)
            && game.is_spent(&[0])
        {
            parts.cells.remove(0);
        }
        Term { game: game.clone(), parts }
    };
    Position { terms: position.terms.iter().map(standard).collect(), ..*position }
}
