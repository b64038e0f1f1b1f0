//! Parses what operators work on: numbers, names, calls, and all that is written in brackets.

use super::lexer::Class;
use super::lists::{Function, SIGNATURES, Signature};
use super::operation::{FUNCTIONS, NIM_PRODUCT, Op, POISON, is_reserved};
use super::parser::{DEEPEST, Meaning, Parser};
use super::syntax::{Clause, Expr, Form};
use super::value::{Shape, Value};
use crate::core::error::Result;
use crate::core::message::problem;

fn list(form: Form, offset: usize) -> Expr {
    Expr { form, shape: Shape::List, offset }
}

impl Parser {
    pub fn atom(&mut self) -> Result<Expr> {
        let offset = self.token().offset;
        if self.eat("(") {
            let inside = self.expression_or_range()?;
            return self.expect(")").map(|()| inside);
        }
        if self.eat("[") {
            return match self.comprehension("]")? {
                Some(made) => Ok(made),
                None => Ok(list(Form::List(self.items("]")?), offset)),
            };
        }
        match self.token().class {
            Class::Number(value) => {
                self.at += 1;
                Ok(Expr::constant(Value::Number(value), offset))
            }
            Class::Name => self.named(),
            _ => Err(self.unexpected(problem::expected_value)),
        }
    }

    fn expression_or_range(&mut self) -> Result<Expr> {
        let first = self.expression()?;
        if !self.eat("..") {
            return Ok(first);
        }
        let offset = first.offset;
        let ends = vec![self.shaped(first, Shape::Number)?, self.number()?];
        Ok(list(Form::BuiltIn(Function::Range, ends), offset))
    }

    /// Any `[i]` and `[i:j:k]` that follow a value.
    pub fn subscripted(&mut self, base: Expr) -> Result<Expr> {
        let offset = self.token().offset;
        if !self.eat("[") {
            return Ok(base);
        }
        let absent = || Expr::constant(Value::Number(POISON), offset);
        // The list, and then its index or the three numbers of a slice.
        let mut arguments = vec![self.shaped(base, Shape::List)?];
        while arguments.len() == 1 || (arguments.len() < 4 && self.eat(":")) {
            let is_absent = self.sees(":") || (arguments.len() > 1 && self.sees("]"));
            arguments.push(if is_absent { absent() } else { self.number()? });
        }
        self.expect("]")?;
        let value = if arguments.len() == 2 {
            Expr { form: Form::BuiltIn(Function::Index, arguments), shape: Shape::Unknown, offset }
        } else {
            arguments.resize_with(4, absent);
            list(Form::BuiltIn(Function::Slice, arguments), offset)
        };
        self.nested(|parser| parser.subscripted(value))
    }

    /// What follows `for`. It declares the variable, and the caller takes that away again.
    pub fn one_loop(&mut self) -> Result<Clause> {
        let name = self.name()?;
        self.expect("in")?;
        // Here it has always been the function, whatever else has that name.
        let is_divisors = self.sees("divisors")
            && self.meaning("divisors").is_some()
            && self.tokens[self.at + 1].text == "(";
        let values = if is_divisors { self.built_in()? } else { self.expression_or_range()? };
        if values.shape == Shape::Number {
            return Err(self.unexpected(|found| problem::expected_symbol("..", found)));
        }
        let shape = match &values.form {
            Form::BuiltIn(Function::Range | Function::Divisors | Function::Factors, _) => {
                Shape::Number
            }
            Form::BuiltIn(Function::Product, _) => Shape::List,
            _ => Shape::Unknown,
        };
        self.variables.push((name, shape));
        Ok(Clause::For(self.variables.len() - 1, values))
    }

    /// `e for x in a if c`, up to its closing bracket. The loops come after the entry that uses them, so they are read first.
    fn comprehension(&mut self, close: &str) -> Result<Option<Expr>> {
        let (start, outer) = (self.at, self.variables.len());
        let entry_end = self.find(start, &["for", ",", ")", "]"]);
        if self.tokens[entry_end].text != "for" {
            return Ok(None);
        }
        self.at = entry_end;
        let mut clauses = Vec::new();
        while !self.eat(close) {
            if clauses.len() == DEEPEST {
                return Err(self.error(problem::too_deep()));
            } else if self.eat("for") || self.eat(",") {
                clauses.push(self.one_loop()?);
            } else if self.eat("if") {
                clauses.push(Clause::If(self.expression()?));
            } else {
                return Err(self.unexpected(|found| problem::expected_symbol(close, found)));
            }
        }
        let end = std::mem::replace(&mut self.at, start);
        let entry = self.expression()?;
        self.expect("for")?;
        self.at = end;
        self.variables.truncate(outer);
        Ok(Some(list(Form::Comprehension(entry.into(), clauses), self.tokens[start - 1].offset)))
    }

    fn items(&mut self, close: &str) -> Result<Vec<Expr>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.expression()?);
            if !self.eat(",") {
                return self.expect(close).map(|()| items);
            }
        }
        Ok(items)
    }

    /// Whether a name cannot be a kind's.
    pub fn is_function(&self, name: &str) -> bool {
        matches!(self.meaning(name), Some(Meaning::Function { .. })) || is_reserved(name)
    }

    /// Whether a name is a function's, unless the rules have given it a meaning of their own.
    pub fn may_be_function(name: &str) -> bool {
        name == NIM_PRODUCT || SIGNATURES.iter().any(|signature| signature.name == name)
    }

    fn named(&mut self) -> Result<Expr> {
        let (name, offset) = (self.token().text.clone(), self.token().offset);
        let is_called = self.tokens[self.at + 1].text == "(";
        let is_built_in = is_reserved(&name) || (is_called && Parser::may_be_function(&name));
        let value = match self.meaning(&name) {
            Some(Meaning::Function { index, arity }) => {
                self.has_recursed |= index == self.functions.len();
                let shape = self
                    .functions
                    .get(index)
                    .map_or(Shape::Unknown, |function| function.body.shape);
                let arguments = self.arguments()?;
                self.count_arguments(&name, offset, arguments.len(), arity..=arity)?;
                return Ok(Expr { form: Form::Call(index, arguments), shape, offset });
            }
            meaning if is_built_in && (is_called || meaning.is_none()) => return self.built_in(),
            Some(Meaning::Variable(slot, shape)) => {
                Expr { form: Form::Variable(slot), shape, offset }
            }
            Some(Meaning::Constant(value)) => Expr::constant(value, offset),
            None => return Err(self.error_at(offset, problem::unknown_name(&name))),
        };
        self.at += 1;
        Ok(value)
    }

    /// Steps over a function's name too. Its one argument may be a comprehension without brackets of its own.
    fn arguments(&mut self) -> Result<Vec<Expr>> {
        self.at += 1;
        self.expect("(")?;
        self.comprehension(")")?.map_or_else(|| self.items(")"), |only| Ok(vec![only]))
    }

    fn count_arguments(
        &self,
        name: &str,
        offset: usize,
        found: usize,
        allowed: std::ops::RangeInclusive<usize>,
    ) -> Result<()> {
        if allowed.contains(&found) {
            return Ok(());
        }
        Err(self.error_at(offset, problem::wrong_arity(name, *allowed.start(), found)))
    }

    fn built_in(&mut self) -> Result<Expr> {
        let (name, offset) = (self.token().text.clone(), self.token().offset);
        let mut arguments = self.arguments()?;
        if name == "product" && arguments.len() > 1 {
            arguments = vec![list(Form::List(arguments), offset)];
        }
        let of_numbers = FUNCTIONS
            .into_iter()
            .chain([(NIM_PRODUCT, Op::NimProduct, 2, 2)])
            .find(|entry| entry.0 == name);
        let takes_list = matches!(&arguments[..], [only] if only.shape != Shape::Number);
        let of_list = SIGNATURES.iter().find(|signature| signature.name == name);
        if let Some(Signature { function, takes, gives, .. }) =
            of_list.filter(|_| takes_list || of_numbers.is_none())
        {
            self.count_arguments(&name, offset, arguments.len(), takes.len()..=takes.len())?;
            let shaped = arguments
                .into_iter()
                .zip(*takes)
                .map(|(argument, &shape)| self.shaped(argument, shape));
            return Ok(Expr {
                form: Form::BuiltIn(*function, shaped.collect::<Result<_>>()?),
                shape: *gives,
                offset,
            });
        }
        let (_, op, least, most) = of_numbers.expect("every function is in one table or the other");
        self.count_arguments(&name, offset, arguments.len(), least..=most)?;
        let first = self.shaped(arguments.remove(0), Shape::Number)?;
        match most {
            1 => Ok(Expr::number(Form::Unary(op, first.into()), offset)),
            _ => arguments
                .into_iter()
                .try_fold(first, |left, right| self.binary(op, left, right, offset)),
        }
    }
}
