// The lab's help. Each is a whole text of rules, so that it can be copied into the editor as it stands.

export const RULE_EXAMPLES = {
  move: 'p(n) -> p(n - 1)',
  parts: 'p(n) -> p(n - 2) + 2 * p(n - 3); p(n) -> 0 if n == 1',
  range: 'p(n) -> p(n - k) for k in 1..n',
  list: 'p(n) -> p(n - k) for k in [1, 3]',
  divisors: 'p(n) -> p(n - d) for d in divisors(n)',
  condition: 'p(n) -> p(n - 2) if n % 2 == 0',
  sum: 'p(n) -> sum(p(j) for j in 0..n - 1) if n > 0',
  definition: 'let f(x) = x * x; p(n) -> p(n - f(2))',
};

export const RULE_FUNCTIONS = 'min max abs gcd isqrt log2 popcount lowbit ctz is_prime fib';
