//! What holds of every game in the list, alone and in sums.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fastrand::Rng;

use super::samples::{
    all_games, conceivable_moves, huge_position, small_parts, small_positions, tiny_positions,
};
use super::tools::{alone, assert_reaches, moves, played, read, run, searched, solve, turns};
use crate::catalog::games;
use crate::core::game::{Ending, Misere};
use crate::core::nimber::{Nimber, mex};
use crate::core::parts::{Move, sorted_rows};
use crate::core::position::{Position, Term, Turn};
use crate::core::solution::Best;
use crate::core::surface::Noun;
use crate::search::{self, Tree};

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
        for ending in [Ending::Normal, Ending::Misere].repeat(2) {
            let terms = [first, second].map(|terms| rng.choice(terms).unwrap().clone()).to_vec();
            assert_equals_search(&Position { terms, is_sum: true, ending }, &tree);
        }
    }
}

/// If every part's value is the mex of its options' values, the formula holds by induction.
#[test]
fn each_part_is_the_mex_of_its_options_and_reaches_every_smaller_value() {
    for game in all_games().filter(|game| game.ending == Ending::Normal) {
        for (game, part) in &small_parts(&game) {
            let value = solve(&alone(game, part)).value.unwrap().to_u64().unwrap();
            let left =
                |played: &Move| game.worth_left(part, played).value().unwrap().to_u64().unwrap();
            assert_eq!(
                value,
                mex(&moves(game, part).iter().map(left).collect::<Vec<_>>()),
                "{part:?}"
            );
            (0..value).for_each(|target| assert_reaches(game, part, target));
        }
    }
}

#[test]
fn winning_moves_are_legal_and_leave_a_loss_on_huge_positions() {
    for game in all_games() {
        let (mut rng, mut won) = (Rng::with_seed(2009), 0);
        for _ in 0..300 {
            let position = huge_position(&game, &mut rng);
            let solution = solve(&position);
            let best = match &solution.best {
                Best::Found(best) => best,
                Best::None | Best::TooLong(Some(_)) => continue,
                _ => panic!("no move in {}", position.write()),
            };
            let after =
                read(&game, &played(&position, best).write()).map(|after| solve(&after)).unwrap();
            let zero = (game.ending == Ending::Normal).then_some(Nimber::ZERO);
            assert!(!after.is_won() && after.value == zero, "{}", position.write());
            won += 1;
        }
        assert!(won > 90);
    }
}

#[test]
fn positions_round_trip_through_text() {
    for game in all_games() {
        let mut rng = Rng::with_seed(5795);
        let huge = (0..100).map(|_| huge_position(&game, &mut rng));
        for position in small_positions(&game).into_iter().chain(huge) {
            assert!(read(&game, &position.write()) == Some(position));
        }
    }
}

#[test]
fn the_check_accepts_exactly_the_plain_rules() {
    for game in all_games() {
        let positions = tiny_positions(&game);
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
    if position.terms[0].layout().noun == Noun::Pair { 1 } else { position.source(turn).len() }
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
