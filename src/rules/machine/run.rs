//! Runs the instructions of one part's kind.

use std::rc::Rc;

use super::code::{Batch, Code, Instruction};
use super::counter::Counter;
use super::skipping::Skipper;
use crate::core::error::{Error, Result};
use crate::rules::language::{Component, Hints, NodeId, Op, POISON, Values, apply, primes};
use crate::rules::rows::kind_of;

/// The fixed cost of one step.
const STEP: u64 = 25;

pub(crate) enum Event<'a> {
    Working,
    Batch(&'a Batch),
    /// A move with sums in it begins. If it turns out not to exist, it never ends.
    Begin,
    End,
    Done,
}

/// A listing that was put aside.
pub(crate) struct Saved {
    at: usize,
    scalars: Vec<i64>,
    counters: Vec<Counter>,
}

impl Saved {
    pub fn bytes(&self) -> usize {
        8 * self.scalars.len() + size_of::<Counter>() * self.counters.len() + 100
    }
}

/// Where the last move or batch of moves began.
#[derive(Clone, Copy, Default)]
struct MoveStart {
    at: usize,
    /// A batch's first loop value.
    next: i64,
}

pub(crate) struct Machine {
    code: Rc<Code>,
    row: Vec<u64>,
    at: usize,
    end: usize,
    registers: Vec<i64>,
    counters: Vec<Counter>,
    move_start: MoveStart,
    /// The last batch's number of lanes, and those of them that exist, unless all do.
    lane_count: usize,
    live: Option<Vec<usize>>,
    /// How many batches have given something. A loop that stops adding to it tries to skip ahead.
    yields: u64,
    pub skipper: Skipper,
    /// With hints, long ranges are only sampled.
    pub hints: Option<Hints>,
    pub has_sampled: bool,
    pub work: u64,
}

impl Machine {
    pub fn new(code: Rc<Code>) -> Self {
        let mut registers: Vec<i64> = code.program.nodes.iter().map(|node| node.value).collect();
        registers.resize(code.register_count, 0);
        Machine {
            row: Vec::new(),
            at: 0,
            end: 0,
            counters: vec![Counter::default(); code.scopes.len()],
            move_start: MoveStart::default(),
            lane_count: 0,
            live: None,
            yields: 0,
            skipper: Skipper::default(),
            hints: None,
            has_sampled: false,
            work: registers.len() as u64,
            registers,
            code,
        }
    }

    pub fn start(&mut self, row: &[u64], saved: Option<Saved>) {
        row.clone_into(&mut self.row);
        let entry = &self.code.entries[kind_of(row)];
        (self.at, self.end) = (entry.start, entry.end);
        if let Some(Saved { at, scalars, counters }) = saved {
            self.registers[..scalars.len()].copy_from_slice(&scalars);
            (self.at, self.counters) = (at, counters);
        }
    }

    /// Puts the listing aside, to go on from the start of the last move or batch of moves.
    pub fn save(&self) -> Saved {
        let MoveStart { at, next } = self.move_start;
        let mut counters = self.counters.clone();
        if let Instruction::Batch(Batch { variable: Some(variable), .. }) =
            self.code.instructions[at]
        {
            counters[self.code.program.nodes[variable].scope].rewind(next);
        }
        Saved { at, scalars: self.registers[..self.code.registers.len()].to_vec(), counters }
    }

    /// Gives up the move with sums in it that has begun.
    pub fn abandon_move(&mut self) {
        if let Instruction::Begin { exit } = self.code.instructions[self.move_start.at] {
            self.at = exit;
        }
    }

    /// A node's value in every lane, or its one value if it is the same in all.
    #[inline]
    pub fn column(&self, node: NodeId) -> &[i64] {
        let start = self.code.registers[node];
        &self.registers[start..start + if start == node { 1 } else { self.lane_count }]
    }

    /// A node's value in the first lane and in the last.
    #[inline]
    pub fn ends(&self, node: NodeId) -> (i64, i64) {
        (self.value(node, 0), self.value(node, self.lane_count - 1))
    }

    #[inline]
    fn value(&self, node: NodeId, lane: usize) -> i64 {
        let start = self.code.registers[node];
        self.registers[if start == node { start } else { start + lane }]
    }

    fn checked(&self, node: NodeId, lane: usize) -> Result<i64> {
        match self.value(node, lane) {
            POISON => Err(self.failure(node, lane)),
            value => Ok(value),
        }
    }

    fn failure(&self, node: NodeId, lane: usize) -> Error {
        self.code
            .program
            .diagnose(node, |id| self.value(id, lane))
            .about(&self.code.program.name(&self.row))
    }

    /// The number of lanes, if all of them exist.
    pub fn all_lanes(&self) -> Option<usize> {
        self.live.is_none().then_some(self.lane_count)
    }

    pub fn lanes(&self) -> impl Iterator<Item = usize> {
        (0..self.all_lanes().unwrap_or(0)).chain(self.live.iter().flatten().copied())
    }

    /// Writes one lane's component into `row`, and returns its count.
    pub fn read(&self, component: &Component, lane: usize, row: &mut [u64]) -> u64 {
        row.fill(0);
        for (slot, &argument) in row.iter_mut().zip(&component.arguments) {
            *slot = self.value(argument, lane) as u64;
        }
        row[row.len() - 1] = component.kind as u64;
        component.count.map_or(1, |count| self.value(count, lane) as u64)
    }

    pub fn step<'a>(&mut self, code: &'a Code) -> Result<Event<'a>> {
        if self.at == self.end {
            return Ok(Event::Done);
        }
        let here = self.at;
        (self.at, self.work) = (here + 1, self.work + STEP);
        match code.instructions[here] {
            Instruction::Enter(rule) => {
                let rule = &code.program.rules[rule];
                for (&node, &argument) in rule.arguments.iter().zip(&self.row) {
                    self.registers[node] = argument as i64;
                }
                self.evaluate(code, rule.scope, 1);
            }
            Instruction::Open { variable, of_moves } => {
                self.open(code, code.program.nodes[variable].scope, of_moves)?
            }
            Instruction::Next { variable, exit } => {
                if self.bind(code, variable, 1).is_none() {
                    self.at = exit;
                }
            }
            Instruction::Unless { condition, exit } if self.checked(condition, 0)? == 0 => {
                self.at = exit
            }
            Instruction::Unless { .. } => {}
            Instruction::Jump(to) => self.at = to,
            Instruction::Begin { .. } => {
                self.move_start.at = here;
                return Ok(Event::Begin);
            }
            Instruction::End => {
                self.yields += 1;
                return Ok(Event::End);
            }
            Instruction::Batch(ref batch) => return self.batch(code, batch, here),
        }
        Ok(Event::Working)
    }

    fn open(&mut self, code: &Code, scope: usize, of_moves: bool) -> Result<()> {
        self.counters[scope] = match code.loops[scope].as_ref().expect("the scope is a loop's") {
            Values::Divisors(n) => {
                let n = self.checked(*n, 0)?.unsigned_abs();
                self.work += primes::work_to_factor(n);
                Counter::divisors(n)
            }
            Values::List(items) => {
                self.work += 4 * items.len() as u64;
                Counter::list(
                    items.iter().map(|&item| self.checked(item, 0)).collect::<Result<_>>()?,
                )
            }
            Values::Range(first, last) => {
                let (first, last) = (self.checked(*first, 0)?, self.checked(*last, 0)?);
                let hints = self.hints.as_ref().filter(|_| of_moves);
                let sample = hints.and_then(|hints| hints.sample(first, last)).map(Counter::list);

                if let (Some(hints), Some(_)) = (hints, &sample) {
                    self.has_sampled = true;
                    self.work += 100 * hints.near.len() as u64;
                }
                sample.unwrap_or(Counter::range(first, last))
            }
        };
        Ok(())
    }

    /// Gives a loop's variable up to `lanes` more values. `None` once the loop has ended.
    fn bind(&mut self, code: &Code, variable: NodeId, lanes: usize) -> Option<usize> {
        let scope = code.program.nodes[variable].scope;
        let is_barren =
            self.counters[scope].yields_before.replace(self.yields) == Some(self.yields);
        if is_barren || self.skipper.wanted.is_some() {
            self.work +=
                self.skipper.skip_ahead(code, scope, &self.registers, &mut self.counters[scope]);
        }
        let counter = Some(&mut self.counters[scope]).filter(|counter| !counter.is_spent())?;
        let count = counter.fill(&mut self.registers[code.registers[variable]..][..lanes]);
        self.work += count as u64;
        self.evaluate(code, scope, count);
        Some(count)
    }

    fn evaluate(&mut self, code: &Code, scope: usize, lanes: usize) {
        self.work += code.scopes[scope].cost * lanes as u64;
        for &id in &code.scopes[scope].operations {
            let node = &code.program.nodes[id];
            let (earlier, out) = self.registers.split_at_mut(code.registers[id]);
            let out = &mut out[..lanes];
            let column = |input: NodeId| {
                &earlier[code.registers[input]..]
                    [..if code.registers[input] == input { 1 } else { lanes }]
            };
            let a = column(node.inputs[0]);
            let b = column(node.inputs[1]);
            let c = column(node.inputs[2]);
            let is_done = match node.op {
                Op::Add => quickly(a, b, out, 62, i64::wrapping_add),
                Op::Sub => quickly(a, b, out, 62, i64::wrapping_sub),
                Op::Mul => quickly(a, b, out, 31, i64::wrapping_mul),
                _ => false,
            };
            if !is_done {
                let at = |column: &[i64], lane: usize| column[lane.min(column.len() - 1)];
                out.iter_mut().zip(0..).for_each(|(out, lane)| {
                    *out = apply(node.op, at(a, lane), at(b, lane), at(c, lane))
                });
            }
        }
    }

    fn batch<'a>(&mut self, code: &Code, batch: &'a Batch, here: usize) -> Result<Event<'a>> {
        let next = batch
            .variable
            .map_or(0, |variable| self.counters[code.program.nodes[variable].scope].next);
        if batch.are_moves {
            self.move_start = MoveStart { at: here, next };
        }
        self.lane_count = 1;
        if let Some(variable) = batch.variable {
            let Some(count) = self.bind(code, variable, code.lanes) else {
                return Ok(Event::Working);
            };
            self.lane_count = count;
            if !self.counters[code.program.nodes[variable].scope].is_spent() {
                self.at = here;
            }
        }
        self.work += (self.lane_count * (1 + batch.components.len())) as u64;

        // Poison is negative too, so one look at the signs clears the usual batch.
        let signs = batch.inputs.iter().fold(0, |signs, &node| match self.column(node) {
            [first, .., last] if code.is_linear[node] => signs | first | last,
            column => column.iter().fold(signs, |signs, value| signs | value),
        });
        let mut live = self.live.take().unwrap_or_default();
        if signs >= 0 && batch.condition.is_none() && self.lane_count > 0 {
            self.yields += 1;
            return Ok(Event::Batch(batch));
        }
        live.clear();
        self.work += (8 * self.lane_count * (1 + batch.components.len())) as u64;
        for lane in 0..self.lane_count {
            if batch.condition.map_or(Ok(1), |condition| self.checked(condition, lane))? == 0 {
                continue;
            }
            if self.exists(batch, lane)? {
                live.push(lane);
            } else if !batch.are_moves {
                self.abandon_move();
                return Ok(Event::Working);
            }
        }
        self.yields += u64::from(!live.is_empty());
        self.live = Some(live);
        Ok(Event::Batch(batch))
    }

    /// Read from left to right, a negative number ends a move before a later error can matter.
    fn exists(&self, batch: &Batch, lane: usize) -> Result<bool> {
        for component in &batch.components {
            let count = component.count.map_or(Ok(1), |count| self.checked(count, lane))?;
            if count < 0 {
                return Ok(false);
            }
            for &argument in component.arguments.iter().filter(|_| count > 0) {
                if self.checked(argument, lane)? < 0 {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// Does an operation unchecked, and says whether every input was small enough for that to be right.
#[inline(always)]
pub(crate) fn quickly(
    a: &[i64],
    b: &[i64],
    out: &mut [i64],
    safe_bits: u32,
    op: impl Fn(i64, i64) -> i64,
) -> bool {
    let mut excess = 0;
    let mut each = |out: &mut i64, a: i64, b: i64| {
        let offset = 1 << (safe_bits - 1);
        excess |= a.wrapping_add(offset) | b.wrapping_add(offset);
        *out = op(a, b);
    };
    match (a, b) {
        (&[a], _) => out.iter_mut().zip(b).for_each(|(out, &b)| each(out, a, b)),
        (_, &[b]) => out.iter_mut().zip(a).for_each(|(out, &a)| each(out, a, b)),
        _ => out.iter_mut().zip(a).zip(b).for_each(|((out, &a), &b)| each(out, a, b)),
    }
    excess as u64 >> safe_bits == 0
}
