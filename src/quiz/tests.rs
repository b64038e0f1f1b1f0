//! Marks are held to `moves` and `analyze`, which the suite holds to a search.

use super::mark::Mark;
use super::question::{Ask, Posed, Request};
use crate::catalog::games;
use crate::core::error::Result;
use crate::core::outcome::Outcome;
use crate::solver::Solver;

fn solver(name: &str) -> Solver {
    let solver = |name: &str| {
        if name.contains("->") { Solver::from_rules(name) } else { Solver::new(name) }.unwrap()
    };
    name.strip_prefix("misere ").map_or_else(|| solver(name), |name| solver(name).misere())
}

fn solvers() -> impl Iterator<Item = Solver> {
    let others = [
        "take:1,3,4",
        "take:40,70",
        "misere take:1,2,3",
        "misere kayles",
        "r(a, b) -> r(a - k, b) for k in 1..2; r(a, b) -> r(a, b - 1)",
        "p(n) -> p(n - 1) + q(n / 2, 1); q(a, b) -> p(a - b)",
    ];
    games().iter().map(|info| info.name).chain(others).map(solver).inspect(|it| println!("{it:?}"))
}

fn seeded(ask: Ask, level: usize, seed: usize) -> Request {
    let ask = serde_json::to_value(ask).unwrap().as_str().unwrap().into();
    Request { ask, level: level.to_string(), seed: seed.to_string(), ..Request::default() }
}

fn given(ask: Ask, position: &str) -> Request {
    Request { position: Some(position.into()), ..seeded(ask, 1, 0) }
}

fn pose(solver: &Solver, request: &Request) -> Result<Posed> {
    solver.question_job(request.clone()).finish(&|_| {})
}

fn mark(solver: &Solver, request: &Request, answer: &str) -> Result<Mark> {
    solver.mark_job(request.clone(), answer.into()).finish(&|_| {})
}

fn outcome(solver: &Solver, position: &str) -> Outcome {
    solver.moves(position, 1).unwrap().outcome
}

#[test]
fn every_game_has_questions_at_every_level_and_their_keys_are_right() {
    for solver in solvers() {
        for (ask, level) in
            solver.asks().into_iter().flat_map(|ask| (1..=5).map(move |level| (ask, level)))
        {
            let made = seeded(ask, level, level);
            let Posed { position, from, to, items, .. } =
                pose(&solver, &made).unwrap_or_else(|error| panic!("{ask:?} {level}: {error}"));
            let request = Request { position: position.clone(), from, to, ..made };
            let key = solver.key_job(request.clone()).finish(&|_| {}).unwrap();
            assert!(mark(&solver, &request, &key).unwrap().correct, "{ask:?} {position:?}: {key}");
            let expected = match (ask, &position) {
                (Ask::Winner, Some(position)) => {
                    format!("{:?}", outcome(&solver, position)).to_lowercase()
                }
                (Ask::Value, Some(position)) => {
                    solver.analyze(position).unwrap().value.unwrap().to_string()
                }
                (Ask::AllMoves, Some(position)) => Vec::from_iter(
                    solver.moves(position, 999).unwrap().moves.into_iter().map(|it| it.text),
                )
                .join(" "),
                (Ask::Lost, _) => {
                    let lost =
                        items.into_iter().filter(|size| outcome(&solver, size) == Outcome::Second);
                    lost.reduce(|all, size| all + " " + &size).unwrap_or("none".into())
                }
                (Ask::Move | Ask::Beat, Some(position)) => {
                    assert_eq!(outcome(&solver, position), Outcome::First);
                    continue;
                }
                _ => continue,
            };
            assert_eq!(key, expected);
        }
    }
}

#[test]
fn the_second_player_wins_about_half_of_the_time() {
    for solver in ["nim", "kayles", "chomp", "moving-pebbles", "wythoff", "graph"].map(solver) {
        let positions = Vec::from_iter((0..60).map(|seed| {
            pose(&solver, &seeded(Ask::Winner, 1 + seed % 5, seed)).unwrap().position.unwrap()
        }));
        let lost =
            positions.iter().filter(|position| outcome(&solver, position) == Outcome::Second);
        assert!((20..=40).contains(&lost.count()), "{solver:?}");
        assert!(std::collections::BTreeSet::from_iter(positions).len() > 25, "{solver:?}");
    }
}

#[test]
fn the_levels_of_nim_need_mirroring_then_xor_then_care() {
    let nim = solver("nim");
    let piles =
        |text: &str| Vec::from_iter(text.split(' ').map(|size| size.parse::<u64>().unwrap()));
    for (level, seed) in (2..=5).flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let position = pose(&nim, &seeded(Ask::Move, level, seed)).unwrap().position.unwrap();
        let (before, moves) = (piles(&position), nim.moves(&position, 99).unwrap().moves);
        let mirrors = |after: Vec<u64>| {
            after
                .iter()
                .all(|&size| size == 0 || after.iter().filter(|&&it| it == size).count() % 2 == 0)
        };
        assert_eq!(moves.iter().any(|each| mirrors(piles(&each.after))), level == 2, "{position}");
        assert!(3 * moves.len() as u64 <= before.iter().sum(), "{position}");
        let spares_largest =
            moves.iter().all(|each| piles(&each.after).iter().max() == before.iter().max());
        assert!(level != 4 || spares_largest || moves.len() == 1, "{position}");
        assert!(level != 5 || moves.len() == 1, "{position}");
    }
}

#[test]
fn a_wrong_answer_is_refuted_by_moves_that_can_be_played() {
    let (nim, take) = (solver("nim"), solver("take:1,2"));
    let range = |ask| Request { from: Some("0".into()), to: Some("4".into()), ..seeded(ask, 1, 0) };
    for (solver, request, answer, code, at, reached) in [
        (&nim, given(Ask::Move, "1 3"), "2:2", "is_answered", None, "1 1"),
        (&nim, given(Ask::Move, "1 3"), "none", "some_move_wins", None, "1 3"),
        (&nim, given(Ask::Winner, "1 3"), "Second player wins", "has_a_win", None, "1 1"),
        (&nim, given(Ask::Winner, "2 2"), "先手", "has_no_win", None, "2 2"),
        (&nim, given(Ask::Value, "1e18 1"), "4", "value_is_reached", None, "5 1"),
        (&nim, given(Ask::Value, "2 1"), "4", "not_the_least", None, "2 1"),
        (&nim, given(Ask::AllMoves, "3 5 7"), "1:2 3:6 1:2", "more_moves_win", None, "3 5 7"),
        (&nim, given(Ask::AllMoves, "3 5 7"), "1:2 2:4 3:6 1:0", "is_answered", None, "0 5 5"),
        (&nim, given(Ask::Beat, "2 3"), "2:0", "is_answered", None, "0 0"),
        (&solver("misere nim"), given(Ask::Move, "2"), "1:0", "made_last_move", None, "0"),
        (&take, range(Ask::Lost), "0,3,4", "has_a_win", Some("4"), "3"),
        (&take, range(Ask::Lost), "3", "over_and_lost", Some("0"), "0"),
        (&take, range(Ask::Table), "0 1 1 2 0", "value_is_reached", Some("2"), "1"),
        (
            &solver("graph"),
            given(Ask::Table, "a>b b>c"),
            "1 0 0",
            "value_is_reached",
            Some("b"),
            "a>b b>c @c",
        ),
    ] {
        let mark = mark(solver, &request, answer).unwrap();
        let after = solver.play(&mark.position.unwrap(), &mark.moves.join(" ")).unwrap();
        assert_eq!(
            (mark.correct, mark.reason.code, mark.at.as_deref(), &*after),
            (false, code, at, reached)
        );
    }
    // The order of what a move leaves, or of the piles that it names, does not matter.
    assert!(mark(&solver("simple-nim"), &given(Ask::Move, "7 1 6"), "1:4+1+2").unwrap().correct);
    assert!(mark(&solver("wythoff"), &given(Ask::AllMoves, "3 3"), "2:0,1:0").unwrap().correct);
    assert!(mark(&solver("e-and-d"), &given(Ask::AllMoves, "4 1"), "1:3+1").unwrap().correct);
}

#[test]
fn a_game_is_beaten_a_move_at_a_time() {
    let (nim, request, mut own) = (solver("nim"), given(Ask::Beat, "3 5 7"), String::new());
    loop {
        let so_far = mark(&nim, &request, &own).unwrap();
        let position = nim.play("3 5 7", &so_far.moves.join(" ")).unwrap();
        assert_eq!((so_far.correct, so_far.finished), (position == "0 0 0", position == "0 0 0"));
        let Some(best) = nim.analyze(&position).unwrap().winning_move else { break };
        own += &format!(" {}", best.text);
    }
}

#[test]
fn a_bad_question_or_answer_is_refused_with_its_cause() {
    let range = |ask, to: &str| Request { to: Some(to.into()), ..seeded(ask, 1, 0) };
    for (game, request, answer, code) in [
        ("nim", Request { ask: "why".into(), ..Request::default() }, "", "unknown_ask"),
        ("nim", seeded(Ask::Move, 6, 0), "", "bad_level"),
        ("chomp", seeded(Ask::Table, 1, 0), "", "ask_does_not_fit"),
        ("misere-nim", seeded(Ask::Value, 1, 0), "", "ask_does_not_fit"),
        ("p(n) -> p(n - 1) if n < 0", seeded(Ask::Move, 1, 0), "", "no_question"),
        ("wythoff", given(Ask::Value, "500 7"), "1", "value_unknown"),
        ("nim", given(Ask::Beat, "2 2"), "", "cannot_be_won"),
        ("graph", given(Ask::Winner, "a>a @a"), "first", "drawn_position"),
        ("nim", range(Ask::Lost, "1e18"), "0", "too_many_items"),
        ("nim", range(Ask::Lost, "5"), "0 9", "outside_the_range"),
        ("nim", range(Ask::Table, "2"), "0 1", "wrong_value_count"),
        ("nim", given(Ask::Winner, "1"), "me", "not_a_winner"),
        ("nim", given(Ask::Value, "1"), "one", "not_a_number"),
        ("nim", given(Ask::Move, "1 2"), "2:1 1:0", "one_move_wanted"),
        ("nim", given(Ask::Move, "1 2"), "3:0", "no_such_pile"),
    ] {
        assert_eq!(mark(&solver(game), &request, answer).unwrap_err().code(), code);
    }
}
