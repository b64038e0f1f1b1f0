//! Searches all the splits of one heap for one value, with vector compares.

use fearless_simd::{prelude::*, u16x32};

use super::sizes::held;

/// The splits compared between two branches.
const STEP: usize = 64;
/// The splits searched for one digit before the next has its turn. A value may be plentiful for
/// one digit and absent for another.
const TURN: usize = 16 * STEP;

/// The low halves of the values. Every match is confirmed on the whole values.
#[derive(Default)]
pub(super) struct Scanner {
    forwards: Vec<u16>,
    /// Filled from its end, so that a split's two parts both advance through memory.
    backwards: Vec<u16>,
}

impl Scanner {
    #[inline(always)]
    pub fn push(&mut self, value: u32) {
        let (len, room) = (self.forwards.len(), self.backwards.len());
        if len == room {
            self.backwards.resize(2 * room + STEP, 0);
            self.backwards.copy_within(..room, room + STEP);
        }
        let place = self.backwards.len() - 1 - len;
        self.backwards[place] = value as u16;
        self.forwards.push(value as u16);
    }

    /// Whether the next heap has a split worth `wanted`, with no part smaller than `from`.
    #[inline(always)]
    pub fn finds<S: Simd>(
        &self,
        simd: S,
        values: &[u32],
        (split_takes, unequal): (&[usize], bool),
        mut from: usize,
        wanted: u32,
        spent: &mut u64,
    ) -> bool {
        let heap = values.len();
        let target = u16x32::splat(simd, wanted as u16);
        while from <= heap / 2 {
            for &taken in split_takes {
                let left = heap.saturating_sub(taken);
                let end = (from + TURN).min((left + 2 - usize::from(unequal)) / 2);
                if end <= from {
                    break;
                }
                let is_wanted = |part: usize| values[part] ^ values[left - part] == wanted;
                let smaller = self.forwards[from..end].as_chunks::<STEP>().0;
                let larger = &self.backwards[self.backwards.len() - 1 - (left - from)..];
                let mut part = from;
                *spent += 8 + (end - from) as u64 / 32;
                for (smaller, larger) in smaller.iter().zip(larger.as_chunks::<STEP>().0) {
                    let first = xor(simd, &smaller[..32], &larger[..32]).simd_eq(target);
                    let second = xor(simd, &smaller[32..], &larger[32..]).simd_eq(target);
                    if (first | second).any_true() {
                        let mut matches = first.to_bitmask() | second.to_bitmask() << 32;
                        while matches != 0 {
                            if is_wanted(part + matches.trailing_zeros() as usize) {
                                return true;
                            }
                            matches &= matches - 1;
                        }
                    }
                    part += STEP;
                }
                if (part..end).any(is_wanted) {
                    return true;
                }
            }
            from += TURN;
        }
        false
    }

    pub fn bytes(&self) -> usize {
        held(&self.forwards) + held(&self.backwards)
    }
}

#[inline(always)]
fn xor<S: Simd>(simd: S, a: &[u16], b: &[u16]) -> u16x32<S> {
    u16x32::from_slice(simd, a) ^ u16x32::from_slice(simd, b)
}
