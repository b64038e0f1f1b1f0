//! The positions that a rule is sought in, with their exact values.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::pattern::data::Data;
use crate::rules::language::Expression;
use crate::rules::values::{Rules, Trail};
use crate::table::{Grid, ListTable};

const MOST_CELLS: f64 = 70_000.0;
/// Long lists of small entries and short lists of large ones each show things that the other cannot.
/// These are lengths with the entries' spread, and the cheapest come first.
const LIST_TABLES: [(usize, u64); 13] = [
    (2, 3),
    (3, 3),
    (4, 2),
    (2, 9),
    (3, 5),
    (4, 3),
    (5, 2),
    (6, 2),
    (2, 20),
    (3, 8),
    (4, 5),
    (5, 3),
    (3, 12),
];
const ORDERED_TABLES: [(usize, u64); 4] = [(3, 7), (5, 8), (3, 20), (4, 13)];
/// Lengths and spreads past those tables, with how many random lists of each a rule is tried on.
const UNSEEN_LISTS: [(usize, u64); 4] = [(7, 2), (8, 3), (5, 7), (3, 30)];
const UNSEEN_OF_EACH: usize = 100;
const UNSEEN_WORK: u64 = 150_000_000;
const LIST_WORK: u64 = 600_000_000;
const MOST_LISTS: usize = 30_000;
/// The positions must hold this many times the bits that it takes to choose a rule.
const LEAST_EVIDENCE: f64 = 2.5;

#[derive(Default)]
pub(crate) struct Census {
    /// A list's starts with `*`.
    pub names: Vec<String>,
    pub points: Vec<Vec<u64>>,
    pub values: Vec<u64>,
    pub from: u64,
    /// It has every position up to this size and, of lists, this length. It may have others too.
    pub checked_to: u64,
    pub checked_length: Option<usize>,
}

impl Census {
    pub async fn of_table(data: &Data, names: &[String], meter: &Meter) -> Result<Self> {
        let side = MOST_CELLS.powf(1.0 / data.grid.arity as f64) as u64;
        let corner = Grid { to: data.grid.to.min(data.grid.from + side.max(2) - 1), ..data.grid };
        let checked_to = corner.to.min(data.complete_to);
        let mut census =
            Census { names: names.to_vec(), from: corner.from, checked_to, ..Census::default() };
        for point in (0..corner.len()).map(|cell| corner.point(cell)) {
            if let Ok(value) = data.values[data.grid.index(&point)].try_into() {
                census.points.push(point);
                census.values.push(value);
            }
            meter.spend(60).await?;
        }
        Ok(census)
    }

    /// Of the one table that is asked for, or else of as many as are quick to make.
    pub async fn of_lists(
        rules: &Rc<Rules>,
        from: Option<u64>,
        asked: Option<ListTable>,
        meter: &Meter,
    ) -> Result<Self> {
        let from = asked
            .as_ref()
            .map(|table| table.from)
            .or(from)
            .unwrap_or_else(|| ListTable::start(rules));
        let usual = LIST_TABLES.iter().filter_map(|&(length, spread)| {
            let table = ListTable::new(rules, Some(from), from.max(1) + spread, Some(length)).ok();
            table.filter(|table| table.points().nth(MOST_LISTS).is_none())
        });
        let until = if asked.is_some() { u64::MAX } else { meter.work() + LIST_WORK };
        let tables = asked.map_or_else(|| usual.collect(), |table| vec![table]);

        let mut census = Census { names: rules.main_kind().names(), from, ..Census::default() };
        let (mut seen, mut best) = (FxHashSet::default(), 0);
        'tables: for table in tables {
            for point in table.points() {
                if meter.work() > until {
                    break 'tables;
                } else if seen.insert(point.clone()) {
                    census.values.push(table.value(&point, meter).await?);
                    census.points.push(point);
                }
            }
            let merit = table.to.max(1) * table.length.min(4).pow(3) as u64;
            if merit > best {
                (best, census.checked_to, census.checked_length) =
                    (merit, table.to, Some(table.length));
            }
        }
        Ok(census)
    }

    /// Of random lists that are longer or larger than a rule was fitted to, as many as are quick to value.
    pub async fn of_unseen_lists(rules: &Rc<Rules>, from: u64, meter: &Meter) -> Result<Self> {
        let mut census = Census { names: rules.main_kind().names(), from, ..Census::default() };
        let (mut rng, until) = (fastrand::Rng::with_seed(1), meter.work() + UNSEEN_WORK);
        let shapes = UNSEEN_LISTS.into_iter().cycle().take(UNSEEN_LISTS.len() * UNSEEN_OF_EACH);
        for (length, spread) in shapes {
            let numbers = 0..rules.main_kind().arity + length;
            let point = Vec::from_iter(numbers.map(|_| from + rng.u64(0..=spread)));
            let (row, work) = (rules.row_of(0, &point), until.saturating_sub(meter.work()));
            match rules.compute(&mut Trail::default(), &row, work, meter).await {
                Ok(Some(value)) => {
                    census.points.push(point);
                    census.values.push(value.into());
                }
                Err(error) if error.code() == "out_of_time" => return Err(error),
                // Rules need not make sense of every list.
                Err(_) => {}
                Ok(None) => break,
            }
        }
        Ok(census)
    }

    /// Of the lists that pass a test of their order. They are few, so it goes further.
    pub async fn of_ordered_lists(
        rules: &Rc<Rules>,
        from: u64,
        order: &Expression,
        meter: &Meter,
    ) -> Result<Self> {
        let mut census = Census { names: rules.main_kind().names(), from, ..Census::default() };
        let (mut seen, until) = (FxHashSet::default(), meter.work() + LIST_WORK);
        for (length, spread) in ORDERED_TABLES {
            let Ok(table) = ListTable::new(rules, Some(from), from + spread, Some(length)) else {
                break;
            };
            for point in table.points().take_while(|_| meter.work() < until) {
                meter.spend(order.cost()).await?;
                if order.value(&point) == Ok(1) && seen.insert(point.clone()) {
                    census.values.push(table.value(&point, meter).await?);
                    census.points.push(point);
                }
            }
            if meter.work() < until {
                (census.checked_to, census.checked_length) = (table.to, Some(length));
            }
        }
        Ok(census)
    }

    /// In bits: how surprising it would be to tell the lost positions from the won ones by chance.
    fn evidence(&self) -> f64 {
        let all = self.values.len();
        let lost = self.values.iter().filter(|&&value| value == 0).count();
        match lost.min(all - lost) {
            0 => all as f64,
            rare => rare as f64 * (1.0 + (all as f64 / rare as f64).log2()),
        }
    }

    /// Whether a rule that fits can be believed, if it took this many bits to choose it.
    pub fn supports(&self, choice: usize) -> bool {
        LEAST_EVIDENCE * (choice as f64) < self.evidence()
    }

    pub fn is_lost(&self, index: usize) -> bool {
        self.values[index] == 0
    }

    pub fn has_list(&self) -> bool {
        self.names.last().is_some_and(|name| name.starts_with('*'))
    }

    /// A position's least number.
    pub fn least(&self, index: usize) -> u64 {
        self.points[index].iter().copied().min().unwrap_or(0)
    }
}
