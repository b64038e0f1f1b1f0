//! Whether the rules allow a move, and how it is spelt and said.

use super::LabGame;
use crate::error::Result;
use crate::game::Legality;
use crate::lab::options::{self, Hunt, Leaves};
use crate::message::{Message, action, problem};
use crate::order::ascending;
use crate::position::{Move, Position, Shape};
use crate::text;

/// The work allowed for finding one move among a component's.
const CHECK: u64 = 15_000_000;

impl LabGame {
    pub(super) fn find_move(&self, position: &Position, played: &Move) -> Legality {
        let slot = position.slot_of(played.cell);
        let (row, width) = (self.lab.row(&position.part(slot)), position.width);
        // In a row of coins, a place that a move names twice is not turned at all.
        let parts = |cells: Vec<u64>| match self.shape {
            Shape::Places => crate::position::odd_ones(cells),
            _ => ascending(cells.chunks(width)).concat(),
        };
        let wanted = parts(played.becomes.clone());
        let is_it = |leaves: &Leaves| {
            !leaves.is_too_long && parts(self.notation().cells(&leaves.rows)) == wanted
        };
        if self
            .hunted
            .borrow()
            .iter()
            .any(|(key, found)| key.starts_with(&row) && found.as_ref().is_some_and(is_it))
        {
            return Ok(());
        }
        let names = (self.lab.code.name(&row), self.notation().write(&played.becomes, " + "));
        for hints in [Some(options::hints(&row, &played.becomes, false)), None] {
            let mut options = self.options(position, slot, hints);
            match options.find(CHECK, is_it) {
                Ok(Hunt::Found(_)) => return Ok(()),
                Ok(Hunt::Exhausted) if !options.machine.has_sampled => {
                    return Err(match self.shape {
                        Shape::Places => problem::cannot_turn(&in_prose(
                            &[&played.becomes[..], &row[..1]].concat(),
                        )),
                        _ => problem::no_such_move(&names.0, &names.1),
                    });
                }
                _ => {}
            }
        }
        Err(problem::cannot_check(&names.0, &names.1))
    }

    pub(super) fn in_words(&self, position: &Position, played: &Move) -> Message {
        let (slot, notation) = (position.slot_of(played.cell), self.notation());
        let before = position.part(slot);
        let after = notation.write(&played.becomes, " + ");
        match (&before[..], &played.becomes[..]) {
            (&[place], []) if self.shape == Shape::Places => action::turn_coin(place),
            (&[place], others) if self.shape == Shape::Places => {
                action::turn_coins(&in_prose(others), place)
            }
            (&[size], left) if notation.is_plain() => as_taking(slot + 1, size, left)
                .unwrap_or_else(|| action::replace_pile(slot + 1, &after)),
            (_, []) => action::remove_component(slot + 1, &self.lab.name(&before)),
            _ => action::rewrite(slot + 1, &notation.write(&before, ""), &after),
        }
    }

    pub(super) fn read_move_text(&self, position: &Position, typed: &str) -> Result<Move> {
        if self.shape == Shape::Places {
            let mut places = ascending(
                text::read_position(Shape::Piles, &typed.replace(',', " "))
                    .map_err(|_| problem::bad_move(typed, "2,3,5"))?
                    .cells,
            );
            let last = places.pop().unwrap_or(0);
            let cell =
                position.cells.binary_search(&last).map_err(|_| problem::last_is_heads(last))?;
            return Ok(Move::replacing(cell, places));
        }
        let (folded, malformed) = (text::folded(typed), || problem::bad_move(typed, "2:3+4"));
        let (number, after) = folded.split_once(':').ok_or_else(malformed)?;
        let number: u64 = number.parse().map_err(|_| malformed())?;
        if !(1..=position.rows() as u64).contains(&number) {
            return Err(problem::no_such_pile(number, position.rows()).into());
        }
        let becomes =
            self.notation().read(&after.replace('+', " ")).map_err(|error| error.unplaced())?;
        Ok(Move::replacing((number as usize - 1) * position.width, becomes))
    }

    pub(super) fn move_text(&self, position: &Position, played: &Move) -> String {
        match self.shape {
            Shape::Places => text::write_numbers(
                &[&played.becomes[..], &position.cells[played.cell..=played.cell]].concat(),
                ',',
            ),
            _ => format!(
                "{}:{}",
                position.slot_of(played.cell) + 1,
                self.notation().write(&played.becomes, "+")
            ),
        }
    }
}

fn in_prose(numbers: &[u64]) -> String {
    text::write_numbers(numbers, ',').replace(',', ", ")
}

/// The move as taking and splitting, unless it adds stones.
fn as_taking(pile: usize, size: u64, left: &[u64]) -> Option<Message> {
    let taken = left.iter().try_fold(size, |rest, &part| rest.checked_sub(part))?;
    match (taken, left) {
        (0, [] | [_]) => None,
        (_, [] | [0]) => Some(action::take_all(pile)),
        (_, &[left]) => Some(action::take(pile, taken, left)),
        (0, [parts @ .., last]) => Some(action::split(pile, &in_prose(parts), *last)),
        (_, [parts @ .., last]) => {
            Some(action::take_and_split(pile, taken, &in_prose(parts), *last))
        }
    }
}
