//! The coin grid (ZJOI2009): choose a tails coin, the pivot, and flip a connected region
//! that contains it and has no coin below its row or right of its column.

mod construct;
mod regions;
mod rules;
mod values;

pub(crate) use rules::game;
pub(crate) use values::total;
