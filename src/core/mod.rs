//! What every game is made of. A game is the rules of one part, and a position is a sum of parts.

pub(crate) mod budget;
pub(crate) mod drawings;
pub(crate) mod edit;
pub(crate) mod error;
pub(crate) mod form;
pub(crate) mod game;
mod memory;
pub(crate) mod message;
pub(crate) mod nim_product;
pub(crate) mod nimber;
pub(crate) mod oracle;
pub(crate) mod outcome;
pub(crate) mod parts;
pub(crate) mod position;
mod repeating;
pub(crate) mod ruleset;
pub(crate) mod solution;
pub(crate) mod sum;
pub(crate) mod surface;
pub(crate) mod working;
