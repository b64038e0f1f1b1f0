//! The games that have a theorem. Each gives its plain rules and its oracle, and picks a form.

pub(crate) mod coin_grid;
pub(crate) mod e_and_d;
pub(crate) mod moving_pebbles;
pub(crate) mod nim;
pub(crate) mod simple_nim;
mod stones;

#[cfg(feature = "classics")]
mod adjacency;
#[cfg(feature = "classics")]
pub(crate) mod chomp;
#[cfg(feature = "classics")]
pub(crate) mod fibonacci_nim;
#[cfg(feature = "classics")]
pub(crate) mod graph;
#[cfg(feature = "classics")]
pub(crate) mod hackenbush;
#[cfg(feature = "classics")]
pub(crate) mod moore;
#[cfg(feature = "classics")]
pub(crate) mod nimble;
#[cfg(feature = "classics")]
pub(crate) mod sliding_coins;
#[cfg(feature = "classics")]
pub(crate) mod staircase_nim;
#[cfg(feature = "classics")]
pub(crate) mod tartan;
#[cfg(feature = "classics")]
pub(crate) mod turning;
#[cfg(feature = "classics")]
pub(crate) mod wythoff;
