//! One suite for every game in the list. Expected values come from the search over plain rules,
//! which knows no formula.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fastrand::Rng;

use super::list::{find, games};
use crate::core::budget::{Budget, Job, Meter};
use crate::core::error::Result;
use crate::core::game::{Ending, Game, Misere};
use crate::core::nimber::{Nimber, mex};
use crate::core::parts::{MOST_STONES, Move, Parts, sorted_rows};
use crate::core::position::{Anchor, Position, Term, Turn};
use crate::core::solution::Solution;
use crate::search::{self, Tree};
use crate::text::write_numbers;

fn all_games() -> impl Iterator<Item = Rc<Game>> {
    let entries = games().iter().filter_map(|info| find(info.name).unwrap());
    entries
        .chain(find("take:2,3,7").unwrap())
        .map(|entry| entry.game)
        .inspect(|game| println!("checking {}", game.name))
}

fn run<T: 'static>(task: impl AsyncFnOnce(&Meter) -> Result<T> + 'static) -> T {
    Job::new(Budget { seconds: f64::INFINITY, megabytes: 4000 }, task).finish(&|_| {}).unwrap()
}

fn solve(position: &Position) -> Solution {
    let position = position.clone();
    run(async move |meter| search::solve(&position, &Tree::default(), meter, &|_| {}).await)
}

fn searched(tree: &Rc<Tree>, position: &Position) -> u64 {
    let (tree, position) = (tree.clone(), position.clone());
    run(async move |meter| tree.label(&position, meter).await)
}

fn moves(game: &Game, part: &[u64]) -> Vec<Move> {
    let all = game.ruleset.moves(part).sample(usize::MAX, u64::MAX);
    assert!(all.is_complete);
    all.moves
}

fn turns(position: &Position) -> Vec<Turn> {
    let of = |anchor: Anchor| {
        moves(position.game(anchor.term), &position.part(anchor))
            .into_iter()
            .map(move |played| anchor.turn(played))
    };
    position.anchors().flat_map(of).collect()
}

/// Sends the move through its notation and the legality check, as a user's move would go.
fn played(position: &Position, turn: &Turn) -> Position {
    let text = position.write_turn(turn);
    assert!(!text.contains([' ', '*', '{', '\n']), "{text}");
    assert_eq!(position.read_turn(&text).as_ref(), Ok(turn), "{}", position.write());
    position.after(turn)
}

/// Every list of `length` numbers from a range.
fn lists(length: u32, least: u64, most: u64) -> impl Iterator<Item = Vec<u64>> {
    let base = most - least + 1;
    let digits = move |n: u64| (0..length).map(|i| least + n / base.pow(i) % base).collect();
    (0..base.pow(length)).map(digits)
}

fn grids(rows: usize, width: usize) -> impl Iterator<Item = Parts> {
    lists((rows * width) as u32, 0, 1).map(move |cells| Parts { width, cells })
}

fn noun(game: &Game) -> &'static str {
    game.form.layout(&game.form.random(None, &mut Rng::with_seed(1))).noun
}

fn read(game: &Rc<Game>, text: &str) -> Option<Position> {
    Some(Position::of(game, game.form.read(text).ok()?))
}

/// Rules are searched, so their positions stay small.
fn is_searched(game: &Game) -> bool {
    game.rules.is_some()
        && game.form.layout(&game.form.random(None, &mut Rng::with_seed(1))).has_parts
}

fn small_positions(game: &Rc<Game>) -> Vec<Position> {
    let sizes: &[(u32, u64)] = match noun(game) {
        "coin" => {
            let sides = [(1, 1), (1, 9), (9, 1), (2, 2), (2, 5), (5, 2), (3, 3)];
            let all = sides.into_iter().flat_map(|(rows, width)| grids(rows, width));
            return all.map(|parts| Position::of(game, parts)).collect();
        }
        "pair" => &[(2, 24), (4, 6)],
        _ if is_searched(game) => &[(1, 10), (2, 7), (3, 5)],
        _ => &[(1, 26), (2, 12), (3, 7), (4, 4), (5, 3)],
    };
    let all = sizes.iter().flat_map(|&(piles, most)| lists(piles, 0, most));
    all.filter_map(|cells| read(game, &write_numbers(&cells, ' '))).collect()
}

fn huge_position(game: &Rc<Game>, rng: &mut Rng) -> Position {
    if noun(game) == "coin" {
        let longest = [6, 12, 40, 300][rng.usize(..4)];
        let (rows, width, density) = (rng.usize(1..longest), rng.usize(1..longest), rng.f32());
        let face = |_| u64::from(rng.f32() < density.powi(4));
        return Position::of(game, Parts { width, cells: (0..rows * width).map(face).collect() });
    }
    let most = if is_searched(game) { 40 } else { [20, 1 << 20, MOST_STONES][rng.usize(..3)] };
    let (count, least) = (rng.usize(3..400), rng.u64(..2));
    let size = |_| match rng.u8(..8) {
        0 => most,
        1 => 1 << rng.u32(..most.ilog2()),
        _ => rng.u64(least..=most),
    };
    let sizes: Vec<u64> = (0..count).map(size).collect();
    // Some games take only pairs, or only two piles, or none that is empty.
    let mut texts =
        [count, count - 1, 2].into_iter().map(|count| write_numbers(&sizes[..count], ' '));
    texts.find_map(|text| read(game, &text)).unwrap_or_else(|| huge_position(game, rng))
}

/// Compares the winner, the value, the move and the list of all winning moves with the search.
fn assert_equals_search(position: &Position, tree: &Rc<Tree>) {
    let (expected, solution, text) = (searched(tree, position), solve(position), position.write());
    assert_eq!(solution.is_won(), expected != 0, "{text}");
    assert_eq!(
        solution.value,
        (position.ending == Ending::Normal).then(|| expected.into()),
        "{text}"
    );
    let winning =
        turns(position).into_iter().filter(|turn| searched(tree, &position.after(turn)) == 0);
    let outcome = |turn: &Turn| (turn.term, turn.played.cell, position.after(turn).write());
    let winning: BTreeSet<_> = winning.map(|turn| outcome(&turn)).collect();
    assert_eq!(solution.winning_turn().is_some(), !winning.is_empty(), "{text}");
    if let Some(best) = solution.winning_turn() {
        assert_eq!(searched(tree, &played(position, best)), 0, "{text}");
    }
    let (own, tree) = (position.clone(), tree.clone());
    let listed = run(async move |meter| {
        search::winning_moves(&own, &solution, usize::MAX, &tree, meter).await
    });
    assert!(listed.is_complete && listed.turns.len() == winning.len(), "{text}");
    assert_eq!(listed.turns.iter().map(outcome).collect::<BTreeSet<_>>(), winning, "{text}");
}

#[test]
fn each_oracle_equals_the_search_on_small_positions() {
    for game in all_games() {
        let tree = Rc::default();
        small_positions(&game).iter().for_each(|position| assert_equals_search(position, &tree));
    }
}

/// Plain recursion over whole boards, to hold the search itself to.
fn wins_misere(position: &Position, known: &mut BTreeMap<String, bool>) -> bool {
    if let Some(&wins) = known.get(&position.write()) {
        return wins;
    }
    let turns = turns(position);
    let wins =
        turns.is_empty() || turns.iter().any(|turn| !wins_misere(&position.after(turn), known));
    known.insert(position.write(), wins);
    wins
}

#[test]
fn misere_play_equals_the_search_in_every_game() {
    for game in all_games() {
        let tree = Rc::default();
        // Without a theorem each position is searched afresh, which is slow.
        let positions = small_positions(&game);
        let step =
            if matches!(game.misere, Misere::BySearch) { positions.len() / 40 + 1 } else { 1 };
        for position in positions.into_iter().step_by(step) {
            let position = Position { ending: Ending::Misere, ..position };
            assert_equals_search(&position, &tree);
            let cells = &position.terms[0].parts.cells;
            if cells.len() <= 4 && cells.iter().sum::<u64>() <= 7 {
                assert_eq!(
                    solve(&position).is_won(),
                    wins_misere(&position, &mut BTreeMap::new()),
                    "{}",
                    position.write()
                );
            }
        }
    }
}

#[test]
fn sums_of_any_two_games_equal_the_search() {
    let games: Vec<_> = all_games().filter(|game| game.ending == Ending::Normal).collect();
    let is_tiny = |position: &Position| {
        position.cell_count() <= 4 && position.terms[0].parts.cells.iter().sum::<u64>() <= 7
    };
    let tiny = |game| {
        Vec::from_iter(
            small_positions(game).into_iter().filter(is_tiny).flat_map(|position| position.terms),
        )
    };
    let (terms, mut rng): (Vec<Vec<Term>>, _) =
        (games.iter().map(tiny).collect(), Rng::with_seed(1935));
    for (first, second) in
        terms.iter().flat_map(|first| terms.iter().map(move |second| (first, second)))
    {
        let tree = Rc::default();
        for ending in [Ending::Normal, Ending::Misere].repeat(4) {
            let terms = [first, second].map(|terms| rng.choice(terms).unwrap().clone()).to_vec();
            assert_equals_search(&Position { terms, is_sum: true, ending }, &tree);
        }
    }
}

/// Consecutive Fibonacci numbers F(2k), F(2k+1) are a lost position (Wythoff, 1907), where floating point fails.
#[test]
fn wythoff_is_exact_up_to_the_limit() {
    let game = find("wythoff").unwrap().unwrap().game;
    let (mut a, mut b) = (1, 2);
    while b < MOST_STONES {
        let is_won = |a, b| solve(&Position::of(&game, Parts::one(vec![a, b]))).is_won();
        assert!(!is_won(a, b) && is_won(a + 1, b + 1) && is_won(a - 1, b - 1), "{a} {b}");
        (a, b) = (a + b, a + 2 * b);
    }
}

fn alone(game: &Rc<Game>, part: &[u64]) -> Position {
    Position::of(game, game.form.alone(part))
}

fn assert_reaches(game: &Rc<Game>, part: &[u64], target: u64) {
    let (alone, chosen) = (alone(game, part), game.oracle.move_to(part, &target.into()).unwrap());
    assert_eq!(game.worth_left(part, &chosen).value(), Some(target.into()), "{part:?}");
    played(&alone, &alone.anchors().next().unwrap().turn(chosen));
}

/// If every part's value is the mex of its options' values, the formula holds by induction.
#[test]
fn each_part_is_the_mex_of_its_options_and_reaches_every_smaller_value() {
    for game in all_games().filter(|game| game.ending == Ending::Normal) {
        let is_whole = !small_positions(&game)[0].terms[0].layout().has_parts;
        let parts: Vec<Vec<u64>> = match noun(&game) {
            _ if is_whole => lists(2, 0, 16).chain(lists(4, 0, 4)).collect(),
            "coin" => lists(2, 1, 18).filter(|coin| coin[0] * coin[1] <= 18).collect(),
            "pair" => lists(2, 1, 70).collect(),
            _ if is_searched(&game) => lists(1, 1, 30).collect(),
            _ => lists(1, 0, 150).collect(),
        };
        for part in parts
            .iter()
            .filter(|part| !is_whole || read(&game, &write_numbers(part, ' ')).is_some())
        {
            let value = solve(&alone(&game, part)).value.unwrap().to_u64().unwrap();
            let left =
                |played: &Move| game.worth_left(part, played).value().unwrap().to_u64().unwrap();
            assert_eq!(
                value,
                mex(&moves(&game, part).iter().map(left).collect::<Vec<_>>()),
                "{part:?}"
            );
            (0..value).for_each(|target| assert_reaches(&game, part, target));
        }
    }
}

#[test]
fn winning_moves_are_legal_and_leave_a_loss_on_huge_positions() {
    for game in all_games() {
        let (mut rng, mut won) = (Rng::with_seed(2009), 0);
        for _ in 0..600 {
            let position = huge_position(&game, &mut rng);
            let solution = solve(&position);
            let Some(best) = solution.winning_turn() else { continue };
            let after =
                read(&game, &played(&position, best).write()).map(|after| solve(&after)).unwrap();
            let zero = (game.ending == Ending::Normal).then_some(Nimber::ZERO);
            assert!(!after.is_won() && after.value == zero, "{}", position.write());
            won += 1;
        }
        assert!(won > 280);
    }
}

#[test]
fn positions_round_trip_through_text() {
    for game in all_games() {
        let mut rng = Rng::with_seed(5795);
        let huge = (0..200).map(|_| huge_position(&game, &mut rng));
        for position in small_positions(&game).into_iter().chain(huge) {
            assert!(read(&game, &position.write()) == Some(position));
        }
    }
}

/// Every move that the notation can spell with small numbers.
fn conceivable_moves(Term { game, parts }: &Term) -> Vec<String> {
    let subsets = |items: Vec<String>| {
        let subset = |set: Vec<u64>| {
            Vec::from_iter(
                items.iter().zip(set).filter(|each| each.1 == 1).map(|each| each.0.clone()),
            )
        };
        lists(items.len() as u32, 0, 1).map(|set| subset(set).join(",")).collect()
    };
    let count = parts.cells.len();
    match noun(game) {
        "coin" => subsets(
            (0..count)
                .map(|cell| format!("r{}c{}", cell / parts.width + 1, cell % parts.width + 1))
                .collect(),
        ),
        "place" => subsets((1..=9).map(|place| place.to_string()).collect()),
        _ => {
            let mut texts = Vec::new();
            for cell in 0..count {
                let splits = (2..=4).flat_map(|parts| lists(parts, 0, 7));
                texts.extend(
                    splits.map(|parts| format!("{}:{}", cell + 1, write_numbers(&parts, '+'))),
                );
                for sizes in lists(count as u32, 0, 10) {
                    let others = (0..count)
                        .filter(|&other| other != cell && sizes[other] != parts.cells[other]);
                    let named = [cell]
                        .into_iter()
                        .chain(others)
                        .map(|pile| format!("{}:{}", pile + 1, sizes[pile]));
                    texts.push(named.collect::<Vec<_>>().join(","));
                }
            }
            texts
        }
    }
}

#[test]
fn the_check_accepts_exactly_the_plain_rules() {
    for game in all_games() {
        let texts: &[&str] = match noun(&game) {
            "coin" => &["T", "HTTH", "THT/HTH/TTT", "HHTH/THHT/HTHT"],
            "place" => &["1", "6", "2 3 7"],
            "pair" => &["1 1", "7 2", "4 4 1 6"],
            _ if is_searched(&game) => &["0", "1", "7"],
            _ => &["0", "1", "7", "4 6", "3 0 5", "4 4 2", "1 2 3 4"],
        };
        let positions: Vec<Position> = texts.iter().filter_map(|text| read(&game, text)).collect();
        assert!(positions.iter().any(|position| !position.is_over()));
        for position in positions {
            // A move from both of Wythoff's piles can be named from either.
            let is_from_one = !position.terms[0].layout().controls.together;
            let outcome = |turn: Turn| {
                (
                    is_from_one.then_some(turn.played.cell),
                    sorted_rows(&turn.played.leaves, order(&position, &turn)),
                )
            };
            let listed: Vec<_> = turns(&position).into_iter().map(outcome).collect();
            let accepted = conceivable_moves(&position.terms[0])
                .into_iter()
                .filter_map(|text| position.read_turn(&text).ok());
            assert_eq!(
                BTreeSet::from_iter(accepted.map(outcome)),
                BTreeSet::from_iter(listed.clone()),
                "{}",
                position.write()
            );
            assert_eq!(BTreeSet::from_iter(&listed).len(), listed.len(), "a move is listed twice");
        }
    }
}

/// How many numbers that a move leaves must stay in order. The two piles of a new pair need not.
fn order(position: &Position, turn: &Turn) -> usize {
    if position.terms[0].layout().noun == "pair" { 1 } else { position.source(turn).len() }
}

#[test]
fn examples_are_canonical() {
    for info in games() {
        assert_eq!(
            crate::Solver::new(info.name).unwrap().play(info.example, "").unwrap(),
            info.example
        );
    }
}

fn coin_grid() -> Rc<Game> {
    find("coin-grid").unwrap().unwrap().game
}

#[test]
fn coin_moves_are_the_shortest_on_small_boards() {
    let larger =
        grids(4, 4).step_by(1499).chain(grids(2, 8).step_by(1499)).chain(grids(1, 16).step_by(97));
    let game = coin_grid();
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
    let (game, mut rng) = (coin_grid(), Rng::with_seed(1434));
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
    let game = coin_grid();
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
    let game = find("moving-pebbles").unwrap().unwrap().game;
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
