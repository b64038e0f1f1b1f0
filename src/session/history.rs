//! One timeline of edits and moves, with a cursor. The game in progress is the run of
//! moves around the cursor, and it starts at the edit before them.

use std::ops::Range;

use crate::core::message::Message;
use crate::core::parts::Patch;
use crate::core::position::{Position, Turn};

/// Once undoing would need more cells than this, the oldest edits are forgotten.
const MOST_CELLS_KEPT: usize = 20_000_000;

pub(crate) struct Played {
    pub text: String,
    pub action: Message,
}

#[derive(Clone)]
pub(crate) enum Change {
    Patch { term: usize, patch: Patch },
    Whole(Position),
}

impl Change {
    /// Applies it, and turns it into the change that undoes it.
    fn toggle(&mut self, position: &mut Position) {
        match self {
            Change::Patch { term, patch } => position.terms[*term].parts.toggle(patch),
            Change::Whole(other) => std::mem::swap(position, other),
        }
    }

    fn cells(&self) -> usize {
        match self {
            Change::Patch { patch, .. } => patch.with.len() + 2 * patch.others.len(),
            Change::Whole(position) => {
                position.terms.iter().map(|term| term.game.form.extent(&term.parts)).sum()
            }
        }
    }
}

struct Step {
    /// Before the cursor these undo the step, and after it they redo it.
    changes: Vec<Change>,
    played: Option<Played>,
}

impl Step {
    fn toggle(&mut self, position: &mut Position) {
        self.changes.reverse();
        self.changes.iter_mut().for_each(|change| change.toggle(position));
    }

    fn cells(&self) -> usize {
        self.changes.iter().map(Change::cells).sum()
    }
}

pub(crate) struct History {
    position: Position,
    steps: Vec<Step>,
    cursor: usize,
}

impl History {
    pub fn new(position: Position) -> Self {
        History { position, steps: Vec::new(), cursor: 0 }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn play(&mut self, turn: &Turn) {
        let position = &self.position;
        let played = Played { text: position.write_turn(turn), action: position.describe(turn) };
        self.push(Change::Patch { term: turn.term, patch: position.patch(turn) }, Some(played));
    }

    /// With `continues`, this joins the last edit, so that one drag is undone at once.
    pub fn edit(&mut self, mut change: Change, continues: bool) {
        let at_end = !self.can_redo();
        match self.steps.last_mut().filter(|step| continues && at_end && step.played.is_none()) {
            Some(step) => {
                change.toggle(&mut self.position);
                step.changes.push(change);
            }
            None => self.push(change, None),
        }
        let mut kept = 0;
        let too_old = self.steps.iter().rposition(|step| {
            kept += step.cells();
            kept > MOST_CELLS_KEPT
        });
        self.steps.drain(..too_old.unwrap_or(0));
        self.cursor = self.steps.len();
    }

    fn push(&mut self, mut change: Change, played: Option<Played>) {
        change.toggle(&mut self.position);
        self.steps.truncate(self.cursor);
        self.steps.push(Step { changes: vec![change], played });
        self.cursor += 1;
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.steps.len()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.cursor -= 1;
            self.steps[self.cursor].toggle(&mut self.position);
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.steps[self.cursor].toggle(&mut self.position);
            self.cursor += 1;
        }
    }

    fn game(&self) -> Range<usize> {
        let is_move = |step: &&Step| step.played.is_some();
        let (before, after) = self.steps.split_at(self.cursor);
        let start = self.cursor - before.iter().rev().take_while(is_move).count();
        start..self.cursor + after.iter().take_while(is_move).count()
    }

    /// The game's moves, those that were undone included.
    pub fn moves(&self) -> impl Iterator<Item = &Played> {
        self.steps[self.game()].iter().filter_map(|step| step.played.as_ref())
    }

    pub fn played_count(&self) -> usize {
        self.cursor - self.game().start
    }

    /// Goes to the position after this many of the game's moves.
    pub fn jump(&mut self, played: usize) {
        let game = self.game();
        let target = game.start + played.min(game.len());
        (target..self.cursor).for_each(|_| self.undo());
        (self.cursor..target).for_each(|_| self.redo());
    }

    /// Visits the position before each played move, last move first, and returns the game's start.
    pub fn rewind(&self, mut visit: impl FnMut(&Position)) -> Position {
        let mut position = self.position.clone();
        for step in self.steps[self.game().start..self.cursor].iter().rev() {
            step.changes[0].clone().toggle(&mut position);
            visit(&position);
        }
        position
    }
}
