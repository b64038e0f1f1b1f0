//! Subtraction games. A run of consecutive amounts is a sliding window, whatever its length.

use super::sizes::{clamped, held};

/// Shorter runs are cheaper to mark one amount at a time.
const SHORTEST_RUN: usize = 6;

#[derive(Default)]
pub(super) struct Subtraction {
    singles: Vec<usize>,
    /// The least and the greatest amount of each run.
    runs: Vec<(usize, usize)>,
    /// For each value, the last heap that reached it by a single amount.
    reached_by: Vec<usize>,
    /// For each value, how often it occurs in the runs' windows.
    counts: Vec<u32>,
    /// A bit for each count that is not zero.
    in_windows: Vec<u64>,
}

impl Subtraction {
    pub fn new(amounts: &[u64]) -> Self {
        let words = amounts.len() / 64 + 1;
        let mut game = Self {
            reached_by: vec![usize::MAX; 64 * words],
            counts: vec![0; 64 * words],
            in_windows: vec![0; words],
            ..Self::default()
        };
        for run in amounts.chunk_by(|a, b| b - a == 1) {
            if run.len() < SHORTEST_RUN {
                game.singles.extend(run.iter().map(|&amount| clamped(amount)));
            } else {
                game.runs.push((clamped(run[0]), clamped(run[run.len() - 1])));
            }
        }
        game
    }

    /// Adds at least one value, and returns the work spent.
    pub fn extend(&mut self, values: &mut Vec<u32>, len: usize, work: u64) -> u64 {
        let mut spent = 0;
        loop {
            let heap = values.len();
            for &amount in self.singles.iter().take_while(|&&amount| amount <= heap) {
                self.reached_by[values[heap - amount] as usize] = heap;
                spent += 1;
            }
            for &(least, greatest) in self.runs.iter().take_while(|run| run.0 <= heap) {
                let entering = values[heap - least] as usize;
                self.counts[entering] += 1;
                self.in_windows[entering / 64] |= 1 << (entering % 64);
                if heap > greatest {
                    let leaving = values[heap - greatest - 1] as usize;
                    self.counts[leaving] -= 1;
                    self.in_windows[leaving / 64] ^=
                        u64::from(self.counts[leaving] == 0) << (leaving % 64);
                }
                spent += 4;
            }
            let value = self.mex(heap);
            values.push(value as u32);
            spent += 8 + value as u64 / 64;
            if values.len() >= len || spent >= work {
                return spent;
            }
        }
    }

    fn mex(&self, heap: usize) -> usize {
        let (mut word, mut free) = (0, !self.in_windows[0]);
        loop {
            while free == 0 {
                word += 1;
                free = !self.in_windows[word];
            }
            let value = 64 * word + free.trailing_zeros() as usize;
            if self.reached_by[value] != heap {
                return value;
            }
            free &= free - 1;
        }
    }

    pub fn bytes(&self) -> usize {
        held(&self.singles)
            + held(&self.runs)
            + held(&self.reached_by)
            + held(&self.counts)
            + held(&self.in_windows)
    }
}
