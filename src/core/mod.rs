//! What every game is made of. A game is the rules of one part, and a position is a sum of parts.

pub(crate) mod budget;
pub(crate) mod error;
pub(crate) mod form;
pub(crate) mod game;
mod memory;
pub(crate) mod message;
pub(crate) mod nimber;
pub(crate) mod oracle;
pub(crate) mod parts;
pub(crate) mod position;
pub(crate) mod ruleset;
pub(crate) mod solution;
pub(crate) mod sum;
pub(crate) mod surface;
