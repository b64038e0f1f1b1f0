//! A position is lost exactly when every binary column of its piles sums to a multiple of k + 1 (Moore 1910).

/// How many piles have each bit, lowest first.
pub(super) fn sums(piles: &[u64]) -> Vec<usize> {
    let bits = u64::BITS - piles.iter().fold(0, |all, size| all | size).leading_zeros();
    (0..bits).map(|bit| piles.iter().filter(|&&size| size >> bit & 1 == 1).count()).collect()
}

pub(super) fn remainders(piles: &[u64], most: u64) -> Vec<usize> {
    sums(piles).into_iter().map(|sum| (sum as u64 % (most + 1)) as usize).collect()
}

pub(super) fn are_balanced(piles: &[u64], most: u64) -> bool {
    remainders(piles, most).iter().all(|&remainder| remainder == 0)
}

/// Balances the columns from the top. Once a pile has lost a bit, its lower bits are free to choose.
pub(super) fn balanced(piles: &[u64], most: u64) -> Vec<u64> {
    let (mut next, mut lowered) = (piles.to_vec(), Vec::<usize>::new());
    for bit in (0..sums(piles).len()).rev().map(|bit| 1 << bit) {
        lowered.iter().for_each(|&pile| next[pile] &= !bit);
        let holders = Vec::from_iter((0..next.len()).filter(|&pile| next[pile] & bit != 0));
        let excess = holders.len() as u64 % (most + 1);
        let lacking = (most + 1 - excess) % (most + 1);
        if lacking <= lowered.len() as u64 {
            lowered[..lacking as usize].iter().for_each(|&pile| next[pile] |= bit);
        } else {
            holders[..excess as usize].iter().for_each(|&pile| next[pile] ^= bit);
            lowered.extend(&holders[..excess as usize]);
        }
    }
    next
}
