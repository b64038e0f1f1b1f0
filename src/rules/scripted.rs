//! The interpreter's moves, one at a time.

use std::rc::Rc;

use super::language::{Hints, Interpreter, Kind, Pause, Value};
use super::leaves::{Leaves, Lister, Next};
use super::machine::Code;
use super::rows::Part;
use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::parts::{MOST_PILES, end_of_kind};

const WORK_PER_STEP: u64 = 20_000;

pub(super) enum Step {
    /// It is in `begun`, which the caller clears. A search can so use the same room for every move.
    Move,
    Working,
    Done,
}

pub(super) struct Scripted {
    code: Rc<Code>,
    pub row: Vec<u64>,
    /// It starts at the first step, which can fail.
    interpreter: Option<Interpreter>,
    hints: Option<Hints>,

    /// What the move that is being made leaves so far.
    pub begun: Leaves,
}

impl Scripted {
    pub fn new(code: &Rc<Code>, row: &[u64], hints: Option<Hints>) -> Self {
        Scripted {
            code: code.clone(),
            row: row.to_vec(),
            interpreter: None,
            hints,
            begun: Leaves::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        8 * (self.row.len() + self.begun.rows.capacity())
            + self.interpreter.as_ref().map_or(0, Interpreter::bytes)
    }

    #[inline]
    pub fn step(&mut self) -> Result<Step> {
        self.run().map_err(|error| error.about(&self.code.program.name(&self.row)))
    }

    #[inline]
    fn run(&mut self) -> Result<Step> {
        let program = &self.code.program;
        let interpreter = match &mut self.interpreter {
            Some(interpreter) => interpreter,
            None => {
                let Part { kind, arguments } = program.read(&self.row);
                let Kind { arity, has_list, .. } = program.kinds[kind];
                let variables = Value::arguments(arguments, arity, has_list)?;
                let script = program.script.as_ref().expect("the program is a script");
                let started = self.interpreter.insert(Interpreter::new(script, kind, variables));
                started.hints = self.hints.take();
                started
            }
        };
        match interpreter.run(WORK_PER_STEP)? {
            Pause::Working => {}
            Pause::Part { kind, copies } => {
                let Kind { name, arity, has_list, .. } = &program.kinds[kind];
                let found = interpreter.arguments.len();
                if found < *arity || (found > *arity && !has_list) {
                    return Err(interpreter.error(problem::wrong_arity(name, *arity, found)));
                } else if self.begun.rows.len() + found * copies.min(10_000) as usize > MOST_PILES {
                    return Err(interpreter.error(problem::move_too_long()));
                }
                let row = &mut interpreter.arguments;
                match self.code.fixed_width {
                    Some(width) => {
                        row.resize(width - 1, 0);
                        row.push(kind as u64);
                    }
                    None => row.push(end_of_kind(kind)),
                }
                self.begun.add(row, copies, program.has_bundles);
                row.clear();
            }
            Pause::Move => return Ok(Step::Move),
            Pause::NoMove => self.begun = Leaves::default(),
            Pause::Stopped => return Ok(Step::Done),
        }
        Ok(Step::Working)
    }
}

impl Lister for Scripted {
    fn next(&mut self) -> Result<Next> {
        Ok(match self.step()? {
            Step::Move => Next::Move(std::mem::take(&mut self.begun)),
            Step::Working => Next::Working,
            Step::Done => Next::Done,
        })
    }

    fn work(&self) -> u64 {
        10 * self.row.len() as u64 + self.interpreter.as_ref().map_or(0, Interpreter::work)
    }

    fn has_sampled(&self) -> bool {
        self.interpreter.as_ref().is_some_and(|interpreter| interpreter.has_sampled)
    }

    fn aim_at(&mut self, rows: Vec<Vec<u64>>) {
        if let (Some(hints), [only]) = (&mut self.hints, &rows[..]) {
            hints.sought =
                self.code.program.read(only).arguments.iter().map(|&size| size as i64).collect();
        }
    }
}
