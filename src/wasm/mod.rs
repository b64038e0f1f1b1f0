//! Converts between JavaScript's types and the engine's. It decides nothing.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Error;

#[cfg(not(embed))]
mod judge;
mod lab;
mod session;

use session::Session;

type Answer<T> = Result<T, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        serde_wasm_bindgen::to_value(&error).unwrap_or_else(JsValue::from)
    }
}

fn typed<T: Tsify + serde::Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("views hold only plain data")
}

/// In the embed a panic only traps.
#[cfg(not(embed))]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[cfg(not(embed))]
#[wasm_bindgen]
pub fn games() -> Answer<JsValue> {
    Ok(serde_wasm_bindgen::to_value(crate::games())?)
}
