//! The games that have a theorem. Each gives its plain rules and its oracle, and picks a form.

pub(crate) mod coin_grid;
pub(crate) mod e_and_d;
pub(crate) mod moving_pebbles;
pub(crate) mod nim;
pub(crate) mod simple_nim;
#[cfg(feature = "classics")]
pub(crate) mod staircase_nim;
mod stones;
#[cfg(feature = "classics")]
pub(crate) mod wythoff;
