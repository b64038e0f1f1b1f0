//! A table that grows by the method that suits its game, until a period is proved.

use super::digits::LEAVES_TWO;
use super::period::Theorem;
use super::sizes::{clamped, held};
use super::splitting::Splitting;
use super::subtraction::Subtraction;
use crate::core::oracle::Period;

const LONGEST_PROOF: usize = 50_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HeapGame {
    /// `digits[k]` says what taking k stones may leave: 1 nothing, 2 one pile, 4 two.
    /// `digits[0]` is 0 or 4.
    Octal(Vec<u8>),
    /// The distinct, ascending, positive amounts that may be taken.
    Subtraction(Vec<u64>),
    /// Split a pile into two unequal piles.
    Grundy,
}

enum Method {
    Splitting(Box<Splitting>),
    Subtraction(Subtraction),
}

pub(crate) struct HeapTable {
    /// A value is at most the number of moves, so memory runs out long before 32 bits do.
    values: Vec<u32>,
    method: Method,
    theorem: Option<Theorem>,
    period: Option<Period>,
    /// The length at which to look for a period next.
    next_check: usize,
    /// The least length at which reaching the caller's target earns an extra look.
    next_extra_check: usize,
}

impl HeapTable {
    pub fn new(game: HeapGame) -> Self {
        let splitting = |digits, unequal| Method::Splitting(Splitting::new(digits, unequal).into());
        let (method, theorem) = match &game {
            HeapGame::Octal(digits) => {
                let most_taken = digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
                (splitting(digits, false), Some(Theorem::Octal { most_taken }))
            }
            HeapGame::Subtraction(amounts) => {
                let most_taken = amounts.last().map_or(1, |&amount| clamped(amount));
                let method = Method::Subtraction(Subtraction::new(amounts));
                (method, Some(Theorem::Subtraction { most_taken }))
            }
            HeapGame::Grundy => (splitting(&[LEAVES_TWO], true), None),
        };
        Self { values: vec![], method, theorem, period: None, next_check: 1, next_extra_check: 0 }
    }

    /// Computes at least one more value, unless there are `len` already or a period is proved.
    /// Returns after about `work` nanoseconds, estimated by counting operations.
    pub fn extend(&mut self, len: usize, work: u64) {
        let mut spent = 0;
        while self.period.is_none() && self.len() < len {
            // Doubling would leave up to half of the budget of memory unused.
            if self.len() == self.values.capacity() {
                self.values.reserve_exact(self.len() / 4 + 1024);
            }
            let until = len.min(self.next_check).min(self.values.capacity());
            let left = work - spent;
            spent += match &mut self.method {
                Method::Splitting(method) => method.extend(&mut self.values, until, left),
                Method::Subtraction(method) => method.extend(&mut self.values, until, left),
            };
            let count = self.len();
            let extra = count == len && count >= self.next_extra_check;
            if extra {
                self.next_extra_check = count + count / 64;
            }
            if extra || count == self.next_check {
                self.next_check = count + count / 10 + 1;
                self.period = self.theorem.and_then(|theorem| theorem.prove(&self.values));
                spent += count as u64;
            }
            if spent >= work {
                break;
            }
        }
    }

    /// How many values are computed, from the empty heap on.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// `None` for a heap past the table, unless a period is proved.
    #[inline]
    pub fn value(&self, heap: u64) -> Option<u32> {
        self.values.get(clamped(heap)).copied().or_else(|| {
            let Period { preperiod, period } = self.period?;
            Some(self.values[(preperiod + (heap - preperiod) % period) as usize])
        })
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// A theorem needs a table longer than the most that a move takes.
    fn shortest_proof(&self) -> usize {
        match self.theorem {
            Some(Theorem::Octal { most_taken } | Theorem::Subtraction { most_taken }) => most_taken,
            None => usize::MAX,
        }
    }

    pub fn is_provable(&self) -> bool {
        self.shortest_proof() < LONGEST_PROOF
    }

    /// The memory that a heap's value is sure to need.
    pub fn least_bytes(&self, heap: u64) -> usize {
        clamped(heap).min(self.shortest_proof()).saturating_mul(size_of::<u32>())
    }

    /// The memory held.
    pub fn bytes(&self) -> usize {
        held(&self.values)
            + match &self.method {
                Method::Splitting(method) => method.bytes(),
                Method::Subtraction(method) => method.bytes(),
            }
    }
}
