//! Formulas for the parts that the main one does not cover: other kinds, borders and first values.
//! Each is a guess from a small table, which a proof then checks with the rest.

use std::rc::Rc;

use super::found::Found;
use super::slice::Slice;
use super::study;
use super::tabulate::Subject;
use super::trial::Goal;
use crate::core::budget::{Meter, STRIDE};
use crate::core::error::Result;
use crate::rules::claim::{About, Piece, Sizes};
use crate::rules::language::Expression;
use crate::rules::rows::kind_of;
use crate::rules::values::{Rules, Trail};
use crate::table::Grid;

/// The most parts of one kind that are given one by one.
const MOST_POINTS: f64 = 1024.0;
const WORK_PER_POINT: u64 = 5 * STRIDE;
/// A formula of several arguments that starts later than this has too many borders to go through.
const MOST_BORDERS: u64 = 4;
const MOST_SLICES: usize = 24;
/// The tables that formulas are guessed from. One along a border may need a whole square behind it.
const KIND_CELLS: usize = 2048;
const BORDER_CELLS: usize = 128;

pub(super) struct Lemma {
    pub slice: Slice,
    pub found: Found,
    /// Its formula, in the free arguments.
    pub text: String,
    pub piece: Piece,
}

#[derive(Default)]
pub(super) struct Lemmas {
    points: Vec<Piece>,
    pub formulas: Vec<Lemma>,
    barren: Vec<Slice>,
}

impl Lemmas {
    pub fn pieces(&self) -> Vec<Piece> {
        self.points.iter().chain(self.formulas.iter().map(|lemma| &lemma.piece)).cloned().collect()
    }

    /// Gives one part its true value.
    pub fn correct(&mut self, rules: &Rules, about: About, row: &[u64], value: u64) {
        let kind = kind_of(row);
        let sizes =
            row[..rules.program().kinds[kind].arity].iter().copied().map(Sizes::Only).collect();
        let result = if about == About::Losing { u64::from(value == 0) } else { value };
        let formula = Expression::new(&result.to_string(), &[], &[]).expect("a value is a number");
        self.points.push(Piece { kind, sizes, formula: formula.into(), is_partial: false });
    }

    /// The size from which a slice has a formula.
    async fn start_of(
        &mut self,
        rules: &Rc<Rules>,
        goal: &Goal,
        slice: &Slice,
        meter: &Meter,
    ) -> Result<Option<u64>> {
        let is_early =
            goal.from <= if slice.fixed.len() == 1 { MOST_POINTS as u64 } else { MOST_BORDERS };
        if is_early && *slice == Slice::whole(rules, 0) {
            return Ok(Some(goal.from));
        } else if let Some(lemma) = self.formulas.iter().find(|lemma| lemma.slice == *slice) {
            return Ok(Some(lemma.found.start));
        } else if slice.free_axes().is_empty() || self.barren.contains(slice) {
            return Ok(None);
        }
        match Lemma::seek(rules, goal.about, slice, meter).await {
            Ok(Some(lemma)) => {
                self.formulas.push(lemma);
                return Ok(self.formulas.last().map(|lemma| lemma.found.start));
            }
            Err(error) if error.is_out_of_budget() => return Err(error),
            // Rules need make no sense where play never comes.
            _ => self.barren.push(slice.clone()),
        }
        Ok(None)
    }

    /// Says whether this part is now covered.
    pub async fn cover(
        &mut self,
        rules: &Rc<Rules>,
        goal: &Goal,
        row: &[u64],
        meter: &Meter,
    ) -> Result<bool> {
        let (mut slice, mut side) = (Slice::whole(rules, kind_of(row)), 0);
        while let Some(start) = self.start_of(rules, goal, &slice, meter).await? {
            let below =
                Vec::from_iter(slice.free_axes().into_iter().filter(|&axis| row[axis] < start));
            if below.is_empty() {
                return Ok(self.pieces().iter().any(|piece| piece.covers(row)));
            }
            below.into_iter().for_each(|axis| slice.fixed[axis] = Some(row[axis]));
            side = start;
        }
        if !slice.free_axes().is_empty() {
            // With no formula, the corner goes well past this part, to cover its neighbours too.
            let largest = row[..slice.fixed.len()].iter().copied().fold(0, u64::max);
            side = largest.saturating_mul(2) + 8;
        }
        self.add_corner(rules, goal, slice.kind, side, meter).await?;
        Ok(self.points.iter().any(|piece| piece.covers(row)))
    }

    /// Gives the exact values of a kind's smallest parts, where nothing else covers them.
    async fn add_corner(
        &mut self,
        rules: &Rules,
        goal: &Goal,
        kind: usize,
        side: u64,
        meter: &Meter,
    ) -> Result<()> {
        let (slice, covering) = (Slice::whole(rules, kind), self.pieces());
        let arity = slice.fixed.len().max(1);
        let side = side.clamp(1, MOST_POINTS.powf(1.0 / arity as f64).round() as u64);
        let (corner, mut trail) = (Grid { arity, from: 0, to: side - 1 }, Trail::default());
        for cell in 0..corner.len() {
            let (point, row) = (corner.point(cell), slice.row(rules, &corner.point(cell)));
            let is_asked = kind == 0 && point.iter().all(|&size| size >= goal.from);
            if is_asked || covering.iter().any(|piece| piece.covers(&row)) {
                continue;
            }
            match rules.compute(&mut trail, &row, WORK_PER_POINT, meter).await {
                Ok(Some(value)) => self.correct(rules, goal.about, &row, value.into()),
                Err(error) if error.is_out_of_budget() => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    /// Seeks a formula for every other kind and for every border, whether or not play reaches it.
    pub async fn survey(&mut self, rules: &Rc<Rules>, goal: &Goal, meter: &Meter) -> Result<()> {
        let kinds = &rules.program().kinds;
        let mut slices = Vec::from_iter(
            (0..kinds.len())
                .filter(|&kind| !kinds[kind].has_list)
                .map(|kind| Slice::whole(rules, kind)),
        );
        for next in 0..MOST_SLICES {
            let Some(slice) = slices.get(next).cloned() else { break };
            let start = self.start_of(rules, goal, &slice, meter).await?.unwrap_or(0);
            for axis in slice.free_axes() {
                for size in 0..start.min(MOST_BORDERS) {
                    let mut border = slice.clone();
                    border.fixed[axis] = Some(size);
                    if !border.free_axes().is_empty() && !slices.contains(&border) {
                        slices.push(border);
                    }
                }
            }
        }
        Ok(())
    }
}

impl Lemma {
    async fn seek(
        rules: &Rc<Rules>,
        about: About,
        slice: &Slice,
        meter: &Meter,
    ) -> Result<Option<Self>> {
        let source = slice.source(rules);
        let is_line_of_border = source.variables().len() == 1 && slice.fixed.len() > 1;
        let cells = if is_line_of_border { BORDER_CELLS } else { KIND_CELLS };
        let found =
            study::glance(&source, &Subject::Rules(rules.clone()), about, cells, meter).await?;
        let Some(found) = found else { return Ok(None) };
        let Some(text) = found.text(source.variables()) else { return Ok(None) };
        let formula =
            Expression::new(&text, &rules.program().kinds[slice.kind].names(), &[])?.into();
        let piece = Piece {
            kind: slice.kind,
            sizes: slice.sizes_from(found.start),
            formula,
            is_partial: false,
        };
        Ok(Some(Lemma { slice: slice.clone(), found, text, piece }))
    }
}
