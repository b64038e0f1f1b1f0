//! What passes between a form and the board that draws it, as plain data.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::drawings::{BushView, DigraphView};
use super::message::Message;
use super::nimber::Nimber;
use super::oracle::{Basis, Worth};
use super::parts::{Move, Parts};

pub(crate) trait Surface {
    fn layout(&self, parts: &Parts) -> Layout;

    fn window(&self, scene: &Scene, span: &Span) -> Window;
}

/// The outline of a board. A slot is the place of one pile, pair or coin.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Layout {
    pub board: BoardKind,
    pub noun: Noun,
    pub rows: usize,
    /// Cells in a row, and in a slot.
    pub width: usize,
    pub span: usize,
    /// How many of a slot's cells are drawn.
    pub columns: usize,
    /// The least that a cell may hold.
    pub least: usize,
    /// Whether each slot is a part. Otherwise the whole board is one.
    pub has_parts: bool,
    /// Whether a slot holds any number of piles. Its cells are then known only from its window.
    pub has_lists: bool,
    /// Whether slots can be added and removed.
    pub grows: bool,
    pub controls: Controls,
    #[serde(skip)]
    pub table: Option<Swatch>,
}

impl Layout {
    /// For a board that is all one part, and has this many slots of one cell.
    pub fn of_drawing(board: BoardKind, noun: Noun, slots: usize) -> Self {
        Layout {
            board,
            noun,
            rows: slots,
            width: 1,
            span: 1,
            columns: 1,
            least: 0,
            has_parts: false,
            has_lists: false,
            grows: false,
            controls: Controls { take: false, ..Controls::TAKE },
            table: None,
        }
    }
}

/// What a game looks like.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum BoardKind {
    Piles,
    Stairs,
    /// Rows that a move can split.
    Pins,
    Cells,
    /// Coins that move along numbered squares.
    Strip,
    /// A piece's first number is its column from the left, and its second its row from the bottom.
    Chessboard,
    Chocolate,
    /// Coins that are turned over.
    Row,
    Grid,
    Graph,
    Hackenbush,
}

/// What a slot holds, to choose words by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Noun {
    Pile,
    Pair,
    Part,
    Stair,
    Row,
    /// A coin on a strip.
    Counter,
    Piece,
    /// A tails coin of a row, and any coin of a grid.
    Place,
    Coin,
    Token,
    Edge,
}

/// Which kinds of move a pile board should offer.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Controls {
    pub take: bool,
    /// How many piles a split makes, or 0.
    pub split_into: usize,
    /// Whether other piles can gain what one loses.
    pub spread: bool,
    /// Whether a move can take from several piles.
    pub together: bool,
    /// Whether moves are offered as a list, since no gesture fits them all.
    pub listed: bool,
}

impl Controls {
    pub const TAKE: Controls =
        Controls { take: true, split_into: 0, spread: false, together: false, listed: false };
}

/// The size of a table of values that fits beside the board.
#[derive(Clone, Copy)]
pub(crate) struct Swatch {
    pub arity: usize,
    pub least: u64,
    pub side: u64,
}

/// What a window is cut from.
pub(crate) struct Scene<'a> {
    pub parts: &'a Parts,
    pub marked: Option<&'a Move>,
    pub view_of: &'a dyn Fn(&[u64]) -> Option<PartView>,
    pub worth_of: &'a dyn Fn(&[u64]) -> Worth,
    /// The Nim heap that a cell stands for, in a game that is Nim in disguise.
    pub heap_at: &'a dyn Fn(usize) -> Option<u64>,
    /// The cell that each is paired with, where the reason is a pairing.
    pub pairs: &'a [[usize; 2]],
}

/// Which slots, places or rows are in view, and in a grid which columns.
#[derive(Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Span {
    #[cfg_attr(
        target_family = "wasm",
        tsify(type = "{ start: number | bigint; end: number | bigint }")
    )]
    pub rows: Range<u64>,
    #[serde(default)]
    pub columns: Range<usize>,
    #[serde(default)]
    pub wants_values: bool,
}

/// A board fills the fields that it draws.
#[derive(Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Window {
    pub groups: Vec<PileGroup>,
    pub places: Vec<PlaceView>,
    /// One byte per coin, row by row: 1 for tails, and 2 more if the marked move flips it.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(target_family = "wasm", tsify(type = "Uint8Array"))]
    pub coins: Vec<u8>,
    /// Each coin's value.
    pub values: Vec<CoinValue>,
    pub graph: Option<DigraphView>,
    pub bush: Option<BushView>,
}

/// A power of two may have hundreds of digits, so a large one goes by its exponent.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
pub(crate) enum CoinValue {
    Plain(u16),
    Power { exponent: usize },
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PartView {
    /// Its numbers, with commas between: a size, two sizes, or a row and a column.
    pub key: String,
    pub name: Message,
    pub value: Nimber,
    pub basis: Basis,
}

/// One slot: a pile, or several that make one part.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PileGroup {
    pub slot: usize,
    pub part: Option<PartView>,
    /// The pile of equal size that this one is paired with.
    pub partner: Option<usize>,
    /// A component's kind, where a game has several.
    pub kind: Option<String>,
    /// How many copies it stands for, if it is a bundle of them.
    pub copies: Option<String>,
    /// Of a list: how many of the piles come before it, and how many of its own are too many to show.
    pub list: Option<ListView>,
    /// What the marked move leaves, where stones cannot show it.
    pub leaves: Option<String>,
    /// The Nim heap that it stands for, in a game that is Nim in disguise.
    pub heap: Option<String>,
    pub piles: Vec<PileView>,
    /// The most that may be taken, where that is part of the position.
    pub limit: Option<PileView>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct ListView {
    pub start: usize,
    pub hidden: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PileView {
    pub cell: usize,
    pub size: String,
    /// An argument's name, where it is not simply a pile. It is empty if the rules give none.
    pub name: Option<String>,
    /// The piles that the marked move turns this one into. None are left of a discarded pile.
    pub becomes: Option<Vec<String>>,
}

/// One coin of a row.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PlaceView {
    /// Its slot, if it shows tails.
    pub slot: Option<usize>,
    pub value: Option<Nimber>,
    pub turned: bool,
}
