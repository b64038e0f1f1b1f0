//! SplitMix64, seeded by FNV-1a. It is written out here because stored seeds must outlive any library's version.

use std::ops::RangeInclusive;

pub(super) struct Dice(u64);

impl Dice {
    pub fn new(seed: &str) -> Self {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Dice(seed.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    pub fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start() + (mixed ^ mixed >> 31) % (range.end() - range.start() + 1)
    }

    pub fn rolls(&mut self, count: u64, range: RangeInclusive<u64>) -> Vec<u64> {
        (0..count).map(|_| self.roll(range.clone())).collect()
    }

    pub fn flip(&mut self) -> bool {
        self.roll(0..=1) == 1
    }
}
