//! Tables of values for games on one heap: octal games, subtraction games and Grundy's game.

mod digits;
mod period;
mod rarity;
mod scan;
mod sieve;
mod sizes;
mod splitting;
mod subtraction;
mod table;
#[cfg(test)]
mod tests;

pub(super) use digits::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
pub(super) use table::{HeapGame, HeapTable};
