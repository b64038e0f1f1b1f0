//! The notation of moves on piles. `2:5` makes pile 2 a pile of 5, `1:1+2+4` splits pile 1,
//! and `4:1,2:4` changes two piles.

use rustc_hash::FxHashSet;

use crate::core::message::{Message, problem};
use crate::core::parts::{Move, Parts};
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
    read_naming(typed, piles, most, example, problem::no_such_pile)
}

/// On a strip, `2:5` moves the second coin to square 5.
pub(super) fn read_slide(typed: &str, coins: usize, most: u64, example: &str) -> Parsed<Changes> {
    let changes = read_naming(typed, coins, most, example, problem::no_such_counter)?;
    let is_one = changes.becomes.len() == 1 && changes.others.is_empty();
    if is_one { Ok(changes) } else { Err(problem::one_coin_only()) }
}

fn read_naming(
    typed: &str,
    piles: usize,
    most: u64,
    example: &str,
    no_such: fn(u64, usize) -> Message,
) -> Parsed<Changes> {
    let text = text::folded(typed).trim().to_ascii_lowercase();
    let malformed = || problem::bad_move(typed, example);
    let mut named = FxHashSet::default();
    let mut changes = text.split(',').map(|change| {
        let (pile, sizes) = change.split_once(':').ok_or_else(malformed)?;
        let pile: u64 = pile.parse().map_err(|_| malformed())?;
        if !(1..=piles as u64).contains(&pile) {
            return Err(no_such(pile, piles));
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

/// In a game of one part, the cells that a move changes, with their new contents.
pub(super) fn changed<'a>(
    parts: &'a Parts,
    played: &'a Move,
) -> impl Iterator<Item = (usize, u64)> + 'a {
    played.leaves.iter().copied().enumerate().filter(|&(cell, size)| size != parts.cells[cell])
}
