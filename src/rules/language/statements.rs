//! Parses definitions and rules.

use rustc_hash::FxHashSet;

use super::bytecode::Script;
use super::lexer::Class;
use super::operation::Op;
use super::parser::{DEEPEST, Meaning, Parser};
use super::program::Kind;
use super::syntax::{Argument, Body, Clause, Definition, Expr, Rule, Term};
use super::value::Shape;
use crate::core::error::Result;
use crate::core::message::problem;

pub(crate) const MOST_ARGUMENTS: usize = 16;

/// The left side of a rule, or of a function.
struct Parameters {
    names: Vec<String>,
    /// Whether the last is written `*a`.
    has_list: bool,
}

impl Parser {
    pub fn statements(&mut self) -> Result<()> {
        while self.token().class != Class::End {
            if self.eat(";") {
                continue;
            }
            if self.eat("let") {
                self.definition()?
            } else if self.sees("@") {
                self.directive()?
            } else {
                self.rule()?
            }
            if self.token().class != Class::End && !self.eat(";") {
                return Err(self.unexpected(problem::expected_end));
            }
        }
        if self.rules.is_empty() {
            return Err(problem::no_rules().into());
        }
        self.warn_of_kinds();
        Ok(())
    }

    /// A misspelt kind has no rule if it is on the right, and is never reached if it is on the left.
    fn warn_of_kinds(&mut self) {
        let (mut reached, mut waiting) = (FxHashSet::from_iter([0]), vec![0]);
        while let Some(kind) = waiting.pop() {
            let rules = self.rules.iter().filter(|rule| rule.kind == kind);
            waiting.extend(
                rules.flat_map(|rule| rule.body.kinds_left()).filter(|&kind| reached.insert(kind)),
            );
        }
        for kind in 0..self.program.kinds.len() {
            let [name, main] = [kind, 0].map(|kind| &self.program.kinds[kind].name);
            let warning = if self.rules.iter().all(|rule| rule.kind != kind) {
                problem::kind_without_rule(name)
            } else if !reached.contains(&kind) {
                problem::kind_never_reached(name, main)
            } else {
                continue;
            };
            self.warn(self.first_uses[kind], warning);
        }
    }

    fn parameters(&mut self, may_have_list: bool) -> Result<Parameters> {
        self.expect("(")?;
        let (mut names, mut has_list) = (Vec::new(), false);
        while !self.eat(")") {
            if has_list {
                return Err(self.error(problem::list_comes_last()));
            } else if !names.is_empty() {
                self.expect(",")?;
            }
            has_list = may_have_list && self.eat("*");
            if names.contains(&self.token().text) {
                return Err(self.unexpected(problem::name_taken));
            }
            names.push(self.name()?);
            if names.len() > MOST_ARGUMENTS {
                return Err(self.error(problem::too_many_arguments()));
            }
        }
        Ok(Parameters { names, has_list })
    }

    pub fn definition(&mut self) -> Result<()> {
        let word = &self.token().text;
        if self.meaning(word).is_some()
            || self.is_function(word)
            || self.program.kinds.iter().any(|kind| kind.name == *word)
        {
            return Err(self.unexpected(problem::name_taken));
        }
        let name = self.name()?;
        let parameters = if self.sees("(") { Some(self.parameters(false)?.names) } else { None };
        self.expect("=")?;
        let Some(parameters) = parameters else {
            let written = self.expression()?;
            let script = Script::of_expression(&self.program.text, &self.functions, &written);
            let value = script.evaluate(Vec::new(), &mut self.work)?;
            self.program.constants.push((name.clone(), value.clone()));
            self.definitions.push((name, Meaning::Constant(value)));
            return Ok(());
        };
        let (index, arity) = (self.functions.len(), parameters.len());
        self.definitions.push((name, Meaning::Function { index, arity }));
        self.variables = parameters.into_iter().map(|name| (name, Shape::Unknown)).collect();
        let body = self.expression()?;
        self.variables.clear();
        self.functions.push(Definition {
            arity,
            body,
            is_recursive: std::mem::take(&mut self.has_recursed),
        });
        Ok(())
    }

    /// The left side of a kind's first rule, wherever that is.
    fn declaration(&mut self, name: &str) -> Option<Parameters> {
        let starts_rule = |&at: &usize| {
            self.tokens[at].text == name && (at == 0 || self.tokens[at - 1].text == ";")
        };
        let start = (0..self.tokens.len()).find(starts_rule)?;
        let here = std::mem::replace(&mut self.at, start + 1);
        let parameters = self.parameters(true).ok();
        self.at = here;
        parameters
    }

    /// Finds a kind, or adds it. `given` is how many arguments it has here, not counting any that are spread.
    fn kind(
        &mut self,
        name: String,
        given: usize,
        is_spread: bool,
        offset: usize,
    ) -> Result<usize> {
        let kind = match self.program.kinds.iter().position(|kind| kind.name == name) {
            Some(kind) => kind,
            None if self.is_function(&name) || ["sum", "none", "divisors"].contains(&&*name) => {
                return Err(self.error_at(offset, problem::name_taken(&name)));
            }
            None => {
                let (arity, has_list) =
                    match self.declaration(&name).filter(|own| own.has_list || is_spread) {
                        Some(Parameters { names, has_list }) => {
                            (names.len() - usize::from(has_list), has_list)
                        }
                        None => (if is_spread { 0 } else { given }, is_spread),
                    };
                self.first_uses.push(offset);
                self.program.kinds.push(Kind { name, arity, has_list, parameters: Vec::new() });
                self.program.kinds.len() - 1
            }
        };
        let Kind { name, arity, has_list, .. } = &self.program.kinds[kind];
        if (given > *arity && !has_list) || (given < *arity && !is_spread) {
            return Err(self.error_at(offset, problem::wrong_arity(name, *arity, given)));
        }
        Ok(kind)
    }

    fn rule(&mut self) -> Result<()> {
        let offset = self.token().offset;
        let (name, Parameters { names, has_list }) = (self.name()?, self.parameters(true)?);
        let arity = names.len() - usize::from(has_list);
        let kind = self.kind(name.clone(), arity, has_list, offset)?;
        self.expect("->")?;
        let own = &mut self.program.kinds[kind];
        if (own.arity, own.has_list) != (arity, has_list) {
            return Err(self.error_at(offset, problem::other_left_side(&name)));
        } else if own.parameters.is_empty() {
            own.parameters = names.clone();
        }
        let shape = |index: usize| if index < arity { Shape::Number } else { Shape::List };
        self.variables =
            names.into_iter().enumerate().map(|(index, name)| (name, shape(index))).collect();
        let body = self.body()?;
        self.variables.clear();
        self.rules.push(Rule { kind, body });
        Ok(())
    }

    /// The loops come after the terms that use their variables, so they are read first.
    fn body(&mut self) -> Result<Body> {
        let (start, outer) = (self.at, self.variables.len());
        self.at = self.find(start, &["for", "if", ";", ")"]);
        let (terms_end, mut clauses) = (self.at, Vec::new());
        self.refuse_loop_on_next_line()?;
        while self.eat("for") || (!clauses.is_empty() && self.eat(",")) {
            if clauses.len() == DEEPEST {
                return Err(self.error(problem::too_deep()));
            } else if self.variables.iter().any(|entry| self.sees(&entry.0)) {
                return Err(self.unexpected(problem::name_taken));
            }
            clauses.push(self.one_loop()?);
        }
        self.refuse_loop_on_next_line()?;
        if self.eat("if") {
            clauses.push(Clause::If(self.expression()?));
        }
        let end = std::mem::replace(&mut self.at, start);

        let mut terms = Vec::new();
        if !(self.at + 1 == terms_end && self.eat("0")) {
            while terms.is_empty() || self.eat("+") {
                terms.push(self.term()?);
            }
        }
        if self.at != terms_end {
            return Err(self.unexpected(problem::expected_end));
        }
        self.at = end;
        self.variables.truncate(outer);
        Ok(Body { terms, clauses })
    }

    /// Otherwise the terms would be read first, and the blame would fall on the loop's variable.
    fn refuse_loop_on_next_line(&self) -> Result<()> {
        let next = self.tokens[self.at..].iter().find(|token| token.text != ";");
        match next.filter(|token| self.sees(";") && ["for", "if", ","].contains(&&*token.text)) {
            Some(token) => Err(self.error_at(token.offset, problem::rule_on_one_line(&token.text))),
            None => Ok(()),
        }
    }

    /// Whether `name(…)` is next, as a term. A function of lists is told from a kind of its name by the `*` after it.
    fn sees_term(&self) -> bool {
        let token = self.token();
        let is_factor = || {
            let after = self.tokens.get(self.find(self.at + 2, &[")"]) + 1);
            Parser::may_be_function(&token.text)
                && after.is_some_and(|next| ["*", "/", "%"].contains(&&*next.text))
        };
        token.class == Class::Name
            && self.tokens[self.at + 1].text == "("
            && !self.is_function(&token.text)
            && !is_factor()
    }

    fn term(&mut self) -> Result<Term> {
        if self.sees("sum")
            && self.meaning("sum").is_none()
            && (self.sees_term() || self.tokens[self.at + 1].text != "(")
        {
            self.at += 1;
            self.expect("(")?;
            let body = self.nested(Self::body)?;
            return self.expect(")").map(|()| Term::Sum(body));
        }
        let count = self.count()?;
        let (offset, name) = (self.token().offset, self.name()?);
        let arguments = self.part_arguments()?;
        let given = arguments.iter().filter(|argument| !argument.is_spread).count();
        if arguments.len() > MOST_ARGUMENTS {
            return Err(self.error_at(offset, problem::too_many_arguments()));
        }
        Ok(Term::Part {
            kind: self.kind(name, given, given < arguments.len(), offset)?,
            count,
            arguments,
            offset,
        })
    }

    /// Whatever stands before a part, up to its last `*`.
    fn count(&mut self) -> Result<Option<Expr>> {
        let (start, mut count, mut op) = (self.at, None, Op::Mul);
        while !(op == Op::Mul && self.sees_term()) {
            let (offset, factor) = (self.token().offset, self.unary()?);
            let factor = self.shaped(factor, Shape::Number)?;
            count = Some(match count {
                Some(count) => self.binary(op, count, factor, offset)?,
                None => factor,
            });
            let joints = [("*", Op::Mul), ("/", Op::Div), ("%", Op::Rem)];
            let Some((_, next)) = joints.into_iter().find(|entry| self.eat(entry.0)) else {
                self.at = start;
                return Err(self.unexpected(problem::expected_component));
            };
            op = next;
        }
        Ok(count)
    }

    fn part_arguments(&mut self) -> Result<Vec<Argument>> {
        self.expect("(")?;
        let mut arguments = Vec::new();
        while !self.eat(")") {
            let (is_spread, value) = (self.eat("*"), self.expression()?);
            if value.shape == Shape::List && !is_spread {
                return Err(self.error_at(value.offset, problem::list_needs_star()));
            }
            let value = self.shaped(value, if is_spread { Shape::List } else { Shape::Number })?;
            arguments.push(Argument { value, is_spread });
            if !self.eat(",") {
                return self.expect(")").map(|()| arguments);
            }
        }
        Ok(arguments)
    }
}
