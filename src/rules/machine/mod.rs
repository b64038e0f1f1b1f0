//! Lists the moves of one part, in steps that each take a bounded time.

mod code;
mod counter;
mod run;
mod skipping;

pub(super) use code::{Batch, Code, MOST_LANES};
pub(super) use run::{Event, Machine, Saved, quickly};
