//! The game's plain rules and its oracle.

use std::cell::RefCell;
use std::iter;
use std::rc::Rc;

use super::pairing;
use super::values::SmallValues;
use crate::core::game::{Game, Misere, MisereVerdict};
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Pairing, Reason, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::Linked;
use crate::games::stones;

#[derive(Default)]
struct MovingPebbles {
    values: RefCell<SmallValues>,
    /// The piles that were last paired. A board asks for its move and its reason in turn, and sorting is slow.
    last: RefCell<Option<(Vec<u64>, Rc<Pairing>)>>,
}

pub(crate) fn game() -> Game {
    Game {
        misere: Misere::Theorem(misere),
        ..Game::solved(MovingPebbles::default(), Linked::Spreading)
    }
}

/// Every way to hand exactly `stones` to `piles` piles.
fn handouts(piles: usize, stones: u64) -> impl Iterator<Item = Vec<u64>> {
    let first = Vec::from_iter((0..piles).map(|pile| if pile == 0 { stones } else { 0 }));
    iter::successors((piles > 0 || stones == 0).then_some(first), |gifts| {
        let mut gifts = gifts.clone();
        let from = gifts.iter().position(|&gift| gift > 0)?;
        *gifts.get_mut(from + 1)? += 1;
        gifts[0] = std::mem::take(&mut gifts[from]) - 1;
        Some(gifts)
    })
}

/// The moves from one pile that remove this many stones from the game.
fn removing(sizes: Rc<[u64]>, source: usize, removed: u64) -> impl Iterator<Item = Move> {
    let receivers: Rc<[usize]> =
        (0..sizes.len()).filter(|&pile| pile != source && sizes[pile] > 0).collect();
    let (count, most) =
        (receivers.len(), if receivers.is_empty() { 0 } else { sizes[source] - removed });
    (0..=most).flat_map(move |moved| handouts(count, moved)).map(move |gifts| {
        let mut played =
            stones::leaving(&sizes, source, sizes[source] - removed - gifts.iter().sum::<u64>());
        receivers.iter().zip(gifts).for_each(|(&pile, gift)| played.leaves[pile] += gift);
        played
    })
}

/// The other piles that a move changes, each with its size before and after.
fn others<'a>(sizes: &'a [u64], played: &'a Move) -> impl Iterator<Item = (usize, u64, u64)> + 'a {
    let piles = sizes.iter().zip(&played.leaves).enumerate();
    let changed = piles.filter(|&(pile, (before, after))| pile != played.cell && before != after);
    changed.map(|(pile, (&before, &after))| (pile, before, after))
}

/// As in normal play, until that would leave only single stones. Then an odd number of them is left.
fn misere(sizes: &[u64]) -> MisereVerdict {
    let normal = pairing::restoring_move(&pairing::of(sizes), sizes);
    let is_small = |sizes: &[u64]| sizes.iter().all(|&size| size <= 1);
    let winning_move = if is_small(sizes) {
        let single = sizes.iter().position(|&size| size == 1).filter(|_| normal.is_none());
        single.map(|pile| stones::leaving(sizes, pile, 0))
    } else {
        normal.map(|mut played| {
            played.leaves[played.cell] ^= u64::from(is_small(&played.leaves));
            played
        })
    };
    MisereVerdict { winning_move, why: reason::misere_pairs() }
}

impl MovingPebbles {
    fn pairing(&self, sizes: &[u64]) -> Rc<Pairing> {
        let mut last = self.last.borrow_mut();
        last.take_if(|last| last.0 != sizes);
        last.get_or_insert_with(|| (sizes.to_vec(), pairing::of(sizes).into())).1.clone()
    }
}

impl Ruleset for MovingPebbles {
    fn moves(&self, sizes: &[u64]) -> Listing {
        let (sizes, largest): (Rc<[u64]>, u64) =
            (sizes.into(), sizes.iter().copied().fold(0, u64::max));
        Listing::of((1..=largest).flat_map(move |removed| {
            let (sizes, own) = (sizes.clone(), sizes.clone());
            let sources = (0..sizes.len()).filter(move |&pile| own[pile] >= removed);
            sources.flat_map(move |source| removing(sizes.clone(), source, removed))
        }))
    }

    fn check(&self, sizes: &[u64], played: &Move) -> Legality {
        let (size, left) = (sizes[played.cell], played.leaves[played.cell]);
        stones::check_take(played.cell, size, &[left])?;
        let mut moved = 0u64;
        for (pile, before, after) in others(sizes, played) {
            match before {
                0 => return Err(problem::onto_empty_pile(pile + 1)),
                _ if after < before => return Err(problem::must_gain(pile + 1)),
                _ => moved = moved.saturating_add(after - before),
            }
        }
        if moved < size - left { Ok(()) } else { Err(problem::must_remove()) }
    }

    fn describe(&self, sizes: &[u64], played: &Move) -> Message {
        let gifts = Vec::from_iter(
            others(sizes, played).map(|(pile, before, after)| (pile + 1, after - before)),
        );
        let (size, left, pile) = (sizes[played.cell], played.leaves[played.cell], played.cell + 1);
        let moved: u64 = gifts.iter().map(|&(_, gift)| gift).sum();
        let removed = size - left - moved;
        match gifts[..] {
            [] => stones::describe(played.cell, size, &[left]),
            [(to, _)] => action::spread_to_one(pile, removed, moved, to),
            [(to, gift), (also_to, also)] => {
                action::spread_to_two(pile, removed, gift, to, also, also_to)
            }
            _ => action::spread_to_many(pile, removed, moved, gifts.len()),
        }
    }
}

impl Oracle for MovingPebbles {
    fn worth(&self, sizes: &[u64]) -> Worth {
        if pairing::are_paired(sizes) {
            return Worth::proved(0);
        }
        self.values.borrow_mut().value(sizes).map_or(Worth::Won, Worth::proved)
    }

    fn move_to(&self, sizes: &[u64], target: &Nimber) -> Option<Move> {
        match target.to_u64()? {
            0 => pairing::restoring_move(&self.pairing(sizes), sizes),
            target => self.values.borrow_mut().move_to(sizes, target),
        }
    }

    fn reason(&self, sizes: &[u64]) -> Reason {
        Reason::Pairing(self.pairing(sizes))
    }
}
