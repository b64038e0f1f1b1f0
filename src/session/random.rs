//! Random positions that fit on a screen.

use fastrand::Rng;

use crate::game::Game;
use crate::position::{Position, Shape};

const ATTEMPTS: usize = 200;

/// A grid keeps the size of `like`. A lost position is what a winning move leaves.
pub(super) fn position(game: &dyn Game, like: &Position, lost: bool, seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    let mut fallback = like.clone();
    for attempt in 0..ATTEMPTS {
        // Some small grids have no lost position with a move in it.
        let mut position = any(like, attempt >= ATTEMPTS / 2, &mut rng);
        if lost && let Some(winning) = game.solve(&position).winning_move {
            position.play(&winning);
        }
        let has_empty_pile = position.shape != Shape::Grid && position.cells.contains(&0);
        if !has_empty_pile && !game.is_over(&position) && position != *like {
            return position;
        }
        fallback = position;
    }
    fallback
}

fn any(like: &Position, may_resize: bool, rng: &mut Rng) -> Position {
    let mut numbers = |count, range: std::ops::RangeInclusive<u64>| -> Vec<u64> {
        let count = rng.usize(count);
        (0..count).map(|_| rng.u64(range.clone())).collect()
    };
    match like.shape {
        Shape::Piles => Position::of_piles(like.shape, numbers(3..=5, 1..=9)),
        Shape::Pairs => {
            let mut sizes = numbers(4..=6, 1..=9);
            sizes.truncate(sizes.len() / 2 * 2);
            Position::of_piles(like.shape, sizes)
        }
        Shape::Grid if may_resize => Position::grid(3, numbers(9..=9, 0..=1)),
        Shape::Grid => {
            Position::grid(like.width, numbers(like.cells.len()..=like.cells.len(), 0..=1))
        }
    }
}
