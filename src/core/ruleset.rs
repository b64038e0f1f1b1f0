//! The plain rules of one part.

use super::budget::Meter;
use super::error::Result;
use super::message::Message;
use super::parts::Move;

/// The rule that a move breaks, if any.
pub(crate) type Legality = std::result::Result<(), Message>;

pub(crate) trait Ruleset {
    /// Every move of a part. Where there are very many, the gentlest come first.
    fn moves(&self, part: &[u64]) -> Listing;

    /// Accepts exactly those moves. The answer depends on nothing but its arguments.
    fn check(&self, part: &[u64], played: &Move) -> Legality;

    /// A legal move in words.
    fn describe(&self, part: &[u64], played: &Move) -> Message;

    /// Roughly how many moves a part has, if that can be far too many for a small one.
    fn estimate(&self, _part: &[u64]) -> u64 {
        0
    }
}

/// One step of a listing. Each takes a bounded time.
pub(crate) enum Listed {
    Move(Move),
    /// A move that leaves too many parts to write down. Pairs of equal ones are left out, which keeps its value.
    TooLong(Move),
    /// Work that was done on the way to the next.
    Work(u64),
}

/// A part's moves. It ends only when there are no more.
pub(crate) struct Listing(Box<dyn Iterator<Item = Result<Listed>>>);

/// The first moves of a listing.
pub(crate) struct Sample {
    pub moves: Vec<Move>,
    /// Whether they are known to be all.
    pub is_complete: bool,
}

impl Listed {
    fn work(&self) -> u64 {
        match self {
            Listed::Move(played) | Listed::TooLong(played) => 100 + 10 * played.leaves.len() as u64,
            Listed::Work(work) => *work,
        }
    }
}

impl Listing {
    pub fn new(steps: impl Iterator<Item = Result<Listed>> + 'static) -> Self {
        Listing(Box::new(steps))
    }

    pub fn of(moves: impl Iterator<Item = Move> + 'static) -> Self {
        Listing::new(moves.map(|played| Ok(Listed::Move(played))))
    }

    /// The next step, paid for.
    pub async fn next(&mut self, meter: &Meter) -> Result<Option<Listed>> {
        let step = self.0.next().transpose()?;
        meter.spend(step.as_ref().map_or(0, Listed::work)).await?;
        Ok(step)
    }

    /// Up to `most` playable moves, as far as `work` goes.
    pub fn sample(self, most: usize, mut work: u64) -> Sample {
        let mut sample = Sample { moves: Vec::new(), is_complete: true };
        for step in self.0 {
            let Ok(step) = step else { return Sample { is_complete: false, ..sample } };
            work = work.saturating_sub(step.work());
            match step {
                Listed::Move(_) if sample.moves.len() == most => work = 0,
                Listed::Move(played) => sample.moves.push(played),
                Listed::TooLong(_) => sample.is_complete = false,
                Listed::Work(_) => {}
            }
            if work == 0 {
                return Sample { is_complete: false, ..sample };
            }
        }
        sample
    }
}

impl Sample {
    pub fn proves_no_move(&self) -> bool {
        self.is_complete && self.moves.is_empty()
    }
}
