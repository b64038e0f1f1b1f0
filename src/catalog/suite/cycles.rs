//! Graphs with cycles. Smith's rule is held to a search that works back through whole positions.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::samples::graph_text;
use super::tools::{named, played, read, run, solve, turns};
use crate::core::game::Ending;
use crate::core::oracle::Hunt;
use crate::core::outcome::Outcome;
use crate::core::position::{Position, Term};
use crate::search::{self, Tree, backwards};

/// A graph alone, beside a pile, or beside another graph.
fn positions(count: usize) -> impl Iterator<Item = Position> {
    let (graph, mut rng) = (named("graph"), Rng::with_seed(1986));
    (0..count).map(move |index| {
        let mut term = |vertices, tokens| {
            Term::read(&graph, &graph_text(vertices, tokens, true, &mut rng)).unwrap()
        };
        let terms = match index % 4 {
            0 => vec![
                term(2 + index % 7, 1),
                Term::read(&named("nim"), &(index % 5).to_string()).unwrap(),
            ],
            1 => vec![term(2 + index % 5, 1), term(2 + index % 3, 1)],
            _ => vec![term(2 + index % 9, 1 + index % 3)],
        };
        Position { is_sum: terms.len() > 1, terms, ending: Ending::Normal }
    })
}

fn worked_back(position: &Position) -> Outcome {
    let position = position.clone();
    run(async move |meter| backwards::solve(&position, meter).await).0
}

#[test]
fn outcomes_and_moves_equal_the_search() {
    let mut seen = Vec::new();
    for position in positions(2500) {
        let (solution, text) = (solve(&position), position.write());
        assert_eq!(solution.outcome, worked_back(&position), "{text}");
        seen.push((solution.outcome, solution.value.is_some()));

        let wins = |turn: &_| worked_back(&position.after(turn)) == Outcome::Second;
        let expected = BTreeSet::from_iter(
            turns(&position).iter().filter(|turn| wins(turn)).map(|turn| position.write_turn(turn)),
        );
        assert_eq!(solution.winning_turn().is_some_and(wins), !expected.is_empty(), "{text}");
        let (own, is_drawn) = (position.clone(), solution.outcome == Outcome::Draw);
        let listed = run(async move |meter| {
            search::winning_moves(&own, &solution, 1000, &Tree::default(), meter).await
        });
        assert!(listed.is_complete && listed.turns.len() == expected.len(), "{text}");
        assert_eq!(
            BTreeSet::from_iter(listed.turns.iter().map(|turn| position.write_turn(turn))),
            expected
        );

        if is_drawn {
            let own = position.clone();
            let held =
                run(async move |meter| search::drawing_move(&own, &Tree::default(), meter).await);
            let Hunt::Found(turn) = held else { panic!("no move draws in {text}") };
            assert_eq!(worked_back(&played(&position, &turn)), Outcome::Draw, "{text}");
        }
    }
    for kind in [
        (Outcome::First, true),
        (Outcome::First, false),
        (Outcome::Second, true),
        (Outcome::Draw, false),
    ] {
        assert!(seen.iter().filter(|&&each| each == kind).count() > 50, "{kind:?}");
    }
}

/// Follows the winning move against every reply, and fails if a position comes round again.
fn assert_ends(won: &Position, path: &mut Vec<String>, ended: &mut BTreeSet<String>) {
    let text = won.write();
    assert!(!path.contains(&text), "the winner goes round: {path:?}");
    if ended.contains(&text) || won.is_over() {
        return;
    }
    path.push(text);
    let lost = played(won, solve(won).winning_turn().unwrap());
    turns(&lost).iter().for_each(|reply| assert_ends(&lost.after(reply), path, ended));
    ended.extend(path.pop());
}

#[test]
fn the_winning_move_ends_the_game_whatever_the_replies() {
    for (index, position) in positions(4000).enumerate() {
        let ending = if index % 7 == 0 { Ending::Misere } else { Ending::Normal };
        let position = Position { ending, ..position };
        if solve(&position).is_won() {
            assert_ends(&position, &mut Vec::new(), &mut BTreeSet::new());
        }
    }
}

/// From a, the only move that ends the game is to b. It wins in normal play, and in misère play nobody need make it.
#[test]
fn a_misere_game_can_be_drawn_where_the_normal_one_is_won() {
    let normal = read(&named("graph"), "a>a a>b @a").unwrap();
    assert_eq!(solve(&normal).outcome, Outcome::First);
    assert_eq!(solve(&Position { ending: Ending::Misere, ..normal }).outcome, Outcome::Draw);
}
