//! All the winning moves of a position: by part, and within a part the gentlest first.

use rustc_hash::FxHashSet;

use super::misere::{self, Tame};
use super::tree::Tree;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::game::{Ending, Game};
use crate::core::nimber::Nimber;
use crate::core::oracle::Worth;
use crate::core::parts::Move;
use crate::core::position::{Anchor, Position, Turn};
use crate::core::ruleset::Listed;
use crate::core::solution::{Best, Solution};

/// The work allowed for listing the moves of one part, and of all parts whose listing was given up.
const ONE_PART: u64 = 600_000_000;
const GIVEN_UP: u64 = 1_200_000_000;
/// Past this many winning moves, a part's first ones are taken to be its gentlest.
const MOST_SORTED: usize = 50_000;

pub(crate) struct Winning {
    pub turns: Vec<Turn>,
    pub is_complete: bool,
}

/// What makes a move of one part a winning move.
enum Aim {
    Value(Nimber),
    LostPosition,
    /// The values that it depends on are not known.
    Unknown,
    Nothing,
}

struct Lister<'a> {
    position: &'a Position,
    solution: &'a Solution,
    tame: Option<Tame>,
    tree: &'a Tree,
    meter: &'a Meter,
    /// The work that may still go into listings that do not end.
    patience: u64,
    is_complete: bool,
}

/// A list that the budget cuts short is marked incomplete. It always has a move if the solution does.
pub(crate) async fn winning_moves(
    position: &Position,
    solution: &Solution,
    limit: usize,
    tree: &Tree,
    meter: &Meter,
) -> Result<Winning> {
    let mut turns = Vec::new();
    if solution.best == Best::None {
        return Ok(Winning { turns, is_complete: true });
    }
    let is_misere = position.ending == Ending::Misere;
    let tame = if is_misere { Tame::of(position, meter).await? } else { None };
    let mut lister =
        Lister { position, solution, tame, tree, meter, patience: GIVEN_UP, is_complete: true };
    for (index, anchor) in position.distinct_anchors().enumerate() {
        let mut moves = Vec::new();
        let outcome = lister.list(index, anchor, limit, &mut moves).await;
        turns.extend(lister.in_order(anchor, moves));
        match outcome {
            Ok(()) if turns.len() <= limit => continue,
            Err(error) if !error.is_out_of_budget() => return Err(error),
            _ => lister.is_complete = false,
        }
        break;
    }
    if turns.is_empty() {
        turns.extend(solution.winning_turn().cloned());
    }
    let is_complete =
        lister.is_complete && turns.len() <= limit && solution.winning_turn().is_some();
    turns.truncate(limit);
    Ok(Winning { turns, is_complete })
}

impl Lister<'_> {
    fn aim(&self, index: usize, anchor: Anchor, part: &[u64]) -> Aim {
        if self.position.ending == Ending::Misere {
            let Some(tame) = &self.tame else { return Aim::LostPosition };
            return tame.target(index).map_or(Aim::Nothing, |target| Aim::Value(target.into()));
        }
        match (&self.solution.value, self.position.game(anchor.term).oracle.worth(part)) {
            (Some(total), Worth::Value(own, _)) => Aim::Value(&own ^ total),
            (None, Worth::Won) => Aim::Value(Nimber::ZERO),
            // Only the infinite part can win, and all its winning moves reach one value.
            (None, Worth::Infinite) => {
                let left =
                    |best: &Turn| self.position.game(best.term).worth_left(part, &best.played);
                let value = self.solution.winning_turn().and_then(|best| left(best).value());
                value.map_or(Aim::Unknown, Aim::Value)
            }
            (None, _) if self.solution.terms.contains(&Worth::Infinite) => Aim::Nothing,
            _ => Aim::Unknown,
        }
    }

    async fn list(
        &mut self,
        index: usize,
        anchor: Anchor,
        limit: usize,
        moves: &mut Vec<Move>,
    ) -> Result<()> {
        let (game, part) = (self.position.game(anchor.term), self.position.part(anchor));
        let aim = self.aim(index, anchor, &part);
        self.meter.spend(100).await?;
        match &aim {
            Aim::Nothing => return Ok(()),
            Aim::Unknown => {
                self.is_complete = false;
                return Ok(());
            }
            Aim::LostPosition => {}
            Aim::Value(target) => match game.oracle.all_moves_to(&part, target) {
                Some(all) => {
                    *moves = all;
                    return Ok(());
                }
                // A constructed move reaches where listing cannot.
                None => moves.extend(game.oracle.move_to(&part, target)),
            },
        }
        let (mut listing, start) = (game.ruleset.moves(&part), self.meter.work());
        let most = (MOST_SORTED / part.len().div_ceil(8)).max(limit.saturating_add(1));
        while let Some(step) = listing.next(self.meter).await? {
            match step {
                Listed::Move(played) if self.wins(&aim, anchor, &part, &played).await? => {
                    moves.push(played)
                }
                Listed::TooLong(played) => {
                    self.is_complete &= !self.wins(&aim, anchor, &part, &played).await?
                }
                _ => {}
            }
            let spent = self.meter.work() - start;
            if moves.len() > most || spent > ONE_PART.min(self.patience.max(ONE_PART / 1000)) {
                (self.is_complete, self.patience) = (false, self.patience.saturating_sub(spent));
                break;
            }
        }
        Ok(())
    }

    async fn wins(
        &mut self,
        aim: &Aim,
        anchor: Anchor,
        part: &[u64],
        played: &Move,
    ) -> Result<bool> {
        let Aim::Value(target) = aim else {
            let after = self.position.after(&anchor.turn(played.clone()));
            self.meter.spend(200 + 30 * after.cell_count() as u64).await?;
            return misere::is_lost(&after, self.tree, self.meter).await;
        };
        self.meter.spend(50 * played.leaves.len() as u64).await?;
        Ok(match self.position.game(anchor.term).worth_left(part, played) {
            Worth::Value(value, _) => value == *target,
            Worth::Infinite => false,
            Worth::Won if target.is_zero() => false,
            Worth::Won | Worth::Unknown => {
                self.is_complete = false;
                false
            }
        })
    }

    /// Each playable move once, gentlest first.
    fn in_order(&mut self, anchor: Anchor, mut moves: Vec<Move>) -> Vec<Turn> {
        let (term, part) = (&self.position.terms[anchor.term], self.position.part(anchor));
        moves.sort_by_cached_key(|played| {
            (term.game.loss(&part, played), played.cell, played.leaves.clone())
        });
        let mut seen = FxHashSet::default();
        moves.retain(|played| seen.insert((played.cell, Game::sorted_leaves(&part, played))));
        let mut turns: Vec<Turn> = moves.into_iter().map(|played| anchor.turn(played)).collect();
        let count = turns.len();
        turns.retain(|turn| term.check_limits(&turn.played).is_ok());
        self.is_complete &= turns.len() == count;
        turns
    }
}
