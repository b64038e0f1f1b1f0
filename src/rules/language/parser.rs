//! What every part of the parser needs: the tokens, the names in scope, and the program so far.

use std::rc::Rc;

use super::lexer::{self, Class, Token};
use super::operation::Op;
use super::program::{CONSTANTS, Node, NodeId, Program};
use crate::core::error::{Error, Result};
use crate::core::message::{LINE_END, Message, problem};

pub(super) const DEEPEST: usize = 100;
const MOST_WARNINGS: usize = 10;
/// Functions that call each other twice can double the work at each level.
const MOST_NODES: usize = 70_000;

#[derive(Clone)]
pub(super) enum Meaning {
    Value(NodeId),
    /// `body` is its first token. It sees only the definitions before it, so it cannot recurse.
    Function {
        parameters: Rc<[String]>,
        body: usize,
        visible: usize,
    },
}

#[derive(Default)]
pub(super) struct Parser {
    pub program: Program,
    pub tokens: Vec<Token>,
    pub at: usize,
    pub variables: Vec<(String, NodeId)>,
    pub definitions: Vec<(String, Meaning)>,
    /// How many of the definitions can be seen.
    pub visible: usize,
    depth: usize,
    /// Where each kind was first named.
    pub first_uses: Vec<usize>,
}

impl Parser {
    pub fn new(text: &str) -> Result<Self> {
        let mut parser = Parser {
            program: Program { text: text.into(), scope_count: 1, ..Program::default() },
            tokens: lexer::tokens(text)?,
            ..Parser::default()
        };
        parser.constant(0)?;
        Ok(parser)
    }

    pub fn token(&self) -> &Token {
        &self.tokens[self.at]
    }

    pub fn sees(&self, text: &str) -> bool {
        self.token().text == text
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        self.at += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) {
            Ok(())
        } else {
            Err(self.unexpected(|found| problem::expected_symbol(text, found)))
        }
    }

    pub fn error_at(&self, offset: usize, problem: Message) -> Error {
        lexer::error_at(&self.program.text, offset, problem)
    }

    pub fn error(&self, problem: Message) -> Error {
        self.error_at(self.token().offset, problem)
    }

    pub fn unexpected(&self, problem: impl FnOnce(&str) -> Message) -> Error {
        let is_line_end = self.token().class == Class::End
            || self.program.text[self.token().offset..].starts_with(['\n', '\r']);
        self.error(problem(if is_line_end { LINE_END } else { &self.token().text }))
    }

    pub fn warn(&mut self, offset: usize, problem: Message) {
        if self.program.warnings.len() < MOST_WARNINGS {
            let warning = self.error_at(offset, problem);
            if !self.program.warnings.contains(&warning) {
                self.program.warnings.push(warning);
            }
        }
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > DEEPEST {
            return Err(self.error(problem::too_deep()));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    pub fn meaning(&self, name: &str) -> Option<Meaning> {
        let variable = self
            .variables
            .iter()
            .rfind(|entry| entry.0 == name)
            .map(|entry| Meaning::Value(entry.1));
        variable.or_else(|| {
            Some(self.definitions[..self.visible].iter().rfind(|entry| entry.0 == name)?.1.clone())
        })
    }

    pub fn push(&mut self, node: Node) -> Result<NodeId> {
        if self.program.nodes.len() > MOST_NODES {
            return Err(self.error(problem::too_complex()));
        }
        self.program.nodes.push(node);
        Ok(self.program.nodes.len() - 1)
    }

    pub fn constant(&mut self, value: i64) -> Result<NodeId> {
        self.push(Node { op: Op::Constant, inputs: [0; 3], value, scope: CONSTANTS, offset: 0 })
    }
}
