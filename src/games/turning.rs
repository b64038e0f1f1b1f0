//! Games on a row of coins. A move turns a tails coin, and some others before it, which are what it leaves.

use std::future::ready;
use std::iter;

use crate::core::budget::{Meter, Task};
use crate::core::game::Game;
use crate::core::message::{Message, action, problem};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Hunt, Oracle, Worth};
use crate::core::parts::{Move, Parts};
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::forms::{Row, describe_turning, refuse_turning};
use crate::text;

/// A longer run is described, but not given as a move.
const MOST_TURNED: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Turning {
    /// Exactly two coins.
    Twins,
    /// One or two.
    Turtles,
    /// Up to three.
    MockTurtles,
    /// A run of neighbours.
    Ruler,
}

/// The XOR of the ruler values of the places from 1 to n.
fn gray(n: u64) -> u64 {
    n ^ n >> 1
}

fn from_gray(code: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(code, |n, shift| n ^ n >> shift)
}

/// Where the only run that could take a ruler coin to this value starts.
fn run_start(last: u64, target: u64) -> Option<u64> {
    Some(from_gray(gray(last - 1) ^ target))
        .filter(|&before| before < last)
        .map(|before| before + 1)
}

impl Turning {
    pub fn game(self) -> Game {
        Game::solved(self, Row::of_coins())
    }

    /// Two games, with a comma or, as in a link, a space between them.
    pub fn pair_named(typed: &str) -> Option<[Turning; 2]> {
        let all = [Turning::Twins, Turning::Turtles, Turning::MockTurtles, Turning::Ruler];
        let typed = text::plain_name(&text::folded(typed).replace([',', '、'], " "));
        let mut pairs = all.into_iter().flat_map(|first| all.map(|second| [first, second]));
        pairs.find(|pair| pair.map(Turning::name).join("-") == typed)
    }

    pub fn name(self) -> &'static str {
        match self {
            Turning::Twins => "twins",
            Turning::Turtles => "turning-turtles",
            Turning::MockTurtles => "mock-turtles",
            Turning::Ruler => "ruler",
        }
    }

    /// The most coins that a move turns, where there is a limit.
    pub(super) fn most(self) -> Option<usize> {
        match self {
            Turning::Twins | Turning::Turtles => Some(2),
            Turning::MockTurtles => Some(3),
            Turning::Ruler => None,
        }
    }

    /// Each set of other coins that can be turned with the last, in ascending order. The smallest come first.
    pub(super) fn companions(self, last: u64) -> Box<dyn Iterator<Item = Vec<u64>>> {
        let (none, ones) = (iter::once(Vec::new()), (1..last).map(|place| vec![place]));
        let twos = (2..last).flat_map(|second| (1..second).map(move |first| vec![first, second]));
        match self {
            Turning::Twins => Box::new(ones),
            Turning::Turtles => Box::new(none.chain(ones)),
            Turning::MockTurtles => Box::new(none.chain(ones).chain(twos)),
            Turning::Ruler => Box::new((1..=last).rev().map(move |first| (first..last).collect())),
        }
    }

    /// `others` are different, and in ascending order.
    pub(super) fn allows(self, last: u64, others: &[u64]) -> bool {
        let count = others.len();
        others.iter().all(|place| (1..last).contains(place))
            && match self {
                Turning::Twins => count == 1,
                Turning::Turtles | Turning::MockTurtles => Some(count) < self.most(),
                Turning::Ruler => others.first().is_none_or(|first| last - first == count as u64),
            }
    }

    /// Mock Turtles has the numbers with an odd count of 1 bits, in order.
    pub(super) fn value(self, place: u64) -> u64 {
        match self {
            Turning::Twins => place - 1,
            Turning::Turtles => place,
            Turning::MockTurtles => 2 * place - 1 - u64::from((place - 1).count_ones() % 2),
            Turning::Ruler => 1 << place.trailing_zeros(),
        }
    }

    /// How many coins `reaching` turns with the last.
    pub(super) fn count_reaching(self, last: u64, target: u64) -> Option<u64> {
        match self {
            Turning::Ruler => run_start(last, target).map(|first| last - first),
            _ => self.reaching(last, target).map(|others| others.len() as u64),
        }
    }

    /// Other coins whose values XOR to the target. There are some for every value below the last coin's own.
    pub(super) fn reaching(self, last: u64, target: u64) -> Option<Vec<u64>> {
        let others = match (self, target) {
            (Turning::Twins, _) => vec![target.checked_add(1)?],
            (_, 0) => Vec::new(),
            (Turning::Turtles, _) => vec![target],
            (Turning::MockTurtles, _) if target.count_ones() % 2 == 1 => vec![target / 2 + 1],
            (Turning::MockTurtles, _) => {
                let top = 1 << target.ilog2();
                vec![(target ^ top) / 2 + 1, top / 2 + 1]
            }
            (Turning::Ruler, _) => {
                (run_start(last, target).filter(|first| last - first < MOST_TURNED)?..last)
                    .collect()
            }
        };
        others.iter().all(|&place| place < last).then_some(others)
    }

    /// The coin whose move XORs the total with `change` and turns the fewest others, and how many those are.
    fn shortest(self, coins: &[u64], change: &Nimber) -> Option<(usize, u64)> {
        let change = change.to_u64()?;
        let count = |(cell, &last): (usize, &u64)| {
            Some((cell, self.count_reaching(last, self.value(last) ^ change)?))
        };
        coins.iter().enumerate().filter_map(count).min_by_key(|&(_, count)| count)
    }
}

impl Ruleset for Turning {
    fn moves(&self, coin: &[u64]) -> Listing {
        Listing::of(self.companions(coin[0]).map(Move::leaving))
    }

    fn check(&self, coin: &[u64], played: &Move) -> Legality {
        let why = match self.most() {
            _ if self.allows(coin[0], &played.leaves) => return Ok(()),
            _ if played.leaves.contains(&0) => problem::no_place_zero(),
            Some(most) => problem::turn_at_most(most),
            None => problem::not_a_run(),
        };
        Err(why.coded_as(refuse_turning(&played.leaves, coin[0])))
    }

    fn describe(&self, coin: &[u64], played: &Move) -> Message {
        describe_turning(&played.leaves, coin[0])
    }

    fn estimate(&self, coin: &[u64]) -> u64 {
        coin[0].saturating_pow(if *self == Turning::Turtles { 1 } else { 2 })
    }
}

impl Oracle for Turning {
    fn worth(&self, coin: &[u64]) -> Worth {
        if coin[0] == 0 { Worth::proved(0) } else { Worth::proved(self.value(coin[0])) }
    }

    fn move_to(&self, coin: &[u64], target: &Nimber) -> Option<Move> {
        self.reaching(coin[0], target.to_u64()?).map(Move::leaving)
    }

    /// Only in Mock Turtles can a coin reach a value in more ways than one, and there only one with two other coins.
    fn all_moves_to(&self, coin: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        let (last, only) = (coin[0], self.move_to(coin, target));
        let is_all = match (self, target.to_u64()) {
            (Turning::MockTurtles, Some(target @ 1..)) => {
                target.count_ones() % 2 == 1 || target.ilog2() > self.value(last).ilog2()
            }
            (Turning::Ruler, Some(target)) => only.is_some() || run_start(last, target).is_none(),
            _ => true,
        };
        is_all.then(|| Vec::from_iter(only))
    }

    fn hunt<'a>(
        &'a self,
        coins: &'a Parts,
        change: &'a Nimber,
        _: u64,
        _: &'a Meter,
    ) -> Task<'a, Hunt<Move>> {
        let (cell, _) =
            self.shortest(&coins.cells, change).expect("a coin reaches every smaller value");
        let coin = &coins.cells[cell..=cell];
        let played = self.move_to(coin, &(&self.value(coin[0]).into() ^ change));
        Box::pin(ready(Ok(played.map_or(Hunt::TooLong, |played| Hunt::Found(played.placed(cell))))))
    }

    fn long_move(&self, coins: &Parts, change: &Nimber) -> Option<Message> {
        let (cell, count) =
            self.shortest(&coins.cells, change).filter(|&(_, count)| count >= MOST_TURNED)?;
        Some(action::turn_run(coins.cells[cell] - count, coins.cells[cell]))
    }
}
