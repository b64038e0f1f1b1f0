//! The list of contest formats.

use fearless_simd::{Level, dispatch};
use serde::Serialize;

use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::position::Term;
use crate::games::e_and_d::pair_value;
use crate::games::simple_nim::pile_value;
use crate::text::{self, Sizes};

/// How the cases of an input are told apart.
#[derive(Clone, Copy, Debug)]
pub(super) enum Framing {
    /// Their number comes first.
    Counted,
    UntilEnd,
    /// A lone 0 ends them, or the end of the input.
    UntilZero,
}

/// What one case holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Body {
    /// Piles that XOR, with the total of a run of them.
    Sum(Sizes, fn(&[u64]) -> u64),
    Pebbles,
    Coins,
}

/// A contest problem's format of input and output.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct JudgeFormat {
    /// The name that [`Judge::new`](crate::Judge::new) takes.
    pub name: &'static str,
    /// The game that its cases are positions of.
    pub game: &'static str,
    /// What the judge expects when the first player wins.
    pub first: &'static str,
    /// What it expects when the second player wins.
    pub second: &'static str,
    #[serde(skip)]
    pub(super) framing: Framing,
    #[serde(skip)]
    pub(super) body: Body,
    #[serde(skip)]
    pub(super) allows_any_digits: bool,
}

const fn format(
    name: &'static str,
    game: &'static str,
    verdicts: [&'static str; 2],
    framing: Framing,
    body: Body,
) -> JudgeFormat {
    JudgeFormat {
        name,
        game,
        first: verdicts[0],
        second: verdicts[1],
        framing,
        body,
        allows_any_digits: false,
    }
}

// Dispatching lets the compiler use all that the processor has.
fn e_and_d(sizes: &[u64]) -> u64 {
    let pairs = sizes.as_chunks().0.iter();
    dispatch!(Level::new(), _ => pairs.fold(0, |total, &[a, b]| total ^ pair_value(a, b)))
}

fn simple_nim(sizes: &[u64]) -> u64 {
    dispatch!(Level::new(), _ => sizes.iter().fold(0, |total, &size| total ^ pile_value(size)))
}

const FORMATS: &[JudgeFormat] = &[
    format(
        "luogu-p2148",
        "e-and-d",
        ["YES", "NO"],
        Framing::Counted,
        Body::Sum(Sizes::PAIRS, e_and_d),
    ),
    format("luogu-p2594", "coin-grid", ["-_-", "=_="], Framing::Counted, Body::Coins),
    JudgeFormat {
        allows_any_digits: true,
        ..format(
            "spoj-pebbmov",
            "moving-pebbles",
            ["first player", "second player"],
            Framing::UntilEnd,
            Body::Pebbles,
        )
    },
    format("poj-1740", "moving-pebbles", ["1", "0"], Framing::UntilZero, Body::Pebbles),
    format(
        "hdu-5795",
        "simple-nim",
        ["First player wins.", "Second player wins."],
        Framing::Counted,
        Body::Sum(Sizes::PILES, simple_nim),
    ),
];

/// Lists the contest formats.
pub fn judge_formats() -> &'static [JudgeFormat] {
    FORMATS
}

pub(super) fn find(typed: &str) -> Result<&'static JudgeFormat> {
    let name = text::plain_name(typed);
    let names: Vec<&str> = FORMATS.iter().map(|format| format.name).collect();
    let unknown = || problem::unknown_format(typed, &names.join(", ")).into();
    FORMATS.iter().find(|format| format.name == name).ok_or_else(unknown)
}

impl JudgeFormat {
    pub(super) fn verdict(&self, won: bool) -> &'static str {
        if won { self.first } else { self.second }
    }

    /// A whole input with this position as its one case.
    pub(crate) fn input_for(&self, term: &Term) -> String {
        let (written, parts) = (term.write(), &term.parts);
        let case = match self.body {
            Body::Coins => {
                format!("{} {}\n{}\n", parts.rows().len(), parts.width, written.replace('/', "\n"))
            }
            _ => format!("{}\n{written}\n", parts.cells.len()),
        };
        match self.framing {
            Framing::Counted => format!("1\n{case}"),
            Framing::UntilEnd => case.replacen('\n', " ", 1),
            Framing::UntilZero => format!("{case}0\n"),
        }
    }
}
