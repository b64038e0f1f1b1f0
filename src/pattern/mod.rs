//! Patterns in a game's values: finding one in a table, proving it, and answering from it past the table.
//!
//! - `study` grows a table (`tabulate`) and tries `period`, `finder` and `recurrence` on it, and then `rule`,
//!   for who loses. `lists` does the same for a game on lists. What they give is a `Found`.
//! - `settle` puts that to the prover (`prove`, `induction`, `lemmas`), and looks again after a counterexample.
//! - `describe` writes what stands for a reader. `oracle` plays by it, as far as `trust` and `challenge` allow.

mod challenge;
mod changes;
mod conditions;
mod cpp;
mod cpp_helpers;
mod data;
mod describe;
mod enumerate;
mod finder;
mod formula;
mod found;
mod hunter;
#[cfg(feature = "proof")]
mod induction;
mod lemmas;
mod lists;
mod oracle;
mod order;
mod period;
mod prove;
mod recurrence;
mod report;
mod rule;
mod settle;
mod slice;
mod spelling;
mod study;
mod tabulate;
mod take_range;
mod theorem;
mod trial;
mod trust;
mod written;

pub(crate) use describe::{find, find_in_lists};
pub(crate) use oracle::Searching;
pub(crate) use prove::{prove, prove_for_lists};
pub use report::{Guess, LostRule, Method, Pattern, PatternPiece, Proof};
pub(crate) use tabulate::Subject;
pub(crate) use trial::Goal;
