//! Runs a script. Its calls and loops are data, so it can pause anywhere, and recursion needs no stack.

use std::rc::Rc;

use super::bytecode::{Address, Instruction, Script};
use super::lexer;
use super::lists::{self, Odometer, WORK_PER_STEP};
use super::operation::Op;
use super::sampling::Hints;
use super::value::{LONGEST_LIST, List, Outcome, Value};
use crate::core::error::{Error, Result};
use crate::core::message::{Message, problem};

const DEEPEST_CALL: usize = 100_000;
const MOST_REMEMBERED: usize = 100_000;
/// The work for a value that is needed at once. It limits what one move may build too, and so its memory.
const MOST_WORK: u64 = 40_000_000;
const WORK_PER_LIST: u64 = 8;

pub(crate) enum Pause {
    Working,
    /// A part of the move that is being made. Its numbers are in `arguments`.
    Part {
        kind: usize,
        copies: u64,
    },
    /// The parts since the last such pause make a move, or turn out not to.
    Move,
    NoMove,
    Stopped,
}

enum Loop {
    Entries { list: Rc<List>, next: u64 },
    Choices { first: Option<Value>, rest: Odometer },
}

struct Call {
    back: Address,
    base: usize,
    /// What its result is to be remembered by.
    key: Option<Vec<i64>>,
}

#[derive(Default)]
pub(crate) struct Interpreter {
    script: Rc<Script>,
    at: Address,
    stack: Vec<Value>,
    marks: Vec<usize>,
    /// The present routine's start at `base`.
    variables: Vec<Value>,
    base: usize,
    calls: Vec<Call>,
    loops: Vec<Loop>,
    /// How many of the loops are the rule's own, and where to go if its move turns out not to exist.
    loops_of_moves: usize,
    exit: Address,
    copies: Option<u64>,
    pub arguments: Vec<u64>,
    pub hints: Option<Hints>,
    pub has_sampled: bool,
    steps: u64,
    /// The steps so far when the last move was begun or considered.
    steps_before_move: u64,
}

impl Script {
    /// An expression's value. `work` is what has been spent of the one allowance, and is added to.
    pub(super) fn evaluate(
        self: &Rc<Self>,
        variables: Vec<Value>,
        work: &mut u64,
    ) -> Result<Value> {
        let mut interpreter = Interpreter::new(self, 0, variables);
        let pause = interpreter.run(MOST_WORK.saturating_sub(*work));
        *work += interpreter.work();
        match pause? {
            Pause::Stopped => Ok(interpreter.pop()),
            _ => Err(interpreter.error(problem::expression_too_long())),
        }
    }
}

impl Interpreter {
    /// `entry` is a kind.
    pub fn new(script: &Rc<Script>, entry: usize, variables: Vec<Value>) -> Self {
        let (at, steps) = (script.entries[entry], 40);
        Interpreter { script: script.clone(), at, variables, steps, ..Interpreter::default() }
    }

    pub fn work(&self) -> u64 {
        WORK_PER_STEP * self.steps
    }

    /// Roughly what it holds between moves.
    pub fn bytes(&self) -> usize {
        let entries = |list: &List| if list.ends().is_some() { 0 } else { list.len() as usize };
        let of_loop = |each: &Loop| match each {
            Loop::Entries { list, .. } => entries(list),
            Loop::Choices { rest, .. } => 8 * rest.factors.len(),
        };
        let variables = self
            .variables
            .iter()
            .filter_map(|value| value.as_list().ok())
            .map(|list| entries(list));
        1000 + size_of::<Value>() * self.loops.iter().map(of_loop).chain(variables).sum::<usize>()
    }

    /// At the instruction that was run last.
    pub fn error(&self, problem: Message) -> Error {
        lexer::error_at(&self.script.text, self.script.offsets[self.at.saturating_sub(1)], problem)
    }

    /// Runs for about `work`.
    pub fn run(&mut self, work: u64) -> Result<Pause> {
        let (script, until) = (self.script.clone(), self.steps + work / WORK_PER_STEP);
        while self.steps < until {
            (self.at, self.steps) = (self.at + 1, self.steps + 1);
            match self.step(&script.instructions[self.at - 1]) {
                Ok(None) => {}
                Ok(Some(pause)) => return Ok(pause),
                Err(problem) => return Err(self.error(problem)),
            }
        }
        match WORK_PER_STEP * (self.steps - self.steps_before_move) > MOST_WORK {
            true => Err(self.error(problem::expression_too_long())),
            false => Ok(Pause::Working),
        }
    }

    #[inline]
    fn pop(&mut self) -> Value {
        self.stack.pop().expect("an instruction's inputs are on the stack")
    }

    #[inline]
    fn top(&mut self) -> &mut Value {
        self.stack.last_mut().expect("an instruction's inputs are on the stack")
    }

    #[inline(always)]
    fn step(&mut self, instruction: &Instruction) -> Outcome<Option<Pause>> {
        match *instruction {
            Instruction::Push(ref value) => self.stack.push(value.clone()),
            Instruction::Load(slot) => self.stack.push(self.variables[self.base + slot].clone()),
            Instruction::Unary(op) => {
                let input = self.top().number()?;
                self.binary(op, &Value::Number(input))?
            }
            Instruction::Binary(op) => {
                let right = self.pop();
                self.binary(op, &right)?
            }
            Instruction::WithNumber(op, number) => self.binary(op, &Value::Number(number))?,
            Instruction::WithVariable(op, slot) => {
                self.binary(op, &self.variables[self.base + slot].clone())?
            }
            Instruction::Contains => {
                let (list, wanted) = (self.pop(), self.pop());
                let count = self.counted(|steps| list.as_list()?.count(&wanted, steps))?;
                self.stack.push(Value::Number((count > 0).into()));
            }
            Instruction::Tuck => {
                let top = self.top().clone();
                self.stack.insert(self.stack.len() - 2, top);
            }
            Instruction::Drop => drop(self.pop()),
            Instruction::Not => *self.top() = Value::Number((!self.top().is_true()).into()),
            Instruction::Jump(to) => self.at = to,
            Instruction::JumpWhen(is_true, to) if self.pop().is_true() == is_true => self.at = to,
            Instruction::JumpWhen(..) => {}
            Instruction::BuiltIn(function, count) => {
                let (first, mut steps) = (self.stack.len() - count, 2);
                self.stack[first] = function.call(&self.stack[first..], &mut steps)?;
                self.stack.truncate(first + 1);
                self.steps += steps;
            }
            Instruction::Call(function) => self.call(function)?,
            Instruction::Return => self.finish_call(),
            Instruction::MakeList(count) => self.collect_from(self.stack.len() - count)?,
            Instruction::Mark => self.marks.push(self.stack.len()),
            Instruction::Collect => {
                let mark = self.marks.pop().expect("a comprehension has a mark");
                self.collect_from(mark)?
            }
            Instruction::Open { is_product, of_moves } => self.open(is_product, of_moves)?,
            Instruction::Next { slot, exit } => self.next(slot, exit)?,
            _ => return self.step_of_move(instruction),
        }
        Ok(None)
    }

    fn step_of_move(&mut self, instruction: &Instruction) -> Outcome<Option<Pause>> {
        match *instruction {
            Instruction::BeginMove { exit } => self.exit = exit,
            Instruction::Copies { skip } => match self.pop().number()? {
                ..0 => return Ok(Some(self.abandon_move())),
                0 => self.at = skip,
                copies => self.copies = Some(copies as u64),
            },
            Instruction::Argument { is_spread } => {
                let (value, start) = (self.pop(), self.arguments.len());
                match &value {
                    Value::List(list) if is_spread => {
                        for entry in list.entries()? {
                            self.arguments.push(entry.number()? as u64);
                        }
                        self.steps += list.len();
                    }
                    Value::List(_) => return Err(problem::list_needs_star()),
                    _ if is_spread => return Err(problem::expected_list()),
                    Value::Number(number) => self.arguments.push(*number as u64),
                }
                if self.arguments[start..].iter().any(|&size| (size as i64) < 0) {
                    return Ok(Some(self.abandon_move()));
                }
            }
            Instruction::EndPart { kind } => {
                return Ok(Some(Pause::Part { kind, copies: self.copies.take().unwrap_or(1) }));
            }
            Instruction::EndMove => return Ok(Some(Pause::Move)),
            _ => {
                self.at -= 1;
                return Ok(Some(Pause::Stopped));
            }
        }
        Ok(None)
    }

    fn abandon_move(&mut self) -> Pause {
        self.loops.truncate(self.loops_of_moves);
        self.arguments.clear();
        (self.at, self.copies) = (self.exit, None);
        Pause::NoMove
    }

    /// Functions of lists limit their own steps, so they count from 0.
    fn counted<T>(&mut self, work: impl FnOnce(&mut u64) -> Outcome<T>) -> Outcome<T> {
        let mut steps = WORK_PER_LIST;
        work(&mut steps).inspect(|_| self.steps += steps)
    }

    #[inline(always)]
    fn binary(&mut self, op: Op, right: &Value) -> Outcome<()> {
        if let (Value::Number(a), &Value::Number(b)) = (self.top(), right) {
            *a = lists::on_numbers(op, *a, b)?;
            self.steps += op.cost() / (2 * WORK_PER_STEP);
        } else {
            let left = self.pop();
            let result = self.counted(|steps| lists::on_lists(op, &left, right, steps))?;
            self.stack.push(result);
        }
        Ok(())
    }

    fn collect_from(&mut self, first: usize) -> Outcome<()> {
        let list = Value::list(self.stack.drain(first..).collect())?;
        self.stack.push(list);
        self.steps += WORK_PER_LIST;
        Ok(())
    }

    fn call(&mut self, function: usize) -> Outcome<()> {
        let routine = &self.script.functions[function];
        let first = self.stack.len() - routine.arity;
        let numbers = self.stack[first..].iter().map(|argument| argument.number().ok());
        let key: Option<Vec<i64>> = routine
            .is_recursive
            .then(|| numbers.chain([Some(function as i64)]).collect())
            .flatten();
        self.steps += if key.is_some() { 30 } else { 3 };
        let known = key.as_ref().and_then(|key| self.script.remembered.borrow().get(key).copied());
        if let Some(known) = known {
            self.stack.truncate(first);
            self.stack.push(Value::Number(known));
        } else if self.calls.len() == DEEPEST_CALL {
            return Err(problem::runaway_recursion());
        } else {
            self.calls.push(Call { back: self.at, base: self.base, key });
            (self.at, self.base) = (routine.start, self.variables.len());
            self.variables.extend(self.stack.drain(first..));
        }
        Ok(())
    }

    fn finish_call(&mut self) {
        let Call { back, base, key } = self.calls.pop().expect("a function was called");
        self.variables.truncate(self.base);
        (self.at, self.base) = (back, base);
        if let (Some(key), Ok(result)) = (key, self.top().number()) {
            let mut remembered = self.script.remembered.borrow_mut();
            if remembered.len() == MOST_REMEMBERED {
                remembered.clear();
            }
            remembered.insert(key, result);
        }
    }

    fn open(&mut self, is_product: bool, of_moves: bool) -> Outcome<()> {
        let mut list = self.pop().as_list()?.clone();
        let hints = self.hints.as_ref().filter(|_| of_moves);
        self.steps += WORK_PER_LIST;
        let opened = if is_product {
            let first = hints.and_then(|hints| hints.sought_choice(&list));
            let mut rest = Odometer::over(&list)?;
            self.has_sampled |= hints.is_some_and(|hints| hints.thin_out(&mut rest));
            self.steps += list.len() * if hints.is_some() { 200 } else { 4 };
            Loop::Choices { first, rest }
        } else {
            if let Some(sample) =
                hints.zip(list.ends()).and_then(|(hints, (first, last))| hints.sample(first, last))
            {
                self.steps += 20 * sample.len() as u64;
                (list, self.has_sampled) = (Value::of_numbers(sample)?.as_list()?.clone(), true);
            }
            Loop::Entries { list, next: 0 }
        };
        self.loops.push(opened);
        self.loops_of_moves += usize::from(of_moves);
        Ok(())
    }

    #[inline(always)]
    fn next(&mut self, slot: usize, exit: Address) -> Outcome<()> {
        if self.loops.len() == self.loops_of_moves {
            self.steps_before_move = self.steps;
        } else if self.marks.last().is_some_and(|mark| self.stack.len() - mark > LONGEST_LIST) {
            return Err(problem::list_too_long());
        }
        let value = match self.loops.last_mut().expect("a loop is open") {
            Loop::Entries { list, next } => {
                *next += 1;
                (*next <= list.len()).then(|| list.get(*next - 1))
            }
            Loop::Choices { first, rest } => {
                self.steps += WORK_PER_LIST + rest.factors.len() as u64;
                first.take().map_or_else(|| rest.next(), |first| Ok(Some(first)))?
            }
        };
        match (value, self.variables.get_mut(self.base + slot)) {
            (Some(value), Some(variable)) => *variable = value,
            (Some(value), None) => self.variables.resize(self.base + slot + 1, value),
            (None, _) => {
                self.loops.pop();
                (self.at, self.loops_of_moves) = (exit, self.loops_of_moves.min(self.loops.len()));
            }
        }
        Ok(())
    }
}
