//! Finds a short expression by trying all of them in order of size, keeping one
//! for each distinct vector of results on a few samples.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::data::Data;
use super::formula::Formula::{self, Apply, Number, Variable};
use super::formula::portable;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::rules::language::{Op, POISON};

const SAMPLES: usize = 20;
/// Larger expressions are only tried against the target, which is far cheaper than keeping them.
const LARGEST_KEPT: usize = 4;
const MOST_KEPT: usize = 1 << 16;

const UNARY: [Unary; 3] = [Unary::Plain(Op::Lowbit), Unary::PowerOfTwo, Unary::Plain(Op::Abs)];
/// These grow so slowly that no table could confirm one of them applied to another.
const SLOW: [Unary; 5] = [
    Unary::Plain(Op::Ctz),
    Unary::TrailingOnes,
    Unary::Plain(Op::Log2),
    Unary::Plain(Op::Popcount),
    Unary::Plain(Op::Isqrt),
];
/// `Lt` and `Eq` are only ever the last step, where they choose between two numbers.
const ORDERED: [Op; 6] = [Op::Sub, Op::Div, Op::Rem, Op::Shr, Op::Shl, Op::Lt];
const COMMUTATIVE: [Op; 9] =
    [Op::Add, Op::Mul, Op::Or, Op::And, Op::Xor, Op::Min, Op::Max, Op::Gcd, Op::Eq];

type Results = [i64; SAMPLES];

#[derive(Clone, Copy, PartialEq)]
enum Unary {
    Plain(Op),
    TrailingOnes,
    PowerOfTwo,
}

/// An atom, or an operation on earlier entries.
#[derive(Clone, Copy)]
enum Recipe {
    Atom(usize),
    Unary(Unary, usize),
    Binary(Op, usize, usize),
}

impl Recipe {
    fn is_test(self) -> bool {
        matches!(self, Recipe::Binary(Op::Eq | Op::Lt, ..))
    }
}

struct Entry {
    recipe: Recipe,
    results: Results,
    /// It takes few values, because of a slow function or a remainder in an atom.
    is_slow: bool,
}

struct Bank<'a> {
    data: &'a Data,
    cells: &'a [usize],
    /// Its first two values differ.
    target: Results,
    atoms: Vec<Formula>,
    entries: Vec<Entry>,
    seen: FxHashSet<u64>,
    best: Option<Formula>,
    /// Work that the meter has yet to hear of.
    work: u64,
}

/// What counts as size 1. The order decides between equals: `n % 2` is met before `n & 1`,
/// and `a + b - 2` before `(a - 1) + (b - 1)`.
fn atoms(arity: usize) -> Vec<Formula> {
    let mut atoms = vec![Number(2), Number(1), Number(3), Number(4)];
    atoms.extend((0..arity).map(Variable));
    let (a, b) = (Variable(arity.max(2) - 2), Variable(arity - 1));
    if arity == 1 {
        atoms.extend([a.clone().by(Op::Mul, 2), a.clone().of(Op::PrimeCount)]);
        atoms.push(a.clone().without_twos().of(Op::PrimeCount));
        atoms.extend([Op::Ctz, Op::Popcount].map(|op| a.clone().of(op).by(Op::Rem, 2)));
    } else {
        let ops = [Op::Add, Op::Mul, Op::Xor, Op::Min, Op::Max];
        atoms.extend(ops.map(|op| a.clone().with(op, b.clone())));
        atoms.push(a.clone().with(Op::Sub, b.clone()).of(Op::Abs));
        atoms.extend((arity > 2).then(|| Variable(1).with(Op::Sub, Variable(0)).of(Op::Abs)));
        // Later arguments are often parameters of the game, which set the period of the first.
        let period = if arity == 2 { b.by(Op::Add, 1) } else { a.with(Op::Add, b) };
        atoms.push(Variable(0).with(Op::Rem, period));
    }
    for shift in [-1, 1] {
        atoms.extend((0..arity).map(|index| Variable(index).by(Op::Add, shift)));
    }
    atoms
}

/// A formula for these cells. It is fitted to samples from their first half, and confirmed on all.
pub(super) async fn fit(
    data: &Data,
    cells: &[usize],
    largest: usize,
    meter: &Meter,
) -> Result<Option<Formula>> {
    // The more expressions there are to try, the more cells it takes to rule out a chance fit.
    let largest = largest.min(cells.len().saturating_sub(4).isqrt());
    if largest == 0 {
        return Ok(None);
    }
    let mut samples = samples(data, cells);
    let first = data.values[samples[0]];
    match samples.iter().chain(cells).find(|&&cell| data.values[cell] != first) {
        Some(&other) => samples[1] = other,
        None => return Ok(Some(Number(first))),
    }
    // Nor do a few long runs of one value say much, however many cells they have.
    let changes = cells.windows(2).filter(|pair| data.values[pair[0]] != data.values[pair[1]]);
    let largest = largest.min(changes.take(2 * largest).count().div_ceil(2));
    let mut bank = Bank {
        data,
        cells,
        target: samples.map(|cell| data.values[cell]),
        atoms: atoms(data.grid.arity),
        entries: Vec::new(),
        seen: FxHashSet::default(),
        best: None,
        work: 30_000,
    };
    for index in 0..bank.atoms.len() {
        let atom = &bank.atoms[index];
        let results = samples.map(|cell| data.evaluate(atom, cell));
        let recipe = Recipe::Atom(index);
        bank.seen.insert(FxBuildHasher.hash_one(results));
        bank.entries.push(Entry { recipe, results, is_slow: bank.is_slow(recipe) });
        bank.consider(recipe, false);
    }

    let mut ends = vec![0, bank.entries.len()];
    while bank.best.is_none() && ends.len() <= largest {
        let size = ends.len();
        bank.try_next_size(&ends, size <= LARGEST_KEPT && size < largest, meter).await?;
        ends.push(bank.entries.len());
    }
    Ok(bank.best)
}

/// Rare values say the most about a formula, so half of the samples go to values not yet seen.
fn samples(data: &Data, cells: &[usize]) -> [usize; SAMPLES] {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(1), Vec::new());
    let fitted = &cells[..cells.len().div_ceil(2)];
    std::array::from_fn(|index| {
        let tries =
            (0..if index % 2 == 1 { 200 } else { 1 }).map(|_| fitted[rng.usize(..fitted.len())]);
        let cell = tries
            .reduce(|best, next| if seen.contains(&data.values[best]) { next } else { best })
            .unwrap_or(cells[0]);
        seen.push(data.values[cell]);
        cell
    })
}

impl Bank<'_> {
    /// Entries of size s are `ends[s - 1]..ends[s]`.
    async fn try_next_size(&mut self, ends: &[usize], keeps: bool, meter: &Meter) -> Result<()> {
        let of_size = |size: usize| ends[size.saturating_sub(1)]..ends[size];
        for left_size in 1..ends.len() {
            let right_size = ends.len() - 1 - left_size;
            for left in of_size(left_size) {
                if right_size == 0 {
                    let slow = if self.entries[left].is_slow { &[][..] } else { &SLOW };
                    for &unary in UNARY.iter().chain(slow) {
                        self.consider(Recipe::Unary(unary, left), keeps);
                    }
                }
                for right in of_size(right_size) {
                    let commutative = if left < right { &[][..] } else { &COMMUTATIVE };
                    for &op in ORDERED.iter().chain(commutative) {
                        self.consider(Recipe::Binary(op, left, right), keeps);
                    }
                    meter.spend(std::mem::take(&mut self.work)).await?;
                }
                meter.spend(std::mem::take(&mut self.work)).await?;
            }
        }
        Ok(())
    }

    fn result(&self, recipe: Recipe, sample: usize) -> i64 {
        let of = |entry: usize| self.entries[entry].results[sample];
        match recipe {
            // The atoms are the first entries.
            Recipe::Atom(index) => of(index),
            Recipe::Unary(Unary::Plain(op), input) => portable(op, of(input), of(input)),
            Recipe::Unary(Unary::TrailingOnes, input) => portable(Op::Ctz, !of(input), !of(input)),
            Recipe::Unary(Unary::PowerOfTwo, input) => portable(Op::Shl, 1, of(input)),
            Recipe::Binary(op, left, right) => portable(op, of(left), of(right)),
        }
    }

    fn formula(&self, recipe: Recipe) -> Formula {
        let of = |entry: usize| self.formula(self.entries[entry].recipe);
        match recipe {
            Recipe::Atom(index) => self.atoms[index].clone(),
            Recipe::Unary(Unary::Plain(op), input) => of(input).of(op),
            Recipe::Unary(Unary::TrailingOnes, input) => of(input).trailing_ones(),
            Recipe::Unary(Unary::PowerOfTwo, input) => Number(1).with(Op::Shl, of(input)),
            Recipe::Binary(op, left, right) => match of(right) {
                Number(number) => of(left).by(op, number),
                right if op == Op::Lt => right.with(Op::Gt, of(left)),
                right if COMMUTATIVE.contains(&op) => right.with(op, of(left)),
                right => of(left).with(op, right),
            },
        }
    }

    fn is_slow(&self, recipe: Recipe) -> bool {
        match recipe {
            Recipe::Atom(index) => matches!(self.atoms[index], Apply(Op::Rem | Op::PrimeCount, _)),
            Recipe::Unary(unary, input) => SLOW.contains(&unary) || self.entries[input].is_slow,
            Recipe::Binary(_, left, right) => {
                self.entries[left].is_slow || self.entries[right].is_slow
            }
        }
    }

    /// `keeps` says whether larger expressions may be built on this one.
    fn consider(&mut self, recipe: Recipe, keeps: bool) {
        self.work += 25;
        if let Some(formula) = self.scaled(recipe) {
            // It is not kept if it fails, or it would hide every other expression with these results.
            self.work += 1000;
            if self.best.as_ref().is_none_or(|best| formula.weight() < best.weight()) {
                let wrong = self.cells.iter().position(|&cell| !self.data.agrees(&formula, cell));
                self.work += 100 * wrong.unwrap_or(self.cells.len()) as u64;
                if wrong.is_none() {
                    self.best = Some(formula);
                }
            }
        } else if keeps && !recipe.is_test() && self.entries.len() < MOST_KEPT {
            self.work += 250;
            let results: Results = std::array::from_fn(|sample| self.result(recipe, sample));
            if !results.contains(&POISON) && self.seen.insert(FxBuildHasher.hash_one(results)) {
                let is_slow = self.is_slow(recipe);
                self.entries.push(Entry { recipe, results, is_slow });
            }
        }
    }

    /// The expression times a number plus a number, which no enumeration of constants could reach.
    fn scaled(&self, recipe: Recipe) -> Option<Formula> {
        let first = self.result(recipe, 0);
        let rise = self.target[1] - self.target[0];
        let run = self.result(recipe, 1).checked_sub(first)?;
        (run.unsigned_abs() <= rise.unsigned_abs() && rise.checked_rem(run)? == 0).then_some(())?;
        let factor = rise / run;
        let offset = self.target[0].checked_sub(first.checked_mul(factor)?)?;
        for sample in 2..SAMPLES {
            let value = self.result(recipe, sample).checked_mul(factor)?.checked_add(offset)?;
            (value == self.target[sample]).then_some(())?;
        }
        if recipe.is_test() {
            return Some(self.formula(recipe).choose(Number(offset + factor), Number(offset)));
        }
        let positive = self.formula(recipe).by(Op::Mul, factor.abs());
        Some(if factor < 0 {
            Number(offset).with(Op::Sub, positive)
        } else {
            positive.by(Op::Add, offset)
        })
    }
}
