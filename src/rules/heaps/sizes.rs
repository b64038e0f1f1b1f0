//! Sizes, as indices and in bytes.

/// A number too large for an index is past the end of any table.
pub(super) fn clamped(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

pub(super) fn held<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
