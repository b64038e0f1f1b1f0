//! Looks for a formula in a table: one expression, expressions by cases, or a self-similar one.

use super::Data;
use super::enumerate::fit;
use super::formula::Formula::{self, Number, Variable};
use crate::budget::Meter;
use crate::error::Result;
use crate::lab::language::Op;

const SHORT: usize = 4;
const LONG: usize = 6;
/// Only this many cells take part in the fitting. The caller confirms the formula on all.
const MOST_CELLS: usize = 1 << 13;

pub(super) struct Finder<'a> {
    pub data: &'a Data,
    pub meter: &'a Meter,
}

fn smallest(arity: usize) -> Formula {
    (1..arity).fold(Variable(0), |least, index| least.with(Op::Min, Variable(index)))
}

/// Ways to sort cells into classes: a formula, and how many values it takes from 0 up.
fn classifiers(arity: usize) -> Vec<(Formula, i64)> {
    let (a, b) = (Variable(0), Variable(arity - 1));
    let residue = |of: &Formula, modulus| (of.clone().by(Op::Rem, modulus), modulus);
    if arity == 1 {
        let bits = [
            a.clone().of(Op::Popcount),
            a.clone().by(Op::Add, -1).of(Op::Popcount),
            a.clone().of(Op::Ctz),
            a.clone().of(Op::Log2),
        ];
        let kinds = [
            a.clone().of(Op::Popcount).by(Op::Eq, 1),
            a.clone().by(Op::Add, 1).of(Op::Popcount).by(Op::Eq, 1),
            a.clone().of(Op::IsPrime),
        ];
        let residues = (2..=8).map(|modulus| residue(&a, modulus));
        return residues
            .chain(bits.iter().map(|of| residue(of, 2)))
            .chain(kinds.map(|kind| (kind, 2)))
            .collect();
    }
    let sum = a.clone().with(Op::Add, b.clone());
    let parities =
        (a.clone().by(Op::Rem, 2).by(Op::Mul, 2).with(Op::Add, b.clone().by(Op::Rem, 2)), 4);
    let orders = [
        a.clone().with(Op::Eq, b.clone()),
        a.clone().with(Op::Lt, b.clone()),
        b.clone().with(Op::Lt, a.clone()),
    ]
    .map(|order| (order, 2));
    let residues =
        [2, 3].into_iter().flat_map(|modulus| [&a, &b, &sum].map(|of| residue(of, modulus)));
    orders.into_iter().chain(residues).chain([parities]).collect()
}

impl Finder<'_> {
    /// Known cells, nearest the origin first.
    fn cells(&self, is_wanted: impl Fn(&[u64]) -> bool) -> Vec<usize> {
        let grid = self.data.grid;
        let side = (1..=grid.side())
            .take_while(|side| side.pow(grid.arity as u32) <= MOST_CELLS as u64)
            .last()
            .unwrap_or(1);
        let corner = crate::lab::Grid { to: grid.from + side - 1, ..grid };
        let points =
            (0..corner.len()).map(|index| corner.point(index)).filter(|point| is_wanted(point));
        let ranked = points.map(|point| (point.iter().sum::<u64>(), grid.index(&point)));
        let known = crate::order::ascending(ranked).into_iter().map(|entry| entry.1);
        known.filter(|&cell| self.data.values[cell] >= 0).collect()
    }

    async fn fit(&self, cells: &[usize], size: usize) -> Result<Option<Formula>> {
        self.meter.spend(50 * cells.len() as u64).await?;
        fit(self.data, cells, size, self.meter).await
    }

    async fn by_cases(&self, cells: &[usize]) -> Result<Option<Formula>> {
        'classifiers: for (classifier, classes) in classifiers(self.data.grid.arity) {
            let mut formula = None;
            for class in (0..classes).rev() {
                let is_in = |&cell: &usize| classifier.value(&self.data.grid.point(cell)) == class;
                let members: Vec<usize> = cells.iter().copied().filter(is_in).collect();
                if members.is_empty() {
                    continue;
                }
                let Some(own) = self.fit(&members, SHORT).await? else { continue 'classifiers };
                let is_truth =
                    matches!(classifier, Formula::Apply(Op::Eq | Op::Lt | Op::IsPrime, _));
                formula = Some(match formula {
                    None => own,
                    Some(rest) if is_truth => classifier.clone().choose(rest, own),
                    Some(rest) => classifier.clone().by(Op::Eq, class).choose(own, rest),
                });
            }
            return Ok(formula);
        }
        Ok(None)
    }

    /// If g(bn + r) = g(n), then (b - 1)n + r can lose its factors of b, and only the other residues need a formula.
    async fn self_similar(&self, cells: &[usize]) -> Result<Option<Formula>> {
        let (grid, values) = (self.data.grid, &self.data.values);
        for (base, rest) in
            [2u64, 3, 5, 7].into_iter().flat_map(|base| (0..base).map(move |rest| (base, rest)))
        {
            let children = cells.iter().map(|&cell| {
                (cell, (base * (grid.from + cell as u64) + rest - grid.from) as usize)
            });
            let mut pairs = children.take_while(|&(_, child)| child < values.len()).peekable();
            if pairs.peek().is_none() || !pairs.all(|(cell, child)| values[cell] == values[child]) {
                continue;
            }
            let others: Vec<usize> = cells
                .iter()
                .copied()
                .filter(|&cell| (grid.from + cell as u64) % base != rest)
                .collect();
            let own = match self.fit(&others, SHORT).await? {
                Some(own) => own,
                None => match self.by_cases(&others).await? {
                    Some(own) => own,
                    None => continue,
                },
            };
            let (base, rest) = (base as i64, rest as i64);
            let scaled = if rest == base - 1 {
                Variable(0).by(Op::Add, 1)
            } else {
                Variable(0).by(Op::Mul, if rest == 0 { 1 } else { base - 1 }).by(Op::Add, rest)
            };
            let core = match base {
                2 => scaled.clone().with(Op::Div, scaled.of(Op::Lowbit)),
                _ => scaled
                    .clone()
                    .with(Op::Div, scaled.with(Op::Gcd, Number(base.pow(i64::MAX.ilog(base))))),
            };
            let reduced = if rest == base - 1 {
                core.by(Op::Add, -1)
            } else {
                core.by(Op::Add, -rest).by(Op::Div, if rest == 0 { 1 } else { base - 1 })
            };
            return Ok(Some(own.substituting(&reduced)));
        }
        Ok(None)
    }

    /// A formula for all but the first values or the border. A border of ones gets a case of its own if it can.
    pub async fn formula(&self, tries_hard: bool) -> Result<Option<Formula>> {
        let grid = self.data.grid;
        let start = if grid.arity == 1 {
            grid.from + (grid.side() / 8).min(16)
        } else {
            grid.from.max(1) + 1
        };
        let cells = self.cells(|point| point.iter().all(|&coordinate| coordinate >= start));
        let mut found = self.fit(&cells, SHORT).await?;
        if found.is_none() && grid.arity == 1 {
            found = self.self_similar(&cells).await?;
        }
        if found.is_none() {
            found = self.by_cases(&cells).await?;
        }
        if found.is_none() && tries_hard {
            found = self.fit(&cells, LONG).await?;
        }
        let Some(inside) = found.clone().filter(|_| grid.arity > 1) else { return Ok(found) };
        let border = self.cells(|point| point.iter().min() == Some(&(start - 1)));
        if border.iter().all(|&cell| self.data.agrees(&inside, cell)) {
            return Ok(found);
        }
        let on_border = smallest(grid.arity).by(Op::Eq, start as i64 - 1);
        Ok(self.fit(&border, SHORT).await?.map(|own| on_border.choose(own, inside)).or(found))
    }
}
