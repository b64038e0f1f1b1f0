//! The pattern finder on games that it has no name for. Each formula, and its C++ function, must
//! equal a brute force written here, well past the table that it was found in.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use grundy_lab::{Basis, Pattern};

use crate::games::game;

type Point = Vec<i64>;
/// Each move as the components that it leaves. One with a negative argument does not exist.
type Moves = Vec<Vec<Point>>;
type Mover = dyn Fn(&[i64]) -> Moves;

struct Case {
    rules: &'static str,
    /// The end of the table that the finder sees, and of the brute force.
    to: u64,
    far: i64,
    moves: Box<Mover>,
}

fn heap(rules: &'static str, to: u64, moves: fn(i64) -> Vec<Vec<i64>>) -> Case {
    let alone = |sizes: Vec<i64>| sizes.into_iter().map(|size| vec![size]).collect();
    let moves = move |at: &[i64]| moves(at[0]).into_iter().map(alone).collect();
    Case { rules, to, far: 4 * to as i64, moves: Box::new(moves) }
}

/// A game in which `may_take(n, k)` says whether k of n stones may go.
fn taking(rules: &'static str, to: u64, may_take: fn(i64, i64) -> bool) -> Case {
    let moves = move |at: &[i64]| {
        (1..=at[0]).filter(|&k| may_take(at[0], k)).map(|k| vec![vec![at[0] - k]]).collect()
    };
    Case { rules, to, far: 4 * to as i64, moves: Box::new(moves) }
}

/// A piece on a board, where `may_step(a, b, x, y)` says whether it may go to (a - x, b - y).
fn piece(rules: &'static str, to: u64, may_step: fn(i64, i64, i64, i64) -> bool) -> Case {
    let moves = move |at: &[i64]| {
        let (a, b) = (at[0], at[1]);
        let steps = (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y))).skip(1);
        steps
            .filter(|&(x, y)| may_step(a, b, x, y))
            .map(|(x, y)| vec![vec![a - x, b - y]])
            .collect()
    };
    Case { rules, to, far: 2 * to as i64 + 10, moves: Box::new(moves) }
}

fn general(rules: &'static str, to: u64, moves: fn(&[i64]) -> Moves) -> Case {
    Case { rules, to, far: 3 * to as i64, moves: Box::new(moves) }
}

fn is_prime(n: i64) -> bool {
    n > 1 && (2..=n.isqrt()).all(|d| n % d != 0)
}

fn is_power(n: i64, base: i64) -> bool {
    base.pow(n.ilog(base)) == n
}

/// Codeforces 603C: take a stone, or turn an even pile into `copies` of its half.
fn lieges(n: i64, copies: usize) -> Vec<Vec<i64>> {
    let split = (n > 0 && n % 2 == 0).then(|| vec![n / 2; copies]);
    split.into_iter().chain([vec![n - 1]]).collect()
}

#[rustfmt::skip]
fn cases() -> Vec<Case> {
    vec![
        // Periods.
        taking("p(n) -> p(n - k) for k in 1..7", 100, |_, k| k <= 7),
        taking("p(n) -> p(n - k) for k in 5..31", 300, |_, k| (5..=31).contains(&k)),
        taking("p(n) -> p(n - k) for k in [2, 4, 7]", 100, |_, k| [2, 4, 7].contains(&k)),
        taking("p(n) -> p(n - 2 ** k) for k in 0..30", 100, |_, k| is_power(k, 2)),
        taking("p(n) -> p(n - 3 ** k) for k in 0..20", 100, |_, k| is_power(k, 3)),
        taking("p(n) -> p(n - 4 ** k) for k in 0..20", 100, |_, k| is_power(k, 4)),
        taking("p(n) -> p(n - k) for k in 1..n if k == 1 or is_prime(k)", 100, |_, k| k == 1 || is_prime(k)),
        taking("p(n) -> p(n - k) for k in 1..n % 10", 100, |n, k| k <= n % 10),
        heap("p(n) -> p(n - 1); p(n) -> 2 * p(n / 2) if n > 0 and n % 2 == 0", 100, |n| lieges(n, 2)),
        heap("p(n) -> p(k) + p(n - 2 - k) for k in 0..n - 2", 200, |n| (0..n - 1).map(|k| vec![k, n - 2 - k]).collect()),
        // Periods with a saltus.
        taking("p(n) -> p(n - k) for k in 1..n if k % 2 == 0", 100, |_, k| k % 2 == 0),
        taking("p(n) -> p(n - k) for k in 1..n if k != 9", 200, |_, k| k != 9),
        heap(
            "p(n) -> p(k) for k in 0..n - 1; p(n) -> p(a) + p(b) + p(n - a - b) for a in 1..n / 3, b in a..(n - a) / 2",
            50,
            |n| {
                let splits = (1..n).flat_map(|a| (1..n - a).map(move |b| vec![a, b, n - a - b]));
                splits.chain((0..n).map(|k| vec![k])).collect()
            },
        ),
        // Expressions and cases.
        taking("p(n) -> p(n - d) for d in divisors(n)", 200, |n, k| n % k == 0),
        taking("p(n) -> p(k) for k in 0..n / 2 if n > 0", 200, |n, k| 2 * k >= n),
        taking("p(n) -> p(k) for k in 0..n - 1 if k & n == k", 200, |n, k| n & k == k),
        heap("p(n) -> p(n / k) for k in 2..n", 200, |n| (2..=n).map(|k| vec![n / k]).collect()),
        taking("p(n) -> p(n / 2) if n > 0; p(n) -> p(n - 1)", 300, |n, k| k == 1 || n - k == n / 2),
        heap("p(n) -> p(n - 1); p(n) -> 3 * p(n / 2) if n > 0 and n % 2 == 0", 1000, |n| lieges(n, 3)),
        heap("c(n) -> sum(c(j) for j in f..n - 1) for f in 0..n", 40, |n| (0..=n).map(|f| (f..n).collect()).collect()),
        heap("c(n) -> c(j) + c(k) for k in 0..n - 1, j in 0..k - 1", 64, |n| {
            (0..n).flat_map(|k| (0..k).map(move |j| vec![j, k])).collect()
        }),
        // Self-similar.
        taking("p(n) -> p(n - k) for k in 1..n / 2", 200, |n, k| 2 * k <= n),
        taking("p(n) -> p(n - k) for k in 1..(n - 1) / 2", 200, |n, k| 2 * k < n),
        // Two and three arguments.
        piece("p(a, b) -> p(a - k, b) for k in 1..b", 20, |_, b, x, y| y == 0 && x <= b),
        piece("p(a, b) -> p(a - k, b) for k in [1, b] if k > 0", 24, |_, b, x, y| y == 0 && (x == 1 || x == b)),
        piece("p(a, b) -> p(a - k, b - k) for k in 1..a", 20, |_, _, x, y| x == y),
        piece("p(a, b) -> p(a - x, b - y) for x in 0..1, y in 0..1 if x + y > 0", 20, |_, _, x, y| x.max(y) == 1),
        piece("p(a, b) -> p(a - 2, b - 1); p(a, b) -> p(a - 1, b - 2)", 24, |_, _, x, y| x * y == 2),
        piece("p(a, b) -> p(a - k, b) for k in 1..3; p(a, b) -> p(a, b - k) for k in 1..4", 30, |_, _, x, y| {
            x * y == 0 && x <= 3 && y <= 4
        }),
        piece("p(a, b) -> p(k, b) for k in 1..a - 1; p(a, b) -> p(a, k) for k in 1..b - 1", 20, |a, b, x, y| {
            (y == 0 && x < a) || (x == 0 && y < b)
        }),
        // Euclid's game, which ends at two equal numbers.
        piece(
            "p(a, b) -> p(a - k * b, b) for k in 1..(a - 1) / b; p(a, b) -> p(a, b - k * a) for k in 1..(b - 1) / a",
            20,
            |a, b, x, y| x < a && y < b && ((y == 0 && x % b == 0) || (x == 0 && y % a == 0)),
        ),
        general("p(a, b) -> p(k, s - k) for s in [a, b], k in 1..s - 1", 20, |at| {
            at.iter().flat_map(|&s| (1..s).map(move |k| vec![vec![k, s - k]])).collect()
        }),
        general(
            "p(a, b) -> p(k, b) + p(a - k, b) for k in 1..a - 1; p(a, b) -> p(a, k) + p(a, b - k) for k in 1..b - 1",
            16,
            |at| {
                let (a, b) = (at[0], at[1]);
                let across = (1..a).map(|k| vec![vec![k, b], vec![a - k, b]]);
                across.chain((1..b).map(|k| vec![vec![a, k], vec![a, b - k]])).collect()
            },
        ),
        general("p(n, l, r) -> p(n - k, l, r) for k in l..r", 12, |at| {
            (at[1]..=at[2]).map(|k| vec![vec![at[0] - k, at[1], at[2]]]).collect()
        }),
    ]
}

impl Case {
    fn value(&self, at: &[i64], known: &mut HashMap<Point, u64>) -> u64 {
        if let Some(&value) = known.get(at) {
            return value;
        }
        let mut reached = HashSet::new();
        for parts in (self.moves)(at) {
            if parts.iter().flatten().all(|&size| size >= 0) {
                reached.insert(parts.iter().fold(0, |total, part| total ^ self.value(part, known)));
            }
        }
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        known.insert(at.to_vec(), value);
        value
    }

    /// The last coordinate runs fastest.
    fn table(&self, arity: usize, from: i64) -> Vec<u64> {
        let mut points = vec![Point::new()];
        for _ in 0..arity {
            let longer = |point: Point| (from..=self.far).map(move |x| [&point[..], &[x]].concat());
            points = points.into_iter().flat_map(longer).collect();
        }
        let mut known = HashMap::new();
        points.iter().map(|point| self.value(point, &mut known)).collect()
    }
}

/// A C++ namespace with the pattern's function, and a `print` that writes its table on one line.
fn printer(index: usize, pattern: &Pattern, from: i64, to: i64) -> String {
    let each = |name| format!("for (long long {name} = {from}; {name} <= {to}; {name}++) ");
    let loops: String = pattern.variables.iter().map(each).collect();
    let (cpp, names) = (pattern.cpp.as_ref().unwrap(), pattern.variables.join(", "));
    format!(
        "namespace game{index} {{\n{cpp}void print() {{ {loops}printf(\"%lld \", sg({names})); puts(\"\"); }}\n}}\n"
    )
}

/// The tables that the printers write.
fn run_cpp(printers: &[String]) -> Vec<Vec<u64>> {
    let mut text = format!("#include <cstdio>\n{}int main() {{\n", printers.concat());
    (0..printers.len()).for_each(|index| writeln!(text, "game{index}::print();").unwrap());
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("patterns");
    let source = program.with_extension("cpp");
    std::fs::write(&source, text + "}\n").unwrap();
    let flags = ["-std=c++17", "-Wall", "-Werror", "-o"];
    let compiled = Command::new("g++").args(flags).args([&program, &source]).output();
    let compiled = compiled.expect("this test needs g++");
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let output = String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap();
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    output.lines().map(numbers).collect()
}

#[test]
fn formulas_and_their_cpp_equal_brute_force_past_the_table() {
    let (mut printers, mut tables) = (Vec::new(), Vec::new());
    for case in cases() {
        let (rules, solver) = (case.rules, game(case.rules));
        let pattern = solver.pattern(None, Some(case.to)).unwrap();
        let formula = pattern.formula.as_ref().unwrap_or_else(|| panic!("none for {rules}"));
        let start: i64 = pattern.start.as_ref().unwrap().parse().unwrap();
        let arity = pattern.variables.len();
        // The function of one variable lists the values before its formula starts.
        let from = if arity == 1 { 0 } else { start };
        let expected = case.table(arity, from);

        // The formula equals the lab's table, and that equals the brute force.
        let check = solver.check(formula, Some(start as u64), case.far as u64).unwrap();
        assert!(check.counterexample.is_none(), "{rules}: {formula}");
        let table = solver.table(Some(from as u64), case.far as u64).unwrap();
        let values = table.values().map(|value| value.to_u64().unwrap());
        assert!(values.eq(expected.iter().copied()), "{rules}");

        printers.push(printer(printers.len(), &pattern, from, case.far));
        tables.push((rules, expected));
    }
    let printed = run_cpp(&printers);
    assert_eq!(printed.len(), tables.len());
    for (printed, (rules, expected)) in printed.iter().zip(&tables) {
        assert!(printed == expected, "{rules}");
    }
}

/// The value of the coin at (a, b) is lowbit(a + b - 1) on an edge, and 2^(a + b - 2) elsewhere.
#[test]
fn the_coin_grid_formula_holds_as_far_as_64_bits_do() {
    let formula = game("coin-grid").pattern(None, None).unwrap().formula.unwrap();
    let difference =
        format!("({formula}) - (min(a, b) == 1 ? lowbit(a + b - 1) : 2 ** (a + b - 2))");
    let check = game("p(a, b) -> p(-1, 0)").check(&difference, Some(1), 32).unwrap();
    assert!(check.counterexample.is_none(), "{formula}");
}

/// Taking 1 to k stones has the value n mod (k + 1).
#[test]
fn a_long_period_has_a_formula() {
    let pattern = game("p(n) -> p(n - k) for k in 1..5000").pattern(None, None).unwrap();
    assert_eq!(pattern.formula.as_deref(), Some("n % 5001"));
    assert_eq!(pattern.basis, Some(Basis::Proved));
}

#[test]
fn a_range_that_was_asked_for_is_checked_to_its_end() {
    let late = game("p(n) -> p(n - 1); p(n) -> p(n - 2) if log2(n + 1) > 19");
    let pattern = late.pattern(None, Some(1_100_000)).unwrap();
    assert_eq!((pattern.checked_to.as_str(), pattern.basis), ("1100000", None));
}

#[test]
fn what_would_break_past_the_table_is_no_pattern() {
    for (rules, to) in [
        // Plateaus: the values change again at 65,536 and at 1,000,000.
        ("p(n) -> p(k) for k in 0..isqrt(n) if k < n", Some(40_000)),
        ("p(n) -> p(n / 1000) if n > 0", Some(200_000)),
        // Tables so small that some long formula fits them by chance.
        ("p(n) -> p(n - k) for k in 1..n % 6", Some(30)),
        ("p(a, b) -> p(a - 2, b + 1); p(a, b) -> p(a + 1, b - 2)", Some(10)),
        // The rules name a size that no table reaches.
        ("p(n) -> p(n - 1); p(n) -> p(n - 2) if n > 10 ** 9", None),
    ] {
        assert_eq!(game(rules).pattern(None, to).unwrap().formula, None, "{rules}");
    }
}

/// A keyword or a macro may name an argument, and the parity of a product is asked at 10^18.
#[test]
fn cpp_takes_any_name_and_the_largest_sizes() {
    let cpp = |rules, to| game(rules).pattern(None, Some(to)).unwrap().cpp.unwrap();
    let cutting = "p(new, 长) -> p(k, 长) + p(new - k, 长) for k in 1..new - 1
        p(new, 长) -> p(new, k) + p(new, 长 - k) for k in 1..长 - 1";
    let source = format!(
        "#include <cstdio>\nnamespace cut {{ {} }}\nnamespace take {{ {} }}
        int main() {{
            volatile long long odd = 999999999999999999;
            printf(\"%lld %lld %lld\", cut::sg(odd, odd), cut::sg(odd, odd + 1), take::sg(odd));
        }}",
        cpp(cutting, 16),
        cpp("p(unix) -> p(unix - k) for k in 1..3", 100),
    );
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("names");
    std::fs::write(program.with_extension("cpp"), source).unwrap();
    let mut compile = Command::new("g++");
    compile.args(["-ftrapv", "-o"]).args([&program, &program.with_extension("cpp")]);
    assert!(compile.status().unwrap().success());
    // Cutting a bar into squares always takes one cut fewer than it has squares.
    assert_eq!(Command::new(program).output().unwrap().stdout, b"0 1 3");
}
