//! Random positions that fit on a screen.

use fastrand::Rng;

use super::board::Session;
use crate::core::position::{Position, Term};
use crate::core::solution::Best;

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
            let random = |Term { game, parts }: &Term| Term {
                parts: game.form.random(Some(parts).filter(|_| attempt < ATTEMPTS / 2), &mut rng),
                game: game.clone(),
            };
            let mut position = Position { terms: like.terms.iter().map(random).collect(), ..*like };
            let best = if lost {
                self.solve_at_once(&position).map(|solution| solution.best)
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
    !term.game.form.cancels() && layout.span == layout.columns && term.parts.cells.contains(&0)
}
