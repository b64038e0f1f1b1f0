//! Builds a short region whose coins' values XOR to a wanted number.
//! docs/games.md explains why each case works.

use super::values::{Coin, coin_bit};
use crate::core::nimber::Nimber;

/// The top bit of `wanted` must be the pivot's value.
pub(super) fn region(row: usize, column: usize, wanted: &Nimber) -> Vec<Coin> {
    if row > column {
        return region(column, row, wanted).into_iter().map(|(r, c)| (c, r)).collect();
    }
    if row == 1 {
        return along_the_edge(column, wanted);
    }
    let edge = by_way_of_the_edge(row, column, wanted);
    through_the_inside(row, column, wanted)
        .filter(|inside| inside.len() <= edge.len())
        .unwrap_or(edge)
}

/// The values of the first `columns` coins of row 1 XOR to this.
fn gray(columns: usize) -> u64 {
    (columns ^ columns >> 1) as u64
}

fn along_the_edge(column: usize, wanted: &Nimber) -> Vec<Coin> {
    let kept = (0..column).find(|&kept| Nimber::from(gray(kept) ^ gray(column)) == *wanted);
    let kept = kept.expect("the Gray code reaches every value below the pivot's");
    (kept + 1..=column).map(|c| (1, c)).collect()
}

/// One coin on each anti-diagonal whose bit is wanted and two on the others, down to the
/// lowest wanted bit. Bits 0 and 1 exist only on the edge, and row 2 has no room for a second coin.
fn through_the_inside(row: usize, column: usize, wanted: &Nimber) -> Option<Vec<Coin>> {
    let lowest = (2..=coin_bit(row, column)).find(|&bit| wanted.has_bit(bit))?;
    let mut coins = match (lowest, wanted.has_bit(1), wanted.has_bit(0)) {
        (_, false, false) => vec![],
        (2 | 3, false, true) if column > 2 => vec![(1, 3)],
        (2, true, false) => vec![(1, 2)],
        (2, true, true) => vec![(1, 2), (1, 1)],
        (3, true, true) => vec![(1, 3), (1, 2)],
        _ => return None,
    };
    for bit in lowest..=coin_bit(row, column) {
        let (r, c) = if bit >= column { (bit + 2 - column, column) } else { (2, bit) };
        coins.push((r, c));
        if !wanted.has_bit(bit) {
            coins.push((r < row).then_some((r + 1, c - 1))?);
        }
    }
    Some(coins)
}

/// A spine up the pivot's column and left along row 1, as far as needed,
/// with one coin beside it for each bit that is still wrong.
fn by_way_of_the_edge(row: usize, column: usize, wanted: &Nimber) -> Vec<Coin> {
    let top = coin_bit(row, column);
    let without_column = wanted ^ &Nimber::with_bits(column..=top);
    let wrong_from = |end: usize| &without_column ^ &(gray(column) ^ gray(end - 1)).into();
    let is_enough = |&end: &usize| wrong_from(end).bottom_bit().is_none_or(|bit| bit >= end);
    let end = (3..=column).rev().find(is_enough).unwrap_or(2);
    let wrong = wrong_from(end);

    let mut coins: Vec<Coin> = (2..=row).map(|r| (r, column)).collect();
    coins.extend((end..=column).map(|c| (1, c)));
    let beside = |bit| if bit < column { (2, bit) } else { (bit + 3 - column, column - 1) };
    coins.extend((2..top).filter(|&bit| wrong.has_bit(bit)).map(beside));
    match (wrong.has_bit(1), wrong.has_bit(0)) {
        (false, false) => {}
        (false, true) => coins.push((1, 1)),
        (true, true) => coins.extend([(1, 1), (2, 1)]),
        (true, false) if coins.contains(&(2, 2)) => coins.push((2, 1)),
        (true, false) => coins.retain(|&coin| coin != (1, 2)),
    }
    coins
}
