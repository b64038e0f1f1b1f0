//! Sorting, where it is not the main cost.

use std::collections::BinaryHeap;

/// A heap sort. The standard sort is faster, but adds 3 kB to the embed for each type it sorts.
pub(crate) fn ascending<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}

/// In ascending order, each once.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut sorted = ascending(items);
    sorted.dedup();
    sorted
}
