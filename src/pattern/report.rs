//! A pattern as the command line and JavaScript give it.

use serde::Serialize;

use super::challenge::{Challenge, Verdict};
use super::found::Found;
use super::tabulate::Subject;
use super::{cpp, study};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::oracle::Basis;
use crate::core::parts::MOST_STONES;
use crate::table::Source;

/// What a table shows. If it shows nothing, `basis` is `None`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pattern {
    /// How far the table went in every coordinate, in decimal.
    pub checked_to: String,
    /// Whether a theorem proves the pattern, or it was only observed.
    pub basis: Option<Basis>,
    /// The least size, of every coordinate, that it holds from, in decimal.
    pub start: Option<String>,
    /// The formula's variables.
    pub variables: Vec<String>,
    /// An expression of the rules language. A very long period has none.
    pub formula: Option<String>,
    /// The same as a C++ function.
    pub cpp: Option<String>,
    /// The least period.
    pub period: Option<u64>,
    /// Where the period starts.
    pub preperiod: Option<u64>,
    /// What each period adds.
    pub saltus: Option<u64>,
}

pub(crate) async fn find(
    source: &Source,
    subject: &Subject,
    from: Option<u64>,
    to: Option<u64>,
    meter: &Meter,
) -> Result<Pattern> {
    // What is kept back pays for studying the last table.
    let reserve = if to.is_some() { f64::MIN } else { 0.25 };
    let mut found = study::search(source, subject, from, to, reserve, meter).await?;
    if let (Some(rules), Some(Basis::Observed), None) = (subject.rules(), found.basis, to) {
        let challenge = Challenge { rules, found: &found, meter };
        // If the budget ends first, what was observed in the table still stands.
        if challenge.up_to(MOST_STONES).await == Ok(Verdict::Refuted) {
            found = Found { checked_to: found.checked_to, ..Found::default() };
        }
    }
    Ok(found.describe(source))
}

impl Found {
    fn describe(&self, source: &Source) -> Pattern {
        let names = source.variables();
        Pattern {
            checked_to: self.checked_to.to_string(),
            basis: self.basis,
            start: self.basis.map(|_| self.start.to_string()),
            variables: names.to_vec(),
            formula: self.formula.as_ref().map(|formula| formula.write(names, false)),
            cpp: self.formula.as_ref().map(|formula| cpp::function(self, formula, source)),
            period: self.periodic.as_ref().map(|periodic| periodic.period),
            preperiod: self.periodic.as_ref().map(|periodic| periodic.preperiod),
            saltus: self.periodic.as_ref().map(|periodic| periodic.saltus as u64),
        }
    }
}
