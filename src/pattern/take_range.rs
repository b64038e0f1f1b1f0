//! The formula for taking L to R stones, which needs no table.

use super::formula::Formula::{self, Number, Variable};
use super::found::Found;
use super::study::Scope;
use super::tabulate::Subject;
use crate::rules::language::Op;
use crate::rules::linear::Linear;
use crate::rules::take_range::TakeRange;
use crate::table::Source;

/// Up to here a table proves the period of taking L to R stones at once, and reports it as one.
const TABULATED_RANGE: i128 = 1000;

/// It has no `basis` until it has been put to the prover, which knows the theorem.
pub(super) fn formula(source: &Source, subject: &Subject, scope: &Scope) -> Option<Found> {
    let rules = subject.rules()?;
    let range = TakeRange::recognise(rules.program())?;
    let is_short = range.most.as_constant().is_some_and(|most| most <= TABULATED_RANGE);
    if scope.to.is_some() || (is_short && rules.has_heap_table()) {
        return None;
    }
    let least = scope.from.unwrap_or(source.axes.least);
    let start = (least..=least + 1).find(|&from| range.holds_from(from))?;
    Some(Found { start, formula: Some(formula_of(&range, start)?), ..Found::default() })
}

fn sum_of(sum: &Linear) -> Option<Formula> {
    let terms = sum.factors.iter().enumerate().filter(|(_, factor)| **factor != 0);
    let terms = terms.map(|(index, &factor)| Variable(index).by(Op::Mul, factor as i64));
    let total = terms.reduce(|total, term| total.with(Op::Add, term)).unwrap_or(Number(0));
    Some(total.by(Op::Add, sum.constant.try_into().ok()?))
}

/// For all sizes from `from` on.
fn formula_of(range: &TakeRange, from: u64) -> Option<Formula> {
    let (least, most) = (sum_of(&range.least)?, sum_of(&range.most)?);
    let residue = Variable(range.pile).with(Op::Rem, sum_of(&(&range.least + &range.most))?);
    let value = if least == Number(1) { residue } else { residue.with(Op::Div, least.clone()) };
    let is_guarded = range.needs_guard(from);
    Some(if is_guarded { most.with(Op::Lt, least).choose(Number(0), value) } else { value })
}
