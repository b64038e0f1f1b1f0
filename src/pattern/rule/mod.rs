//! Looks for a rule that says who loses, where the values themselves may be wild. It sees only
//! positions and their values. A vocabulary measures each position, simple tests compare those
//! measures, and a list of strategies combines the tests.

mod bits;
mod borders;
mod census;
mod probes;
mod search;
mod strategies;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(super) use census::Census;
pub(super) use search::{fits, for_losing, for_values};
