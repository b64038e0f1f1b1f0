//! Connected regions of coins. Connected means through shared edges.

use std::iter;

use rustc_hash::FxHashSet;

use crate::position::{Move, Position};

/// A cell's neighbours that lie neither below nor right of the pivot.
fn neighbours(width: usize, pivot: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / width, cell % width);
    [
        (column < pivot % width).then(|| cell + 1),
        (row < pivot / width).then(|| cell + width),
        (row > 0).then(|| cell - width),
        (column > 0).then(|| cell - 1),
    ]
    .into_iter()
    .flatten()
}

/// Every region with this pivot, once each, by Redelmeier's method: a candidate that has
/// been tried stays marked, so that later branches never add it again.
pub(super) fn ending_at(position: &Position, pivot: usize) -> impl Iterator<Item = Vec<usize>> {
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
            if let Some(&cell) = candidates.get(level.next_candidate) {
                level.next_candidate += 1;
                let deeper = Level { candidates_before: candidates.len(), ..*level };
                levels.push(deeper);
                let around = neighbours(position.width, pivot, cell);
                candidates.extend(around.filter(|&next| marked.insert(next)));
                region.push(cell);
                return Some(region.clone());
            }
            for cell in candidates.drain(level.candidates_before..) {
                marked.remove(&cell);
            }
            levels.pop();
            region.pop();
        }
    })
}

/// The first coin of a move that is not connected to its pivot.
pub(super) fn cut_off(position: &Position, played: &Move) -> Option<usize> {
    let mut unreached: FxHashSet<usize> = played.others.iter().map(|&(cell, _)| cell).collect();
    let mut frontier = vec![played.cell];
    while let Some(cell) = frontier.pop() {
        let around = neighbours(position.width, played.cell, cell);
        frontier.extend(around.filter(|next| unreached.remove(next)));
    }
    unreached.into_iter().min()
}
