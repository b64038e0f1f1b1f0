//! Typed rules as the source of a table. Every value is exact.

use std::ops::Range;
use std::rc::Rc;

use super::grid::Grid;
use super::source::{Source, Values};
use crate::core::budget::{Meter, STRIDE, Task};
use crate::core::error::Result;
use crate::core::game::Axes;
use crate::core::nimber::Nimber;
use crate::core::oracle::{Hunt, Period};
use crate::core::parts::MOST_STONES;
use crate::rules::language::Value;
use crate::rules::leaves::Leaves;
use crate::rules::values::{Rules, Trail};

impl Source {
    /// `None` if the main kind has no arguments, or a list.
    pub fn of_rules(name: &str, rules: &Rc<Rules>, least: u64) -> Option<Self> {
        let main = Some(rules.main_kind()).filter(|main| main.arity > 0 && !main.has_list)?;
        let variables = main.names();
        let axes = Axes { variables, least, most: MOST_STONES, studied_to: None };
        Some(Source { name: name.into(), axes, values: rules.clone() })
    }
}

impl Values for Rules {
    fn value(&self, point: &[u64]) -> Option<Nimber> {
        let value = match point {
            &[size] if self.has_plain_piles() => self.exact(&[size, 0]),
            _ => self.exact(&self.row_of(0, point)),
        };
        value.map(|value| u64::from(value).into())
    }

    fn fill<'a>(&'a self, grid: Grid, cells: Range<usize>, meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(async move {
            let (mut trail, mut row) = (Trail::default(), self.row_of(0, &grid.point(0)));
            // A heap table finds all smaller piles on its way to the last.
            let first = if self.has_heap_table() {
                cells.end.saturating_sub(1).max(cells.start)
            } else {
                cells.start
            };
            for index in first..cells.end {
                grid.write_point(index, &mut row);
                self.compute(&mut trail, &row, u64::MAX, meter).await?;
            }
            Ok(())
        })
    }

    fn options<'a>(
        &'a self,
        point: &'a [u64],
        count: usize,
        meter: &'a Meter,
    ) -> Task<'a, Vec<String>> {
        Box::pin(async move { self.first_options(&self.row_of(0, point), count, meter).await })
    }

    fn proved_period(&self) -> Option<Period> {
        Rules::proved_period(self)
    }

    fn constants(&self) -> &[(String, Value)] {
        &self.program().constants
    }
}

impl Rules {
    /// What a move to each of the first values leaves, for a part whose value has been found.
    pub(crate) async fn first_options(
        &self,
        row: &[u64],
        count: usize,
        meter: &Meter,
    ) -> Result<Vec<String>> {
        let (mut found, mut options) = (vec![None; count], Rules::options(self, row, None));
        let mut note = |leaves: &Leaves| {
            let value =
                self.rows(&leaves.rows).try_fold(0, |total, row| Some(total ^ self.exact(row)?));
            if let Some(slot @ None) = value.and_then(|value| found.get_mut(value as usize)) {
                *slot = Some(self.write(leaves));
            }
            found.iter().all(Option::is_some)
        };
        while let Hunt::OutOfWork = options.find(STRIDE, &mut note)? {
            meter.spend(STRIDE).await?;
        }
        Ok(found.into_iter().map_while(|option| option).collect())
    }
}
