//! From a text to a program: for the batch machine if that can run it, and otherwise for the interpreter.

use super::bytecode::Script;
use super::habits;
use super::lower::{Lowerer, Obstacle};
use super::parser::Parser;
use super::program::{Board, Node, Program};
use crate::core::error::Result;
use crate::core::parts::MOST_LEFT;

pub(crate) fn compile(text: &str) -> Result<Program> {
    parse(text).map_err(|error| habits::explain(text, error, |text| parse(text).err()))
}

fn parse(text: &str) -> Result<Program> {
    let mut parser = Parser::new(text)?;
    parser.statements()?;
    let Parser { mut program, functions, rules, .. } = parser;
    program.can_split = rules.iter().any(|rule| rule.body.can_split());
    program.has_bundles = rules.iter().any(|rule| rule.body.may_copy_past(MOST_LEFT as i64))
        && !program.has_lists()
        && program.board.is_none_or(|wanted| wanted.board == Board::Piles);

    let mut lowerer = Lowerer::new(&mut program, &functions);
    match rules.iter().try_for_each(|rule| lowerer.rule(rule)) {
        Ok(()) => Ok(program),
        Err(Obstacle::Error(error)) => Err(error),
        Err(Obstacle::NeedsInterpreter) => {
            let script = Script::of_rules(&program.text, &functions, &rules, program.kinds.len());
            let nodes = script.constants().into_iter().map(Node::constant).collect();
            Ok(Program { nodes, rules: Vec::new(), script: Some(script), ..program })
        }
    }
}
