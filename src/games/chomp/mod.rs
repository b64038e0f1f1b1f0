//! Chomp: eat a square and all beyond it, but never the first. No formula is known, so it is searched.

mod rules;
mod table;

pub(crate) use rules::game;
