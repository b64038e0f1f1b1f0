//! Long work, in slices.

use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, plain, typed};
use crate::core::budget::{Job, Progress, Step};

/// Its result is plain data.
#[wasm_bindgen]
pub(crate) struct Work {
    advance: Box<dyn FnMut(f64) -> Answer<Step<JsValue>>>,
    result: JsValue,
}

impl Work {
    pub(super) fn on<T: Serialize + 'static>(mut job: Job<T>) -> Work {
        let advance = move |milliseconds| match job.advance(milliseconds)? {
            Step::Done(outcome) => Ok(Step::Done(plain(&outcome))),
            Step::Working(progress) => Ok(Step::Working(progress)),
        };
        Work { advance: Box::new(advance), result: JsValue::UNDEFINED }
    }
}

#[wasm_bindgen]
impl Work {
    /// Returns nothing once it is done.
    pub fn advance(&mut self, milliseconds: f64) -> Answer<Option<Ts<Progress>>> {
        match (self.advance)(milliseconds)? {
            Step::Working(progress) => return Ok(Some(typed(&progress))),
            Step::Done(result) => self.result = result,
        }
        Ok(None)
    }

    pub fn result(&self) -> JsValue {
        self.result.clone()
    }
}
