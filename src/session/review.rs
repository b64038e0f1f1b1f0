//! The moves of a game, and those among them that gave a win away.

use serde::Serialize;

use super::board::Session;
use crate::core::message::Message;
use crate::core::outcome::Outcome;
use crate::core::solution::Solution;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct MoveList {
    pub moves: Vec<Message>,
    /// Empty unless the moves reach the end of the game.
    pub mistakes: Vec<Mistake>,
}

/// A move that turned a won position into a lost or a drawn one.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub better: Message,
}

impl Session {
    /// The mistakes stay marked while the user looks back through a finished game.
    pub fn move_list(&mut self) -> MoveList {
        let moves: Vec<Message> =
            self.history.moves().map(|played| played.action.clone()).collect();
        let played = self.history.played_count();
        self.history.jump(moves.len());
        let mistakes = if self.position().is_over() { self.mistakes() } else { Vec::new() };
        self.history.jump(played);
        MoveList { moves, mistakes }
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let (mut mistakes, mut index) = (Vec::new(), self.history.played_count());
        let holds = |solution: Solution| solution.outcome != Outcome::Second;
        let mut next_holds = self.solve_at_once(self.position()).is_some_and(holds);
        self.history.rewind(|position| {
            index -= 1;
            let solution = self.solve_at_once(position);
            if let Some(better) =
                solution.as_ref().and_then(|it| it.winning_turn()).filter(|_| next_holds)
            {
                mistakes.push(Mistake { index, better: position.describe(better) });
            }
            next_holds = solution.is_some_and(holds);
        });
        mistakes.reverse();
        mistakes
    }
}
