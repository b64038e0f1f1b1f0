//! Mistakes in rules that come from Python or C++ are told the right form, at the right place.

use grundy_lab::Solver;

/// Each has `‸` where the error should point, and words that its message must have.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str)] = &[
    ("p(n) -> p(n - k) ‸fro k in 1..3", "write is for"),
    ("p(n) -> p(n - k) ‸For k in 1..3", "write is for"),
    ("p(n) -> p(n - k) ‸foreach k in 1..3", "write is for"),
    ("p(n) -> p(n - k) ‸FOR k IN 1..3", "write is for"),
    ("p(n) -> p(n - 1) ‸where n > 2", "write is if"),
    ("p(n) -> p(n - 1) if n > 2 ‸AND n < 9", "write is and"),
    ("‸for k in 1..3:\n  p(n) -> p(n - k)", "line of its rule"),
    ("p(n) -> p(n - k) for k ‸in 1, 3, 4", "[1, 3, 4]"),
    ("p(n) -> p(n - k) for k ‸in {1, 3}", "[1, 3, 4]"),
    ("p(n) -> p(n - k) for k ‸in (1, 3)", "[1, 3, 4]"),
    ("p(n) -> p(n - k) for k in ‸range(1, n)", "1..n - 1"),
    ("p(n) -> p(n - k) for k ‸in [1..n]", "for k in 1..n"),
    ("p(n) -> p(n - k) for k in 1‸...n", "for k in 1..n"),
    ("p(n) -> p(n - k) for k in 1‸..=n", "for k in 1..n"),
    ("p(n) -> p(n - k) for k ‸in 1 to n", "for k in 1..n"),
    ("p(n) -> p(n - k) ‸for k = 1..n", "for k in 1..n"),
    ("p(n) -> p(n - k) for k in 1..n‸:", "for k in 1..n"),
    ("p(n) -> p(n - k) ‸for (int k = 1; k <= n; k++)", "for k in 1..n"),
    ("p(n) -> p(n - k * k) for k in 1..‸sqrt(n)", "isqrt(n)"),
    ("p(n) -> p(n - k * k) for k in 1..‸math.sqrt(n)", "isqrt(n)"),
    ("p(n) -> p(n - k * k) for k in 1..n ‸** 0.5", "isqrt(n)"),
    ("p(n) -> p(n - ‸pow(2, k)) for k in 0..9", "a ** b"),
    ("p(n) -> p(‸floor(n / 2)) if n > 0", "a / b"),
    ("p(n) -> p(n - ‸__builtin_popcount(n)) if n > 0", "popcount(n)"),
    ("p(n) -> p(n - n‸.bit_length()) if n > 0", "log2(n) + 1"),
    ("p(n) -> p(n - ‸std::min(n, 3)) if n > 0", "min(…)"),
    ("p(n) -> p(n - ‸Max(n / 2, 3))", "max(…)"),
    ("p(n) -> p(n - 1) if ‸True", "write is 1"),
    ("‸// take one\np(n) -> p(n - 1)", "starts with #"),
    ("p(n) -> p(n - 1) ‸// take one (or don't", "starts with #"),
    ("p(n) -> p(n - k) for k in 1..n // 2 ‸// 至多一半", "starts with #"),
    ("p(n) -> p(n - 1) ‸/* one */", "starts with #"),
    ("p(n) -> p(n - 1) if n % 2 ‸= 0", "a == b"),
    ("p(n) -> p(n - 1) if n ‸≥ 3", "a >= b"),
    ("p(n) -> p(n - 1) if ‸n mod 2 == 0", "a % b"),
    ("p(*a) -> p(*a[1:]) if a‸.size() > 0", "len(a)"),
    ("p(*a) -> p(*‸list(a[1:])) if a", "[x for x in a]"),
    ("p(*a) -> p(a‸[1:]) if a", "piles(*a)"),
    ("p(n) -> p(n - k) for k in 1..9 if k > 1 ‸if k < n", "if a and b"),
    ("p(n) -> p(n - 1 if n % 2 ‸else n / 2)", "condition ? x : y"),
    ("‸K = 3\np(n) -> p(n - K)", "let K = 3"),
    ("‸const int M = 6;\np(n) -> p(n - M)", "let M = 6"),
    ("‸let M: int = 6\np(n) -> p(n - M)", "let M = 6"),
    ("‸M = 2 ** 5\np(n) -> p(n - M)", "let M = …"),
    ("p(n) -> p(n - i) ‸for 1<=i<=n", "for k in 1..n"),
    ("p(n) -> p(n - 1) if n %‸", "but the line ends"),
    ("p(n) -> p(n - 1) if n > 2 ‸else p(0)", "a rule of its own"),
    ("#define M 7\np(n) -> p(n - ‸M)", "let M = 7"),
    ("‸def f(x): return x\np(n) -> p(n - 1)", "let f(x) ="),
    ("‸int sg(int n) {", "line of a program"),
    ("p(n) ‸= p(n - 1)", "pile(n) -> "),
    ("p(n) ‸=> p(n - 1)", "pile(n) -> "),
    ("p‸(int n) -> p(n - 1)", "pile(n) -> "),
    ("p(n) -> p(n - ‸2k) for k in 1..n", "2 * k"),
    ("p(n) -> p(n - (‸1LL << k)) for k in 0..9", "write is 1"),
    ("p(n) -> p(a)‸, p(n - a) for a in 1..n - 1", "with +"),
    ("p(n) -> p(a) ‸^ p(n - a) for a in 1..n - 1", "with +"),
    ("p(n) -> p‸[n - 1]", "pile(n - 1)"),
    // These are slips of the writer's own, and keep their plain message.
    ("p(n) -> p(n - k) for k in 1..n // ‸m", "not a variable"),
    ("let pow(a, b) = a ** b; p(n) -> p(n - pow(2, ‸j))", "not a variable"),
    ("p(n) -> p(n - k) for k in [1, 2], a in 1..‸q", "not a variable"),
];

#[test]
fn a_habit_is_told_the_right_form() {
    let mut wrong = Vec::new();
    for (marked, advice) in MISTAKES {
        let before = &marked[..marked.find('‸').unwrap()];
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        let place = (Some(before.split('\n').count()), Some(column));
        let error = Solver::from_rules(&marked.replace('‸', "")).unwrap_err();
        if (error.line(), error.column()) != place || !error.to_string().contains(advice) {
            wrong.push(format!("{marked}\n    {error}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_formula_is_told_too() {
    let nim = Solver::new("nim").unwrap();
    for (formula, advice) in [("sqrt(n * n)", "isqrt(n)"), ("return n;", "a formula like")] {
        let error = nim.check(formula, None, 3).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
