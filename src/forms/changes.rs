//! The notation of moves on piles. `2:5` makes pile 2 a pile of 5, `1:1+2+4` splits pile 1,
//! and `4:1,2:4` changes two piles.

use rustc_hash::FxHashSet;

use crate::core::message::{Message, problem};
use crate::text::{self, Sizes};

type Parsed<T> = Result<T, Message>;

pub(super) struct Changes {
    /// The pile named first, and what it becomes.
    pub cell: usize,
    pub becomes: Vec<u64>,
    /// Other piles, with their new sizes.
    pub others: Vec<(usize, u64)>,
}

pub(super) fn read(typed: &str, piles: usize, most: u64, example: &str) -> Parsed<Changes> {
    let text = text::folded(typed).trim().to_ascii_lowercase();
    let malformed = || problem::bad_move(typed, example);
    let mut named = FxHashSet::default();
    let mut changes = text.split(',').map(|change| {
        let (pile, sizes) = change.split_once(':').ok_or_else(malformed)?;
        let pile: u64 = pile.parse().map_err(|_| malformed())?;
        if !(1..=piles as u64).contains(&pile) {
            return Err(problem::no_such_pile(pile, piles));
        }
        let pile = pile as usize;
        if !named.insert(pile) {
            return Err(problem::pile_named_twice(pile));
        }
        let size = |word| Sizes { most, ..Sizes::PILES }.of_word(word, pile);
        Ok((pile - 1, sizes.split('+').map(size).collect::<Parsed<Vec<u64>>>()?))
    });
    let (cell, becomes) = changes.next().ok_or_else(malformed)??;
    let other = |change: Parsed<(usize, Vec<u64>)>| match change? {
        (cell, sizes) if sizes.len() == 1 => Ok((cell, sizes[0])),
        _ => Err(malformed()),
    };
    Ok(Changes { cell, becomes, others: changes.map(other).collect::<Parsed<_>>()? })
}

pub(super) fn write(cell: usize, becomes: &[u64]) -> String {
    format!("{}:{}", cell + 1, text::write_numbers(becomes, '+'))
}
