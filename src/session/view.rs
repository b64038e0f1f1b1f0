//! What the page shows beside the board. Nothing here grows with the position.

use serde::Serialize;

use super::Session;
use super::alternatives::WinningMoves;
use crate::analysis::{Basis, Winner};
use crate::error::Result;
use crate::game::{Controls, Reason};
use crate::message::Message;
use crate::nimber::Nimber;
use crate::position::{Move, Shape};
use crate::text;

/// A text field longer than this costs more to lay out than the rest of the page.
const LONGEST_TEXT: usize = 2000;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Summary {
    pub game: String,
    pub shape: Shape,
    pub controls: Controls,
    pub is_sum: bool,
    pub is_misere: bool,
    /// Whether a component's last cell says which kind it is.
    pub has_kinds: bool,
    pub is_solved: bool,
    /// The rules of a game that has no texts of its own.
    pub rules: Option<String>,
    /// The number of arguments of the main kind, in a game given by rules.
    pub arity: Option<usize>,
    pub rows: usize,
    pub width: usize,
    pub part_count: usize,
    pub least: String,
    /// Enough for any of the sizes.
    pub digits: usize,
    /// Absent when it is too long to show.
    pub text: Option<String>,
    pub over: bool,
    /// Absent while a search is pending.
    pub winner: Option<Winner>,
    pub basis: Basis,
    pub move_is_unknown: bool,
    pub theorem: Option<Message>,
    pub value: Option<Nimber>,
    pub best: Option<MoveView>,
    /// How many of the game's moves are played, and how many there are with the undone ones.
    pub played: usize,
    pub move_count: usize,
    pub last_move: Option<Message>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct MoveView {
    pub action: Message,
    /// The pile or coin played from, and the slot that holds it.
    pub cell: usize,
    pub slot: usize,
    /// Whether the part's value goes up.
    pub raises: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Alternatives {
    pub chosen: usize,
    pub count: usize,
    pub complete: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct MoveList {
    pub moves: Vec<Message>,
    /// Empty unless the moves reach the end of the game.
    pub mistakes: Vec<Mistake>,
}

/// A move that turned a won position into a lost one.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub better: Message,
}

impl Session {
    pub fn summary(&self) -> Summary {
        let (game, position, history) = (self.game(), self.position(), &self.history);
        let text = (position.cells.len() <= LONGEST_TEXT).then(|| self.position_text());
        let played = history.played_count();
        Summary {
            game: self.solver.name.clone(),
            shape: position.shape,
            controls: game.controls(),
            is_sum: game.as_sum().is_some(),
            rows: position.rows(),
            width: position.width,
            part_count: position.live_count(),
            least: text::least_size(position.shape).to_string(),
            digits: upper_bound(&position.cells).to_string().len(),
            text: text.filter(|text| text.len() <= LONGEST_TEXT),
            over: self.is_over(),
            winner: self.solution.winner,
            basis: self.solution.basis,
            move_is_unknown: self.solution.move_is_unknown,
            theorem: if let Reason::Theorem(why) = &self.solution.reason {
                Some(why.clone())
            } else {
                None
            },
            rules: game
                .rules()
                .map(|lab| lab.text().into())
                .filter(|_| self.solver.name.contains(':') || self.solver.name == "rules"),
            is_misere: game.is_misere(),
            has_kinds: game.kind_of(&vec![0; position.width]).is_some()
                && game.rules().is_some_and(|lab| lab.has_kinds()),
            is_solved: self.solution.winner.is_some(),
            arity: game.kind_of(&vec![0; position.width]).map(|kind| kind.1),
            value: self.solution.value.clone(),
            best: self.best().map(|best| self.view_of(best)),
            played,
            move_count: history.moves().count(),
            last_move: history.moves().take(played).last().map(|last| last.action.clone()),
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
        }
    }

    fn is_over(&self) -> bool {
        self.solution.winning_move.is_none()
            && self.solution.winner.is_some()
            && self.game().is_over(self.position())
    }

    fn view_of(&self, played: &Move) -> MoveView {
        let position = self.position();
        let slot = position.slot_of(played.cell);
        let sum = self.game().as_sum();
        MoveView {
            action: self.game().describe(position, played),
            cell: played.cell,
            slot,
            raises: sum.is_some_and(|sum| {
                sum.value_at(position, slot)
                    .is_some_and(|before| sum.value_left(position, played) > Some(before))
            }),
        }
    }

    /// Checks a move without playing it.
    pub fn preview(&self, text: &str) -> Result<MoveView> {
        Ok(self.view_of(&self.read_draft(text)?.0))
    }

    /// Shows the winning move that is `steps` further on in their list, which wraps round.
    pub fn step_alternatives(&mut self, steps: isize) -> Alternatives {
        let Session { solver, history, solution, .. } = self;
        let search = || WinningMoves::of(&*solver.game, history.position(), solution);
        let WinningMoves { moves, complete } = self.alternatives.get_or_insert_with(search);
        self.chosen =
            (self.chosen as isize + steps).rem_euclid(moves.len().max(1) as isize) as usize;
        Alternatives { chosen: self.chosen, count: moves.len(), complete: *complete }
    }

    /// The mistakes stay marked while the user looks back through a finished game.
    pub fn move_list(&mut self) -> MoveList {
        let moves: Vec<Message> =
            self.history.moves().map(|played| played.action.clone()).collect();
        let (mut mistakes, played) = (Vec::new(), self.history.played_count());
        self.history.jump(moves.len());
        if self.game().is_over(self.position()) {
            let (mut index, mut next_is_won) =
                (moves.len(), self.game().solve(self.position()).is_won());
            self.history.rewind(|position| {
                index -= 1;
                let solution = self.game().solve(position);
                if let Some(better) = solution.winning_move.as_ref().filter(|_| next_is_won) {
                    mistakes
                        .push(Mistake { index, better: self.game().describe(position, better) });
                }
                next_is_won = solution.is_won();
            });
            mistakes.reverse();
        }
        self.history.jump(played);
        MoveList { moves, mistakes }
    }
}

/// The largest size, or for a long list something under twice that, which is far quicker to find.
fn upper_bound(sizes: &[u64]) -> u64 {
    match sizes.len() {
        0..=LONGEST_TEXT => sizes.iter().copied().fold(0, u64::max),
        _ => sizes.iter().fold(0, |bits, size| bits | size),
    }
}
