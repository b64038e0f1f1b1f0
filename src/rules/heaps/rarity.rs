//! Sorts heaps into rare and common, so that a split is common only if one of its parts is rare.
//!
//! The sorting goes by a heap's key: its value, followed in some games by a bit for its parity.
//! Like values, the keys of a split's parts XOR to the key of the option.

/// Any mask gives correct values. The default makes every key rare.
#[derive(Clone, Copy, Default)]
pub(super) struct Rarity {
    mask: usize,
    /// 1 if keys have a parity bit, or else 0.
    pub parity_bits: usize,
    /// The parity of the number of stones that every split takes.
    taken_parity: usize,
}

impl Rarity {
    /// The sorting with the fewest rare heaps, and how many those are.
    ///
    /// `census[2 * value + heap % 2]` counts heaps, and its length is a power of two.
    pub fn best(census: &[u32], split_takes: &[usize], unequal: bool) -> (Self, usize) {
        let taken_parity = split_takes.first().map_or(0, |taken| taken % 2);
        // Where equal parts are barred, 0 must stay rare, so that the scan settles it.
        let one_parity = !unequal && split_takes.iter().all(|taken| taken % 2 == taken_parity);
        // The Walsh-Hadamard transform gives rare heaps less common heaps, for every mask at once.
        let mut excess: Vec<i64> =
            (0..census.len()).map(|key| census[key ^ taken_parity].into()).collect();
        for bit in (0..census.len().ilog2()).map(|place| 1 << place) {
            for low in (0..census.len()).filter(|low| low & bit == 0) {
                let (a, b) = (excess[low], excess[low | bit]);
                (excess[low], excess[low | bit]) = (a + b, a - b);
            }
        }
        let masks = (0..census.len()).filter(|mask| one_parity || mask % 2 == 0);
        let mask = masks.min_by_key(|&mask| excess[mask]).unwrap_or(0);
        let parity_bits = mask % 2;
        let rarity = Self { mask: mask >> (1 - parity_bits), parity_bits, taken_parity };
        (rarity, ((excess[0] + excess[mask]) / 2) as usize)
    }

    #[inline(always)]
    pub fn key(self, heap: usize, value: u32) -> usize {
        (value as usize) << self.parity_bits | (heap ^ self.taken_parity) & self.parity_bits
    }

    #[inline(always)]
    pub fn is_common(self, key: usize) -> bool {
        (key & self.mask).count_ones() % 2 == 1
    }

    /// How many heaps have each key.
    pub fn count_keys(self, census: &[u32]) -> Vec<u32> {
        let mut counts = vec![0; census.len()];
        for (index, count) in census.iter().enumerate() {
            counts[self.key(index % 2, index as u32 / 2)] += count;
        }
        counts.truncate(counts.iter().rposition(|&count| count > 0).map_or(0, |key| key + 1));
        counts
    }
}
