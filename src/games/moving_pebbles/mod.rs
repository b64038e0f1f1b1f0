//! Moving Pebbles (SPOJ PEBBMOV): remove at least one stone from a pile, then move any
//! of its remaining stones onto other non-empty piles. This game is not a sum.

use std::cell::RefCell;
use std::iter;

use super::pile_moves;
use crate::game::{Controls, Game, Legality, Moves, Reason, Solution, listed};
use crate::message::{Message, action, problem};
use crate::nimber::Nimber;
use crate::position::{Move, Position};

mod pairing;
mod values;

pub(crate) use pairing::Pairing;

#[derive(Default)]
pub(crate) struct MovingPebbles {
    values: RefCell<values::Search>,
}

/// Every way to hand at most `stones` to `piles` piles, counted like an odometer.
fn handouts(piles: usize, stones: u64) -> impl Iterator<Item = Vec<u64>> {
    iter::successors(Some(vec![0; piles]), move |gifts| {
        let mut gifts = gifts.clone();
        let mut next = 0;
        if gifts.iter().sum::<u64>() == stones {
            next = gifts.iter().position(|&gift| gift > 0)? + 1;
            gifts[next - 1] = 0;
        }
        *gifts.get_mut(next)? += 1;
        Some(gifts)
    })
}

fn gift(position: &Position, &(pile, size): &(usize, u64)) -> u64 {
    size - position.cells[pile]
}

impl Game for MovingPebbles {
    fn moves_from<'a>(&'a self, position: &'a Position, pile: usize) -> Moves<'a> {
        let sizes = &position.cells;
        listed(pile_moves::takes(position, pile).flat_map(move |take| {
            let receivers: Vec<usize> =
                (0..sizes.len()).filter(|&other| other != pile && sizes[other] > 0).collect();
            let lifted = sizes[pile] - take.becomes[0];
            handouts(receivers.len(), lifted - 1).map(move |gifts| {
                let given = receivers.iter().zip(gifts).filter(|(_, gift)| *gift > 0);
                let others = given.map(|(&other, gift)| (other, sizes[other] + gift)).collect();
                Move { others, ..take.clone() }
            })
        }))
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        pile_moves::check_take(position, played)?;
        let mut moved = 0u64;
        for &(pile, size) in &played.others {
            match position.cells[pile] {
                0 => return Err(problem::onto_empty_pile(pile + 1)),
                before if size <= before => return Err(problem::must_gain(pile + 1)),
                before => moved = moved.saturating_add(size - before),
            }
        }
        let lifted = position.cells[played.cell] - played.becomes[0];
        if moved < lifted { Ok(()) } else { Err(problem::must_remove()) }
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        let gift = |change| gift(position, change);
        let moved: u64 = played.others.iter().map(gift).sum();
        let removed = position.cells[played.cell] - played.becomes[0] - moved;
        let pile = played.cell + 1;
        match &played.others[..] {
            [] => pile_moves::describe(position, played),
            [(to, _)] => action::spread_to_one(pile, removed, moved, to + 1),
            [a, b] => action::spread_to_two(pile, removed, gift(a), a.0 + 1, gift(b), b.0 + 1),
            many => action::spread_to_many(pile, removed, moved, many.len()),
        }
    }

    fn solve(&self, position: &Position) -> Solution {
        let pairing = Pairing::of(&position.cells);
        let winning_move = pairing.restoring_move(&position.cells);
        let value = match winning_move {
            Some(_) => self.values.borrow_mut().value_if_small(&position.cells).map(Nimber::from),
            None => Some(Nimber::ZERO),
        };
        Solution::proved(value, winning_move, Reason::Pairing(pairing))
    }

    fn controls(&self) -> Controls {
        Controls { spread: true, ..Controls::TAKE }
    }
}
