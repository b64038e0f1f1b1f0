//! The ways in which parts lie on a board.

mod changes;
#[cfg(feature = "rules")]
mod components;
mod grid;
mod linked;
mod piles;
#[cfg(feature = "rules")]
mod row;
#[cfg(feature = "rules")]
mod spelling;
mod stacks;
#[cfg(feature = "rules")]
mod wording;

#[cfg(feature = "rules")]
pub(crate) use components::Components;
pub(crate) use grid::{Grid, tails};
pub(crate) use linked::Linked;
pub(crate) use piles::Piles;
#[cfg(feature = "rules")]
pub(crate) use row::Row;
#[cfg(feature = "rules")]
pub(crate) use spelling::KindName;
#[cfg(feature = "rules")]
pub(crate) use wording::Wording;
