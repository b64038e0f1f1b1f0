//! `prove`, and what `pattern` and `analyze` make of it. The formulas are those of the sources named in
//! docs/games.md; the counterexamples follow from how each game is built.

use grundy_lab::{Basis, Budget, Method, MoveStatus, Proof, Winner};

use crate::games::game;

const ALL: u64 = 1_000_000_000_000_000_000;
const SIMPLE_NIM: &str = "n == 0 ? 0 : n % 8 == 0 ? n - 1 : n % 8 == 7 ? n + 1 : n";
const LASKER: &str = "n == 0 ? 0 : n % 4 == 0 ? n - 1 : n % 4 == 3 ? n + 1 : n";
const BAR: &str =
    "bar(w, h) -> bar(w - 1, h) + pile(h) if w > 0; pile(n) -> pile(n - k) for k in [1, 2]";

fn prove(text: &str, formula: &str) -> Proof {
    game(text).prove(formula, None).unwrap()
}

fn cause(proof: &Proof) -> &str {
    assert!(!proof.is_complete() && proof.counterexample.is_none(), "{proof:?}");
    proof.stopped_by.as_ref().unwrap().code()
}

#[test]
fn known_formulas_are_proved() {
    for (text, formula, from) in [
        ("simple-nim", SIMPLE_NIM, 0),
        ("e-and-d", "ctz(~((a - 1) | (b - 1)))", 1),
        ("nim", "n", 0),
        ("lasker", "n % 4 == 0 ? n - 1 : n % 4 == 3 ? n + 1 : n", 1),
        ("mock-turtles", "2 * n - 1 - popcount(n - 1) % 2", 1),
        ("p(n) -> p(n - k) for k in (n + 1) / 2..n if k > 0", "n == 0 ? 0 : log2(n) + 1", 0),
        ("p(n) -> p(n - 1); p(n) -> 2 * p(n / 2) if n > 0 and n % 2 == 0", "1 - n % 2", 3),
        ("p(n) -> p(n - 2 ** k) for k in 0..60", "n % 3", 0),
        (
            "stairs(a, b) -> stairs(a - k, b) for k in 1..a; stairs(a, b) -> stairs(a + k, b - k) for k in 1..b",
            "a",
            0,
        ),
        ("count(n) -> count(n + k) for k in 1..3 if n + k <= 21", "n > 21 ? 0 : (21 - n) % 4", 0),
        (BAR, "h % 3 == 0 ? w % 2 : 0", 1),
    ] {
        let proof = game(text).prove(formula, Some(from)).unwrap();
        assert!(proof.is_complete() && proof.method == Method::Induction, "{text}: {proof:?}");
    }
}

#[test]
fn a_planted_wrong_value_is_found() {
    let mut rng = fastrand::Rng::with_seed(60);
    let rook = "r(a, b) -> r(a - k, b) for k in 1..3; r(a, b) -> r(a, b - k) for k in 1..4";
    for round in 0..12 {
        let (a, b, change) = (rng.u64(ALL / 2..=ALL), rng.u64(..=ALL), 1 << rng.u32(..3));
        let (text, place, formula, at, value) = match round % 3 {
            0 => (
                "lasker",
                format!("n == {a}"),
                LASKER,
                vec![a],
                a + u64::from(a % 4 == 3) - u64::from(a % 4 == 0),
            ),
            1 => ("take:1,2,4", format!("n == {a}"), "n % 3", vec![a], a % 3),
            _ => (
                rook,
                format!("a == {a} and b == {b}"),
                "a % 4 ^ b % 5",
                vec![a, b],
                (a % 4) ^ (b % 5),
            ),
        };
        let proof = prove(text, &format!("{place} ? {} : {formula}", value ^ change));
        let wrong = proof.counterexample.unwrap();
        assert_eq!(wrong.at, Vec::from_iter(at.iter().map(u64::to_string)));
        assert_eq!(wrong.value.to_u64(), Some(value));
        assert_eq!(proof.proved_to, Some((at.iter().max().unwrap() - 1).to_string()));
        assert!(proof.breaking_move.is_some() || value ^ change > value);
    }
}

#[test]
fn the_least_counterexample_is_given_however_far_out() {
    for (text, formula, at) in [
        ("take:1..1000000000", "n", "1000000001"),
        ("p(n) -> p(n - k) for k in 1..n if popcount(k) <= 15", "n", "65535"),
        ("nim", "n == 1e18 ? 0 : n", "1000000000000000000"),
        ("nim", "n * 16 / 16", "576460752303423488"),
        ("nim", "n < 1e6 ? n : -1", "1000000"),
        ("lasker", "n", "3"),
    ] {
        assert_eq!(prove(text, formula).counterexample.unwrap().at, [at], "{formula}");
    }
    assert!(prove("nim", "n > 1e18 ? 0 : n").is_complete());
    let overflowing = prove("nim", "n * 16 / 16").counterexample.unwrap();
    assert_eq!(overflowing.failure.unwrap().code(), "overflow");
}

#[test]
fn what_the_two_conditions_miss_is_not_proved() {
    // In each, the formula is its own mex wherever the rules make sense.
    let repeats = "p(n) -> p(n - 1) if n != 1e9; p(n) -> p(n + 1) if n == 1e9";
    assert_eq!(cause(&prove(repeats, "n % 2")), "proof_of_ending");
    let endless = "p(n) -> p(n - 1) if n < 1e9; p(n) -> p(n + 1) if n >= 1e9";
    assert_eq!(cause(&prove(endless, "n % 2")), "proof_of_growth");

    let divides = prove("p(n) -> p(n - 1) if 1 / (n != 123456789012)", "n % 2");
    assert_eq!(cause(&divides), "division_by_zero");
    assert_eq!(divides.proved_to.unwrap(), "123456789011");
    assert_eq!(cause(&prove("p(n) -> p(n - 1) if n * 10 > 0", "n % 2")), "overflow");

    // Stones pile up past 10^18, where this formula overflows. That is no counterexample.
    let stairs = "s(a, b) -> s(a - k, b) for k in 1..a; s(a, b) -> s(a + k, b - k) for k in 1..b";
    assert_eq!(cause(&prove(stairs, "a * 8 / 8")), "proof_needs_formula");

    // The second kind changes far out, which only shows in the first.
    let late = "p(n) -> q(n); q(n) -> q(n - 1) if n != 1e15 + 1";
    assert!(!prove(late, "1 - n % 2").is_complete());
    // So does a value before the start, which the formula gets wrong.
    let below = game("p(n) -> p(n - 1); p(n) -> p(1) if n == 1e12")
        .prove("n < 2 ? 1 : n % 2", Some(2))
        .unwrap();
    assert!(below.is_complete());
    let below = game("p(n) -> p(n - 1); p(n) -> p(0) if n == 1e12")
        .prove("n < 2 ? 1 : n % 2", Some(2))
        .unwrap();
    assert_eq!(below.counterexample.unwrap().at, ["1000000000000"]);
}

#[test]
fn what_cannot_be_encoded_is_named() {
    for (text, formula, code) in [
        ("ruler", "lowbit(n)", "proof_of_sum"),
        ("p(n) -> p(n - 1) for d in divisors(n)", "n % 2", "proof_of_function"),
        ("nim", "n * n > 0 ? n : 0", "proof_of_product"),
    ] {
        assert_eq!(cause(&prove(text, formula)), code, "{text}");
    }
    let mut budget = Budget::default();
    budget.seconds = 1e-6;
    let hurried = game("simple-nim").with_budget(budget).prove(SIMPLE_NIM, None).unwrap();
    assert_eq!(cause(&hurried), "out_of_time");
    (budget.seconds, budget.megabytes) = (300.0, 1);
    let cramped = game("simple-nim").with_budget(budget).prove(SIMPLE_NIM, None).unwrap();
    assert_eq!(cause(&cramped), "out_of_memory");
}

#[test]
fn a_found_pattern_is_proved_with_its_other_kinds() {
    let pattern = game(BAR).pattern(None, None).unwrap();
    assert!(pattern.basis == Some(Basis::Proved) && pattern.proof.unwrap().is_complete());
    let pile = pattern.pieces.iter().find(|piece| piece.part == "pile(n)").unwrap();
    assert_eq!((&*pile.formula, pile.basis), ("n % 3", Basis::Proved));
}

#[test]
fn a_counterexample_sends_the_finder_on() {
    // The last pile has moves to both 0 and 1.
    let far = "p(n) -> p(n - 1); p(n) -> p(0) if n == 1e18";
    let pattern = game(far).pattern(None, None).unwrap();
    assert_eq!(pattern.refuted[0].formula, "n % 2");
    assert_eq!(pattern.basis, Some(Basis::Proved));
    assert_eq!(pattern.formula.unwrap(), "n == 1000000000000000000 ? 2 : n % 2");
}

#[test]
fn analyze_never_uses_a_refuted_formula() {
    let mut budget = Budget::default();
    budget.seconds = 2.0;
    let sparse = game("p(n) -> p(n - k) for k in 1..n if popcount(k) <= 40").with_budget(budget);
    let lost = (1u64 << 41) - 1;
    assert!(
        sparse
            .analyze(&lost.to_string())
            .map_or_else(|error| error.is_out_of_budget(), |found| found.winner == Winner::Second)
    );
}

#[test]
fn a_proved_formula_always_gives_a_move() {
    let mut rng = fastrand::Rng::with_seed(3);
    // No likely loop value hits these moves.
    let thirds = "p(n) -> p(n - 3 * k) for k in 1..n / 3";
    let solver = game(thirds);
    for _ in 0..20 {
        let piles = [0; 3].map(|_| rng.u64(..=ALL));
        let text = piles.map(|pile| pile.to_string()).join(" ");
        let analysis = solver.analyze(&text).unwrap();
        assert_eq!((analysis.basis, analysis.move_status), (Basis::Proved, MoveStatus::Found));
        assert_eq!(
            analysis.value.unwrap().to_u64(),
            Some(piles.iter().fold(0, |total, pile| total ^ (pile / 3)))
        );
        let after = game(thirds).play(&text, &analysis.winning_move.unwrap().text).unwrap();
        assert_eq!(solver.analyze(&after).unwrap().winner, Winner::Second);
    }
}

/// Straight from the definition.
fn taking(least: u64, most: u64, piles: u64) -> Vec<u64> {
    let mut values = Vec::new();
    for n in 0..piles {
        let reached =
            Vec::from_iter((least..=most.min(n)).map(|taken| values[(n - taken) as usize]));
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

#[test]
fn taking_a_range_is_exact_at_any_size() {
    const SCALE: u64 = 1_000_000_000_000;
    for text in [
        "p(n, l, r) -> p(n - k, l, r) for k in l..r",
        "p(n, l, r) -> p(n - k, l, r) for k in l..min(n, r)",
        "p(n, l, r) -> p(m, l, r) for m in max(0, n - r)..n - l",
        "p(n, l, r) -> p(n - k, l, r) for k in l..n if k <= r",
    ] {
        let solver = game(text);
        for (least, most) in [(1, 1), (1, 4), (2, 7), (3, 4), (5, 3)] {
            // Scaling all three numbers changes nothing.
            for (n, value) in (0..).zip(taking(least, most, 25)) {
                let position = format!("p({}, {}, {})", n * SCALE, least * SCALE, most * SCALE);
                let analysis = solver.analyze(&position).unwrap();
                assert_eq!(
                    (analysis.value.unwrap().to_u64(), analysis.basis),
                    (Some(value), Basis::Proved)
                );
                if let Some(best) = analysis.winning_move {
                    assert_eq!(
                        solver
                            .analyze(&solver.play(&position, &best.text).unwrap())
                            .unwrap()
                            .winner,
                        Winner::Second
                    );
                }
                assert_eq!(analysis.move_status == MoveStatus::Found, value > 0);
            }
        }
        assert_eq!(prove(text, "r < l ? 0 : n % (l + r) / l").method, Method::TakeRange);
        assert!(prove(text, "n % (l + r) / l").counterexample.is_some());
    }
    let pattern = game("take:1000000..3000000000").pattern(None, None).unwrap();
    assert_eq!(
        (&*pattern.formula.unwrap(), pattern.basis),
        ("(n % 3001000000) / 1000000", Some(Basis::Proved))
    );
    let mut budget = Budget::default();
    budget.seconds = 0.3;
    let near_miss = game("take:1000000..3000000000")
        .with_budget(budget)
        .prove("n % 3001000001 / 1000000", None);
    assert!(!near_miss.unwrap().is_complete());
}
