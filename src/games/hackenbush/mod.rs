//! Green Hackenbush: cut an edge, and what is no longer joined to the ground falls.
//! The picture is one part, with a cell for each edge that is 1 while it stands, and a last cell that is always 0.

mod form;
mod fusion;
mod rules;

pub(crate) use form::game;
