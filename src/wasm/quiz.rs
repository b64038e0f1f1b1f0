//! Questions.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::plain;
use super::game::Game;
use super::work::Work;
use crate::quiz::Request;

#[wasm_bindgen]
impl Game {
    /// The kinds of question that make sense for it.
    #[wasm_bindgen(unchecked_return_type = "Ask[]")]
    pub fn asks(&self) -> JsValue {
        plain(&self.0.asks())
    }

    /// Its result is a `Posed`.
    pub fn question(&self, request: Ts<Request>) -> Result<Work, JsError> {
        Ok(Work::on(self.0.question_job(request.to_rust()?)))
    }

    /// Its result is a `Mark`.
    pub fn mark(&self, request: Ts<Request>, answer: String) -> Result<Work, JsError> {
        Ok(Work::on(self.0.mark_job(request.to_rust()?, answer)))
    }

    /// Its result is one right answer, as text.
    pub fn key(&self, request: Ts<Request>) -> Result<Work, JsError> {
        Ok(Work::on(self.0.key_job(request.to_rust()?)))
    }
}
