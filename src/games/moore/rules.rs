//! The game's plain rules and its oracle.

use std::cell::RefCell;
use std::iter;

use super::columns;
use super::values::SmallValues;
use crate::core::game::Game;
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Reason, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::core::working::Working;
use crate::forms::{Linked, in_prose};
use crate::games::stones;

const PILES_SHOWN: usize = 8;

struct Moore {
    /// How many piles a move may take from.
    most: u64,
    values: RefCell<SmallValues>,
}

pub(crate) fn game(most: u64) -> Game {
    Game::solved(Moore { most, values: SmallValues::new(most).into() }, Linked::Several)
}

fn changed<'a>(piles: &'a [u64], leaves: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    (0..piles.len()).filter(|&pile| piles[pile] != leaves[pile])
}

/// It is played from the first pile that it changes.
fn leaving(piles: &[u64], leaves: Vec<u64>) -> Option<Move> {
    let cell = changed(piles, &leaves).next()?;
    Some(Move { cell, leaves })
}

/// Counts down like an odometer whose first wheel turns fastest, and skips what changes too many piles.
fn all_moves(piles: Vec<u64>, most: u64) -> impl Iterator<Item = Move> {
    let mut left = piles.clone();
    iter::from_fn(move || {
        let mut later_changes = changed(&piles, &left).count() as u64;
        for pile in 0..piles.len() {
            later_changes -= u64::from(left[pile] != piles[pile]);
            if left[pile] > 0 && later_changes < most {
                left[pile] -= 1;
                return leaving(&piles, left.clone());
            }
            left[pile] = piles[pile];
        }
        None
    })
    .fuse()
}

impl Ruleset for Moore {
    fn moves(&self, piles: &[u64]) -> Listing {
        Listing::of(all_moves(piles.to_vec(), self.most))
    }

    fn check(&self, piles: &[u64], played: &Move) -> Legality {
        let Move { cell, leaves } = played;
        stones::check_take(*cell, piles[*cell], &[leaves[*cell]])?;
        match changed(piles, leaves).find(|&pile| leaves[pile] > piles[pile]) {
            Some(pile) => Err(problem::cannot_grow(pile + 1)),
            None if changed(piles, leaves).count() as u64 <= self.most => Ok(()),
            None => Err(problem::too_many_taken_from(self.most)),
        }
    }

    fn describe(&self, piles: &[u64], played: &Move) -> Message {
        let taken = |pile: usize| piles[pile] - played.leaves[pile];
        match Vec::from_iter(changed(piles, &played.leaves))[..] {
            [pile] => stones::describe(pile, piles[pile], &[played.leaves[pile]]),
            [pile, also] => action::take_from_two(taken(pile), pile + 1, taken(also), also + 1),
            ref many => {
                let [numbers, amounts] = [&|pile| pile as u64 + 1, &taken as &dyn Fn(usize) -> u64]
                    .map(|number| in_prose(&Vec::from_iter(many.iter().copied().map(number))));
                action::take_from_many(&amounts, &numbers)
            }
        }
    }
}

impl Oracle for Moore {
    fn worth(&self, piles: &[u64]) -> Worth {
        match columns::are_balanced(piles, self.most) {
            true => Worth::proved(0),
            false => self.values.borrow_mut().value(piles).map_or(Worth::Won, Worth::proved),
        }
    }

    fn move_to(&self, piles: &[u64], target: &Nimber) -> Option<Move> {
        if target.is_zero() {
            return leaving(piles, columns::balanced(piles, self.most));
        }
        let values = &mut *self.values.borrow_mut();
        values.value(piles)?;
        all_moves(piles.to_vec(), self.most)
            .find(|played| values.value(&played.leaves) == target.to_u64())
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        Reason::Theorem(match columns::are_balanced(piles, self.most) {
            true => reason::columns_balanced(self.most + 1),
            false => reason::columns_unbalanced(self.most + 1),
        })
    }

    fn working(&self, piles: &[u64]) -> Option<Working> {
        Some(Working::Columns {
            modulus: (self.most + 1).to_string(),
            sizes: piles.iter().take(PILES_SHOWN).map(u64::to_string).collect(),
            sums: columns::sums(piles),
            remainders: columns::remainders(piles, self.most),
        })
    }
}
