//! The legal moves of a part as data, for a board to offer.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::board::Session;
use crate::core::error::Result;
use crate::core::message::Message;
use crate::core::parts::{Move, is_end};
use crate::core::position::{Anchor, Turn};
use crate::core::solution::Best;
use crate::search::Winning;

/// A move that leaves more numbers than this is known by its text alone.
const MOST_LEAVES: usize = 32;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct ListedMoves {
    pub moves: Vec<ListedMove>,
    pub complete: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct ListedMove {
    pub text: String,
    pub action: Message,
    /// The cell played from, and the numbers that take its part's place.
    pub cell: usize,
    pub leaves: Vec<String>,
    /// Whether it wins the whole position, if that was asked and is known.
    pub wins: Option<bool>,
}

/// A move made on the board.
pub(super) struct Draft {
    pub turn: Turn,
    /// Whether it was written like `1:0+4`, which stands for `1:4` taken from a row's left end.
    pub is_from_left: bool,
}

impl Session {
    /// The first cell of a slot, if there is such a slot.
    pub(super) fn anchor(&self, term: usize, slot: usize) -> Option<Anchor> {
        Some(Anchor { term, cell: self.position().terms.get(term)?.cell_of(slot)? })
    }

    /// The same for the part that holds the slot, which may be the whole board.
    pub(super) fn part_anchor(&self, term: usize, slot: usize) -> Option<Anchor> {
        let anchor = self.anchor(term, slot)?;
        let has_parts = self.position().terms[term].layout().has_parts;
        Some(if has_parts { anchor } else { Anchor { cell: 0, ..anchor } })
    }

    /// The first moves of the part that holds a slot.
    pub fn moves_of(&self, term: usize, slot: usize, most: usize, judges: bool) -> ListedMoves {
        let position = self.position();
        let Some(anchor) = self.part_anchor(term, slot) else {
            return ListedMoves { moves: Vec::new(), complete: true };
        };
        let (sample, winning) =
            (position.sample(anchor, most), judges.then(|| self.winning()).flatten());
        let wins = |text: &str| {
            let Winning { turns, is_complete } = winning.as_ref()?;
            let turn = position.read_turn(text).ok()?;
            let is_listed = turns.iter().any(|winning| position.is_same_move(winning, &turn));
            (is_listed || *is_complete).then_some(is_listed)
        };
        let listed = |played: Move| {
            let turn = anchor.turn(played);
            let (text, Move { cell, leaves }) = (position.write_turn(&turn), &turn.played);
            let shown = leaves.iter().filter(|&&cell| leaves.len() <= MOST_LEAVES && !is_end(cell));
            ListedMove {
                action: position.game(term).ruleset.describe(&position.part(anchor), &turn.played),
                cell: *cell,
                leaves: shown.map(u64::to_string).collect(),
                wins: wins(&text),
                text,
            }
        };
        let mut seen = FxHashSet::default();
        let moves =
            sample.moves.into_iter().map(listed).filter(|each| seen.insert(each.text.clone()));
        ListedMoves { moves: moves.collect(), complete: sample.is_complete }
    }

    fn winning(&self) -> Option<Winning> {
        match self.findings.solution.as_ref()?.best {
            Best::None => Some(Winning { turns: Vec::new(), is_complete: true }),
            _ => self.find_alternatives(),
        }
    }

    pub(super) fn read_draft(&self, text: &str) -> Result<Draft> {
        let plain = |turn| Draft { turn, is_from_left: false };
        self.position().read_turn(text).map(plain).or_else(|error| {
            let from_left =
                self.taken_from_left(text).map(|turn| Draft { turn, is_from_left: true });
            from_left.or_else(|| self.tidied(text).map(plain)).ok_or(error)
        })
    }

    fn taken_from_left(&self, text: &str) -> Option<Turn> {
        let (position, (slot, left)) = (self.position(), text.split_once(":0+")?);
        let turn = position.read_turn(&format!("{slot}:{left}")).ok()?;
        position.terms[turn.term].layout().controls.listed.then_some(turn)
    }

    /// Rules often keep a list in order, or without its zeros, which a hand that moves stones does not.
    fn tidied(&self, text: &str) -> Option<Turn> {
        let position = self.position();
        let term =
            (0..position.terms.len()).find(|&term| text.starts_with(&position.prefix(term)))?;
        let own = Some(&position.terms[term]).filter(|own| own.layout().has_lists)?;
        let played =
            own.game.form.read_move(&own.parts, &text[position.prefix(term).len()..]).ok()?;
        let part = own.part(played.cell);
        let is_legal = |tidy: &Move| own.game.ruleset.check(&part, tidy).is_ok();
        own.game
            .form
            .tidyings(&played)
            .into_iter()
            .find(is_legal)
            .map(|played| Turn { term, played })
    }
}
