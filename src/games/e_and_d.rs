//! E&D (SDOI2009): discard one pile of a pair, and split the other into two non-empty piles.

use super::stones;
use crate::core::game::{Axes, Game};
use crate::core::message::{Message, action};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::core::surface::Controls;
use crate::core::working::Working;
use crate::forms::Piles;

struct EAndD;

pub(crate) fn game() -> Game {
    let form = Piles::in_pairs(Controls { take: false, split_into: 2, ..Controls::TAKE });
    Game { axes: Some(Axes::new(&["a", "b"], 1)), ..Game::solved(EAndD, form) }
}

/// The index of the lowest zero bit of (a-1) | (b-1).
#[inline]
pub(crate) fn pair_value(a: u64, b: u64) -> u64 {
    ((a - 1) | (b - 1)).trailing_ones().into()
}

fn split(cell: usize, size: u64, first: u64) -> Move {
    Move { cell, leaves: vec![first, size - first] }
}

impl Ruleset for EAndD {
    /// Splitting the larger pile discards fewer stones.
    fn moves(&self, pair: &[u64]) -> Listing {
        let larger = usize::from(pair[1] > pair[0]);
        let piles = [larger, 1 - larger].map(|cell| (cell, pair[cell])).into_iter();
        Listing::of(
            piles
                .flat_map(|(cell, size)| (1..=size / 2).map(move |first| split(cell, size, first))),
        )
    }

    fn check(&self, pair: &[u64], played: &Move) -> Legality {
        stones::check_split(pair[played.cell % 2], played, 2)
    }

    fn describe(&self, _: &[u64], played: &Move) -> Message {
        let (pile, partner) = (played.cell + 1, (played.cell ^ 1) + 1);
        action::discard_and_split(partner, pile, played.leaves[0], played.leaves[1])
    }
}

impl Oracle for EAndD {
    #[inline]
    fn worth(&self, pair: &[u64]) -> Worth {
        Worth::proved(pair_value(pair[0], pair[1]))
    }

    /// Splitting a pile p reaches the value t exactly when bit t of p-1 is set.
    fn move_to(&self, pair: &[u64], target: &Nimber) -> Option<Move> {
        let power = 1u64.checked_shl(target.to_u64()?.try_into().ok()?)?;
        let cell = pair.iter().position(|size| (size - 1) & power != 0)?;
        Some(split(cell, pair[cell], power.min(pair[cell] - power)))
    }

    fn all_moves_to(&self, pair: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        self.move_to(pair, target).is_none().then(Vec::new)
    }

    fn working(&self, pair: &[u64]) -> Option<Working> {
        let union = (pair[0] - 1) | (pair[1] - 1);
        let lessened = pair.iter().map(|size| (size - 1).to_string()).collect();
        Some(Working::LowestZero { lessened, union: union.to_string(), bit: union.trailing_ones() })
    }
}
