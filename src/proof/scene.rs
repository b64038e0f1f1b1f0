//! The parts that a proof looks at, with their moves. Play never leaves them, unless for a part that the claim does not cover.

use super::diagram::{Diagrams, Set};
use super::limits::Limits;
use super::moves::{Moves, Roles};
use super::operators::Value;
use super::word::Word;
use crate::core::error::Result;
use crate::core::message::problem;
use crate::rules::claim::Claim;
use crate::rules::language::Program;

/// Limits that have not held after this many rounds, and one for each kind, never will.
const WIDENINGS: usize = 2;

pub(super) struct Scene {
    pub roles: Roles,
    pub limits: Limits,
    /// By kind.
    pub moves: Vec<Moves>,
}

/// The claim about one kind. It is worked out once, on unknowns of its own, and then applied to any part.
pub(super) struct Template {
    stand_ins: Vec<Word>,
    pub uncovered: Set,
    pub value: Value,
}

/// A template's unknowns, bound to the arguments of a part.
pub(super) struct Binding<'a> {
    diagrams: &'a Diagrams<'a>,
    roles: &'a Roles,
    agrees: Set,
}

impl Scene {
    /// It holds every covered part whose arguments are at most `largest`.
    pub async fn new(
        program: &Program,
        claim: &Claim,
        largest: u64,
        diagrams: &Diagrams<'_>,
    ) -> Result<Self> {
        let mut limits = Limits::on_each(program, largest);
        for rounds_left in (0..=WIDENINGS + program.kinds.len()).rev() {
            let scene = Scene::within(program, claim, limits, diagrams).await?;
            let Some(wider) = scene.limits.widened(&scene.moves, diagrams).await? else {
                return Ok(scene);
            };
            limits =
                Limits::on_total(program, largest).filter(|_| rounds_left == 1).unwrap_or(wider);
        }
        Err(problem::proof_of_growth().into())
    }

    async fn within(
        program: &Program,
        claim: &Claim,
        limits: Limits,
        diagrams: &Diagrams<'_>,
    ) -> Result<Self> {
        let (roles, mut moves) = (Roles::new(program), Vec::new());
        for kind in 0..program.kinds.len() {
            let arguments = limits.arguments(kind, roles.arguments.start, diagrams);
            let covered = claim.domain(kind, &arguments, diagrams).await?;
            let passed = limits.passed(kind, &arguments, diagrams).await?;
            let region = diagrams.without(&covered, &passed).await?;
            moves.push(Moves::list(program, kind, arguments, region, diagrams).await?);
        }
        Ok(Scene { roles, limits, moves })
    }

    pub async fn templates(&self, claim: &Claim, diagrams: &Diagrams<'_>) -> Result<Vec<Template>> {
        let mut templates = Vec::new();
        for kind in 0..self.moves.len() {
            let stand_ins = self.limits.arguments(kind, self.roles.left.start, diagrams);
            let uncovered = diagrams.not(&claim.domain(kind, &stand_ins, diagrams).await?).await?;
            let value = claim.on(kind, &stand_ins, diagrams).await?;
            templates.push(Template { stand_ins, uncovered, value });
        }
        Ok(templates)
    }

    /// It is right wherever the part is within the limits.
    pub async fn bind<'a>(
        &'a self,
        template: &Template,
        sizes: &[Word],
        diagrams: &'a Diagrams<'a>,
    ) -> Result<Binding<'a>> {
        let mut agrees = Set::Full;
        for (stand_in, size) in template.stand_ins.iter().zip(sizes) {
            agrees =
                diagrams.and(&agrees, &diagrams.equal(stand_in, size, &Set::Full).await?).await?;
        }
        Ok(Binding { diagrams, roles: &self.roles, agrees })
    }

    /// The least part of a kind in a set that is not empty, by its largest argument and then by each in turn.
    pub async fn least_part(
        &self,
        kind: usize,
        sizes: &[Word],
        within: &Set,
        diagrams: &Diagrams<'_>,
    ) -> Result<Vec<u64>> {
        let bound = Word::constant(diagrams.least_largest(sizes, within).await? + 1);
        let mut members = diagrams.and(within, &diagrams.all_below(sizes, &bound).await?).await?;
        let mut row = Vec::new();
        for size in sizes {
            let least = diagrams.least(size, &members).await?;
            row.push(least.value as u64);
            members = least.members;
        }
        row.resize(self.roles.row_width - 1, 0);
        row.push(kind as u64);
        Ok(row)
    }
}

impl Binding<'_> {
    pub async fn set(&self, set: &Set) -> Result<Set> {
        match set {
            Set::Some(_) => self.diagrams.exists(self.roles.left.clone(), &self.agrees, set).await,
            _ => Ok(set.clone()),
        }
    }

    pub async fn word(&self, word: &Word) -> Result<Word> {
        let mut bits = Vec::new();
        for index in 0..word.width() {
            bits.push(self.set(word.bit(index)).await?);
        }
        Ok(Word::new(bits))
    }
}
