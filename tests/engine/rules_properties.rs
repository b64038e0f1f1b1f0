//! Seeded property tests of the rules language. `PROPTEST_CASES` makes them a longer fuzzing run.

use grundy_lab::{Budget, Solver};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(87), failure_persistence: None, ..Config::default() }
}

const PIECES: &str = "p(n)~->~ p( p(n-1) q(n, p( ) ) ( [ ] , ; \n + - * / % ** << >> ^ ! ? : .. == < 0 1 2 63 9223372036854775807 n k ~for~k~in~ \
    ~if~ ~and~ let~ f(x)= f( sum( divisors( min( log2( fib( # 正 ，";

const LIST_PIECES: &str = "p(*a)~->~ p(* p(*a[1:]) q(k,*a) p( ) ) ( [ [ ] ] , , ; \n + - * : :: .. == < ? 0 1 -1 1e18 a a a[0] x x [x] (0..x) ~for~x~in~a ~for~ ~in~ \
    ~not~in~ ~if~ let~ f(x)= f( f(a) sum( len( sorted( product( count( factors( zeckendorf( min( all( xor( nim_product( 正";

/// Half of them close their brackets, so that more reach the interpreter.
fn list_soups() -> impl Strategy<Value = String> {
    let pieces = prop::collection::vec(
        prop::sample::select(LIST_PIECES.split(' ').collect::<Vec<_>>()),
        0..9,
    );
    let starts = prop::sample::select(vec![
        "",
        "p(*",
        "0 if ",
        "p(*a[1:]) if a and ",
        "p(*a[1:]) for b in ",
    ]);
    (starts, pieces, any::<bool>()).prop_map(|(start, pieces, closes)| {
        let (mut text, mut open) = (
            format!("let g(s) = g(s + s)\np(*a) -> {start}{}", pieces.concat().replace('~', " ")),
            Vec::new(),
        );
        text.chars().for_each(|c| match c {
            '(' | '[' => open.push(if c == '(' { ')' } else { ']' }),
            ')' | ']' => _ = open.pop(),
            _ => {}
        });
        text.extend(open.into_iter().rev().filter(|_| closes));
        text
    })
}

fn values(rules: &str, to: u64) -> Option<Vec<u64>> {
    let table = Solver::from_rules(rules).unwrap().table(Some(0), to).ok()?;
    Some(table.values().map(|value| value.to_u64().unwrap()).collect())
}

/// A rule that never applies, and that only the interpreter can run.
fn interpreted(rules: &str) -> String {
    format!("{rules}; {} -> 0 if len([n]) < 0", rules.split(" ->").next().unwrap())
}

fn one_of(choices: &'static str) -> impl Strategy<Value = &'static str> {
    prop::sample::select(choices.split('|').collect::<Vec<_>>())
}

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
        let expected = is_sound.then_some(expected);
        prop_assert_eq!(values(&rules, 20), expected.clone(), "{}", rules);
        prop_assert_eq!(values(&interpreted(&rules), 20), expected, "{}", rules);
    }

    #[test]
    fn any_text_about_lists_is_refused_or_searched_within_budget(texts in prop::collection::vec(list_soups(), 12)) {
        let mut budget = Budget::default();
        budget.seconds = 0.002;
        for text in texts {
            match Solver::from_rules(&text).and_then(|solver| solver.with_budget(budget).with_length(2).positions(Some(0), 1, false)) {
                Ok(table) => prop_assert_eq!(table.values.len(), 6),
                Err(error) => prop_assert!(error.line().is_some() || error.is_out_of_budget() || error.code() == "cycle", "{}", error),
            }
        }
    }

    #[test]
    fn a_sliding_mex_agrees_with_the_interpreter(
        (left, first, last) in (one_of("n - k|n - k|k - 1|n - 2 * k|n - k - 3"), one_of("1|1|n / 4 + 1|n % 7 + 1|0|60 / n"), one_of("n|n / 3|30|n % 50|n - 2|popcount(n) * 9")),
        other in one_of("|; p(n) -> p(n / 2) if n > 0|; p(n) -> p(k) for k in n / 5..n / 2 - 1 if n % 3 == 0"),
    ) {
        let rules = format!("p(n) -> p({left}) for k in {first}..{last}{other}");
        prop_assert_eq!(values(&rules, 130), values(&interpreted(&rules), 130), "{}", rules);
    }

    #[test]
    fn strides_through_a_cube_agree_with_the_interpreter(
        parts in prop::collection::vec((one_of("n - k|k - 1|n - 1|n - 2 * k"), one_of("b|k - 1|c|n - k"), one_of("c|b - k|0|k")), 1..5),
        copies in one_of("|||2 * |k * "),
    ) {
        let parts = Vec::from_iter(parts.iter().map(|(a, b, c)| format!("{copies}p({a}, {b}, {c})")));
        let rules = format!("p(n, b, c) -> {} for k in 1..n", parts.join(" + "));
        prop_assert_eq!(values(&rules, 5), values(&interpreted(&rules), 5), "{}", rules);
    }
}
