//! What one game promises beyond the rest.

use std::rc::Rc;

use fastrand::Rng;

use super::samples::{grids, huge_position, lists};
use super::tools::{alone, assert_reaches, named, played, searched, solve, turns};
use crate::core::nim_product::{nim_inverse, nim_product};
use crate::core::nimber::mex;
use crate::core::parts::{MOST_STONES, Parts};
use crate::core::position::{Position, Turn};

/// Consecutive Fibonacci numbers F(2k), F(2k+1) are a lost position (Wythoff, 1907), where floating point fails.
#[test]
fn wythoff_is_exact_up_to_the_limit() {
    let game = named("wythoff");
    let (mut a, mut b) = (1, 2);
    while b < MOST_STONES {
        let is_won = |a, b| solve(&Position::of(&game, Parts::one(vec![a, b]))).is_won();
        assert!(!is_won(a, b) && is_won(a + 1, b + 1) && is_won(a - 1, b - 1), "{a} {b}");
        (a, b) = (a + b, a + 2 * b);
    }
}

#[test]
fn coin_moves_are_the_shortest_on_small_boards() {
    let larger =
        grids(4, 4).step_by(1499).chain(grids(2, 8).step_by(1499)).chain(grids(1, 16).step_by(97));
    let game = named("coin-grid");
    for position in grids(3, 3).chain(larger).map(|parts| Position::of(&game, parts)) {
        let is_winning = |turn: &Turn| {
            crate::games::coin_grid::total(&position.after(turn).terms[0].parts).is_zero()
        };
        let fewest = turns(&position)
            .iter()
            .filter(|turn| is_winning(turn))
            .map(|turn| turn.played.leaves.len())
            .min();
        assert_eq!(solve(&position).winning_turn().map(|best| best.played.leaves.len()), fewest);
    }
}

#[test]
fn coin_moves_are_short_on_large_boards() {
    let (game, mut rng) = (named("coin-grid"), Rng::with_seed(1434));
    let largest = Position::of(
        &game,
        Parts { width: 1000, cells: (0..1_000_000).map(|_| rng.u64(..2)).collect() },
    );
    for position in (0..1500).map(|_| huge_position(&game, &mut rng)).chain([largest]) {
        let (solution, parts) = (solve(&position), &position.terms[0].parts);
        let Some(best) = solution.winning_turn() else { continue };
        assert!(!solve(&played(&position, best)).is_won());
        let one_coin_wins = position
            .anchors()
            .any(|coin| game.oracle.worth(&position.part(coin)).value() == solution.value);
        let most = if one_coin_wins { 1 } else { 2 * (parts.rows().len() + parts.width) };
        assert!(best.played.leaves.len() / 2 < most, "{}", position.write());
    }
}

#[test]
fn every_coin_up_to_7_by_7_reaches_every_smaller_value() {
    let game = named("coin-grid");
    for coin in lists(2, 1, 7).chain((8..=12).flat_map(|column| [vec![2, column], vec![3, column]]))
    {
        let value = game.oracle.worth(&coin).value().unwrap().to_u64().unwrap();
        (0..value).for_each(|target| assert_reaches(&game, &coin, target));
    }
}

#[test]
fn pebble_values_are_known_up_to_the_stated_sizes() {
    fn partitions(stones: u64, piles: usize, largest: u64) -> Vec<Vec<u64>> {
        if stones == 0 || piles == 0 {
            return if stones == 0 { vec![vec![]] } else { vec![] };
        }
        let starting = |first| {
            let rests = partitions(stones - first, piles - 1, first);
            rests.into_iter().map(move |rest| [vec![first], rest].concat())
        };
        (1..=stones.min(largest)).flat_map(starting).collect()
    }
    let game = named("moving-pebbles");
    let value = |sizes: &[u64]| game.oracle.worth(sizes).value();
    for sizes in partitions(24, 24, 24).into_iter().chain(partitions(32, 5, 32)) {
        assert!(value(&sizes).is_some());
    }
    assert_eq!(value(&[16, 17]), None);

    let tree = Rc::default();
    for sizes in [&[2, 3, 5, 6, 8][..], &[1, 1, 2, 3, 4, 5]] {
        assert_eq!(value(sizes), Some(searched(&tree, &alone(&game, sizes)).into()));
    }
}

/// Conway's definition: a ⊗ b is the mex of a′ ⊗ b ⊕ a ⊗ b′ ⊕ a′ ⊗ b′.
#[test]
fn the_nim_product_is_a_mex_and_makes_a_field() {
    let mut table = [[0; 40]; 40];
    for (a, b) in lists(2, 0, 39).map(|pair| (pair[1] as usize, pair[0] as usize)) {
        let corners = |(x, y): (usize, usize)| table[x][b] ^ table[a][y] ^ table[x][y];
        let options = (0..a).flat_map(|x| (0..b).map(move |y| (x, y))).map(corners);
        table[a][b] = mex(&Vec::from_iter(options));
        assert_eq!(nim_product(a as u64, b as u64), table[a][b]);
    }
    let mut rng = Rng::with_seed(1976);
    for bits in (1..=64).cycle().take(2000) {
        let [a, b, c] = [(); 3].map(|()| rng.u64(1..=u64::MAX >> (64 - bits)));
        assert_eq!(nim_product(nim_product(a, b), c), nim_product(a, nim_product(b, c)));
        assert_eq!(nim_product(a, b ^ c), nim_product(a, b) ^ nim_product(a, c));
        assert_eq!(nim_product(a, nim_inverse(a)), 1);
    }
}
