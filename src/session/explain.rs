//! Why the whole position is won or lost: the XOR, the pairing, or the game graph.

use serde::Serialize;

use super::Session;
use super::mex::PartView;
use crate::game::Reason;
use crate::nimber::{Nimber, nim_sum};
use crate::order::distinct;
use crate::position::Shape;
use crate::search::Graph;

const ROWS_LISTED: usize = 7;
const PILES_LISTED: usize = 12;
const MOST_GRAPH_NODES: usize = 48;
const MOST_GRAPH_CELLS: usize = 24;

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
    pub slot: usize,
    pub part: PartView,
}

/// The row that the winning move changes, and the total that results.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct XorAfter {
    pub slot: usize,
    pub value: Nimber,
    pub total: Nimber,
}

/// Each list is cut short, so it comes with its full count.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PairingView {
    pub pairs: Vec<EqualPiles>,
    pub pair_count: usize,
    pub unpaired: Vec<EqualPiles>,
    pub unpaired_count: usize,
    /// The pairs after the winning move, those that it makes first.
    pub restored: Vec<EqualPiles>,
    pub restored_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct EqualPiles {
    pub size: String,
    pub piles: Vec<usize>,
    /// What each held before the move.
    pub before: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct GraphView {
    /// The start is last.
    pub nodes: Vec<GraphNode>,
    /// The node that the winning move reaches.
    pub best: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct GraphNode {
    pub text: String,
    pub options: Vec<usize>,
    pub value: usize,
    pub height: usize,
}

impl Session {
    /// A few parts have rows, and so do those in `wanted`.
    pub fn xor(&self, wanted: &[usize]) -> Option<XorView> {
        let (sum, position) = (self.game().as_sum()?, self.position());
        let total = self.solution.value.clone()?;
        let live_count = position.live_count();
        let listed = if live_count <= ROWS_LISTED + 1 { live_count } else { ROWS_LISTED - 1 };
        // In a grid, the last coins are worth the most.
        let mut slots: Vec<usize> = match position.shape {
            Shape::Grid => position.live_slots().rev().take(listed).collect(),
            _ => position.live_slots().take(listed).collect(),
        };
        slots.extend(
            wanted.iter().filter(|&&slot| slot < position.slot_count() && position.is_live(slot)),
        );
        let row = |slot| Some(XorRow { slot, part: self.part_in(slot)? });
        let rows: Vec<XorRow> = distinct(slots).into_iter().filter_map(row).collect();
        let after = self.best().and_then(|best| {
            let (slot, value) = (position.slot_of(best.cell), sum.value_left(position, best)?);
            Some(XorAfter {
                slot,
                total: &(&total ^ &sum.value_at(position, slot)?) ^ &value,
                value,
            })
        });
        Some(XorView {
            rest_count: live_count - rows.len(),
            rest: &total ^ &nim_sum(rows.iter().map(|row| row.part.value.clone())),
            deciding_bit: total.top_bit(),
            rows,
            total,
            after,
        })
    }

    pub fn pairing(&self) -> Option<PairingView> {
        let Reason::Pairing(pairing) = &self.solution.reason else { return None };
        let sizes = &self.position().cells;
        let equal = |piles: &[usize], size: u64| EqualPiles {
            size: size.to_string(),
            piles: piles.to_vec(),
            before: piles.iter().map(|&pile| sizes[pile].to_string()).collect(),
        };
        let pair = |piles: [usize; 2], sizes: &[u64]| equal(&piles, sizes[piles[1]]);
        let (restored, restored_count) = if self.chosen == 0 {
            let pairs = pairing.pairs_to_make().chain(pairing.pairs.iter().copied());
            let listed = pairs.take(PILES_LISTED).map(|piles| pair(piles, sizes));
            (listed.collect(), pairing.pairs.len() + pairing.unpaired.len() / 2)
        } else {
            let after = self.position().after(self.best()?);
            let Reason::Pairing(made) = self.game().solve(&after).reason else { return None };
            let listed =
                made.pairs.iter().take(PILES_LISTED).map(|&piles| pair(piles, &after.cells));
            (listed.collect(), made.pairs.len())
        };
        let unpaired = pairing.unpaired.iter().take(PILES_LISTED);
        Some(PairingView {
            pairs: pairing
                .pairs
                .iter()
                .take(PILES_LISTED)
                .map(|&piles| pair(piles, sizes))
                .collect(),
            pair_count: pairing.pairs.len(),
            unpaired: unpaired.map(|&pile| equal(&[pile], sizes[pile])).collect(),
            unpaired_count: pairing.unpaired.len(),
            restored,
            restored_count,
        })
    }

    /// `None` if the game from here is too large to draw.
    pub fn graph(&self) -> Option<GraphView> {
        let position = Some(self.position())
            .filter(|p| p.cells.len() <= MOST_GRAPH_CELLS && !self.game().is_misere())?;
        let mut graph = Graph::default();
        graph.add(self.game(), position, MOST_GRAPH_NODES)?;
        let reached = self.best().map(|best| self.game().standard_form(position.after(best)));
        let best = graph.nodes.iter().position(|node| Some(&node.position) == reached.as_ref());
        let nodes = graph.nodes.into_iter().map(|node| GraphNode {
            text: self.game().write_position(&node.position),
            options: node.options,
            value: node.value as usize,
            height: node.height,
        });
        Some(GraphView { nodes: nodes.collect(), best })
    }
}
