//! The part of the board that is in view, with a move marked on it.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

use super::Session;
use super::mex::PartView;
use crate::game::Reason;
use crate::position::{Move, Shape};

/// Which move to mark.
pub(crate) enum Marked<'a> {
    Nothing,
    Best,
    /// Marked only if it is legal.
    Draft(&'a str),
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PileWindow {
    pub groups: Vec<PileGroup>,
}

/// One slot: a pile, or a pair of piles.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PileGroup {
    pub slot: usize,
    pub part: Option<PartView>,
    /// The pile of equal size that this one is paired with.
    pub partner: Option<usize>,
    /// A component's kind, where a game has several.
    pub kind: Option<String>,
    /// What the marked move leaves, where stones cannot show it.
    pub leaves: Option<String>,
    pub piles: Vec<PileView>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PileView {
    pub cell: usize,
    pub size: String,
    /// An argument's name, where it is not simply a pile.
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
    pub value: Option<crate::nimber::Nimber>,
    pub turned: bool,
}

/// A rectangle of coins, of which every `stride`th row and column is wanted.
pub(crate) struct CoinWindow {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub stride: usize,
}

/// Added to a coin's face when the winning move flips it.
const FLIPPED: u8 = 2;
const MOST_PARTS_DRAWN: usize = 6;

impl Session {
    fn marked(&self, marked: Marked) -> Option<Cow<'_, Move>> {
        match marked {
            Marked::Nothing => None,
            Marked::Best => self.best().map(Cow::Borrowed),
            Marked::Draft(text) => {
                let (mut played, is_from_bottom) = self.read_draft(text).ok()?;
                played.becomes.splice(..0, is_from_bottom.then_some(0));
                Some(Cow::Owned(played))
            }
        }
    }

    pub fn piles(&self, slots: Range<usize>, marked: Marked) -> PileWindow {
        let position = self.position();
        let marked = self.marked(marked);
        let is_in_words = |played: &Move| {
            position.shape == Shape::Components
                && (position.width > 1 || played.becomes.len() > MOST_PARTS_DRAWN)
        };
        let leaves = |slot: usize| {
            let played = marked
                .as_deref()
                .filter(|played| position.slot_of(played.cell) == slot && is_in_words(played))?;
            Some(
                self.game()
                    .write_move(position, played)
                    .split_once(':')?
                    .1
                    .chars()
                    .take(60)
                    .collect(),
            )
        };
        let kind = |slot: usize| self.game().kind_of(&position.cells[position.cells_of(slot)]);
        let becomes = |cell: usize| {
            let played = marked.as_deref()?;
            if position.slot_of(cell) == position.slot_of(played.cell) {
                if is_in_words(played) {
                    return None;
                }
                let sizes = played.becomes.iter().filter(|_| cell == played.cell);
                return Some(sizes.map(u64::to_string).collect());
            }
            let index = played.others.binary_search_by_key(&cell, |other| other.0).ok()?;
            Some(vec![played.others[index].1.to_string()])
        };
        let lab = self.game().rules().filter(|_| position.width > 1);
        let pile = |cell| PileView {
            cell,
            size: position.cells[cell].to_string(),
            name: lab
                .and_then(|lab| {
                    lab.parameter(&position.part(position.slot_of(cell)), cell % position.width)
                })
                .cloned(),
            becomes: becomes(cell),
        };
        let slots = slots.start..slots.end.min(position.slot_count());
        let mut groups: Vec<PileGroup> = (slots.clone())
            .map(|slot| PileGroup {
                slot,
                part: self.part_in(slot),
                partner: None,
                kind: kind(slot)
                    .filter(|_| self.game().rules().is_some_and(|lab| lab.has_kinds()))
                    .map(|kind| kind.0.into()),
                leaves: leaves(slot),
                piles: position
                    .cells_of(slot)
                    .take(kind(slot).map_or(position.width, |kind| kind.1))
                    .map(pile)
                    .collect(),
            })
            .collect();
        if let Reason::Pairing(pairing) = &self.solution.reason {
            let both_ways = pairing.pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
            for (pile, partner) in both_ways.filter(|(pile, _)| slots.contains(pile)) {
                groups[pile - slots.start].partner = Some(partner);
            }
        }
        PileWindow { groups }
    }

    pub fn places(&self, places: Range<u64>, marked: Marked) -> Vec<PlaceView> {
        let (cells, marked) = (&self.position().cells, self.marked(marked));
        let view = |place| PlaceView {
            slot: cells.binary_search(&place).ok(),
            value: self.game().as_sum().and_then(|sum| sum.value(&[place])),
            turned: marked.as_deref().is_some_and(|played| {
                cells[played.cell] == place || played.becomes.contains(&place)
            }),
        };
        places.map(view).collect()
    }

    /// One byte per coin, row by row. A sampled coin is marked if any that it stands for is.
    pub fn coins(&self, window: CoinWindow, marked: Marked) -> Vec<u8> {
        let position = self.position();
        let CoinWindow { rows, columns, stride } = window;
        let mut coins = Vec::new();
        for row in rows.clone().step_by(stride) {
            let faces = &position.cells[row * position.width..][columns.clone()];
            coins.extend(faces.iter().step_by(stride).map(|&face| face as u8));
        }
        if let Some(played) = self.marked(marked) {
            for cell in played.others.iter().map(|other| other.0).chain([played.cell]) {
                let (row, column) = (cell / position.width, cell % position.width);
                if rows.contains(&row) && columns.contains(&column) {
                    let above = (row - rows.start) / stride * columns.len().div_ceil(stride);
                    coins[above + (column - columns.start) / stride] |= FLIPPED;
                }
            }
        }
        coins
    }

    /// The exponent of each coin's value, row by row.
    pub fn coin_bits(&self, window: CoinWindow) -> Vec<u16> {
        let position = self.position();
        let cells = window.rows.flat_map(|row| {
            window.columns.clone().map(move |column| row * position.width + column)
        });
        let bit = |cell| Some(self.game().as_sum()?.value_at(position, cell)?.top_bit()? as u16);
        cells.filter_map(bit).collect()
    }
}
