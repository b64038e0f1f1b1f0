//! Looks for a formula in a table: one expression, expressions by cases, a self-similar one,
//! or the XOR or the nim product of one for each argument.

use super::conditions::conditions;
use super::data::{Data, MISSING};
use super::enumerate::fit;
use super::formula::Formula::{self, Number, Variable};
use super::period;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::rules::language::{Op, apply};
use crate::table::Grid;

const SHORT: usize = 4;
const LONG: usize = 6;
/// A formula of this weight is not worth a longer search for a better one.
const LIGHT: usize = 14;
const MOST_CASES: usize = 6;
const MOST_EXCEPTIONS: usize = 3;
/// A table is self-similar only if the part that recurs changes its value this often.
const FEWEST_CHANGES: usize = 8;
/// Only this many cells take part in the fitting. The caller confirms the formula on all.
const MOST_CELLS: u64 = 1 << 13;

struct Case {
    when: Formula,
    own: Formula,
}

struct Choice {
    case: Case,
    /// The cells that it leaves unexplained.
    rest: Vec<usize>,
}

pub(super) struct Finder<'a> {
    data: &'a Data,
    /// The least size, of every coordinate, that the formula must hold from.
    start: u64,
    /// The known cells in a cube from there.
    cells: Vec<usize>,
    meter: &'a Meter,
}

impl<'a> Finder<'a> {
    pub fn new(data: &'a Data, start: u64, meter: &'a Meter) -> Self {
        let grid = data.grid;
        // The last quarter is held back, so that a chance fit can still fail.
        let sizes = (start..=grid.to - grid.side() / 4)
            .take_while(|size| (size - start + 1).pow(grid.arity as u32) <= MOST_CELLS);
        let mut cells = vec![0];
        for _ in 0..grid.arity {
            for outer in std::mem::take(&mut cells) {
                let row = outer as u64 * grid.side();
                cells.extend(sizes.clone().map(|size| (row + size - grid.from) as usize));
            }
        }
        cells.retain(|&cell| data.values[cell] >= 0);
        Finder { data, start, cells, meter }
    }

    /// One short expression, or the lighter of two lists of cases.
    async fn by_cases(&self, cells: &[usize]) -> Result<Option<Formula>> {
        let mut best = None::<Formula>;
        for price in [0, 1] {
            let Some(formula) = self.list_cases(cells.to_vec(), price).await? else { break };
            if best.as_ref().is_none_or(|best| formula.weight() < best.weight()) {
                best = Some(formula);
            }
        }
        Ok(best)
    }

    /// Each case explains as many of the cells left as any could, for the `price` of its length.
    async fn list_cases(&self, mut left: Vec<usize>, price: usize) -> Result<Option<Formula>> {
        let (data, meter) = (self.data, self.meter);
        let mut cases: Vec<Case> = Vec::new();
        while cases.len() < MOST_CASES {
            if let Some(last) = fit(data, &left, SHORT, meter).await? {
                return Ok(Some(
                    cases.into_iter().rfold(last, |rest, case| case.when.choose(case.own, rest)),
                ));
            }
            // Only the first cases may be as thin as a border or a diagonal.
            let fewest = if cases.len() < 2 { 0 } else { left.len() / 9 };
            let Some(Choice { case, rest }) = self.best_case(&left, fewest, price).await? else {
                break;
            };
            cases.push(case);
            left = rest;
        }
        Ok(None)
    }

    /// It takes more than `fewest` of the cells, but not all.
    async fn best_case(
        &self,
        cells: &[usize],
        fewest: usize,
        price: usize,
    ) -> Result<Option<Choice>> {
        let (data, meter) = (self.data, self.meter);
        let (mut best, mut best_merit) = (None, 0);
        for when in conditions(data.grid.arity) {
            let (mut inside, mut outside) = (Vec::new(), Vec::new());
            for &cell in cells {
                let side = if data.evaluate(&when, cell) == 1 { &mut inside } else { &mut outside };
                side.push(cell);
                meter.spend(200).await?;
            }
            let merit = |weight: usize| 1000 * inside.len() / (price * weight + 2);
            if inside.len() > fewest
                && merit(1) > best_merit
                && !outside.is_empty()
                && let Some(own) = fit(data, &inside, SHORT, meter).await?
                && merit(own.weight()) > best_merit
            {
                best_merit = merit(own.weight());
                best = Some(Choice { case: Case { when, own }, rest: outside });
            }
        }
        Ok(best)
    }

    /// For one argument, a formula for the sizes of one residue.
    pub async fn on_residue(&self, modulus: u64, rest: u64) -> Result<Option<Formula>> {
        let has_it = |&cell: &usize| (self.data.grid.from + cell as u64) % modulus == rest;
        let cells = Vec::from_iter(self.cells.iter().copied().filter(has_it));
        fit(self.data, &cells, SHORT, self.meter).await
    }

    /// Whether g(base · n + rest) = g(n) all through the table, with enough changes of value to mean something.
    fn recurs(&self, base: u64, rest: u64) -> bool {
        let (values, from) = (&self.data.values, self.data.grid.from);
        let (mut changes, mut last) = (0, MISSING);
        for &cell in &self.cells {
            let child = (base * (from + cell as u64) + rest - from) as usize;
            let Some(&value) = values.get(child) else { continue };
            if value != values[cell] {
                return false;
            }
            changes += usize::from(value != last);
            last = value;
        }
        changes >= FEWEST_CHANGES
    }

    /// If g(bn + r) = g(n), then (b - 1)n + r can lose its factors of b, and only the other residues need a formula.
    async fn self_similar(&self) -> Result<Option<Formula>> {
        let (data, from) = (self.data, self.data.grid.from);
        for (base, rest) in
            [2u64, 3, 5, 7].into_iter().flat_map(|base| (0..base).map(move |rest| (base, rest)))
        {
            if !self.recurs(base, rest) {
                continue;
            }
            let mut others = self.cells.clone();
            others.retain(|&cell| (from + cell as u64) % base != rest);
            let Some(own) = self.by_cases(&others).await? else { continue };
            let reduced = reduction(base as i64, rest as i64);
            let (mut formula, mut exceptions) = (own.substituting(&reduced), 0);
            // An irregular first value is inherited by all that reduce to it.
            for &cell in &self.cells {
                if exceptions <= MOST_EXCEPTIONS && !data.agrees(&formula, cell) {
                    let is_heir = reduced.clone().by(Op::Eq, data.evaluate(&reduced, cell));
                    formula = is_heir.choose(Number(data.values[cell]), formula);
                    exceptions += 1;
                }
                self.meter.spend(1000).await?;
            }
            if exceptions <= MOST_EXCEPTIONS {
                return Ok(Some(formula));
            }
        }
        Ok(None)
    }

    /// If each argument is a game of its own, the lines through a cell of value 0 are their tables, and
    /// `join` is XOR. In a tartan game it is the nim product, and the cell is worth 1.
    async fn of_lines(&self, join: Op) -> Result<Option<Formula>> {
        let data = self.data;
        let grid = self.data.grid;
        let neutral = i64::from(join == Op::NimProduct);
        let mut corner = (grid.from..=grid.to.min(self.start + 2 * neutral as u64))
            .map(|size| vec![size; grid.arity]);
        let Some(origin) = corner.find(|point| data.values[grid.index(point)] == neutral) else {
            return Ok(None);
        };
        let along = |axis: usize, size: u64| {
            let mut point = origin.clone();
            point[axis] = size;
            data.values[grid.index(&point)]
        };
        for &cell in &self.cells {
            let sizes = grid.point(cell).into_iter().enumerate();
            if sizes.fold(neutral, |total, (axis, size)| apply(join, total, along(axis, size), 0))
                != data.values[cell]
            {
                return Ok(None);
            }
            self.meter.spend(500).await?;
        }
        let mut total: Option<Formula> = None;
        for axis in 0..grid.arity {
            let values = (grid.from..=grid.to).map(|size| along(axis, size)).collect();
            let line = Data { grid: Grid { arity: 1, ..grid }, values, ..*data };
            let own = match period::observe(&line, self.meter).await? {
                Some(periodic) => periodic.formula(self.meter).await?,
                None => Box::pin(Finder::new(&line, self.start, self.meter).formula()).await?,
            };
            let Some(own) = own.map(|own| own.substituting(&Variable(axis))) else {
                return Ok(None);
            };
            if own != Number(neutral) {
                total = Some(total.map_or(own.clone(), |total| total.with(join, own)));
            }
        }
        Ok(total)
    }

    pub async fn formula(&self) -> Result<Option<Formula>> {
        let mut found = fit(self.data, &self.cells, SHORT, self.meter).await?;
        if found.is_some() {
            return Ok(found);
        }
        found = match self.data.grid.arity {
            1 => self.self_similar().await?,
            _ => match self.of_lines(Op::Xor).await? {
                None => self.of_lines(Op::NimProduct).await?,
                sum => sum,
            },
        };
        if found.is_none() {
            found = self.by_cases(&self.cells).await?;
        }
        let weight = found.as_ref().map_or(usize::MAX, Formula::weight);
        if weight <= LIGHT {
            return Ok(found);
        }
        let long = fit(self.data, &self.cells, LONG, self.meter).await?;
        // Cases explain more than a dense expression, unless that is far shorter.
        Ok(long.filter(|long| long.weight() * 3 / 2 < weight).or(found))
    }
}

/// What is left of n once it has lost every last digit `rest` in this base.
fn reduction(base: i64, rest: i64) -> Formula {
    let n = Variable(0);
    match (base, rest) {
        (2, 0) => return n.without_twos(),
        (2, _) => return n.clone().with(Op::Shr, n.trailing_ones()),
        _ => {}
    }
    let (factor, shift) = if rest % (base - 1) == 0 { (1, rest.min(1)) } else { (base - 1, rest) };
    let scaled = n.by(Op::Mul, factor).by(Op::Add, shift);
    let powers = scaled.clone().by(Op::Gcd, base.pow(i64::MAX.ilog(base)));
    scaled.with(Op::Div, powers).by(Op::Add, -shift).by(Op::Div, factor)
}
