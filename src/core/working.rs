//! The arithmetic behind a part's worth, as plain data for a picture. Sizes are decimal strings.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Working {
    /// A pile as Fibonacci numbers of which no two are neighbours, largest first.
    Zeckendorf { terms: Vec<String>, limit: String },
    /// Piles in binary. `sizes` are the first few, and the sums are over all, lowest bit first.
    Columns { modulus: String, sizes: Vec<String>, sums: Vec<usize>, remainders: Vec<usize> },
    /// Two sizes less one each, their OR, and its lowest 0 bit.
    LowestZero { lessened: Vec<String>, union: String, bit: u32 },
    /// The values of a coin's row and column, and their nim product.
    Product { row: String, column: String, product: String },
}
