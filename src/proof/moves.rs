//! A kind's moves, for unknown arguments. A range's variable is an unknown too, and a list is gone through.

use std::ops::Range;

use super::diagram::{A, B, C, Diagrams, Set};
use super::nodes::Nodes;
use super::word::Word;
use crate::core::error::Result;
use crate::core::message::problem;
use crate::rules::language::{Body, Component, Loop, NodeId, Program, Term, Values};

/// The most times that a `sum` may go round.
const LONGEST_SUM: i128 = 64;

/// What each unknown is for. Those that others depend on come first.
#[derive(Clone)]
pub(super) struct Roles {
    pub arguments: Range<usize>,
    pub loops: Range<usize>,
    /// The arguments of a part that a move leaves.
    pub left: Range<usize>,
    /// The value that a move leaves.
    pub value: usize,
    /// Of the rows that stand for parts.
    pub row_width: usize,
}

impl Roles {
    pub fn new(program: &Program) -> Self {
        let arity = program.kinds.iter().map(|kind| kind.arity).fold(0, usize::max);
        let depth = program.rules.iter().map(|rule| rule.body.loops.len()).fold(0, usize::max);
        let (left, value) = (arity + depth, 2 * arity + depth);
        Roles {
            arguments: 0..arity,
            loops: arity..left,
            left: left..value,
            value,
            row_width: program.width(),
        }
    }

    pub fn count(&self) -> usize {
        self.value + 1
    }
}

/// Copies of a part that a move leaves.
pub(super) struct Left {
    pub kind: usize,
    pub arguments: Vec<Word>,
    /// It is 0 where a `sum` leaves this part out.
    pub copies: Word,
    /// Where the move exists, and there is a copy.
    pub present: Set,
}

/// The moves of one rule, for one entry of each of its lists.
pub(super) struct Family {
    pub exists: Set,
    pub leaves: Vec<Left>,
}

pub(super) struct Moves {
    pub arguments: Vec<Word>,
    /// The parts whose moves these are.
    pub region: Set,
    pub families: Vec<Family>,
    /// The parts for which listing the moves meets an error.
    pub faulty: Set,
}

struct Lister<'a> {
    diagrams: &'a Diagrams<'a>,
    roles: &'a Roles,
    nodes: Nodes<'a>,
    families: Vec<Family>,
    faulty: Set,
}

impl Moves {
    pub async fn list(
        program: &Program,
        kind: usize,
        arguments: Vec<Word>,
        region: Set,
        diagrams: &Diagrams<'_>,
    ) -> Result<Self> {
        let (roles, nodes) = (&Roles::new(program), Nodes::new(program));
        let mut lister =
            Lister { diagrams, roles, nodes, families: Vec::new(), faulty: Set::Empty };
        for rule in program.rules.iter().filter(|rule| rule.kind == kind && !region.is_empty()) {
            lister.nodes.bind(&rule.arguments, &arguments, diagrams).await?;
            lister.loops_of_moves(&rule.body, 0, &region).await?;
        }
        let faulty = diagrams.exists(roles.loops.clone(), &lister.faulty, &Set::Full).await?;
        Ok(Moves { arguments, region, families: lister.families, faulty })
    }

    pub fn leaves(&self) -> impl Iterator<Item = &Left> {
        self.families.iter().flat_map(|family| &family.leaves)
    }
}

impl Lister<'_> {
    /// A node's word. Where it is `needed`, its failure is an error of the rules.
    async fn read(&mut self, node: NodeId, needed: &Set) -> Result<Word> {
        let value = self.nodes.value(node);
        self.diagrams.add_common(&mut self.faulty, needed, &value.fails).await?;
        Ok(value.word)
    }

    async fn read_all(&mut self, nodes: &[NodeId], needed: &Set) -> Result<Vec<Word>> {
        let mut words = Vec::new();
        for &node in nodes {
            words.push(self.read(node, needed).await?);
        }
        Ok(words)
    }

    async fn passing(&mut self, condition: Option<NodeId>, running: &Set) -> Result<Set> {
        let Some(condition) = condition else { return Ok(running.clone()) };
        let word = self.read(condition, running).await?;
        self.diagrams.and(running, &self.diagrams.nonzero(&word).await?).await
    }

    async fn loops_of_moves(&mut self, body: &Body, depth: usize, running: &Set) -> Result<()> {
        let diagrams = self.diagrams;
        let Some(Loop { variable, values }) = body.loops.get(depth) else {
            return self.add_family(body, running).await;
        };
        let (words, running) = match values {
            Values::List(items) => (self.read_all(items, running).await?, running.clone()),
            Values::Range(first, last) => {
                let first = self.read(*first, running).await?;
                let last = self.read(*last, running).await?;
                let unknown = self.roles.loops.start + depth;
                let word = if first.sign().is_empty() {
                    diagrams.unknown(unknown, last.width() - 1)
                } else {
                    let bits = 0..first.width().max(last.width());
                    Word::new(bits.map(|bit| diagrams.bit(unknown, bit)).collect())
                };
                let inside = diagrams.between(&word, &first, &last).await?;
                (vec![word], diagrams.and(running, &inside).await?)
            }
            Values::Divisors(_) => return Err(problem::proof_of_function("divisors").into()),
        };
        for word in words {
            self.nodes.bind(&[*variable], &[word], diagrams).await?;
            Box::pin(self.loops_of_moves(body, depth + 1, &running)).await?;
        }
        Ok(())
    }

    async fn add_family(&mut self, body: &Body, running: &Set) -> Result<()> {
        let exists = self.passing(body.condition, running).await?;
        let mut family = Family { exists, leaves: Vec::new() };
        self.add_terms(&body.terms, &Set::Full, &mut family).await?;
        for left in &mut family.leaves {
            left.present = self.diagrams.and(&left.present, &family.exists).await?;
        }
        family.leaves.retain(|left| !left.present.is_empty());
        self.families.extend(Some(family).filter(|family| !family.exists.is_empty()));
        Ok(())
    }

    /// The terms count where `included` holds.
    async fn add_terms(
        &mut self,
        terms: &[Term],
        included: &Set,
        family: &mut Family,
    ) -> Result<()> {
        for term in terms {
            match term {
                Term::Component(component) => self.add_part(component, included, family).await?,
                Term::Sum(body) => Box::pin(self.add_sum(body, 0, included, family)).await?,
            }
        }
        Ok(())
    }

    /// Read from left to right, a negative number ends a move before a later error can matter.
    async fn add_part(
        &mut self,
        part: &Component,
        included: &Set,
        family: &mut Family,
    ) -> Result<()> {
        let diagrams = self.diagrams;
        let count = match part.count {
            Some(count) => self.natural(count, included, family).await?,
            None => Word::constant(1),
        };
        let copies = diagrams.choose(included, &count, &Word::constant(0)).await?;
        let (present, mut arguments) = (diagrams.nonzero(&copies).await?, Vec::new());
        for &argument in &part.arguments {
            arguments.push(self.natural(argument, &present, family).await?);
        }
        family.leaves.push(Left { kind: part.kind, arguments, copies, present });
        Ok(())
    }

    /// A number that rules the move out if it is negative, and so can lose its sign.
    async fn natural(&mut self, node: NodeId, included: &Set, family: &mut Family) -> Result<Word> {
        let needed = self.diagrams.and(&family.exists, included).await?;
        let word = self.read(node, &needed).await?;
        family.exists =
            self.diagrams.gate(A & !(B & C), [&family.exists, included, word.sign()]).await?;
        Ok(word.unsigned())
    }

    async fn add_sum(
        &mut self,
        body: &Body,
        depth: usize,
        included: &Set,
        family: &mut Family,
    ) -> Result<()> {
        let diagrams = self.diagrams;
        let needed = diagrams.and(&family.exists, included).await?;
        if needed.is_empty() {
            return Ok(());
        }
        let Some(Loop { variable, values }) = body.loops.get(depth) else {
            let included = self.passing(body.condition, &needed).await?;
            return self.add_terms(&body.terms, &included, family).await;
        };
        let mut rounds = Vec::new();
        match values {
            Values::List(items) => {
                let words = self.read_all(items, &needed).await?;
                rounds.extend(words.into_iter().map(|word| (word, included.clone())));
            }
            Values::Range(first, last) => {
                let first = self.read(*first, &needed).await?;
                let last = self.read(*last, &needed).await?;
                let span =
                    diagrams.greatest(&diagrams.subtract(&last, &first).await?, &needed).await?;
                if span >= LONGEST_SUM {
                    return Err(problem::proof_of_sum().into());
                }
                for step in 0..=span {
                    let word = diagrams.add(&first, &Word::constant(step)).await?;
                    let is_past = diagrams.less(&last, &word).await?;
                    rounds.push((word.cut_to(64), diagrams.without(included, &is_past).await?));
                }
            }
            Values::Divisors(_) => return Err(problem::proof_of_function("divisors").into()),
        }
        for (word, included) in rounds {
            self.nodes.bind(&[*variable], &[word], diagrams).await?;
            Box::pin(self.add_sum(body, depth + 1, &included, family)).await?;
        }
        Ok(())
    }
}
