//! Rules and a formula in, a verdict out. Sizes have 60 bits, so whether a formula is the mex of
//! itself is a question about finitely many bits, which decision diagrams answer for all sizes at once.
//!
//! From the bottom up: `diagram` has sets, `word` integers, and `operators` and `nodes` the language on those.
//! `moves`, `limits` and `scene` put the game in these terms, and `claim` the formula. `ending` shows that play
//! ends, `decide` is the induction, and `ladder` takes it to ever more bits.

mod certificate;
mod claim;
mod decide;
mod diagram;
mod ending;
mod ladder;
mod limits;
mod moves;
mod nodes;
mod operators;
mod scene;
#[cfg(test)]
mod tests;
mod word;

pub(crate) use certificate::Certificate;
pub(crate) use decide::{Decided, Flaw};
pub(crate) use ladder::{Attempt, Conclusion, Patience, attempt};
