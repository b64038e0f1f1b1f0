use std::collections::BTreeSet;

use super::board::Session;
use super::command::Command;
use super::view::Marked;
use crate::catalog::games;
use crate::core::edit::Edit;
use crate::core::game::Ending;
use crate::core::surface::Span;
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
    for (mut session, seed) in random_sessions(30) {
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
    for (mut session, seed) in random_sessions(15).chain([(session("coin-grid", "T"), 1)]) {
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
fn a_large_game_has_the_graph_of_one_part_or_none() {
    let outline = |game, position| {
        let graph = session(game, position).graph(0, 0)?;
        let start = graph.nodes.last().unwrap();
        Some((graph.part.is_some(), graph.nodes.iter().any(|node| node.is_folded), start.value))
    };
    assert_eq!(session("nim", "1 2").graph(0, 0).unwrap().nodes.len(), 5);
    assert_eq!(outline("nim", "1 2"), Some((false, false, 3)));
    assert_eq!(outline("nim", "8 9 9"), Some((true, false, 8)));
    // OEIS A002186.
    assert_eq!(outline("kayles", "11 4"), Some((true, true, 6)));
    assert_eq!((outline("nim", "1e18"), outline("moving-pebbles", "1e9 3 3")), (None, None));
}

/// The suite holds values to a search. Here the figures' data are held to the mex rule and to each other.
#[test]
fn each_figure_of_each_game_shows_a_mex() {
    use super::every_move::Judged;
    use crate::core::nimber::mex;
    let number = |judged: &Judged| judged.value.as_ref().and_then(|value| value.to_u64());
    for info in games().iter().filter(|info| info.name != "misere-nim") {
        let mut session = session(info.name, info.example);
        session.finish();
        let first =
            session.summary().terms[0].first_cell / session.position().terms[0].layout().span;
        for focus in [None, Some((0, first))] {
            let all = focus
                .map_or_else(
                    || session.every_move(5000),
                    |(term, slot)| session.every_move_of(term, slot, 5000),
                )
                .unwrap();
            let values = Vec::from_iter(all.moves.iter().map(|each| number(&each.after).unwrap()));
            assert!(
                all.complete && all.moves.iter().all(|each| session.preview(&each.text).is_ok())
            );
            assert_eq!(number(&all.start), Some(mex(&values)), "{}", info.name);
        }
        let Some(filling) = session.filling(0, 3) else { continue };
        for (place, cell) in filling.order.iter().map(|&cell| &filling.cells[cell]).enumerate() {
            let values =
                Vec::from_iter(cell.options.iter().map(|each| number(&each.after).unwrap()));
            assert!(cell.complete && number(&cell.own) == Some(mex(&values)), "{}", info.name);
            let mut needed = cell.options.iter().flat_map(|each| &each.cells);
            assert!(needed.all(|cell| filling.order[..place].contains(cell)), "{}", info.name);
        }
    }
    let first_few = session("nim", "1e18 5").every_move(3).unwrap();
    assert_eq!((first_few.moves.len(), first_few.complete), (3, false));
}

#[test]
fn pins_can_be_knocked_down_at_the_left_end() {
    let (mut kayles, span) =
        (session("kayles", "5"), Span { rows: 0..1, columns: 0..0, wants_values: false });
    let drawn = kayles.window(0, &span, Marked::Draft("1:0+4")).groups[0].piles[0].becomes.clone();
    assert_eq!(drawn.unwrap(), ["0", "4"]);
    kayles.play("1:0+4");
    assert_eq!((kayles.text(), kayles.moves_text(false)), ("4".into(), "1:4".into()));
}

#[test]
fn the_perfect_opponent_keeps_a_draw() {
    // Only b>a keeps it: from c the opponent would move to the end.
    let session = session("graph", "a>b b>c b>a c>d @b");
    assert!(session.analysis().is_none() && !session.summary().over);
    assert!((0..20).all(|seed| session.reply(true, seed).unwrap() == "b>a"));
}

#[test]
fn drawings_are_edited_by_names_and_undone() {
    let edge = |from: &str, to: &str| Edit::AddEdge { from: from.into(), to: to.into() };
    let cut = |from: &str, to: &str| Edit::RemoveEdge { from: from.into(), to: to.into() };
    let mut graph = session("graph", "a>b @a");
    for (edit, expected) in [
        (edge("b", "c"), "a>b b>c @a"),
        (Edit::PutToken { slot: None, vertex: "c".into() }, "a>b b>c @a @c"),
        (cut("b", "c"), "a>b .c @a @c"),
        (Edit::RemoveVertex { name: "a".into() }, ".b .c @c"),
        (Edit::PutToken { slot: Some(0), vertex: "b".into() }, ".b .c @b"),
    ] {
        graph.make(edit, false);
        assert_eq!(graph.text(), expected);
    }
    (0..5).for_each(|_| graph.run(Command::Undo {}));
    assert_eq!(graph.text(), "a>b @a");

    let mut bush = session("hackenbush", "0-1 1-2 2-3 0-4");
    bush.play("2-3");
    bush.make(edge("4", "3"), false);
    bush.make(cut("1", "0"), false);
    assert_eq!(bush.text(), "0-4 4-3");
    let floating = Command::Edit { term: 0, edit: edge("7", "8"), continues: false };
    assert_eq!(bush.apply(floating).unwrap_err().code(), "floating_edge");
}

#[test]
fn bars_strips_and_limits_stay_well_formed_under_edits() {
    let size = |cell, size: &str| Edit::SetSize { cell, size: size.into() };
    for (game, position, edit, expected) in [
        ("chomp", "3 3", Edit::Toggle { row: 1, column: 0 }, Ok("3")),
        ("chomp", "3 1", Edit::Toggle { row: 2, column: 1 }, Ok("3 2 2")),
        ("chomp", "3 1", Edit::Toggle { row: 0, column: 0 }, Err("no_poison")),
        ("sliding-coins", "2 5 7", size(0, "6"), Ok("5 6 7")),
        ("sliding-coins", "2 5 7", size(0, "5"), Err("shared_square")),
        ("sliding-coins", "2 5", Edit::Put { cell: 2, sizes: vec!["1".into()] }, Ok("1 2 5")),
        ("wythoff", "2 5", Edit::Put { cell: 0, sizes: vec!["7".into(), "1".into()] }, Ok("7 1")),
        ("fibonacci-nim", "20", size(0, "30"), Ok("30 29")),
        ("fibonacci-nim", "20 4", size(0, "30"), Ok("30 4")),
    ] {
        let mut session = session(game, position);
        let outcome = session.apply(Command::Edit { term: 0, edit, continues: false });
        assert_eq!(
            outcome.map(|()| session.text()).map_err(|error| error.code()),
            expected.map(String::from)
        );
    }
}

#[test]
fn each_bite_is_judged_and_each_lost_square_is_marked() {
    let bites = session("chomp", "7 7 7 7").moves_of(0, 2, 100, true).moves;
    let winning = bites.iter().filter(|bite| bite.wins.unwrap());
    assert_eq!(
        (bites.len(), Vec::from_iter(winning.map(|bite| bite.leaves.join(" ")))),
        (27, vec!["7 7 3 3".into()])
    );

    let mut wythoff = session("wythoff", "5 5");
    let lost = |session: &Session| {
        let squares = session.squares(0, 6, 6).unwrap().squares.into_iter().enumerate();
        Vec::from_iter(
            squares.filter(|(_, square)| square.is_lost.unwrap()).map(|(at, _)| (at % 6, at / 6)),
        )
    };
    assert_eq!(lost(&wythoff), [(0, 0), (2, 1), (1, 2), (5, 3), (3, 5)]);
    wythoff.run(Command::SetEnding { ending: Ending::Misere, restarts: false });
    assert_eq!(lost(&wythoff), [(1, 0), (0, 1), (2, 2), (5, 3), (3, 5)]);
}

#[test]
fn typed_rules_get_the_board_and_the_words_that_they_declare() {
    use crate::core::surface::BoardKind::*;
    let (step, rook) =
        ("p(n) -> p(n - k) for k in 1..2", "r(a, b) -> r(a - 1, b); r(a, b) -> r(a, b - 1)");
    for (directive, rules, board, warning) in [
        ("", step, Piles, None),
        ("@board strip", step, Strip, None),
        ("@board strip", "p(n) -> p(a) + p(n - 2 - a) for a in 0..n", Cells, None),
        ("@board coins", step, Row, None),
        ("@board coins", "p(n) -> p(n + 1) if n < 3", Piles, Some("board_needs_turning")),
        ("@board chessboard", step, Piles, Some("board_needs_numbers")),
        ("", rook, Chessboard, None),
        ("@board piles", rook, Piles, None),
        ("", "r(a, b) -> r(a - 1, b) + r(a, b - 1)", Piles, None),
    ] {
        let session = session(
            &format!(
                "@title \"A \"hop\" <b>\"\n@rule “向左；或不动。” # why\n{directive}\n{rules}"
            ),
            "3 4",
        );
        let term = session.summary().terms.remove(0);
        assert_eq!(
            (term.layout.board, session.solver.warnings().first().map(|it| it.code())),
            (board, warning)
        );
        assert_eq!(term.rule.unwrap(), "向左；或不动。");
        assert_eq!(term.title.unwrap(), "A \"hop\" <b>");
    }
}
