//! Rules once they are compiled.

use std::rc::Rc;

use super::bounds::Bounds;
use super::bytecode::Script;
use super::lexer;
use super::operation::{Op, POISON};
use super::value::Value;
use crate::core::error::{Error, Place};
use crate::core::game::{Declared, Ending};

pub(crate) type NodeId = usize;

/// The nodes that depend on one set of variables: a rule's arguments, or a loop's variable.
pub(crate) type ScopeId = usize;
pub(crate) const CONSTANTS: ScopeId = 0;

#[derive(Clone)]
pub(crate) struct Node {
    pub op: Op,
    pub inputs: [NodeId; 3],
    /// A constant's value.
    pub value: i64,
    pub scope: ScopeId,
    /// Where it was written.
    pub offset: usize,
}

impl Node {
    pub(super) fn constant(value: i64) -> Self {
        Node { op: Op::Constant, inputs: [0; 3], value, scope: CONSTANTS, offset: 0 }
    }
}

/// What a loop runs over.
#[derive(Clone)]
pub(crate) enum Values {
    Range(NodeId, NodeId),
    List(Vec<NodeId>),
    Divisors(NodeId),
}

impl Values {
    /// Bounds on the loop's variable, given those of other nodes. `None` if it never runs.
    pub fn bounds(&self, of: impl Fn(NodeId) -> Bounds) -> Option<Bounds> {
        let bounds = match self {
            Values::Range(first, last) => Bounds::new(of(*first).least, of(*last).most),
            Values::List(items) => items.iter().map(|&item| of(item)).reduce(Bounds::join)?,
            Values::Divisors(n) => Bounds::new(1, of(*n).magnitude()),
        };
        (bounds.least <= bounds.most).then_some(bounds)
    }
}

pub(crate) struct Loop {
    pub variable: NodeId,
    pub values: Values,
}

/// Copies of a part, as a right side writes them.
#[derive(Clone)]
pub(crate) struct Component {
    pub kind: usize,
    pub arguments: Vec<NodeId>,
    pub count: Option<NodeId>,
}

pub(crate) enum Term {
    Component(Component),
    Sum(Body),
}

/// A right side, or the inside of a `sum`.
pub(crate) struct Body {
    pub terms: Vec<Term>,
    pub loops: Vec<Loop>,
    pub condition: Option<NodeId>,
}

pub(crate) struct Rule {
    pub kind: usize,
    pub scope: ScopeId,
    pub arguments: Vec<NodeId>,
    pub body: Body,
}

pub(crate) struct Kind {
    pub name: String,
    /// Not counting its list.
    pub arity: usize,
    /// Whether any number of arguments may follow those.
    pub has_list: bool,
    /// As its first rule names them. A list's name is last.
    pub parameters: Vec<String>,
}

impl Kind {
    /// A kind that has no rule has no names of its own for its arguments. A list's starts with `*`.
    pub fn names(&self) -> Vec<String> {
        let name =
            |index: usize| self.parameters.get(index).cloned().unwrap_or(format!("x{}", index + 1));
        (0..self.arity)
            .map(name)
            .chain(self.has_list.then(|| format!("*{}", name(self.arity))))
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Board {
    Piles,
    Strip,
    Chessboard,
    Coins,
}

/// What `@board` asks for, and where.
#[derive(Clone, Copy)]
pub(crate) struct WantedBoard {
    pub board: Board,
    pub place: Place,
}

#[derive(Default)]
pub(crate) struct Program {
    pub text: Rc<str>,
    pub nodes: Vec<Node>,
    pub scope_count: usize,
    /// The first is the main kind.
    pub kinds: Vec<Kind>,
    /// What `let` names, apart from functions.
    pub constants: Vec<(String, Value)>,
    pub rules: Vec<Rule>,
    /// Rules that need lists or recursion have this in place of `rules`, and only constants for nodes.
    pub script: Option<Rc<Script>>,
    /// Whether a move may leave more than one part.
    pub can_split: bool,
    /// Whether a move may leave so many copies of a part that rows have a cell to count them in.
    pub has_bundles: bool,
    pub ending: Ending,
    pub declared: Declared,
    pub board: Option<WantedBoard>,
    pub warnings: Vec<Error>,
}

impl Program {
    pub fn has_lists(&self) -> bool {
        self.kinds.iter().any(|kind| kind.has_list)
    }

    /// Follows poison back to the operation that made it.
    pub fn diagnose(&self, mut node: NodeId, value_of: impl Fn(NodeId) -> i64) -> Error {
        loop {
            let Node { op, inputs: [a, b, c], offset, .. } = self.nodes[node];
            node = if value_of(a) == POISON {
                a
            } else if op == Op::Choose && value_of(a) == 0 {
                c
            } else if value_of(b) == POISON {
                b
            } else {
                return lexer::error_at(&self.text, offset, op.failure(value_of(a), value_of(b)));
            };
        }
    }
}
