//! The notation of moves. `2:5` makes pile 2 a pile of 5, `1:1+2+4` splits pile 1, and
//! `4:1,2:4` changes two piles. `r1c2-3,r2c3` flips a block of coins and one more.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::{cursor, number, piles};
use crate::error::Result;
use crate::message::{Message, problem};
use crate::order::ascending;
use crate::position::{Move, Position, Shape};

/// Reads a move that fits the board. Whether it is legal is for the game to say.
pub(crate) fn read_move(position: &Position, typed: &str) -> Result<Move> {
    let text = cursor::folded(typed).trim().to_ascii_lowercase();
    Ok(match position.shape {
        Shape::Grid => read_region(position, &text, typed)?,
        _ => read_changes(position, &text, typed)?,
    })
}

pub(crate) fn write_move(position: &Position, played: &Move) -> String {
    if position.shape == Shape::Grid {
        return write_region(position, played);
    }
    let mut text = format!("{}:{}", played.cell + 1, piles::write_numbers(&played.becomes, '+'));
    text.extend(played.others.iter().map(|(pile, size)| format!(",{}:{size}", pile + 1)));
    text
}

type Parsed<T> = std::result::Result<T, Message>;

fn read_changes(position: &Position, text: &str, typed: &str) -> Parsed<Move> {
    let example = if position.shape == Shape::Pairs { "2:1+3" } else { "2:5" };
    let malformed = || problem::bad_move(typed, example);
    let mut named = FxHashSet::default();
    let mut changes = text.split(',').map(|change| {
        let (pile, sizes) = change.split_once(':').ok_or_else(malformed)?;
        let pile: u64 = pile.parse().map_err(|_| malformed())?;
        if !(1..=position.cells.len() as u64).contains(&pile) {
            return Err(problem::no_such_pile(pile, position.cells.len()));
        }
        let pile = pile as usize;
        if !named.insert(pile) {
            return Err(problem::pile_named_twice(pile));
        }
        let size = |word| number::read_number(word).map_err(|flaw| flaw.explain(word, pile));
        Ok(Move::replacing(pile - 1, sizes.split('+').map(size).collect::<Parsed<_>>()?))
    });
    let mut played = changes.next().ok_or_else(malformed)??;
    for change in changes {
        let Move { cell, becomes, .. } = change?;
        let [size] = becomes[..] else { return Err(malformed()) };
        played.others.push((cell, size));
    }
    played.others = ascending(played.others);
    Ok(played)
}

fn read_region(position: &Position, text: &str, typed: &str) -> Parsed<Move> {
    let range = |text: &str| -> Option<RangeInclusive<usize>> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Some(first.parse().ok()?..=last.parse().ok()?).filter(|range| !range.is_empty())
    };
    let block = |text: &str| {
        let (rows, columns) = text.strip_prefix('r')?.split_once('c')?;
        Some((range(rows)?, range(columns)?))
    };
    let mut coins = Vec::new();
    for text in text.split(',') {
        let (rows, columns) = block(text).ok_or_else(|| problem::bad_move(typed, "r1c2-3,r2c3"))?;
        let fits = |range: &RangeInclusive<usize>, most| *range.start() > 0 && *range.end() <= most;
        if !fits(&rows, position.rows()) || !fits(&columns, position.width) {
            return Err(problem::no_such_coin(position.rows(), position.width));
        }
        for row in rows {
            coins.extend(columns.clone().map(|column| position.cell_at(row, column)));
        }
        if coins.len() > position.cells.len() {
            return Err(problem::coin_named_twice());
        }
    }
    let named = coins.len();
    let played = position.flipping(coins);
    if played.others.len() + 1 == named { Ok(played) } else { Err(problem::coin_named_twice()) }
}

/// Runs within a row, merged with equal runs in the rows below.
fn write_region(position: &Position, played: &Move) -> String {
    let cells = played.others.iter().map(|&(cell, _)| cell).chain([played.cell]);
    let coins: Vec<(usize, usize)> = cells.map(|cell| position.row_and_column(cell)).collect();
    let mut blocks: Vec<([usize; 2], [usize; 2])> = Vec::new();
    for run in coins.chunk_by(|a, b| (a.0, a.1 + 1) == *b) {
        let (row, columns) = (run[0].0, [run[0].1, run[run.len() - 1].1]);
        match blocks.last_mut() {
            Some((rows, above)) if rows[1] + 1 == row && *above == columns => rows[1] = row,
            _ => blocks.push(([row, row], columns)),
        }
    }
    let range = |[first, last]: [usize; 2]| match first == last {
        true => first.to_string(),
        false => format!("{first}-{last}"),
    };
    let write = |(rows, columns)| format!("r{}c{}", range(rows), range(columns));
    blocks.into_iter().map(write).collect::<Vec<_>>().join(",")
}
