//! Grids of coins.

use super::cursor::{Cursor, fold};
use super::wrapping::{self, Brackets, is_closing, is_separator};
use crate::core::error::Result;
use crate::core::message::{Message, problem};
use crate::core::parts::Parts;

pub(crate) const HEADS: u64 = 0;
pub(crate) const TAILS: u64 = 1;
pub(crate) const LONGEST_SIDE: usize = 1000;

fn face(c: char) -> Option<u64> {
    match c {
        'H' | 'h' | '正' => Some(HEADS),
        'T' | 't' | '反' => Some(TAILS),
        _ => None,
    }
}

pub(crate) fn read_coins(text: &str) -> Result<Parts> {
    let mut cursor = Cursor::new(text);
    wrapping::skip_declaration(&mut cursor, |c| face(c).is_some());
    let claimed = claimed_size(&mut cursor);
    let Coins { faces, mut rows } = coins(cursor)?;
    let Some(&(first, mut columns)) = rows.first() else {
        return Err(problem::no_position().into());
    };
    if let Some((row, &(at, coins))) = rows.iter().enumerate().find(|(_, row)| row.1 != columns) {
        return Err(at.error(problem::ragged_row(row + 1, coins, columns)));
    }
    if let Some((at, claimed_rows, claimed_columns)) = claimed {
        if rows.len() == 1 && claimed_rows.checked_mul(claimed_columns) == Some(columns as u64) {
            columns = claimed_columns as usize;
            rows.resize(claimed_rows as usize, (first, columns));
        } else if (claimed_rows, claimed_columns) != (rows.len() as u64, columns as u64) {
            let wrong =
                problem::wrong_grid_size(claimed_rows, claimed_columns, rows.len(), columns);
            return Err(at.error(wrong));
        }
    }
    if rows.len().max(columns) > LONGEST_SIDE {
        return Err(rows.get(LONGEST_SIDE).map_or(first, |row| row.0).error(problem::grid_limit()));
    }
    Ok(Parts { width: columns, cells: faces })
}

/// The `2 3` that comes before the rows in a contest's input.
fn claimed_size<'a>(cursor: &mut Cursor<'a>) -> Option<(Cursor<'a>, u64, u64)> {
    let mut ahead = *cursor;
    let mut side = |between: &str| {
        while wrapping::skip_remark(&mut ahead) || ahead.skip_while(|c| between.contains(c)) > 0 {}
        let start = ahead;
        ahead.skip_while(|c| c.is_ascii_digit());
        Some((start, super::number::digits_of(ahead.since(start)).parse().ok()?))
    };
    let ((at, rows), (_, columns)) = (side(" \n\"")?, side(" \n,;x*\"")?);
    let mut next = ahead;
    next.skip_while(|c| is_separator(c) || c == '/');
    face(next.peek()?)?;
    *cursor = ahead;
    Some((at, rows, columns))
}

struct Coins<'a> {
    faces: Vec<u64>,
    /// Where each row starts, and its length.
    rows: Vec<(Cursor<'a>, usize)>,
}

/// Lone letters on a line make one row. A word of several letters is a row by itself.
fn coins(mut cursor: Cursor) -> Result<Coins> {
    let mut coins = Coins { faces: Vec::new(), rows: Vec::new() };
    let mut brackets = Brackets::default();
    let (mut in_row, mut in_line, mut lines) = (false, false, 0);
    let (mut shared_line, mut has_other_gaps) = (None, false);
    let mut last_word_end = cursor;
    loop {
        if wrapping::skip_remark(&mut cursor) {
            continue;
        }
        let at = cursor;
        let before = coins.faces.len();
        while let Some(face) = cursor.peek().and_then(face) {
            coins.faces.push(face);
            cursor.bump();
            if coins.faces.len() > LONGEST_SIDE * LONGEST_SIDE {
                return Err(at.error(problem::grid_limit()));
            }
        }
        let length = coins.faces.len() - before;
        if length > 0 {
            match coins.rows.last_mut() {
                Some(row) if in_row && length == 1 => {
                    row.1 += 1;
                    has_other_gaps |= !at.since(last_word_end).contains([';', '；']);
                }
                _ => {
                    let is_bare = !brackets.are_open() && !cursor.sees("\"") && !cursor.sees("'");
                    shared_line = shared_line.or((in_line && is_bare).then_some(at));
                    coins.rows.push((at, length));
                }
            }
            lines += usize::from(!in_line);
            (in_row, in_line, last_word_end) = (length == 1, true, cursor);
            continue;
        }
        match cursor.bump() {
            None => break,
            Some('\n' | '/' | '\\') => (in_row, in_line) = (false, false),
            // In `H T; T H` a semicolon ends a row. In a spreadsheet's `H;T` it parts two cells.
            Some(';') if !in_row || has_other_gaps => (in_row, in_line) = (false, false),
            Some(c) if is_separator(c) || c == '.' && cursor.peek().is_none_or(is_separator) => {
                in_row &= !is_closing(c);
                brackets.track(c, at)?;
            }
            Some('>') if !in_line => {}
            Some(c) => return Err(at.error(not_a_coin(c))),
        }
    }
    brackets.finish()?;
    match shared_line.filter(|_| lines > 1) {
        Some(at) => Err(at.error(problem::ambiguous_rows())),
        None => Ok(coins),
    }
}

fn not_a_coin(c: char) -> Message {
    match c {
        '0' | '1' => problem::digit_coins(),
        _ => problem::not_a_coin(&c.to_string()),
    }
}

/// Appends the coins of one word.
pub(crate) fn read_faces(word: &str, faces: &mut Vec<u64>) -> std::result::Result<(), Message> {
    for c in word.chars().filter_map(fold) {
        faces.push(face(c).ok_or_else(|| not_a_coin(c))?);
    }
    Ok(())
}
