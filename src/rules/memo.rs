//! The values found so far. Small parts of up to four arguments sit in arrays, and the rest in hash tables.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::language::Kind;
use super::rows::kind_of;

pub(super) const UNKNOWN: u32 = u32::MAX;

/// Many small tables, so that growing one never stalls the page.
const SHARDS: usize = 256;
/// An array may be this sparse.
const SLACK: usize = 1 << 16;
const MOST_IN_AN_ARRAY: usize = 1 << 26;

/// A line, a square or a cube. The last argument runs fastest.
#[derive(Clone, Default)]
pub(super) struct Dense {
    pub side: usize,
    pub values: Vec<u32>,
}

/// Open addressing. Each slot is a value plus one, and then its part.
#[derive(Clone, Default)]
struct Shard {
    slots: Vec<u64>,
    count: usize,
}

pub(super) struct Memo {
    arities: Vec<usize>,
    pub dense: Vec<Dense>,
    shards: Vec<Shard>,
    pub count: usize,
    pub bytes: usize,
}

impl Shard {
    /// Where the part is, or would go.
    fn find(&self, row: &[u64], hash: u64) -> Option<usize> {
        let stride = row.len() + 1;
        let mask = (self.slots.len() / stride).checked_sub(1)?;
        let places = (hash as usize / SHARDS..).map(|index| (index & mask) * stride);
        places
            .into_iter()
            .find(|&at| self.slots[at] == 0 || self.slots[at + 1..at + stride] == *row)
    }

    fn put(&mut self, row: &[u64], stored: u64) {
        let at = self.find(row, hash(row)).expect("a shard is never full");
        self.slots[at] = stored;
        self.slots[at + 1..][..row.len()].copy_from_slice(row);
    }
}

fn hash(row: &[u64]) -> u64 {
    FxBuildHasher.hash_one(row).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33
}

impl Memo {
    pub fn for_kinds(kinds: &[Kind]) -> Self {
        let arities: Vec<usize> = kinds.iter().map(|kind| kind.arity).collect();
        let dense = vec![Dense::default(); arities.len()];
        Memo { arities, dense, shards: vec![Shard::default(); SHARDS], count: 0, bytes: 0 }
    }

    fn dense_index(&self, row: &[u64]) -> Option<(usize, usize)> {
        let kind = kind_of(row);
        let side = self.dense[kind].side as u64;
        let index = row[..self.arities[kind]]
            .iter()
            .try_fold(0, |index, &size| (size < side).then(|| index * side + size))?;
        (side > 0).then_some((kind, index as usize))
    }

    pub fn get(&self, row: &[u64]) -> Option<u32> {
        let dense = self.dense_index(row).map(|(kind, index)| self.dense[kind].values[index]);
        dense.filter(|&value| value != UNKNOWN).or_else(|| {
            let hash = hash(row);
            let shard = &self.shards[hash as usize % SHARDS];
            shard.slots[shard.find(row, hash)?].checked_sub(1).map(|value| value as u32)
        })
    }

    pub fn insert(&mut self, row: &[u64], value: u32) {
        self.count += 1;
        if self.dense_index(row).is_none() {
            self.widen(row);
        }
        if let Some((kind, index)) = self.dense_index(row) {
            self.dense[kind].values[index] = value;
            return;
        }
        let (shard, stride) = (&mut self.shards[hash(row) as usize % SHARDS], row.len() + 1);
        shard.count += 1;
        if 3 * shard.count * stride > 2 * shard.slots.len() {
            let larger = vec![0; (2 * shard.slots.len()).max(4 * stride)];
            let old = std::mem::replace(&mut shard.slots, larger);
            old.chunks(stride)
                .filter(|slot| slot[0] > 0)
                .for_each(|slot| shard.put(&slot[1..], slot[0]));
            self.bytes += 8 * (shard.slots.len() - old.len());
        }
        shard.put(row, u64::from(value) + 1);
    }

    /// Grows a kind's array to hold this part, unless it would be mostly empty.
    fn widen(&mut self, row: &[u64]) {
        let kind = kind_of(row);
        let (arity @ 1..=4, dense) = (self.arities[kind], &mut self.dense[kind]) else { return };
        let largest = row[..arity]
            .iter()
            .fold(if arity > 2 { 7 } else { 15 }, |largest, &argument| argument.max(largest));
        // A line grows a little at a time, since filling a long one at once would stall the page.
        let side = if arity == 1 {
            largest + 1 + largest.min(1 << 16)
        } else {
            (largest + 1).next_power_of_two()
        };
        let allowed = (SLACK + 64 * self.count).min(MOST_IN_AN_ARRAY) as u64;
        let Some(size) = side.checked_pow(arity as u32).filter(|&size| size <= allowed) else {
            return;
        };
        let (side, size) = (side as usize, size as usize);
        self.bytes += 4 * (size - dense.values.len());
        if arity > 1 {
            let old = std::mem::replace(&mut dense.values, vec![UNKNOWN; size]);
            let old_side = dense.side.max(1);
            for (line, old) in old.chunks(old_side).enumerate() {
                let place = |axis: u32| line / old_side.pow(axis - 1) % old_side * side.pow(axis);
                dense.values[(1..arity as u32).map(place).sum()..][..old_side].copy_from_slice(old);
            }
        }
        dense.values.resize(size, UNKNOWN);
        dense.side = side;
    }
}
