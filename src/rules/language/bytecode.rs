//! Turns the syntax tree into instructions for the interpreter, which works on a stack of values.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lists::Function;
use super::operation::Op;
use super::syntax::{Body, Clause, Definition, Expr, Form, Link, Relation, Rule, Slot, Term};
use super::value::Value;

pub(super) type Address = usize;

pub(super) enum Instruction {
    Push(Value),
    Load(Slot),
    Unary(Op),
    Binary(Op),
    /// The same with a number or a variable on the right, which saves a step in the commonest cases.
    WithNumber(Op, i64),
    WithVariable(Op, Slot),
    Contains,
    /// Copies the top value to below the next, for the middle of `a < b < c`.
    Tuck,
    Drop,
    Not,
    Jump(Address),
    JumpWhen(bool, Address),
    BuiltIn(Function, usize),
    Call(usize),
    Return,
    MakeList(usize),
    /// A comprehension's entries pile up on the stack, above a mark.
    Mark,
    Collect,
    /// Only the loops of moves may be sampled, never those of a sum or a comprehension.
    Open {
        is_product: bool,
        of_moves: bool,
    },
    Next {
        slot: Slot,
        exit: Address,
    },
    /// `exit` is past its `EndMove`.
    BeginMove {
        exit: Address,
    },
    /// With no copies, the part's arguments are passed over.
    Copies {
        skip: Address,
    },
    Argument {
        is_spread: bool,
    },
    EndPart {
        kind: usize,
    },
    EndMove,
    Stop,
}

pub(super) struct Routine {
    pub start: Address,
    pub arity: usize,
    pub is_recursive: bool,
}

#[derive(Default)]
pub(crate) struct Script {
    pub(super) text: Rc<str>,
    pub(super) instructions: Vec<Instruction>,
    /// Where each was written.
    pub(super) offsets: Vec<usize>,
    pub(super) functions: Vec<Routine>,
    /// Where each kind's rules start, or the one expression.
    pub(super) entries: Vec<Address>,
    /// What recursive functions gave, by their numbers as arguments and then the function.
    pub(super) remembered: RefCell<FxHashMap<Vec<i64>, i64>>,
}

fn truth(holds: bool) -> Instruction {
    Instruction::Push(Value::Number(holds.into()))
}

impl Script {
    fn with_functions(text: &Rc<str>, functions: &[Definition]) -> Self {
        let mut script = Script { text: text.clone(), ..Script::default() };
        for &Definition { arity, ref body, is_recursive } in functions {
            script.functions.push(Routine { start: script.here(), arity, is_recursive });
            script.expression(body);
            script.emit(Instruction::Return, body.offset);
        }
        script
    }

    pub(super) fn of_expression(
        text: &Rc<str>,
        functions: &[Definition],
        value: &Expr,
    ) -> Rc<Self> {
        let mut script = Script::with_functions(text, functions);
        script.entries.push(script.here());
        script.expression(value);
        script.emit(Instruction::Stop, value.offset);
        script.into()
    }

    pub(super) fn of_rules(
        text: &Rc<str>,
        functions: &[Definition],
        rules: &[Rule],
        kinds: usize,
    ) -> Rc<Self> {
        let mut script = Script::with_functions(text, functions);
        for kind in 0..kinds {
            script.entries.push(script.here());
            for Rule { body, .. } in rules.iter().filter(|rule| rule.kind == kind) {
                script.clauses(&body.clauses, true, &|script| {
                    let begin = script.emit(Instruction::BeginMove { exit: 0 }, 0);
                    script.terms(body);
                    script.emit(Instruction::EndMove, 0);
                    script.land(begin);
                });
            }
            script.emit(Instruction::Stop, 0);
        }
        script.into()
    }

    /// The numbers that it names.
    pub(super) fn constants(&self) -> Vec<i64> {
        let numbers = |instruction: &Instruction| match instruction {
            Instruction::Push(Value::Number(number)) | Instruction::WithNumber(_, number) => {
                vec![*number]
            }
            Instruction::Push(Value::List(list)) => {
                list.numbers().into_iter().flatten().max().into_iter().collect()
            }
            _ => Vec::new(),
        };
        self.instructions.iter().flat_map(numbers).collect()
    }

    fn here(&self) -> Address {
        self.instructions.len()
    }

    fn emit(&mut self, instruction: Instruction, offset: usize) -> Address {
        self.instructions.push(instruction);
        self.offsets.push(offset);
        self.here() - 1
    }

    /// Makes an earlier instruction's jump come here.
    fn land(&mut self, from: Address) {
        use Instruction::{BeginMove, Copies, Jump, JumpWhen, Next};
        let here = self.here();
        if let Jump(to)
        | JumpWhen(_, to)
        | Next { exit: to, .. }
        | BeginMove { exit: to }
        | Copies { skip: to } = &mut self.instructions[from]
        {
            *to = here;
        }
    }

    fn clauses(&mut self, clauses: &[Clause], of_moves: bool, inside: &dyn Fn(&mut Self)) {
        match clauses {
            [] => inside(self),
            [Clause::If(test), rest @ ..] => {
                let skip = self.jump_when(false, test);
                self.clauses(rest, of_moves, inside);
                self.land(skip);
            }
            [Clause::For(slot, source), rest @ ..] => {
                // A product is gone through without being made.
                let factors = if let Form::BuiltIn(Function::Product, lists) = &source.form {
                    lists.first()
                } else {
                    None
                };
                self.expression(factors.unwrap_or(source));
                self.emit(
                    Instruction::Open { is_product: factors.is_some(), of_moves },
                    source.offset,
                );
                let next = self.emit(Instruction::Next { slot: *slot, exit: 0 }, source.offset);
                self.clauses(rest, of_moves, inside);
                self.emit(Instruction::Jump(next), source.offset);
                self.land(next);
            }
        }
    }

    fn terms(&mut self, body: &Body) {
        for term in &body.terms {
            match term {
                Term::Sum(inner) => {
                    self.clauses(&inner.clauses, false, &|script| script.terms(inner))
                }
                &Term::Part { kind, ref count, ref arguments, offset } => {
                    let copies = count.as_ref().map(|count| {
                        self.expression(count);
                        self.emit(Instruction::Copies { skip: 0 }, count.offset)
                    });
                    for argument in arguments {
                        self.expression(&argument.value);
                        self.emit(
                            Instruction::Argument { is_spread: argument.is_spread },
                            argument.value.offset,
                        );
                    }
                    self.emit(Instruction::EndPart { kind }, offset);
                    copies.into_iter().for_each(|copies| self.land(copies));
                }
            }
        }
    }

    fn jump_when(&mut self, is_true: bool, test: &Expr) -> Address {
        self.expression(test);
        self.emit(Instruction::JumpWhen(is_true, 0), test.offset)
    }

    fn apply(&mut self, op: Op, right: &Expr, offset: usize) {
        let instruction = match right.form {
            Form::Constant(Value::Number(number)) => Instruction::WithNumber(op, number),
            Form::Variable(slot) => Instruction::WithVariable(op, slot),
            _ => {
                self.expression(right);
                Instruction::Binary(op)
            }
        };
        self.emit(instruction, offset);
    }

    fn relate(&mut self, relation: Relation, offset: usize) {
        let instruction = match relation {
            Relation::Order(op) => Instruction::Binary(op),
            Relation::In | Relation::NotIn => Instruction::Contains,
        };
        self.emit(instruction, offset);
        if relation == Relation::NotIn {
            self.emit(Instruction::Not, offset);
        }
    }

    /// The jumps come to `otherwise`, and what falls through passes over it.
    fn or_else(&mut self, jumps: Vec<Address>, otherwise: Vec<Instruction>, offset: usize) {
        let end = self.emit(Instruction::Jump(0), offset);
        jumps.into_iter().for_each(|jump| self.land(jump));
        otherwise.into_iter().for_each(|instruction| _ = self.emit(instruction, offset));
        self.land(end);
    }

    fn comparisons(&mut self, first: &Expr, links: &[Link<Relation>], offset: usize) {
        self.expression(first);
        let (last, earlier) = links.split_last().expect("a comparison has an operator");
        let mut failures = Vec::new();
        for link in earlier {
            self.expression(&link.operand);
            self.emit(Instruction::Tuck, link.offset);
            self.relate(link.operator, link.offset);
            failures.push(self.emit(Instruction::JumpWhen(false, 0), link.offset));
        }
        if let Relation::Order(op) = last.operator {
            self.apply(op, &last.operand, last.offset);
        } else {
            self.expression(&last.operand);
            self.relate(last.operator, last.offset);
        }
        if !failures.is_empty() {
            self.or_else(failures, vec![Instruction::Drop, truth(false)], offset);
        }
    }

    fn cases(&mut self, cases: &[(Expr, Expr)], last: &Expr, offset: usize) {
        let mut ends = Vec::new();
        for (condition, value) in cases {
            let skip = self.jump_when(false, condition);
            self.expression(value);
            ends.push(self.emit(Instruction::Jump(0), offset));
            self.land(skip);
        }
        self.expression(last);
        ends.into_iter().for_each(|end| self.land(end));
    }

    fn expression(&mut self, &Expr { ref form, offset, .. }: &Expr) {
        let last = match form {
            Form::Constant(value) => Instruction::Push(value.clone()),
            Form::Variable(slot) => Instruction::Load(*slot),
            Form::Unary(op, input) => self.after([&**input], Instruction::Unary(*op)),
            Form::Not(input) => self.after([&**input], Instruction::Not),
            Form::Call(function, arguments) => self.after(arguments, Instruction::Call(*function)),
            Form::BuiltIn(function, arguments) => {
                self.after(arguments, Instruction::BuiltIn(*function, arguments.len()))
            }
            Form::List(items) => self.after(items, Instruction::MakeList(items.len())),
            Form::Comprehension(entry, clauses) => {
                self.emit(Instruction::Mark, offset);
                self.clauses(clauses, false, &|script| script.expression(entry));
                Instruction::Collect
            }
            Form::Arithmetic(first, links) => {
                self.expression(first);
                return links
                    .iter()
                    .for_each(|link| self.apply(link.operator, &link.operand, link.offset));
            }
            Form::Comparisons(first, links) => return self.comparisons(first, links, offset),
            Form::And(inputs) | Form::Or(inputs) => {
                let decides = matches!(form, Form::Or(_));
                let jumps = inputs.iter().map(|input| self.jump_when(decides, input)).collect();
                self.emit(truth(!decides), offset);
                return self.or_else(jumps, vec![truth(decides)], offset);
            }
            Form::Cases(cases, last) => return self.cases(cases, last, offset),
        };
        self.emit(last, offset);
    }

    fn after<'a>(
        &mut self,
        inputs: impl IntoIterator<Item = &'a Expr>,
        instruction: Instruction,
    ) -> Instruction {
        inputs.into_iter().for_each(|input| self.expression(input));
        instruction
    }
}
