//! Finds a short expression by trying all of them in order of size, keeping one
//! for each distinct vector of results on a few samples.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Data;
use super::formula::Formula::{self, Number, Variable};
use super::formula::portable;
use crate::budget::Meter;
use crate::error::Result;
use crate::lab::language::{Op, POISON};

const SAMPLES: usize = 20;
/// Fewer cells than this could fit a formula by chance.
const FEWEST_CELLS: usize = 8;
const LARGEST_KEPT: usize = 4;
/// The largest size is only ever tried against the target, which is far cheaper than keeping it.
const MOST_KEPT: usize = 250_000;

/// `Invert` stands for `ctz(~x)`, and `Shl` for `1 << x`.
const UNARY: [Op; 8] =
    [Op::Lowbit, Op::Ctz, Op::Invert, Op::Log2, Op::Popcount, Op::Shl, Op::Isqrt, Op::Abs];
const COMMUTATIVE: [Op; 8] =
    [Op::Add, Op::Mul, Op::Or, Op::And, Op::Xor, Op::Min, Op::Max, Op::Gcd];
const ORDERED: [Op; 5] = [Op::Sub, Op::Div, Op::Rem, Op::Shr, Op::Shl];

type Results = [i64; SAMPLES];

/// An operation on earlier entries. A unary one has no second.
#[derive(Clone, Copy)]
struct Recipe(Op, usize, Option<usize>);

struct Bank<'a> {
    data: &'a Data,
    cells: &'a [usize],
    target: Results,
    atoms: Vec<Formula>,
    recipes: Vec<Recipe>,
    results: Vec<Results>,
    seen: FxHashSet<u64>,
    /// Work that the meter has yet to hear of.
    work: u64,
}

/// A formula for these cells. It is fitted to samples from their first half, and confirmed on all.
pub(super) async fn fit(
    data: &Data,
    cells: &[usize],

    largest: usize,
    meter: &Meter,
) -> Result<Option<Formula>> {
    if cells.len() < FEWEST_CELLS {
        return Ok(None);
    }
    let samples = samples(data, cells);
    let variables =
        |shift| (0..data.grid.arity).map(move |index| Variable(index).by(Op::Add, shift));
    let atoms: Vec<Formula> =
        variables(0).chain((1..=4).map(Number)).chain(variables(-1)).chain(variables(1)).collect();
    let mut bank = Bank {
        data,
        cells,
        target: samples.map(|cell| data.values[cell]),
        results: atoms
            .iter()
            .map(|atom| samples.map(|cell| atom.value(&data.grid.point(cell))))
            .collect(),
        recipes: vec![Recipe(Op::Constant, 0, None); atoms.len()],
        atoms,
        seen: FxHashSet::default(),
        work: 0,
    };
    bank.seen.extend(bank.results.iter().map(|results| FxBuildHasher.hash_one(results)));

    // Entries of size s are `ends[s - 1]..ends[s]`.
    let mut ends = vec![0, bank.results.len()];
    for size in 1..=largest {
        let keeps = size <= LARGEST_KEPT || (size < largest && size == LARGEST_KEPT + 1);
        for left_size in 1..size {
            let (rights, is_unary) = (
                ends[(size - 1 - left_size).max(1) - 1]..ends[size - 1 - left_size],
                left_size + 1 == size,
            );
            for left in ends[left_size - 1]..ends[left_size] {
                let unary = UNARY.iter().filter(|_| is_unary).map(|&op| Recipe(op, left, None));
                let binary = rights.clone().flat_map(|right| {
                    let ops = COMMUTATIVE.iter().filter(move |_| left <= right).chain(&ORDERED);
                    ops.map(move |&op| Recipe(op, left, Some(right)))
                });
                for recipe in unary.chain(binary) {
                    if let Some(formula) = bank.consider(recipe, keeps) {
                        return Ok(Some(formula));
                    }
                    if bank.work > 20_000 {
                        meter.spend(std::mem::take(&mut bank.work)).await?;
                    }
                }
            }
        }
        if size > 1 {
            ends.push(bank.results.len());
        }
        for entry in ends[size - 1]..ends[size] {
            if let Some(formula) = bank.scaled(entry) {
                return Ok(Some(formula));
            }
            meter.spend(20 + std::mem::take(&mut bank.work)).await?;
        }
    }
    Ok(None)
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
    fn result(&self, Recipe(op, left, right): Recipe, sample: usize) -> i64 {
        let a = self.results[left][sample];
        match (op, right) {
            (_, Some(right)) => portable(op, a, self.results[right][sample]),
            (Op::Invert, _) => portable(Op::Ctz, !a, !a),
            (Op::Shl, _) => portable(op, 1, a),
            _ => portable(op, a, a),
        }
    }

    fn formula(&self, Recipe(op, left, right): Recipe) -> Formula {
        match (op, right) {
            (_, Some(right))
                if left > right
                    || !COMMUTATIVE.contains(&op)
                    || !matches!(self.entry(left), Number(_))
                    || op == Op::Mul =>
            {
                self.entry(left).with(op, self.entry(right))
            }
            (_, Some(right)) => self.entry(right).with(op, self.entry(left)),
            (Op::Invert, _) => self.entry(left).of(op).of(Op::Ctz),
            (Op::Shl, _) => Number(1).with(op, self.entry(left)),
            _ => self.entry(left).of(op),
        }
    }

    fn entry(&self, index: usize) -> Formula {
        self.atoms.get(index).cloned().unwrap_or_else(|| self.formula(self.recipes[index]))
    }

    fn consider(&mut self, recipe: Recipe, keeps: bool) -> Option<Formula> {
        self.work += 12;
        if (0..SAMPLES).all(|sample| self.result(recipe, sample) == self.target[sample]) {
            // It is not kept if it fails, or it would hide every other expression with these results.
            return self.confirmed(self.formula(recipe));
        }
        if keeps && self.results.len() < MOST_KEPT {
            self.work += 250;
            let results: Results = std::array::from_fn(|sample| self.result(recipe, sample));
            if !results.contains(&POISON) && self.seen.insert(FxBuildHasher.hash_one(results)) {
                self.results.push(results);
                self.recipes.push(recipe);
            }
        }
        None
    }

    /// An entry times a number plus a number, which no enumeration of constants could reach.
    fn scaled(&mut self, entry: usize) -> Option<Formula> {
        let (results, target) = (self.results[entry], self.target);
        let factor = match (1..SAMPLES).find(|&sample| results[sample] != results[0]) {
            Some(other) => {
                (target[other] - target[0]).checked_div(results[other].checked_sub(results[0])?)?
            }
            None => 0,
        };
        let rest = |sample: usize| target[sample].checked_sub(results[sample].checked_mul(factor)?);
        let offset =
            rest(0).filter(|&offset| (1..SAMPLES).all(|sample| rest(sample) == Some(offset)))?;
        (factor != 0 || entry == 0).then_some(())?;
        let positive = self.entry(entry).by(Op::Mul, factor.checked_abs()?);
        self.confirmed(if factor < 0 {
            Number(offset).with(Op::Sub, positive)
        } else {
            positive.by(Op::Add, offset)
        })
    }

    fn confirmed(&mut self, formula: Formula) -> Option<Formula> {
        let wrong = self.cells.iter().position(|&cell| !self.data.agrees(&formula, cell));
        self.work += 500 + 100 * wrong.unwrap_or(0) as u64;
        wrong.is_none().then_some(formula)
    }
}
