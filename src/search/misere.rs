//! Misère play: by a theorem where there is one, and otherwise by searching the whole position.

use super::backwards;
use super::tree::Tree;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::game::{Misere, MisereVerdict};
use crate::core::message::reason;
use crate::core::nimber::written_out;
use crate::core::oracle::{Basis, Worth};
use crate::core::outcome::Outcome;
use crate::core::position::{Anchor, Position, Turn};
use crate::core::ruleset::Listed;
use crate::core::solution::{Best, Solution};
use crate::core::sum;
use crate::core::surface::BoardKind;

pub(super) async fn solve(position: &Position, tree: &Tree, meter: &Meter) -> Result<Solution> {
    if let Some(values) = Tame::of(position, meter).await? {
        return Ok(values.solve(position));
    }
    if let Some(MisereVerdict { winning_move, why }) = by_theorem(position) {
        let best = winning_move.map_or(Best::None, |played| Best::Found(Turn { term: 0, played }));
        return Ok(Solution::misere(best != Best::None || position.is_over(), best, why));
    }
    if position.can_repeat() {
        let (outcome, turn) = backwards::solve(position, meter).await?;
        let best = turn.map_or(Best::None, Best::Found);
        return Ok(Solution::without_values(outcome, best, reason::misere_repeating()));
    }
    let is_won = tree.label(position, meter).await? != 0;
    let best = if is_won { searched_move(position, tree, meter).await? } else { Best::None };
    Ok(Solution::misere(is_won, best, reason::misere_searched()))
}

fn by_theorem(position: &Position) -> Option<MisereVerdict> {
    match (&position.terms[..], position.game(0).misere) {
        ([term], Misere::Theorem(theorem)) => Some(theorem(&term.parts.cells)),
        _ => None,
    }
}

pub(super) async fn is_lost(position: &Position, tree: &Tree, meter: &Meter) -> Result<bool> {
    match by_theorem(position) {
        Some(verdict) => Ok(verdict.winning_move.is_none() && !position.is_over()),
        None if position.can_repeat() => {
            Ok(backwards::solve(position, meter).await?.0 == Outcome::Second)
        }
        None => Ok(tree.label(position, meter).await? == 0),
    }
}

/// The search stopped at the first winning move that it met, and has labelled where that leads.
async fn searched_move(position: &Position, tree: &Tree, meter: &Meter) -> Result<Best> {
    let mut best = Best::None;
    for anchor in position.anchors() {
        let mut listing = position.game(anchor.term).ruleset.moves(&position.part(anchor));
        while let Some(step) = listing.next(meter).await? {
            let Listed::Move(played) = step else { continue };
            let turn = anchor.turn(played);
            if tree.known_label(&position.after(&turn), meter).await? == Some(0) {
                match position.terms[turn.term].check_limits(&turn.played) {
                    Ok(()) => return Ok(Best::Found(turn)),
                    Err(_) => best = Best::TooLong(None),
                }
            }
        }
    }
    Ok(best)
}

/// The values of parts that play like Nim heaps. Such a position is lost if its XOR is 0,
/// or, once no part is worth more than 1, if its XOR is 1.
pub(super) struct Tame {
    values: Vec<u64>,
    total: u64,
    /// How many are larger than 1.
    large: usize,
}

impl Tame {
    pub async fn of(position: &Position, meter: &Meter) -> Result<Option<Tame>> {
        if !position.terms.iter().all(|term| matches!(term.game.misere, Misere::LikeNim)) {
            return Ok(None);
        }
        sum::worths(position, meter).await?;
        let value = |anchor: Anchor| match position
            .game(anchor.term)
            .oracle
            .worth(&position.part(anchor))
        {
            Worth::Value(value, Basis::Proved) => value.to_u64(),
            _ => None,
        };
        Ok(position.anchors().map(value).collect::<Option<Vec<u64>>>().map(|values| Tame {
            total: values.iter().fold(0, |total, value| total ^ value),
            large: values.iter().filter(|&&value| value > 1).count(),
            values,
        }))
    }

    /// The value that a winning move must give the part with this index, if any would do.
    pub fn target(&self, index: usize) -> Option<u64> {
        let own = self.values[index];
        let are_others_small = self.large == usize::from(own > 1);
        Some(self.total ^ own ^ u64::from(are_others_small)).filter(|&target| target != own)
    }

    fn solve(&self, position: &Position) -> Solution {
        let is_won = self.total != u64::from(self.large == 0);
        let move_at = |(index, anchor): (usize, Anchor), may_raise: bool| {
            let target =
                self.target(index).filter(|&target| may_raise || target < self.values[index])?;
            let played =
                position.game(anchor.term).oracle.move_to(&position.part(anchor), &target.into());
            Some(anchor.turn(played?))
        };
        // If every part is worth 0, any that has a move has one to 1.
        let find =
            |may_raise| position.anchors().enumerate().find_map(|part| move_at(part, may_raise));
        let best = match is_won && !position.is_over() {
            true => find(false).or_else(|| find(true)).map_or(Best::NotFound, Best::Found),
            false => Best::None,
        };

        let (sum, ones) = (
            written_out(self.values.iter().copied()),
            self.values.iter().filter(|&&it| it == 1).count(),
        );
        let mut parts = position.anchors().zip(&self.values);
        let are_piles = position.terms.iter().all(|term| term.layout().board == BoardKind::Piles);
        let are_sizes =
            are_piles && parts.all(|(anchor, &value)| *position.part(anchor) == [value]);
        let why = match (self.large, are_sizes) {
            (0, true) => reason::misere_singles(ones),
            (1, true) => reason::misere_one_large(),
            (_, true) => reason::misere_as_nim(&sum),
            (0, false) => reason::misere_small_values(ones),
            (1, false) => reason::misere_one_large_value(&sum),
            (_, false) => reason::misere_values_as_nim(&sum),
        };
        Solution::misere(is_won, best, why)
    }
}
