//! Tokens on a directed graph: slide one along an edge. Each token is a part, and is its vertex's number.

mod form;
mod labels;
mod rules;

pub(crate) use form::game;
