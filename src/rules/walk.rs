//! Finds values for rules that the interpreter runs. A part whose move needs an unknown value waits on a stack.

use std::rc::Rc;

use super::known::Known;
use super::leaves::Lister;
use super::machine::Code;
use super::scripted::{Scripted, Step};
use crate::core::error::Result;
use crate::core::message::problem;
use crate::core::nimber::mex;
use crate::core::parts::split;

const DEEPEST: usize = 1 << 18;
const WORK_PER_PART: u64 = 300;

struct Frame {
    moves: Scripted,
    /// Whether `moves` holds a whole move that is yet to be valued.
    is_waiting: bool,
    reached: Vec<u64>,
    /// What the frames up to this one held when it was put aside.
    bytes_so_far: usize,
}

pub(super) struct Walk {
    code: Rc<Code>,
    stack: Vec<Frame>,
    pub work: u64,
}

impl Walk {
    pub fn new(code: Rc<Code>) -> Self {
        Walk { code, stack: Vec::new(), work: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.stack.last().map_or(0, |top| top.bytes_so_far + 8 * top.reached.len())
    }

    /// Works on a part for about `work`. Called again for the same one, it carries on.
    pub fn run(&mut self, known: &mut Known, row: &[u64], work: u64) -> Result<Option<u32>> {
        if self.stack.first().is_none_or(|root| root.moves.row != row) {
            self.stack.clear();
            self.descend(row)?;
        }
        self.carry_on(known, self.work + work).inspect_err(|_| self.stack.clear())
    }

    fn carry_on(&mut self, known: &mut Known, until: u64) -> Result<Option<u32>> {
        let code = self.code.clone();

        while self.work < until {
            let top = self.stack.last_mut().expect("the root is the last to get its value");
            let before = top.moves.work();
            let step = if top.is_waiting { Step::Move } else { top.moves.step()? };
            self.work += top.moves.work() - before;
            match step {
                Step::Working => {}
                Step::Move => {
                    let leaves = &mut top.moves.begun;
                    self.work += 30 + 3 * leaves.rows.len() as u64;
                    let mut parts = split(&leaves.rows, code.fixed_width)
                        .filter(|row| code.program.bundle_size(row).is_none());
                    let total = parts.try_fold(0, |total, row| {
                        known.get(row).map(|value| total ^ value).ok_or_else(|| row.to_vec())
                    });
                    drop(parts);
                    top.is_waiting = total.is_err();
                    match total {
                        Ok(total) => {
                            top.reached.push(total.into());
                            leaves.rows.clear();
                            leaves.is_too_long = false;
                        }
                        Err(missing) => self.descend(&missing)?,
                    }
                }
                Step::Done => {
                    let value = mex(&top.reached) as u32;
                    known.insert(&top.moves.row, value);
                    self.stack.pop();
                    if self.stack.is_empty() {
                        return Ok(Some(value));
                    }
                }
            }
        }
        Ok(None)
    }

    fn descend(&mut self, row: &[u64]) -> Result<()> {
        let (depth, name) = (self.stack.len(), |row: &[u64]| self.code.program.name(row));
        // Brent's test: a path that repeats comes back to the part at a power of two.
        if depth > 0 && self.stack[(1 << depth.ilog2()) - 1].moves.row == row {
            let path = Vec::from_iter(self.stack.iter().map(|frame| &frame.moves.row[..]));
            return Err(self.code.program.cycle(&path, row));
        } else if depth == DEEPEST {
            return Err(problem::game_too_deep(&name(&self.stack[0].moves.row), &name(row)).into());
        }
        let below = self
            .stack
            .last()
            .map_or(0, |top| top.bytes_so_far + top.moves.bytes() + 8 * top.reached.len());
        let moves = Scripted::new(&self.code, row, None);
        self.stack.push(Frame {
            moves,
            is_waiting: false,
            reached: Vec::new(),
            bytes_so_far: below,
        });
        self.work += WORK_PER_PART + 10 * row.len() as u64;
        Ok(())
    }
}
