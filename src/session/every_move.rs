//! All of a position's moves, each with what is proved of where it leads.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::board::Session;
use crate::core::budget::{Meter, at_once};
use crate::core::error::Result;
use crate::core::game::MOMENT;
use crate::core::message::Message;
use crate::core::nimber::Nimber;
use crate::core::oracle::Basis;
use crate::core::outcome::Outcome;
use crate::core::position::{Anchor, Position, Term};
use crate::search;

/// A position of more cells than this has no list of moves, since each would be a copy of it.
const MOST_CELLS: usize = 2000;

/// A position and what is proved of it. What would take a long search is absent.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Judged {
    /// Each term's text, without a graph's edges.
    pub texts: Vec<String>,
    pub outcome: Option<Outcome>,
    pub value: Option<Nimber>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct EveryMove {
    pub start: Judged,
    /// What the start is called, if it is one part.
    pub name: Option<Message>,
    pub moves: Vec<JudgedMove>,
    pub complete: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct JudgedMove {
    /// The move on the real board, even where `after` is what it leaves of one part.
    pub text: String,
    pub action: Message,
    pub term: usize,
    pub slot: usize,
    pub after: Judged,
}

/// A part on the board, and the same part in the position whose moves are shown.
struct Origin {
    real: Anchor,
    shown: Anchor,
}

impl Session {
    /// The part that holds a slot, on a board of its own.
    pub(super) fn alone(&self, term: usize, slot: usize) -> Option<Position> {
        let (position, anchor) = (self.position(), self.anchor(term, slot)?);
        let game = &position.terms[term].game;
        let alone = Position::of(game, game.form.alone(&position.part(anchor)));
        Some(Position { ending: position.ending, ..alone })
    }

    pub(super) async fn judged(&self, position: &Position, meter: &Meter) -> Judged {
        let brief = |Term { game, parts }: &Term| game.form.write_briefly(parts);
        let mut judged = Judged {
            texts: position.terms.iter().map(brief).collect(),
            outcome: None,
            value: None,
        };
        let work = 1000 + 50 * position.cell_count() as u64;
        let solution = match meter.spend(work).await.is_ok() && meter.fraction_left() > 0.0 {
            true => search::verdict(position, &self.solver.tree, meter).await.ok(),
            false => None,
        };
        if let Some(solution) = solution.filter(|solution| solution.basis == Basis::Proved) {
            (judged.outcome, judged.value) = (Some(solution.outcome), solution.value);
        }
        judged
    }

    /// Up to `most` moves of the whole position.
    pub fn every_move(&self, most: usize) -> Option<EveryMove> {
        let position = Some(self.position()).filter(|it| it.cell_count() <= MOST_CELLS)?;
        let origins =
            position.distinct_anchors().map(|anchor| Origin { real: anchor, shown: anchor });
        self.judge_moves(position, origins.collect(), most)
    }

    /// Up to `most` moves of the part that holds a slot, as if it stood alone.
    pub fn every_move_of(&self, term: usize, slot: usize, most: usize) -> Option<EveryMove> {
        let (position, real) = (self.position(), self.part_anchor(term, slot)?);
        let part = Some(position.part(real)).filter(|part| part.len() <= MOST_CELLS)?;
        let alone = self.alone(term, slot).filter(|alone| alone.cell_count() <= MOST_CELLS)?;
        let origin = Origin { real, shown: alone.anchors().next().unwrap_or(real) };
        let name = Some(position.game(term).form.name(&part));
        Some(EveryMove { name, ..self.judge_moves(&alone, vec![origin], most)? })
    }

    fn judge_moves(
        &self,
        start: &Position,
        origins: Vec<Origin>,
        most: usize,
    ) -> Option<EveryMove> {
        let position = self.position();
        let list = async |meter: &Meter| -> Result<EveryMove> {
            let (start_judged, mut moves) = (self.judged(start, meter).await, Vec::new());
            let (mut seen, mut complete) = (FxHashSet::default(), true);
            for Origin { real, shown } in origins {
                let (term, sample) =
                    (&position.terms[real.term], position.sample(real, most - moves.len()));
                for played in sample.moves {
                    let turn = real.turn(played.clone());
                    let text = position.write_turn(&turn);
                    if term.check_limits(&turn.played).is_err() || !seen.insert(text.clone()) {
                        continue;
                    }
                    moves.push(JudgedMove {
                        text,
                        action: position.describe(&turn),
                        term: turn.term,
                        slot: term.slot_at(turn.played.cell),
                        after: self.judged(&start.after(&shown.turn(played)), meter).await,
                    });
                }
                if !sample.is_complete {
                    complete = false;
                    break;
                }
            }
            Ok(EveryMove { start: start_judged, name: None, moves, complete })
        };
        at_once(10 * MOMENT, list).ok()
    }
}
