//! A component's moves, one at a time, as the components that each leaves.

use std::collections::VecDeque;
use std::rc::Rc;

use super::machine::{Code, Event, Machine};
use crate::error::Result;

/// A move that leaves more components than this has a value, but cannot be played.
const MOST_LEFT: usize = 10_000;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Leaves {
    /// Rows, one after another. If there are too many, pairs of equal ones are left out.
    pub rows: Vec<u64>,
    pub is_too_long: bool,
}

pub(super) enum Next {
    Move(Leaves),
    Working,
    Done,
}

/// How a search for one move ended.
pub(super) enum Hunt {
    Found(Leaves),
    Exhausted,
    OutOfWork,
}

impl Hunt {
    pub fn found(self) -> Option<Leaves> {
        if let Hunt::Found(leaves) = self { Some(leaves) } else { None }
    }
}

pub(super) struct Options {
    code: Rc<Code>,
    pub machine: Machine,
    ready: VecDeque<Leaves>,
    begun: Leaves,
}

impl Options {
    /// With hints, long ranges are only sampled near them.
    pub fn new(code: &Rc<Code>, component: &[u64], hints: Option<Vec<i64>>) -> Self {
        let mut machine = Machine::new(code.clone());
        machine.start(component, None);
        machine.hints = hints;
        Options { code: code.clone(), machine, ready: VecDeque::new(), begun: Leaves::default() }
    }

    pub fn next(&mut self) -> Result<Next> {
        if let Some(leaves) = self.ready.pop_front() {
            return Ok(Next::Move(leaves));
        }
        match self.machine.step(&self.code)? {
            Event::Done => return Ok(Next::Done),
            Event::Working => {}
            Event::Begin => self.begun = Leaves::default(),
            Event::End => return Ok(Next::Move(std::mem::take(&mut self.begun))),
            Event::Batch(batch) => {
                let (mut row, mut work) = (vec![0; self.code.width], 0);
                for lane in self.machine.lanes() {
                    let mut own = Leaves::default();
                    let leaves = if batch.are_moves { &mut own } else { &mut self.begun };
                    for component in &batch.components {
                        let count = self.machine.read(component, lane, &mut row);
                        let room = MOST_LEFT.saturating_sub(leaves.rows.len() / row.len());
                        leaves.is_too_long |= count > room as u64;
                        let copies = if leaves.is_too_long { count % 2 } else { count };
                        (0..copies).for_each(|_| leaves.rows.extend(&row));
                        work += 60 + 5 * copies;
                    }
                    self.ready.extend(batch.are_moves.then_some(own));
                }
                self.machine.work += work + 40 * self.ready.len() as u64;
            }
        }
        Ok(Next::Working)
    }

    /// The moves that this much work finds, until an error.
    pub fn within(mut self, work: u64) -> impl Iterator<Item = Leaves> {
        std::iter::from_fn(move || {
            while self.machine.work < work {
                match self.next().ok()? {
                    Next::Move(leaves) => return Some(leaves),
                    Next::Working => {}
                    Next::Done => break,
                }
            }
            None
        })
    }

    pub fn find(&mut self, work: u64, mut is_wanted: impl FnMut(&Leaves) -> bool) -> Result<Hunt> {
        let until = self.machine.work + work;
        while self.machine.work < until {
            match self.next()? {
                Next::Move(leaves) if is_wanted(&leaves) => return Ok(Hunt::Found(leaves)),
                Next::Move(leaves) => self.machine.work += 100 * leaves.rows.len() as u64,
                Next::Working => {}
                Next::Done => return Ok(Hunt::Exhausted),
            }
        }
        Ok(Hunt::OutOfWork)
    }
}

/// Loop values that might turn `component` into something with these numbers, likeliest first.
pub(super) fn hints(component: &[u64], numbers: &[u64], also_scaled: bool) -> Vec<i64> {
    let mut wanted: Vec<i64> = numbers.iter().take(8).map(|&number| number as i64).collect();
    for &number in numbers.iter().take(1).filter(|_| also_scaled) {
        let bases = [1, number as i64, (number as i64).saturating_mul(2).saturating_add(1)];
        wanted.extend((1..62).flat_map(|shift| {
            bases.into_iter().filter_map(move |base| base.checked_mul(1 << shift))
        }));
    }
    let arguments = component[..component.len() - 1].iter().map(|&argument| argument as i64);
    let mut hints: Vec<i64> = wanted
        .iter()
        .flat_map(|&number| {
            arguments.clone().map(move |argument| argument - number).chain([number])
        })
        .collect();
    let roots: Vec<i64> =
        hints.iter().filter(|_| !also_scaled).filter_map(|hint| hint.checked_isqrt()).collect();
    hints.extend(roots);
    hints
}
