//! Patterns in a game's values: finding one in a table, and answering from it past the table.

mod challenge;
mod changes;
mod conditions;
mod cpp;
mod data;
mod enumerate;
mod finder;
mod formula;
mod found;
mod oracle;
mod period;
mod report;
mod study;
mod tabulate;
mod trust;

pub(crate) use oracle::Searching;
pub use report::Pattern;
pub(crate) use report::find;
pub(crate) use tabulate::Subject;
