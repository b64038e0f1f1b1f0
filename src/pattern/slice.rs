//! The parts of one kind that have some arguments fixed, as a table of their own.

use std::ops::Range;
use std::rc::Rc;

use crate::core::budget::{Meter, Task};
use crate::core::game::Axes;
use crate::core::nimber::Nimber;
use crate::core::parts::MOST_STONES;
use crate::rules::claim::Sizes;
use crate::rules::values::{Rules, Trail};
use crate::table::{Grid, Source, Values};

#[derive(Clone, PartialEq)]
pub(super) struct Slice {
    pub kind: usize,
    pub fixed: Vec<Option<u64>>,
}

struct Sliced {
    rules: Rc<Rules>,
    slice: Slice,
}

impl Slice {
    pub fn whole(rules: &Rules, kind: usize) -> Self {
        Slice { kind, fixed: vec![None; rules.program().kinds[kind].arity] }
    }

    pub fn free_axes(&self) -> Vec<usize> {
        (0..self.fixed.len()).filter(|&axis| self.fixed[axis].is_none()).collect()
    }

    pub fn sizes_from(&self, start: u64) -> Vec<Sizes> {
        self.fixed.iter().map(|fixed| fixed.map_or(Sizes::From(start), Sizes::Only)).collect()
    }

    /// `point` has the free arguments.
    pub fn row(&self, rules: &Rules, point: &[u64]) -> Vec<u64> {
        let mut free = point.iter().copied();
        let sizes = self.fixed.iter().filter_map(|fixed| fixed.or_else(|| free.next()));
        rules.row_of(self.kind, &Vec::from_iter(sizes))
    }

    /// It must have a free argument.
    pub fn source(&self, rules: &Rc<Rules>) -> Source {
        let names = rules.program().kinds[self.kind].names();
        let variables = self.free_axes().into_iter().map(|axis| names[axis].clone()).collect();
        Source {
            name: String::new(),
            axes: Axes { variables, least: 0, most: MOST_STONES, studied_to: None },
            values: Rc::new(Sliced { rules: rules.clone(), slice: self.clone() }),
        }
    }
}

impl Values for Sliced {
    fn value(&self, point: &[u64]) -> Option<Nimber> {
        Some(u64::from(self.rules.exact(&self.slice.row(&self.rules, point))?).into())
    }

    fn fill<'a>(&'a self, grid: Grid, cells: Range<usize>, meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(async move {
            let mut trail = Trail::default();
            for cell in cells {
                let row = self.slice.row(&self.rules, &grid.point(cell));
                self.rules.compute(&mut trail, &row, u64::MAX, meter).await?;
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
        Box::pin(async move {
            self.rules.first_options(&self.slice.row(&self.rules, point), count, meter).await
        })
    }
}
