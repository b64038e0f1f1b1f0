//! Everything that can change a session.

use serde::Deserialize;

use super::board::Session;
use super::history::{Change, History};
use crate::catalog::Reader;
use crate::core::budget::at_once;
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::game::{Ending, MOMENT, Origin};
use crate::core::message::problem;
use crate::core::position::{Position, Term};
use crate::search::{self, Winning};

const MOST_ALTERNATIVES: usize = 100;

/// `continues` joins an edit to the last, as one step of undo.
/// `restarts` changes the position that the game began from, so that no player gets two turns.
#[derive(Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Command {
    Replace {
        text: String,
        continues: bool,
    },
    Edit {
        term: usize,
        edit: Edit,
        continues: bool,
    },
    /// Makes the position a sum, if it is not one.
    AddTerm {
        game: String,
        position: Option<String>,
        restarts: bool,
    },
    /// A sum that is left with one term becomes a position of that game.
    RemoveTerm {
        term: usize,
        restarts: bool,
    },
    SetEnding {
        ending: Ending,
        restarts: bool,
    },
    Play {
        text: String,
    },
    Undo {},
    Redo {},
    Jump {
        played: usize,
    },
    /// Shows the winning move that is this much further on in their list, which wraps round.
    StepAlternatives {
        steps: isize,
    },
}

impl Session {
    pub fn apply(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Replace { text, continues } => self.replace(self.read(&text)?, continues),
            Command::Edit { term, edit, continues } => self.edit(term, &edit, continues)?,
            Command::AddTerm { game, position, restarts } => {
                let term = self.solver.reader.term(&game, position.as_deref())?;
                let mut sum = Position { is_sum: true, ..self.to_change(restarts) };
                Reader::admit(&sum, &term)?;
                sum.terms.push(term);
                self.replace(sum, false);
            }
            Command::RemoveTerm { term, restarts } => {
                let mut rest = self.to_change(restarts);
                if rest.terms.len() == 1 || term >= rest.terms.len() {
                    return Err(problem::last_part().into());
                }
                rest.terms.remove(term);
                self.replace(Position { is_sum: rest.terms.len() > 1, ..rest }, false);
            }
            Command::SetEnding { ending, restarts } if self.position().may_end(ending) => {
                self.replace(Position { ending, ..self.to_change(restarts) }, false)
            }
            Command::SetEnding { .. } => {}
            Command::Play { text } => {
                let turn = self.read_draft(&text)?.turn;
                self.change(|history| history.play(&turn));
            }
            Command::Undo {} => self.change(History::undo),
            Command::Redo {} => self.change(History::redo),
            Command::Jump { played } => self.change(|history| history.jump(played)),
            Command::StepAlternatives { steps } => self.step_alternatives(steps),
        }
        Ok(())
    }

    /// A sum may be typed on the board of any game.
    fn read(&self, text: &str) -> Result<Position> {
        let (reader, Position { terms, is_sum, ending }) = (&self.solver.reader, self.position());
        let as_sum = || reader.read(None, text, *ending);
        match is_sum {
            true => as_sum(),
            false => reader
                .read(Some(&terms[0].game), text, *ending)
                .or_else(|error| as_sum().map_err(|_| error)),
        }
    }

    fn to_change(&self, restarts: bool) -> Position {
        if restarts { self.history.rewind(|_| {}) } else { self.position().clone() }
    }

    /// An edit that changes nothing still starts a new step, for the next one to fill.
    fn record(&mut self, change: Option<Change>, continues: bool) {
        let joins = continues && self.edit_is_open;
        self.edit_is_open = joins;
        if let Some(change) = change {
            self.change(|history| history.edit(change, joins));
            self.edit_is_open = true;
        }
    }

    fn replace(&mut self, next: Position, continues: bool) {
        self.record((next != *self.position()).then_some(Change::Whole(next)), continues);
    }

    fn edit(&mut self, term: usize, edit: &Edit, continues: bool) -> Result<()> {
        let mut change = change_for(self.position(), term, edit)?;
        // Typing `12` passes through `1`, so a resize that continues starts again from the board as it was.
        if matches!(edit, Edit::Resize { .. }) && continues && self.edit_is_open {
            self.change(History::undo);
            change = change_for(self.position(), term, edit)?;
        }
        self.record(change, continues);
        Ok(())
    }

    fn step_alternatives(&mut self, steps: isize) {
        if self.findings.alternatives.is_none() {
            self.findings.alternatives = self.find_alternatives();
        }
        let count = self.findings.alternatives.as_ref().map_or(1, |found| found.turns.len());
        self.findings.chosen =
            (self.findings.chosen as isize + steps).rem_euclid(count as isize) as usize;
    }

    pub(super) fn find_alternatives(&self) -> Option<Winning> {
        let solution = self.findings.solution.as_ref()?;
        let (best, tree) = (solution.winning_turn()?, &self.solver.tree);
        let found = at_once(10 * MOMENT, async |meter| {
            search::winning_moves(self.position(), solution, MOST_ALTERNATIVES, tree, meter).await
        });
        let mut found = found.unwrap_or(Winning { turns: Vec::new(), is_complete: false });
        found.turns.retain(|turn| !self.position().is_same_move(turn, best));
        found.turns.insert(0, best.clone());
        found.turns.truncate(MOST_ALTERNATIVES);
        Some(found)
    }
}

fn change_for(position: &Position, term: usize, edit: &Edit) -> Result<Option<Change>> {
    let Some(Term { game, parts }) = position.terms.get(term) else { return Ok(None) };
    match &game.origin {
        Origin::Setup(setup) => {
            Ok(setup.edit(parts, edit)?.map(|patch| Change::Patch { term, patch }))
        }
        Origin::Drawing(drawing) => {
            let Some(text) = drawing.edited(parts, edit) else { return Ok(None) };
            let mut next = position.clone();
            next.terms[term] = Term::read(game, &text).map_err(|error| error.unplaced())?;
            Ok((next != *position).then_some(Change::Whole(next)))
        }
    }
}
