//! Connected regions of coins. Connected means through shared edges.

use std::iter;

use rustc_hash::FxHashSet;

use super::values::Coin;

/// A coin's neighbours that lie neither below nor right of the pivot.
fn neighbours(pivot: Coin, (row, column): Coin) -> impl Iterator<Item = Coin> {
    let around = [(row, column + 1), (row + 1, column), (row - 1, column), (row, column - 1)];
    let is_inside =
        move |coin: &Coin| (1..=pivot.0).contains(&coin.0) && (1..=pivot.1).contains(&coin.1);
    around.into_iter().filter(is_inside)
}

/// Every region with this pivot, once each, by Redelmeier's method: a candidate that has
/// been tried stays marked, so that later branches never add it again.
pub(super) fn ending_at(pivot: Coin) -> impl Iterator<Item = Vec<Coin>> {
    struct Level {
        next_candidate: usize,
        candidates_before: usize,
    }
    let mut candidates = vec![pivot];
    let mut marked = FxHashSet::from_iter([pivot]);
    let mut levels = vec![Level { next_candidate: 0, candidates_before: 0 }];
    let mut region = Vec::new();
    iter::from_fn(move || {
        loop {
            let level = levels.last_mut()?;
            if let Some(&coin) = candidates.get(level.next_candidate) {
                level.next_candidate += 1;
                let deeper = Level { candidates_before: candidates.len(), ..*level };
                levels.push(deeper);
                let around = neighbours(pivot, coin);
                candidates.extend(around.filter(|&next| marked.insert(next)));
                region.push(coin);
                return Some(region.clone());
            }
            for coin in candidates.drain(level.candidates_before..) {
                marked.remove(&coin);
            }
            levels.pop();
            region.pop();
        }
    })
}

/// The first coin of a move that is not connected to its pivot.
pub(super) fn cut_off(pivot: Coin, mut unreached: FxHashSet<Coin>) -> Option<Coin> {
    let mut frontier = vec![pivot];
    while let Some(coin) = frontier.pop() {
        let around = neighbours(pivot, coin);
        frontier.extend(around.filter(|next| unreached.remove(next)));
    }
    unreached.into_iter().min()
}
