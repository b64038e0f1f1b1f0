//! Edits to the board. `continues` joins an edit to the last, as one step of undo.

use super::{Session, random};
use crate::error::Result;
use crate::message::problem;
use crate::position::{HEADS, LONGEST_SIDE, MOST_PILES, Patch, Position, Shape, odd_ones};
use crate::text;

/// The size of each pile that is added.
const NEW_PILE: u64 = 3;

impl Session {
    fn edit(&mut self, patch: Patch, continues: bool) {
        let joins = continues && self.edit_is_open;
        self.change(|history| history.edit(patch, joins));
        self.edit_is_open = true;
    }

    /// An edit that changes nothing still starts a new step, for the next one to fill.
    fn edit_nothing(&mut self, continues: bool) {
        self.edit_is_open &= continues;
    }

    fn replace_with(&mut self, next: Position, continues: bool) {
        if next != *self.position() {
            let everything = self.position().patch(0..self.position().cells.len(), next.cells);
            self.edit(Patch { width: next.width, ..everything }, continues);
        } else {
            self.edit_nothing(continues);
        }
    }

    pub fn replace(&mut self, text: &str, continues: bool) -> Result<()> {
        self.replace_with(self.solver.read(text)?, continues);
        Ok(())
    }

    pub fn random_text(&self, lost: bool, seed: u64) -> String {
        self.game().write_position(&random::position(self.game(), self.position(), lost, seed))
    }

    /// Turns the coin at a place in a row.
    pub fn turn(&mut self, place: &str) -> Result<()> {
        let turned =
            [&self.position().cells[..], &[text::read_size(Shape::Pairs, place, 1)?]].concat();
        self.replace_with(Position::of_piles(Shape::Places, odd_ones(turned)), false);
        Ok(())
    }

    pub fn set_size(&mut self, pile: usize, text: &str, continues: bool) -> Result<()> {
        let size = text::read_size(self.position().shape, text, pile + 1)?;
        if size != self.position().cells[pile] {
            self.edit(self.position().patch(pile..pile + 1, vec![size]), continues);
        } else {
            self.edit_nothing(continues);
        }
        Ok(())
    }

    /// Adds a pile or a pair at the end.
    pub fn add(&mut self) -> Result<()> {
        let position = self.position();
        let end = position.cells.len();
        if end + position.width > MOST_PILES {
            return Err(problem::too_many_piles().into());
        }
        self.game().admits(end + position.width)?;
        let mut added = vec![0; position.width];
        let arity = self.game().kind_of(&added).map_or(position.width, |kind| kind.1);
        added[..arity].fill(NEW_PILE);
        self.edit(position.patch(end..end, added), false);
        Ok(())
    }

    pub fn remove(&mut self, slot: usize) -> Result<()> {
        let position = self.position();
        self.game().admits(position.cells.len() - position.width)?;
        if position.slot_count() == 1 {
            return Err(problem::last_part().into());
        }
        self.edit(position.patch(position.cells_of(slot), Vec::new()), false);
        Ok(())
    }

    /// Turns coins to one face.
    pub fn paint(&mut self, coins: &[usize], face: u64, continues: bool) {
        let position = self.position();
        let mut turned: Vec<usize> = coins.to_vec();
        turned.retain(|&coin| position.cells[coin] != face);
        if !turned.is_empty() {
            self.edit(position.patch_for(&position.flipping(turned)), continues);
        }
    }

    /// Keeps the top left of the grid. New coins show heads. Typing `12` passes through `1`,
    /// so a resize that continues starts again from the grid as it was.
    pub fn resize(&mut self, rows: &str, columns: &str, continues: bool) -> Result<()> {
        let side = |text| match text::read_size(Shape::Grid, text, 0) {
            Ok(side) if (1..=LONGEST_SIDE as u64).contains(&side) => Ok(side as usize),
            _ => Err(problem::grid_limit()),
        };
        let (rows, columns) = (side(rows)?, side(columns)?);
        if continues && self.edit_is_open {
            self.undo();
        }
        let old = self.position();
        let mut cells = vec![HEADS; rows * columns];
        let kept = columns.min(old.width);
        for (new, old) in cells.chunks_mut(columns).zip(old.cells.chunks(old.width)) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        self.replace_with(Position::grid(columns, cells), false);
        Ok(())
    }
}
