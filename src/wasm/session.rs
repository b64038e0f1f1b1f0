//! A live board.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, plain, typed};
use super::game::Game;
use super::table::Tabulation;
use crate::analysis::Analysis;
use crate::core::budget::Progress;
use crate::core::surface::{PartView, Span, Window};
use crate::session::{self, Command, Marked};

#[wasm_bindgen]
pub(crate) struct Session(pub(super) session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, position: &str, moves: &str, undone: &str) -> Answer<Session> {
        Ok(Session(session::Session::new(game.0.clone(), position, moves, undone)?))
    }

    pub fn apply(&mut self, command: Ts<Command>) -> Answer<()> {
        Ok(self.0.apply(command.to_rust().map_err(JsError::from)?)?)
    }

    pub fn advance(&mut self, milliseconds: f64) -> Answer<Option<Ts<Progress>>> {
        Ok(self.0.advance(milliseconds)?.as_ref().map(typed))
    }
}

/// Questions about the whole position.
#[wasm_bindgen]
impl Session {
    pub fn summary(&self) -> Ts<session::Summary> {
        typed(&self.0.summary())
    }

    pub fn analysis(&self) -> Option<Ts<Analysis>> {
        self.0.analysis().as_ref().map(typed)
    }

    pub fn text(
        &self,
        #[wasm_bindgen(
            unchecked_param_type = "'position' | 'start' | 'moves' | 'undone' | 'best'"
        )]
        of: &str,
    ) -> String {
        match of {
            "position" => self.0.position().write(),
            "start" => self.0.start_text(),
            "best" => self.0.best_text().unwrap_or_default(),
            _ => self.0.moves_text(of == "undone"),
        }
    }

    #[wasm_bindgen(js_name = randomText)]
    pub fn random_text(&self, lost: bool, seed: u32) -> String {
        self.0.random_text(lost, seed.into())
    }

    pub fn reply(&self, perfect: bool, seed: u32) -> Option<String> {
        self.0.reply(perfect, seed.into())
    }

    pub fn preview(&self, text: &str) -> Answer<Ts<session::MoveView>> {
        Ok(typed(&self.0.preview(text)?))
    }

    #[wasm_bindgen(js_name = moveList)]
    pub fn move_list(&mut self) -> Ts<session::MoveList> {
        typed(&self.0.move_list())
    }

    pub fn xor(&self, wanted: &[usize]) -> Option<Ts<session::XorView>> {
        self.0.xor(wanted).as_ref().map(typed)
    }

    pub fn pairing(&self) -> Option<Ts<session::PairingView>> {
        self.0.pairing().as_ref().map(typed)
    }

    /// Of the whole position or, if that is too large, of the part that holds the slot.
    pub fn graph(&self, term: usize, slot: usize) -> Option<Ts<session::GraphView>> {
        self.0.graph(term, slot).as_ref().map(typed)
    }

    /// With a slot, the moves of its part alone.
    #[wasm_bindgen(js_name = everyMove)]
    pub fn every_move(
        &self,
        most: usize,
        term: usize,
        slot: Option<usize>,
    ) -> Option<Ts<session::EveryMove>> {
        let all = match slot {
            Some(slot) => self.0.every_move_of(term, slot, most),
            None => self.0.every_move(most),
        };
        all.as_ref().map(typed)
    }

    pub fn filling(&self, term: usize, side: usize) -> Option<Ts<session::Filling>> {
        self.0.filling(term, side).as_ref().map(typed)
    }
}

/// Questions about one term.
#[wasm_bindgen]
impl Session {
    /// `marked` is `best`, or the text of a move.
    pub fn window(
        &self,
        term: usize,
        span: Ts<Span>,
        marked: Option<String>,
    ) -> Result<Ts<Window>, JsError> {
        let marked = match marked.as_deref() {
            None => Marked::Nothing,
            Some("best") => Marked::Best,
            Some(draft) => Marked::Draft(draft),
        };
        Ok(typed(&self.0.window(term, &span.to_rust()?, marked)))
    }

    #[wasm_bindgen(unchecked_return_type = "Message | null")]
    pub fn label(&self, term: usize, slot: usize) -> JsValue {
        plain(&self.0.label(term, slot))
    }

    #[wasm_bindgen(js_name = movesOf)]
    pub fn moves_of(
        &self,
        term: usize,
        slot: usize,
        most: usize,
        judges: bool,
    ) -> Ts<session::ListedMoves> {
        typed(&self.0.moves_of(term, slot, most, judges))
    }

    pub fn working(&self, term: usize, slot: usize) -> Option<Ts<session::WorkingView>> {
        self.0.working(term, slot).as_ref().map(typed)
    }

    pub fn squares(
        &self,
        term: usize,
        columns: usize,
        rows: usize,
    ) -> Option<Ts<session::Squares>> {
        self.0.squares(term, columns, rows).as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = partIn)]
    pub fn part_in(&self, term: usize, slot: usize) -> Option<Ts<PartView>> {
        self.0.part_in(term, slot).as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = slotOf)]
    pub fn slot_of(&self, term: usize, key: &str) -> Option<usize> {
        self.0.slot_of(term, key)
    }

    pub fn mex(
        &self,
        term: usize,
        key: &str,
        first: &str,
        count: usize,
    ) -> Option<Ts<session::MexView>> {
        self.0.mex(term, key, first, count).as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = tableAround)]
    pub fn table_around(&self, term: usize, slot: usize) -> Option<Tabulation> {
        self.0.table_around(term, slot).map(Tabulation::beside_board)
    }
}
