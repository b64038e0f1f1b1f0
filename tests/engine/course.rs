//! The games of a standard course, through the public API: published results, reach, and bad input.

use grundy_lab::{MoveStatus, Outcome, Solver, Winner};

use crate::games::game;

fn value(name: &str, position: &str) -> u64 {
    game(name).analyze(position).unwrap().value.unwrap().to_u64().unwrap()
}

fn winning_results(name: &str, position: &str) -> Vec<String> {
    let moves = game(name).moves(position, 1000).unwrap();
    assert!(moves.complete);
    moves.moves.into_iter().map(|each| each.after).collect()
}

fn assert_won(name: &str, position: &str) {
    let best = game(name).analyze(position).unwrap().winning_move.unwrap();
    assert_eq!(game(name).play(position, &best.text).unwrap(), best.after);
    assert_eq!(game(name).analyze(&best.after).unwrap().winner, Winner::Second);
}

/// Ferguson, Game Theory, part I, unless another source is named.
#[test]
fn published_results() {
    // OEIS A002187.
    let dawson = [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3];
    assert_eq!(Vec::from_iter((0..20).map(|n| value("dawsons-chess", &n.to_string()))), dawson);
    assert_eq!(
        value("dawsons-chess", "1e18"),
        value("octal:0.137", &(68 + 10u64.pow(18) % 34).to_string())
    );
    // POJ 1704's samples.
    assert_eq!(value("sliding-coins", "1 2 3"), 0);
    assert_won("sliding-coins", "1 5 6 7 9 12 14 17");
    assert_eq!(winning_results("fibonacci-nim", "43"), ["42 2", "34 18"]);
    assert_eq!(winning_results("chomp", "7 7 7 7"), ["7 7 3 3"]);
    assert_eq!(winning_results("chomp", "8x10").len(), 2);
    for (row, column, product) in [(2, 2, 3), (4, 4, 6), (8, 8, 13), (24, 17, 128)] {
        let grid = format!("{}/", "H".repeat(column + 1)).repeat(row) + &"H".repeat(column) + "T";
        assert_eq!(value("turning-corners", &grid), product);
    }
    assert_eq!(
        Vec::from_iter((1..=8).map(|n| value("mock-turtles", &n.to_string()))),
        [1, 2, 4, 7, 8, 11, 13, 14]
    );
}

#[test]
fn each_game_has_its_reach() {
    // The 87th Fibonacci number is the last below 10^18.
    assert_eq!(value("fibonacci-nim", "679891637638612258"), 0);
    let grid = vec!["THT".repeat(333) + "T"; 999].join("/") + "/" + &"H".repeat(999) + "T";
    for (name, position) in [
        ("fibonacci-nim", "679891637638612259"),
        ("moore:3", "1e18 1e17 999999999999 5 77"),
        ("mock-turtles", "1e18 123456789012345678 3"),
        ("turning-turtles", "1e18 7"),
        ("ruler", "1048576 1"),
        ("chomp", "10x12"),
        ("tartan:mock-turtles,mock-turtles", &grid),
        ("rugs", &grid),
    ] {
        assert_won(name, position);
    }
    assert_eq!(game("chomp").analyze("30x30").unwrap_err().code(), "too_large_to_search");
}

#[test]
fn a_run_too_long_to_list_is_described() {
    let analysis = game("ruler").analyze("1099511627776").unwrap();
    assert_eq!(analysis.winning_move.unwrap().text, "1099511627776");
    // Places 1 to 2^k − 1 XOR to 2^(k − 1), and no shorter run that ends before 2^k does.
    let analysis = game("ruler").analyze("524288 1048576").unwrap();
    assert!(analysis.move_is_too_long && analysis.move_status == MoveStatus::Unknown);
    assert_eq!(analysis.long_move.unwrap(), "turn all the coins from 1 to 1048576");
}

fn path(edges: usize, joint: &str) -> String {
    (0..edges).map(|vertex| format!("{vertex}{joint}{} ", vertex + 1)).collect()
}

#[test]
fn long_paths_and_cycles_need_no_stack() {
    const LONG: usize = 300_001;
    assert_eq!(winning_results("graph", &(path(LONG, ">") + "@0")).len(), 1);
    assert_eq!(value("hackenbush", &path(LONG, "-")), LONG as u64);
    assert_won("hackenbush", &(path(LONG, "-") + "0-a a-b"));
    let ring = game("graph").moves(&format!("{}{LONG}>0 @0", path(LONG, ">")), 10).unwrap();
    assert_eq!((ring.outcome, ring.count, ring.complete), (Outcome::Draw, 0, true));

    // A cycle of odd length is won only by leaving two equal stalks.
    let cycle = |edges: usize| format!("{}{}-0", path(edges - 1, "-"), edges - 1);
    assert_eq!(
        game("hackenbush").analyze(&cycle(2001)).unwrap().winning_move.unwrap().text,
        "1000-1001"
    );
    let large = game("hackenbush").analyze(&cycle(LONG)).unwrap();
    assert_eq!((large.winner, large.move_status), (Winner::First, MoveStatus::Unknown));
}

#[test]
fn a_draw_is_an_outcome_and_never_a_winner() {
    assert_eq!(game("graph").analyze("a>b b>a @a").unwrap_err().code(), "drawn_position");
    assert_eq!(game("sum").moves("graph(a>a a>b @a) + nim(1)", 9).unwrap().outcome, Outcome::Draw);
    let won = game("sum").analyze("graph(a>a a>b @a) + nim(2 2)").unwrap();
    assert_eq!(
        (won.value, won.part_count, won.winning_move.unwrap().text),
        (None, 0, "1/a>b".into())
    );
}

#[test]
fn drawings_are_read_as_people_have_them() {
    for (name, canonical, spellings) in [
        (
            "graph",
            "a>b a>c b>c @a @b",
            &[
                "a -> b, a -> c; b → c\r\n@a @b",
                "a>b,a>c,b>c,@a,@b",
                "b<a a>c b>c a>b @a@b",
                "ａ＞ｂ　a>c b>c ＠a @b",
            ][..],
        ),
        (
            "graph",
            "a>b b>c @a",
            &["digraph g {\n  \"a\" -> b -> c;\n} @a", "a b\nb c\n@a", "@a a>b>c # a path"],
        ),
        (
            "graph",
            "1>2 2>3 @1",
            &[
                "3 2\n1 2\n2 3\n@1",
                "1 2\n2 3\n@1",
                "3 2 1\n1 2\n2 3\n1\n",
                "3\n1\t2\n2\t3\n@1",
                "3 2\n1 2\n2 3\n1\n1",
                "3 2 1 2 2 3 @1",
                "edges = [[1, 2], [2, 3]] @1",
                "3 2\n1 -> 2\n2 -> 3\n@1",
            ],
        ),
        ("graph", "1>2 .3 @3", &["3 1\n1 2\n@3"]),
        ("graph", "2>1 1>0 @2", &["2 1\n1 0\n@2"]),
        ("graph", "none", &["None"]),
        (
            "hackenbush",
            "0-1 1-2 1-2 2-2",
            &["0 - 1, 1--2, 1—2, 2-2", "0 1\n1 2\n1 2\n2 2", "3 4\n0 1\n1 2\n1 2\n2 2"],
        ),
        ("chomp", "4 4 4", &["3x4", "3 × 4", "# a bar\n`3×4`\n", "[4, 4, 4, 0]"]),
        ("sliding-coins", "1 5 6", &["6 1 5"]),
        ("fibonacci-nim", "20 19", &["20"]),
    ] {
        for typed in spellings.iter().chain([&canonical]) {
            assert_eq!(game(name).play(typed, "").as_deref(), Ok(canonical), "{typed}");
        }
    }
    assert_eq!(value("sum", "tartan:twins mock-turtles(HH/HT)"), 2);
    assert_eq!(game(" Tartan: Mock Turtles, ruler").name(), "tartan:mock-turtles,ruler");
}

#[test]
fn a_malformed_position_gets_its_cause_and_place() {
    for (name, typed, code, line, column) in [
        ("graph", "a>b b> @a", "missing_end", 1, 6),
        ("graph", "a>b\nb-c", "undirected_edge", 2, 2),
        ("graph", "a>b c @a", "loose_name", 1, 5),
        ("graph", "a>b @z", "no_such_vertex", 1, 6),
        ("graph", "a>b @", "nameless_token", 1, 5),
        ("graph", "a: b c", "not_in_a_drawing", 1, 2),
        ("graph", "1 2\n2 3 7\n3 4", "ends_in_line", 2, 1),
        ("graph", "4 9\n1 2\n2 3\n3 4", "edge_count", 1, 3),
        ("graph", "3 2 2\n1 2\n2 3\n1", "token_count", 4, 1),
        ("graph", "[[1, 2], [2, 3", "unclosed_bracket", 1, 1),
        ("hackenbush", "0-1\n 2-3", "floating_edge", 2, 2),
        ("hackenbush", "3\n1 2\n2 3", "no_ground", 2, 1),
        ("hackenbush", "0-1 @1", "only_edges", 1, 5),
        ("sum", "nim(1) + graph(a>b @z)", "no_such_vertex", 1, 21),
        ("chomp", "3 4", "rising_row", 1, 3),
        ("chomp", "0", "no_poison", 1, 1),
        ("chomp", "1001", "bar_limit", 1, 1),
        ("sliding-coins", "4 2 4", "shared_square", 1, 5),
        ("sliding-coins", "3 0", "no_place_zero", 1, 3),
        ("fibonacci-nim", "9 4 2", "stones_and_limit", 1, 5),
    ] {
        let error = game(name).analyze(typed).unwrap_err();
        assert_eq!(
            (error.code(), error.line(), error.column()),
            (code, Some(line), Some(column)),
            "{typed}"
        );
    }
    for (name, code) in [
        ("moore:0", "bad_pile_count"),
        ("moore:k", "bad_pile_count"),
        ("tartan:twins", "bad_tartan"),
        ("tartan:nim,ruler", "bad_tartan"),
    ] {
        assert_eq!(Solver::new(name).unwrap_err().code(), code);
    }
    for (line, code) in [
        ("@title Hop", "expected_text"),
        ("@rule \"open", "expected_text"),
        ("@board hex", "unknown_board"),
        ("@name \"x\"", "unknown_directive"),
    ] {
        let error = Solver::from_rules(&format!("p(n) -> p(n - 1)\n{line}")).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, Some(2)), "{line}");
    }
}

#[test]
fn an_illegal_move_is_refused_in_the_games_own_words() {
    for (name, position, played, code, words) in [
        ("kayles", "9", "1:3+3", "no_such_move", "a move here cannot take 3; it can take 1, 2"),
        ("dawsons-chess", "9", "1:3+4", "no_such_move", "no move from 9 leaves 3 + 4"),
        ("grundys-game", "6", "1:3+3", "no_such_move", "the two parts must differ in size"),
        (
            "grundys-game",
            "6",
            "1:3",
            "no_such_move",
            "nothing is taken in this game; a move only splits",
        ),
        ("take:2,3", "1", "1:0", "no_such_move", "there is no move from 1"),
        (
            "wythoff",
            "5 7",
            "1:4,2:5",
            "unequal_amounts",
            "the queen moves left, down, or diagonally down and left",
        ),
        ("ruler", "5", "3,5", "cannot_turn", "the coins turned must be neighbours, with no gap"),
        ("turning-turtles", "5", "1,3,5", "cannot_turn", "a move turns at most 2 different coins"),
        (
            "sliding-coins",
            "2 5",
            "2:1",
            "coin_in_the_way",
            "a coin cannot jump over the coin on 2, or share its square",
        ),
        ("fibonacci-nim", "20 4", "1:15", "over_the_limit", "at most 4 may be taken now"),
        (
            "moore:2",
            "3 3 3",
            "1:0,2:0,3:0",
            "too_many_taken_from",
            "a move takes from at most 2 of the piles",
        ),
        ("chomp", "3 3", "r1c1", "poisoned", "the first square is poisoned, and may not be eaten"),
        ("turning-corners", "HH/HT", "r2c1-2", "two_rows", "a move uses exactly two rows"),
        ("graph", "a>b b>c @a", "a>c", "no_arrow", "no edge leads from a to c"),
        ("hackenbush", "0-1 1-2", "0-2", "no_such_edge", "no edge stands between 0 and 2"),
        (
            "r(a, b) -> r(a - 1, b)",
            "3 4",
            "1:(1,1)",
            "no_such_move",
            "the piece on (3, 4) cannot move to (1, 1)",
        ),
    ] {
        let error = game(name).play(position, played).unwrap_err();
        assert_eq!((error.code(), error.to_string()), (code, format!("move 1: {words}")));
    }
}

#[test]
fn declarations_change_no_value_and_no_saved_position() {
    let rules = "c(n) -> c(a) for a in 0..n - 1";
    let declared = format!(
        "@title \"Turtles\"\n@rule \"Turn one coin; or two. # Any two.\"\n@board coins\n{rules}"
    );
    assert_eq!((value(rules, "2 5 8"), value(&declared, "2 5 8")), (2 ^ 5 ^ 8, 2 ^ 5 ^ 8));
    assert_eq!(game(&declared).play("2 5 8", "8 2,5").unwrap(), "none");
    assert_won(&declared, "6");
    let saved = "# Grundy Lab position: rules=c(n)-%3Ec(a)for%20a%20in%200..n-1\n2 5 8";
    assert_eq!(value(&declared, saved), 2 ^ 5 ^ 8);
}
