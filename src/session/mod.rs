//! A board that someone is editing or playing on. The position stays here, however large:
//! the page sends small commands and asks for the window that it shows.

mod board;
mod choices;
mod command;
mod explain;
mod figures;
mod history;
mod mex;
mod opponent;
mod random;
mod review;
mod squares;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use board::Session;
pub(crate) use choices::ListedMoves;
pub(crate) use command::Command;
pub(crate) use explain::{GraphView, PairingView, WorkingView, XorView};
pub(crate) use figures::{EveryMove, Filling};
pub(crate) use mex::{MexView, Swatched};
pub(crate) use review::MoveList;
pub(crate) use squares::Squares;
pub(crate) use view::{Marked, MoveView, Summary};
