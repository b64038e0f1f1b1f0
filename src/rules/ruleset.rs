//! Compiled rules as a ruleset.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::leaves::{Leaves, Next};
use super::options::{self, Options};
use super::values::Rules;
use crate::core::game::{Game, MOMENT};
use crate::core::message::{Message, problem};
use crate::core::oracle::Hunt;
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listed, Listing, Ruleset};
use crate::forms::Wording;

/// The work allowed for finding one move among a part's likeliest, and then among all.
const AMONG_LIKELY: u64 = 3_000_000;
const AMONG_ALL: u64 = 150_000_000;
/// A refusal is worded from at most this many of the legal moves.
const MOVES_COMPARED: usize = 300;

pub(crate) struct Typed {
    pub rules: Rc<Rules>,
    pub wording: Rc<dyn Wording>,
}

impl Typed {
    /// Leaves as a move on a board whose parts are this wide.
    pub fn as_move<'a>(&self, leaves: &'a Leaves, width: usize) -> Move {
        let on_board = |row: &'a [u64]| if self.rules.has_lists() { row } else { &row[..width] };
        self.wording.arranged(Move::leaving(
            self.rules.rows(&leaves.rows).flat_map(on_board).copied().collect(),
        ))
    }
}

impl Ruleset for Typed {
    fn moves(&self, part: &[u64]) -> Listing {
        let own = Typed { rules: self.rules.clone(), wording: self.wording.clone() };
        let mut options = self.rules.options(part, None);
        let width = part.len();
        Listing::new(std::iter::from_fn(move || {
            Some(Ok(match options.next() {
                Err(error) => return Some(Err(error)),
                Ok(Next::Done) => return None,
                Ok(Next::Move(leaves)) if leaves.is_too_long => {
                    Listed::TooLong(own.as_move(&leaves, width))
                }
                Ok(Next::Move(leaves)) => Listed::Move(own.as_move(&leaves, width)),
                Ok(Next::Working) => Listed::Work(options.newly_done()),
            }))
        }))
    }

    fn check(&self, part: &[u64], played: &Move) -> Legality {
        let with_zeros = |zeros: usize| {
            self.find(
                part,
                &Move { leaves: [vec![0; zeros], played.leaves.clone()].concat(), ..*played },
            )
        };
        self.find(part, played).or_else(|refusal| {
            (1..=self.wording.unwritten_zeros())
                .find_map(|zeros| with_zeros(zeros).ok())
                .ok_or(refusal)
        })
    }

    fn describe(&self, part: &[u64], played: &Move) -> Message {
        self.wording.describe(part, played)
    }
}

impl Typed {
    /// Each distinct part, and how many copies of it there are.
    fn tally(&self, rows: impl Iterator<Item = impl AsRef<[u64]>>) -> BTreeMap<Vec<u64>, u128> {
        let mut tally = BTreeMap::new();
        for (row, copies) in rows.map(|row| self.rules.unbundled(row.as_ref())) {
            *tally.entry(row).or_default() += u128::from(copies);
        }
        tally
    }

    /// Looks for a rule that gives this very move.
    fn find(&self, part: &[u64], played: &Move) -> Legality {
        let rules = &self.rules;
        let rows = Vec::from_iter(Game::parts_left(part, played).map(|part| rules.row(part)));
        let (wanted, length) = (self.tally(rows.iter()), rows.iter().map(Vec::len).sum::<usize>());
        let is_it = |leaves: &Leaves| {
            !leaves.is_too_long
                && (leaves.rows.len() == length || rules.program().has_bundles)
                && self.tally(rules.rows(&leaves.rows)) == wanted
        };
        let hints = options::hints_for_move(&rules.row(part), &played.leaves);
        // The interpreter cannot skip what is not aimed at, so it relies on the likeliest values.
        let likely = if rules.program().script.is_some() { AMONG_ALL } else { AMONG_LIKELY };
        for (hints, work) in [(Some(hints), likely), (None, AMONG_LIKELY + AMONG_ALL - likely)] {
            let mut options: Options =
                rules.options(part, hints).aimed_at(wanted.keys().cloned().collect());
            match options.find(work, is_it) {
                Ok(Hunt::Found(_)) => return Ok(()),
                Ok(Hunt::Exhausted) if !options.has_sampled() => {
                    let legal = self.moves(part).sample(MOVES_COMPARED, MOMENT);
                    return Err(self.wording.refuse(part, played, &legal));
                }
                _ => {}
            }
        }
        let names = Vec::from_iter(rows.iter().take(20).map(|row| rules.name(row)));
        Err(problem::cannot_check(&rules.name(part), &names.join(" + ")))
    }
}
