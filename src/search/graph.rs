//! Every position that can arise from a start, each labelled with the mex of its options.

use rustc_hash::FxHashMap;

use crate::game::Game;
use crate::nimber::mex;
use crate::order::distinct;
use crate::position::Position;

pub(crate) struct Node {
    pub position: Position,
    /// Indices of earlier nodes, in ascending order.
    pub options: Vec<usize>,
    pub value: u64,
    /// The length of the longest game from here.
    pub height: usize,
}

/// Positions that differ only in the order of their piles are one node.
#[derive(Default)]
pub(crate) struct Graph {
    /// Each node comes after its options.
    pub nodes: Vec<Node>,
    indices: FxHashMap<Position, usize>,
}

impl Graph {
    /// Adds a position and all that follow it. Gives up past `most_nodes` positions in all.
    pub fn add(&mut self, game: &dyn Game, start: &Position, most_nodes: usize) -> Option<&Node> {
        let start = game.standard_form(start.clone());
        let mut stack: Vec<(Position, Option<Vec<Position>>)> = vec![(start.clone(), None)];
        let mut opened = self.nodes.len();
        while let Some((position, options)) = stack.pop() {
            match options {
                Some(options) => self.label(position, &options),
                None if self.indices.contains_key(&position) => {}
                None => {
                    opened += 1;
                    let options = options_of(game, &position, most_nodes.checked_sub(opened)?)?;
                    stack.push((position, Some(options.clone())));
                    stack.extend(options.into_iter().map(|option| (option, None)));
                }
            }
        }
        Some(&self.nodes[self.indices[&start]])
    }

    fn label(&mut self, position: Position, options: &[Position]) {
        let options = distinct(options.iter().map(|option| self.indices[option]));
        let values: Vec<u64> = options.iter().map(|&option| self.nodes[option].value).collect();
        let height = options.iter().map(|&option| self.nodes[option].height + 1).max();
        self.indices.insert(position.clone(), self.nodes.len());
        self.nodes.push(Node {
            position,
            options,
            value: mex(&values),
            height: height.unwrap_or(0),
        });
    }
}

/// Many moves may reach one node, so the number of moves is only loosely bounded by the room left.
fn options_of(game: &dyn Game, position: &Position, room: usize) -> Option<Vec<Position>> {
    let mut moves = game.moves(position);
    let listed = moves.by_ref().take(room.saturating_add(500));
    let options = listed.map(|played| game.standard_form(position.after(&played))).collect();
    (moves.next().is_none() && game.lists_all(position)).then_some(options)
}
