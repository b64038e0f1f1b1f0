//! Questions that the solver makes and marks.
//!
//! People store only seeds and answers. So what a seed gives, and how the opponent of `beat` replies,
//! depend on `dice.rs` and on facts about the game, and never on an oracle's choices or on a budget.

mod answer;
mod choose;
mod dice;
mod mark;
mod question;
mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use question::Request;
