//! Rules as a list of instructions. Outer loops step one value at a time. An innermost loop
//! runs as batches, where each operation is done for a whole column of loop values.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::rules::language::{
    Body, CONSTANTS, Component, NodeId, Op, Program, ScopeId, Term, Values,
};

pub(crate) const MOST_LANES: usize = 256;
/// Rules with many operations get fewer lanes, so that a batch stays short and small.
const WORK_PER_BATCH: u64 = 40_000;

pub(super) enum Instruction {
    /// Binds a rule's arguments.
    Enter(usize),
    /// Starts the loop of this variable. Only the loops of moves may be sampled, never a sum's.
    Open {
        variable: NodeId,
        of_moves: bool,
    },
    Next {
        variable: NodeId,
        exit: usize,
    },
    Unless {
        condition: NodeId,
        exit: usize,
    },
    Jump(usize),
    /// Starts a move that has sums in it. `exit` is past its `End`.
    Begin {
        exit: usize,
    },
    End,
    Batch(Batch),
}

pub(crate) struct Batch {
    pub(super) variable: Option<NodeId>,
    pub(super) condition: Option<NodeId>,
    pub components: Vec<Component>,
    /// Whether each lane is a move. Otherwise all lanes are parts of the move that has begun.
    pub are_moves: bool,
    /// The components' arguments and counts, each once.
    pub(super) inputs: Vec<NodeId>,
    /// Whether there is no count, and every argument changes by the same from each lane to the next.
    pub is_strided: bool,
}

impl Batch {
    fn new(
        variable: Option<NodeId>,
        condition: Option<NodeId>,
        components: Vec<Component>,
        are_moves: bool,
    ) -> Self {
        let inputs = components
            .iter()
            .flat_map(|component| component.arguments.iter().chain(&component.count));
        let inputs = BTreeSet::from_iter(inputs.copied()).into_iter().collect();
        Batch { variable, condition, components, are_moves, inputs, is_strided: false }
    }
}

/// What stands between one value of a loop and a move.
#[derive(Clone)]
pub(super) struct Gate {
    /// The variables of the loop and of those inside it.
    pub variables: Vec<NodeId>,
    pub condition: Option<NodeId>,
    /// A negative number in one of these rules the move out.
    pub components: Vec<Component>,
}

#[derive(Default)]
pub(super) struct Scope {
    pub operations: Vec<NodeId>,
    pub cost: u64,
    pub is_column: bool,
}

pub(crate) struct Code {
    pub program: Program,
    pub width: usize,
    /// The same, unless the rules have lists and each row ends itself.
    pub fixed_width: Option<usize>,
    pub(super) instructions: Vec<Instruction>,
    /// Each kind's instructions.
    pub(super) entries: Vec<Range<usize>>,
    pub(super) scopes: Vec<Scope>,
    /// For each loop's scope, what it runs over.
    pub(super) loops: Vec<Option<Values>>,
    pub(super) gates: Vec<Option<Gate>>,
    /// Each node's first register. Scalars come first, then the columns, in the order that they are computed.
    pub(super) registers: Vec<usize>,
    /// Whether a node is linear in its loop's rising variable, so that its first and last lanes bound the rest.
    pub(super) is_linear: Vec<bool>,
    pub(super) register_count: usize,
    pub(super) lanes: usize,
}

impl Code {
    pub fn new(program: Program) -> Self {
        let mut code = Code {
            width: program.width(),
            fixed_width: (!program.has_lists()).then(|| program.width()),
            instructions: Vec::new(),
            entries: Vec::new(),
            scopes: (0..program.scope_count).map(|_| Scope::default()).collect(),
            loops: vec![None; program.scope_count],
            gates: vec![None; program.scope_count],
            registers: Vec::new(),
            is_linear: Vec::new(),
            register_count: program.nodes.len(),
            lanes: MOST_LANES,
            program,
        };
        let rules = std::mem::take(&mut code.program.rules);
        for kind in 0..code.program.kinds.len() {
            let start = code.instructions.len();
            for (index, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.kind == kind) {
                code.instructions.push(Instruction::Enter(index));
                code.body(&rule.body, true);
            }
            code.entries.push(start..code.instructions.len());
        }
        code.program.rules = rules;
        code.allocate();
        code
    }

    fn allocate(&mut self) {
        for (id, node) in self.program.nodes.iter().enumerate() {
            if node.scope != CONSTANTS && node.op != Op::Variable {
                self.scopes[node.scope].operations.push(id);
                self.scopes[node.scope].cost += node.op.cost();
            }
        }
        let cost: u64 =
            self.scopes.iter().filter(|scope| scope.is_column).map(|scope| scope.cost + 1).sum();
        self.lanes = (WORK_PER_BATCH / cost.max(1)).clamp(1, MOST_LANES as u64) as usize;
        for (id, node) in self.program.nodes.iter().enumerate() {
            let is_column = self.scopes[node.scope].is_column;
            self.registers.push(if is_column { self.register_count } else { id });
            self.register_count += if is_column { self.lanes } else { 0 };
            let [a, b, _] = node.inputs;
            let is_fixed = |input: NodeId| self.program.nodes[input].scope != node.scope;
            let is_linear = match node.op {
                _ if !is_column => true,
                Op::Variable => matches!(self.loops[node.scope], Some(Values::Range(..))),
                Op::Add | Op::Sub => self.is_linear[a] && self.is_linear[b],
                Op::Mul => self.is_linear[a] && self.is_linear[b] && (is_fixed(a) || is_fixed(b)),
                _ => false,
            };
            self.is_linear.push(is_linear);
        }
        for instruction in &mut self.instructions {
            if let Instruction::Batch(batch) = instruction {
                batch.is_strided =
                    batch.components.iter().all(|component| component.count.is_none())
                        && batch.inputs.iter().all(|&input| self.is_linear[input]);
            }
        }
    }

    fn body(&mut self, body: &Body, are_moves: bool) {
        let plain = |term: &Term| {
            if let Term::Component(component) = term { Some(component.clone()) } else { None }
        };
        let components: Option<Vec<Component>> = body.terms.iter().map(plain).collect();
        let mut stepped = Vec::new();
        for (index, each) in body.loops.iter().enumerate() {
            let (variable, scope) = (each.variable, self.program.nodes[each.variable].scope);
            self.loops[scope] = Some(each.values.clone());
            self.gates[scope] = Some(Gate {
                variables: body.loops[index..].iter().map(|inner| inner.variable).collect(),
                condition: body.condition,
                // In a sum, a negative number undoes the whole move, so it must be met.
                components: body.terms.iter().filter_map(plain).filter(|_| are_moves).collect(),
            });
            self.instructions.push(Instruction::Open { variable, of_moves: are_moves });
            self.scopes[scope].is_column = components.is_some() && index + 1 == body.loops.len();
            if !self.scopes[scope].is_column {
                stepped.push(self.push(Instruction::Next { variable, exit: 0 }));
            }
        }
        if let Some(components) = components {
            let variable = body.loops.last().map(|last| last.variable);
            self.push(Instruction::Batch(Batch::new(
                variable,
                body.condition,
                components,
                are_moves,
            )));
        } else {
            let skip = body
                .condition
                .map(|condition| self.push(Instruction::Unless { condition, exit: 0 }));
            let begin = are_moves.then(|| self.push(Instruction::Begin { exit: 0 }));
            for term in &body.terms {
                match term {
                    Term::Sum(inner) => self.body(inner, false),
                    Term::Component(_) => {
                        let components = Vec::from_iter(plain(term));
                        self.push(Instruction::Batch(Batch::new(None, None, components, false)));
                    }
                }
            }
            self.instructions.extend(are_moves.then_some(Instruction::End));
            skip.into_iter().chain(begin).for_each(|at| self.exit_here(at));
        }
        for &next in stepped.iter().rev() {
            self.push(Instruction::Jump(next));
            self.exit_here(next);
        }
    }

    fn push(&mut self, instruction: Instruction) -> usize {
        self.instructions.push(instruction);
        self.instructions.len() - 1
    }

    fn exit_here(&mut self, at: usize) {
        use Instruction::{Begin, Next, Unless};
        let here = self.instructions.len();
        if let Next { exit, .. } | Unless { exit, .. } | Begin { exit } = &mut self.instructions[at]
        {
            *exit = here;
        }
    }

    /// A scope's nodes in the order of evaluation, apart from its variables.
    pub fn operations(&self, scope: ScopeId) -> &[NodeId] {
        &self.scopes[scope].operations
    }

    pub fn is_linear(&self, node: NodeId) -> bool {
        self.is_linear[node]
    }
}
