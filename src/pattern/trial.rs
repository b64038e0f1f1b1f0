//! A formula that is put to the test, and how that ends.

use std::rc::Rc;

use super::report::{Method, Proof};
use super::theorem::Theorem;
use crate::core::error::Error;
use crate::core::parts::MOST_STONES;
use crate::rules::claim::About;
use crate::rules::language::Expression;
use crate::table::Counterexample;

/// What is to be proved of a game's main kind.
#[derive(Clone)]
pub(crate) struct Goal {
    pub formula: Rc<Expression>,
    pub about: About,
    pub from: u64,
    /// Whether it is only about the parts for which the formula is not negative.
    pub is_partial: bool,
    /// A proof that nobody asked for stops as soon as it looks hard.
    pub is_asked_for: bool,
}

pub(super) struct Refutation {
    pub point: Vec<u64>,
    pub counterexample: Counterexample,
    pub breaking_move: Option<String>,
}

pub(super) enum End {
    Proved,
    Refuted(Box<Refutation>),
    Stopped(Error),
}

pub(super) struct Trial {
    pub proved_to: Option<u64>,
    /// How far the small table went.
    pub tabulated_to: Option<u64>,
    pub method: Method,
    pub end: End,
    /// It covers what was proved, even if that is not all.
    pub theorem: Option<Rc<dyn Theorem>>,
}

impl Trial {
    /// With nothing proved.
    pub fn ending(end: End) -> Self {
        Trial { proved_to: None, tabulated_to: None, method: Method::Table, end, theorem: None }
    }

    pub fn stopped(cause: impl Into<Error>) -> Self {
        Trial::ending(End::Stopped(cause.into()))
    }

    pub fn by(
        method: Method,
        theorem: impl Theorem + 'static,
        proved_to: Option<u64>,
        end: End,
    ) -> Self {
        Trial { proved_to, method, theorem: Some(Rc::new(theorem)), ..Trial::ending(end) }
    }

    pub fn report(&self, goal: &Goal) -> Proof {
        let refutation =
            if let End::Refuted(refutation) = &self.end { Some(refutation) } else { None };
        Proof {
            from: goal.from.to_string(),
            proved_to: self.proved_to.map(|size| size.min(MOST_STONES).to_string()),
            method: self.method,
            counterexample: refutation.map(|each| each.counterexample.clone()),
            breaking_move: refutation.and_then(|each| each.breaking_move.clone()),
            stopped_by: if let End::Stopped(cause) = &self.end {
                Some(cause.clone())
            } else {
                None
            },
            warnings: goal.formula.program.warnings.clone(),
        }
    }
}
