//! Skips the stretches of a range where bounds show that no move exists, so that `k in 1..1e9`
//! costs a small pile no more than `k in 1..n` would.

use super::{Code, Machine};
use crate::lab::language::{Bounds, Component, NodeId, ScopeId};

/// A shorter rest of a loop is quicker to run than to reason about.
const WORTH_SKIPPING: u64 = 64;
const WORK_PER_NODE: u64 = 20;

/// What stands between one value of a loop and a move.
#[derive(Clone)]
pub(super) struct Gate {
    /// The variables of the loop and of those inside it.
    pub variables: Vec<NodeId>,
    pub condition: Option<NodeId>,
    /// A negative number in one of these rules the move out.
    pub components: Vec<Component>,
}

impl Machine {
    /// Moves a loop on, in steps that double and then halve, to the first value that may give a move.
    pub(super) fn skip_ahead(&mut self, code: &Code, scope: ScopeId) {
        let Some(rest) = self.counters[scope].rest_of_range() else { return };
        let Some(gate) = &code.gates[scope] else { return };
        if rest.most.abs_diff(rest.least) < WORTH_SKIPPING {
            return;
        }
        if self.is_shut(code, gate, rest) {
            return self.counters[scope].finish();
        }
        let (mut next, mut step, mut is_growing) = (rest.least, 1i64, true);
        while step > 0 {
            let end = next.saturating_add(step - 1);
            let is_shut = end < rest.most && self.is_shut(code, gate, Bounds::new(next, end));
            next = if is_shut { end + 1 } else { next };
            is_growing &= is_shut;
            step = if is_growing { step.saturating_mul(2) } else { step / 2 };
        }
        self.counters[scope].rewind(next);
    }

    fn is_shut(&mut self, code: &Code, gate: &Gate, values: Bounds) -> bool {
        let nodes = &code.program.nodes;
        let (registers, known) = (&self.registers, &mut self.bounds);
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
        let is_negative = |component: &Component| {
            let count = component.count.map_or(Bounds::exactly(1), |count| of(known, count));
            let mut arguments = component.arguments.iter();
            count.most < 0 || (count.least > 0 && arguments.any(|&node| of(known, node).most < 0))
        };
        gate.condition.is_some_and(|condition| of(known, condition).only_value() == Some(0))
            || gate.components.iter().any(is_negative)
    }
}
