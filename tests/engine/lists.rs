//! Lists, recursion, and rules for who loses. Expected values of expressions are Python's.

use grundy_lab::{Basis, Budget, MoveStatus, Solver, Winner};
use serde_json::Value;

use crate::games::game;

const CASES: &str = include_str!("../cases/lost-positions.json");

fn case(index: usize) -> Value {
    serde_json::from_str::<Value>(CASES).unwrap()["games"][index].clone()
}

fn pebbles() -> Solver {
    game(case(0)["rules"].as_str().unwrap())
}

/// With `a` as 3 1 4 1 5, by way of a game in which that list has one move.
fn evaluate(definitions: &str, list: &str) -> Result<String, grundy_lab::Error> {
    let rules = format!("{definitions}\nstart(*a) -> end(*{list})");
    let table = Solver::from_rules(&rules)?.moves("3 1 4 1 5", 1)?;
    Ok(table.moves[0].after.replace("end", ""))
}

#[test]
fn lists_are_as_in_python() {
    for (expression, expected) in [
        (
            "[a[0], a[-1], a[-5], len(a), sum(a), xor(a), min(a), max(a), count(a, 1)]",
            "(3,5,3,5,14,2,1,5,2)",
        ),
        (
            "a[1:] + a[:-3] + a[::2] + a[::-2] + a[3:0:-1] + a[9:] + a[-9:1]",
            "(1,4,1,5,3,1,3,4,5,5,4,3,1,4,1,3)",
        ),
        ("sorted(a) + reversed(a) + [7] * 2 + 0 * [8]", "(1,1,3,4,5,5,1,4,1,3,7,7)"),
        (
            "[a == a[:], a != a[1:], a < [3, 2], [1] < [1, 0], 4 in a, 2 not in a, 9 in (1..1e18), not []]",
            "(1,1,1,1,1,1,1,1)",
        ),
        ("[x * y for x in a if x > 3 for y in 1..2]", "(4,8,5,10)"),
        ("[x + y for x in [10, 20], y in (x / 10..2)]", "(11,12,22)"),
        (
            "[any(x > 4 for x in a), all(x > 1 for x in a), any([]), all([]), 1 < a[0] < 3, 1 < a[0] <= 3]",
            "(1,0,0,1,0,1)",
        ),
        (
            "[10 * b[0] + b[1] for b in product([[1, 2], (3..4)])] + [len(product([])), len(product([1], []))]",
            "(13,14,23,24,1,0)",
        ),
        (
            "factors(360) + factors(1) + zeckendorf(100) + zeckendorf(0) + divisors(12)",
            "(2,2,2,3,3,5,3,8,89,1,2,3,4,6,12)",
        ),
        // Conway, On Numbers and Games, chapter 6.
        (
            "[nim_product(2, 2), nim_product(4, 4), nim_product(8, 8), nim_product(16, 16), nim_product(5, 9)]",
            "(3,6,13,24,6)",
        ),
        ("[[1, 2], [3]][0] + (a[0] > 5 ? [a[9]] : [])", "(1,2)"),
    ] {
        assert_eq!(evaluate("", expression).unwrap(), expected, "{expression}");
    }
    let definitions = "let S = [1, 3, 4]; let f(n) = n < 2 ? n : f(n - 1) + f(n - 2)
        let depth(n) = n == 0 ? 0 : 1 + depth(n - 1); let flip(s) = s ? flip(s[1:]) + [s[0]] : []";
    assert_eq!(
        evaluate(definitions, "[f(80), depth(50000)] + flip(S)").unwrap(),
        "(23416728348467685,50000,4,3,1)"
    );
}

#[test]
fn what_runs_away_or_out_of_range_is_refused_at_its_place() {
    for (definitions, expression, code) in [
        ("", "[a[5]]", "no_such_entry"),
        ("", "[a[-6]]", "no_such_entry"),
        ("", "[min(a[9:])]", "empty_list"),
        ("", "a[::0]", "zero_step"),
        ("", "[a]", "expected_number"),
        ("", "[a == 1]", "list_against_number"),
        ("", "[len(a[0])]", "expected_list"),
        ("", "[len(product([(1..1e9), (1..1e9)]))]", "product_too_large"),
        ("", "[x for x in 1..1e18]", "list_too_long"),
        ("", "a * 1e18", "list_too_long"),
        ("", "[x for x in 1..1e18 if x < 0]", "expression_too_long"),
        ("", "factors(0)", "undefined_at"),
        ("let f(n) = f(n + 1)", "[f(0)]", "runaway_recursion"),
        ("let f(s) = f(s + s)", "[f(a)]", "list_too_long"),
        ("let f(s) = f([s])", "[f(a)]", "list_too_deep"),
        (
            "let f(s, n) = n == 0 ? 1 : f(s, n - 1) + f(s, n - 1)",
            "[f(a, 60)]",
            "expression_too_long",
        ),
        (
            "let A = [0] * 1000; let B = [A] * 1000; let C = [B] * 1000",
            "[[a, C] == [a, C]]",
            "list_too_long",
        ),
        ("let f(n) = f(n); let K = f(1)", "a", "runaway_recursion"),
    ] {
        let error = evaluate(definitions, expression).unwrap_err();
        assert!(error.code() == code && error.column().is_some(), "{expression}: {error}");
    }
    for (rules, code) in [
        ("p(*a, k) -> 0", "list_comes_last"),
        ("p(*a) -> 0; p(n) -> 0", "other_left_side"),
        ("p(k, *a) -> p()", "wrong_arity"),
        ("p(n) -> p(*[n - 1, 0])", "wrong_arity"),
        ("p(*a) -> p(*a)", "cycle"),
    ] {
        assert_eq!(
            Solver::from_rules(rules).and_then(|game| game.analyze("3")).unwrap_err().code(),
            code,
            "{rules}"
        );
    }
    let mut budget = Budget::default();
    budget.seconds = 0.3;
    let endless =
        game("p(*a) -> 0 for b in product([(0..1e9) for x in a]) if b[0] < 0").with_budget(budget);
    assert!(endless.analyze("1 2 3").unwrap_err().is_out_of_budget());
}

#[test]
fn the_new_words_are_not_reserved() {
    let own = "let sorted = 2; let len(x) = x - 1; let xor(a, b) = a ^ b
        count(any) -> count(len(any)) + product(xor(any, any))
          for all in 1..sorted
          if any > 0
        product(factors) -> 0 if factors > 0";
    let values =
        Vec::from_iter(game(own).table(None, 3).unwrap().values().map(|value| value.to_string()));
    assert_eq!(values, ["0", "1", "0", "1"]);
    assert_eq!(
        game("p(*a) -> len(a) * q(1) + sum(a) * q(2)")
            .play("4 1", "1:2*q(1)+5*q(2)")
            .unwrap()
            .matches('q')
            .count(),
        7
    );
}

#[test]
fn typed_moving_pebbles_has_the_built_in_values() {
    let (listed, built_in) =
        (pebbles().with_length(4).positions(None, 4, false).unwrap(), game("moving-pebbles"));
    assert_eq!(listed.positions.len(), 4 + 16 + 64 + 256);
    assert_eq!(listed.positions[4..9], ["1 1", "2 2", "3 3", "4 4", "1 2"]);
    for (position, value) in listed.positions.iter().zip(&listed.values) {
        assert_eq!(built_in.analyze(position).unwrap().value.as_ref(), Some(value), "{position}");
    }
    assert_eq!(pebbles().positions(None, 3, true).unwrap().positions, ["1 1", "2 2", "3 3"]);
    assert_eq!(
        game("wythoff").positions(None, 5, true).unwrap().positions,
        ["0 0", "1 2", "2 1", "3 5", "5 3"]
    );
    let wrong = pebbles().check("xor(a)", None, 4).unwrap().counterexample.unwrap();
    assert_eq!(built_in.analyze(&wrong.at.join(" ")).unwrap().value, Some(wrong.value.clone()));
    assert_ne!(wrong.formula, Some(wrong.value.to_string()));
}

#[test]
fn a_list_game_joins_sums_and_misere_play() {
    let nim = "heaps(*a) -> heaps(*a[:i], k, *a[i + 1:]) for i in 0..len(a) - 1, k in 0..a[i] - 1";
    for position in ["1 1", "1 1 1", "2 2", "1 2 3", "3 4 1"] {
        let winner = |solver: Solver| solver.misere().analyze(position).unwrap().winner;
        assert_eq!(winner(game(nim)), winner(game("nim")), "{position}");
    }
    let position = "heaps(1,2) + heaps() + heaps(4,1,1)";
    let best = game(nim).analyze(position).unwrap().winning_move.unwrap();
    assert_eq!((&*best.text, &*best.after), ("3:(3,1,1)", "heaps(1,2) + heaps() + heaps(3,1,1)"));
    assert_eq!(game(nim).play("5 100 200", "1:(5,100,100)").unwrap(), "5 100 100");
    assert_eq!(game(nim).play(position, "1:(2,2)").unwrap_err().code(), "no_such_move");
}

fn is_solved_at_its_real_size(index: usize) {
    let case = case(index);
    let (rules, solver) = (case["rules"].as_str().unwrap(), game(case["rules"].as_str().unwrap()));
    for (key, winner) in [("first", Winner::First), ("second", Winner::Second)] {
        for position in
            case[key].as_array().unwrap().iter().map(|position| position.as_str().unwrap())
        {
            let analysis = solver.analyze(position).unwrap();
            assert_eq!(
                (analysis.winner, analysis.move_status == MoveStatus::Found),
                (winner, key == "first"),
                "{position}"
            );
            if let Some(best) = analysis.winning_move {
                assert_eq!(
                    solver
                        .analyze(&game(rules).play(position, &best.text).unwrap())
                        .unwrap()
                        .winner,
                    Winner::Second
                );
            }
        }
    }
}

#[test]
fn the_list_problems_are_solved() {
    (0..3).for_each(is_solved_at_its_real_size);
    let rule = pebbles().with_length(4).pattern(None, Some(4)).unwrap().lost.unwrap();
    assert_eq!((rule.basis, rule.start.as_str()), (Basis::Observed, "1"));
}

#[test]
fn the_number_problems_are_solved() {
    (3..6).for_each(is_solved_at_its_real_size);
}

#[test]
fn a_rule_that_breaks_far_out_is_not_used() {
    // Codeforces 36D, but from far out the corner is one move away.
    let rules = "p(n, m) -> p(n - 1, m) if n > 1; p(n, m) -> p(n, m - 1) if m > 1
        p(n, m) -> p(n - 3, m - 3) if n > 3 and m > 3; p(n, m) -> p(1, 1) if n >> 40 > 0";
    let mut budget = Budget::default();
    (budget.seconds, budget.megabytes) = (20.0, 16);
    let answer = game(rules).with_budget(budget).analyze("1099511627777 1");
    assert!(answer.map_or_else(
        |error| error.is_out_of_budget(),
        |analysis| analysis.winner == Winner::First
    ));
}

#[test]
fn many_copies_are_one_bundle() {
    let lieges = game(
        "let K = 999999999; pile(n) -> pile(n - 1); pile(n) -> K * pile(n / 2) if n > 0 and n % 2 == 0",
    );
    // From 6, a pile of 5 is worth 0 and an odd number of 3s is worth 1.
    let best = lieges.analyze("6 1").unwrap().winning_move.unwrap();
    assert_eq!(best.after, "pile(3)^999999998 + pile(3) + pile(1)");
    assert_eq!(lieges.play("6 1", "1:999999999*pile(3)").unwrap(), best.after);
    assert_eq!(lieges.analyze(&best.after).unwrap().winner, Winner::Second);
    let reply = "1:pile(2)+pile(3)^999999997";
    assert_eq!(
        lieges.analyze(&lieges.play(&best.after, reply).unwrap()).unwrap().winner,
        Winner::First
    );
    assert_eq!(lieges.play(&best.after, "1:pile(2)").unwrap_err().code(), "no_such_move");
    assert_eq!(lieges.play("3 * pile(2)", "2:1").unwrap(), "2 1 2");
}

/// Each with its published formula.
#[test]
fn values_that_need_more_than_arithmetic_are_found() {
    for (rules, position, value) in [
        // The prime factors of 2^3 × 3^2 × 999999937, and then its odd ones and one more.
        ("p(n) -> p(d) for d in divisors(n) if d < n", "71999995464", 6u64),
        ("p(n) -> k * p(n / k) for k in divisors(n) if k > 1", "71999995464", 4),
        // A number below 2^16 times 2^16 is the ordinary product.
        (
            "c(x, y) -> c(a, y) + c(x, b) + c(a, b) for a in 0..x - 1, b in 0..y - 1",
            "65536 12345",
            65536 * 12345,
        ),
        // AtCoder ARC091 F: a multiple of 3 is worth its third, and 3m + 1 is worth what 2m is.
        ("p(n) -> p(n - k) for k in 1..n / 3", "900000000001", 200_000_000_000),
        // Sliding coins, by their gaps from the right.
        (
            "p(a, b, c) -> p(k, b, c) for k in 0..a - 1; p(a, b, c) -> p(a, k, c) for k in a..b - 1; p(a, b, c) -> p(a, b, k) for k in b..c - 1",
            "5000 70000 900000",
            5000 ^ 830_000,
        ),
        (
            "c(*a) -> c(*a[:i], k, *a[i + 1:]) for i in 0..len(a) - 1, k in (i > 0 ? a[i - 1] + 1 : 1)..a[i] - 1",
            "5000 70000 900000",
            4999 ^ 829_999,
        ),
    ] {
        let pattern = game(rules).pattern(None, None).unwrap();
        let sizes = pattern.variables.iter().map(|name| name.trim_start_matches('*'));
        let numbers = position.replace(' ', ", ");
        let call = if pattern.checked_length.is_some() { format!("[{numbers}]") } else { numbers };
        let (definitions, formula) = pattern
            .formula
            .as_deref()
            .map(|text| text.rsplit_once(';').unwrap_or(("", text)))
            .unwrap();
        let claim = format!(
            "{definitions}; let said({}) = {formula}; n + said({call}) - {value}",
            Vec::from_iter(sizes).join(", ")
        );
        assert!(game("nim").check(&claim, None, 0).unwrap().counterexample.is_none(), "{claim}");
    }
}

#[test]
fn an_order_in_which_nothing_moves_is_no_pattern() {
    let until_sorted =
        game("row(*a) -> row(*a[:i], *a[i + 1:]) for i in 0..len(a) - 1 if a != sorted(a)");
    assert_eq!(until_sorted.pattern(None, None).unwrap().formula, None);
}

#[test]
fn a_slow_formula_is_held_to_the_budget() {
    let mut budget = Budget::default();
    budget.seconds = 0.2;
    let slow = "n + 0 * sum(x % 3 for x in 1..200000)";
    let error = game("nim").with_budget(budget).check(slow, None, 100_000).unwrap_err();
    assert_eq!(error.code(), "out_of_time");
}

/// A rule of four clauses fits all lists of up to six small numbers, and fails at this one.
#[test]
fn a_rule_that_fails_on_longer_lists_is_not_offered() {
    fn is_won(a: &[u64]) -> bool {
        let Some((&last, rest)) = a.split_last() else { return false };
        let turned = Vec::from_iter(rest.iter().rev().copied().chain([last - 1]));
        !is_won(&a[1..]) || (last % 2 == 0 && !is_won(rest)) || (last > 1 && !is_won(&turned))
    }
    let ends = game(
        "e(*a) -> e(*a[1:]) if a
         e(*a) -> e(*a[:-1]) if a and a[-1] % 2 == 0
         e(*a) -> e(*reversed(a[:-1]), a[-1] - 1) if a and a[-1] > 1",
    );
    let winner = ends.analyze("1 1 1 1 2 2 2").unwrap().winner;
    assert_eq!(winner == Winner::First, is_won(&[1, 1, 1, 1, 2, 2, 2]));
    assert_eq!(ends.pattern(None, None).unwrap().lost.map(|rule| rule.formula), None);
}
