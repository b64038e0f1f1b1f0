//! The language's operations on words, with the machine's own rounding, overflow and errors.

use super::diagram::{A, B, C, Diagrams, Set};
use super::word::{Case, Word};
use crate::core::error::{Error, Result};
use crate::core::message::problem;
use crate::rules::language::{Op, POISON, apply};

/// An operation that has no small diagram is still done, case by case, on an input with this few values.
const MOST_CASES: usize = 260;

#[derive(Clone)]
pub(super) struct Value {
    /// Where the value fails, this means nothing.
    pub word: Word,
    pub fails: Set,
}

impl Value {
    pub fn constant(value: i64) -> Self {
        let fails = value == POISON;
        Value { word: Word::constant(if fails { 0 } else { value }), fails: fails.into() }
    }
}

impl From<Word> for Value {
    fn from(word: Word) -> Self {
        Value { word, fails: Set::Empty }
    }
}

fn truth(holds: Set) -> Word {
    Word::natural([holds])
}

fn out_of_reach(op: Op) -> Error {
    match op {
        Op::Mul | Op::Pow => problem::proof_of_product(),
        Op::Div | Op::Rem => problem::proof_of_quotient(),
        _ => problem::proof_of_function(op.spelling()),
    }
    .into()
}

impl Diagrams<'_> {
    /// Like the machine's [`apply`], which it follows in how inputs are given.
    pub async fn operate(&self, op: Op, [a, b, c]: [&Value; 3]) -> Result<Value> {
        if op == Op::Choose {
            let chosen = self.choose_value(&self.nonzero(&a.word).await?, b, c).await?;
            return Ok(Value { fails: self.or(&a.fails, &chosen.fails).await?, ..chosen });
        }
        let own = self.on_words(op, &a.word, &b.word).await?;
        let Value { word, fails } = self.within_64_bits(own).await?;
        Ok(Value { word, fails: self.gate(A | B | C, [&a.fails, &b.fails, &fails]).await? })
    }

    pub async fn choose_value(&self, test: &Set, then: &Value, otherwise: &Value) -> Result<Value> {
        Ok(Value {
            word: self.choose(test, &then.word, &otherwise.word).await?,
            fails: self.gate(C & A | !C & B, [&then.fails, &otherwise.fails, test]).await?,
        })
    }

    async fn within_64_bits(&self, Value { word, fails }: Value) -> Result<Value> {
        if word.width() < 64 {
            return Ok(Value { word, fails });
        }
        let fits =
            self.between(&word, &Word::constant(-i64::MAX), &Word::constant(i64::MAX)).await?;
        let fails = self.gate(A | !B, [&fails, &fits, &Set::Empty]).await?;
        Ok(Value { word: word.cut_to(64), fails })
    }

    async fn on_words(&self, op: Op, a: &Word, b: &Word) -> Result<Value> {
        let word = match op {
            Op::Add => self.add(a, b).await?,
            Op::Sub => self.subtract(a, b).await?,
            Op::And => self.bitwise(A & B, a, b, &Set::Empty).await?,
            Op::Or => self.bitwise(A | B, a, b, &Set::Empty).await?,
            Op::Xor => self.bitwise(A ^ B, a, b, &Set::Empty).await?,
            Op::Invert => self.bitwise(!A, a, a, &Set::Empty).await?,
            Op::Eq => truth(self.equal(a, b, &Set::Full).await?),
            Op::Ne => truth(self.not(&self.equal(a, b, &Set::Full).await?).await?),
            Op::Lt => truth(self.less(a, b).await?),
            Op::Gt => truth(self.less(b, a).await?),
            Op::Le => truth(self.not(&self.less(b, a).await?).await?),
            Op::Ge => truth(self.not(&self.less(a, b).await?).await?),
            Op::Min => self.min(a, b).await?,
            Op::Max => self.max(a, b).await?,
            Op::Abs => self.choose(a.sign(), &self.negate(a).await?, a).await?,
            Op::Lowbit => self.bitwise(A & B, a, &self.negate(a).await?, &Set::Empty).await?,
            Op::Popcount => return self.count_ones(a).await,
            Op::Ctz => return self.first_one(a, 0..a.width()).await,
            Op::Log2 => {
                let Value { word, fails } = self.first_one(a, (0..a.width()).rev()).await?;
                return Ok(Value { word, fails: self.or(&fails, a.sign()).await? });
            }
            Op::Mul if a.width() < b.width() || a.as_constant().is_some() => {
                return self
                    .by_cases(op, if b.as_constant().is_some() { [a, b] } else { [b, a] })
                    .await;
            }
            Op::Shl | Op::Shr | Op::Pow => {
                return self.by_cases(op, [a, &self.exponent(b).await?]).await;
            }
            _ => return self.by_cases(op, [a, b]).await,
        };
        Ok(word.into())
    }

    async fn count_ones(&self, word: &Word) -> Result<Value> {
        let mut count = Word::constant(0);
        for index in 0..word.width() - 1 {
            count = self.add(&count, &truth(word.bit(index).clone())).await?;
        }
        Ok(Value { word: count, fails: word.sign().clone() })
    }

    /// The first of these places that holds a 1. It fails if none does.
    async fn first_one(
        &self,
        word: &Word,
        places: impl DoubleEndedIterator<Item = usize>,
    ) -> Result<Value> {
        let mut found = Value::constant(POISON);
        for place in places.rev() {
            found =
                self.choose_value(word.bit(place), &Value::constant(place as i64), &found).await?;
        }
        Ok(found)
    }

    /// All negative exponents do the same, and so do all even ones and all odd ones from 64 on.
    async fn exponent(&self, word: &Word) -> Result<Word> {
        let large = Word::constant(64);
        let alike = self.add(&large, &truth(word.bit(0).clone())).await?;
        let bounded = self.choose(&self.less(word, &large).await?, word, &alike).await?;
        self.max(&bounded, &Word::constant(-1)).await
    }

    async fn few_cases(&self, op: Op, word: &Word) -> Result<Vec<Case>> {
        self.cases(word, MOST_CASES).await?.ok_or_else(|| out_of_reach(op))
    }

    async fn by_cases(&self, op: Op, [a, b]: [&Word; 2]) -> Result<Value> {
        let mut total = Value::constant(0);
        for Case { value, members } in self.few_cases(op, b).await? {
            let own = self.with_number(op, a, value as i64).await?;
            total = self.choose_value(&members, &self.within_64_bits(own).await?, &total).await?;
        }
        Ok(total)
    }

    async fn with_number(&self, op: Op, word: &Word, number: i64) -> Result<Value> {
        let word = match (op, number) {
            (_, POISON) | (Op::Div | Op::Rem, 0) | (Op::Shl | Op::Shr | Op::Pow, ..0) => {
                return Ok(Value::constant(POISON));
            }
            (Op::Mul, _) => self.times(word, number).await?,
            (Op::Div, _) => self.divide(word, number).await?.quotient,
            (Op::Rem, _) => self.divide(word, number).await?.rest,
            (Op::Shl, _) => word.shifted_up(number as usize),
            (Op::Shr, _) => word.shifted_down(number as usize),
            (Op::Pow | Op::Gcd | Op::NimProduct, _) => {
                let mut total = Value::constant(0);
                for Case { value, members } in self.few_cases(op, word).await? {
                    let own = Value::constant(apply(op, value as i64, number, number));
                    total = self.choose_value(&members, &own, &total).await?;
                }
                return Ok(total);
            }
            _ => return Ok(Value::constant(apply(op, number, number, number))),
        };
        Ok(word.into())
    }
}
