//! Integers that depend on the unknowns, and exact arithmetic on them: a word grows as it needs to.

use super::diagram::{A, B, C, Diagrams, Set};
use crate::core::error::Result;

const MAJORITY: u8 = A & B | A & C | B & C;
const MAJORITY_WITHOUT_B: u8 = A & !B | A & C | !B & C;

/// In two's complement, lowest first: for each bit, where it is 1. The last is the sign, and repeats for ever.
#[derive(Clone)]
pub(super) struct Word(Vec<Set>);

impl Word {
    pub fn new(mut bits: Vec<Set>) -> Self {
        while matches!(&bits[..], [.., below, top] if below == top) {
            bits.pop();
        }
        Word(bits)
    }

    pub fn natural(bits: impl IntoIterator<Item = Set>) -> Self {
        Word::new(bits.into_iter().chain([Set::Empty]).collect())
    }

    pub fn constant(value: impl Into<i128>) -> Self {
        let value = value.into();
        let width = 129 - (value ^ (value >> 127)).leading_zeros() as usize;
        Word((0..width).map(|bit| Set::from(value >> bit & 1 == 1)).collect())
    }

    /// With the sign.
    pub fn width(&self) -> usize {
        self.0.len()
    }

    pub fn bit(&self, index: usize) -> &Set {
        &self.0[index.min(self.width() - 1)]
    }

    pub fn sign(&self) -> &Set {
        self.bit(usize::MAX)
    }

    /// The lowest bits, of which the last is now the sign.
    pub fn cut_to(&self, width: usize) -> Word {
        Word::new(self.0[..width.min(self.width())].to_vec())
    }

    /// The same wherever it is not negative.
    pub fn unsigned(&self) -> Word {
        Word::natural(self.0[..self.width() - 1].iter().cloned())
    }

    pub fn shifted_up(&self, places: usize) -> Word {
        Word::new([&vec![Set::Empty; places], &self.0[..]].concat())
    }

    pub fn shifted_down(&self, places: usize) -> Word {
        Word(self.0[places.min(self.width() - 1)..].to_vec())
    }

    /// Its value for one choice of the unknowns.
    pub fn at(&self, choice: &[u64]) -> i128 {
        let sign = -i128::from(self.sign().contains(choice));
        self.0.iter().rfold(sign, |value, bit| value << 1 | i128::from(bit.contains(choice)))
    }

    pub fn as_constant(&self) -> Option<i128> {
        self.0.iter().all(|bit| !matches!(bit, Set::Some(_))).then(|| self.at(&[]))
    }
}

/// The members of a set at which a word has one value.
pub(super) struct Case {
    pub value: i128,
    pub members: Set,
}

pub(super) struct Division {
    /// It is rounded down.
    pub quotient: Word,
    pub rest: Word,
}

impl Diagrams<'_> {
    /// An unknown that ranges over the natural numbers of this many bits.
    pub fn unknown(&self, unknown: usize, bits: usize) -> Word {
        Word::natural((0..bits).map(|bit| self.bit(unknown, bit)))
    }

    /// The gate's inputs are a bit of `a`, the same bit of `b`, and `c`.
    pub async fn bitwise(&self, table: u8, a: &Word, b: &Word, c: &Set) -> Result<Word> {
        let mut bits = Vec::new();
        for index in 0..a.width().max(b.width()) {
            bits.push(self.gate(table, [a.bit(index), b.bit(index), c]).await?);
        }
        Ok(Word::new(bits))
    }

    pub async fn choose(&self, condition: &Set, then: &Word, otherwise: &Word) -> Result<Word> {
        self.bitwise(C & A | !C & B, then, otherwise, condition).await
    }

    /// A difference is a + ~b + 1.
    async fn ripple(&self, a: &Word, b: &Word, subtracts: bool) -> Result<Word> {
        let (sum, carried) = match subtracts {
            true => (A ^ !B ^ C, MAJORITY_WITHOUT_B),
            false => (A ^ B ^ C, MAJORITY),
        };
        let (mut bits, mut carry) = (Vec::new(), Set::from(subtracts));
        for index in 0..=a.width().max(b.width()) {
            let inputs = [a.bit(index), b.bit(index), &carry];
            bits.push(self.gate(sum, inputs).await?);
            carry = self.gate(carried, inputs).await?;
        }
        Ok(Word::new(bits))
    }

    pub async fn add(&self, a: &Word, b: &Word) -> Result<Word> {
        self.ripple(a, b, false).await
    }

    pub async fn subtract(&self, a: &Word, b: &Word) -> Result<Word> {
        self.ripple(a, b, true).await
    }

    pub async fn negate(&self, word: &Word) -> Result<Word> {
        self.subtract(&Word::constant(0), word).await
    }

    pub async fn less(&self, a: &Word, b: &Word) -> Result<Set> {
        let mut is_less = Set::Empty;
        for index in 0..a.width().max(b.width()) - 1 {
            is_less = self.gate(MAJORITY_WITHOUT_B, [b.bit(index), a.bit(index), &is_less]).await?;
        }
        self.gate(MAJORITY_WITHOUT_B, [a.sign(), b.sign(), &is_less]).await
    }

    /// The members of `within` at which two words are equal.
    pub async fn equal(&self, a: &Word, b: &Word, within: &Set) -> Result<Set> {
        let mut agrees = within.clone();
        for index in 0..a.width().max(b.width()) {
            agrees = self.gate(!(A ^ B) & C, [a.bit(index), b.bit(index), &agrees]).await?;
        }
        Ok(agrees)
    }

    pub async fn nonzero(&self, word: &Word) -> Result<Set> {
        self.not(&self.equal(word, &Word::constant(0), &Set::Full).await?).await
    }

    /// Both ends are included.
    pub async fn between(&self, word: &Word, first: &Word, last: &Word) -> Result<Set> {
        let (below, above) = (self.less(word, first).await?, self.less(last, word).await?);
        self.gate(!A & !B, [&below, &above, &Set::Empty]).await
    }

    pub async fn min(&self, a: &Word, b: &Word) -> Result<Word> {
        self.choose(&self.less(a, b).await?, a, b).await
    }

    pub async fn max(&self, a: &Word, b: &Word) -> Result<Word> {
        self.choose(&self.less(a, b).await?, b, a).await
    }

    pub async fn total(&self, words: &[Word]) -> Result<Word> {
        let mut total = Word::constant(0);
        for word in words {
            total = self.add(&total, word).await?;
        }
        Ok(total)
    }

    /// Where the largest of some natural numbers, or 0 if there are none, is less than a bound.
    /// A word for the largest would be far bigger than this.
    pub async fn all_below(&self, words: &[Word], bound: &Word) -> Result<Set> {
        let mut all =
            if words.is_empty() { self.less(&Word::constant(0), bound).await? } else { Set::Full };
        for word in words {
            all = self.and(&all, &self.less(word, bound).await?).await?;
        }
        Ok(all)
    }

    /// Where the largest of some natural numbers is less than the largest of some others.
    pub async fn largest_is_less(&self, these: &[Word], those: &[Word]) -> Result<Set> {
        let mut is_less = Set::Empty;
        for bound in those {
            is_less = self.or(&is_less, &self.all_below(these, bound).await?).await?;
        }
        Ok(is_less)
    }

    /// The least that the largest of some natural numbers can be, on a set that is not empty.
    pub async fn least_largest(&self, words: &[Word], within: &Set) -> Result<u64> {
        let mut least = 0;
        for bit in (0..words.iter().map(Word::width).fold(1, usize::max) - 1).rev() {
            let below = self.all_below(words, &Word::constant(least | 1u64 << bit)).await?;
            least |= u64::from(self.and(within, &below).await?.is_empty()) << bit;
        }
        Ok(least)
    }

    pub async fn times(&self, word: &Word, factor: i64) -> Result<Word> {
        let mut product = Word::constant(0);
        for places in (0..63).filter(|places| factor.abs() >> places & 1 == 1) {
            product = self.ripple(&product, &word.shifted_up(places), factor < 0).await?;
        }
        Ok(product)
    }

    /// The divisor is not 0.
    pub async fn divide(&self, word: &Word, divisor: i64) -> Result<Division> {
        if divisor < 0 {
            let Division { quotient, rest } =
                Box::pin(self.divide(&self.negate(word).await?, -divisor)).await?;
            return Ok(Division { quotient, rest: self.negate(&rest).await? });
        }
        let places = divisor.ilog2() as usize;
        if divisor.count_ones() == 1 {
            let low_bits = (0..places).map(|index| word.bit(index).clone());
            return Ok(Division {
                quotient: word.shifted_down(places),
                rest: Word::natural(low_bits),
            });
        }
        // Long division. The endless ones of a negative number leave one less than the divisor.
        let (zero, whole) = (Word::constant(0), Word::constant(divisor));
        let mut rest = self.choose(word.sign(), &Word::constant(divisor - 1), &zero).await?;
        let mut quotient = vec![word.sign().clone()];
        for bit in word.0[..word.width() - 1].iter().rev() {
            let doubled = Word::new([std::slice::from_ref(bit), &rest.0].concat());
            let reduced = self.subtract(&doubled, &whole).await?;
            quotient.push(self.not(reduced.sign()).await?);
            rest = self.choose(reduced.sign(), &doubled, &reduced).await?;
        }
        quotient.reverse();
        Ok(Division { quotient: Word::new(quotient), rest })
    }

    /// A word's least value on a set that is not empty.
    pub async fn least(&self, word: &Word, within: &Set) -> Result<Case> {
        let (mut value, mut members) = (0, within.clone());
        for (index, bit) in word.0.iter().enumerate().rev() {
            let is_sign = index + 1 == word.width();
            let lower = self.gate(A & if is_sign { B } else { !B }, [&members, bit, bit]).await?;
            let is_set = lower.is_empty() != is_sign;
            value = if is_sign { -i128::from(is_set) } else { value << 1 | i128::from(is_set) };
            if !lower.is_empty() {
                members = lower;
            }
        }
        Ok(Case { value, members })
    }

    pub async fn greatest(&self, word: &Word, within: &Set) -> Result<i128> {
        let inverted = self.bitwise(!A, word, word, &Set::Empty).await?;
        Ok(!self.least(&inverted, within).await?.value)
    }

    /// Each value that a word takes, unless there are more than `most`.
    pub async fn cases(&self, word: &Word, most: usize) -> Result<Option<Vec<Case>>> {
        let mut cases = vec![Case { value: 0, members: Set::Full }];
        for (index, bit) in word.0.iter().enumerate() {
            let place = if index + 1 == word.width() { -1 << index } else { 1 << index };
            for Case { value, members } in std::mem::take(&mut cases) {
                let ones = Case { value: value + place, members: self.and(&members, bit).await? };
                let zeros = Case { value, members: self.without(&members, bit).await? };
                cases.extend([zeros, ones].into_iter().filter(|case| !case.members.is_empty()));
            }
            if cases.len() > most {
                return Ok(None);
            }
        }
        Ok(Some(cases))
    }
}
