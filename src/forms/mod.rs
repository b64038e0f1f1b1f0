//! The ways in which parts lie on a board.

#[cfg(feature = "classics")]
mod bar;
mod changes;
#[cfg(feature = "rules")]
mod components;
mod grid;
#[cfg(feature = "classics")]
mod limited;
mod linked;
#[cfg(feature = "rules")]
mod lists;
mod look;
#[cfg(feature = "rules")]
mod phrases;
mod piles;
#[cfg(feature = "rules")]
mod row;
#[cfg(feature = "rules")]
mod spelling;
mod stacks;
#[cfg(feature = "classics")]
mod track;
#[cfg(feature = "rules")]
mod wording;

#[cfg(feature = "classics")]
pub(crate) use bar::{Bar, bite};
#[cfg(feature = "rules")]
pub(crate) use components::Components;
pub(crate) use grid::{Grid, tails};
#[cfg(feature = "classics")]
pub(crate) use limited::Limited;
pub(crate) use linked::Linked;
#[cfg(feature = "rules")]
pub(crate) use lists::Lists;
pub(crate) use look::Look;
pub(crate) use piles::Piles;
#[cfg(feature = "rules")]
pub(crate) use row::{Row, describe_turning, refuse_turning};
#[cfg(feature = "rules")]
pub(crate) use spelling::{KindName, Spelling};
#[cfg(feature = "classics")]
pub(crate) use track::Track;
#[cfg(feature = "rules")]
pub(crate) use wording::{Wording, in_prose};
