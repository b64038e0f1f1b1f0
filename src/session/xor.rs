//! Why the whole position is won or lost: the XOR of its parts, and the arithmetic of one.

use std::collections::BTreeSet;

use serde::Serialize;

use super::board::Session;
use crate::core::game::Ending;
use crate::core::nimber::Nimber;
use crate::core::oracle::{Basis, Reason, Worth};
use crate::core::position::{Term, Turn};
use crate::core::surface::PartView;
use crate::core::working::Working;

const ROWS_LISTED: usize = 7;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct XorView {
    pub rows: Vec<XorRow>,
    /// The parts that have no row, and their XOR.
    pub rest_count: usize,
    pub rest: Nimber,
    pub total: Nimber,
    pub deciding_bit: Option<usize>,
    pub after: Option<XorAfter>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct XorRow {
    pub term: usize,
    /// Both are absent from a row that stands for a whole term.
    pub slot: Option<usize>,
    pub part: Option<PartView>,
    pub value: Nimber,
}

/// The row that the winning move changes, and the total that results.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct XorAfter {
    pub term: usize,
    pub slot: Option<usize>,
    pub value: Nimber,
    pub total: Nimber,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct WorkingView {
    pub now: Working,
    /// That of what the winning move leaves, if it is played from such a part.
    pub after: Option<Working>,
}

impl Session {
    /// A sum has a row for each game. Otherwise a few parts have rows, and so do the slots in `wanted`.
    pub fn xor(&self, wanted: &[usize]) -> Option<XorView> {
        let (position, solution) = (self.position(), self.findings.solution.as_ref()?);
        let total = solution.value.clone()?;
        if let Reason::Heaps(_) = self.reason() {
            return Some(self.xor_of_heaps(total));
        }
        let (rows, count) = if position.is_sum {
            let row = |(term, worth): (usize, &Worth)| {
                Some(XorRow { term, slot: None, part: None, value: worth.clone().value()? })
            };
            (solution.terms.iter().enumerate().filter_map(row).collect(), solution.terms.len())
        } else {
            self.part_rows(wanted)
        };
        Some(XorView {
            rest_count: count - rows.len(),
            rest: rows.iter().fold(total.clone(), |rest, row| &rest ^ &row.value),
            deciding_bit: total.top_bit(),
            after: self.best().and_then(|best| self.xor_after(best, &total)),
            rows,
            total,
        })
    }

    /// In a game that is Nim in disguise, a move changes one heap at most.
    fn xor_of_heaps(&self, total: Nimber) -> XorView {
        let Term { game, parts } = &self.position().terms[0];
        let heap = |cell| game.oracle.heap_at(&parts.cells, cell);
        let cells = (0..parts.width).filter(|&cell| heap(cell).is_some());
        let changed = self.best().and_then(|best| {
            let after = |cell| game.oracle.heap_at(&best.played.leaves, cell);
            let cell = cells.clone().find(|&cell| heap(cell) != after(cell))?;
            Some((cell, after(cell)?))
        });
        let mut listed = BTreeSet::from_iter(cells.clone().take(ROWS_LISTED));
        listed.extend(changed.map(|(cell, _)| cell));
        let row = |cell| {
            let (value, name) = (Nimber::from(heap(cell)?), game.form.label(parts, cell));
            let part =
                PartView { key: String::new(), name, value: value.clone(), basis: Basis::Proved };
            Some(XorRow { term: 0, slot: Some(cell), part: Some(part), value })
        };
        let rows: Vec<XorRow> = listed.into_iter().filter_map(row).collect();
        let after = |(cell, size): (usize, u64)| XorAfter {
            term: 0,
            slot: Some(cell),
            value: size.into(),
            total: Nimber::ZERO,
        };
        XorView {
            rest_count: cells.count() - rows.len(),
            rest: rows.iter().fold(total.clone(), |rest, row| &rest ^ &row.value),
            deciding_bit: total.top_bit(),
            after: changed.map(after),
            rows,
            total,
        }
    }

    /// The arithmetic of the part in a slot.
    pub fn working(&self, term: usize, slot: usize) -> Option<WorkingView> {
        let position =
            Some(self.position()).filter(|position| position.ending == Ending::Normal)?;
        let (anchor, oracle) = (self.anchor(term, slot)?, &position.terms[term].game.oracle);
        let part = position.part(anchor);
        let is_its_own = |best: &&Turn| {
            best.term == term
                && position.source(best) == part
                && !position.game(term).form.cancels()
        };
        let after =
            self.best().filter(is_its_own).and_then(|best| oracle.working(&best.played.leaves));
        Some(WorkingView { now: oracle.working(&part)?, after })
    }

    /// The rows, and how many parts there are in all.
    fn part_rows(&self, wanted: &[usize]) -> (Vec<XorRow>, usize) {
        let term = &self.position().terms[0];
        let form = &term.game.form;
        let count = form.count(&term.parts);
        let listed = if count <= ROWS_LISTED + 1 { count } else { ROWS_LISTED - 1 };
        // Of coins, the last are worth the most.
        let anchors = form.anchors(&term.parts).map(|cell| term.slot_at(cell));
        let mut slots: BTreeSet<usize> = if form.cancels() {
            anchors.rev().take(listed).collect()
        } else {
            anchors.take(listed).collect()
        };
        let is_part = |slot: &usize| {
            self.anchor(0, *slot).is_some_and(|anchor| form.is_anchor(&term.parts, anchor.cell))
        };
        slots.extend(wanted.iter().copied().filter(is_part));
        let row = |slot| {
            let part = self.part_in(0, slot)?;
            Some(XorRow { term: 0, slot: Some(slot), value: part.value.clone(), part: Some(part) })
        };
        (slots.into_iter().filter_map(row).collect(), count)
    }

    fn xor_after(&self, best: &Turn, total: &Nimber) -> Option<XorAfter> {
        let (position, part) = (self.position(), self.position().source(best));
        let term = &position.terms[best.term];
        let left = term.game.worth_left(&part, &best.played).value()?;
        let change = &term.game.oracle.worth(&part).value()? ^ &left;
        let (slot, value) = match position.is_sum {
            true => (
                None,
                &self.findings.solution.as_ref()?.terms[best.term].clone().value()? ^ &change,
            ),
            false => (Some(term.slot_at(best.played.cell)), left),
        };
        Some(XorAfter { term: best.term, slot, value, total: total ^ &change })
    }
}
