//! Writes an expression in C++. A function `f` becomes `sg_f`, and a list an `sg_list`; the caller supplies those.

use super::lists::{Function, SIGNATURES};
use super::operation::{INFIX, Op, POISON};
use super::syntax::{Clause, Expr, Form, Link, Relation};
use super::value::Value;

pub(super) struct Writer<'a> {
    /// Those of the first variables.
    pub names: &'a [String],
}

/// C++ rounds a negative quotient the other way.
fn may_be_negative(value: &Expr) -> bool {
    match &value.form {
        Form::Arithmetic(first, links) => {
            may_be_negative(first)
                || links
                    .iter()
                    .any(|link| link.operator == Op::Sub || may_be_negative(&link.operand))
        }
        _ => false,
    }
}

impl Writer<'_> {
    fn name(&self, slot: usize) -> String {
        self.names
            .get(slot)
            .cloned()
            .unwrap_or_else(|| format!("x_{}", slot + 1 - self.names.len()))
    }

    fn bracketed(&self, value: &Expr) -> Option<String> {
        let text = self.write(value)?;
        Some(match value.form {
            Form::Arithmetic(_, ref links) if !is_infix(links[links.len() - 1].operator) => text,
            Form::Arithmetic(..)
            | Form::Comparisons(..)
            | Form::And(_)
            | Form::Or(_)
            | Form::Cases(..) => format!("({text})"),
            _ => text,
        })
    }

    fn joined(
        &self,
        values: &[Expr],
        joint: &str,
        write: fn(&Self, &Expr) -> Option<String>,
    ) -> Option<String> {
        Some(values.iter().map(|value| write(self, value)).collect::<Option<Vec<_>>>()?.join(joint))
    }

    /// `None` for what no formula that is found contains, such as a function of the user's.
    pub fn write(&self, value: &Expr) -> Option<String> {
        Some(match &value.form {
            Form::Constant(Value::Number(number)) => number.to_string(),
            Form::Variable(slot) => self.name(*slot),
            Form::Unary(Op::Invert, input) => format!("~{}", self.bracketed(input)?),
            Form::Unary(op, input) => format!("sg_{}({})", op.spelling(), self.write(input)?),
            Form::Not(input) => format!("!{}", self.bracketed(input)?),
            Form::And(inputs) => self.joined(inputs, " && ", Self::bracketed)?,
            Form::Or(inputs) => self.joined(inputs, " || ", Self::bracketed)?,
            Form::Arithmetic(first, links) => self.arithmetic(first, links)?,
            Form::Comparisons(left, links) => {
                let [Link { operator, operand, .. }] = &links[..] else { return None };
                let (left, right) = (self.bracketed(left)?, self.bracketed(operand)?);
                match operator {
                    Relation::Order(op) => format!("{left} {} {right}", op.spelling()),
                    Relation::In => format!("sg_count({right}, {left}) > 0"),
                    Relation::NotIn => format!("sg_count({right}, {left}) == 0"),
                }
            }
            Form::Cases(cases, last) => {
                cases.iter().try_rfold(self.bracketed(last)?, |rest, (test, own)| {
                    Some(format!("{} ? {} : {rest}", self.bracketed(test)?, self.bracketed(own)?))
                })?
            }
            Form::BuiltIn(Function::Slice, inputs) => {
                let is_absent = |index: usize| {
                    matches!(inputs[index].form, Form::Constant(Value::Number(POISON)))
                };
                let step = if is_absent(3) { "1".into() } else { self.write(&inputs[3])? };
                let from = if is_absent(1) {
                    if step.starts_with('-') { "-1" } else { "0" }.into()
                } else {
                    self.write(&inputs[1])?
                };
                is_absent(2)
                    .then_some(format!("sg_slice({}, {from}, {step})", self.write(&inputs[0])?))?
            }
            Form::BuiltIn(function, inputs) => {
                let name = match function {
                    Function::Index => "at",
                    Function::Fold(Op::Min) => "least",
                    Function::Fold(Op::Max) => "greatest",
                    Function::Fold(Op::Gcd) => "common",
                    _ => SIGNATURES.iter().find(|signature| signature.function == *function)?.name,
                };
                format!("sg_{name}({})", self.joined(inputs, ", ", Self::write)?)
            }
            Form::List(items) => format!("sg_list{{{}}}", self.joined(items, ", ", Self::write)?),
            Form::Comprehension(entry, clauses) => {
                let clauses =
                    clauses.iter().map(|clause| self.clause(clause)).collect::<Option<String>>()?;
                format!(
                    "[&] {{ sg_list all; {clauses}all.push_back({}); return all; }}()",
                    self.write(entry)?
                )
            }
            Form::Constant(Value::List(_)) | Form::Call(..) => return None,
        })
    }

    fn arithmetic(&self, first: &Expr, links: &[Link<Op>]) -> Option<String> {
        let mut text = self.bracketed(first)?;
        let mut is_signed = may_be_negative(first);
        let mut is_bare = false;
        for Link { operator, operand, .. } in links {
            let right = self.bracketed(operand)?;
            let left = if is_bare { format!("({text})") } else { text.clone() };
            let function = match operator {
                Op::Div if is_signed => Some("floor_div"),
                Op::Rem if is_signed => Some("floor_mod"),
                Op::Pow | Op::Shl => return None,
                _ => (!is_infix(*operator)).then(|| operator.spelling()),
            };
            text = match function {
                Some(name) => format!("sg_{name}({text}, {right})"),
                None if left == "0" && *operator == Op::Sub => format!("-{right}"),
                None => format!("{left} {} {right}", operator.spelling()),
            };
            is_signed |= *operator == Op::Sub || may_be_negative(operand);
            is_bare = function.is_none();
        }
        Some(text)
    }

    fn clause(&self, clause: &Clause) -> Option<String> {
        Some(match clause {
            Clause::If(test) => format!("if ({}) ", self.write(test)?),
            Clause::For(slot, source) => match (self.name(*slot), &source.form) {
                (name, Form::BuiltIn(Function::Range, ends)) => {
                    format!(
                        "for (long long {name} = {}; {name} <= {}; {name}++) ",
                        self.write(&ends[0])?,
                        self.bracketed(&ends[1])?
                    )
                }
                (name, Form::List(items)) => {
                    format!("for (auto {name} : {{{}}}) ", self.joined(items, ", ", Self::write)?)
                }
                (name, _) => format!("for (long long {name} : {}) ", self.write(source)?),
            },
        })
    }
}

fn is_infix(op: Op) -> bool {
    INFIX.iter().any(|infix| infix.op == op)
}
