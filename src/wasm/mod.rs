//! Converts between JavaScript's types and the engine's. It decides nothing.

mod api;
mod convert;
mod game;
#[cfg(feature = "judge")]
mod judge;
mod mex;
mod quiz;
mod session;
mod table;
mod work;
