//! The public way in: one game, and the questions that can be asked of it.

#[cfg(feature = "rules")]
mod formulas;
mod game;

pub use game::Solver;
