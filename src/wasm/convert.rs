//! Values and errors on their way across.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::core::error::Error;
use crate::text;

pub(super) type Answer<T> = Result<T, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        serde_wasm_bindgen::to_value(&error).unwrap_or_else(JsValue::from)
    }
}

pub(super) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("views hold only plain data")
}

pub(super) fn plain(value: &(impl Serialize + ?Sized)) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).expect("answers hold only plain data")
}

pub(super) fn bound(typed: Option<String>) -> Answer<Option<u64>> {
    Ok(typed.map(|typed| text::read_bound(&typed)).transpose()?)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
