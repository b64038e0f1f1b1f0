//! A claim, on unknown arguments.

use super::diagram::{Diagrams, Set};
use super::nodes::Nodes;
use super::operators::Value;
use super::word::Word;
use crate::core::error::Result;
use crate::rules::claim::{About, Claim, Piece, Sizes};
use crate::rules::language::Expression;

impl Piece {
    pub(super) async fn domain(&self, arguments: &[Word], diagrams: &Diagrams<'_>) -> Result<Set> {
        let mut inside = Set::Full;
        for (sizes, argument) in self.sizes.iter().zip(arguments) {
            inside = match *sizes {
                Sizes::Only(only) => {
                    diagrams.equal(argument, &Word::constant(only), &inside).await?
                }
                Sizes::From(least) => {
                    let below = diagrams.less(argument, &Word::constant(least)).await?;
                    diagrams.without(&inside, &below).await?
                }
            };
        }
        if self.is_partial {
            let Value { word, fails } = self.value(arguments, diagrams).await?;
            inside =
                diagrams.without(&inside, &diagrams.without(word.sign(), &fails).await?).await?;
        }
        Ok(inside)
    }

    async fn value(&self, arguments: &[Word], diagrams: &Diagrams<'_>) -> Result<Value> {
        let Expression { program, variables, result, .. } = &*self.formula;
        let mut nodes = Nodes::new(program);
        nodes.bind(variables, arguments, diagrams).await?;
        Ok(nodes.value(*result))
    }
}

impl Claim {
    fn pieces_of(&self, kind: usize) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.kind == kind)
    }

    pub(super) async fn domain(
        &self,
        kind: usize,
        sizes: &[Word],
        diagrams: &Diagrams<'_>,
    ) -> Result<Set> {
        let mut covered = Set::Empty;
        for piece in self.pieces_of(kind) {
            covered = diagrams.or(&covered, &piece.domain(sizes, diagrams).await?).await?;
        }
        Ok(covered)
    }

    /// Like [`value`](Self::value), within the domain.
    pub(super) async fn on(
        &self,
        kind: usize,
        sizes: &[Word],
        diagrams: &Diagrams<'_>,
    ) -> Result<Value> {
        // Where there is no piece the first may stand, which keeps the diagrams small.
        let Some(first) = self.pieces_of(kind).next() else { return Ok(Value::constant(0)) };
        let mut said = first.value(sizes, diagrams).await?;
        let mut covered = first.domain(sizes, diagrams).await?;
        for piece in self.pieces_of(kind).skip(1) {
            let own = diagrams.without(&piece.domain(sizes, diagrams).await?, &covered).await?;
            said = diagrams.choose_value(&own, &piece.value(sizes, diagrams).await?, &said).await?;
            covered = diagrams.or(&covered, &own).await?;
        }
        let Value { word, fails } = said;
        Ok(match self.about {
            About::Value => {
                Value { fails: diagrams.or(&fails, word.sign()).await?, word: word.unsigned() }
            }
            About::Losing => {
                let is_won = diagrams.not(&diagrams.nonzero(&word).await?).await?;
                Value { word: Word::natural([is_won]), fails }
            }
        })
    }
}
