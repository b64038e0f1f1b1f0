//! The value of a small position, by search. No formula is known.

use rustc_hash::FxHashMap;

/// Within all three limits a search takes milliseconds.
const MOST_PILES: usize = 8;
const MOST_STONES: u64 = 40;
const MOST_MOVES: u64 = 1500;

type Piles = [u8; MOST_PILES];

pub(super) struct SmallValues {
    /// How many piles a move may take from.
    most: usize,
    /// By piles in ascending order.
    known: FxHashMap<Piles, u8>,
}

impl SmallValues {
    pub fn new(most: u64) -> Self {
        SmallValues { most: most.min(MOST_PILES as u64) as usize, known: FxHashMap::default() }
    }

    pub fn value(&mut self, sizes: &[u64]) -> Option<u64> {
        let (mut piles, mut stones) = (Piles::default(), 0);
        // By how many piles they take from.
        let mut moves = [0; MOST_PILES + 1];
        moves[0] = 1;
        for (index, &size) in sizes.iter().filter(|&&size| size > 0).enumerate() {
            stones = Some(stones + size).filter(|&stones| stones <= MOST_STONES)?;
            *piles.get_mut(index)? = size as u8;
            (0..self.most).rev().for_each(|count| moves[count + 1] += moves[count] * size);
        }
        (moves.iter().sum::<u64>() <= MOST_MOVES).then(|| self.value_of(piles).into())
    }

    fn value_of(&mut self, mut piles: Piles) -> u8 {
        piles.sort_unstable();
        if let Some(&value) = self.known.get(&piles) {
            return value;
        }
        // No value is larger than the number of stones.
        let value = self.reached(piles, 0, self.most).trailing_ones() as u8;
        self.known.insert(piles, value);
        value
    }

    /// One bit for each value that taking from up to `count` piles reaches, from the pile `first` on.
    fn reached(&mut self, piles: Piles, first: usize, count: usize) -> u64 {
        let mut reached = 0;
        for pile in (first..MOST_PILES).filter(|_| count > 0) {
            let mut next = piles;
            for left in 0..piles[pile] {
                next[pile] = left;
                reached |= 1 << self.value_of(next) | self.reached(next, pile + 1, count - 1);
            }
        }
        reached
    }
}
