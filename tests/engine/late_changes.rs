//! Games that follow one pattern in a table and change later. An answer is right, or it is "not finished".

use grundy_lab::{Basis, Budget, Solver, Winner};

/// A game on one pile, as rules and as the piles that a move can leave.
struct Game {
    rules: String,
    moves: Box<dyn Fn(usize) -> Vec<usize>>,
}

impl Game {
    fn values(&self, to: usize) -> Vec<u8> {
        let mut values = vec![0u8; to + 1];
        for n in 0..=to {
            let reached = (self.moves)(n).iter().fold(0u64, |set, &left| set | 1 << values[left]);
            values[n] = reached.trailing_ones() as u8;
        }
        values
    }
}

/// Too little memory for an exact answer about a large pile, so that only a pattern could give one.
fn solver(rules: &str, megabytes: usize) -> Solver {
    let mut budget = Budget::default();
    (budget.seconds, budget.megabytes) = (120.0, megabytes);
    Solver::from_rules(rules).unwrap().with_budget(budget)
}

/// Checks the value and the move, and says what an answer rested on.
fn check(solver: &Solver, piles: &[u64], value: impl Fn(u64) -> u64) -> Option<Basis> {
    let total = |piles: &[u64]| piles.iter().fold(0, |total, &pile| total ^ value(pile));
    let position = piles.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    let analysis = match solver.analyze(&position) {
        Ok(analysis) => analysis,
        Err(error) if error.is_out_of_budget() => return None,
        Err(error) => panic!("{error}"),
    };
    assert_eq!(analysis.value.unwrap().to_u64(), Some(total(piles)), "at {position}");
    assert_eq!(analysis.winner == Winner::First, total(piles) != 0, "at {position}");
    if let Some(best) = analysis.winning_move {
        let after: Vec<u64> = best.after.split(' ').map(|pile| pile.parse().unwrap()).collect();
        assert_eq!(total(&after), 0, "{} at {position}", best.text);
    }
    Some(analysis.basis)
}

const LARGEST: usize = 2_400_000;

/// A condition that first holds far past the table, and that names no large number.
fn late_condition(rng: &mut fastrand::Rng) -> (String, Box<dyn Fn(usize) -> bool>) {
    let (bit, a, b) = (rng.u32(17..21), rng.usize(400..1400), rng.usize(400..1400));
    match rng.u8(..9) {
        0 => (format!("n >> {bit} > 0"), Box::new(move |n| n >> bit > 0)),
        1 => (format!("log2(n + 1) == {bit}"), Box::new(move |n| (n + 1).ilog2() == bit)),
        2 => (format!("popcount(n) > {bit}"), Box::new(move |n| n.count_ones() > bit)),
        3 => (format!("isqrt(n) == {a}"), Box::new(move |n| n.isqrt() == a)),
        4 => (format!("n / {a} == {b}"), Box::new(move |n| n / a == b)),
        5 => {
            (format!("n / {a} == {b} and n % {a} < 9"), Box::new(move |n| n / a == b && n % a < 9))
        }
        6 => {
            let rules = format!("n % 1009 == {0} and n % 1013 == {0}", a % 9);
            (rules, Box::new(move |n| n % 1009 == a % 9 && n % 1013 == a % 9))
        }
        7 => (format!("ctz(n + 1) >= {bit}"), Box::new(move |n| (n + 1).trailing_zeros() >= bit)),
        _ => (format!("n / {a} / {b} % 2"), Box::new(move |n| n / a / b % 2 == 1)),
    }
}

/// A subtraction game that gains a move, loses one or swaps one where the condition holds.
fn changing_game(rng: &mut fastrand::Rng) -> Game {
    let (when, holds) = late_condition(rng);
    let (usual, other, third) = (rng.usize(1..4), rng.usize(1..7), rng.usize(1..7));
    let style = rng.u8(..5);
    let change = match style {
        0 => format!("p(n - {other}) if {when}"),
        1 => format!("p(n - {other}) if not ({when})"),
        2 => format!("p(n - ({when} ? {other} : {third}))"),
        3 => format!("p(n - k) for k in 1..{other} * ({when})"),
        _ => format!("p(0) if {when} and n > 0"),
    };
    let moves = move |n: usize| {
        let mut amounts = match (style, holds(n)) {
            (0 | 2, true) | (1, false) => vec![other],
            (2, false) => vec![third],
            (3, true) => (1..=other).collect(),
            (4, true) if n > 0 => vec![n],
            _ => vec![],
        };
        amounts.push(usual);
        amounts.into_iter().filter_map(|amount| n.checked_sub(amount)).collect()
    };
    Game { rules: format!("p(n) -> p(n - {usual}); p(n) -> {change}"), moves: Box::new(moves) }
}

#[test]
fn generated_games_get_the_right_winner_or_none() {
    let games = std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap());
    let (mut rng, mut observed) = (fastrand::Rng::with_seed(65_536), 0);
    for _ in 0..games {
        let game = changing_game(&mut rng);
        println!("{}", game.rules);
        let (values, solver) = (game.values(LARGEST), solver(&game.rules, 3));
        for count in [1, 1, 2] {
            let piles = Vec::from_iter((0..count).map(|_| rng.u64(400_000..=LARGEST as u64)));
            let basis = check(&solver, &piles, |pile| values[pile as usize].into());
            observed += usize::from(basis == Some(Basis::Observed));
        }
    }
    // Refusing everything would be right too, but useless: many of the changes do no harm.
    assert!(observed > games / 4, "{observed}");
}

/// Taking 1 to k stones is worth n mod (k + 1).
#[test]
fn a_limit_on_a_long_loop_is_noticed() {
    let rules = "p(n) -> p(n - k) for k in 1..n if log2(k) < 16";
    for pile in [65_536, 10u64.pow(18)] {
        check(&briefly(rules), &[pile], |pile| pile % 65_536);
    }
    let far = "p(n) -> p(n - k) for k in 1..n if log2(k) < 40";
    check(&briefly(far), &[1 << 40], |pile| pile % (1 << 40));
}

fn briefly(rules: &str) -> Solver {
    let mut budget = Budget::default();
    budget.seconds = 3.0;
    Solver::from_rules(rules).unwrap().with_budget(budget)
}

/// Up to 65,534 any amount may be taken. A pile of 65,535 reaches all but 0, and so is lost.
#[test]
fn a_rare_forbidden_amount_is_noticed() {
    let rules = "p(n) -> p(n - t) for t in 1..n if popcount(t) <= 15";
    check(&briefly(rules), &[65_535], |_| 0);
    if let Ok(analysis) = briefly(rules).analyze("70000 65536 5") {
        assert_eq!(analysis.basis, Basis::Proved);
    }
}

/// Below 10^8 the values alternate. There a move reaches 0 as well as 1.
#[test]
fn a_large_amount_is_noticed() {
    let solver = solver("p(n) -> p(n - 10 ** k) for k in [0, 8]", 64);
    let value = |pile: u64| if pile < 100_000_000 { pile % 2 } else { 2 };
    assert_eq!(check(&solver, &[100_000_000], value), Some(Basis::Proved));
    assert!(solver.analyze("300000000").unwrap_err().is_out_of_budget());
}

#[test]
fn a_refuted_pattern_gives_way_to_the_search() {
    let rules = "p(n) -> p(n - 1); p(n) -> p(n - 2) if n >> 17 > 0";
    let moves =
        |n: usize| (1..=1 + usize::from(n >> 17 > 0)).filter_map(|k| n.checked_sub(k)).collect();
    let values = Game { rules: rules.into(), moves: Box::new(moves) }.values(3_000_002);
    let exact = check(&solver(rules, 512), &[3_000_002], |pile| values[pile as usize].into());
    assert_eq!(exact, Some(Basis::Proved));
    assert!(solver(rules, 512).analyze("200000 200000 1e18").unwrap_err().is_out_of_budget());
    assert_eq!(solver(rules, 512).pattern(None, None).unwrap().formula, None);
}

#[test]
fn a_change_in_another_kind_or_argument_is_noticed() {
    for (rules, position) in [
        ("p(n) -> q(n - 1); q(n) -> p(n - 1); q(n) -> p(n - 2) if n >> 22 > 0", "1e18"),
        (
            "p(a, b) -> p(a - 1, b); p(a, b) -> p(a - 2, b) if b >> 30 == 3 and a / 9 == 5",
            "1e18 3221225472",
        ),
    ] {
        assert!(solver(rules, 64).analyze(position).unwrap_err().is_out_of_budget(), "{rules}");
    }
}
