//! The batch machine's moves, one at a time.

use std::collections::VecDeque;
use std::rc::Rc;

use super::language::Hints;
use super::leaves::{Leaves, Lister, Next};
use super::machine::{Batch, Code, Event, Machine};
use crate::core::error::Result;

pub(super) struct Batches {
    code: Rc<Code>,
    machine: Machine,
    ready: VecDeque<Leaves>,
    begun: Leaves,
}

impl Batches {
    pub fn new(code: &Rc<Code>, row: &[u64], hints: Option<Hints>) -> Self {
        let mut machine = Machine::new(code.clone());
        machine.start(row, None);
        machine.hints = hints;
        Batches { code: code.clone(), machine, ready: VecDeque::new(), begun: Leaves::default() }
    }

    fn is_wanted(&self, batch: &Batch, lane: usize, row: &mut [u64]) -> bool {
        let Some(wanted) = &self.machine.skipper.wanted else { return true };
        let mut components = batch.components.iter();
        components
            .all(|component| self.machine.read(component, lane, row) == 0 || wanted.contains(row))
    }

    fn gather(&mut self, batch: &Batch) {
        let mut row = vec![0; self.code.width];
        let mut work = 0;
        let mut is_abandoned = false;
        for lane in self.machine.lanes() {
            work += 15;
            if !self.is_wanted(batch, lane, &mut row) {
                is_abandoned = !batch.are_moves;
                if is_abandoned { break } else { continue }
            }
            let mut own = Leaves::default();
            let leaves = if batch.are_moves { &mut own } else { &mut self.begun };
            for component in &batch.components {
                let count = self.machine.read(component, lane, &mut row);
                work += 45 + 5 * leaves.add(&row, count, self.code.program.has_bundles);
            }
            self.ready.extend(batch.are_moves.then_some(own));
        }
        self.machine.work += work + 40 * self.ready.len() as u64;
        if is_abandoned {
            self.machine.abandon_move();
        }
    }
}

impl Lister for Batches {
    fn next(&mut self) -> Result<Next> {
        if let Some(leaves) = self.ready.pop_front() {
            return Ok(Next::Move(leaves));
        }
        let code = self.code.clone();
        match self.machine.step(&code)? {
            Event::Done => return Ok(Next::Done),
            Event::Working => {}
            Event::Begin => self.begun = Leaves::default(),
            Event::End => return Ok(Next::Move(std::mem::take(&mut self.begun))),
            Event::Batch(batch) => self.gather(batch),
        }
        Ok(Next::Working)
    }

    fn work(&self) -> u64 {
        self.machine.work
    }

    fn has_sampled(&self) -> bool {
        self.machine.has_sampled
    }

    fn aim_at(&mut self, rows: Vec<Vec<u64>>) {
        self.machine.skipper.wanted = Some(rows.into_iter().collect());
    }
}
