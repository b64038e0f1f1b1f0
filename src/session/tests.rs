use std::collections::BTreeSet;

use super::*;
use crate::games::games;
use crate::search::Graph;
use crate::text;

fn session(game: &str, position: &str) -> Session {
    Session::new(Solver::new(game).unwrap(), position, "", "").unwrap()
}

fn random_sessions(count: u64) -> impl Iterator<Item = (Session, u64)> {
    games().iter().flat_map(move |info| {
        (0..count).map(|seed| {
            let mut session = session(info.name, info.example);
            session.replace(&session.random_text(false, seed), false).unwrap();
            (session, seed)
        })
    })
}

#[test]
fn the_perfect_opponent_wins_every_won_position() {
    for (mut session, seed) in random_sessions(120) {
        let perfect_turn = usize::from(!session.solution.is_won());
        let mut turn = 0;
        // The other side is casual in half of the games and stubborn in the rest.
        while let Some(reply) =
            session.reply(turn % 2 == perfect_turn || seed % 2 == 0, seed + turn as u64)
        {
            session.play(&reply).unwrap();
            turn += 1;
        }
        assert!(session.summary().over);
        assert_eq!(
            turn % 2 == perfect_turn,
            session.game().is_misere(),
            "{} from {}",
            session.solver.name,
            session.start_text()
        );
    }
}

#[test]
fn a_losing_opponent_makes_the_game_last() {
    for seed in 0..20 {
        assert!(
            ["1:8", "2:8"].contains(&session("nim", "9 9").reply(true, seed).unwrap().as_str())
        );
    }
}

#[test]
fn the_casual_opponent_makes_mistakes() {
    let session = session("nim", "1 8");
    let replies: BTreeSet<String> = (0..60).filter_map(|seed| session.reply(false, seed)).collect();
    assert!(replies.contains("2:1") && replies.len() > 4, "{replies:?}");
}

#[test]
fn random_lost_positions_are_lost_and_playable() {
    for (mut session, seed) in random_sessions(30) {
        session.replace(&session.random_text(true, seed + 1000), false).unwrap();
        assert!(!session.solution.is_won() && !session.summary().over);
    }
    let mut one_coin = session("coin-grid", "T");
    one_coin.replace(&one_coin.random_text(true, 1), false).unwrap();
    assert!(!one_coin.solution.is_won() && !one_coin.summary().over);
}

#[test]
fn the_alternatives_are_all_the_winning_moves() {
    let cases = [
        ("nim", "3 5 7"),
        ("simple-nim", "8 8 10 3"),
        ("e-and-d", "5 4 2 2"),
        ("coin-grid", "THT/HTT"),
        ("moving-pebbles", "1 2 4 5"),
    ];
    for (game, position) in cases {
        let mut session = session(game, position);
        let (game, start) = (session.solver.game.clone(), session.position().clone());
        let mut graph = Graph::default();
        let mut wins =
            |played: &Move| graph.add(&*game, &start.after(played), usize::MAX).unwrap().value == 0;
        let expected: BTreeSet<String> = game
            .moves(&start)
            .filter(|played| wins(played))
            .map(|played| text::write_move(&start, &played))
            .collect();
        let listed = session.step_alternatives(0);
        let mut next = |_| {
            session.step_alternatives(1);
            session.best_text().unwrap()
        };
        assert_eq!((0..listed.count).map(&mut next).collect::<BTreeSet<_>>(), expected);
        assert!(listed.complete && listed.count == expected.len());
    }
}

#[test]
fn an_alternative_may_raise_a_value_and_a_long_list_is_partial() {
    // The pile of 8 has the value 7, and taking one stone from it leaves the value 8.
    let mut small = session("simple-nim", "7 8");
    small.step_alternatives(1);
    assert_eq!(small.best_text().unwrap(), "2:7");
    assert!(small.summary().best.unwrap().raises);
    assert!(!session("simple-nim", "1e18 5").step_alternatives(0).complete);
    assert!(session("nim", "1e18 5").step_alternatives(0).complete);
}

#[test]
fn undo_and_redo_cross_edits_and_moves() {
    let mut session = session("simple-nim", "7 1");
    session.play("1:1+2+4").unwrap();
    session.set_size(0, "5", false).unwrap();
    session.set_size(0, "6", true).unwrap();
    session.add().unwrap();
    session.remove(1).unwrap();
    session.play("1:0").unwrap();
    assert_eq!((session.start_text(), session.moves_text(false)), ("6 4 1 3".into(), "1:0".into()));

    let timeline = ["7 1", "1 2 4 1", "6 2 4 1", "6 2 4 1 3", "6 4 1 3", "0 4 1 3"];
    for _ in 0..2 {
        for expected in timeline.iter().rev() {
            assert_eq!(session.position_text(), *expected);
            session.undo();
        }
        assert_eq!(session.moves_text(true), "1:1+2+4");
        for expected in timeline {
            assert_eq!(session.position_text(), expected);
            session.redo();
        }
    }
}

#[test]
fn resizing_keeps_the_top_left() {
    let mut session = session("coin-grid", "THT/HTT");
    session.resize("1", "2", false).unwrap();
    session.resize("3", "2", true).unwrap();
    assert_eq!(session.position_text(), "TH/HT/HH");
    assert_eq!(session.resize("1001", "2", false).unwrap_err().code(), "grid_limit");
    session.undo();
    assert_eq!(session.position_text(), "THT/HTT");
}

#[test]
fn the_review_finds_the_moves_that_gave_the_win_away() {
    // 1 3 is won by 2:1. Then 1 2 is won by 2:1 as well, and the rest is forced.
    let mut session =
        Session::new(Solver::new("nim").unwrap(), "1 3", "2:2 2:1 1:0 2:0", "").unwrap();
    let mistakes = session.move_list().mistakes;
    assert_eq!(mistakes.len(), 1);
    assert_eq!(
        (mistakes[0].index, mistakes[0].better.to_string().as_str()),
        (0, "take 2 from pile 2, leaving 1")
    );
}

#[test]
fn a_large_game_has_no_graph() {
    assert_eq!(session("nim", "1 2").graph().unwrap().nodes.len(), 5);
    for (game, position) in [("nim", "1e18"), ("nim", "9 9 9"), ("moving-pebbles", "1e9 3 3")] {
        assert!(session(game, position).graph().is_none());
    }
}

#[test]
fn a_click_on_a_stone_drafts_a_move_at_that_stone() {
    let drawn = |session: &Session, text: &str| {
        session.piles(0..1, Marked::Draft(text)).groups[0].piles[0].becomes.clone()
    };
    assert_eq!(session("lasker", "5").move_keeping(0, 0, ""), "1:0");

    let mut kayles = session("kayles", "5");
    let bottom = kayles.move_keeping(0, 0, "");
    assert_eq!(drawn(&kayles, &bottom).unwrap(), ["0", "4"]);
    kayles.play(&bottom).unwrap();
    assert_eq!((kayles.position_text(), kayles.moves_text(false)), ("4".into(), "1:4".into()));

    let grundy = session("grundys-game", "6");
    let clicks = [0, 1, 2, 3, 4, 5].map(|stone| grundy.move_keeping(0, stone, ""));
    assert_eq!(clicks, ["1:1+5", "1:1+5", "1:2+4", "1:3+3", "1:4+2", "1:5+1"]);
}
