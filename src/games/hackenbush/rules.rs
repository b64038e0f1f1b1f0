//! The game's plain rules and its oracle.

use std::rc::Rc;

use super::fusion::{Bush, GROUND};
use crate::core::budget::{Meter, Task, at_once};
use crate::core::error::Result;
use crate::core::game::MOMENT;
use crate::core::message::{Message, action, problem, reason};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Hunt, Oracle, Reason, Worth};
use crate::core::parts::{Move, Parts};
use crate::core::ruleset::{Legality, Listing, Ruleset};
use crate::games::adjacency::Adjacency;

/// The edges of a cycle are tried one by one, and each try walks the whole picture.
/// This many edges are walked in all, which is every try in a picture of 3,000.
const MOST_WALKED: usize = 9_000_000;
const WORK_PER_EDGE: u64 = 30;

pub(super) struct Cutting(pub Rc<Bush>);

pub(super) fn cutting(bush: &Bush, standing: &[u64], edge: usize) -> Move {
    Move { cell: edge, leaves: bush.after_cut(standing, edge) }
}

impl Cutting {
    fn value(&self, standing: &[u64]) -> u32 {
        self.0.fuse(standing).value(GROUND)
    }

    /// The edge whose cut lowers the value to the target. It climbs while some branch can make the whole change.
    async fn edge_to(&self, standing: &[u64], target: u32, meter: &Meter) -> Result<usize> {
        let (bush, fusion) = (&self.0, self.0.fuse(standing));
        let fused_into = fusion.fused_into();
        let bridges = fusion.order.iter().filter_map(|&top| {
            fusion.bridge_under(top).map(|(edge, foot)| (fused_into[foot as usize], (edge, top)))
        });
        let branches = Adjacency::new(fused_into.len(), bridges);
        let (mut vertex, mut wanted) = (GROUND, target);
        loop {
            let change = fusion.value(vertex) ^ wanted;
            let lowered = |&(edge, top): &(usize, u32)| {
                let worth = fusion.value(top) + 1;
                (worth ^ change < worth).then_some((edge, top, worth ^ change))
            };
            match branches.of(vertex).iter().find_map(lowered) {
                Some((edge, _, 0)) => return Ok(edge),
                Some((_, top, worth)) => (vertex, wanted) = (top, worth - 1),
                None => break,
            }
        }
        // All that is left to change is the parity of the edges fused here.
        let is_inside = |&edge: &usize| {
            standing[edge] == 1
                && bush.sketch.edges[edge].iter().all(|&end| fused_into[end as usize] == vertex)
        };
        for edge in
            (0..bush.sketch.edges.len()).filter(is_inside).take(MOST_WALKED / standing.len())
        {
            meter.spend(WORK_PER_EDGE * standing.len() as u64).await?;
            if bush.walk(standing, Some(edge)).value(GROUND) == target {
                return Ok(bush.edge_between(standing, bush.sketch.edges[edge]).unwrap_or(edge));
            }
        }
        Err(problem::out_of_time().into())
    }
}

impl Ruleset for Cutting {
    /// Parallel edges give the same move, which is listed once.
    fn moves(&self, standing: &[u64]) -> Listing {
        let (bush, standing) = (self.0.clone(), standing.to_vec());
        Listing::of((0..bush.sketch.edges.len()).rev().filter_map(move |edge| {
            let is_first = standing[edge] == 1
                && bush.edge_between(&standing, bush.sketch.edges[edge]) == Some(edge);
            is_first.then(|| cutting(&bush, &standing, edge))
        }))
    }

    fn check(&self, standing: &[u64], played: &Move) -> Legality {
        let [from, to] = self.0.sketch.ends(played.cell);
        if standing[played.cell] == 1 { Ok(()) } else { Err(problem::no_such_edge(from, to)) }
    }

    fn describe(&self, standing: &[u64], played: &Move) -> Message {
        let [from, to] = self.0.sketch.ends(played.cell);
        match standing.iter().sum::<u64>() - played.leaves.iter().sum::<u64>() - 1 {
            0 => action::cut(from, to),
            fallen => action::cut_and_drop(from, to, fallen as usize),
        }
    }

    /// Each move is a copy of the picture.
    fn estimate(&self, standing: &[u64]) -> u64 {
        (standing.len() as u64).pow(2)
    }
}

impl Oracle for Cutting {
    fn worth(&self, standing: &[u64]) -> Worth {
        Worth::proved(u64::from(self.value(standing)))
    }

    fn move_to(&self, standing: &[u64], target: &Nimber) -> Option<Move> {
        let target = target.to_u64().filter(|&target| target < self.value(standing).into())?;
        let edge =
            at_once(MOMENT, async |meter| self.edge_to(standing, target as u32, meter).await);
        Some(cutting(&self.0, standing, edge.ok()?))
    }

    fn hunt<'a>(
        &'a self,
        parts: &'a Parts,
        change: &'a Nimber,
        _: u64,
        meter: &'a Meter,
    ) -> Task<'a, Hunt<Move>> {
        Box::pin(async move {
            let change = change.to_u64().expect("a change is smaller than twice the total");
            let edge =
                self.edge_to(&parts.cells, self.value(&parts.cells) ^ change as u32, meter).await?;
            Ok(Hunt::Found(cutting(&self.0, &parts.cells, edge)))
        })
    }

    fn reason(&self, standing: &[u64]) -> Reason {
        Reason::Theorem(reason::colon_and_fusion(self.value(standing).into()))
    }
}
