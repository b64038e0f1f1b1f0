//! A bar of chocolate, as the lengths of its rows, longest first. The move `r2c3` bites at that square.
//! A row that is eaten stays as a 0, which is not written.

use fastrand::Rng;

use super::stacks;
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{Move, Parts, Patch};
use crate::core::surface::{BoardKind, Controls, Layout, Noun, Scene, Span, Surface, Window};
use crate::text::{self, Cursor, LONGEST_SIDE, Sizes};

pub(crate) struct Bar;

/// The move that leaves this many squares in a row, and no more in any after it.
pub(crate) fn bite(rows: &[u64], row: usize, kept: u64) -> Move {
    let mut leaves = rows.to_vec();
    leaves[row..].iter_mut().for_each(|length| *length = kept.min(*length));
    Move { cell: row, leaves }
}

fn uneaten(rows: &[u64]) -> &[u64] {
    &rows[..rows.partition_point(|&length| length > 0)]
}

/// The first row that cannot be, and why.
fn flaw(rows: &[u64]) -> Option<(usize, Message)> {
    (0..rows.len()).find_map(|row| match rows[row] {
        0 if row == 0 => Some((row, problem::no_poison())),
        length if row > 0 && length > rows[row - 1] => Some((row, problem::rising_row(row + 1))),
        length if row == LONGEST_SIDE || length > LONGEST_SIDE as u64 => {
            Some((row, problem::bar_limit()))
        }
        _ => None,
    })
}

fn rectangle(rows: &str, columns: &str) -> Result<Vec<u64>> {
    let side = |typed| stacks::side(typed).ok_or_else(problem::bar_limit);
    Ok(vec![side(columns)? as u64; side(rows)?])
}

/// The two numbers of `4x7`, which a list of sizes would read as a product.
fn sides(typed: &str) -> Option<[&str; 2]> {
    let mut cursor = Cursor::new(typed);
    let mut side = |marks: &str| {
        text::skip_blanks(&mut cursor);
        cursor.skip_while(|c| "([{\"'".contains(c));
        let start = cursor;
        let digits = (cursor.skip_while(|c| c.is_ascii_digit()) > 0).then(|| cursor.since(start));
        cursor.skip_while(|c| " )]}\"'.".contains(c));
        text::skip_blanks(&mut cursor);
        digits.filter(|_| cursor.bump().map_or(marks.is_empty(), |c| marks.contains(c)))
    };
    Some([side("xX*")?, side("")?])
}

impl Setup for Bar {
    fn read(&self, typed: &str) -> Result<Parts> {
        if let Some([rows, columns]) = sides(typed) {
            return rectangle(rows, columns).map(Parts::one);
        }
        let rows = Sizes::PILES.read(typed)?;
        match flaw(&rows) {
            Some((row, problem)) => Err(text::error_at_number(typed, row, problem)),
            None => Ok(Parts::one(uneaten(&rows).to_vec())),
        }
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        let mut rows = parts.cells.clone();
        match *edit {
            Edit::Resize { rows: ref height, ref columns } => rows = rectangle(height, columns)?,
            Edit::Toggle { row, column } if row.max(column) >= LONGEST_SIDE => {
                return Err(problem::bar_limit().into());
            }
            Edit::Toggle { row, column } if rows.get(row) > Some(&(column as u64)) => {
                rows = bite(&rows, row, column as u64).leaves;
            }
            Edit::Toggle { row, column } => {
                rows.resize(rows.len().max(row + 1), 0);
                rows[..=row]
                    .iter_mut()
                    .for_each(|length| *length = (column as u64 + 1).max(*length));
            }
            _ => return Ok(None),
        }
        if let Some((_, problem)) = flaw(&rows) {
            return Err(problem.into());
        }
        let next = Parts::one(uneaten(&rows).to_vec());
        Ok((next.cells != uneaten(&parts.cells)).then(|| parts.replacing(next)))
    }

    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        let mut rows = vec![rng.u64(4..=7); rng.usize(3..=5)];
        for _ in 0..rng.u8(..3) {
            rows = bite(&rows, rng.usize(1..rows.len()), rng.u64(1..rows[0])).leaves;
        }
        Parts::one(rows)
    }
}

impl Notation for Bar {
    fn write(&self, parts: &Parts) -> String {
        text::write_numbers(uneaten(&parts.cells), ' ')
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let text = text::folded(typed).trim().to_ascii_lowercase();
        let square = || {
            let (row, column) = text.strip_prefix('r')?.split_once('c')?;
            Some((row.parse::<u64>().ok()?, column.parse::<u64>().ok()?))
        };
        let (row, column) = square().ok_or_else(|| problem::bad_move(typed, "r2c3"))?;
        let has_row = (1..=parts.width as u64).contains(&row);
        if !has_row || !(1..=parts.cells[row as usize - 1]).contains(&column) {
            return Err(problem::no_such_square(row, column).into());
        }
        Ok(bite(&parts.cells, row as usize - 1, column - 1))
    }

    fn write_move(&self, _: &Parts, played: &Move) -> String {
        format!("r{}c{}", played.cell + 1, played.leaves[played.cell] + 1)
    }

    fn name(&self, part: &[u64]) -> Message {
        stacks::name_of_all(uneaten(part))
    }

    fn label(&self, _: &Parts, cell: usize) -> Message {
        name::row_at(cell + 1)
    }
}

impl Geometry for Bar {
    fn standard_part(&self, part: &[u64]) -> Vec<u64> {
        uneaten(part).to_vec()
    }

    fn standard(&self, parts: &Parts) -> Parts {
        Parts::one(self.standard_part(&parts.cells))
    }
}

impl Surface for Bar {
    fn layout(&self, parts: &Parts) -> Layout {
        let (board, noun, piles) =
            (BoardKind::Chocolate, Noun::Row, stacks::layout(parts, 1, Controls::TAKE));
        Layout { board, noun, has_parts: false, grows: false, table: None, ..piles }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        Window { groups: stacks::of_one_part(scene, span), ..Window::default() }
    }
}
