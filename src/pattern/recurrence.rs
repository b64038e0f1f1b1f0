//! Values that repeat those of smaller piles: g(mq + r) = g(aq + c) for most residues r, with a formula for the rest.

use super::cpp;
use super::data::Data;
use super::finder::Finder;
use super::formula::Formula::{self, Variable};
use super::spelling::Language;
use super::written::Written;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::rules::language::Op;

const LARGEST_MODULUS: i64 = 16;
/// Each residue must be seen this often, and its values must change this often.
const FEWEST_SEEN: i64 = 48;
const FEWEST_CHANGES: usize = 8;
/// The first piles may be irregular.
const LATEST_START: i64 = 24;

#[derive(PartialEq)]
enum Case {
    Formula(Formula),
    /// The value is that of this smaller pile.
    Like(Formula),
}

struct Line<'a> {
    data: &'a Data,
    modulus: i64,
}

impl Line<'_> {
    fn value(&self, n: i64) -> Option<i64> {
        self.data.values.get(usize::try_from(n - self.data.grid.from as i64).ok()?).copied()
    }

    fn piles(&self, rest: i64) -> impl Iterator<Item = i64> {
        let first = (self.data.grid.from as i64 + LATEST_START) / self.modulus + 1;
        (first * self.modulus + rest..=self.data.grid.to as i64).step_by(self.modulus as usize)
    }

    /// The pile that each of this residue is like. The nearest come first.
    fn like(&self, rest: i64) -> Option<Formula> {
        let (modulus, n) = (self.modulus, Variable(0));
        let mut changes = self.piles(rest).filter(|&n| self.value(n) != self.value(n - modulus));
        changes.nth(FEWEST_CHANGES)?;
        let mut choices = (1..modulus)
            .rev()
            .flat_map(|factor| (-modulus..=1).rev().map(move |shift| (factor, shift)));
        let (factor, shift) = choices.find(|(factor, shift)| {
            self.piles(rest)
                .all(|n| self.value(n) == self.value(n / modulus * factor + rest + shift))
        })?;
        let dropped = n.clone().by(Op::Div, modulus).by(Op::Mul, modulus - factor);
        Some(n.with(Op::Sub, dropped).by(Op::Add, shift))
    }

    /// The least size from which every case holds, and leads only to smaller piles.
    fn start(&self, cases: &[Case]) -> i64 {
        let holds = |n: i64| match &cases[(n % self.modulus) as usize] {
            Case::Formula(formula) => self.value(n) == Some(formula.value(&[n as u64])),
            Case::Like(pile) => {
                let pile = pile.value(&[n as u64]);
                (0..n).contains(&pile) && self.value(pile) == self.value(n)
            }
        };
        let from = self.data.grid.from as i64;
        (from..=self.data.grid.to.min(1 << 16) as i64)
            .rfind(|&n| !holds(n))
            .map_or(from, |wrong| wrong + 1)
    }

    fn written(&self, cases: &[Case], names: &[String]) -> Result<Written> {
        let start = self.start(cases);
        let n = &names[0];
        let function = if n == "g" { "f" } else { "g" };
        let body = self.write(cases, start, function, names, Language::Rules);
        let text = format!("let {function}({n}) = {body}; {function}({n})");
        let cpp = self.write(cases, start, cpp::ITSELF, &cpp::identifiers(names), Language::Cpp);
        Ok(Written { cpp: Some(cpp), ..Written::new(text, names, self.data.grid.from)? })
    }

    /// The body of a function of this name.
    fn write(
        &self,
        cases: &[Case],
        start: i64,
        function: &str,
        names: &[String],
        language: Language,
    ) -> String {
        let written = |case: &Case| match case {
            Case::Formula(formula) => formula.write(names, language),
            Case::Like(pile) => format!("{function}({})", pile.write(names, language)),
        };
        let usual = cases
            .iter()
            .max_by_key(|&case| cases.iter().filter(|&other| other == case).count())
            .expect("there are residues");
        let first = (self.data.grid.from as i64..start)
            .map(|n| (Variable(0).by(Op::Eq, n), self.value(n).unwrap_or(0).to_string()));
        let others = (0..).zip(cases).filter(|(_, case)| *case != usual);
        let others = others.map(|(rest, case)| {
            (Variable(0).by(Op::Rem, self.modulus).by(Op::Eq, rest), written(case))
        });
        let tests = first
            .chain(others)
            .map(|(test, value)| format!("{} ? {value} : ", test.write(names, language)));
        tests.collect::<String>() + &written(usual)
    }
}

pub(super) async fn find(data: &Data, names: &[String], meter: &Meter) -> Result<Option<Written>> {
    for modulus in 2..=LARGEST_MODULUS.min(data.grid.side() as i64 / FEWEST_SEEN) {
        let (line, mut likes) = (Line { data, modulus }, Vec::new());
        for rest in 0..modulus {
            likes.push(line.like(rest));
            meter.spend(20_000 + 10 * data.values.len() as u64 / modulus as u64).await?;
        }
        if 2 * likes.iter().flatten().count() < likes.len() {
            continue;
        }
        let finder = Finder::new(data, data.grid.from + LATEST_START as u64, meter);
        let mut cases = Vec::new();
        for (rest, like) in (0..).zip(likes) {
            cases.extend(match like {
                Some(pile) => Some(Case::Like(pile)),
                None => finder.on_residue(modulus as u64, rest).await?.map(Case::Formula),
            });
        }
        let holds_everywhere = |(rest, case): (i64, &Case)| match case {
            Case::Formula(formula) => {
                line.piles(rest).all(|n| line.value(n) == Some(formula.value(&[n as u64])))
            }
            Case::Like(_) => true,
        };
        if cases.len() as i64 == modulus && (0..).zip(&cases).all(holds_everywhere) {
            return line.written(&cases, names).map(Some);
        }
    }
    Ok(None)
}
