//! Sums, misère play and lists of winning moves, and that the solver's answers agree with each other.

use std::collections::HashMap;

use grundy_lab::{Basis, Budget, MoveStatus, Outcome, Solver, Winner};

use crate::games::game;

fn listed(solver: &Solver, position: &str, limit: usize) -> (Vec<String>, bool) {
    let moves = solver.moves(position, limit).unwrap();
    assert_eq!(moves.count, moves.moves.len());
    (moves.moves.into_iter().map(|each| each.text).collect(), moves.complete)
}

/// Kayles has the period 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7 from 72 (Guy and Smith, 1956), and 10^18 is 4 modulo 12.
#[test]
fn a_sum_is_proved_at_any_size() {
    let analysis = game("sum").analyze("nim(1e18) + kayles(1e18)").unwrap();
    assert_eq!(analysis.value.unwrap().to_u64(), Some(10u64.pow(18) ^ 1));
    assert_eq!((analysis.basis, analysis.part_count), (Basis::Proved, 2));
    assert_eq!(analysis.winning_move.unwrap().after, "nim(1) + kayles(1000000000000000000)");
}

#[test]
fn a_sum_is_read_leniently_and_written_in_one_way() {
    let canonical = "nim(3 5) + take:1,3,4(10) + coin-grid(HHT/TTH) + e-and-d(1 2)";
    for typed in [
        canonical,
        "Nim (3, 5)+take:1 3 4(10)\nCoin Grid(HHT\nTTH), E&D([1, 2])",
        "ｎｉｍ（３，５）＋take：1，3，4（10）＋coin_grid（正正反/反反正）＋e-and-d（1 2）",
    ] {
        assert_eq!(game("sum").play(typed, "").unwrap(), canonical);
    }
    let after = game("sum").play(canonical, "3/r1c3 1/2:0").unwrap();
    assert_eq!(after, "nim(3 0) + take:1,3,4(10) + coin-grid(HHH/TTH) + e-and-d(1 2)");
}

#[test]
fn a_mistake_in_a_sum_has_its_cause_and_place() {
    for (typed, code, column) in [
        ("3 5", "expected_term", Some(1)),
        ("nim(3) + kales(7)", "misspelt_game", Some(10)),
        ("nim(3) + nim(4 x)", "not_a_number", Some(16)),
        ("nim(3) + nim(4", "unclosed_bracket", Some(13)),
        ("nim(3) +", "expected_term", Some(9)),
        ("nim(3) + wythoff(1 2 3)", "two_piles_only", Some(18)),
        ("nim(3) + misere-nim(4)", "misere_term", Some(10)),
        ("sum(nim(3))", "expected_term", Some(1)),
        (&"nim(1) ".repeat(101), "too_many_terms", Some(701)),
        ("nim(3) + moving-pebbles(99 100)", "winner_only", None),
    ] {
        let error = game("sum").analyze(typed).unwrap_err();
        assert_eq!((error.code(), error.column()), (code, column), "{error}");
    }
    for (played, code) in
        [("1:2", "no_term_named"), ("3/1:2", "no_such_term"), ("2/1:9", "must_take")]
    {
        assert_eq!(game("sum").play("nim(3) + nim(4)", played).unwrap_err().code(), code);
    }
}

#[test]
fn a_game_with_only_a_winner_decides_a_sum_whose_other_terms_cancel() {
    let analysis = game("sum").analyze("nim(3 3) + wythoff(1e18 5)").unwrap();
    assert_eq!((analysis.winner, analysis.value), (Winner::First, None));
    assert_eq!(analysis.winning_move.unwrap().after, "nim(3 3) + wythoff(3 5)");
}

#[test]
fn winning_moves_come_by_part_and_the_gentlest_first() {
    assert_eq!(
        listed(&game("nim"), "3 5 7", 1000),
        (vec!["1:2".into(), "2:4".into(), "3:6".into()], true)
    );
    assert!(listed(&game("nim"), "3 5 7", 3).1);
    assert_eq!(listed(&game("nim"), "3 5 7", 2), (vec!["1:2".into(), "2:4".into()], false));
    // A pile of n is worth n mod 3 however the amounts are listed, and only multiples of 3 are lost.
    let any_order = game("p(n) -> p(n - k) for k in [7, 1, 4, 2]");
    assert_eq!(listed(&any_order, "10", 9).0, ["1:9", "1:6", "1:3"]);

    let lost = game("nim").moves("1 2 3", 9).unwrap();
    assert_eq!((lost.outcome, lost.count, lost.complete), (Outcome::Second, 0, true));
    assert_eq!(listed(&game("wythoff"), "1e18 1e18", 9).0.len(), 3);
    let (endless, complete) = listed(&game("e-and-d"), "1e18 1", 5);
    assert!(endless.len() == 5 && !complete);
}

/// The game of 21: whoever takes the last of them loses, so 4k + 1 is lost.
#[test]
fn misere_play_is_asked_for_by_the_solver_or_the_rules() {
    for solver in [game("take:1..3").misere(), game("@misere\np(n) -> p(n - k) for k in 1..3")] {
        let winner = |position| solver.analyze(position).unwrap().winner;
        assert_eq!(
            ["21", "1e18", "999999999999999997"].map(winner),
            [Winner::Second, Winner::First, Winner::Second]
        );
        assert_eq!(solver.analyze("22").unwrap().value, None);
        assert_eq!(solver.table(None, 5).unwrap_err().code(), "misere_has_no_values");
    }
    let saved = "# Grundy Lab position: nim ending=misere\n1 1\n";
    assert_eq!(game("nim").analyze(saved).unwrap().winner, Winner::First);
    assert_eq!(Solver::from_rules("@misery\np(n) -> 0").unwrap_err().code(), "unknown_directive");
}

/// Dawson's Kayles: knock down two neighbouring pins of a row.
fn wins_dawson(rows: Vec<u64>, known: &mut HashMap<Vec<u64>, bool>) -> bool {
    if let Some(&wins) = known.get(&rows) {
        return wins;
    }
    let mut options = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        for left in 0..row.saturating_sub(1) {
            let mut next = [&rows[..index], &rows[index + 1..], &[left, row - 2 - left]].concat();
            next.retain(|&row| row > 1);
            next.sort_unstable();
            options.push(next);
        }
    }
    let wins = options.is_empty() || options.into_iter().any(|next| !wins_dawson(next, known));
    *known.entry(rows).or_insert(wins)
}

#[test]
fn misere_play_is_searched_where_there_is_no_theorem() {
    let solver = game("octal:0.07").misere();
    let mut known = HashMap::new();
    for size in 0..=40 {
        let is_won = solver.analyze(&size.to_string()).unwrap().winner == Winner::First;
        assert_eq!(is_won, wins_dawson(vec![size], &mut known), "{size}");
    }

    let mut budget = Budget::default();
    budget.seconds = 0.2;
    assert!(solver.with_budget(budget).analyze("1e18").unwrap_err().is_out_of_budget());
    assert_eq!(game("p(n) -> p(1 - n)").misere().analyze("1").unwrap_err().code(), "cycle");
}

fn assert_accepted_afresh(name: &str, position: &str) {
    let best = game(name).analyze(position).unwrap().winning_move;
    let best = best.unwrap_or_else(|| panic!("no move in {name} at {position}"));
    assert_eq!(
        game(name).play(position, &best.text).as_ref(),
        Ok(&best.after),
        "{name} at {position}"
    );
    assert_eq!(game(name).play(&best.after, "").as_ref(), Ok(&best.after));
}

#[test]
fn a_fresh_solver_accepts_every_move_that_analyze_gives() {
    assert_accepted_afresh("ruler", "512 1");
    assert_accepted_afresh("p(n) -> p(n - 1 - (k + n / 3) % n) for k in 0..n - 1", "1000000 5");
    assert_accepted_afresh("staircase-nim", "11 101418765008220627 1e18 1");
    assert_accepted_afresh("p(n) -> q(2 * n); q(n) -> 0 if n == 1", "1e18");

    let games = [
        "lasker",
        "kayles",
        "octal:0.137",
        "take:2,5,100..300",
        "mock-turtles",
        "p(n) -> p(n - k) for k in 1..n / 2",
        "p(n) -> p(k ^ 1) for k in 0..n if k ^ 1 < n",
        "p(n) -> p(n - k * k) for k in 1..1e9 if k < 4",
        "p(n) -> sum(p(j) for j in k..k + 1) for k in 0..n - 2",
    ];
    let mut rng = fastrand::Rng::with_seed(13);
    for name in games {
        let (mut budget, mut found) = (Budget::default(), 0);
        budget.seconds = 3.0;
        let solver = game(name).with_budget(budget);
        for digits in [1, 2, 2, 4, 9, 18] {
            let position = format!("{} {}", rng.u64(1..10u64.pow(digits)), rng.u64(1..30));
            let Some(best) = solver.analyze(&position).ok().and_then(|it| it.winning_move) else {
                continue;
            };
            assert_eq!(
                game(name).play(&position, &best.text),
                Ok(best.after),
                "{name} at {position}"
            );
            found += 1;
        }
        assert!(found > 0, "{name}");
    }
}

#[test]
fn a_move_is_missing_only_when_the_budget_is_spent_or_it_is_too_long() {
    let long =
        game("p(n) -> sum(q(j) for j in n..20002); q(n) -> 0 if n == 1").analyze("2").unwrap();
    assert_eq!((long.move_status, long.move_is_too_long), (MoveStatus::Unknown, true));

    // The one winning move is some ten million loop values in, far past the first round of the hunt.
    let hidden =
        game("p(n) -> p(n - 1 - (k + n / 3) % n) for k in 0..n - 1").analyze("15000000 5").unwrap();
    assert_eq!(hidden.winning_move.unwrap().text, "1:5");
}

#[test]
fn tables_checks_and_patterns_all_skip_a_zero_that_makes_no_sense() {
    let solver = game("p(n) -> p(n - k) for k in 1..log2(n)");
    assert_eq!(solver.table(None, 9).unwrap().values().count(), 9);
    assert_eq!(solver.check("0", None, 1).unwrap().from, "1");
    assert!(solver.pattern(None, Some(40)).is_ok());
    assert_eq!(solver.table(Some(0), 9).unwrap_err().code(), "undefined_at");
}

#[test]
fn a_small_table_fits_a_small_budget_whatever_came_before() {
    let solver = game("p(n) -> p(n - 1) if n * n > 0");
    solver.table(None, 2_000_000).unwrap();
    let mut budget = Budget::default();
    budget.megabytes = 2;
    assert!(solver.with_budget(budget).table(None, 10).is_ok());
}
