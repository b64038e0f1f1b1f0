//! Skips the stretches of a range where bounds show that no move exists, so that `k in 1..1e9`
//! costs a small pile no more than `k in 1..n` would.

use rustc_hash::FxHashSet;

use super::code::{Code, Gate};
use super::counter::Counter;
use crate::rules::language::{Bounds, Component, NodeId, ScopeId};

/// A shorter rest of a loop is quicker to run than to reason about.
const WORTH_SKIPPING: u64 = 64;
const WORK_PER_NODE: u64 = 20;

#[derive(Default)]
pub(crate) struct Skipper {
    /// If only one move is sought, the rows that it leaves. A stretch that can leave no such rows is skipped too.
    pub wanted: Option<FxHashSet<Vec<u64>>>,
    known: Vec<Bounds>,
    work: u64,
}

impl Skipper {
    /// Moves a loop on, in steps that double and then halve, to the first value that may give a move.
    /// Returns the work done.
    pub(super) fn skip_ahead(
        &mut self,
        code: &Code,
        scope: ScopeId,
        registers: &[i64],
        counter: &mut Counter,
    ) -> u64 {
        let is_long = |rest: &Bounds| rest.most.abs_diff(rest.least) >= WORTH_SKIPPING;
        let (Some(rest), Some(gate)) =
            (counter.rest_of_range().filter(is_long), &code.gates[scope])
        else {
            return 0;
        };
        let mut is_shut = |values| self.is_shut(code, gate, registers, values);
        if is_shut(rest) {
            counter.finish();
        } else {
            let mut next = rest.least;
            let mut step = 1i64;
            let mut is_growing = true;
            while step > 0 {
                let end = next.saturating_add(step - 1);
                let skips = end < rest.most && is_shut(Bounds::new(next, end));
                next = if skips { end + 1 } else { next };
                is_growing &= skips;
                step = if is_growing { step.saturating_mul(2) } else { step / 2 };
            }
            counter.rewind(next);
        }
        std::mem::take(&mut self.work)
    }

    fn is_shut(&mut self, code: &Code, gate: &Gate, registers: &[i64], values: Bounds) -> bool {
        let nodes = &code.program.nodes;
        let known = &mut self.known;
        known.resize(nodes.len(), values);
        let outermost = nodes[gate.variables[0]].scope;
        let of = |known: &[Bounds], node: NodeId| match nodes[node].scope < outermost {
            true => Bounds::exactly(registers[node]),
            false => known[node],
        };
        for &variable in &gate.variables {
            let scope = nodes[variable].scope;
            let range = code.loops[scope].as_ref().filter(|_| scope > outermost);
            match range.map_or(Some(values), |range| range.bounds(|node| of(known, node))) {
                Some(bounds) => known[variable] = bounds,
                None => return true,
            }
            for &id in &code.scopes[scope].operations {
                let [a, b, c] = nodes[id].inputs.map(|input| of(known, input));
                known[id] = Bounds::apply(nodes[id].op, a, b, c);
            }
            self.work += WORK_PER_NODE * (1 + code.scopes[scope].operations.len() as u64);
        }
        self.work += self
            .wanted
            .as_ref()
            .map_or(0, |wanted| (4 * wanted.len() * gate.components.len()) as u64);
        let is_unwanted = |component: &Component, wanted: &FxHashSet<Vec<u64>>| {
            let may_be = |row: &[u64]| {
                let mut arguments = component.arguments.iter().zip(row);
                row[code.width - 1] == component.kind as u64
                    && arguments.all(|(&node, &size)| of(known, node).contains(size as i64))
            };
            !wanted.iter().any(|row| may_be(row))
        };
        let rules_out = |component: &Component| {
            let count = component.count.map_or(Bounds::exactly(1), |count| of(known, count));
            let is_negative = || component.arguments.iter().any(|&node| of(known, node).most < 0);
            let is_wrong =
                || self.wanted.as_ref().is_some_and(|wanted| is_unwanted(component, wanted));
            count.most < 0 || (count.least > 0 && (is_negative() || is_wrong()))
        };
        gate.condition.is_some_and(|condition| of(known, condition).only_value() == Some(0))
            || gate.components.iter().any(rules_out)
    }
}
