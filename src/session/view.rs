//! What the page shows: a summary, in which nothing grows with the position, and windows on the boards.

use std::borrow::Cow;

use serde::Serialize;

use super::board::{Fallback, Session};
use crate::core::error::Result;
use crate::core::game::Ending;
use crate::core::message::Message;
use crate::core::nimber::Nimber;
use crate::core::oracle::{Basis, Reason, Worth};
use crate::core::outcome::Outcome;
use crate::core::position::{Term, Turn};
use crate::core::solution::Best;
use crate::core::surface::{Layout, Scene, Span, Window};

/// A text field longer than this costs more to lay out than the rest of the page.
const LONGEST_TEXT: usize = 2000;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Summary {
    pub game: String,
    pub terms: Vec<TermSummary>,
    pub is_sum: bool,
    pub ending: Ending,
    pub may_end_normally: bool,
    pub can_repeat: bool,
    /// Absent when it is too long to show.
    pub text: Option<String>,
    /// Whether a search is called for. The winner may be known all the same.
    pub is_pending: bool,
    pub over: bool,
    pub winner: Option<Outcome>,
    pub basis: Basis,
    pub value: Option<Nimber>,
    pub why: Why,
    pub theorem: Option<Message>,
    pub best: Option<MoveView>,
    /// Why a won position has no move to show.
    pub missing_move: Option<MissingMove>,
    pub long_move: Option<Message>,
    pub alternatives: Option<Alternatives>,
    /// How many of the game's moves are played, and how many there are with the undone ones.
    pub played: usize,
    pub move_count: usize,
    pub last_move: Option<Message>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TermSummary {
    pub game: String,
    pub rules: Option<String>,
    /// What typed rules declare.
    pub title: Option<String>,
    pub rule: Option<String>,
    pub layout: Layout,
    /// Whether its slots have values to show, and whether there is a table of them.
    pub has_values: bool,
    pub has_table: bool,
    pub part_count: usize,
    /// How many piles, coins, edges or tokens it has.
    pub extent: usize,
    /// Where the first part starts.
    pub first_cell: usize,
    /// Enough for any of the sizes.
    pub digits: usize,
    /// What the text of each of its moves starts with.
    pub prefix: String,
}

/// Which explanation applies.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Why {
    Xor,
    Pairing,
    Theorem,
    /// A theorem, and the XOR of the Nim heaps that it finds.
    Heaps,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum MissingMove {
    NotFound,
    TooLong,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct MoveView {
    /// In its canonical spelling. It is empty in a summary, where it could be very long.
    pub text: String,
    pub action: Message,
    pub term: usize,
    /// The pile or coin played from, and the slot that holds it.
    pub cell: usize,
    pub slot: usize,
    /// Whether the part's value goes up.
    pub raises: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Alternatives {
    pub chosen: usize,
    pub count: usize,
    pub complete: bool,
}

/// Which move to mark in a window.
pub(crate) enum Marked<'a> {
    Nothing,
    Best,
    /// Marked only if it is legal.
    Draft(&'a str),
}

impl Session {
    pub fn summary(&self) -> Summary {
        let (position, history, findings) = (self.position(), &self.history, &self.findings);
        let solution = findings.solution.as_ref();
        let extent: usize =
            position.terms.iter().map(|term| term.game.form.extent(&term.parts)).sum();
        let text = (extent <= LONGEST_TEXT).then(|| position.write());
        let (why, theorem) = match self.reason() {
            Reason::Xor => (Why::Xor, None),
            Reason::Pairing(_) => (Why::Pairing, None),
            Reason::Theorem(theorem) => (Why::Theorem, Some(theorem)),
            Reason::Heaps(theorem) => (Why::Heaps, Some(theorem)),
        };
        let played = history.played_count();
        Summary {
            game: position.game_name().into(),
            terms: (0..position.terms.len()).map(|term| self.term_summary(term)).collect(),
            is_sum: position.is_sum,
            ending: position.ending,
            may_end_normally: position.may_end(Ending::Normal),
            can_repeat: position.can_repeat(),
            text: text.filter(|text| text.len() <= LONGEST_TEXT),
            is_pending: self.is_pending(),
            over: matches!(findings.fallback, Some(Fallback::GameOver)),
            winner: solution.map(|solution| solution.outcome),
            basis: solution.map_or(Basis::Proved, |solution| solution.basis),
            value: solution.and_then(|solution| solution.value.clone()),
            why,
            theorem,
            best: self.best().map(|best| self.view_of(best)),
            missing_move: solution.and_then(|solution| match solution.best {
                Best::NotFound => Some(MissingMove::NotFound),
                Best::TooLong(_) => Some(MissingMove::TooLong),
                Best::Found(_) | Best::None => None,
            }),
            long_move: solution.and_then(|solution| match &solution.best {
                Best::TooLong(words) => words.clone(),
                _ => None,
            }),
            alternatives: findings.alternatives.as_ref().map(|found| Alternatives {
                chosen: findings.chosen,
                count: found.turns.len(),
                complete: found.is_complete,
            }),
            played,
            move_count: history.moves().count(),
            last_move: history.moves().take(played).last().map(|last| last.action.clone()),
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
        }
    }

    fn term_summary(&self, index: usize) -> TermSummary {
        let (position, term) = (self.position(), &self.position().terms[index]);
        let (layout, is_normal) = (term.layout(), position.ending == Ending::Normal);
        TermSummary {
            game: term.game.name.clone(),
            rules: term.game.rules.clone(),
            title: term.game.declared.title.clone(),
            rule: term.game.declared.rule.clone(),
            has_values: is_normal && layout.has_parts,
            has_table: is_normal && layout.table.is_some(),
            layout,
            part_count: term.game.form.count(&term.parts),
            extent: term.game.form.extent(&term.parts),
            first_cell: term.game.form.anchors(&term.parts).next().unwrap_or(0),
            digits: upper_bound(term).to_string().len(),
            prefix: position.prefix(index),
        }
    }

    pub(super) fn reason(&self) -> Reason {
        let theorem = self.findings.solution.as_ref().and_then(|solution| solution.why.clone());
        match (theorem, &self.position().terms[..]) {
            (Some(theorem), _) => Reason::Theorem(theorem),
            _ if self.position().is_sum || self.position().ending == Ending::Misere => Reason::Xor,
            (None, [term]) if !term.layout().has_parts => {
                term.game.oracle.reason(&term.parts.cells)
            }
            _ => Reason::Xor,
        }
    }

    fn view_of(&self, turn: &Turn) -> MoveView {
        let (position, Turn { term, played }) = (self.position(), turn);
        let (own, part) = (&position.terms[*term], position.source(turn));
        let raises = || match own.game.oracle.worth(&part) {
            Worth::Value(before, _) => own.game.worth_left(&part, played).value() > Some(before),
            Worth::Won | Worth::Infinite | Worth::Unknown => false,
        };
        MoveView {
            text: String::new(),
            action: position.describe(turn),
            term: *term,
            cell: played.cell,
            slot: own.slot_at(played.cell),
            raises: position.ending == Ending::Normal && own.layout().has_parts && raises(),
        }
    }

    /// Checks a move without playing it.
    pub fn preview(&self, text: &str) -> Result<MoveView> {
        let turn = self.read_draft(text)?.turn;
        Ok(MoveView { text: self.position().write_turn(&turn), ..self.view_of(&turn) })
    }

    fn marked(&self, marked: Marked) -> Option<Cow<'_, Turn>> {
        match marked {
            Marked::Nothing => None,
            Marked::Best => self.best().map(Cow::Borrowed),
            Marked::Draft(text) => {
                let mut draft = self.read_draft(text).ok()?;
                draft.turn.played.leaves.splice(..0, draft.is_from_left.then_some(0));
                Some(Cow::Owned(draft.turn))
            }
        }
    }

    pub fn window(&self, term: usize, span: &Span, marked: Marked) -> Window {
        let Some(Term { game, parts }) = self.position().terms.get(term) else {
            return Window::default();
        };
        let (marked, reason) = (self.marked(marked), self.reason());
        let is_normal = self.position().ending == Ending::Normal;
        let scene = Scene {
            parts,
            marked: marked.as_ref().filter(|turn| turn.term == term).map(|turn| &turn.played),
            view_of: &|part| self.part_view(term, part),
            worth_of: &|part| self.worth(term, part),
            heap_at: &|cell| game.oracle.heap_at(&parts.cells, cell).filter(|_| is_normal),
            pairs: if let Reason::Pairing(pairing) = &reason { &pairing.pairs } else { &[] },
        };
        game.form.window(&scene, span)
    }

    /// What a slot is called.
    pub fn label(&self, term: usize, slot: usize) -> Option<Message> {
        let (anchor, own) = (self.anchor(term, slot)?, &self.position().terms[term]);
        Some(own.game.form.label(&own.parts, anchor.cell))
    }
}

/// The largest size, or for a long list something under twice that, which is far quicker to find.
fn upper_bound(term: &Term) -> u64 {
    match term.parts.cells.len() {
        0..=LONGEST_TEXT => term.sizes().fold(0, u64::max),
        _ => term.sizes().fold(0, |bits, size| bits | size),
    }
}
