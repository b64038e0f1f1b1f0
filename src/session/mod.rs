//! A board that someone is editing or playing on. The position stays here, however large:
//! the page sends small changes and asks for the window that it shows.

use std::task::Poll;

use crate::analysis::{Analysis, DEFAULT_PARTS};
use crate::budget::{Job, Progress};
use crate::error::Result;
use crate::game::{Game, Solution};
use crate::history::{History, Played};
use crate::message::problem;
use crate::position::{Move, Position};
use crate::solver::Solver;

mod alternatives;
mod choices;
mod edit;
mod explain;
mod mex;
mod opponent;
mod random;
#[cfg(test)]
mod tests;
mod view;
mod window;

pub(crate) use choices::ListedMoves;
pub(crate) use explain::{GraphView, PairingView, XorView};
pub(crate) use mex::{MexView, PartView};
pub(crate) use view::{Alternatives, MoveList, MoveView, Summary};
pub(crate) use window::{CoinWindow, Marked, PileWindow, PlaceView};

pub(crate) struct Session {
    solver: Solver,
    history: History,
    solution: Solution,
    /// The search for a solution that is pending.
    job: Option<Job<()>>,
    /// Found only when asked for.
    alternatives: Option<alternatives::WinningMoves>,
    /// Which of the alternatives is on show.
    chosen: usize,
    /// Whether the last change was an edit that the next may join.
    edit_is_open: bool,
}

impl Session {
    /// `undone` are moves that follow `moves`, ready to be redone.
    pub fn new(solver: Solver, position: &str, moves: &str, undone: &str) -> Result<Self> {
        let mut history = History::new(solver.read(position)?);
        for (index, text) in moves.split_whitespace().chain(undone.split_whitespace()).enumerate() {
            let played = solver.game.read_move(history.position(), text);
            let played = played.map_err(|error| error.within("move", index + 1))?;
            record(&*solver.game, &mut history, &played);
        }
        history.jump(moves.split_whitespace().count());
        let solution = solver.game.solve(history.position());
        Ok(Session {
            solver,
            history,
            solution,
            job: None,
            alternatives: None,
            chosen: 0,
            edit_is_open: false,
        })
    }

    fn game(&self) -> &dyn Game {
        &*self.solver.game
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Every change goes through here, so the solution always belongs to the position.
    fn change(&mut self, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        (self.solution, self.job) = (self.game().solve(self.position()), None);
        (self.alternatives, self.chosen, self.edit_is_open) = (None, 0, false);
    }

    /// Works on a pending solution for about this long. Returns the progress, or `None` once it is solved.
    /// After an error, another call starts with a fresh budget.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<Progress>> {
        let start = || {
            Job::new(self.solver.budget, |meter| {
                self.solver.game.prepare(self.history.position(), meter)
            })
        };
        let mut job = self.job.take().unwrap_or_else(start);
        match job.advance(milliseconds) {
            Poll::Pending => return Ok(Some(self.job.insert(job).progress())),
            Poll::Ready(Ok(())) => {}
            Poll::Ready(Err(error)) => {
                // More time would be no use, and the page's other boards need the memory.
                if let Some(lab) = self.game().rules().filter(|_| error.code() == "out_of_memory") {
                    lab.forget();
                }
                return Err(error);
            }
        }
        self.solution = self.game().solve(self.position());
        self.solution.winner.map(|_| None).ok_or_else(|| problem::out_of_time().into())
    }

    fn play_move(&mut self, played: &Move) {
        let game = self.solver.game.clone();
        self.change(|history| record(&*game, history, played));
    }

    pub fn play(&mut self, text: &str) -> Result<()> {
        self.play_move(&self.read_draft(text)?.0);
        Ok(())
    }

    pub fn undo(&mut self) {
        self.change(History::undo);
    }

    pub fn redo(&mut self) {
        self.change(History::redo);
    }

    pub fn jump(&mut self, played: usize) {
        self.change(|history| history.jump(played));
    }

    /// The winning move on show.
    fn best(&self) -> Option<&Move> {
        let chosen = self.alternatives.as_ref().and_then(|found| found.moves.get(self.chosen));
        chosen.or(self.solution.winning_move.as_ref())
    }

    pub fn best_text(&self) -> Option<String> {
        self.best().map(|played| self.game().write_move(self.position(), played))
    }

    pub fn position_text(&self) -> String {
        self.game().write_position(self.position())
    }

    pub fn start_text(&self) -> String {
        self.game().write_position(&self.history.rewind(|_| {}))
    }

    /// The moves played, or else the moves undone.
    pub fn moves_text(&self, undone: bool) -> String {
        let texts: Vec<&str> = self.history.moves().map(|played| played.text.as_str()).collect();
        let (played, rest) = texts.split_at(self.history.played_count());
        if undone { rest } else { played }.join(" ")
    }

    pub fn analysis(&self) -> Option<Analysis> {
        let Session { solver, solution, .. } = self;
        Analysis::new(&solver.name, self.game(), self.position(), solution, 0..DEFAULT_PARTS)
    }
}

fn record(game: &dyn Game, history: &mut History, played: &Move) {
    let position = history.position();
    let (text, action) = (game.write_move(position, played), game.describe(position, played));
    history.play(position.patch_for(played), Played { text, action });
}
