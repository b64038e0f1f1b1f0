//! A session's position, and the search for its solution.

use std::cell::RefCell;
use std::rc::Rc;

use super::history::{History, Played};
use crate::analysis::{Analysis, DEFAULT_PARTS};
use crate::core::budget::{Job, Meter, Progress, Step, at_once};
use crate::core::error::Result;
use crate::core::game::MOMENT;
use crate::core::oracle::Hunt;
use crate::core::outcome::Outcome;
use crate::core::position::{Position, Turn};
use crate::core::solution::Solution;
use crate::search::{self, Winning};
use crate::solver::Solver;

pub(crate) struct Session {
    pub(super) solver: Solver,
    pub(super) history: History,
    pub(super) findings: Findings,
    /// Whether the last change was an edit that the next may join.
    pub(super) edit_is_open: bool,
}

/// What is known of the present position.
#[derive(Default)]
pub(super) struct Findings {
    pub solution: Option<Solution>,
    /// Absent until the search is done.
    pub fallback: Option<Fallback>,
    /// Found only when asked for. The solution's own move comes first.
    pub alternatives: Option<Winning>,
    /// Which of the alternatives is on show.
    pub chosen: usize,
    search: Option<Search>,
}

/// What there is to play where no move wins.
pub(super) enum Fallback {
    /// One that draws, or else any.
    Move(Turn),
    GameOver,
    /// A move wins, or the search did not come to one.
    Unknown,
}

struct Search {
    job: Job<Fallback>,
    /// The winner may be known long before the move is.
    latest: Rc<RefCell<Option<Solution>>>,
}

async fn work_out(
    position: &Position,
    solver: &Solver,
    meter: &Meter,
    tell: &dyn Fn(Option<&Solution>),
) -> Result<Fallback> {
    let solution = search::solve(position, &solver.tree, meter, tell).await?;
    tell(Some(&solution));
    if solution.winning_turn().is_some() {
        return Ok(Fallback::Unknown);
    }
    let hunted = match solution.outcome {
        Outcome::Draw => search::drawing_move(position, &solver.tree, meter).await,
        _ => search::first_move(position, meter).await,
    };
    match hunted {
        Ok(Hunt::Found(turn)) => Ok(Fallback::Move(turn)),
        Ok(Hunt::Exhausted) => Ok(Fallback::GameOver),
        Ok(Hunt::TooLong | Hunt::OutOfWork) => Ok(Fallback::Unknown),
        Err(error) if error.is_out_of_budget() && !meter.is_brief() => Ok(Fallback::Unknown),
        Err(error) => Err(error),
    }
}

impl Session {
    /// `undone` are moves that follow `moves`, ready to be redone.
    pub fn new(solver: Solver, position: &str, moves: &str, undone: &str) -> Result<Self> {
        let mut history = History::new(solver.read(position)?);
        for (index, text) in moves.split_whitespace().chain(undone.split_whitespace()).enumerate() {
            let turn = history.position().read_turn(text);
            history.play(&turn.map_err(|error| error.within("move", index + 1))?);
        }
        history.jump(moves.split_whitespace().count());
        let mut session =
            Session { solver, history, findings: Findings::default(), edit_is_open: false };
        session.change(|_| {});
        Ok(session)
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Every change goes through here, so the findings always belong to the position.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        let latest = RefCell::new(None);
        let tell = |solution: Option<&Solution>| drop(latest.replace(solution.cloned()));
        let fallback = at_once(2 * MOMENT, async |meter| {
            work_out(self.position(), &self.solver, meter, &tell).await
        });
        self.findings =
            Findings { solution: latest.take(), fallback: fallback.ok(), ..Findings::default() };
        self.edit_is_open = false;
    }

    pub(super) fn is_pending(&self) -> bool {
        self.findings.fallback.is_none()
    }

    /// Works on a pending position for about this long. Returns the progress, or `None` once it is done.
    /// After an error, another call starts with a fresh budget.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Option<Progress>> {
        let mut search = self.findings.search.take().unwrap_or_else(|| self.start_search());
        let step = search.job.advance(milliseconds);
        self.findings.solution.clone_from(&search.latest.borrow());
        match step {
            Ok(Step::Working(progress)) => {
                self.findings.search = Some(search);
                Ok(Some(progress))
            }
            Ok(Step::Done(fallback)) => {
                self.findings.fallback = Some(fallback);
                Ok(None)
            }
            Err(error) => {
                // More time would be no use, and the page's other boards need the memory.
                if error.code() == "out_of_memory" {
                    self.position().terms.iter().for_each(|term| term.game.oracle.forget());
                    self.solver.tree.forget();
                }
                Err(error)
            }
        }
    }

    fn start_search(&self) -> Search {
        let latest = Rc::new(RefCell::new(None));
        let (position, solver, told) =
            (self.position().clone(), self.solver.clone(), latest.clone());
        let job = Job::new(self.solver.budget, async move |meter| {
            let tell = |solution: Option<&Solution>| drop(told.replace(solution.cloned()));
            work_out(&position, &solver, meter, &tell).await
        });
        Search { job, latest }
    }

    /// The solution of another position, if it needs no long search.
    pub(super) fn solve_at_once(&self, position: &Position) -> Option<Solution> {
        search::solve_at_once(position, &self.solver.tree).ok()
    }

    /// The winning move on show.
    pub(super) fn best(&self) -> Option<&Turn> {
        let Findings { solution, alternatives, chosen, .. } = &self.findings;
        let chosen = alternatives.as_ref().and_then(|found| found.turns.get(*chosen));
        chosen.or(solution.as_ref()?.winning_turn())
    }

    pub fn best_text(&self) -> Option<String> {
        self.best().map(|turn| self.position().write_turn(turn))
    }

    pub fn start_text(&self) -> String {
        self.history.rewind(|_| {}).write()
    }

    /// The moves played, or else the moves undone.
    pub fn moves_text(&self, undone: bool) -> String {
        let texts: Vec<&str> =
            self.history.moves().map(|Played { text, .. }| text.as_str()).collect();
        let (played, rest) = texts.split_at(self.history.played_count());
        if undone { rest } else { played }.join(" ")
    }

    pub fn analysis(&self) -> Option<Analysis> {
        let solution = self.findings.solution.as_ref().filter(|_| !self.is_pending())?;
        Analysis::new(self.position(), solution, 0..DEFAULT_PARTS).ok()
    }
}
