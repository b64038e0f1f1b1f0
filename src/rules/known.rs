//! Values by row, whatever its length. Rows of one width go in a `Memo`, which is faster.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Many small tables, so that growing one never stalls the page.
const SHARDS: usize = 256;

pub(crate) struct Known {
    shards: Vec<FxHashMap<Box<[u64]>, u32>>,
    pub count: usize,
    pub bytes: usize,
}

impl Default for Known {
    fn default() -> Self {
        Known { shards: vec![FxHashMap::default(); SHARDS], count: 0, bytes: 0 }
    }
}

impl Known {
    fn shard(row: &[u64]) -> usize {
        (FxBuildHasher.hash_one(row) >> 24) as usize % SHARDS
    }

    #[inline]
    pub fn get(&self, row: &[u64]) -> Option<u32> {
        self.shards[Known::shard(row)].get(row).copied()
    }

    pub fn insert(&mut self, row: &[u64], value: u32) {
        self.shards[Known::shard(row)].insert(row.into(), value);
        (self.count, self.bytes) = (self.count + 1, self.bytes + 8 * row.len() + 64);
    }
}
