//! Patterns and proofs as the command line and JavaScript give them.

use serde::Serialize;

use crate::core::error::Error;
use crate::core::oracle::Basis;
use crate::core::parts::MOST_STONES;
use crate::table::Counterexample;

/// What a table shows. If it shows nothing, `basis` is `None`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pattern {
    /// How far the table went in every coordinate, in decimal.
    pub checked_to: String,
    /// In a game on lists, the length up to which it went that far.
    pub checked_length: Option<usize>,
    /// Whether the pattern is proved for every size up to 10^18, or was only observed.
    pub basis: Option<Basis>,
    /// The least size, of every coordinate, that it holds from, in decimal.
    pub start: Option<String>,
    /// The formula's variables. The name of a list starts with `*`.
    pub variables: Vec<String>,
    /// An expression of the rules language. A very long period has none.
    pub formula: Option<String>,
    /// Whether it is only for parts whose numbers are in order, and gives -1 for the rest.
    pub is_partial: bool,
    /// The same as a C++ function.
    pub cpp: Option<String>,
    /// The least period.
    pub period: Option<u64>,
    /// Where the period starts.
    pub preperiod: Option<u64>,
    /// What each period adds.
    pub saltus: Option<u64>,
    /// What the prover made of the formula. A period that a theorem proves needs none.
    pub proof: Option<Proof>,
    /// Formulas for the other kinds of part, and for the borders before `start`.
    pub pieces: Vec<PatternPiece>,
    /// Formulas that fitted a table, and that the prover then refuted.
    pub refuted: Vec<Guess>,
    /// What a small table suggests, where one that is large enough to believe is out of reach.
    pub guess: Option<Guess>,
    /// Which positions of one part are lost. There may be a rule for that where the values have no formula.
    pub lost: Option<LostRule>,
}

/// An expression that is true on exactly the lost positions.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LostRule {
    /// In the rules language.
    pub formula: String,
    /// The same as a C++ function, `lost`.
    pub cpp: Option<String>,
    /// Whether it is proved for every size up to 10^18, or was only observed.
    pub basis: Basis,
    /// The least size, of every number, that it holds from, in decimal.
    pub start: String,
    /// How far the table went, in decimal.
    pub checked_to: String,
    /// What the prover made of it. Its values are 0 for a lost position and 1 for a won one.
    pub proof: Option<Proof>,
}

/// A formula for some parts that the main one does not cover.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PatternPiece {
    /// The parts, such as `pile(n)` or `pair(a, 0)`.
    pub part: String,
    /// The least size, of each of its variables, that it holds from, in decimal.
    pub start: String,
    /// An expression of the rules language.
    pub formula: String,
    /// The same as a C++ function.
    pub cpp: String,
    /// Whether it is proved with the main formula, or only observed.
    pub basis: Basis,
    /// How far its table went, in decimal.
    pub checked_to: String,
}

/// A formula that is not believed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Guess {
    /// An expression of the rules language.
    pub formula: String,
    /// Whether it is a rule for the lost positions, and not for the values.
    pub is_lost_rule: bool,
    /// Its counterexample, or how far it is proved. A game on lists has none.
    pub proof: Option<Proof>,
}

/// How far a formula is proved, and what stands in the way of the rest.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Proof {
    /// The least size, of every coordinate, that it is about, in decimal.
    pub from: String,
    /// The size up to which it is proved, in decimal. It is 10^18 at most.
    pub proved_to: Option<String>,
    /// How that much was proved.
    pub method: Method,
    /// The least part at which the formula is wrong.
    pub counterexample: Option<Counterexample>,
    /// What a move from there leaves, if one reaches the very value that the formula gives.
    pub breaking_move: Option<String>,
    /// Why the proof ends early, if it has no counterexample.
    #[cfg_attr(target_family = "wasm", tsify(type = "Message | null"))]
    pub stopped_by: Option<Error>,
    /// Doubts about how the formula is written.
    #[cfg_attr(target_family = "wasm", tsify(type = "Message[]"))]
    pub warnings: Vec<Error>,
}

/// A way to prove a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Method {
    /// Each part's value was worked out.
    Table,
    /// Play ends and the formula is its own mex, which decision diagrams check for all sizes at once.
    Induction,
    /// The rules take from L to R stones, and the formula is the known one.
    TakeRange,
}

impl Proof {
    /// Whether the formula is proved for every size up to 10^18.
    pub fn is_complete(&self) -> bool {
        self.proved_to == Some(MOST_STONES.to_string())
    }
}
