//! Decides a claim for ever larger sizes, so that a hard one still ends with how far it is proved.

use super::decide::{Decided, Decision, decide};
use super::diagram::{Diagrams, Order, Unknowns, is_too_large};
use super::moves::Roles;
use crate::core::budget::Meter;
use crate::core::error::{Error, Result};
use crate::core::message::{Message, problem};
use crate::rules::claim::{About, Claim};
use crate::rules::language::Program;

/// In bits. The last holds 10^18.
const WIDTHS: [u32; 4] = [8, 16, 32, 60];
/// Once a width has failed, a narrower one is tried only if it gains this many bits.
const LEAST_GAIN: u32 = 3;
/// The widest at which both orders of bits are compared.
const RACED_TO: u32 = 16;
/// The work of a proof that will finish grows with the square of the width, give or take this factor.
const SLACK: u64 = 3;
const SMALL_WORK: u64 = 150_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Patience {
    /// Nobody asked for this proof, so it stops as soon as it looks hard.
    Little,
    WholeBudget,
}

pub(crate) enum Conclusion {
    /// At the greatest width, or at a flaw.
    Decided,
    /// Play reaches this part, and the claim says nothing of it.
    Uncovered(Vec<u64>),
    Stopped(Error),
}

pub(crate) struct Attempt {
    /// At the greatest width that was finished.
    pub decided: Option<Box<Decided>>,
    pub conclusion: Conclusion,
}

struct Ladder<'a> {
    program: &'a Program,
    claim: &'a Claim,
    meter: &'a Meter,
    /// The better first.
    orders: [Order; 2],
    /// The greatest width that is finished, the work that it took, and its result.
    reached: u32,
    work: u64,
    decided: Option<Box<Decided>>,
}

/// One width, tried in one order of bits.
struct Run {
    decision: Result<Decision>,
    work: u64,
}

pub(crate) async fn attempt(
    program: &Program,
    claim: &Claim,
    patience: Patience,
    meter: &Meter,
) -> Attempt {
    let refusal =
        |cause: Message| Attempt { decided: None, conclusion: Conclusion::Stopped(cause.into()) };
    if program.script.is_some()
        || claim.pieces.iter().any(|piece| piece.formula.program.script.is_some())
    {
        return refusal(problem::proof_of_lists());
    } else if claim.about == About::Losing && program.can_split {
        return refusal(problem::proof_of_split());
    }
    let orders = [Order::LowBitsFirst, Order::HighBitsFirst];
    let mut ladder = Ladder { program, claim, meter, orders, reached: 0, work: 0, decided: None };
    let mut conclusion = ladder.climb(Patience::Little).await;
    if patience == Patience::WholeBudget
        && matches!(&conclusion, Conclusion::Stopped(cause) if is_too_large(cause))
    {
        conclusion = ladder.climb(patience).await;
    }
    Attempt { decided: ladder.decided, conclusion }
}

impl Ladder<'_> {
    async fn climb(&mut self, patience: Patience) -> Conclusion {
        let mut too_wide = None;
        loop {
            let width = match too_wide {
                None => WIDTHS.into_iter().find(|&width| width > self.reached),
                Some(failed) => Some((self.reached + failed) / 2)
                    .filter(|&half| half >= self.reached + LEAST_GAIN),
            };
            let Some(width) = width else {
                return too_wide.map_or(Conclusion::Decided, |_| {
                    Conclusion::Stopped(problem::proof_too_large().into())
                });
            };
            match self.decide(width, patience).await {
                Ok(Decision::Uncovered(row)) => return Conclusion::Uncovered(row),
                Ok(Decision::Made(made)) => {
                    self.reached = width;
                    if self.decided.insert(made).flaw.is_some() {
                        return Conclusion::Decided;
                    }
                }
                Err(error) if is_too_large(&error) => too_wide = Some(width),
                Err(error) => return Conclusion::Stopped(error),
            }
        }
    }

    async fn in_order(&self, order: Order, width: u32, most_work: u64) -> Run {
        let unknowns = Unknowns { count: Roles::new(self.program).count(), order };
        let diagrams = Diagrams::new(unknowns, most_work, self.meter);
        let before = self.meter.work();
        let decision = decide(self.program, self.claim, (1 << width) - 1, &diagrams).await;
        Run { decision, work: self.meter.work() - before }
    }

    async fn decide(&mut self, width: u32, patience: Patience) -> Result<Decision> {
        let most_work = match patience {
            Patience::WholeBudget => u64::MAX,
            Patience::Little => {
                SMALL_WORK
                    + SLACK * self.work * u64::from(width.pow(2))
                        / u64::from(self.reached.max(1).pow(2))
            }
        };
        let Run { decision, work } = self.in_order(self.orders[0], width, most_work).await;
        // The other order takes the lead if it finishes where this one did not, or with less work.
        let rival_work = match &decision {
            Err(error) if is_too_large(error) => most_work,
            Ok(Decision::Made(_)) if width <= RACED_TO => work,
            _ => 0,
        };
        if rival_work > 0
            && let Run { decision: Ok(rival), work } =
                self.in_order(self.orders[1], width, rival_work).await
        {
            self.orders.reverse();
            self.work = work;
            return Ok(rival);
        }
        decision.inspect(|_| self.work = work)
    }
}
