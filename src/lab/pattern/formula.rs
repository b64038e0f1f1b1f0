//! A formula that was found, written in the rules language or in C++.

use std::rc::Rc;

use crate::lab::language::{Op, POISON, apply};

#[derive(Clone, PartialEq)]
pub(crate) enum Formula {
    Number(i64),
    Variable(usize),
    Apply(Op, Rc<[Formula]>),
}

use Formula::{Apply, Number, Variable};

/// As the language does it, but refusing what C++ would do differently.
#[inline]
pub(super) fn portable(op: Op, a: i64, b: i64) -> i64 {
    let differs = matches!(op, Op::Div | Op::Rem | Op::Shl | Op::Shr)
        && (a | b < 0 || (b > 62 && !matches!(op, Op::Div | Op::Rem)));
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

    /// How much there is to read. An operation that seldom belongs in a value counts for more.
    pub fn weight(&self) -> usize {
        let Apply(op, inputs) = self else { return 1 };
        let own = match op {
            Op::Gcd | Op::Isqrt => 3,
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

    pub fn infix(&self) -> Option<Op> {
        let Apply(op, inputs) = self else { return None };
        (inputs.len() > 1 && !matches!(op, Op::Min | Op::Max | Op::Gcd)).then_some(*op)
    }

    /// Brackets are left out only where both languages, and every reader, would agree.
    pub fn write(&self, names: &[String], cpp: bool) -> String {
        let (op, inputs) = match self {
            Number(value) => return value.to_string(),
            Variable(index) => return names[*index].clone(),
            Apply(op, inputs) => (*op, inputs),
        };
        let is_sum = |op| matches!(op, Op::Add | Op::Sub);
        let is_product = |op| matches!(op, Op::Mul | Op::Div | Op::Rem);
        let bare = |index: usize| inputs[index].write(names, cpp);
        let inner = |index: usize| match inputs[index].infix() {
            None => bare(index),
            Some(child) if op == Op::Choose && (child != Op::Choose || index == 2) => bare(index),
            Some(child) if child == op && matches!(op, Op::Xor | Op::Or | Op::And) => bare(index),
            Some(child)
                if (is_sum(op) || matches!(op, Op::Eq | Op::Ne | Op::Lt | Op::Gt))
                    && (is_product(child) || is_sum(child) && index == 0) =>
            {
                bare(index)
            }
            Some(_) => format!("({})", bare(index)),
        };
        match op {
            Op::Choose => format!("{} ? {} : {}", inner(0), inner(1), inner(2)),
            Op::Invert => format!("~{}", inner(0)),
            Op::Shl | Op::Shr if cpp && matches!(inputs[0], Number(_)) => {
                format!("{}LL {} {}", inner(0), op.spelling(), inner(1))
            }
            _ if self.infix().is_some() => format!("{} {} {}", inner(0), op.spelling(), inner(1)),
            _ => {
                let arguments: Vec<String> = (0..inputs.len()).map(bare).collect();
                format!(
                    "{}{}({})",
                    if cpp { "sg_" } else { "" },
                    op.spelling(),
                    arguments.join(", ")
                )
            }
        }
    }
}

/// What C++ needs for each function.
const HELPERS: [(&str, &str); 10] = [
    ("min", "(long long a, long long b) { return a < b ? a : b; }"),
    ("max", "(long long a, long long b) { return a < b ? b : a; }"),
    ("gcd", "(long long a, long long b) { return b ? sg_gcd(b, a % b) : a < 0 ? -a : a; }"),
    ("abs", "(long long a) { return a < 0 ? -a : a; }"),
    ("ctz", "(long long a) { return __builtin_ctzll(a); }"),
    ("log2", "(long long a) { return 63 - __builtin_clzll(a); }"),
    ("lowbit", "(long long a) { return a & -a; }"),
    ("popcount", "(long long a) { return __builtin_popcountll(a); }"),
    ("isqrt", "(long long a) { return __builtin_sqrtl(a); }"),
    (
        "is_prime",
        "(long long a) { for (long long d = 2; d * d <= a; d++) if (a % d == 0) return 0; return a > 1; }",
    ),
];

fn array(name: &str, values: &[i64]) -> String {
    let values: Vec<String> = values.iter().map(i64::to_string).collect();
    format!("    static const int sg_{name}[] = {{{}}};\n", values.join(", "))
}

/// For a function of one variable, `first` are the values from 0 until the body applies,
/// and `period` is an array that the body may index.
pub(super) fn as_cpp(
    body: &str,
    names: &[String],
    comment: &str,
    first: &[i64],
    period: &[i64],
) -> String {
    let used = HELPERS.iter().filter(|(name, _)| body.contains(&format!("sg_{name}(")));
    let mut text: String =
        used.map(|(name, rest)| format!("long long sg_{name}{rest}\n")).collect();
    let parameters: Vec<String> = names.iter().map(|name| format!("long long {name}")).collect();
    text += &format!("// {comment}\nlong long sg({}) {{\n", parameters.join(", "));
    if !first.is_empty() {
        let n = &names[0];
        text += &array("first", first);
        text += &format!("    if ({n} < {}) return sg_first[{n}];\n", first.len());
    }
    if !period.is_empty() {
        text += &array("period", period);
    }
    text + &format!("    return {body};\n}}\n")
}
