//! Seeded property tests of the rules language. `PROPTEST_CASES` makes them a longer fuzzing run.

use grundy_lab::{Budget, Solver};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(87), failure_persistence: None, ..Config::default() }
}

const PIECES: &str = "p(n)~->~ p( p(n-1) q(n, p( ) ) ( [ ] , ; \n + - * / % ** << >> ^ ! ? : .. == < 0 1 2 63 9223372036854775807 n k ~for~k~in~ \
    ~if~ ~and~ let~ f(x)= f( sum( divisors( min( log2( fib( # 正 ，";

fn soups() -> impl Strategy<Value = String> {
    let pieces =
        prop::collection::vec(prop::sample::select(PIECES.split(' ').collect::<Vec<_>>()), 0..16);
    pieces.prop_map(|pieces| format!("p(n) -> {}", pieces.concat().replace('~', " ")))
}

/// An expression in `n` and `k`, and how to work it out in 128 bits. `None` is an error.
#[derive(Clone, Debug)]
enum Tree {
    Leaf(&'static str),
    Node(&'static str, Box<Tree>, Box<Tree>),
}

impl Tree {
    fn text(&self) -> String {
        match self {
            Tree::Leaf(text) => format!("({text})"),
            Tree::Node(op, a, b) => format!("({} {op} {})", a.text(), b.text()),
        }
    }

    fn value(&self, n: i128, k: i128) -> Option<i128> {
        let (op, a, b) = match self {
            Tree::Leaf("n") => return Some(n),
            Tree::Leaf("k") => return Some(k),
            Tree::Leaf(number) => return number.parse().ok(),
            Tree::Node(op, a, b) => (*op, a.value(n, k)?, || b.value(n, k)),
        };
        let floor =
            |b: i128| (b != 0).then(|| if b > 0 { a.div_euclid(b) } else { (-a).div_euclid(-b) });
        let value = match op {
            "+" => a + b()?,
            "-" => a - b()?,
            "*" => a * b()?,
            "/" => floor(b()?)?,
            "%" => a - floor(b()?)? * b()?,
            "^" => a ^ b()?,
            "<" => (a < b()?).into(),
            "and" => (a != 0 && b()? != 0).into(),
            _ => (a != 0 || b()? != 0).into(),
        };
        (value.abs() < 1 << 63).then_some(value)
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    let leaf = prop::sample::select(vec![
        "n",
        "k",
        "n",
        "k",
        "0",
        "1",
        "-3",
        "7",
        "2147483648",
        "4611686018427387904",
    ])
    .prop_map(Tree::Leaf);
    let ops = || prop::sample::select(vec!["+", "-", "*", "/", "%", "^", "<", "and", "or"]);
    leaf.prop_recursive(4, 12, 2, move |inner| {
        (ops(), inner.clone(), inner).prop_map(|(op, a, b)| Tree::Node(op, a.into(), b.into()))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_refused_or_searched_within_budget(texts in prop::collection::vec(soups(), 30)) {
        let mut budget = Budget::default();
        budget.seconds = 0.005;
        for text in texts {
            match Solver::from_rules(&text).and_then(|solver| solver.with_budget(budget).table(None, 6)) {
                Ok(table) => prop_assert_eq!(table.values().count(), 7),
                Err(error) => prop_assert!(error.line().is_some() || error.is_out_of_budget() || ["cycle", "endless_growth"].contains(&error.code()), "{}", error),
            }
        }
    }

    #[test]
    fn batches_agree_with_a_plain_evaluator(size in trees(), condition in trees()) {
        let rules = format!("p(n) -> p({} % n) for k in 1..n if {}", size.text(), condition.text());
        let mut expected: Vec<u64> = Vec::new();
        let is_sound = (0..=20).all(|n| {
            let option = |k| if condition.value(n, k)? == 0 { Some(None) } else { Some(Some(expected[size.value(n, k)?.rem_euclid(n) as usize])) };
            let options: Option<Vec<Option<u64>>> = (1..=n).map(option).collect();
            options.map(|options| expected.push((0..).find(|&value| !options.contains(&Some(value))).unwrap())).is_some()
        });
        let found = Solver::from_rules(&rules).unwrap().table(None, 20).ok();
        let found = found.map(|table| table.values().map(|value| value.to_u64().unwrap()).collect::<Vec<_>>());
        prop_assert_eq!(found, is_sound.then_some(expected), "{}", rules);
    }
}
