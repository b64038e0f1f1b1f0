//! Writes a formula in the rules language or in C++.

use super::formula::Formula::{self, Apply, Number, Variable};
use crate::rules::language::Op;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Rules,
    Cpp,
}

/// Whether an operation's input at `index` may go without brackets. It may only where both languages,
/// and every reader, would agree.
fn goes_bare(op: Op, index: usize, input: Op) -> bool {
    let is_sum = |op| matches!(op, Op::Add | Op::Sub);
    let is_product = |op| matches!(op, Op::Mul | Op::Div | Op::Rem);
    match op {
        Op::Choose => input != Op::Choose || index == 2,
        Op::Xor | Op::Or | Op::And => input == op,
        Op::Add | Op::Sub | Op::Eq | Op::Ne | Op::Lt | Op::Gt => {
            is_product(input) || (is_sum(input) && index == 0)
        }
        _ => false,
    }
}

impl Formula {
    fn infix(&self) -> Option<Op> {
        let Apply(op, inputs) = self else { return None };
        let is_function = matches!(op, Op::Min | Op::Max | Op::Gcd | Op::NimProduct);
        (inputs.len() > 1 && !is_function).then_some(*op)
    }

    pub(super) fn write(&self, names: &[String], language: Language) -> String {
        let (op, inputs) = match self {
            Number(value) => return value.to_string(),
            Variable(index) => return names[*index].clone(),
            Apply(op, inputs) => (*op, inputs),
        };
        let bare = |index: usize| inputs[index].write(names, language);
        let operand = |index: usize| match inputs[index].infix() {
            Some(input) if !goes_bare(op, index, input) => format!("({})", bare(index)),
            _ => bare(index),
        };
        let prefix = if language == Language::Cpp { "sg_" } else { "" };
        match op {
            Op::Choose => format!("{} ? {} : {}", operand(0), operand(1), operand(2)),
            Op::Invert => format!("~{}", operand(0)),
            Op::PrimeCount => format!("{prefix}len({prefix}factors({}))", bare(0)),
            // A plain number has only 32 bits to shift.
            Op::Shl | Op::Shr if language == Language::Cpp && matches!(inputs[0], Number(_)) => {
                format!("{}LL {} {}", operand(0), op.spelling(), operand(1))
            }
            _ if self.infix().is_some() => {
                format!("{} {} {}", operand(0), op.spelling(), operand(1))
            }
            _ => {
                let arguments = Vec::from_iter((0..inputs.len()).map(bare));
                format!("{prefix}{}({})", op.spelling(), arguments.join(", "))
            }
        }
    }
}
