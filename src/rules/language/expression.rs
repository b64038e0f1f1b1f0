//! A formula: one expression in given variables, after any definitions.

use std::cell::Cell;

use super::bytecode::Script;
use super::cpp::Writer;
use super::habits;
use super::lexer::{self, Class};
use super::lower::{Lowerer, Obstacle};
use super::operation::{Op, POISON, apply};
use super::parser::{Meaning, Parser};
use super::program::{NodeId, Program};
use super::syntax::Expr;
use super::value::{Shape, Value};
use crate::core::error::Result;
use crate::core::message::problem;

pub(crate) struct Expression {
    pub program: Program,
    /// These two mean nothing if the program is a script.
    pub variables: Vec<NodeId>,
    pub result: NodeId,
    /// How many of the variables are numbers, and whether a list follows them.
    arity: usize,
    has_list: bool,
    written: Expr,
    cost: Cell<u64>,
}

impl Expression {
    /// The last variable is a list if it is named like `*a`.
    pub fn new(text: &str, variables: &[String], constants: &[(String, Value)]) -> Result<Self> {
        let parse = |text: &str| Expression::parse(text, variables, constants);
        parse(text).map_err(|error| habits::explain(text, error, |text| parse(text).err()))
    }

    fn parse(text: &str, variables: &[String], constants: &[(String, Value)]) -> Result<Self> {
        let mut parser = Parser::new(text)?;
        for (name, value) in constants {
            if !parser.tokens.windows(2).any(|pair| pair[0].text == "let" && pair[1].text == *name)
            {
                parser.definitions.push((name.clone(), Meaning::Constant(value.clone())));
            }
        }
        while parser.sees(";") || parser.sees("let") {
            if !parser.eat(";") && parser.eat("let") {
                parser.definition()?;
            }
        }
        let declared = |name: &String| {
            name.strip_prefix('*')
                .map_or((name.clone(), Shape::Number), |list| (list.into(), Shape::List))
        };
        parser.variables = variables.iter().map(declared).collect();
        let has_list = parser.variables.last().is_some_and(|last| last.1 == Shape::List);
        let written = parser.number()?;
        while parser.eat(";") {}
        if parser.token().class != Class::End {
            return Err(parser.unexpected(problem::expected_end));
        }

        let Parser { mut program, functions, .. } = parser;
        let arity = variables.len() - usize::from(has_list);
        let mut lowerer = Lowerer::new(&mut program, &functions);
        let declared =
            if has_list { Err(Obstacle::NeedsInterpreter) } else { lowerer.declare(arity) };
        let lowered = declared.and_then(|variables| Ok((variables, lowerer.number(&written)?)));
        let (variables, result) = match lowered {
            Ok(nodes) => nodes,
            Err(Obstacle::Error(error)) => return Err(error),
            Err(Obstacle::NeedsInterpreter) => {
                program.script = Some(Script::of_expression(&program.text, &functions, &written));
                Default::default()
            }
        };
        let cost = Cell::new(50 + program.nodes.iter().map(|node| node.op.cost()).sum::<u64>());
        Ok(Expression { program, variables, result, arity, has_list, written, cost })
    }

    /// In C++, with these names for its variables.
    pub fn in_cpp(&self, names: &[String]) -> Option<String> {
        Writer { names }.write(&self.written)
    }

    /// Roughly how many nanoseconds its last value took.
    pub fn cost(&self) -> u64 {
        self.cost.get()
    }

    /// The variables are the first of `sizes`, and a list has the rest. One that is missing fails where it is needed.
    pub fn value(&self, sizes: &[u64]) -> Result<i64> {
        let Some(script) = &self.program.script else { return self.value_of_nodes(sizes) };
        let at_start = |problem| lexer::error_at(&self.program.text, 0, problem);
        let mut work = 0;
        let variables = Value::arguments(sizes, self.arity, self.has_list).map_err(at_start)?;
        let value = script.evaluate(variables, &mut work);
        self.cost.set(work + 10 * sizes.len() as u64);
        value?.number().map_err(at_start)
    }

    fn value_of_nodes(&self, sizes: &[u64]) -> Result<i64> {
        let (mut sizes, mut values) = (sizes.iter(), Vec::with_capacity(self.program.nodes.len()));
        for node in &self.program.nodes {
            let [a, b, c] = node.inputs;
            values.push(match node.op {
                Op::Constant => node.value,
                Op::Variable => sizes.next().map_or(POISON, |&size| size as i64),
                op => apply(op, values[a], values[b], values[c]),
            });
        }
        match values[self.result] {
            POISON => Err(self.program.diagnose(self.result, |id| values[id])),
            value => Ok(value),
        }
    }
}
