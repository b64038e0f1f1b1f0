//! The functions and operators that take or give a list, as Python has them.

use super::operation::{Op, POISON, apply};
use super::primes;
use super::value::{LONGEST_LIST, List, Outcome, Shape, Value};
use crate::core::message::problem;

/// Roughly how many nanoseconds a step of these takes.
pub(super) const WORK_PER_STEP: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub(crate) enum Function {
    Len, Any, All, Sorted, Reversed, Count, Product, Factors, Divisors, Zeckendorf,
    /// An operation, from left to right over a list.
    Fold(Op),
    /// These have a syntax of their own. A slice has all three numbers, and poison for one that is left out.
    Range, Index, Slice,
}

pub(super) struct Signature {
    pub name: &'static str,
    pub function: Function,
    pub takes: &'static [Shape],
    pub gives: Shape,
}

/// Rules may use any of these names for something of their own.
pub(super) const SIGNATURES: [Signature; 15] = {
    use Shape::{List, Number, Unknown};
    const fn of(
        name: &'static str,
        function: Function,
        takes: &'static [Shape],
        gives: Shape,
    ) -> Signature {
        Signature { name, function, takes, gives }
    }
    [
        of("len", Function::Len, &[List], Number),
        of("sum", Function::Fold(Op::Add), &[List], Number),
        of("xor", Function::Fold(Op::Xor), &[List], Number),
        of("min", Function::Fold(Op::Min), &[List], Number),
        of("max", Function::Fold(Op::Max), &[List], Number),
        of("gcd", Function::Fold(Op::Gcd), &[List], Number),
        of("any", Function::Any, &[List], Number),
        of("all", Function::All, &[List], Number),
        of("sorted", Function::Sorted, &[List], List),
        of("reversed", Function::Reversed, &[List], List),
        of("count", Function::Count, &[List, Unknown], Number),
        of("product", Function::Product, &[List], List),
        of("factors", Function::Factors, &[Number], List),
        of("divisors", Function::Divisors, &[Number], List),
        of("zeckendorf", Function::Zeckendorf, &[Number], List),
    ]
};

#[inline(always)]
pub(super) fn on_numbers(op: Op, a: i64, b: i64) -> Outcome<i64> {
    // The commonest are spared a call.
    let result = match op {
        Op::Add => a.checked_add(b).unwrap_or(POISON),
        Op::Sub => a.checked_sub(b).unwrap_or(POISON),
        Op::Eq => (a == b).into(),
        Op::Lt => (a < b).into(),
        Op::Gt => (a > b).into(),
        _ => apply(op, a, b, b),
    };
    if result == POISON { Err(op.failure(a, b)) } else { Ok(result) }
}

/// An infix operation where one side, at least, is a list.
pub(super) fn on_lists(op: Op, a: &Value, b: &Value, steps: &mut u64) -> Outcome<Value> {
    let joined = match (op, a, b) {
        (Op::Eq | Op::Ne | Op::Lt | Op::Le | Op::Gt | Op::Ge, ..) => {
            return Ok(Value::Number(apply(op, a.compare(b, steps)? as i64, 0, 0)));
        }
        (Op::Add, ..) => Vec::from_iter(a.as_list()?.entries()?.chain(b.as_list()?.entries()?)),
        (Op::Mul, Value::List(list), &Value::Number(times))
        | (Op::Mul, &Value::Number(times), Value::List(list)) => {
            let length =
                list.len().saturating_mul(times.max(0) as u64).min(LONGEST_LIST as u64 + 1);
            (0..length).map(|index| list.get(index % list.len())).collect()
        }
        _ => return Err(problem::expected_number()),
    };
    *steps += joined.len() as u64;
    Value::list(joined)
}

impl Function {
    /// Adds to `steps` about as many as the entries that it made or went through.
    pub(super) fn call(self, arguments: &[Value], steps: &mut u64) -> Outcome<Value> {
        let number = |index: usize| arguments[index].number();
        let list = match self {
            Function::Range => return Ok(Value::range(number(0)?, number(1)?)),
            Function::Factors | Function::Divisors | Function::Zeckendorf => {
                return Value::of_numbers(
                    self.terms_of(number(0)?, steps)?.into_iter().map(|term| term as i64),
                );
            }
            _ => arguments[0].as_list()?,
        };
        let result = match self {
            Function::Len => list.len().try_into().map_err(|_| problem::overflow())?,
            Function::Count => list.count(&arguments[1], steps)?,
            Function::Index => return entry(list, number(1)?),
            Function::Slice => return slice(list, [number(1)?, number(2)?, number(3)?], steps),
            _ => return self.go_through(list, steps),
        };
        Ok(Value::Number(result))
    }

    fn go_through(self, list: &List, steps: &mut u64) -> Outcome<Value> {
        let mut entries = list.entries()?;
        *steps += list.len();
        Ok(match self {
            Function::Any => Value::Number(entries.any(|entry| entry.is_true()).into()),
            Function::All => Value::Number(entries.all(|entry| entry.is_true()).into()),
            Function::Fold(op) => {
                let first = match op {
                    Op::Min | Op::Max => entries
                        .next()
                        .ok_or_else(|| problem::empty_list(op.spelling()))?
                        .number()?,
                    _ => 0,
                };
                Value::Number(
                    entries
                        .try_fold(first, |total, entry| on_numbers(op, total, entry.number()?))?,
                )
            }
            Function::Reversed => Value::list(entries.rev().collect())?,
            Function::Sorted => {
                let mut numbers = list.numbers()?;
                numbers.sort_unstable();
                *steps += 2 * list.len();
                Value::of_numbers(numbers)?
            }
            _ => product(list, steps)?,
        })
    }

    fn terms_of(self, n: i64, steps: &mut u64) -> Outcome<Vec<u64>> {
        let size = n.unsigned_abs();
        let (terms, work) = match self {
            Function::Divisors => (primes::divisors(size), primes::work_to_factor(size)),
            Function::Factors if n > 0 => (primes::factors(size), primes::work_to_factor(size)),
            Function::Factors => return Err(problem::undefined_at("factors", &n.to_string())),
            _ if n < 0 => return Err(problem::undefined_at("zeckendorf", &n.to_string())),
            _ => (zeckendorf(size), 200),
        };
        *steps += work / WORK_PER_STEP + 4 * terms.len() as u64;
        Ok(terms)
    }
}

fn product(lists: &List, steps: &mut u64) -> Outcome<Value> {
    let mut odometer = Odometer::over(lists)?;
    let mut all = Vec::new();
    while let Some(choice) = odometer.next()? {
        *steps += 8 + lists.len();
        if (all.len() as u64 + 1) * (lists.len() + 4) > LONGEST_LIST as u64 {
            return Err(problem::product_too_large());
        }
        all.push(choice);
    }
    Value::list(all)
}

fn zeckendorf(mut n: u64) -> Vec<u64> {
    let (mut fibonacci, mut next) = (1, 2);
    while next <= n {
        (fibonacci, next) = (next, fibonacci + next);
    }
    let mut terms = Vec::new();
    while n > 0 {
        if fibonacci <= n {
            terms.insert(0, fibonacci);
            n -= fibonacci;
        }
        (fibonacci, next) = (next - fibonacci, fibonacci);
    }
    terms
}

#[inline]
fn entry(list: &List, index: i64) -> Outcome<Value> {
    let place = if index < 0 { list.len().checked_add_signed(index) } else { Some(index as u64) };
    let place = place.filter(|&place| place < list.len());
    Ok(list.get(place.ok_or_else(|| problem::no_such_entry(&index.to_string(), list.len()))?))
}

fn slice(list: &List, [from, to, step]: [i64; 3], steps: &mut u64) -> Outcome<Value> {
    let length = i128::from(list.len());
    let step = i128::from(if step == POISON { 1 } else { step });
    let (low, high) = match step {
        0 => return Err(problem::zero_step()),
        1.. => (0, length),
        _ => (-1, length - 1),
    };
    let place = |index: i64, usual: i128| match index {
        POISON => usual,
        _ => (i128::from(index) + if index < 0 { length } else { 0 }).clamp(low, high),
    };
    let (from, to) = if step > 0 {
        (place(from, low), place(to, high))
    } else {
        (place(from, high), place(to, low))
    };
    let count = ((to - from + step - step.signum()) / step).clamp(0, LONGEST_LIST as i128 + 1);
    *steps += count as u64;
    Value::list((0..count).map(|index| list.get((from + index * step) as u64)).collect())
}

/// Every way to choose one entry from each of some lists. The last changes fastest.
pub(super) struct Odometer {
    pub factors: Vec<Value>,
    places: Vec<u64>,
    is_spent: bool,
}

impl Odometer {
    pub fn over(lists: &List) -> Outcome<Self> {
        let factors = Vec::from_iter(lists.entries()?);
        let lengths = factors.iter().map(|factor| Ok(factor.as_list()?.len()));
        let is_spent = lengths.collect::<Outcome<Vec<u64>>>()?.contains(&0);
        Ok(Odometer { places: vec![0; factors.len()], factors, is_spent })
    }

    pub fn next(&mut self) -> Outcome<Option<Value>> {
        if self.is_spent {
            return Ok(None);
        }
        let mut choice = Vec::with_capacity(self.factors.len());
        for (factor, &place) in self.factors.iter().zip(&self.places) {
            choice.push(factor.as_list()?.get(place));
        }
        self.is_spent = true;
        for (factor, place) in self.factors.iter().zip(&mut self.places).rev() {
            *place += 1;
            if *place < factor.as_list()?.len() {
                self.is_spent = false;
                break;
            }
            *place = 0;
        }
        Value::list(choice).map(Some)
    }
}
