//! The mex of a bare set of numbers.

use wasm_bindgen::prelude::*;

use super::convert::Answer;
use crate::core::error::Error;
use crate::core::message::problem;
use crate::core::nimber::mex;
use crate::text::Sizes;

const MOST_NUMBERS: usize = 100;

/// The numbers as they are read, and last their mex. There may be none.
#[wasm_bindgen(js_name = withMex)]
pub fn with_mex(typed: &str) -> Answer<Vec<String>> {
    let numbers = match Sizes::PILES.read(typed) {
        Err(error) if error.code() == "no_position" => Vec::new(),
        Ok(numbers) if numbers.len() > MOST_NUMBERS => {
            Err(Error::from(problem::too_many_numbers()))?
        }
        read => read?,
    };
    Ok(numbers.iter().chain([&mex(&numbers)]).map(u64::to_string).collect())
}
