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
        if game.admits(position.cells.len()).is_err() {
            position.cells.truncate(like.cells.len());
        }
        if let Some((_, arity)) = game.kind_of(&vec![0; like.width]) {
            position.cells.chunks_mut(like.width).for_each(|row| row[arity..].fill(0));
        }
        let solution = game.solve(&position);
        match solution.winning_move.filter(|_| lost) {
            Some(winning) => position.play(&winning),
            None if solution.winner.is_none() || solution.move_is_unknown => return like.clone(),
            None => {}
        }
        let has_empty_pile = position.shape != Shape::Grid
            && position.width <= 2
            && attempt < ATTEMPTS / 4
            && position.cells.contains(&0);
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
        Shape::Places => {
            Position::of_piles(like.shape, crate::position::odd_ones(numbers(3..=6, 1..=10)))
        }
        Shape::Components => {
            Position { cells: numbers(3 * like.width..=3 * like.width, 1..=12), ..like.clone() }
        }
        Shape::Grid if may_resize => Position::grid(3, numbers(9..=9, 0..=1)),
        Shape::Grid => {
            Position::grid(like.width, numbers(like.cells.len()..=like.cells.len(), 0..=1))
        }
    }
}
