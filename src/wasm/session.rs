//! A live board.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::lab::Game;
use super::{Answer, typed};
use crate::session::{self, CoinWindow, Marked};
use crate::{Analysis, Progress};

#[wasm_bindgen]
pub(crate) struct Session(pub(super) session::Session);

/// Changes.
#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, position: &str, moves: &str, undone: &str) -> Answer<Session> {
        Ok(Session(session::Session::new(game.0.clone(), position, moves, undone)?))
    }

    pub fn replace(&mut self, text: &str, continues: bool) -> Answer<()> {
        Ok(self.0.replace(text, continues)?)
    }

    pub fn advance(&mut self, milliseconds: f64) -> Answer<Option<Ts<Progress>>> {
        Ok(self.0.advance(milliseconds)?.as_ref().map(typed))
    }

    pub fn turn(&mut self, place: &str) -> Answer<()> {
        Ok(self.0.turn(place)?)
    }

    #[wasm_bindgen(js_name = setSize)]
    pub fn set_size(&mut self, pile: usize, size: &str, continues: bool) -> Answer<()> {
        Ok(self.0.set_size(pile, size, continues)?)
    }

    pub fn add(&mut self) -> Answer<()> {
        Ok(self.0.add()?)
    }

    pub fn remove(&mut self, slot: usize) -> Answer<()> {
        Ok(self.0.remove(slot)?)
    }

    pub fn paint(&mut self, coins: &[usize], tails: bool, continues: bool) {
        self.0.paint(coins, tails.into(), continues);
    }

    pub fn resize(&mut self, rows: &str, columns: &str, continues: bool) -> Answer<()> {
        Ok(self.0.resize(rows, columns, continues)?)
    }

    pub fn play(&mut self, text: &str) -> Answer<()> {
        Ok(self.0.play(text)?)
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    pub fn jump(&mut self, played: usize) {
        self.0.jump(played);
    }

    #[wasm_bindgen(js_name = stepAlternatives)]
    pub fn step_alternatives(&mut self, steps: isize) -> Ts<session::Alternatives> {
        typed(&self.0.step_alternatives(steps))
    }
}

/// Questions.
#[wasm_bindgen]
impl Session {
    pub fn summary(&self) -> Ts<session::Summary> {
        typed(&self.0.summary())
    }

    pub fn analysis(&self) -> Option<Ts<Analysis>> {
        self.0.analysis().as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = randomText)]
    pub fn random_text(&self, lost: bool, seed: u32) -> String {
        self.0.random_text(lost, seed.into())
    }

    #[wasm_bindgen(js_name = movesOf)]
    pub fn moves_of(&self, slot: usize) -> Ts<session::ListedMoves> {
        typed(&self.0.moves_of(slot))
    }

    #[wasm_bindgen(js_name = moveKeeping)]
    pub fn move_keeping(&self, slot: usize, kept: u32, drafted: &str) -> String {
        self.0.move_keeping(slot, kept.into(), drafted)
    }

    pub fn places(
        &self,
        first: u64,
        end: u64,
        marked: Option<String>,
    ) -> Vec<Ts<session::PlaceView>> {
        self.0.places(first..end, Marked::from(marked.as_deref())).iter().map(typed).collect()
    }

    #[wasm_bindgen(js_name = positionText)]
    pub fn position_text(&self) -> String {
        self.0.position_text()
    }

    #[wasm_bindgen(js_name = startText)]
    pub fn start_text(&self) -> String {
        self.0.start_text()
    }

    #[wasm_bindgen(js_name = movesText)]
    pub fn moves_text(&self, undone: bool) -> String {
        self.0.moves_text(undone)
    }

    #[wasm_bindgen(js_name = bestText)]
    pub fn best_text(&self) -> Option<String> {
        self.0.best_text()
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

    pub fn piles(
        &self,
        first: usize,
        end: usize,
        marked: Option<String>,
    ) -> Ts<session::PileWindow> {
        typed(&self.0.piles(first..end, Marked::from(marked.as_deref())))
    }

    /// `window` is the top, bottom, left, right and stride.
    pub fn coins(&self, window: &[usize], marked: Option<String>) -> Vec<u8> {
        self.0.coins(coin_window(window), Marked::from(marked.as_deref()))
    }

    #[wasm_bindgen(js_name = coinBits)]
    pub fn coin_bits(&self, window: &[usize]) -> Vec<u16> {
        self.0.coin_bits(coin_window(window))
    }

    #[wasm_bindgen(js_name = partIn)]
    pub fn part_in(&self, slot: usize) -> Option<Ts<session::PartView>> {
        self.0.part_in(slot).as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = valueOfPart)]
    pub fn value_of(&self, key: &str) -> Option<String> {
        self.0.value_of(key).map(|value| value.to_string())
    }

    #[wasm_bindgen(js_name = slotOf)]
    pub fn slot_of(&self, key: &str) -> Option<usize> {
        self.0.slot_of(key)
    }

    pub fn mex(&self, key: &str, first: &str, count: usize) -> Option<Ts<session::MexView>> {
        self.0.mex(key, first, count).as_ref().map(typed)
    }

    pub fn xor(&self, wanted: &[usize]) -> Option<Ts<session::XorView>> {
        self.0.xor(wanted).as_ref().map(typed)
    }

    pub fn pairing(&self) -> Option<Ts<session::PairingView>> {
        self.0.pairing().as_ref().map(typed)
    }

    pub fn graph(&self) -> Option<Ts<session::GraphView>> {
        self.0.graph().as_ref().map(typed)
    }
}

fn coin_window(window: &[usize]) -> CoinWindow {
    CoinWindow { rows: window[0]..window[1], columns: window[2]..window[3], stride: window[4] }
}

impl<'a> From<Option<&'a str>> for Marked<'a> {
    fn from(text: Option<&'a str>) -> Self {
        match text {
            None => Marked::Nothing,
            Some("best") => Marked::Best,
            Some(draft) => Marked::Draft(draft),
        }
    }
}
