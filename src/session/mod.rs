//! A board that someone is editing or playing on. The position stays here, however large:
//! the page sends small commands and asks for the window that it shows.

mod board;
mod choices;
mod command;
mod every_move;
mod filling;
mod graph;
mod history;
mod mex;
mod opponent;
mod pairing;
mod random;
mod review;
mod squares;
#[cfg(test)]
mod tests;
mod view;
mod xor;

pub(crate) use board::Session;
pub(crate) use choices::ListedMoves;
pub(crate) use command::Command;
pub(crate) use every_move::EveryMove;
pub(crate) use filling::Filling;
pub(crate) use graph::GraphView;
pub(crate) use mex::{MexView, Swatched};
pub(crate) use pairing::PairingView;
pub(crate) use review::MoveList;
pub(crate) use squares::Squares;
pub(crate) use view::{Marked, MoveView, Summary};
pub(crate) use xor::{WorkingView, XorView};
