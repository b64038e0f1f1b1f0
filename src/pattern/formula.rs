//! A formula as a tree, which is quick to build, weigh and evaluate.

use std::rc::Rc;

use crate::rules::language::{Op, POISON, apply};

#[derive(Clone, PartialEq)]
pub(super) enum Formula {
    Number(i64),
    Variable(usize),
    Apply(Op, Rc<[Formula]>),
}

use Formula::{Apply, Number, Variable};

/// As the language does it, but refusing what C++ would do differently.
#[inline]
pub(super) fn portable(op: Op, a: i64, b: i64) -> i64 {
    let differs = match op {
        Op::Div | Op::Rem => a < 0 || b < 0,
        Op::Shl | Op::Shr => a < 0 || !(0..=62).contains(&b),
        _ => false,
    };
    if differs { POISON } else { apply(op, a, b, b) }
}

impl Formula {
    pub fn of(self, op: Op) -> Formula {
        Apply(op, [self].into())
    }

    pub fn with(self, op: Op, other: Formula) -> Formula {
        Apply(op, [self, other].into())
    }

    /// With a number, leaving out what would change nothing.
    pub fn by(self, op: Op, number: i64) -> Formula {
        match (op, number, &self) {
            (Op::Add | Op::Sub, 0, _) | (Op::Mul | Op::Div, 1, _) => self,
            (_, _, &Number(value)) => Number(apply(op, value, number, 0)),
            (Op::Add, _, Apply(inner @ (Op::Add | Op::Sub), inputs))
                if matches!(inputs[1], Number(_)) =>
            {
                inputs[0].clone().by(op, apply(*inner, number, inputs[1].value(&[]), 0))
            }
            (Op::Add, ..0, _) => self.with(Op::Sub, Number(-number)),
            (Op::Mul, 0, _) => Number(0),
            (Op::Mul, _, _) => Number(number).with(op, self),
            _ => self.with(op, Number(number)),
        }
    }

    pub fn trailing_ones(self) -> Formula {
        self.of(Op::Invert).of(Op::Ctz)
    }

    pub fn without_twos(self) -> Formula {
        self.clone().with(Op::Shr, self.of(Op::Ctz))
    }

    pub fn choose(self, then: Formula, otherwise: Formula) -> Formula {
        if then == otherwise { then } else { Apply(Op::Choose, [self, then, otherwise].into()) }
    }

    pub fn substituting(&self, variable: &Formula) -> Formula {
        match self {
            Number(_) => self.clone(),
            Variable(_) => variable.clone(),
            Apply(op, inputs) => {
                Apply(*op, inputs.iter().map(|input| input.substituting(variable)).collect())
            }
        }
    }

    /// The same values, with each product under a remainder taken of remainders.
    pub fn without_overflow(&self) -> Formula {
        let Apply(op, inputs) = self else { return self.clone() };
        let inputs: Rc<[Formula]> = inputs.iter().map(Formula::without_overflow).collect();
        match (op, &inputs[..]) {
            (Op::Rem, [value, Number(modulus)]) => value.modulo(*modulus).by(Op::Rem, *modulus),
            (Op::And, [value, Number(mask)] | [Number(mask), value])
                if (mask + 1).count_ones() == 1 =>
            {
                value.modulo(mask + 1).by(Op::And, *mask)
            }
            _ => Apply(*op, inputs),
        }
    }

    /// Something congruent, whose factors are small.
    fn modulo(&self, modulus: i64) -> Formula {
        let factor = |factor: &Formula| match factor {
            Number(_) => factor.clone(),
            _ => factor.modulo(modulus).by(Op::Rem, modulus),
        };
        match self {
            Apply(Op::Add, terms) => {
                terms[0].modulo(modulus).with(Op::Add, terms[1].modulo(modulus))
            }
            Apply(Op::Mul, factors) if !matches!(factors[0], Number(..=4)) => {
                factor(&factors[0]).with(Op::Mul, factor(&factors[1]))
            }
            _ => self.clone(),
        }
    }

    pub fn value(&self, point: &[u64]) -> i64 {
        match self {
            Number(value) => *value,
            Variable(index) => point[*index] as i64,
            Apply(op, inputs) => match (op, inputs[0].value(point)) {
                (_, POISON) => POISON,
                (Op::Choose, condition) => inputs[if condition == 0 { 2 } else { 1 }].value(point),
                (_, a) => portable(*op, a, inputs.get(1).map_or(a, |b| b.value(point))),
            },
        }
    }

    pub fn uses(&self, wanted: Op) -> bool {
        matches!(self, Apply(op, inputs) if *op == wanted || inputs.iter().any(|input| input.uses(wanted)))
    }

    /// How much there is to read. An operation that seldom belongs in a value counts for more.
    pub fn weight(&self) -> usize {
        let Apply(op, inputs) = self else { return 1 };
        let own = match op {
            Op::Gcd | Op::Isqrt | Op::PrimeCount => 3,
            // What is made too large and then cut down overflows sooner than it need.
            Op::Div | Op::Shr => 2,
            _ => 1,
        };
        inputs.iter().fold(own, |total, input| total + input.weight())
    }

    /// The first power of ten, up to 10^18, at which a few trials see 64 bits fall short.
    pub fn overflows_by(&self, arity: usize) -> Option<u32> {
        let mut rng = fastrand::Rng::with_seed(1);
        (2..=18).find(|&power| {
            let size = 10u64.pow(power);
            (0..8).any(|_| {
                self.value(&Vec::from_iter((0..arity).map(|_| rng.u64(size / 2..size)))) == POISON
            })
        })
    }
}
