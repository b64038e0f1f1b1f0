//! The search's usual case, where all that a batch leaves has its value in one of the memo's arrays.

use super::language::Component;
use super::machine::{Batch, MOST_LANES, Machine, quickly};
use super::memo::{Memo, UNKNOWN};

/// A kind's array, and an index into it for each lane, or one for all.
type Lookup<'a> = (&'a [u32], &'a [i64]);

pub(super) struct Arrays {
    /// Room for the indices of components with two arguments, and for each lane's value.
    indices: [Vec<i64>; 3],
    totals: [u32; MOST_LANES],
}

impl Default for Arrays {
    fn default() -> Self {
        Arrays { indices: Default::default(), totals: [0; MOST_LANES] }
    }
}

/// Each component's values lie at equal steps in its array, so no index is needed but the first and the last.
fn mark_strided(
    memo: &Memo,
    machine: &Machine,
    batch: &Batch,
    totals: &mut [u32],
    seen: &mut [bool],
) -> Option<()> {
    totals.fill(0);
    let (gaps, mut bits) = (totals.len() - 1, 0);
    for component in &batch.components {
        let dense = &memo.dense[component.kind];
        let mut first = 0usize;
        let mut last = 0usize;
        let mut largest = 0;
        for &argument in &component.arguments {
            let (a, b) = machine.ends(argument);
            largest = largest.max(a).max(b);
            first = first.wrapping_mul(dense.side).wrapping_add(a as usize);
            last = last.wrapping_mul(dense.side).wrapping_add(b as usize);
        }
        (largest < dense.side as i64).then_some(())?;
        let add = |(total, &value): (&mut u32, &u32)| {
            *total ^= value;
            bits |= value;
        };
        let values = dense.values.get(first.min(last)..=first.max(last))?;
        match (values.len() - 1, first <= last) {
            (0, _) => totals.iter_mut().zip(std::iter::repeat(&values[0])).for_each(add),
            (span, true) if span == gaps => totals.iter_mut().zip(values).for_each(add),
            (span, false) if span == gaps => {
                totals.iter_mut().zip(values.iter().rev()).for_each(add)
            }
            (span, true) => totals.iter_mut().zip(values.iter().step_by(span / gaps)).for_each(add),
            (span, false) => {
                totals.iter_mut().zip(values.iter().rev().step_by(span / gaps)).for_each(add)
            }
        }
    }
    ((bits as usize) < seen.len())
        .then(|| totals.iter().for_each(|&total| seen[total as usize] = true))
}

fn look_up<'a>(
    memo: &'a Memo,
    machine: &'a Machine,
    component: &Component,
    room: &'a mut Vec<i64>,
) -> Option<Lookup<'a>> {
    let dense = &memo.dense[component.kind];
    match component.arguments[..] {
        _ if component.count.is_some() => None,
        [a] => Some((&dense.values, machine.column(a))),
        [a, b] => {
            let a = machine.column(a);
            let b = machine.column(b);
            let shift = dense.side.checked_ilog2()?;
            room.resize(a.len().max(b.len()), 0);
            quickly(a, b, room, shift + 1, |a, b| (a << shift) | b).then_some((&dense.values, room))
        }
        _ => None,
    }
}

#[inline(always)]
fn value_at(values: &[u32], index: i64) -> u32 {
    if (index as u64) < values.len() as u64 { values[index as usize] } else { UNKNOWN }
}

impl Arrays {
    /// Marks the values of the first lanes in `seen`, whose length is a power of two. Returns how many lanes that was.
    // A browser optimises a small function sooner than the large one that would hold it.
    #[inline(never)]
    pub fn mark(
        &mut self,
        memo: &Memo,
        machine: &Machine,
        batch: &Batch,
        seen: &mut [bool],
    ) -> usize {
        let Some(lanes) = machine.all_lanes() else { return 0 };
        let is_simple = batch.components.len() <= self.indices.len()
            && batch.components.iter().all(|each| each.arguments.len() == 1);
        if batch.is_strided && !is_simple {
            return mark_strided(memo, machine, batch, &mut self.totals[..lanes], seen)
                .map_or(0, |()| lanes);
        } else if batch.components.len() > self.indices.len() {
            return 0;
        }
        let mut common = 0;
        let mut columns = [<Lookup>::default(); 3];
        let mut count = 0;
        for (component, room) in batch.components.iter().zip(&mut self.indices) {
            match look_up(memo, machine, component, room) {
                Some((values, &[index])) if value_at(values, index) != UNKNOWN => {
                    common ^= value_at(values, index)
                }
                Some(column @ (_, [_, _, ..])) => (columns[count], count) = (column, count + 1),
                _ => return 0,
            }
        }
        // An unknown value is past the end of `seen`, even where another would cancel it.
        let mut mark = |a: u32, b: u32| {
            let fits = ((a | b | common) as usize) < seen.len();
            fits && seen.get_mut((a ^ b ^ common) as usize).map(|slot| *slot = true).is_some()
        };
        match columns[..count] {
            [(values, lanes)] => {
                lanes.iter().take_while(|&&index| mark(value_at(values, index), 0)).count()
            }
            [(first, lanes), (second, others)] => {
                let pairs = lanes.iter().zip(others);
                pairs.take_while(|&(&a, &b)| mark(value_at(first, a), value_at(second, b))).count()
            }
            _ => 0,
        }
    }

    /// Writes the value of each lane from `first` on, a column at a time.
    pub fn add_up(
        &mut self,
        memo: &Memo,
        machine: &Machine,
        batch: &Batch,
        first: usize,
        totals: &mut Vec<u32>,
    ) -> Option<()> {
        totals.clear();
        totals.resize(machine.all_lanes()? - first, 0);
        for component in &batch.components {
            let (values, indices) = look_up(memo, machine, component, &mut self.indices[0])?;
            for (total, lane) in totals.iter_mut().zip(first..) {
                *total ^= Some(value_at(values, indices[lane.min(indices.len() - 1)]))
                    .filter(|&value| value != UNKNOWN)?;
            }
        }
        Some(())
    }
}
