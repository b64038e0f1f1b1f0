//! Contest input.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, typed};
use super::session::Session;
use crate::judge::{CaseRow, Difference, JudgeFormat, Run, judge_formats};

#[wasm_bindgen(js_name = judgeFormats)]
pub fn formats() -> Vec<Ts<JudgeFormat>> {
    judge_formats().iter().map(typed).collect()
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(bytes: &[u8]) -> Answer<String> {
    Ok(crate::text::read_text(bytes)?)
}

#[wasm_bindgen]
impl Session {
    /// The position as a whole input of the format at this index.
    #[wasm_bindgen(js_name = judgeInput)]
    pub fn judge_input(&self, format: usize) -> String {
        judge_formats()[format].input_for(&self.0.position().terms[0])
    }
}

/// Held once, however many formats it is tried in.
#[wasm_bindgen]
pub(crate) struct JudgeInput(Rc<Vec<u8>>);

#[wasm_bindgen]
impl JudgeInput {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> JudgeInput {
        JudgeInput(Rc::new(bytes))
    }

    pub fn run(&self, format: &str) -> Answer<JudgeRun> {
        Ok(JudgeRun(Run::new(format, self.0.clone())?))
    }
}

#[wasm_bindgen]
pub(crate) struct JudgeRun(Run);

#[wasm_bindgen]
impl JudgeRun {
    pub fn advance(&mut self, milliseconds: f64) -> Answer<Option<f64>> {
        Ok(self.0.advance(milliseconds)?)
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    pub fn row(&self, index: usize) -> Option<Ts<CaseRow>> {
        self.0.row(index).as_ref().map(typed)
    }

    pub fn output(&self) -> String {
        self.0.output()
    }

    pub fn position(&self, index: usize) -> Answer<String> {
        Ok(self.0.position(index)?)
    }

    pub fn compare(&self, output: &str) -> Option<Ts<Difference>> {
        self.0.compare(output).as_ref().map(typed)
    }
}
