//! Solving whole positions: by the oracles where values add up, and otherwise from the plain rules.

pub(crate) mod backwards;
mod graph;
mod misere;
mod solve;
mod tree;
mod winning;

pub(crate) use graph::Graph;
pub(crate) use solve::{drawing_move, first_move, solve, solve_at_once, verdict};
pub(crate) use tree::Tree;
pub(crate) use winning::{Winning, winning_moves};
