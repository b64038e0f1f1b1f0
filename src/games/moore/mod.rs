//! Moore's Nim: take from at least one pile, and from at most k.

mod columns;
mod rules;
mod values;

pub(crate) use rules::game;
