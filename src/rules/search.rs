//! Finds a part's value as the mex of its moves, with an explicit stack.
//! A part whose move needs an unknown value is put aside until that is found.

use std::rc::Rc;

use super::arrays::Arrays;
use super::machine::{Batch, Code, Event, Machine, Saved};
use super::memo::Memo;
use crate::core::error::Result;
use crate::core::message::problem;

const DEEPEST: usize = 1 << 21;
/// With these, a game may last as many moves as the largest table has cells.
const MOST_WAYPOINTS: u64 = 24;
/// A listing that has cost less than this starts again, which keeps a deep stack small.
const WORTH_SAVING: u64 = 3000;
const LEAST_ROOM: usize = 256;

struct PutAside {
    depth: usize,
    saved: Saved,
    seen: Vec<bool>,
}

pub(super) struct Search {
    code: Rc<Code>,
    pub machine: Machine,
    /// Each part is needed by the one before. The machine lists the last one's moves.
    stack: Vec<u64>,
    /// In a longer game than the stack holds, the roots of the stacks that were dropped on the way down.
    waypoints: Vec<Vec<u64>>,
    put_aside: Vec<PutAside>,
    bytes_aside: usize,
    /// The values of the moves so far, and the work done when their listing began.
    seen: Vec<bool>,
    began_at: u64,
    /// How long `seen` starts out: enough for values like the last.
    usual_room: usize,
    arrays: Arrays,
    /// The value of each lane.
    totals: Vec<u32>,
    /// The value so far of a move with sums in it.
    begun: u32,
    /// Room to read a lane's row into.
    row: Vec<u64>,
    /// The first row that the last moves need and that has no value yet. It is empty if there is none.
    missing: Vec<u64>,
}

impl Search {
    pub fn new(code: Rc<Code>) -> Self {
        Search {
            machine: Machine::new(code.clone()),
            stack: Vec::new(),
            waypoints: Vec::new(),
            put_aside: Vec::new(),
            bytes_aside: 0,
            seen: Vec::new(),
            began_at: 0,
            usual_room: 0,
            arrays: Arrays::default(),
            totals: Vec::new(),
            begun: 0,
            row: vec![0; code.width],
            missing: Vec::new(),
            code,
        }
    }

    pub fn bytes(&self) -> usize {
        8 * self.stack.capacity() + self.bytes_aside + self.seen.capacity()
    }

    /// Works on a part for about `work`. Called again for the same one, it carries on.
    pub fn run(&mut self, memo: &mut Memo, row: &[u64], work: u64) -> Result<Option<u32>> {
        if !self.waypoints.first().unwrap_or(&self.stack).starts_with(row) {
            self.waypoints.clear();
            self.start_from(row);
        }
        let outcome = self.carry_on(memo, self.machine.work + work);
        if outcome.is_err() {
            self.stack.clear();
            self.waypoints.clear();
        }
        outcome
    }

    fn start_from(&mut self, root: &[u64]) {
        root.clone_into(&mut self.stack);
        self.put_aside.clear();
        self.bytes_aside = 0;
        self.list_last();
    }

    fn carry_on(&mut self, memo: &mut Memo, until: u64) -> Result<Option<u32>> {
        let code = self.code.clone();
        while self.machine.work < until {
            match self.machine.step(&code)? {
                Event::Working => {}
                Event::Begin => {
                    self.begun = 0;
                    self.missing.clear();
                }
                Event::Batch(batch) if batch.are_moves => {
                    self.missing.clear();
                    let marked = self.arrays.mark(memo, &self.machine, batch, &mut self.seen);
                    if Some(marked) != self.machine.all_lanes() {
                        self.add_up(memo, batch, marked);
                        self.mark()?;
                    }
                }
                Event::Batch(batch) => {
                    self.add_up(memo, batch, 0);
                    self.begun = self.totals.iter().fold(self.begun, |total, value| total ^ value);
                }
                Event::End => {
                    self.totals.clear();
                    self.totals.push(self.begun);
                    self.mark()?;
                }
                Event::Done => {
                    let value = self.seen.iter().take_while(|&&seen| seen).count() as u32;
                    let last = self.stack.len() - code.width;
                    self.machine.work += 50 + self.seen.len() as u64 / 8;
                    self.usual_room = (value as usize + 1).next_power_of_two().max(LEAST_ROOM);
                    memo.insert(&self.stack[last..], value);
                    self.stack.truncate(last);
                    if last > 0 {
                        self.list_last();
                    } else if let Some(root) = self.waypoints.pop() {
                        self.start_from(&root);
                    } else {
                        return Ok(Some(value));
                    }
                }
            }
        }
        Ok(None)
    }

    fn list_last(&mut self) {
        let resumed = self.put_aside.pop_if(|aside| aside.depth == self.stack.len());
        self.seen.clear();
        self.seen.resize(self.usual_room, false);
        self.began_at = if resumed.is_some() { 0 } else { self.machine.work };
        let saved = resumed.map(|aside| {
            self.bytes_aside -= aside.saved.bytes() + aside.seen.len();
            self.seen = aside.seen;
            aside.saved
        });
        self.machine.start(&self.stack[self.stack.len() - self.code.width..], saved);
    }

    /// Fills `totals` for the lanes from `first` on, or notes the first part whose value is not known.
    fn add_up(&mut self, memo: &Memo, batch: &Batch, first: usize) {
        if self.arrays.add_up(memo, &self.machine, batch, first, &mut self.totals).is_some() {
            return;
        }
        self.totals.clear();
        for lane in self.machine.lanes().skip(first) {
            let mut total = 0;
            for component in &batch.components {
                let count = self.machine.read(component, lane, &mut self.row);
                if count == 0 {
                    continue;
                }
                match memo.get(&self.row) {
                    Some(value) if count % 2 == 1 => total ^= value,
                    None if self.missing.is_empty() => return self.missing.extend(&self.row),
                    _ => {}
                }
            }
            self.totals.push(total);
        }
        self.machine.work += (30 * self.totals.len() * batch.components.len()) as u64;
    }

    /// Marks `totals` as reached, or turns to what is missing.
    fn mark(&mut self) -> Result<()> {
        if !self.missing.is_empty() {
            return self.descend();
        }
        let bound = self.totals.iter().fold(0, |bits, total| bits | total) as usize;
        if bound >= self.seen.len() {
            self.seen.resize((bound + 1).next_power_of_two(), false);
        }
        let seen = &mut self.seen[..];
        self.totals.iter().for_each(|&total| seen[total as usize] = true);
        Ok(())
    }

    fn descend(&mut self) -> Result<()> {
        let (width, depth) = (self.code.width, self.stack.len() / self.code.width);
        // Brent's test: a path that repeats comes back to the part at a power of two.
        if self.stack[((1 << depth.ilog2()) - 1) * width..][..width] == self.missing {
            return Err(self
                .code
                .program
                .cycle(&Vec::from_iter(self.stack.chunks(width)), &self.missing));
        }
        if depth >= DEEPEST {
            return self.pass_waypoint();
        }
        if self.machine.work - self.began_at > WORTH_SAVING {
            let (saved, seen) = (self.machine.save(), std::mem::take(&mut self.seen));
            self.bytes_aside += saved.bytes() + seen.len();
            self.machine.work += saved.bytes() as u64;
            self.put_aside.push(PutAside { depth: self.stack.len(), saved, seen });
        }
        self.stack.append(&mut self.missing);
        self.list_last();
        Ok(())
    }

    /// Goes on from the bottom of a full stack, if the game shrinks fast enough to end.
    fn pass_waypoint(&mut self) -> Result<()> {
        let (root, last) = (self.stack[..self.code.width].to_vec(), self.missing.clone());
        let [before, after] = [&root, &last].map(|row| row.iter().copied().fold(0, u64::max));
        let left = MOST_WAYPOINTS - self.waypoints.len() as u64;
        if after >= before || after / (before - after) >= left {
            let grows = after > before;
            let problem = if grows { problem::endless_growth } else { problem::game_too_long };
            return Err(
                problem(&self.code.program.name(&root), &self.code.program.name(&last)).into()
            );
        }
        self.waypoints.push(root);
        self.start_from(&last);
        Ok(())
    }
}
