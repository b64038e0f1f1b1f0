//! Games given by rules, against contest samples and brute force written here.

use grundy_lab::{Basis, Budget, MoveStatus, Solver, TableFormat, Winner};
use serde_json::Value;

use crate::games::game;

const SIMPLE_NIM: &str = "pile(n) -> pile(n - k) for k in 1..n
    pile(n) -> pile(a) + pile(b) + pile(n - a - b) for a in 1..n / 3, b in a..(n - a) / 2";
const E_AND_D: &str = "pair(a, b) -> pair(k, p - k) for p in [a, b], k in 1..p - 1";
const AT_MOST_HALF: &str = "pile(n) -> pile(n - k) for k in 1..n / 2";

fn values(rules: &str, from: u64, to: u64) -> Vec<u64> {
    game(rules)
        .table(Some(from), to)
        .unwrap()
        .values()
        .map(|value| value.to_u64().unwrap())
        .collect()
}

/// A table of one argument, from each size's moves as lists of smaller sizes.
fn brute_force(to: usize, moves: impl Fn(usize) -> Vec<Vec<usize>>) -> Vec<u64> {
    let mut table: Vec<u64> = Vec::new();
    for n in 0..=to {
        let reached: Vec<u64> = moves(n)
            .iter()
            .map(|parts| parts.iter().fold(0, |total, &part| total ^ table[part]))
            .collect();
        table.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    table
}

#[test]
fn contest_samples_have_their_winners_and_legal_winning_moves() {
    for case in serde_json::from_str::<Value>(include_str!("../cases/contest-games.json")).unwrap()
        ["games"]
        .as_array()
        .unwrap()
    {
        let solver = game(case["rules"].as_str().or(case["game"].as_str()).unwrap());
        for (key, winner) in [("first", Winner::First), ("second", Winner::Second)] {
            for position in
                case[key].as_array().unwrap().iter().map(|position| position.as_str().unwrap())
            {
                let analysis = solver.analyze(position).unwrap();
                assert_eq!((analysis.winner, analysis.basis), (winner, Basis::Proved), "{case}");
                assert_eq!(analysis.winning_move.is_some(), winner == Winner::First, "{case}");
                if let Some(best) = analysis.winning_move {
                    assert_eq!(solver.play(position, &best.text).unwrap(), best.after);
                    assert_eq!(solver.analyze(&best.after).unwrap().winner, Winner::Second);
                }
            }
        }
    }
}

#[test]
fn each_kind_of_loop_and_term_equals_brute_force() {
    let divisors = |n: usize| (1..n).filter(move |d| n.is_multiple_of(*d));
    assert_eq!(
        values("p(n) -> p(n - d) for d in divisors(n) if d < n", 0, 400),
        brute_force(400, |n| divisors(n).map(|d| vec![n - d]).collect())
    );
    assert_eq!(
        values("p(n) -> n / d * p(d) for d in divisors(n) if d != n", 0, 400),
        brute_force(400, |n| divisors(n).map(|d| vec![d; n / d]).collect())
    );
    assert_eq!(
        values("p(n) -> p(n - k * k) for k in 1..600", 0, 700),
        brute_force(700, |n| (1..=n.isqrt()).map(|k| vec![n - k * k]).collect())
    );
    // A negative argument inside a sum removes the whole move, and a count of 0 hides its term's error.
    let runs = |n: usize| {
        (0..n)
            .filter(|&first| first >= 2)
            .map(|first| (first - 2..n - 2).chain([n / 2]).collect())
            .collect()
    };
    assert_eq!(
        values(
            "p(n) -> sum(p(j - 2) for j in f..n - 1) + p(n / 2) + 0 * p(1 / 0) for f in 0..n - 1",
            0,
            300
        ),
        brute_force(300, runs)
    );
}

/// Asked for first, a large value is found from the top down, with listings put aside and resumed.
#[test]
fn a_search_from_the_top_equals_the_table() {
    for rules in [
        AT_MOST_HALF,
        "p(n) -> p(k) + q(n - k - 1) for k in 0..n - 1; q(n) -> p(n / 3) + p(j) for i in [1, 2], j in 0..n / 2 - i",
        "ruler",
    ] {
        let table = values(rules, 1, 700);
        assert_eq!(
            game(rules).analyze("700").unwrap().value.unwrap().to_u64(),
            table.last().copied(),
            "{rules}"
        );
    }
}

#[test]
fn expressions_follow_python() {
    let cases = "-7 / 2 == -4; -7 % 3 == 2; 7 % -3 == -2; -5 >> 1 == -3; -2 ** 2 == -4; 2 ** 3 ** 2 == 512; 1 << 2 + 1 == 8; 6 & 3 == 2
        1 | 2 ^ 3 & 4 == 3; 1 < 2 < 3; not 3 > 2 > 2; (5 or 0) == 1; !0 && (0 || 2); 0 and 1 / 0 or 1; (0 ? 1 / 0 : 0 ? 2 : 3) == 3; ~5 == -6
        min(3, 1, 2) + max(1, 2) == 3; gcd(-12, 18) == 6; isqrt(99) == 9; log2(1023) == 9; popcount(255) == 8; lowbit(0) == 0; ctz(-8) == 3
        fib(0) + fib(1) == 1; fib(92) == 7540113804746346429; is_prime(2 ** 61 - 1); not is_prime(3215031751); is_prime(41); 1e3 == 0x3e8";
    for case in cases.split([';', '\n']) {
        // Adding the variable keeps the expression from being worked out only while compiling.
        let formula = format!("(n * 0 + ({case})) - 1 + n");
        assert!(game("nim").check(&formula, None, 3).unwrap().counterexample.is_none(), "{case}");
    }
}

#[test]
fn mistakes_and_endless_games_get_their_own_errors() {
    let nested = format!("p(n) -> p({}n{})", "(".repeat(101), ")".repeat(101));
    let doubling: String =
        (1..40).map(|i| format!("let f{i}(x) = f{0}(x) + f{0}(x)\n", i - 1)).collect();
    let cases = [
        ("p(n) -> p(n - k) for k in 1..", "expected_value", Some(30)),
        ("p(n) -> p(m)", "unknown_name", Some(11)),
        ("p(1) -> 0", "expected_name", Some(3)),
        ("p(n) -> n - 1", "expected_component", Some(9)),
        ("p(n) -> p(n, 1)", "wrong_arity", Some(9)),
        ("let f(x) = g(x); let g(x) = x; p(n) -> 0", "unknown_name", Some(12)),
        ("p(n) -> p(n - 1 + 0 / (n - 5))", "division_by_zero", Some(21)),
        ("p(n) -> p(n - 2 ** k) for k in 0..70", "overflow", Some(17)),
        ("p(n) -> p(n - 1) if log2(n - 9)", "undefined_at", Some(21)),
        ("p(n) -> p(n % 3 + 7)", "cycle", None),
        ("p(n) -> 2 * p(n)", "cycle", None),
        ("p(n) -> p(n + 1)", "endless_growth", None),
        (&nested, "too_deep", Some(112)),
        (&"#".repeat(70_000), "rules_too_long", None),
    ];
    for (rules, code, column) in cases {
        let error =
            Solver::from_rules(rules).and_then(|solver| solver.table(Some(9), 9)).unwrap_err();
        assert_eq!((error.code(), error.column()), (code, column), "{error}");
    }
    assert_eq!(
        Solver::from_rules(&format!("let f0(x) = x\n{doubling}p(n) -> 0 if f39(n)"))
            .unwrap_err()
            .code(),
        "too_complex"
    );
    let cycle = game("p(n) -> p(n % 3 + 7)").analyze("1").unwrap_err().to_string();
    assert!(
        ["p(7) → p(8)", "p(8) → p(9)", "p(9) → p(7)"].iter().all(|step| cycle.contains(step)),
        "{cycle}"
    );
    let warned = game("p(n) -> q(n - 1) if n < 10^9");
    assert_eq!(
        warned.warnings().iter().map(|warning| warning.code()).collect::<Vec<_>>(),
        ["caret_is_xor", "kind_without_rule"]
    );
}

#[test]
fn a_huge_range_ends_with_the_budget() {
    let mut budget = Budget::default();
    budget.seconds = 0.2;
    let solver = game("p(n) -> 0 for k in 1..10 ** 18 if k % 2 > k % 4").with_budget(budget);
    assert!(solver.analyze("3").unwrap_err().is_out_of_budget());
}

/// Each formula that is found must agree, far past the table, with the one published for the game.
#[test]
fn patterns_are_rediscovered() {
    let cases = [
        (SIMPLE_NIM, "n % 8 == 7 ? n + 1 : n % 8 == 0 ? n - 1 : n", 1),
        (E_AND_D, "ctz(~((a - 1) | (b - 1)))", 1),
        ("coin-grid", "a == 1 or b == 1 ? lowbit(a + b - 1) : 2 ** (a + b - 2)", 1),
        (AT_MOST_HALF, "n >> ctz(~n) + 1", 0),
        ("ruler", "lowbit(n)", 1),
        ("mock-turtles", "2 * n - 1 - popcount(n - 1) % 2", 1),
        ("lasker", "n + (n % 4 == 3) - (n % 4 == 0)", 1),
        ("p(n) -> p(n - k) for k in 3..14", "n % 17 / 3", 0),
        ("p(n) -> p(n - d) for d in divisors(n) if d < n", "ctz(n)", 1),
        ("p(a, b) -> p(k, b) for k in 0..a - 1; p(a, b) -> p(a, k) for k in 0..b - 1", "a ^ b", 0),
    ];
    for (rules, published, start) in cases {
        let pattern = game(rules).pattern(None, None).unwrap();
        assert_eq!(pattern.start, Some(start.to_string()), "{rules}: {pattern:?}");
        let difference = format!("(({}) - ({published}))", pattern.formula.unwrap());
        let (zero, to) = if pattern.variables.len() == 1 {
            ("p(n) -> p(-1)", 100_000)
        } else {
            ("p(a, b) -> p(-1, 0)", 30)
        };
        assert!(
            game(zero).check(&difference, Some(start), to).unwrap().counterexample.is_none(),
            "{difference}"
        );
    }
    let simple_nim = game(SIMPLE_NIM).pattern(None, Some(200)).unwrap();
    assert_eq!(
        (simple_nim.period, simple_nim.saltus, simple_nim.preperiod, simple_nim.basis),
        (Some(8), Some(8), Some(1), Some(Basis::Proved))
    );
}

#[test]
fn octal_periods_are_proved_and_unsolved_games_get_none() {
    for line in include_str!("../cases/octal-periods.tsv")
        .lines()
        .filter(|line| !line.starts_with(['#']) && !line.starts_with("0.354"))
    {
        let [code, period, preperiod] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let pattern = game(&format!("octal:{code}")).pattern(None, None).unwrap();
        assert_eq!(
            (pattern.basis, pattern.period, pattern.preperiod),
            (Some(Basis::Proved), period.parse().ok(), preperiod.parse().ok()),
            "{code}"
        );
    }
    assert_eq!(game("kayles").pattern(None, None).unwrap().basis, Some(Basis::Proved));
    for unsolved in ["octal:0.161", "grundys-game", "p(n) -> p(n - k * k) for k in 1..isqrt(n)"] {
        assert_eq!(game(unsolved).pattern(None, Some(3000)).unwrap().basis, None, "{unsolved}");
    }
}

/// A condition that is always true hides a game's shape, so the general search takes it.
#[test]
fn the_tuned_path_equals_the_general_search() {
    let rules = [
        "pile(n) -> pile(a) + pile(n - k - a) for k in 1..2, a in 0..n - k",
        "pile(n) -> pile(n - 3 - a) + pile(a) for a in 1..n - 3; pile(n) -> 0 if n == 1",
        "pile(n) -> pile(a) + pile(n - 2 - a) for a in 0..n - 3; pile(n) -> pile(n - 5) if n > 5",
        "pile(n) -> pile(a) + pile(n - a) for a in 1..(n - 1) / 2",
        "pile(n) -> pile(n - fib(k)) for k in 2..20",
    ];
    for rules in rules {
        assert_eq!(
            values(rules, 0, 600),
            values(&format!("{rules}; pile(n) -> 0 if n * n < 0"), 0, 600),
            "{rules}"
        );
    }
}

#[test]
fn past_the_table_the_pattern_answers_and_says_so() {
    for (rules, name, position) in [
        (SIMPLE_NIM, "simple-nim", "999999999999999999 5"),
        (E_AND_D, "e-and-d", "576460752303423488 3 7 12"),
    ] {
        let (lab, built_in) = (game(rules), game(name));
        let analysis = lab.analyze(position).unwrap();
        assert_eq!(
            (analysis.basis, &analysis.value),
            (Basis::Proved, &built_in.analyze(position).unwrap().value)
        );
        let best = analysis.winning_move.unwrap();
        assert_eq!(
            built_in.analyze(&game(rules).play(position, &best.text).unwrap()).unwrap().winner,
            Winner::Second
        );
    }
    let kayles = game("kayles").analyze("1e18").unwrap();
    assert_eq!((kayles.basis, kayles.move_status), (Basis::Proved, MoveStatus::Found));

    // Nim in disguise: the one winning move is at a loop value that no sampling would try.
    let hidden = game("p(n) -> p(n - 1 - (k + n / 3) % n) for k in 0..n - 1");
    // Its remainder is beyond the prover too.
    assert_eq!(hidden.analyze("1e18 1e18").unwrap().basis, Basis::Observed);
    let mut budget = Budget::default();
    budget.seconds = 3.0;
    let hidden = hidden.with_budget(budget).analyze("1e18 5").unwrap();
    assert_eq!((hidden.winner, hidden.move_status), (Winner::First, MoveStatus::Unknown));
}

#[test]
fn check_gives_the_first_counterexample_with_its_mex() {
    let wrong = game(SIMPLE_NIM).check("n", None, 1000).unwrap().counterexample.unwrap();
    assert_eq!(
        (&wrong.at[..], wrong.value.to_u64(), wrong.formula.as_deref()),
        (&["7".to_owned()][..], Some(8), Some("7"))
    );
    assert_eq!(wrong.options[7], "pile(1) + pile(2) + pile(4)");
}

#[test]
fn kinds_mix_in_one_position() {
    let solver = game("pile(n) -> pile(n - 1); box(a, b) -> pile(a) + pile(b); box(a, b) -> 0");
    assert_eq!(
        solver.play("box(2, 3)＋pile(1)", "1:pile(3)+pile(2) 3:0").unwrap(),
        "pile(3) + pile(2) + pile(0)"
    );
    assert_eq!(solver.play("box(1, 1)", "1:none").unwrap(), "none");
    assert_eq!(solver.analyze("none").unwrap().winner, Winner::Second);
    assert_eq!(solver.play("5", "1:3").unwrap_err().code(), "no_such_move");
    assert_eq!(game("mock-turtles").play("7 3 3 4", "3,4,7").unwrap(), "3");
}

#[test]
fn tables_are_written_in_each_format() {
    let written = |name: &str, format| {
        let mut bytes = Vec::new();
        game(name).table(None, 2).unwrap().write(format, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    assert_eq!(written("nim", TableFormat::Text), "0 0\n1 1\n2 2\n");
    assert_eq!(written("nim", TableFormat::List), "0, 1, 2\n");
    assert_eq!(written("coin-grid", TableFormat::Csv), "a,b,sg\n1,1,1\n1,2,2\n2,1,2\n2,2,4\n");
    assert_eq!(
        written("e-and-d", TableFormat::Markdown),
        "| a \\ b | 1 | 2 |\n|---|---|---|\n| **1** | 0 | 1 |\n| **2** | 1 | 1 |\n"
    );
    assert_eq!(
        written("e-and-d", TableFormat::Cpp),
        "// sg[a - 1][b - 1]\nconst int sg[2][2] = {\n    {0, 1},\n    {1, 1},\n};\n"
    );
}

#[test]
fn a_formula_sees_the_constants_of_the_rules_unless_it_names_its_own() {
    let bash = game("let K = 3; pile(n) -> pile(n - k) for k in 1..K");
    for formula in ["n % (K + 1)", "let K = 4; n % K"] {
        assert!(bash.check(formula, None, 50).unwrap().counterexample.is_none(), "{formula}");
    }
}

#[test]
fn a_staircase_at_the_limit_is_won_by_a_move_within_it() {
    // Lowering stair 3 would put 10^18 + 1 stones on stair 2, which is allowed only if nothing else wins.
    let (stairs, position) = (game("staircase-nim"), "0 1e18 1");
    assert_eq!(
        stairs.analyze(position).unwrap().winning_move.unwrap().after,
        "1 999999999999999999 1"
    );
}

#[test]
fn a_loop_is_clipped_where_its_moves_stop_existing() {
    let any = |n: usize| (0..n).map(|left| vec![left]).collect();
    let squares = |n: usize| (1..=n.isqrt()).map(|k| vec![n - k * k]).collect();
    let splits = |n: usize| (1..n).map(|a| vec![a, n - a]).collect();
    let two_takes = |n: usize| (2..=n).map(|taken| vec![n - taken]).collect();
    type Moves = dyn Fn(usize) -> Vec<Vec<usize>>;
    let cases: [(&str, &Moves); 7] = [
        ("p(n) -> p(n - k) for k in 1..1e9", &any),
        ("p(n) -> p(k) for k in -1e18..n - 1", &any),
        ("p(n) -> p(k) for k in 0..1e18 if k < n", &any),
        ("p(n) -> p(n - k * k) for k in 1..1e18", &squares),
        ("p(n) -> p(a) + p(b) for a in 1..1e9, b in 1..1e9 if a + b == n", &splits),
        ("p(n) -> p(n - a - b) for a in 1..1e18, b in 1..1e18", &two_takes),
        ("p(n) -> sum(p(j) for j in 0..1e18 if j == k) for k in 0..1e18 if k < n", &any),
    ];
    for (rules, moves) in cases {
        let mut budget = Budget::default();
        budget.seconds = 60.0;
        let table = game(rules).with_budget(budget).table(None, 300).unwrap();
        let found: Vec<u64> = table.values().map(|value| value.to_u64().unwrap()).collect();
        assert_eq!(found, brute_force(300, moves), "{rules}");
    }
}

#[test]
fn likely_slips_get_a_warning() {
    let warnings =
        |rules| game(rules).warnings().iter().map(|each| each.code()).collect::<Vec<_>>();
    assert_eq!(warnings("pile(n) -> pile(n - 1); piles(n) -> pile(n - 2)"), ["kind_never_reached"]);
    for rules in [
        "p(n) -> p(n - k^2) for k in 1..9",
        "p(n) -> p(n - 3^k) for k in 1..9",
        "let B = 5; p(n) -> p(n - B^k) for k in 1..9",
    ] {
        assert_eq!(warnings(rules), ["caret_is_xor"], "{rules}");
    }
    assert!(
        warnings("p(n) -> q(n ^ 1) if n % 4 ^ n % 3; q(n) -> sum(r(k) for k in 1..n); r(n) -> 0")
            .is_empty()
    );
}

#[test]
fn a_name_stays_text_in_markdown() {
    let mut bytes = Vec::new();
    let table = game("p(_a_) -> p(_a_ - 1)").table(None, 0).unwrap();
    table.write(TableFormat::Markdown, &mut bytes).unwrap();
    assert!(bytes.starts_with(br"| \_a\_ | SG |"));
}

/// The game lasts longer than the search's stack is deep. Its values alternate.
#[test]
fn a_table_may_start_far_out() {
    assert_eq!(values("p(n) -> p(n - 1) if n * n > 0", 3_000_000, 3_000_001), [0, 1]);
}

#[test]
fn one_coin_is_turned_in_the_singular() {
    let said =
        |position| game("ruler").analyze(position).unwrap().winning_move.unwrap().description;
    assert_eq!([said("8"), said("1 2")], ["turn the coin at 8", "turn the coins at 1 and 2"]);
}
