//! Turns the syntax tree into the graph of operations that the batch machine and the prover read.
//! A function is written out at each call, and a list must have a length that is known now.

use rustc_hash::FxHashMap;

use super::lexer;
use super::lists::Function;
use super::operation::{Op, POISON, apply};
use super::program::{self, CONSTANTS, Component, Loop, Node, NodeId, Program, Values};
use super::syntax::{Body, Clause, Definition, Expr, Form, Link, Relation, Rule, Term};
use super::value::Value;
use crate::core::error::Error;
use crate::core::message::{Message, problem};

/// Functions that call each other twice can double the work at each level.
const MOST_NODES: usize = 70_000;
const MOST_VISITS: usize = 4 * MOST_NODES;
/// A hundred brackets, each around a chain of every precedence.
const DEEPEST: usize = 1200;
/// A longer constant list is left to the interpreter, as each entry would be a node.
const MOST_ENTRIES: u64 = 20_000;
/// A `sum` of up to this many known terms is written out, so that the loop around it can run in batches.
const LONGEST_UNROLLED: usize = 64;
const ZERO: NodeId = 0;

pub(super) enum Obstacle {
    /// It has recursion, or a list that is not known now.
    NeedsInterpreter,
    Error(Error),
}

type Lowering<T> = Result<T, Obstacle>;

#[derive(Clone)]
enum Lowered {
    Number(NodeId),
    List(Vec<NodeId>),
}

pub(super) struct Lowerer<'a> {
    program: &'a mut Program,
    functions: &'a [Definition],
    /// By slot.
    variables: Vec<Lowered>,
    /// An unrolled sum repeats what its terms share. The offset keeps apart what would be blamed in different places.
    made: FxHashMap<(Op, [NodeId; 3], i64, usize), NodeId>,
    depth: usize,
    visits: usize,
}

impl<'a> Lowerer<'a> {
    pub fn new(program: &'a mut Program, functions: &'a [Definition]) -> Self {
        (program.nodes, program.scope_count) = (vec![Node::constant(0)], 1);
        Lowerer {
            program,
            functions,
            variables: Vec::new(),
            made: FxHashMap::default(),
            depth: 0,
            visits: 0,
        }
    }

    fn error_at(&self, offset: usize, problem: Message) -> Obstacle {
        Obstacle::Error(lexer::error_at(&self.program.text, offset, problem))
    }

    fn push(&mut self, node: Node) -> Lowering<NodeId> {
        if self.program.nodes.len() > MOST_NODES {
            return Err(self.error_at(node.offset, problem::too_complex()));
        }
        self.program.nodes.push(node);
        Ok(self.program.nodes.len() - 1)
    }

    fn shared(&mut self, node: Node) -> Lowering<NodeId> {
        let key = (node.op, node.inputs, node.value, node.offset);
        match self.made.get(&key) {
            Some(&id) => Ok(id),
            None => self.push(node).inspect(|&id| _ = self.made.insert(key, id)),
        }
    }

    /// Adds variables, in a scope of their own.
    pub fn declare(&mut self, count: usize) -> Lowering<Vec<NodeId>> {
        let node = Node { op: Op::Variable, scope: self.program.scope_count, ..Node::constant(0) };
        self.program.scope_count += 1;
        let nodes = (0..count).map(|_| self.push(node.clone())).collect::<Lowering<Vec<_>>>()?;
        self.variables.extend(nodes.iter().copied().map(Lowered::Number));
        Ok(nodes)
    }

    /// An operation belongs to the innermost scope of its inputs. On constants it is done now.
    fn operation(&mut self, op: Op, inputs: [NodeId; 3], offset: usize) -> Lowering<NodeId> {
        let [a, b, c] = inputs.map(|input| &self.program.nodes[input]);
        let value = apply(op, a.value, b.value, c.value);
        let scope = a.scope.max(b.scope).max(c.scope);
        self.shared(Node { op, inputs, value, scope, offset })
    }

    fn binary(&mut self, op: Op, a: NodeId, b: NodeId, offset: usize) -> Lowering<NodeId> {
        self.operation(op, [a, b, b], offset)
    }

    fn both(&mut self, a: NodeId, b: NodeId) -> Lowering<NodeId> {
        let b = self.binary(Op::Ne, b, ZERO, 0)?;
        self.operation(Op::Choose, [a, b, ZERO], 0)
    }

    fn either(&mut self, a: NodeId, b: NodeId) -> Lowering<NodeId> {
        let (one, b) = (self.push(Node::constant(1))?, self.binary(Op::Ne, b, ZERO, 0)?);
        self.operation(Op::Choose, [a, one, b], 0)
    }

    pub fn number(&mut self, value: &Expr) -> Lowering<NodeId> {
        self.expression(value)?.number()
    }

    fn numbers(&mut self, values: &[Expr]) -> Lowering<Vec<NodeId>> {
        values.iter().map(|value| self.number(value)).collect()
    }

    fn constant(&mut self, value: &Value) -> Lowering<Lowered> {
        match value {
            Value::Number(number) => self.shared(Node::constant(*number)).map(Lowered::Number),
            Value::List(list) => {
                let numbers = list.numbers().ok().filter(|_| list.len() <= MOST_ENTRIES);
                let nodes = numbers
                    .ok_or(Obstacle::NeedsInterpreter)?
                    .into_iter()
                    .map(|number| self.push(Node::constant(number)));
                nodes
                    .collect::<Lowering<_>>()
                    .map(Lowered::List)
                    .map_err(|_| Obstacle::NeedsInterpreter)
            }
        }
    }

    fn expression(&mut self, value: &Expr) -> Lowering<Lowered> {
        if self.depth > DEEPEST {
            return Err(self.error_at(value.offset, problem::too_deep()));
        } else if self.visits > MOST_VISITS {
            return Err(self.error_at(value.offset, problem::too_complex()));
        }
        (self.depth, self.visits) = (self.depth + 1, self.visits + 1);
        let lowered = match &value.form {
            Form::Constant(constant) => self.constant(constant),
            Form::Variable(slot) => Ok(self.variables[*slot].clone()),
            Form::List(items) => self.numbers(items).map(Lowered::List),
            Form::Call(function, arguments) => self.call(*function, arguments),
            Form::BuiltIn(function, arguments) => self.known_call(*function, arguments),
            _ => self.operator(value).map(Lowered::Number),
        };
        self.depth -= 1;
        lowered
    }

    fn operator(&mut self, value: &Expr) -> Lowering<NodeId> {
        match &value.form {
            Form::Unary(op, input) => {
                let input = self.number(input)?;
                self.binary(*op, input, input, value.offset)
            }
            Form::Not(input) => {
                let input = self.number(input)?;
                self.binary(Op::Eq, input, ZERO, 0)
            }
            Form::Arithmetic(first, links) => {
                links.iter().try_fold(self.number(first)?, |left, link| {
                    let right = self.number(&link.operand)?;
                    self.binary(link.operator, left, right, link.offset)
                })
            }
            Form::Comparisons(first, links) => self.comparisons(first, links),
            Form::And(inputs) | Form::Or(inputs) => {
                let join = if let Form::And(_) = value.form { Self::both } else { Self::either };
                let inputs = self.numbers(inputs)?;
                inputs[1..].iter().try_fold(inputs[0], |left, &right| join(self, left, right))
            }
            Form::Cases(cases, last) => {
                cases.iter().try_rfold(self.number(last)?, |rest, (condition, own)| {
                    let inputs = [self.number(condition)?, self.number(own)?, rest];
                    self.operation(Op::Choose, inputs, 0)
                })
            }
            _ => Err(Obstacle::NeedsInterpreter),
        }
    }

    fn comparisons(&mut self, first: &Expr, links: &[Link<Relation>]) -> Lowering<NodeId> {
        let (mut left, mut all) = (self.expression(first)?, None);
        for &Link { operator, offset, ref operand } in links {
            let right = self.expression(operand)?;
            let holds = match (operator, &right) {
                (Relation::Order(op), _) => {
                    self.binary(op, left.number()?, right.number()?, offset)?
                }
                (_, Lowered::Number(_)) => return Err(Obstacle::NeedsInterpreter),
                (_, Lowered::List(items)) => {
                    let wanted = left.number()?;
                    // It is 0, but fails where the number does, even if the list is empty.
                    let never = self.binary(Op::And, wanted, ZERO, offset)?;
                    let found = items.iter().try_fold(never, |found, &item| {
                        let is_it = self.binary(Op::Eq, wanted, item, offset)?;
                        self.binary(Op::Or, found, is_it, offset)
                    })?;
                    let test = if operator == Relation::In { Op::Ne } else { Op::Eq };
                    self.binary(test, found, ZERO, offset)?
                }
            };
            (left, all) = (right, Some(all.map_or(Ok(holds), |all| self.both(all, holds))?));
        }
        Ok(all.expect("a comparison has an operator"))
    }

    fn call(&mut self, function: usize, arguments: &[Expr]) -> Lowering<Lowered> {
        let Definition { body, is_recursive: false, .. } = &self.functions[function] else {
            return Err(Obstacle::NeedsInterpreter);
        };
        let arguments = self.numbers(arguments)?;
        let bound = arguments.iter().copied().map(Lowered::Number).collect();
        let outer = std::mem::replace(&mut self.variables, bound);
        let value = self.number(body)?;
        self.variables = outer;
        // Arguments are evaluated even if the body does not use them.
        let forced = |value, argument| self.operation(Op::Choose, [argument, value, value], 0);
        arguments.into_iter().try_fold(value, forced).map(Lowered::Number)
    }

    /// Its value, if it is made of constants that do not fail.
    fn known(&self, lowered: &Lowered) -> Option<Value> {
        let number = |&id: &NodeId| {
            let node = &self.program.nodes[id];
            (node.scope == CONSTANTS && node.value != POISON).then_some(node.value)
        };
        match lowered {
            Lowered::Number(id) => number(id).map(Value::Number),
            Lowered::List(ids) => {
                Value::of_numbers(ids.iter().map(number).collect::<Option<Vec<_>>>()?).ok()
            }
        }
    }

    /// A function of lists, such as `max(S)`, on constants.
    fn known_call(&mut self, function: Function, arguments: &[Expr]) -> Lowering<Lowered> {
        let mut values = Vec::new();
        for argument in arguments {
            let lowered = self.expression(argument)?;
            values.push(self.known(&lowered).ok_or(Obstacle::NeedsInterpreter)?);
        }
        // Factoring is too slow to do unmetered.
        let is_quick =
            !matches!(function, Function::Factors | Function::Divisors | Function::Product);
        let value = is_quick.then(|| function.call(&values, &mut 0).ok()).flatten();
        self.constant(&value.ok_or(Obstacle::NeedsInterpreter)?)
    }

    pub fn rule(&mut self, rule: &Rule) -> Lowering<()> {
        let (scope, kind) = (self.program.scope_count, &self.program.kinds[rule.kind]);
        if kind.has_list {
            return Err(Obstacle::NeedsInterpreter);
        }
        self.variables.clear();
        let arguments = self.declare(kind.arity)?;
        let body = self.body(&rule.body)?;
        self.program.rules.push(program::Rule { kind: rule.kind, scope, arguments, body });
        Ok(())
    }

    fn values(&mut self, source: &Expr) -> Lowering<Values> {
        Ok(match &source.form {
            Form::BuiltIn(Function::Range, ends) => {
                Values::Range(self.number(&ends[0])?, self.number(&ends[1])?)
            }
            Form::BuiltIn(Function::Divisors, n) => Values::Divisors(self.number(&n[0])?),
            _ => Values::List(self.expression(source)?.list()?),
        })
    }

    fn body(&mut self, body: &Body) -> Lowering<program::Body> {
        let outer = self.variables.len();
        let mut loops = Vec::new();
        let mut condition = None;
        for clause in &body.clauses {
            match clause {
                Clause::For(_, source) => {
                    let values = self.values(source)?;
                    loops.push(Loop { variable: self.declare(1)?[0], values });
                }
                Clause::If(test) => condition = Some(self.number(test)?),
            }
        }
        let mut terms = Vec::new();
        self.terms(&body.terms, &mut terms)?;
        self.variables.truncate(outer);
        Ok(program::Body { terms, loops, condition })
    }

    fn terms(&mut self, written: &[Term], terms: &mut Vec<program::Term>) -> Lowering<()> {
        for term in written {
            match term {
                Term::Sum(inner)
                    if rounds_of(inner).is_some_and(|rounds| rounds <= LONGEST_UNROLLED) =>
                {
                    self.unroll(&inner.clauses, &inner.terms, terms)?
                }
                Term::Sum(inner) => terms.push(program::Term::Sum(self.body(inner)?)),
                Term::Part { kind, .. } if self.program.kinds[*kind].has_list => {
                    return Err(Obstacle::NeedsInterpreter);
                }
                Term::Part { kind, count, arguments, .. } => {
                    let count = count.as_ref().map(|count| self.number(count)).transpose()?;
                    let arguments = arguments.iter().map(|argument| match argument.is_spread {
                        true => Err(Obstacle::NeedsInterpreter),
                        false => self.number(&argument.value),
                    });
                    let arguments = arguments.collect::<Lowering<_>>()?;
                    terms.push(program::Term::Component(Component {
                        kind: *kind,
                        arguments,
                        count,
                    }));
                }
            }
        }
        Ok(())
    }

    fn unroll(
        &mut self,
        clauses: &[Clause],
        written: &[Term],
        terms: &mut Vec<program::Term>,
    ) -> Lowering<()> {
        let [Clause::For(_, source), inner @ ..] = clauses else {
            return self.terms(written, terms);
        };
        for item in self.expression(source)?.list()? {
            self.variables.push(Lowered::Number(item));
            self.unroll(inner, written, terms)?;
            self.variables.pop();
        }
        Ok(())
    }
}

/// How many parts a sum has, if it has only parts, and loops over written lists that are not empty.
fn rounds_of(sum: &Body) -> Option<usize> {
    sum.terms.iter().all(|term| matches!(term, Term::Part { .. })).then_some(())?;
    sum.clauses.iter().try_fold(sum.terms.len(), |rounds, clause| match clause {
        Clause::For(_, Expr { form: Form::List(items), .. }) => {
            rounds.checked_mul(items.len()).filter(|&rounds| rounds > 0)
        }
        _ => None,
    })
}

impl Lowered {
    fn number(&self) -> Lowering<NodeId> {
        if let Lowered::Number(node) = self { Ok(*node) } else { Err(Obstacle::NeedsInterpreter) }
    }

    fn list(self) -> Lowering<Vec<NodeId>> {
        if let Lowered::List(nodes) = self { Ok(nodes) } else { Err(Obstacle::NeedsInterpreter) }
    }
}
