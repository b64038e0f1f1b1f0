//! Taking and splitting, which several games share.

use crate::game::Legality;
use crate::message::{Message, action, problem};
use crate::position::{Move, Position};

pub(super) fn takes(position: &Position, pile: usize) -> impl Iterator<Item = Move> + use<> {
    (0..position.cells[pile]).rev().map(move |left| Move::replacing(pile, vec![left]))
}

pub(super) fn check_one_pile(played: &Move) -> Legality {
    if played.others.is_empty() { Ok(()) } else { Err(problem::one_pile_only()) }
}

pub(super) fn check_take(position: &Position, played: &Move) -> Legality {
    let (pile, size) = (played.cell + 1, position.cells[played.cell]);
    match played.becomes[..] {
        _ if size == 0 => Err(problem::nothing_to_take(pile)),
        [left] if left < size => Ok(()),
        [_] => Err(problem::must_take(pile, size)),
        _ => Err(problem::no_splitting()),
    }
}

pub(super) fn check_split(position: &Position, played: &Move, parts: usize) -> Legality {
    let size = position.cells[played.cell];
    if played.becomes.len() != parts {
        Err(problem::wrong_part_count(parts))
    } else if played.becomes.iter().sum::<u64>() != size {
        Err(problem::wrong_total(played.cell + 1, size))
    } else if played.becomes.contains(&0) {
        Err(problem::empty_part())
    } else {
        Ok(())
    }
}

pub(super) fn describe(position: &Position, played: &Move) -> Message {
    let pile = played.cell + 1;
    match played.becomes[..] {
        [] | [0] => action::take_all(pile),
        [left] => action::take(pile, position.cells[played.cell] - left, left),
        [ref parts @ .., last] => {
            let parts: Vec<String> = parts.iter().map(u64::to_string).collect();
            action::split(pile, &parts.join(", "), last)
        }
    }
}

/// The XOR of every `step`th pile, and that sum written out.
pub(super) fn nim_sum_of(sizes: &[u64], step: usize) -> (u64, String) {
    const TERMS_SHOWN: usize = 6;
    let counted = || sizes.iter().step_by(step);
    let total = counted().fold(0, |total, size| total ^ size);
    let terms: Vec<String> = counted().take(TERMS_SHOWN).map(u64::to_string).collect();
    let rest = if counted().len() > TERMS_SHOWN { " ⊕ …" } else { "" };
    (total, format!("{}{rest} = {total}", terms.join(" ⊕ ")))
}
