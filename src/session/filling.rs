//! How a small table fills, cell by cell.

use serde::Serialize;

use super::board::Session;
use super::every_move::Judged;
use crate::core::budget::{Meter, at_once};
use crate::core::error::Result;
use crate::core::game::{Game, MOMENT};
use crate::core::message::Message;
use crate::core::position::Position;
use crate::core::surface::Swatch;
use crate::table::Grid;

const MOST_FILLED: usize = 400;
const MOVES_OF_A_CELL: usize = 300;

/// The cells are in the table's order, in which the last coordinate runs fastest.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Filling {
    pub arity: usize,
    pub from: usize,
    pub side: usize,
    pub cells: Vec<FilledCell>,
    /// The cells, each after those that it can move to.
    pub order: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct FilledCell {
    pub name: Message,
    pub own: Judged,
    pub options: Vec<CellOption>,
    /// Whether those are all its moves.
    pub complete: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct CellOption {
    /// The cells of the parts that the move leaves, if they are in the table.
    pub cells: Vec<usize>,
    pub after: Judged,
}

impl Session {
    /// The start of a game's table, with this many cells a side. `None` if the game has none, or that is too large.
    pub fn filling(&self, term: usize, side: usize) -> Option<Filling> {
        let (own, ending) = (self.position().terms.get(term)?, self.position().ending);
        let (game, layout) = (&own.game, own.layout());
        let Swatch { arity, least, .. } = layout.table?;
        // A game of one part has a table of whole positions, among which the empty one is needed too.
        let from = if layout.has_parts { least } else { 0 };
        (1..=MOST_FILLED).contains(&side.checked_pow(arity as u32)?).then_some(())?;
        let (grid, width) =
            (Grid { arity, from, to: from + side as u64 - 1 }, arity.max(layout.span));
        let cell_of = |part: &[u64]| {
            let offset = |size: &u64| size.checked_sub(from).filter(|&offset| offset < side as u64);
            part[arity..].iter().all(|&rest| rest == 0).then_some(())?;
            part[..arity]
                .iter()
                .try_fold(0, |index, size| Some(index * side + offset(size)? as usize))
        };
        let fill = async |meter: &Meter| -> Result<Vec<FilledCell>> {
            let mut cells = Vec::new();
            for mut part in (0..grid.len()).map(|index| grid.point(index)) {
                part.resize(width, 0);
                let alone = Position { ending, ..Position::of(game, game.form.alone(&part)) };
                let (own, mut options) = (self.judged(&alone, meter).await, Vec::new());
                let anchor =
                    alone.anchors().next().expect("a board has the part that it was made of");
                let sample = alone
                    .sample(anchor, if meter.fraction_left() > 0.0 { MOVES_OF_A_CELL } else { 0 });
                for played in sample.moves {
                    let cells = Game::parts_left(&part, &played).filter_map(cell_of).collect();
                    let after = self.judged(&alone.after(&anchor.turn(played)), meter).await;
                    options.push(CellOption { cells, after });
                }
                cells.push(FilledCell {
                    name: game.form.name(&part),
                    own,
                    options,
                    complete: sample.is_complete,
                });
            }
            Ok(cells)
        };
        let cells = at_once(20 * MOMENT, fill).ok()?;
        let (mut order, mut is_met) = (Vec::new(), vec![false; cells.len()]);
        (0..cells.len()).for_each(|cell| put_in_order(&cells, cell, &mut is_met, &mut order));
        Some(Filling { arity, from: from as usize, side, cells, order })
    }
}

/// It recurses no deeper than the table has cells.
fn put_in_order(cells: &[FilledCell], cell: usize, is_met: &mut [bool], order: &mut Vec<usize>) {
    if !std::mem::replace(&mut is_met[cell], true) {
        let options = cells[cell].options.iter().flat_map(|option| &option.cells);
        options.for_each(|&option| put_in_order(cells, option, is_met, order));
        order.push(cell);
    }
}
