//! Parses operators, from the loosest to the tightest.

use super::lexer::Class;
use super::operation::{COMPARISON, INFIX, Op, PRODUCT};
use super::parser::{Meaning, Parser};
use super::syntax::{Expr, Form, Link, Relation};
use super::value::{Shape, Value};
use crate::core::error::Result;
use crate::core::message::problem;

/// An infix operator that has been read.
struct Operator {
    op: Op,
    precedence: u8,
    offset: usize,
}

impl Parser {
    pub fn expression(&mut self) -> Result<Expr> {
        self.nested(|parser| {
            // A chain of cases is read in a loop, so that it may be of any length.
            let offset = parser.token().offset;
            let mut cases = Vec::new();
            let mut last = parser.disjunction()?;
            while parser.eat("?") {
                cases.push((last, parser.expression()?));
                parser.expect(":")?;
                last = parser.disjunction()?;
            }
            if cases.is_empty() {
                return Ok(last);
            }
            let is_uniform = cases.iter().all(|(_, value)| value.shape == last.shape);
            let shape = if is_uniform { last.shape } else { Shape::Unknown };
            Ok(Expr { form: Form::Cases(cases, last.into()), shape, offset })
        })
    }

    pub fn number(&mut self) -> Result<Expr> {
        let value = self.expression()?;
        self.shaped(value, Shape::Number)
    }

    fn joined(
        &mut self,
        word: &str,
        form: fn(Vec<Expr>) -> Form,
        operand: fn(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        let (offset, mut operands) = (self.token().offset, vec![operand(self)?]);
        while self.eat(word) {
            operands.push(operand(self)?);
        }
        Ok(if operands.len() == 1 {
            operands.remove(0)
        } else {
            Expr::number(form(operands), offset)
        })
    }

    fn disjunction(&mut self) -> Result<Expr> {
        self.joined("or", Form::Or, |parser| parser.joined("and", Form::And, Self::comparison))
    }

    fn infix(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<Operator> {
        let offset = self.token().offset;
        let infix =
            INFIX.iter().find(|infix| is_wanted(infix.precedence) && self.eat(infix.symbol))?;
        Some(Operator { op: infix.op, precedence: infix.precedence, offset })
    }

    fn relation(&mut self) -> Option<Relation> {
        if self.sees("not") && self.tokens[self.at + 1].text == "in" {
            self.at += 2;
            return Some(Relation::NotIn);
        }
        let order = self.infix(|precedence| precedence == COMPARISON);
        order
            .map(|order| Relation::Order(order.op))
            .or_else(|| self.eat("in").then_some(Relation::In))
    }

    fn comparison(&mut self) -> Result<Expr> {
        let (first, mut links) = (self.arithmetic(COMPARISON + 1)?, Vec::new());
        while let (offset, Some(operator)) = (self.token().offset, self.relation()) {
            let operand = self.arithmetic(COMPARISON + 1)?;
            let wanted =
                if let Relation::Order(_) = operator { Shape::Unknown } else { Shape::List };
            links.push(Link { operator, offset, operand: self.shaped(operand, wanted)? });
        }
        let offset = first.offset;
        Ok(if links.is_empty() {
            first
        } else {
            Expr::number(Form::Comparisons(first.into(), links), offset)
        })
    }

    fn arithmetic(&mut self, least: u8) -> Result<Expr> {
        let mut left = self.unary()?;
        while let Some(Operator { op, precedence, offset }) =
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

    pub fn binary(&self, operator: Op, left: Expr, right: Expr, offset: usize) -> Result<Expr> {
        let shapes = [left.shape, right.shape];
        let (shape, wanted) = match operator {
            Op::Add if shapes.contains(&Shape::List) => (Shape::List, Shape::List),
            Op::Add if shapes.contains(&Shape::Number) => (Shape::Number, Shape::Number),
            Op::Mul if shapes.contains(&Shape::List) => (Shape::List, Shape::Unknown),
            Op::Add | Op::Mul if shapes.contains(&Shape::Unknown) => {
                (Shape::Unknown, Shape::Unknown)
            }
            _ => (Shape::Number, Shape::Number),
        };
        let (left, operand) = (self.shaped(left, wanted)?, self.shaped(right, wanted)?);
        let (start, link) = (left.offset, Link { operator, offset, operand });
        let form = match left.form {
            Form::Arithmetic(first, mut links) => {
                links.push(link);
                Form::Arithmetic(first, links)
            }
            _ => Form::Arithmetic(left.into(), vec![link]),
        };
        Ok(Expr { form, shape, offset: start })
    }

    /// Whether the `^` just read has a base or an exponent of 2 or more, as in `3^k` and `k^2`.
    fn looks_like_power(&self) -> bool {
        let is_large = |index: usize| match self.tokens[index].class {
            Class::Number(value) => value >= 2,
            _ => matches!(
                self.meaning(&self.tokens[index].text),
                Some(Meaning::Constant(Value::Number(2..)))
            ),
        };
        // In `a % 4 ^ b % 5` the 4 belongs to the remainder.
        let is_modulus = self.at > 2 && ["%", "&", ">>"].contains(&&*self.tokens[self.at - 3].text);
        (is_large(self.at - 2) && !is_modulus) || is_large(self.at)
    }

    pub fn unary(&mut self) -> Result<Expr> {
        let offset = self.token().offset;
        if self.eat("not") {
            return Ok(Expr::number(Form::Not(self.nested(Self::comparison)?.into()), offset));
        }
        let signs = [("-", Op::Sub), ("+", Op::Add), ("~", Op::Invert)];
        if let Some((_, op)) = signs.into_iter().find(|entry| self.eat(entry.0)) {
            let value = self.nested(Self::unary)?;
            let value = self.shaped(value, Shape::Number)?;
            return match op {
                Op::Invert => Ok(Expr::number(Form::Unary(op, value.into()), offset)),
                _ => self.binary(op, Expr::constant(Value::Number(0), offset), value, offset),
            };
        }
        let base = self.atom()?;
        let base = self.subscripted(base)?;
        let Some(Operator { op, offset, .. }) = self.infix(|precedence| precedence > PRODUCT)
        else {
            return Ok(base);
        };
        let exponent = self.nested(Self::unary)?;
        self.binary(op, base, exponent, offset)
    }
}
