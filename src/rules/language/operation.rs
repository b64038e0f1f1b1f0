//! Arithmetic on signed 64-bit integers, as Python does it.

use super::primes;
use crate::core::message::{Message, problem};
use crate::core::nim_product::nim_product;

/// The result of an operation that failed. It takes the place of -2^63, which counts as an overflow.
pub(crate) const POISON: i64 = i64::MIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub(crate) enum Op {
    Constant, Variable, Choose,
    Add, Sub, Mul, Div, Rem, Pow, Shl, Shr, And, Or, Xor,
    Eq, Ne, Lt, Le, Gt, Ge,
    Min, Max, Gcd, NimProduct,
    Invert, Abs, Isqrt, Log2, Popcount, Lowbit, Ctz, IsPrime, Fib,
    /// Only a formula that was found has this, and writes it as `len(factors(n))`.
    PrimeCount,
}

/// Each with its least and greatest number of arguments.
pub(super) const FUNCTIONS: [(&str, Op, usize, usize); 11] = [
    ("min", Op::Min, 2, usize::MAX),
    ("max", Op::Max, 2, usize::MAX),
    ("gcd", Op::Gcd, 2, usize::MAX),
    ("abs", Op::Abs, 1, 1),
    ("isqrt", Op::Isqrt, 1, 1),
    ("log2", Op::Log2, 1, 1),
    ("popcount", Op::Popcount, 1, 1),
    ("lowbit", Op::Lowbit, 1, 1),
    ("ctz", Op::Ctz, 1, 1),
    ("is_prime", Op::IsPrime, 1, 1),
    ("fib", Op::Fib, 1, 1),
];

/// Unlike those above, rules may use this name for something of their own.
pub(super) const NIM_PRODUCT: &str = "nim_product";

/// The loosest precedence, and the tightest but for that of `**`.
pub(super) const COMPARISON: u8 = 0;
pub(super) const PRODUCT: u8 = 6;

pub(super) struct Infix {
    pub symbol: &'static str,
    pub op: Op,
    pub precedence: u8,
}

const fn infix(symbol: &'static str, op: Op, precedence: u8) -> Infix {
    Infix { symbol, op, precedence }
}

#[rustfmt::skip]
pub(super) const INFIX: [Infix; 18] = [
    infix("==", Op::Eq, COMPARISON), infix("!=", Op::Ne, COMPARISON),
    infix("<", Op::Lt, COMPARISON), infix("<=", Op::Le, COMPARISON),
    infix(">", Op::Gt, COMPARISON), infix(">=", Op::Ge, COMPARISON),
    infix("|", Op::Or, 1),
    infix("^", Op::Xor, 2),
    infix("&", Op::And, 3),
    infix("<<", Op::Shl, 4), infix(">>", Op::Shr, 4),
    infix("+", Op::Add, 5), infix("-", Op::Sub, 5),
    infix("*", Op::Mul, PRODUCT), infix("%", Op::Rem, PRODUCT),
    infix("/", Op::Div, PRODUCT), infix("//", Op::Div, PRODUCT),
    infix("**", Op::Pow, PRODUCT + 1),
];

/// Whether it names a function that rules cannot give a meaning of their own.
pub(super) fn is_reserved(name: &str) -> bool {
    FUNCTIONS.iter().any(|&(own, ..)| own == name)
}

impl Op {
    /// Its operator or its function's name.
    pub fn spelling(self) -> &'static str {
        if self == Op::NimProduct {
            return NIM_PRODUCT;
        }
        let symbol = INFIX.iter().find(|infix| infix.op == self).map(|infix| infix.symbol);
        let name = FUNCTIONS.iter().find(|&&(_, op, ..)| op == self).map(|&(name, ..)| name);
        symbol.or(name).unwrap_or("~")
    }

    /// Roughly how many nanoseconds it takes at worst.
    pub fn cost(self) -> u64 {
        match self {
            Op::Add | Op::Sub | Op::Mul => 1,
            Op::IsPrime | Op::NimProduct | Op::PrimeCount => 2000,
            Op::Gcd | Op::Fib | Op::Pow | Op::Isqrt => 40,
            _ => 5,
        }
    }

    pub(super) fn failure(self, a: i64, b: i64) -> Message {
        match self {
            Op::Div | Op::Rem => problem::division_by_zero(),
            Op::Pow | Op::Shl | Op::Shr if b < 0 => problem::negative_exponent(),
            Op::Isqrt | Op::Log2 | Op::Popcount | Op::Ctz | Op::Fib if a <= 0 => {
                problem::undefined_at(self.spelling(), &a.to_string())
            }
            Op::NimProduct if a.min(b) < 0 => {
                problem::undefined_at(NIM_PRODUCT, &format!("{a}, {b}"))
            }
            _ => problem::overflow(),
        }
    }
}

/// An operation of one input gets it as `b` too. Only `Choose` looks at `c`.
pub(crate) fn apply(op: Op, a: i64, b: i64, c: i64) -> i64 {
    match op {
        _ if a == POISON => POISON,
        Op::Choose if a == 0 => c,
        _ if b == POISON => POISON,
        Op::Choose => b,
        _ => checked(op, a, b).unwrap_or(POISON),
    }
}

#[inline]
fn checked(op: Op, a: i64, b: i64) -> Option<i64> {
    let rounds_up = || a % b != 0 && (a < 0) != (b < 0);
    let exponent = || (b >= 0).then_some(if b > 64 { 64 + b as u32 % 2 } else { b as u32 });
    Some(match op {
        Op::Add => a.checked_add(b)?,
        Op::Sub => a.checked_sub(b)?,
        Op::Mul => a.checked_mul(b)?,
        Op::Div => a.checked_div(b)? - i64::from(rounds_up()),
        Op::Rem => a.checked_rem(b)? + if rounds_up() { b } else { 0 },
        Op::Pow => a.checked_pow(exponent()?)?,
        Op::Shl => (i128::from(a) << exponent()?.min(64)).try_into().ok()?,
        Op::Shr => a >> exponent()?.min(63),
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Eq => (a == b).into(),
        Op::Ne => (a != b).into(),
        Op::Lt => (a < b).into(),
        Op::Le => (a <= b).into(),
        Op::Gt => (a > b).into(),
        Op::Ge => (a >= b).into(),
        Op::Min => a.min(b),
        Op::Max => a.max(b),
        Op::Gcd => primes::gcd(a.unsigned_abs(), b.unsigned_abs()) as i64,
        Op::NimProduct => nim_product(a.try_into().ok()?, b.try_into().ok()?).try_into().ok()?,
        Op::PrimeCount => (a > 0).then(|| primes::factors(a as u64).len() as i64)?,
        Op::Invert => !a,
        Op::Abs => a.abs(),
        Op::Isqrt => a.checked_isqrt()?,
        Op::Log2 => a.checked_ilog2()?.into(),
        Op::Popcount => u64::try_from(a).ok()?.count_ones().into(),
        Op::Lowbit => a & -a,
        Op::Ctz => (a != 0).then(|| a.trailing_zeros())?.into(),
        Op::IsPrime => (a > 1 && primes::is_prime(a as u64)).into(),
        Op::Fib => (0..=92)
            .contains(&a)
            .then(|| (0..a).fold((0u64, 1), |(x, y), _| (y, x + y)).0 as i64)?,
        Op::Constant | Op::Variable | Op::Choose => return None,
    })
}
