use std::ops::Range;
use std::rc::Rc;

use crate::analysis::{Analysis, DEFAULT_PARTS};
use crate::error::Result;
use crate::game::Game;
use crate::{games, text};

/// One game, ready to answer questions about its positions.
#[derive(Clone)]
pub struct Solver {
    pub(crate) name: String,
    pub(crate) game: Rc<dyn Game>,
}

impl Solver {
    /// Finds a game by its name, in any letter case. [`games`](crate::games()) lists the names.
    pub fn new(name: &str) -> Result<Self> {
        let (name, game) = games::find(name)?;
        Ok(Solver { name: name.to_owned(), game })
    }

    /// The game's canonical name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Finds a position's value, its winner and a winning move.
    pub fn analyze(&self, position: &str) -> Result<Analysis> {
        self.analyze_parts(position, 0..DEFAULT_PARTS)
    }

    /// Like [`analyze`](Self::analyze), but lists these parts, counted from 0.
    pub fn analyze_parts(&self, position: &str, parts: Range<usize>) -> Result<Analysis> {
        let position = self.game.read(position)?;
        let solution = self.game.solve(&position);
        Ok(Analysis::new(&self.name, &*self.game, &position, &solution, parts))
    }

    /// Plays moves, which spaces separate, and returns the position reached.
    pub fn play(&self, position: &str, moves: &str) -> Result<String> {
        let mut position = self.game.read(position)?;
        for (index, text) in moves.split_whitespace().enumerate() {
            let played = self.game.read_move(&position, text);
            position.play(&played.map_err(|error| error.within("move", index + 1))?);
        }
        Ok(text::write_position(&position))
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Solver").field(&self.name).finish()
    }
}
