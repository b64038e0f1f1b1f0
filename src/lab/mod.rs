//! Games given by a text of rules, and the tables and patterns of any game.

mod arrays;
mod game;
mod heap_shape;
mod language;
mod machine;
mod memo;
mod notation;
mod options;
mod pattern;
mod search;
mod tables;
mod trust;
mod values;

pub(crate) use game::LabGame;
pub use pattern::Pattern;
pub(crate) use pattern::find as find_pattern;
pub use tables::{Check, Counterexample, Table, TableFormat};
pub(crate) use tables::{Grid, Source};
pub(crate) use values::Lab;
