//! Parses expressions straight into nodes. A function of the user's is read again at each call.

use std::mem;

use super::lexer::Class;
use super::operation::{FUNCTIONS, INFIX, Op, apply};
use super::parser::{Meaning, Parser};
use super::program::{CONSTANTS, Node, NodeId};
use crate::core::error::Result;
use crate::core::message::problem;

const PRODUCT: u8 = 6;

impl Parser {
    /// An operation belongs to the innermost scope of its inputs. On constants it is done now.
    fn operation(&mut self, op: Op, inputs: [NodeId; 3], offset: usize) -> Result<NodeId> {
        let [a, b, c] = inputs.map(|input| &self.program.nodes[input]);
        let (value, scope) =
            (apply(op, a.value, b.value, c.value), a.scope.max(b.scope).max(c.scope));
        self.push(Node { op, inputs, value, scope, offset })
    }

    pub fn binary(&mut self, op: Op, a: NodeId, b: NodeId, offset: usize) -> Result<NodeId> {
        self.operation(op, [a, b, b], offset)
    }

    /// Compares with 0, which is node 0.
    fn truth(&mut self, op: Op, value: NodeId) -> Result<NodeId> {
        self.binary(op, value, 0, 0)
    }

    fn both(&mut self, a: NodeId, b: NodeId) -> Result<NodeId> {
        let b = self.truth(Op::Ne, b)?;
        self.operation(Op::Choose, [a, b, 0], 0)
    }

    pub fn expression(&mut self) -> Result<NodeId> {
        self.nested(|parser| {
            // A chain of cases is read in a loop, so that it may be of any length.
            let mut cases = Vec::new();
            let mut last = parser.disjunction()?;
            while parser.eat("?") {
                cases.push((last, parser.expression()?));
                parser.expect(":")?;
                last = parser.disjunction()?;
            }
            cases.into_iter().try_rfold(last, |rest, (condition, value)| {
                parser.operation(Op::Choose, [condition, value, rest], 0)
            })
        })
    }

    fn disjunction(&mut self) -> Result<NodeId> {
        let mut left = self.conjunction()?;
        while self.eat("or") {
            let (one, right) = (self.constant(1)?, self.conjunction()?);
            let right = self.truth(Op::Ne, right)?;
            left = self.operation(Op::Choose, [left, one, right], 0)?;
        }
        Ok(left)
    }

    fn conjunction(&mut self) -> Result<NodeId> {
        let mut left = self.comparison()?;
        while self.eat("and") {
            let right = self.comparison()?;
            left = self.both(left, right)?;
        }
        Ok(left)
    }

    fn infix(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<(Op, u8, usize)> {
        let offset = self.token().offset;
        let &(_, op, precedence) =
            INFIX.iter().find(|entry| is_wanted(entry.2) && self.eat(entry.0))?;
        Some((op, precedence, offset))
    }

    fn comparison(&mut self) -> Result<NodeId> {
        let (mut left, mut all) = (self.arithmetic(1)?, None);
        while let Some((op, _, offset)) = self.infix(|precedence| precedence == 0) {
            let right = self.arithmetic(1)?;
            let holds = self.binary(op, left, right, offset)?;
            (left, all) = (right, Some(all.map_or(Ok(holds), |all| self.both(all, holds))?));
        }
        Ok(all.unwrap_or(left))
    }

    fn arithmetic(&mut self, least: u8) -> Result<NodeId> {
        let mut left = self.unary()?;
        while let Some((op, precedence, offset)) =
            self.infix(|precedence| (least..=PRODUCT).contains(&precedence))
        {
            if op == Op::Xor && self.looks_like_power() {
                self.warn(offset, problem::caret_is_xor());
            }
            let right = self.arithmetic(precedence + 1)?;
            left = self.binary(op, left, right, offset)?;
        }
        Ok(left)
    }

    /// Whether the `^` just read has a base or an exponent of 2 or more, as in `3^k` and `k^2`.
    fn looks_like_power(&self) -> bool {
        let is_large = |index: usize| match self.tokens[index].class {
            Class::Number(value) => value >= 2,
            _ => matches!(self.meaning(&self.tokens[index].text), Some(Meaning::Value(node))
                if self.program.nodes[node].scope == CONSTANTS && self.program.nodes[node].value >= 2),
        };
        // In `a % 4 ^ b % 5` the 4 belongs to the remainder.
        let is_modulus = self.at > 2 && ["%", "&", ">>"].contains(&&*self.tokens[self.at - 3].text);
        (is_large(self.at - 2) && !is_modulus) || is_large(self.at)
    }

    pub fn unary(&mut self) -> Result<NodeId> {
        let offset = self.token().offset;
        if self.eat("not") {
            let value = self.nested(Self::comparison)?;
            return self.truth(Op::Eq, value);
        }
        if let Some((_, op)) = [("-", Op::Sub), ("+", Op::Add), ("~", Op::Invert)]
            .into_iter()
            .find(|entry| self.eat(entry.0))
        {
            let value = self.nested(Self::unary)?;
            return self.binary(op, if op == Op::Invert { value } else { 0 }, value, offset);
        }
        let base = self.atom()?;
        let Some((op, _, offset)) = self.infix(|precedence| precedence > PRODUCT) else {
            return Ok(base);
        };
        let exponent = self.nested(Self::unary)?;
        self.binary(op, base, exponent, offset)
    }

    fn atom(&mut self) -> Result<NodeId> {
        if self.eat("(") {
            let inside = self.expression()?;
            return self.expect(")").map(|()| inside);
        }
        match self.token().class {
            Class::Number(value) => {
                self.at += 1;
                self.constant(value)
            }
            Class::Name => self.named(),
            _ => Err(self.unexpected(problem::expected_value)),
        }
    }

    pub fn is_function(&self, name: &str) -> bool {
        matches!(self.meaning(name), Some(Meaning::Function { .. }))
            || FUNCTIONS.iter().any(|entry| entry.0 == name)
    }

    fn named(&mut self) -> Result<NodeId> {
        let (name, offset) = (self.token().text.clone(), self.token().offset);
        self.at += 1;
        let built_in = FUNCTIONS.iter().find(|entry| entry.0 == name);
        match (self.meaning(&name), built_in) {
            (Some(Meaning::Value(node)), _) if built_in.is_none() || !self.sees("(") => Ok(node),
            (Some(Meaning::Function { parameters, body, visible }), _) => {
                let arguments = self.arguments(&name, parameters.len(), parameters.len())?;
                self.expand(&parameters, &arguments, body, visible).map(|(node, _)| node)
            }
            (_, Some(&(_, op, least, most))) => {
                let arguments = self.arguments(&name, least, most)?;
                let rest = if most == 1 { &arguments[..] } else { &arguments[1..] };
                rest.iter()
                    .try_fold(arguments[0], |left, &right| self.binary(op, left, right, offset))
            }
            _ => Err(self.error_at(offset, problem::unknown_name(&name))),
        }
    }

    /// Reads a function's body with these arguments. Returns its value, and the token after it.
    pub fn expand(
        &mut self,
        parameters: &[String],
        arguments: &[NodeId],
        body: usize,
        visible: usize,
    ) -> Result<(NodeId, usize)> {
        // A body that makes no node must still use up the allowance.
        self.constant(0)?;
        let bound = parameters.iter().cloned().zip(arguments.iter().copied()).collect();
        let caller = (
            mem::replace(&mut self.at, body),
            mem::replace(&mut self.variables, bound),
            mem::replace(&mut self.visible, visible),
        );
        let mut value = self.expression()?;
        let end = self.at;
        (self.at, self.variables, self.visible) = caller;
        // Arguments are evaluated even if the body does not use them.
        for &argument in arguments {
            value = self.operation(Op::Choose, [argument, value, value], 0)?;
        }
        Ok((value, end))
    }

    pub fn list(&mut self, close: &str) -> Result<Vec<NodeId>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.expression()?);
            if !self.eat(",") {
                return self.expect(close).map(|()| items);
            }
        }
        Ok(items)
    }

    pub fn arguments(&mut self, name: &str, least: usize, most: usize) -> Result<Vec<NodeId>> {
        let offset = self.tokens[self.at - 1].offset;
        self.expect("(")?;
        match self.list(")")? {
            arguments if (least..=most).contains(&arguments.len()) => Ok(arguments),
            arguments => {
                Err(self.error_at(offset, problem::wrong_arity(name, least, arguments.len())))
            }
        }
    }
}
