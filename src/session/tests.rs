use std::collections::BTreeSet;

use super::board::Session;
use super::command::Command;
use super::view::Marked;
use crate::catalog::games;
use crate::core::game::Ending;
use crate::core::surface::{Edit, Span};
use crate::solver::Solver;

fn session(game: &str, position: &str) -> Session {
    let solver = if game.contains("->") { Solver::from_rules(game) } else { Solver::new(game) };
    Session::new(solver.unwrap(), position, "", "").unwrap()
}

impl Session {
    fn run(&mut self, command: Command) {
        self.apply(command).unwrap();
        self.finish();
    }

    fn finish(&mut self) {
        while self.is_pending() && self.advance(100.0).unwrap().is_some() {}
    }

    fn play(&mut self, text: &str) {
        self.run(Command::Play { text: text.into() });
    }

    fn make(&mut self, edit: Edit, continues: bool) {
        self.run(Command::Edit { term: 0, edit, continues });
    }

    fn randomize(&mut self, lost: bool, seed: u64) {
        self.run(Command::Replace { text: self.random_text(lost, seed), continues: false });
    }

    fn step(&mut self, steps: isize) -> super::view::Alternatives {
        self.run(Command::StepAlternatives { steps });
        self.summary().alternatives.unwrap()
    }

    fn is_won(&self) -> bool {
        self.findings.solution.as_ref().unwrap().is_won()
    }

    fn text(&self) -> String {
        self.position().write()
    }
}

fn random_sessions(count: u64) -> impl Iterator<Item = (Session, u64)> {
    games().iter().flat_map(move |info| {
        (0..count).map(|seed| {
            let mut session = session(info.name, info.example);
            session.randomize(false, seed);
            (session, seed)
        })
    })
}

#[test]
fn the_perfect_opponent_wins_every_won_position_under_either_ending() {
    for (mut session, seed) in random_sessions(60) {
        if seed % 10 == 9 {
            // A random position may be too large to search.
            let info = games().iter().find(|info| info.name == session.solver.name()).unwrap();
            session = self::session(info.name, info.example);
            session.run(Command::SetEnding { ending: Ending::Misere, restarts: false });
        }
        let (perfect_turn, mut turn) = (usize::from(!session.is_won()), 0);
        // The other side is casual in half of the games and stubborn in the rest.
        while let Some(reply) =
            session.reply(turn % 2 == perfect_turn || seed % 2 == 0, seed + turn as u64)
        {
            session.play(&reply);
            turn += 1;
        }
        assert!(session.summary().over);
        let is_misere = session.position().ending == Ending::Misere;
        assert_eq!(
            turn % 2 == perfect_turn,
            is_misere,
            "{} from {}",
            session.solver.name(),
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

/// The second condition is one that bounds cannot see through, so the whole loop has to run.
#[test]
fn the_opponent_finds_a_move_at_the_end_of_a_long_loop() {
    for condition in ["k == n", "k * (k + 1) % (n * (n + 1)) == 0"] {
        let mut session =
            session(&format!("p(n) -> p(0) for k in 1..n if {condition}"), "200000 200000");
        session.finish();
        assert!(!session.summary().over);
        assert!(session.reply(true, 1).unwrap().ends_with(":0"), "{condition}");
    }
}

#[test]
fn random_lost_positions_are_lost_and_playable() {
    for (mut session, seed) in random_sessions(30).chain([(session("coin-grid", "T"), 1)]) {
        session.randomize(true, seed + 1000);
        assert!(!session.is_won() && !session.summary().over, "{}", session.text());
    }
}

#[test]
fn the_alternatives_are_all_the_winning_moves() {
    for (game, position) in [
        ("nim", "3 5 7"),
        ("simple-nim", "8 8 10 3"),
        ("e-and-d", "5 4 2 2"),
        ("coin-grid", "THT/HTT"),
        ("moving-pebbles", "1 2 4 5"),
        ("sum", "nim(3 5) + kayles(7) + ruler(4 6)"),
    ] {
        // The suite holds this list to a search.
        let all = Solver::new(game).unwrap().moves(position, 100).unwrap().moves;
        let mut session = session(game, position);
        let listed = session.step(0);
        let mut next = |_| {
            session.step(1);
            session.best_text().unwrap()
        };
        let shown: BTreeSet<String> = (0..listed.count).map(&mut next).collect();
        assert_eq!(shown, all.into_iter().map(|each| each.text).collect());
        assert!(listed.complete && listed.count == shown.len());
    }
}

#[test]
fn an_alternative_may_raise_a_value_and_a_long_list_is_partial() {
    // The pile of 8 has the value 7, and taking one stone from it leaves the value 8.
    let mut small = session("simple-nim", "7 8");
    small.step(1);
    assert_eq!(small.best_text().unwrap(), "2:7");
    assert!(small.summary().best.unwrap().raises);
    assert!(!session("simple-nim", "1e18 5").step(0).complete);
    assert!(session("nim", "1e18 5").step(0).complete);
}

#[test]
fn undo_and_redo_cross_edits_and_moves() {
    let mut session = session("simple-nim", "7 1");
    session.play("1:1+2+4");
    session.make(Edit::SetSize { cell: 0, size: "5".into() }, false);
    session.make(Edit::SetSize { cell: 0, size: "6".into() }, true);
    session.make(Edit::AddSlot {}, false);
    session.make(Edit::RemoveSlot { slot: 1 }, false);
    session.play("1:0");
    assert_eq!((session.start_text(), session.moves_text(false)), ("6 4 1 3".into(), "1:0".into()));

    let timeline = ["7 1", "1 2 4 1", "6 2 4 1", "6 2 4 1 3", "6 4 1 3", "0 4 1 3"];
    for _ in 0..2 {
        for expected in timeline.iter().rev() {
            assert_eq!(session.text(), *expected);
            session.run(Command::Undo {});
        }
        assert_eq!(session.moves_text(true), "1:1+2+4");
        for expected in timeline {
            assert_eq!(session.text(), expected);
            session.run(Command::Redo {});
        }
    }
}

#[test]
fn a_game_joins_the_board_and_leaves_it_again() {
    let mut session = session("p(n) -> p(n - 1)", "3");
    session.run(Command::AddTerm {
        game: "moving-pebbles".into(),
        position: Some("1 2".into()),
        restarts: false,
    });
    session.run(Command::Edit { term: 1, edit: Edit::AddSlot {}, continues: false });
    let sum = session.text();
    assert!(
        session.summary().game == "sum" && sum.ends_with("(3) + moving-pebbles(1 2 3)"),
        "{sum}"
    );
    assert_eq!(Solver::new("sum").unwrap().play(&sum, "").unwrap(), sum);

    session.run(Command::RemoveTerm { term: 0, restarts: false });
    assert_eq!((session.summary().game, session.text()), ("moving-pebbles".into(), "1 2 3".into()));
    (0..3).for_each(|_| session.run(Command::Undo {}));
    assert_eq!((session.summary().game, session.text()), ("rules".into(), "3".into()));
}

#[test]
fn resizing_keeps_the_top_left() {
    let resize = |rows: &str| Edit::Resize { rows: rows.into(), columns: "2".into() };
    let mut session = session("coin-grid", "THT/HTT");
    session.make(resize("1"), false);
    session.make(resize("3"), true);
    assert_eq!(session.text(), "TH/HT/HH");
    let too_tall = Command::Edit { term: 0, edit: resize("1001"), continues: false };
    assert_eq!(session.apply(too_tall).unwrap_err().code(), "grid_limit");
    session.run(Command::Undo {});
    assert_eq!(session.text(), "THT/HTT");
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
    let click = |session: &Session, stone| session.move_keeping(0, 0, stone, "").unwrap();
    assert_eq!(click(&session("lasker", "5"), 0), "1:0");

    let mut kayles = session("kayles", "5");
    let (bottom, span) =
        (click(&kayles, 0), Span { rows: 0..1, columns: 0..0, wants_values: false });
    let drawn = kayles.window(0, &span, Marked::Draft(&bottom)).groups[0].piles[0].becomes.clone();
    assert_eq!(drawn.unwrap(), ["0", "4"]);
    kayles.play(&bottom);
    assert_eq!((kayles.text(), kayles.moves_text(false)), ("4".into(), "1:4".into()));

    let grundy = session("grundys-game", "6");
    let clicks = [0, 1, 2, 3, 4, 5].map(|stone| click(&grundy, stone));
    assert_eq!(clicks, ["1:1+5", "1:1+5", "1:2+4", "1:3+3", "1:4+2", "1:5+1"]);
}
