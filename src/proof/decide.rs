//! Decides a claim for all parts up to a size at once.
//!
//! A part is *flawed* if its rules or its formula fail, or if the formula is not the mex of the
//! formula after each move. Play stays within the scene, and each move lowers the rank. So, by
//! induction, the claim is true of every part that ranks below all flawed ones, and the mex at a
//! lowest flawed part is its true value.

use super::certificate::Certificate;
use super::diagram::{A, B, C, Diagrams, Set};
use super::ending::{self, Measure, Part};
use super::moves::{Family, Moves};
use super::scene::{Scene, Template};
use super::word::Word;
use crate::core::error::Result;
use crate::rules::claim::{About, Claim, Piece};
use crate::rules::language::Program;

pub(super) enum Decision {
    /// Play reaches this part, and the claim says nothing of it.
    Uncovered(Vec<u64>),
    Made(Box<Decided>),
}

pub(crate) struct Decided {
    /// The size up to which the first piece is proved.
    pub proved_to: Option<u64>,
    pub flaw: Option<Flaw>,
    pub certificate: Certificate,
}

/// A lowest flawed part.
#[derive(Clone)]
pub(crate) struct Flaw {
    pub row: Vec<u64>,
    /// Its true value. It has none if its rules fail.
    pub value: Option<u64>,
}

struct Judge<'a> {
    claim: &'a Claim,
    scene: &'a Scene,
    templates: Vec<Template>,
    /// The unknown for the value that a move leaves.
    value_left: Word,
    diagrams: &'a Diagrams<'a>,
}

/// What is found of one kind's parts.
struct Findings {
    /// Where some move leaves the value of `value_left`.
    reaches: Set,
    /// For each family of moves, the same before its loops are eliminated.
    relations: Vec<Set>,
    flawed: Set,
    /// These two are for the search for the lowest flawed part: the parts that rank below it, and those level with it so far.
    below: Set,
    level: Set,
}

pub(super) async fn decide(
    program: &Program,
    claim: &Claim,
    largest: u64,
    diagrams: &Diagrams<'_>,
) -> Result<Decision> {
    let scene = Scene::new(program, claim, largest, diagrams).await?;
    let templates = scene.templates(claim, diagrams).await?;
    let value_bits = templates.iter().map(|each| each.value.word.width() - 1).fold(0, usize::max);
    let value_left = diagrams.unknown(scene.roles.value, value_bits);
    let judge = Judge { claim, scene: &scene, templates, value_left, diagrams };
    if let Some(row) = judge.uncovered().await? {
        return Ok(Decision::Uncovered(row));
    }
    let rank = ending::rank(&scene.moves, diagrams).await?;

    let mut findings = Vec::new();
    for kind in 0..scene.moves.len() {
        findings.push(judge.examine(kind).await?);
    }
    let flaw = judge.lowest_flaw(&rank, &mut findings).await?;
    let mut sound = Vec::new();
    for Findings { below, level, flawed, .. } in &findings {
        sound.push(diagrams.gate(A | B & !C, [below, level, flawed]).await?);
    }
    let mut extents = Vec::new();
    for piece in &claim.pieces {
        extents.push(judge.extent(piece, &sound[piece.kind], largest).await?);
    }
    let proved_to = extents[0];

    let Scene { roles, limits, moves } = scene;
    let valued = |(moves, findings): (Moves, Findings)| {
        let pairs = moves.families.into_iter().zip(findings.relations);
        pairs.map(|(family, exists)| Family { exists, ..family }).collect()
    };
    let families = moves.into_iter().zip(findings).map(valued).collect();
    let certificate =
        Certificate { claim: claim.clone(), roles, limits, sound, families, extents, value_bits };
    Ok(Decision::Made(Box::new(Decided { proved_to, flaw, certificate })))
}

impl Judge<'_> {
    async fn uncovered(&self) -> Result<Option<Vec<u64>>> {
        let (scene, diagrams) = (self.scene, self.diagrams);
        for left in scene.moves.iter().flat_map(Moves::leaves) {
            let template = &self.templates[left.kind];
            if template.uncovered.is_empty() {
                continue;
            }
            let binding = scene.bind(template, &left.arguments, diagrams).await?;
            let strays =
                diagrams.and(&left.present, &binding.set(&template.uncovered).await?).await?;
            if !strays.is_empty() {
                return scene
                    .least_part(left.kind, &left.arguments, &strays, diagrams)
                    .await
                    .map(Some);
            }
        }
        Ok(None)
    }

    /// Where a move of this family exists, and leaves the value of `value_left`.
    async fn relation(&self, family: &Family) -> Result<Set> {
        let (mut total, diagrams) = (Word::constant(0), self.diagrams);
        for left in &family.leaves {
            let (template, is_odd) = (&self.templates[left.kind], left.copies.bit(0));
            if !is_odd.is_empty() {
                let binding = self.scene.bind(template, &left.arguments, diagrams).await?;
                let value = binding.word(&template.value.word).await?;
                total = diagrams.bitwise(A ^ B & C, &total, &value, is_odd).await?;
            }
        }
        diagrams
            .and(&family.exists, &diagrams.equal(&self.value_left, &total, &Set::Full).await?)
            .await
    }

    async fn examine(&self, kind: usize) -> Result<Findings> {
        let (Scene { roles, moves, .. }, diagrams) = (self.scene, self.diagrams);
        let (moves, template) = (&moves[kind], &self.templates[kind]);
        let (mut reaches, mut relations) = (Set::Empty, Vec::new());
        for family in &moves.families {
            let relation = self.relation(family).await?;
            let own = diagrams.exists(roles.loops.clone(), &relation, &Set::Full).await?;
            reaches = diagrams.or(&reaches, &own).await?;
            relations.push(relation);
        }

        let binding = self.scene.bind(template, &moves.arguments, diagrams).await?;
        let claimed = binding.word(&template.value.word).await?;
        let fails = binding.set(&template.value.fails).await?;
        // A part that is only said to be won may well have a move to another such.
        let is_barred = match self.claim.about {
            About::Value => Set::Full,
            About::Losing => diagrams.not(self.value_left.bit(0)).await?,
        };
        let is_same = diagrams.equal(&self.value_left, &claimed, &is_barred).await?;
        let is_less = diagrams.less(&self.value_left, &claimed).await?;
        let breaks = diagrams.gate(A & B | !A & C, [&reaches, &is_same, &is_less]).await?;
        let is_wrong =
            diagrams.exists(roles.value..roles.value + 1, &breaks, &moves.region).await?;
        let flawed = diagrams.gate(A | B & C, [&is_wrong, &fails, &moves.region]).await?;
        let flawed = diagrams.or(&flawed, &moves.faulty).await?;
        Ok(Findings { reaches, relations, flawed, below: Set::Empty, level: moves.region.clone() })
    }

    async fn lowest_flaw(
        &self,
        rank: &[Measure],
        findings: &mut [Findings],
    ) -> Result<Option<Flaw>> {
        if findings.iter().all(|each| each.flawed.is_empty()) {
            return Ok(None);
        }
        for measure in rank {
            self.narrow(measure, findings).await?;
        }
        let (scene, diagrams) = (self.scene, self.diagrams);
        for (kind, (own, moves)) in findings.iter().zip(&scene.moves).enumerate() {
            let lowest = diagrams.and(&own.flawed, &own.level).await?;
            if !lowest.is_empty() {
                let row = scene.least_part(kind, &moves.arguments, &lowest, diagrams).await?;
                let mex = self.mex(&row, moves, &own.reaches).await?;
                let value = Some(mex).filter(|_| !moves.faulty.contains(&row));
                return Ok(Some(Flaw { row, value }));
            }
        }
        unreachable!("some flawed part is level with the lowest")
    }

    /// Keeps level only what measures the same as the lowest flawed part.
    async fn narrow(&self, measure: &Measure, findings: &mut [Findings]) -> Result<()> {
        let (diagrams, mut lowest) = (self.diagrams, i128::MAX);
        let part = |kind: usize| Part { kind, sizes: &self.scene.moves[kind].arguments };
        for (kind, own) in findings.iter().enumerate() {
            let candidates = diagrams.and(&own.flawed, &own.level).await?;
            if !candidates.is_empty() {
                lowest = lowest.min(measure.least(part(kind), &candidates, diagrams).await?);
            }
        }
        for (kind, own) in findings.iter_mut().enumerate() {
            let below = measure.below(part(kind), lowest, diagrams).await?;
            let at_most = measure.below(part(kind), lowest + 1, diagrams).await?;
            diagrams.add_common(&mut own.below, &own.level, &below).await?;
            own.level = diagrams.gate(A & B & !C, [&own.level, &at_most, &below]).await?;
        }
        Ok(())
    }

    async fn mex(&self, row: &[u64], moves: &Moves, reaches: &Set) -> Result<u64> {
        let (diagrams, mut missed) = (self.diagrams, self.diagrams.not(reaches).await?);
        for (word, &size) in moves.arguments.iter().zip(row) {
            missed = diagrams.equal(word, &Word::constant(size), &missed).await?;
        }
        let mex = match missed {
            Set::Empty => 1 << (self.value_left.width() - 1),
            _ => diagrams.least(&self.value_left, &missed).await?.value as u64,
        };
        Ok(self.claim.about.reduce(mex))
    }

    /// The size up to which all of a piece's parts are sound, if it has any that small.
    async fn extent(&self, piece: &Piece, sound: &Set, largest: u64) -> Result<Option<u64>> {
        let (diagrams, arguments) = (self.diagrams, &self.scene.moves[piece.kind].arguments);
        let asked = piece.domain(arguments, diagrams).await?;
        let first_doubt = match diagrams.without(&asked, sound).await? {
            Set::Empty => largest + 1,
            doubtful => diagrams.least_largest(arguments, &doubtful).await?.min(largest + 1),
        };
        Ok(first_doubt.checked_sub(1).filter(|&size| size >= piece.least_size()))
    }
}
