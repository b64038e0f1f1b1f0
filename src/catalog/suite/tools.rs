//! Solving, searching and playing, without budgets.

use std::rc::Rc;

use crate::catalog::find;
use crate::core::budget::{Budget, Job, Meter};
use crate::core::error::Result;
use crate::core::game::Game;
use crate::core::parts::Move;
use crate::core::position::{Anchor, Position, Term, Turn};
use crate::core::solution::Solution;
use crate::search::{self, Tree};

pub fn named(name: &str) -> Rc<Game> {
    find(name).unwrap().unwrap().game
}

pub fn read(game: &Rc<Game>, text: &str) -> Option<Position> {
    Term::read(game, text).ok().map(Position::alone)
}

pub fn run<T: 'static>(task: impl AsyncFnOnce(&Meter) -> Result<T> + 'static) -> T {
    Job::new(Budget { seconds: f64::INFINITY, megabytes: 4000 }, task).finish(&|_| {}).unwrap()
}

pub fn solve(position: &Position) -> Solution {
    let position = position.clone();
    run(async move |meter| search::solve(&position, &Tree::default(), meter, &|_| {}).await)
}

pub fn searched(tree: &Rc<Tree>, position: &Position) -> u64 {
    let (tree, position) = (tree.clone(), position.clone());
    run(async move |meter| tree.label(&position, meter).await)
}

pub fn moves(game: &Game, part: &[u64]) -> Vec<Move> {
    let all = game.ruleset.moves(part).sample(usize::MAX, u64::MAX);
    assert!(all.is_complete);
    all.moves
}

pub fn turns(position: &Position) -> Vec<Turn> {
    let of = |anchor: Anchor| {
        moves(position.game(anchor.term), &position.part(anchor))
            .into_iter()
            .map(move |played| anchor.turn(played))
    };
    position.distinct_anchors().flat_map(of).collect()
}

/// Sends the move through its notation and the legality check, as a user's move would go.
pub fn played(position: &Position, turn: &Turn) -> Position {
    let text = position.write_turn(turn);
    assert!(!text.contains([' ', '*', '{', '\n']), "{text}");
    assert_eq!(position.read_turn(&text).as_ref(), Ok(turn), "{}", position.write());
    position.after(turn)
}

pub fn alone(game: &Rc<Game>, part: &[u64]) -> Position {
    Position::of(game, game.form.alone(part))
}

pub fn assert_reaches(game: &Rc<Game>, part: &[u64], target: u64) {
    let (alone, chosen) = (alone(game, part), game.oracle.move_to(part, &target.into()).unwrap());
    assert_eq!(game.worth_left(part, &chosen).value(), Some(target.into()), "{part:?}");
    played(&alone, &alone.anchors().next().unwrap().turn(chosen));
}
