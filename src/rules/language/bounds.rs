//! Arithmetic on ranges of integers: what an operation can give, without trying each input.

use super::operation::{Op, POISON, apply};

/// Holds every result that is not an error. It may hold more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub least: i64,
    pub most: i64,
}

const ANY: Bounds = Bounds { least: -i64::MAX, most: i64::MAX };
const EITHER: Bounds = Bounds { least: 0, most: 1 };

impl Bounds {
    pub fn new(least: i64, most: i64) -> Self {
        Bounds { least, most }
    }

    pub fn exactly(value: i64) -> Self {
        if value == POISON { ANY } else { Bounds::new(value, value) }
    }

    pub fn only_value(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn contains(self, value: i64) -> bool {
        (self.least..=self.most).contains(&value)
    }

    pub fn join(self, other: Bounds) -> Bounds {
        Bounds::new(self.least.min(other.least), self.most.max(other.most))
    }

    /// The greatest absolute value.
    pub fn magnitude(self) -> i64 {
        self.least.abs().max(self.most.abs())
    }

    fn at_least(self, floor: i64) -> Bounds {
        Bounds::new(self.least.max(floor), self.most.max(floor))
    }

    /// For an operation that only rises or only falls in each input.
    fn corners(self, other: Bounds, operation: impl Fn(i128, i128) -> i128) -> Bounds {
        let corner = |a: i64, b: i64| {
            let result = operation(a.into(), b.into());
            Bounds::exactly(result.clamp(ANY.least.into(), ANY.most.into()) as i64)
        };
        let side = |a| corner(a, other.least).join(corner(a, other.most));
        side(self.least).join(side(self.most))
    }

    /// For a function that never falls.
    fn ends(self, op: Op) -> Bounds {
        Bounds::new(apply(op, self.least, 0, 0), apply(op, self.most, 0, 0))
    }

    /// The low bits in which natural numbers within the bounds differ.
    fn free_bits(self) -> i64 {
        (self.least ^ self.most).checked_ilog2().map_or(0, |top| i64::MAX >> (62 - top))
    }

    /// Like [`apply`], which it follows in how inputs are given.
    pub fn apply(op: Op, a: Bounds, b: Bounds, c: Bounds) -> Bounds {
        match (op, a.only_value(), b.only_value()) {
            (Op::Choose, Some(0), _) => c,
            (Op::Choose, ..) if a.contains(0) => b.join(c),
            (Op::Choose, ..) => b,
            (_, Some(x), Some(y)) if apply(op, x, y, y) != POISON => {
                Bounds::exactly(apply(op, x, y, y))
            }
            _ => arithmetic(op, a, b).or_else(|| bitwise(op, a, b)).unwrap_or(ANY),
        }
    }
}

fn arithmetic(op: Op, a: Bounds, b: Bounds) -> Option<Bounds> {
    let is_apart = a.most < b.least || b.most < a.least;
    let exponent = |value: i128| value.min(64) as u32;
    Some(match op {
        Op::Add => a.corners(b, |a, b| a + b),
        Op::Sub => a.corners(b, |a, b| a - b),
        Op::Mul => a.corners(b, |a, b| a * b),
        Op::Div if b.least >= 0 => a.corners(b.at_least(1), i128::div_euclid),
        Op::Rem if b.least >= 0 => remainder(a, b.at_least(1)),
        Op::Pow if a.least >= 0 => a.corners(b.at_least(0), |a, b| a.saturating_pow(exponent(b))),
        Op::Shl => a.corners(b.at_least(0), |a, b| a << exponent(b)),
        Op::Shr => a.corners(b.at_least(0), |a, b| a >> exponent(b)),
        Op::Eq | Op::Ne if is_apart => Bounds::exactly((op == Op::Ne).into()),
        Op::Eq | Op::Ne | Op::IsPrime => EITHER,
        Op::Lt | Op::Le | Op::Gt | Op::Ge | Op::Min | Op::Max => {
            a.corners(b, |a, b| apply(op, a as i64, b as i64, 0).into())
        }
        Op::Gcd => {
            let limit = |own: Bounds| if own.contains(0) { i64::MAX } else { own.magnitude() };
            let least = i64::from(!a.contains(0) || !b.contains(0));
            Bounds::new(least, limit(a).min(limit(b)))
        }
        Op::Invert => a.corners(a, |a, _| !a),
        Op::Abs if a.contains(0) => Bounds::new(0, a.magnitude()),
        Op::Abs => a.corners(a, |a, _| a.abs()),
        Op::Isqrt => a.at_least(0).ends(op),
        Op::Log2 => a.at_least(1).ends(op),
        Op::Fib => Bounds::new(a.least.clamp(0, 92), a.most.clamp(0, 92)).ends(op),
        _ => return None,
    })
}

fn remainder(a: Bounds, modulus: Bounds) -> Bounds {
    match modulus.only_value() {
        Some(modulus) if a.least.div_euclid(modulus) == a.most.div_euclid(modulus) => {
            Bounds::new(a.least.rem_euclid(modulus), a.most.rem_euclid(modulus))
        }
        _ if a.least >= 0 && a.most < modulus.least => a,
        _ => Bounds::new(0, modulus.most - 1),
    }
}

/// Natural numbers within bounds share their high bits, and their low bits are taken to be free.
fn bitwise(op: Op, a: Bounds, b: Bounds) -> Option<Bounds> {
    (a.least >= 0 && b.least >= 0).then_some(())?;
    let extremes = |own: Bounds| (own.least & !own.free_bits(), own.least | own.free_bits());
    let ((a_low, a_high), (b_low, b_high)) = (extremes(a), extremes(b));
    // The number that ends in the most zeros is the first, or the one where the free bits roll over.
    let rollover = (a.free_bits() >> 1) + 1;
    let largest_lowbit = rollover.max(apply(Op::Lowbit, a.least, 0, 0));
    Some(match op {
        Op::And => Bounds::new(a_low & b_low, (a_high & b_high).min(a.most).min(b.most)),
        Op::Or => Bounds::new(a_low | b_low, a_high | b_high),
        Op::Xor => {
            let free = a.free_bits() | b.free_bits();
            Bounds::new((a_low ^ b_low) & !free, (a_low ^ b_low) | free)
        }
        Op::Popcount => {
            // No number within the bounds is past the last, so only that can have every free bit.
            let most = a_high.count_ones() - u32::from(a.most < a_high);
            Bounds::new(a_low.count_ones().into(), most.into())
        }
        Op::Lowbit => Bounds::new(a.least.min(1), largest_lowbit),
        Op::Ctz => Bounds::new(0, largest_lowbit.ilog2().into()),
        _ => return None,
    })
}

#[test]
fn bounds_hold_every_result() {
    use super::operation::{FUNCTIONS, INFIX};

    let mut rng = fastrand::Rng::with_seed(12);
    let mut draw = || {
        let bits = [2, 3, 5, 7, 31, 62][rng.usize(..6)];
        let mut ends = [0; 4].map(|_| rng.i64(-(1 << bits) / 4..=1 << bits));
        ends[3] = if rng.bool() { ends[3] } else { ends[0] + rng.i64(0..9) };
        let bounds = Bounds::exactly(ends[0]).join(Bounds::exactly(ends[3]));
        (bounds, [bounds.least, bounds.most, rng.i64(bounds.least..=bounds.most)][rng.usize(..3)])
    };
    let unary = FUNCTIONS.iter().filter(|entry| entry.3 == 1).map(|entry| entry.1);
    let unary: Vec<Op> = unary.chain([Op::Invert]).collect();
    let others = INFIX.iter().map(|infix| infix.op).chain([Op::Min, Op::Max, Op::Gcd, Op::Choose]);
    for op in others.chain(unary.clone()) {
        for _ in 0..20_000 {
            let (a, c) = (draw(), draw());
            let b = if unary.contains(&op) { a } else { draw() };
            let result = apply(op, a.1, b.1, c.1);
            let bounds = Bounds::apply(op, a.0, b.0, c.0);
            assert!(result == POISON || bounds.contains(result), "{op:?} {a:?} {b:?}: {bounds:?}");
        }
    }
}
