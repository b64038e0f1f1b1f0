//! Recognises rules that plainly take from L to R stones, where each is a constant or depends on
//! other arguments. A pile of n is then worth `n % (L + R) / L`. Like the other shapes, it goes by form.

use super::language::{Body, Bounds, Component, Expression, NodeId, Op, Program, Term, Values};
use super::leaves::Leaves;
use super::linear::{Forms, Linear};
use crate::core::parts::MOST_STONES;

/// Its sums are in the arguments, and in one more variable on which they do not depend.
#[derive(Clone)]
pub(crate) struct TakeRange {
    /// Which argument is the pile.
    pub pile: usize,
    pub least: Linear,
    pub most: Linear,
}

fn any_size() -> Bounds {
    Bounds::new(0, MOST_STONES as i64)
}

impl TakeRange {
    pub fn recognise(program: &Program) -> Option<Self> {
        let ([_], [rule]) = (&program.kinds[..], &program.rules[..]) else { return None };
        let Body { terms, loops, condition } = &rule.body;
        let ([Term::Component(Component { arguments, count: None, .. })], [each]) =
            (&terms[..], &loops[..])
        else {
            return None;
        };
        let Values::Range(first, last) = each.values else { return None };
        let variables = [&rule.arguments[..], &[each.variable]].concat();
        let arity = arguments.len();
        let forms = Forms::new(program, &variables, |id, earlier| match id == each.variable {
            true => each.values.bounds(|node| earlier[node]),
            false => Some(any_size()),
        })?;
        let variable = |index| Linear::variable(index, arity + 1);
        let changed =
            (0..arity).filter(|&index| forms.of(arguments[index]) != Some(&variable(index)));
        let [pile] = changed.collect::<Vec<_>>()[..] else { return None };
        let (left, looped) = (forms.of(arguments[pile])?, variable(arity));
        let (taken, direction) = (&variable(pile) - left, -left.factors[arity]);
        (direction.abs() == 1).then_some(())?;

        // Each of these is not negative, and so bounds what is taken from one side.
        let mut slacks =
            Vec::from_iter(forms.extremes(first, Op::Max)?.iter().map(|end| &looped - end));
        slacks.extend(forms.extremes(last, Op::Min)?.iter().map(|end| end - &looped));
        if let Some(condition) = *condition {
            slacks.push(forms.slack(condition)?);
        }
        slacks.retain(|slack| slack != left);
        slacks.sort_by_key(|slack| slack.factors[arity] * direction);
        let [above, below] = &slacks[..] else { return None };
        let (least, most) = (&taken - below, above + &taken);
        let is_fixed = |end: &Linear| end.factors[pile] == 0 && end.factors[arity] == 0;
        (is_fixed(&least) && is_fixed(&most)).then_some(TakeRange { pile, least, most })
    }

    /// A move that takes nothing repeats the position, so the theorem needs L to be at least 1.
    pub fn value(&self, row: &[u64]) -> Option<u64> {
        let (least, most) = (self.least.at(row), self.most.at(row));
        (least > 0 && row.iter().all(|&size| size <= MOST_STONES)).then(|| match most < least {
            true => 0,
            false => (i128::from(row[self.pile]) % (least + most) / least) as u64,
        })
    }

    /// The move that takes the fewest stones, to a smaller value.
    pub fn move_to(&self, row: &[u64], target: u64) -> Option<Leaves> {
        (target < self.value(row)?).then_some(())?;
        let least = self.least.at(row);
        let residue = i128::from(row[self.pile]) % (least + self.most.at(row));
        let taken = least.max(residue - (i128::from(target) + 1) * least + 1);
        let mut rows = row.to_vec();
        rows[self.pile] -= taken as u64;
        Some(Leaves { rows, is_too_long: false })
    }

    pub fn holds_from(&self, from: u64) -> bool {
        self.least.plus(-1).is_natural_from(from)
    }

    /// Whether the formula must set apart the parts where R is less than L, which have no move.
    pub fn needs_guard(&self, from: u64) -> bool {
        let spare = i128::from(self.least.as_constant() == Some(1));
        !(&self.most - &self.least).plus(spare).is_natural_from(from)
    }

    /// Whether a formula is the theorem's, for all sizes from `from` on.
    pub fn is_stated_by(&self, formula: &Expression, from: u64) -> bool {
        if formula.program.script.is_some() {
            return false;
        }
        // The last variable is never met.
        let variables = [&formula.variables[..], &[NodeId::MAX]].concat();
        let Some(forms) = Forms::new(&formula.program, &variables, |_, _| Some(any_size())) else {
            return false;
        };
        let is_zero = |node| forms.of(node).and_then(Linear::as_constant) == Some(0);
        let room = &self.most - &self.least;
        let body = match forms.inputs(formula.result, Op::Choose) {
            Some([test, body, zero])
                if is_zero(zero) && forms.slack(test).as_ref() == Some(&room) =>
            {
                body
            }
            Some([test, zero, body])
                if is_zero(zero) && forms.slack(test) == Some((-&room).plus(-1)) =>
            {
                body
            }
            _ if self.needs_guard(from) => return false,
            _ => formula.result,
        };
        let residue = match forms.inputs(body, Op::Div) {
            Some([residue, by, _]) if forms.of(by) == Some(&self.least) => residue,
            _ if self.least.as_constant() == Some(1) => body,
            _ => return false,
        };
        let wanted = [Linear::variable(self.pile, variables.len()), &self.least + &self.most];
        let is_wanted = |[n, period, _]: [NodeId; 3]| {
            [forms.of(n), forms.of(period)] == wanted.each_ref().map(Some)
        };
        self.holds_from(from) && forms.inputs(residue, Op::Rem).is_some_and(is_wanted)
    }
}
