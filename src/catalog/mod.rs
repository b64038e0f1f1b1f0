//! From names to games, and from text to positions. Only this knows both the built-in games and typed rules.

mod entry;
mod list;
mod reader;
mod saved;
#[cfg(test)]
mod suite;
#[cfg(feature = "rules")]
mod typed;

pub(crate) use entry::Entry;
pub use list::{GameInfo, games};
pub(crate) use list::{find, from_rules};
pub(crate) use reader::Reader;
