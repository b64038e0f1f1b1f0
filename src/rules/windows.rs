//! Tables for rules whose every move leaves one pile from a run of sizes. From one pile to the next each
//! run shifts only a little, so the mex is kept up to date and never taken afresh.

use std::ops::Range;

use super::language::{Body, NodeId, POISON, Program, Rule, Term, Values, apply};
use super::machine::Code;
use super::memo::UNKNOWN;

const LARGEST: u64 = 1 << 27;
/// With fewer moves than this, the ordinary search is as quick.
const FEWEST_MOVES: usize = 24;
/// It goes this far past the pile that is asked for, as the next is usually asked for too.
const AHEAD: usize = 1024;
const WORK_PER_PILE: u64 = 40;
const WORK_PER_SHIFT: u64 = 4;

/// How often each value is reached. Each level has a bit for every word of the one below that is full.
#[derive(Default)]
struct Tally {
    counts: Vec<u32>,
    levels: [Vec<u64>; 5],
    unknown: usize,
}

impl Tally {
    fn add(&mut self, value: u32) {
        let mut index = value as usize;
        if value == UNKNOWN {
            self.unknown += 1;
            return;
        } else if index >= self.counts.len() {
            self.counts.resize(index + AHEAD, 0);
            (1..)
                .zip(&mut self.levels)
                .for_each(|(height, level)| level.resize(((index + AHEAD) >> (6 * height)) + 1, 0));
        }
        self.counts[index] += 1;
        for level in &mut self.levels {
            level[index / 64] |= 1 << (index % 64);
            index /= 64;
            if level[index] != u64::MAX {
                break;
            }
        }
    }

    fn remove(&mut self, value: u32) {
        let mut index = value as usize;
        if value == UNKNOWN {
            self.unknown -= 1;
            return;
        }
        self.counts[index] -= 1;
        if self.counts[index] == 0 {
            for level in &mut self.levels {
                level[index / 64] &= !(1 << (index % 64));
                index /= 64;
            }
        }
    }

    fn mex(&self) -> u32 {
        let gap = |word: usize, level: &Vec<u64>| {
            64 * word + level.get(word).map_or(0, |bits| bits.trailing_ones() as usize)
        };
        if self.unknown > 0 { UNKNOWN } else { self.levels.iter().rfold(0, gap) as u32 }
    }
}

pub(super) struct Windows {
    /// A pile whose rules fail, or lead to no smaller pile, is unknown. So is any that reaches one.
    values: Vec<u32>,
    tally: Tally,
    /// By rule, the piles that are in the tally.
    runs: Vec<Range<usize>>,
    /// By scope.
    operations: Vec<Vec<NodeId>>,
    /// Each node's value.
    registers: Vec<i64>,
}

/// The pile that a rule leaves.
fn pile_left(body: &Body) -> Option<NodeId> {
    match &body.terms[..] {
        [Term::Component(pile)] if pile.count.is_none() => pile.arguments.first().copied(),
        _ => None,
    }
}

impl Windows {
    pub fn recognise(code: &Code) -> Option<Self> {
        let program = &code.program;
        let is_run = |Rule { body, scope, .. }: &Rule| {
            let is_steady =
                body.condition.is_none_or(|condition| program.nodes[condition].scope <= *scope);
            let has_range = matches!(&body.loops[..], [] | [_])
                && body.loops.iter().all(|each| matches!(each.values, Values::Range(..)));
            is_steady && has_range && pile_left(body).is_some_and(|pile| code.is_linear(pile))
        };
        let has_loop = program.rules.iter().any(|rule| !rule.body.loops.is_empty());
        let has_one_pile = program.kinds.len() == 1 && program.width() == 2;
        if !(has_loop && has_one_pile && program.rules.iter().all(is_run)) {
            return None;
        }
        let operations =
            (0..program.scope_count).map(|scope| code.operations(scope).to_vec()).collect();
        let runs = vec![0..0; program.rules.len()];
        let registers = program.nodes.iter().map(|node| node.value).collect();
        Some(Windows { values: Vec::new(), tally: Tally::default(), runs, operations, registers })
    }

    #[inline]
    pub fn value(&self, pile: u64) -> Option<u32> {
        self.values.get(usize::try_from(pile).ok()?).copied().filter(|&value| value != UNKNOWN)
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn bytes(&self) -> usize {
        4 * (self.values.capacity() + self.tally.counts.capacity())
    }

    fn bind(&mut self, program: &Program, variable: NodeId, value: i64) {
        self.registers[variable] = value;
        for &id in &self.operations[program.nodes[variable].scope] {
            let [a, b, c] = program.nodes[id].inputs.map(|input| self.registers[input]);
            self.registers[id] = apply(program.nodes[id].op, a, b, c);
        }
    }

    fn read(&self, node: NodeId) -> Option<i64> {
        Some(self.registers[node]).filter(|&value| value != POISON)
    }

    /// The piles that a rule's moves leave, if they are a run of smaller ones.
    fn run(
        &mut self,
        program: &Program,
        Rule { arguments, body, .. }: &Rule,
        pile: usize,
    ) -> Option<Range<usize>> {
        self.bind(program, arguments[0], pile as i64);
        let (left, each) = (pile_left(body)?, body.loops.first());
        let ends = match each.map(|each| &each.values) {
            Some(&Values::Range(first, last)) => [self.read(first)?, self.read(last)?],
            _ => [0, 0],
        };
        if ends[0] > ends[1]
            || body.condition.map_or(Some(1), |condition| self.read(condition))? == 0
        {
            return Some(0..0);
        }
        let [a, b] = ends.map(|end| {
            each.into_iter().for_each(|each| self.bind(program, each.variable, end));
            self.read(left)
        });
        let (low, high) = (a?.min(b?), a?.max(b?));
        (high < pile as i64 && high.abs_diff(low) == ends[1].abs_diff(ends[0]))
            .then(|| low.max(0) as usize..(high + 1).max(0) as usize)
    }

    /// Whether going through every smaller pile is the quicker way to this one.
    pub fn suits(&mut self, program: &Program, pile: u64) -> bool {
        let Some(missing) = pile.checked_sub(self.len() as u64).filter(|_| pile < LARGEST) else {
            return false;
        };
        let runs = Vec::from_iter(
            program.rules.iter().filter_map(|rule| self.run(program, rule, pile as usize)),
        );
        let moves: usize = runs.iter().map(Range::len).sum();
        let takes_few = runs.iter().any(|run| run.end + FEWEST_MOVES > pile as usize);
        moves >= FEWEST_MOVES && (takes_few || missing <= 64 * moves as u64)
    }

    /// Works towards a pile for about `work`, and returns the work done.
    pub fn extend(&mut self, program: &Program, pile: u64, work: u64) -> u64 {
        let mut done = 0;
        while done < work && self.len() <= pile as usize + AHEAD {
            let mut is_sound = true;
            for (index, rule) in program.rules.iter().enumerate() {
                let wanted = self.run(program, rule, self.len());
                is_sound &= wanted.is_some();
                done += WORK_PER_PILE + self.shift(index, wanted.unwrap_or(0..0), work);
                if done >= 2 * work {
                    return done;
                }
            }
            self.values.push(if is_sound { self.tally.mex() } else { UNKNOWN });
        }
        done
    }

    /// Moves a rule's run to where it is wanted. If it gives up on the way, it returns twice `work`.
    fn shift(&mut self, rule: usize, wanted: Range<usize>, work: u64) -> u64 {
        let (run, mut done) = (&mut self.runs[rule], 0);
        while *run != wanted {
            let is_apart = run.end <= wanted.start || wanted.end <= run.start;
            if Range::is_empty(run) && is_apart && run.start != wanted.start {
                *run = wanted.start..wanted.start;
            } else if run.start < wanted.start && run.start < run.end {
                self.tally.remove(self.values[run.start]);
                run.start += 1;
            } else if run.end > wanted.end && run.start < run.end {
                run.end -= 1;
                self.tally.remove(self.values[run.end]);
            } else if run.start > wanted.start {
                run.start -= 1;
                self.tally.add(self.values[run.start]);
            } else {
                self.tally.add(self.values[run.end]);
                run.end += 1;
            }
            done += WORK_PER_SHIFT;
            if done >= work {
                return 2 * work;
            }
        }
        done
    }
}
