//! One suite for every game in the list. Expected values come from mex search over
//! the plain rules, which knows no formula.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{GAMES, find};
use crate::game::Game;
use crate::nimber::{Nimber, mex};
use crate::position::{MOST_STONES, Move, Position, Shape};
use crate::search::Graph;
use crate::text::write_numbers;

fn for_each_game(test: impl Fn(&dyn Game)) {
    for info in GAMES {
        println!("checking {}", info.name);
        test(&*(info.create)());
    }
}

/// Every list of `length` numbers from a range.
fn lists(length: u32, least: u64, most: u64) -> impl Iterator<Item = Vec<u64>> {
    let base = most - least + 1;
    let digits = move |n: u64| (0..length).map(|i| least + n / base.pow(i) % base).collect();
    (0..base.pow(length)).map(digits)
}

fn grids(rows: usize, columns: usize) -> impl Iterator<Item = Position> {
    lists((rows * columns) as u32, 0, 1).map(move |cells| Position::grid(columns, cells))
}

fn small_positions(game: &dyn Game) -> Vec<Position> {
    let sizes: &[(u32, u64)] = match game.shape() {
        Shape::Piles => &[(1, 26), (2, 12), (3, 7), (4, 4), (5, 3)],
        Shape::Components | Shape::Places => &[(1, 10), (2, 7), (3, 5)],
        Shape::Pairs => &[(2, 24), (4, 6)],
        Shape::Grid => {
            let sides = [(1, 1), (1, 9), (9, 1), (2, 2), (2, 5), (5, 2), (3, 3)];
            return sides.into_iter().flat_map(|(rows, columns)| grids(rows, columns)).collect();
        }
    };
    let all = sizes.iter().flat_map(|&(piles, most)| lists(piles, 0, most));
    all.filter_map(|cells| game.read(&write_numbers(&cells, ' ')).ok()).collect()
}

fn huge_position(game: &dyn Game, rng: &mut Rng) -> Position {
    let shape = game.shape();
    if shape == Shape::Grid {
        let longest = [6, 12, 40, 300][rng.usize(..4)];
        let (rows, columns, density) = (rng.usize(1..longest), rng.usize(1..longest), rng.f32());
        let face = |_| u64::from(rng.f32() < density.powi(4));
        return Position::grid(columns, (0..rows * columns).map(face).collect());
    }
    // Rules are searched, so they stay small. Half the limit leaves room for stones that move.
    let is_searched = game.rules().is_some() && game.as_sum().is_some();
    let most = if is_searched { 40 } else { [20, 1 << 20, MOST_STONES / 2][rng.usize(..3)] };
    let piles = 2 * rng.usize(1..200) + usize::from(shape == Shape::Piles && rng.bool());
    let size = |_| match rng.u8(..8) {
        0 => most,
        1 => 1 << rng.u32(..most.ilog2()),
        _ => rng.u64(u64::from(shape != Shape::Piles)..=most),
    };
    let sizes: Vec<u64> =
        (0..if game.admits(piles).is_ok() { piles } else { 2 }).map(size).collect();
    game.read(&write_numbers(&sizes, ' ')).unwrap()
}

/// Sends the move through its notation and the legality check, as a user's move would go.
fn played(game: &dyn Game, position: &Position, chosen: &Move) -> Position {
    let text = game.write_move(position, chosen);
    assert!(!text.contains([' ', '*', '{', '\n']), "{text}");
    assert_eq!(game.read_move(position, &text).as_ref(), Ok(chosen), "{position:?}");
    position.after(chosen)
}

fn searched(graph: &mut Graph, game: &dyn Game, position: &Position) -> u64 {
    graph.add(game, position, usize::MAX).unwrap().value
}

#[test]
fn shortcut_equals_mex_search_on_small_positions() {
    for_each_game(|game| {
        let mut graph = Graph::default();
        for position in small_positions(game).into_iter().filter(|_| !game.is_misere()) {
            let expected = searched(&mut graph, game, &position);
            let solution = game.solve(&position);
            assert_eq!(solution.value, Some(expected.into()), "{position:?}");
            assert_eq!(solution.is_won(), expected != 0, "{position:?}");
            if let Some(best) = solution.winning_move {
                let after = played(game, &position, &best);
                assert_eq!(searched(&mut graph, game, &after), 0, "{position:?}");
            }
        }
    });
}

#[test]
fn misere_games_equal_a_search_for_the_winner() {
    for_each_game(|game| {
        let mut graph = Graph::default();
        let mut wins: Vec<bool> = Vec::new();
        let mut is_won = |position: &Position| {
            let options = graph.add(game, position, usize::MAX).unwrap().options.clone();
            let decide = |options: &[usize], wins: &[bool]| {
                options.is_empty() || options.iter().any(|&option| !wins[option])
            };
            (wins.len()..graph.nodes.len())
                .for_each(|node| wins.push(decide(&graph.nodes[node].options, &wins)));
            decide(&options, &wins)
        };
        for position in small_positions(game).into_iter().filter(|_| game.is_misere()) {
            let solution = game.solve(&position);
            assert_eq!(
                (solution.is_won(), solution.value),
                (is_won(&position), None),
                "{position:?}"
            );
            assert!(
                solution.winning_move.is_none_or(|best| !is_won(&played(game, &position, &best)))
            );
        }
    });
}

/// Consecutive Fibonacci numbers F(2k), F(2k+1) are a lost position (Wythoff, 1907), where floating point fails.
#[test]
fn wythoff_is_exact_up_to_the_limit() {
    let game = find("wythoff").unwrap().1;
    let (mut a, mut b) = (1, 2);
    while b < MOST_STONES {
        let is_won = |a, b| game.solve(&Position::of_piles(Shape::Piles, vec![a, b])).is_won();
        assert!(!is_won(a, b) && is_won(a + 1, b + 1) && is_won(a - 1, b - 1), "{a} {b}");
        (a, b) = (a + b, a + 2 * b);
    }
}

/// If every part's value is the mex of its options' values, the formula holds by induction.
#[test]
fn each_part_is_the_mex_of_its_options_and_reaches_every_smaller_value() {
    for_each_game(|game| {
        let Some(sum) = game.as_sum() else { return };
        let parts: Vec<Vec<u64>> = match game.shape() {
            Shape::Piles => lists(1, 0, 150).collect(),
            Shape::Components | Shape::Places => lists(1, 1, 30).collect(),
            Shape::Pairs => lists(2, 1, 70).collect(),
            Shape::Grid => lists(2, 1, 18).filter(|coin| coin[0] * coin[1] <= 18).collect(),
        };
        for part in parts {
            let alone = Position::alone(game.shape(), &part);
            assert!(game.solve(&alone).winner.is_some());
            let value_after = |chosen: &Move| sum.total(&alone.after(chosen)).to_u64().unwrap();
            let options: Vec<u64> = game.moves(&alone).map(|chosen| value_after(&chosen)).collect();
            assert_eq!(sum.value(&part), Some(mex(&options).into()), "{part:?}");
            for target in 0..mex(&options) {
                let chosen = sum.move_to(&alone, alone.slot_count() - 1, &target.into()).unwrap();
                played(game, &alone, &chosen);
                assert_eq!(value_after(&chosen), target, "{part:?}");
            }
        }
    });
}

#[test]
fn winning_moves_are_legal_and_leave_a_loss_on_huge_positions() {
    for_each_game(|game| {
        let mut rng = Rng::with_seed(2009);
        let mut won = 0;
        for _ in 0..600 {
            let position = huge_position(game, &mut rng);
            let Some(best) = game.solve(&position).winning_move else { continue };
            let after = game.solve(&played(game, &position, &best));
            assert!(
                after.is_lost() && after.value == (!game.is_misere()).then_some(Nimber::ZERO),
                "{position:?}"
            );
            won += 1;
        }
        assert!(won > 280);
    });
}

#[test]
fn positions_round_trip_through_text() {
    for_each_game(|game| {
        let mut rng = Rng::with_seed(5795);
        let huge = (0..200).map(|_| huge_position(game, &mut rng));
        for position in small_positions(game).into_iter().chain(huge) {
            assert_eq!(game.read(&game.write_position(&position)), Ok(position));
        }
    });
}

/// Every move that the notation can spell with small numbers.
fn conceivable_moves(position: &Position) -> Vec<Move> {
    let cells = position.cells.len();
    if position.shape == Shape::Grid {
        let coins = |set: usize| (0..cells).filter(|cell| set >> cell & 1 == 1).collect();
        return (1..1 << cells).map(|set| position.flipping(coins(set))).collect();
    }
    if position.shape == Shape::Places {
        let turning = |cell: usize| {
            let last = position.cells[cell];
            let earlier =
                move |set: u64| (1..last).filter(|place| set >> (place - 1) & 1 == 1).collect();
            (0..1 << (last - 1)).map(move |set| Move::replacing(cell, earlier(set)))
        };
        return (0..cells).flat_map(turning).collect();
    }
    let mut moves = Vec::new();
    for cell in 0..cells {
        let splits = (2..=4).flat_map(|parts| lists(parts, 0, 7));
        moves.extend(splits.map(|parts| Move::replacing(cell, parts)));
        for sizes in lists(cells as u32, 0, 10) {
            let changed =
                |&(other, size): &(usize, u64)| other != cell && size != position.cells[other];
            let others = sizes.iter().copied().enumerate().filter(changed).collect();
            moves.push(Move { cell, becomes: vec![sizes[cell]], others });
        }
    }
    moves
}

#[test]
fn the_check_accepts_exactly_the_plain_rules() {
    for_each_game(|game| {
        let texts: &[&str] = match game.shape() {
            Shape::Piles => &["0", "1", "7", "4 6", "3 0 5", "4 4 2", "1 2 3 4"],
            Shape::Components => &["0", "1", "7"],
            Shape::Places => &["1", "6", "2 3 7"],
            Shape::Pairs => &["1 1", "7 2", "4 4 1 6"],
            Shape::Grid => &["T", "HTTH", "THT/HTH/TTT", "HHTH/THHT/HTHT"],
        };
        let positions = texts.iter().filter_map(|text| Some((text, game.read(text).ok()?)));
        assert!(positions.clone().any(|(_, position)| !game.is_over(&position)));
        for (text, position) in positions {
            let outcome = |mut chosen: Move| {
                chosen.becomes.sort_unstable();
                if game.controls().together {
                    return format!("{:?}", position.after(&chosen));
                }
                format!("{:?}", (chosen.cell, chosen.becomes, chosen.others))
            };
            let listed: Vec<String> = game.moves(&position).map(outcome).collect();
            let legal = |chosen: &Move| game.check(&position, chosen).is_ok();
            let accepted = conceivable_moves(&position).into_iter().filter(legal).map(outcome);
            assert_eq!(
                BTreeSet::from_iter(accepted),
                BTreeSet::from_iter(listed.clone()),
                "{text}"
            );
            assert_eq!(BTreeSet::from_iter(&listed).len(), listed.len(), "a move is listed twice");
        }
    });
}

#[test]
fn examples_are_canonical() {
    for info in GAMES {
        let game = (info.create)();
        assert_eq!(game.write_position(&game.read(info.example).unwrap()), info.example);
    }
}

#[test]
fn coin_moves_are_the_shortest_on_small_boards() {
    let game = find("coin-grid").unwrap().1;
    let larger =
        grids(4, 4).step_by(1499).chain(grids(2, 8).step_by(1499)).chain(grids(1, 16).step_by(97));
    for position in grids(3, 3).chain(larger) {
        let total = |chosen: &Move| game.as_sum().unwrap().total(&position.after(chosen));
        let winning = game.moves(&position).filter(|chosen| total(chosen).is_zero());
        let fewest = winning.map(|chosen| chosen.others.len()).min();
        assert_eq!(game.solve(&position).winning_move.map(|best| best.others.len()), fewest);
    }
}

#[test]
fn coin_moves_are_short_on_large_boards() {
    let game = find("coin-grid").unwrap().1;
    let sum = game.as_sum().unwrap();
    let mut rng = Rng::with_seed(1434);
    let largest = Position::grid(1000, (0..1_000_000).map(|_| rng.u64(..2)).collect());
    for position in (0..1500).map(|_| huge_position(&*game, &mut rng)).chain([largest]) {
        let Some(best) = game.solve(&position).winning_move else { continue };
        assert!(sum.total(&played(&*game, &position, &best)).is_zero());
        let total = sum.total(&position);
        let one_coin_wins =
            position.live_slots().any(|coin| sum.value_at(&position, coin).unwrap() == total);
        let most = if one_coin_wins { 1 } else { 2 * (position.rows() + position.width) };
        assert!(best.others.len() < most, "{position:?}");
    }
}

#[test]
fn every_coin_up_to_7_by_7_reaches_every_smaller_value() {
    let game = find("coin-grid").unwrap().1;
    let sum = game.as_sum().unwrap();
    for coin in lists(2, 1, 7).chain((8..=12).flat_map(|column| [vec![2, column], vec![3, column]]))
    {
        let alone = Position::alone(Shape::Grid, &coin);
        for target in (0..sum.value(&coin).unwrap().to_u64().unwrap()).map(Nimber::from) {
            let chosen = sum.move_to(&alone, alone.slot_count() - 1, &target).unwrap();
            assert_eq!(sum.total(&played(&*game, &alone, &chosen)), target, "{coin:?}");
        }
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
    let game = find("moving-pebbles").unwrap().1;
    let value = |sizes| game.solve(&Position::of_piles(Shape::Piles, sizes)).value;
    for sizes in partitions(24, 24, 24).into_iter().chain(partitions(32, 5, 32)) {
        assert!(value(sizes).is_some());
    }
    assert_eq!(value(vec![16, 17]), None);

    let mut graph = Graph::default();
    for sizes in [vec![2, 3, 5, 6, 8], vec![1, 1, 2, 3, 4, 5]] {
        let expected =
            searched(&mut graph, &*game, &Position::of_piles(Shape::Piles, sizes.clone()));
        assert_eq!(value(sizes), Some(expected.into()));
    }
}
