//! The moves of typed rules, and the refusals, in the words of the board that they are played on.

use std::collections::BTreeSet;

use super::look::Look;
use super::wording::in_prose;
use crate::core::message::{Message, action, problem};
use crate::core::ruleset::Sample;
use crate::text;

const MOST_AMOUNTS_NAMED: usize = 12;

/// `None` if stones are added.
fn taken(size: u64, left: &[u64]) -> Option<u64> {
    left.iter().try_fold(size, |rest, &part| rest.checked_sub(part))
}

/// `None` for a move that the board has no word for.
pub(super) fn action(look: Look, number: usize, part: &[u64], left: &[u64]) -> Option<Message> {
    match (look, left) {
        (Look::Strip, []) => return Some(action::lift_coin(part[0])),
        (Look::Strip, &[to]) => return Some(action::slide_coin(part[0], to)),
        (Look::Chessboard, []) => return Some(action::lift_piece(&in_prose(part))),
        (Look::Chessboard, [_, _]) => {
            return Some(action::move_piece(&in_prose(part), &in_prose(left)));
        }
        (Look::Strip | Look::Chessboard, _) => return None,
        _ => {}
    }
    let (taken, rows) = (taken(part[0], left)?, text::write_numbers(left, '+').replace('+', " + "));
    Some(match (look, taken, left) {
        (_, 0, [] | [_]) => return None,
        (Look::Pins, _, [] | [0]) => action::knock_down_all(number),
        (Look::Cells, _, [] | [0]) => action::cross_out_all(number),
        (Look::Pins | Look::Cells, 0, _) => action::split_row(number, &rows),
        (Look::Pins, ..) => action::knock_down(number, taken, &rows),
        (Look::Cells, ..) => action::cross_out(number, taken, &rows),
        (_, _, [] | [0]) => action::take_all(number),
        (_, _, &[left]) => action::take(number, taken, left),
        (_, 0, [parts @ .., last]) => action::split(number, &in_prose(parts), *last),
        (_, _, [parts @ .., last]) => {
            action::take_and_split(number, taken, &in_prose(parts), *last)
        }
    })
}

/// It says no more than a complete list of the legal moves shows. `after` is `left` as written.
pub(super) fn refusal(
    look: Look,
    part: &[u64],
    left: &[u64],
    after: &str,
    legal: &Sample,
) -> Message {
    let size = part[0];
    match look {
        Look::Strip => return problem::cannot_slide(size, after),
        Look::Chessboard => {
            return problem::cannot_step(&in_prose(part), &after.replace(',', ", "));
        }
        _ if legal.proves_no_move() => return problem::has_no_move(size),
        _ => {}
    }
    let amounts: Option<BTreeSet<u64>> =
        legal.moves.iter().map(|played| taken(size, &played.leaves)).collect();
    let amounts = Vec::from_iter(amounts.filter(|_| legal.is_complete).unwrap_or_default());
    let is_equal = |left: &[u64]| matches!(left, [first, second] if first == second);
    match (taken(size, left), &amounts[..]) {
        (Some(1..), [0]) => problem::takes_nothing(),
        (Some(0), [0]) if is_equal(left) => problem::equal_parts(),
        (Some(taken), [(1..), ..])
            if !amounts.contains(&taken) && amounts.len() <= MOST_AMOUNTS_NAMED =>
        {
            problem::wrong_amount(&in_prose(&amounts), taken)
        }
        _ => problem::cannot_leave(size, after),
    }
}
