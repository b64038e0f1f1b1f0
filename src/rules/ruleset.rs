//! Compiled rules as a ruleset.

use std::rc::Rc;

use super::options::{self, Leaves, Next, Options};
use super::values::Rules;
use crate::core::game::MOMENT;
use crate::core::message::{Message, problem};
use crate::core::oracle::Hunt;
use crate::core::parts::{Move, sorted_rows};
use crate::core::ruleset::{Legality, Listed, Listing, Ruleset};
use crate::forms::Wording;

/// The work allowed for finding one move among a component's likeliest, and then among all.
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
    pub fn as_move(&self, leaves: &Leaves, width: usize) -> Move {
        let rows = leaves.rows.chunks(self.rules.width());
        self.wording.arranged(Move::leaving(rows.flat_map(|row| &row[..width]).copied().collect()))
    }
}

impl Ruleset for Typed {
    fn moves(&self, part: &[u64]) -> Listing {
        let own = Typed { rules: self.rules.clone(), wording: self.wording.clone() };
        let (mut options, width, mut reported) = (self.rules.options(part, None), part.len(), 0);
        Listing::new(std::iter::from_fn(move || {
            Some(Ok(match options.next() {
                Err(error) => return Some(Err(error)),
                Ok(Next::Done) => return None,
                Ok(Next::Move(leaves)) if leaves.is_too_long => {
                    Listed::TooLong(own.as_move(&leaves, width))
                }
                Ok(Next::Move(leaves)) => Listed::Move(own.as_move(&leaves, width)),
                Ok(Next::Working) => {
                    Listed::Work(options.work() - std::mem::replace(&mut reported, options.work()))
                }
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
    /// Looks for a rule that gives this very move.
    fn find(&self, part: &[u64], played: &Move) -> Legality {
        let rules = &self.rules;
        let rows = played.leaves.chunks(part.len()).flat_map(|part| rules.row(part));
        let wanted = sorted_rows(&rows.collect::<Vec<_>>(), rules.width());
        let is_it = |leaves: &Leaves| {
            !leaves.is_too_long
                && leaves.rows.len() == wanted.len()
                && sorted_rows(&leaves.rows, rules.width()) == wanted
        };
        let hints = options::hints(&rules.row(part), &played.leaves, false);
        for (hints, work) in [(Some(hints), AMONG_LIKELY), (None, AMONG_ALL)] {
            let mut options: Options = rules.options(part, hints).aimed_at(&wanted);
            match options.find(work, is_it) {
                Ok(Hunt::Found(_)) => return Ok(()),
                Ok(Hunt::Exhausted) if !options.has_sampled() => {
                    let legal = self.moves(part).sample(MOVES_COMPARED, MOMENT);
                    return Err(self.wording.refuse(part, played, &legal));
                }
                _ => {}
            }
        }
        let names: Vec<String> =
            wanted.chunks(rules.width()).take(20).map(|row| rules.name(row)).collect();
        Err(problem::cannot_check(&rules.name(part), &names.join(" + ")))
    }
}
