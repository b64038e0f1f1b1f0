//! A grid of coins. Each tails coin is a part, named by its row and column, counted from 1.
//! A move such as `r1c2-3,r2c3` flips blocks of coins, and is played from the last of them.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::stacks;
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, name, problem};
use crate::core::parts::{Move, Parts, Patch};
use crate::core::surface::{
    BoardKind, CoinValue, Controls, Layout, Noun, Scene, Span, Surface, Swatch, Window,
};
use crate::text::{self, HEADS, TAILS};

/// Added to a coin's face in a window when the marked move flips it.
const FLIPPED: u8 = 2;

pub(crate) struct Grid;

fn coin(parts: &Parts, cell: usize) -> [u64; 2] {
    [(cell / parts.width + 1) as u64, (cell % parts.width + 1) as u64]
}

fn cell_of(parts: &Parts, coin: &[u64]) -> usize {
    (coin[0] as usize - 1) * parts.width + coin[1] as usize - 1
}

/// The cells that a move flips, in reading order.
fn flipped(parts: &Parts, played: &Move) -> Vec<usize> {
    let others = played.leaves.chunks(2).map(|coin| cell_of(parts, coin));
    others.chain([played.cell]).collect()
}

/// Each tails coin's cell, row and column.
pub(crate) fn tails(parts: &Parts) -> impl Iterator<Item = (usize, usize, usize)> {
    parts.rows().enumerate().flat_map(move |(row, coins)| {
        let tails = coins.iter().enumerate().filter(|(_, face)| **face == TAILS);
        tails.map(move |(column, _)| (row * parts.width + column, row + 1, column + 1))
    })
}

/// Rows and columns, counted from 1.
struct Block {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
}

impl Block {
    fn read(text: &str) -> Option<Block> {
        let range = |text: &str| -> Option<RangeInclusive<usize>> {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Some(first.parse().ok()?..=last.parse().ok()?).filter(|range| !range.is_empty())
        };
        let (rows, columns) = text.strip_prefix('r')?.split_once('c')?;
        Some(Block { rows: range(rows)?, columns: range(columns)? })
    }

    fn write(&self) -> String {
        let range = |range: &RangeInclusive<usize>| match range.start() == range.end() {
            true => range.start().to_string(),
            false => format!("{}-{}", range.start(), range.end()),
        };
        format!("r{}c{}", range(&self.rows), range(&self.columns))
    }
}

impl Setup for Grid {
    fn read(&self, typed: &str) -> Result<Parts> {
        text::read_coins(typed)
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        match edit {
            Edit::Paint { cells, tails } => {
                let face = u64::from(*tails);
                let mut turned: Vec<usize> = cells.clone();
                turned.retain(|&cell| parts.cells.get(cell).is_some_and(|&own| own != face));
                turned.sort_unstable();
                turned.dedup();
                let faces = turned.iter().map(|&cell| (cell, face)).collect();
                Ok((!turned.is_empty()).then(|| parts.setting(faces)))
            }
            Edit::Resize { rows, columns } => {
                let side = |typed| stacks::side(typed).ok_or_else(problem::grid_limit);
                let next = resized(parts, side(rows)?, side(columns)?);
                Ok((next != *parts).then(|| parts.replacing(next)))
            }
            _ => Ok(None),
        }
    }

    fn random(&self, like: Option<&Parts>, rng: &mut Rng) -> Parts {
        let (width, count) = like.map_or((3, 9), |like| (like.width, like.cells.len()));
        Parts { width, cells: (0..count).map(|_| rng.u64(HEADS..=TAILS)).collect() }
    }
}

impl Notation for Grid {
    fn write(&self, parts: &Parts) -> String {
        let letter = |&face: &u64| if face == TAILS { 'T' } else { 'H' };
        let rows = parts.rows().map(|row| row.iter().map(letter).collect());
        rows.collect::<Vec<String>>().join("/")
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let (height, mut cells) = (parts.rows().len(), Vec::new());
        for text in text::folded(typed).trim().to_ascii_lowercase().split(',') {
            let Block { rows, columns } =
                Block::read(text).ok_or_else(|| problem::bad_move(typed, "r1c2-3,r2c3"))?;
            let fits =
                |range: &RangeInclusive<usize>, most| *range.start() > 0 && *range.end() <= most;
            if !fits(&rows, height) || !fits(&columns, parts.width) {
                return Err(problem::no_such_coin(height, parts.width).into());
            }
            for row in rows {
                cells.extend(columns.clone().map(|column| (row - 1) * parts.width + column - 1));
            }
            if cells.len() > parts.cells.len() {
                return Err(problem::coin_named_twice().into());
            }
        }
        cells.sort_unstable();
        if cells.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(problem::coin_named_twice().into());
        }
        let pivot = cells.pop().expect("a block has a coin");
        // A region that passes the last coin on the right has no pivot, which the rules will say.
        let is_corner = cells.iter().all(|cell| cell % parts.width <= pivot % parts.width);
        if is_corner && parts.cells[pivot] != TAILS {
            let [row, column] = coin(parts, pivot);
            return Err(problem::pivot_is_heads(row as usize, column as usize).into());
        }
        Ok(Move { cell: pivot, leaves: cells.iter().flat_map(|&cell| coin(parts, cell)).collect() })
    }

    /// Runs within a row, merged with equal runs in the rows below.
    fn write_move(&self, parts: &Parts, played: &Move) -> String {
        let place = |cell| coin(parts, cell).map(|number| number as usize);
        let coins: Vec<[usize; 2]> = flipped(parts, played).into_iter().map(place).collect();
        let mut blocks: Vec<Block> = Vec::new();
        for run in coins.chunk_by(|a, b| [a[0], a[1] + 1] == *b) {
            let (row, columns) = (run[0][0], run[0][1]..=run[run.len() - 1][1]);
            match blocks.last_mut() {
                Some(above) if above.rows.end() + 1 == row && above.columns == columns => {
                    above.rows = *above.rows.start()..=row
                }
                _ => blocks.push(Block { rows: row..=row, columns }),
            }
        }
        blocks.iter().map(Block::write).collect::<Vec<_>>().join(",")
    }

    fn name(&self, part: &[u64]) -> Message {
        name::coin_in_grid(part[0], part[1])
    }

    fn label(&self, parts: &Parts, cell: usize) -> Message {
        self.name(&coin(parts, cell))
    }
}

impl Geometry for Grid {
    fn anchors<'a>(&self, parts: &'a Parts) -> Box<dyn DoubleEndedIterator<Item = usize> + 'a> {
        Box::new((0..parts.cells.len()).filter(|&cell| parts.cells[cell] == TAILS))
    }

    fn is_anchor(&self, parts: &Parts, cell: usize) -> bool {
        parts.cells[cell] == TAILS
    }

    fn count(&self, parts: &Parts) -> usize {
        parts.cells.iter().filter(|&&face| face == TAILS).count()
    }

    fn part<'a>(&self, parts: &'a Parts, cell: usize) -> Cow<'a, [u64]> {
        coin(parts, cell).to_vec().into()
    }

    fn alone(&self, coin: &[u64]) -> Parts {
        let mut cells = vec![HEADS; (coin[0] * coin[1] - 1) as usize];
        cells.push(TAILS);
        Parts { width: coin[1] as usize, cells }
    }

    fn patch(&self, parts: &Parts, played: &Move) -> Patch {
        let turned = |cell: usize| (cell, parts.cells[cell] ^ TAILS);
        parts.setting(flipped(parts, played).into_iter().map(turned).collect())
    }

    fn cancels(&self) -> bool {
        true
    }

    fn standard(&self, parts: &Parts) -> Parts {
        parts.clone()
    }

    /// Each coin that is flipped with the pivot makes a move less gentle.
    fn weight(&self, _coin: &[u64]) -> i128 {
        -1
    }
}

impl Surface for Grid {
    fn layout(&self, parts: &Parts) -> Layout {
        Layout {
            board: BoardKind::Grid,
            noun: Noun::Coin,
            rows: parts.rows().len(),
            width: parts.width,
            span: 1,
            columns: 1,
            least: 0,
            has_parts: true,
            has_lists: false,
            grows: false,
            controls: Controls::TAKE,
            table: Some(Swatch { arity: 2, least: 1, side: 8 }),
        }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        let parts = scene.parts;
        let rows = stacks::in_view(span, parts.rows().len());
        let columns = span.columns.start.min(parts.width)..span.columns.end.min(parts.width);
        let mut coins = Vec::with_capacity(rows.len() * columns.len());
        for row in rows.clone() {
            coins.extend(
                parts.cells[row * parts.width..][columns.clone()].iter().map(|&face| face as u8),
            );
        }
        for cell in scene.marked.map_or(Vec::new(), |played| flipped(parts, played)) {
            let (row, column) = (cell / parts.width, cell % parts.width);
            if rows.contains(&row) && columns.contains(&column) {
                coins[(row - rows.start) * columns.len() + column - columns.start] |= FLIPPED;
            }
        }
        let cells =
            rows.flat_map(|row| columns.clone().map(move |column| row * parts.width + column));
        let value = |cell| {
            let value = (scene.worth_of)(&coin(parts, cell)).value()?;
            let small = value.to_u64().and_then(|value| u16::try_from(value).ok());
            small
                .map(CoinValue::Plain)
                .or_else(|| Some(CoinValue::Power { exponent: value.top_bit()? }))
        };
        let values = if span.wants_values { cells.filter_map(value).collect() } else { Vec::new() };
        Window { coins, values, ..Window::default() }
    }
}

/// Keeps the top left. New coins show heads.
fn resized(old: &Parts, rows: usize, columns: usize) -> Parts {
    let mut cells = vec![HEADS; rows * columns];
    let kept = columns.min(old.width);
    for (new, old) in cells.chunks_mut(columns).zip(old.rows()) {
        new[..kept].copy_from_slice(&old[..kept]);
    }
    Parts { width: columns, cells }
}
