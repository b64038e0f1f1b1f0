//! Of many random positions, picks one that needs its level's idea.

use std::collections::BTreeMap;

use super::dice::Dice;
use super::shapes::{self, Shape};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::game::Ending;
use crate::core::message::problem;
use crate::core::oracle::Basis;
use crate::core::outcome::Outcome;
use crate::core::parts::{is_end, odd_ones};
use crate::core::position::{Position, Term, Turn};
use crate::core::ruleset::Listed;
use crate::core::solution::Solution;
use crate::search;
use crate::solver::Solver;

/// After this many tries with nothing that fits, the positions get larger.
const TRIES_OF_A_SHAPE: usize = 250;
const SHAPES_TRIED: usize = 9;
const MOST_COMPARED: usize = 40;
/// Past this many moves, a position's are not all listed.
const MOST_MOVES: usize = 20_000;

/// What a question needs of its position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Lost,
    Won,
    /// Won by a few moves, and from level 2 by more than one.
    SeveralWins,
    Value,
}

/// A question is marked only by what is proved.
pub(super) async fn proved(
    solver: &Solver,
    position: &Position,
    meter: &Meter,
) -> Result<Solution> {
    meter.spend(500 + 50 * position.cell_count() as u64).await?;
    let solution = search::verdict(position, &solver.tree, meter).await?;
    if solution.basis == Basis::Proved {
        Ok(solution)
    } else {
        Err(problem::only_observed().into())
    }
}

/// The moves by their texts, which does not depend on the order of a listing.
pub(super) async fn turns(position: &Position, meter: &Meter) -> Result<BTreeMap<String, Turn>> {
    let mut turns = BTreeMap::new();
    for anchor in position.distinct_anchors() {
        let mut listing = position.game(anchor.term).ruleset.moves(&position.part(anchor));
        while turns.len() * position.cell_count().div_ceil(100) < MOST_MOVES
            && let Some(step) = listing.next(meter).await?
        {
            let Listed::Move(played) = step else { continue };
            let turn = anchor.turn(played);
            if position.terms[turn.term].check_limits(&turn.played).is_ok() {
                turns.insert(position.write_turn(&turn), turn);
            }
        }
    }
    Ok(turns)
}

/// Whether what is left comes in equal pairs, so that copying the opponent wins.
fn is_mirrored(position: &Position) -> bool {
    position.terms.iter().all(|Term { game, parts }| {
        let width = if game.form.layout(parts).has_parts { parts.width } else { 1 };
        let live = parts
            .cells
            .chunks(width)
            .filter(|part| part.iter().any(|&size| size > 0 && !is_end(size)));
        odd_ones(live.collect()).is_empty()
    })
}

/// What a position fails at. The worst fault is first, and so counts most in a comparison.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Faults {
    /// It has no choice of moves, or a guess would often win.
    is_trivial: bool,
    has_wrong_number_of_wins: bool,
    ends_at_once: bool,
    /// Level 2 is about mirroring, and later ones must not fall to it.
    misjudges_mirroring: bool,
    lacks_a_trap: bool,
}

async fn faults(
    solver: &Solver,
    position: &Position,
    need: Need,
    level: usize,
    meter: &Meter,
) -> Result<Faults> {
    let (all, mut winning) = (turns(position, meter).await?, Vec::new());
    for turn in all.values() {
        let after = position.after(turn);
        if proved(solver, &after, meter).await?.outcome == Outcome::Second {
            winning.push((turn, after));
        }
    }
    let cells = &position.terms[0].parts.cells;
    let (mirrors, is_trap) = match winning.is_empty() {
        // A reader who takes the game for Nim is wrong.
        true => (is_mirrored(position), cells.iter().fold(0, |total, size| total ^ size) != 0),
        // A reader who plays from the largest part is wrong.
        false => (
            winning.iter().any(|(_, after)| is_mirrored(after)),
            winning
                .iter()
                .all(|(turn, _)| turn.term > 0 || cells.get(turn.played.cell) < cells.iter().max()),
        ),
    };
    let wins_wanted = match (need, level) {
        (Need::SeveralWins, 0) => 1..=2,
        (Need::SeveralWins, _) => 2..=4,
        (Need::Won, 4) => 1..=1,
        _ => 0..=usize::MAX,
    };
    Ok(Faults {
        is_trivial: all.len() < 2 || (need != Need::Value && 3 * winning.len() > all.len()),
        has_wrong_number_of_wins: !wins_wanted.contains(&winning.len()),
        ends_at_once: level > 0 && winning.iter().any(|(_, after)| after.is_over()),
        misjudges_mirroring: match level {
            0 => false,
            1 => !mirrors && need != Need::Value,
            _ => mirrors,
        },
        lacks_a_trap: level > 2 && !is_trap,
    })
}

/// `level` counts from 0.
pub(super) async fn position(
    solver: &Solver,
    need: Need,
    level: usize,
    dice: &mut Dice,
    meter: &Meter,
) -> Result<Position> {
    let example =
        solver.entry.as_ref().map(|entry| Term::read(&entry.game, &entry.example)).transpose()?;
    // Misère play is searched through whole positions, so it keeps to smaller ones.
    let is_searched = solver.ending == Ending::Misere
        && !["nim", "misere-nim", "nimble"].contains(&solver.name());
    let highest = if is_searched { 2 } else { 4 };
    let (mut best, mut compared) = (None::<(Faults, Position)>, 0);
    for attempt in 0..TRIES_OF_A_SHAPE * SHAPES_TRIED {
        let raised = level.min(highest) + attempt / TRIES_OF_A_SHAPE;
        let has_choice =
            best.as_ref().is_some_and(|(faults, _)| !faults.is_trivial || raised > highest);
        if has_choice && (compared >= MOST_COMPARED || attempt % TRIES_OF_A_SHAPE == 0) {
            break;
        }
        let shape =
            Shape { level: raised.min(highest), scale: 1 << (2 * raised.saturating_sub(highest)) };
        let text = match &example {
            Some(example) => shapes::position(example, shape, dice),
            None => shapes::sum(shape.level, dice),
        };
        let Ok(position) = solver.read(&text) else { continue };
        let solution = proved(solver, &position, meter).await?;
        let fits = match need {
            Need::Lost => !solution.is_won(),
            Need::Won | Need::SeveralWins => solution.is_won(),
            Need::Value => solution.value.is_some_and(|value| !value.is_zero()),
        };
        if fits && !position.is_over() {
            let own = faults(solver, &position, need, level, meter).await?;
            compared += 1;
            if own == Faults::default() {
                return Ok(position);
            }
            best = Some(best.filter(|(least, _)| *least <= own).unwrap_or((own, position)));
        }
    }
    best.map(|(_, position)| position).ok_or_else(|| problem::no_question().into())
}
