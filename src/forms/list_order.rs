//! Rules may sort a list or drop its zeros after a move. This finds what a hand did to the piles before that.

use crate::core::parts::sorted_rows;

/// What a game's rules do to the order of a list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ListOrder {
    Kept,
    Sorted,
    Changed,
}

impl ListOrder {
    pub fn of_rules(text: &str) -> Self {
        match (text.contains("sorted"), text.contains("reversed")) {
            (true, _) => ListOrder::Sorted,
            (false, true) => ListOrder::Changed,
            (false, false) => ListOrder::Kept,
        }
    }

    /// The new size of each pile of `before`. `None` where that would be a guess.
    pub(super) fn by_hand(self, before: &[u64], after: &[u64]) -> Option<Vec<u64>> {
        let is_in_order = after.is_sorted() || after.iter().rev().is_sorted();
        match self {
            ListOrder::Kept if before.len() == after.len() => Some(after.to_vec()),
            ListOrder::Kept => with_one_emptied(before, after),
            ListOrder::Sorted if is_in_order => with_one_resized(before, after),
            ListOrder::Sorted | ListOrder::Changed => None,
        }
    }
}

fn resized(list: &[u64], pile: usize, size: u64) -> Vec<u64> {
    [&list[..pile], &[size], &list[pile + 1..]].concat()
}

/// Between equal neighbours there is no telling which went, and the rules may allow only one.
fn with_one_emptied(before: &[u64], after: &[u64]) -> Option<Vec<u64>> {
    let pile = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let has_twin = pile > 0 && before.get(pile) == before.get(pile - 1);
    (before.get(pile + 1..)? == &after[pile..] && !has_twin).then(|| resized(before, pile, 0))
}

/// If two piles change, sorting has hidden which became which.
fn with_one_resized(before: &[u64], after: &[u64]) -> Option<Vec<u64>> {
    let (gone, come) = (lacking_from(after, before), lacking_from(before, after));
    let (old, new) = match (&gone[..], &come[..]) {
        (&[old], &[]) => (old, 0),
        (&[old], &[new]) if after.len() <= before.len() => (old, new),
        _ => return None,
    };
    Some(resized(before, before.iter().position(|&size| size == old)?, new))
}

/// The piles of `whole` that `list` has no match for, apart from empty ones.
fn lacking_from(list: &[u64], whole: &[u64]) -> Vec<u64> {
    let mut matches = sorted_rows(list, 1).into_iter().peekable();
    let is_lacking = |&size: &u64| {
        while matches.next_if(|&other| other < size).is_some() {}
        size > 0 && matches.next_if_eq(&size).is_none()
    };
    sorted_rows(whole, 1).into_iter().filter(is_lacking).collect()
}

/// The other ways in which rules may write this list: without its zeros, rising or falling.
pub(super) fn tidied(list: &[u64]) -> Vec<Vec<u64>> {
    let without_zeros = Vec::from_iter(list.iter().copied().filter(|&size| size > 0));
    let orders = |list: Vec<u64>| {
        let rising = sorted_rows(&list, 1);
        [list, rising.iter().rev().copied().collect(), rising]
    };
    let all = [without_zeros, list.to_vec()].into_iter().flat_map(orders);
    let mut lists = Vec::from_iter(all.filter(|tidy| tidy != list));
    lists.sort();
    lists.dedup();
    lists
}
