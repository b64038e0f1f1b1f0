//! Random positions that fit on a screen.

use fastrand::Rng;

use super::board::Session;
use crate::core::outcome::Outcome;
use crate::core::position::{Position, Term};
use crate::core::solution::Best;
use crate::core::surface::Noun;

const ATTEMPTS: usize = 200;
/// Where a search cannot answer at once, a few more tries will not either.
const MOST_UNSOLVED: usize = 10;

impl Session {
    /// A position of the same games. A lost one is what a winning move leaves.
    pub fn random_text(&self, lost: bool, seed: u64) -> String {
        let (like, mut rng) = (self.position(), Rng::with_seed(seed));
        let (mut fallback, mut unsolved) = (like.clone(), 0);
        for attempt in 0..ATTEMPTS {
            // Some small grids have no lost position with a move in it.
            let random = |term: &Term| term.random(attempt < ATTEMPTS / 2, &mut rng);
            let mut position = Position { terms: like.terms.iter().map(random).collect(), ..*like };
            let best = if lost {
                let solution = self.solve_at_once(&position);
                solution
                    .filter(|solution| solution.outcome != Outcome::Draw)
                    .map(|solution| solution.best)
            } else {
                Some(Best::None)
            };
            match best {
                Some(Best::Found(turn)) => position.play(&turn),
                Some(Best::None) => {}
                _ if unsolved == MOST_UNSOLVED => break,
                _ => {
                    unsolved += 1;
                    continue;
                }
            }
            if position.is_over() || position == *like {
                continue;
            }
            if attempt >= ATTEMPTS / 4 || !position.terms.iter().any(has_empty_pile) {
                return position.write();
            }
            fallback = position;
        }
        fallback.write()
    }
}

fn has_empty_pile(term: &Term) -> bool {
    let layout = term.layout();
    let is_a_size =
        [Noun::Pile, Noun::Pair, Noun::Part, Noun::Stair, Noun::Row].contains(&layout.noun);
    is_a_size && layout.span == layout.columns && term.parts.cells.contains(&0)
}
