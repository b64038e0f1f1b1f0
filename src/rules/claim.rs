//! What formulas say of a game's parts, in pieces. Nothing in it is trusted until it is proved.

use std::rc::Rc;

use super::language::Expression;

/// What a formula says of a part.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum About {
    #[default]
    Value,
    /// Whether it is lost. Such a part counts as 0, and any other as 1.
    Losing,
}

/// The sizes of one argument that a piece is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sizes {
    From(u64),
    Only(u64),
}

#[derive(Clone)]
pub(crate) struct Piece {
    pub kind: usize,
    pub sizes: Vec<Sizes>,
    pub formula: Rc<Expression>,
    /// Whether it leaves out the parts for which its formula is negative.
    pub is_partial: bool,
}

/// The first piece is the one that was asked about. The rest cover other parts that play can reach.
/// Where pieces overlap, the earlier counts.
#[derive(Clone)]
pub(crate) struct Claim {
    pub about: About,
    pub pieces: Vec<Piece>,
}

impl Piece {
    pub fn covers(&self, row: &[u64]) -> bool {
        let holds = |(sizes, &size): (&Sizes, &u64)| match *sizes {
            Sizes::From(least) => size >= least,
            Sizes::Only(only) => size == only,
        };
        row.last() == Some(&(self.kind as u64))
            && self.sizes.iter().zip(row).all(holds)
            && !(self.is_partial && self.formula.value(row).is_ok_and(|said| said < 0))
    }

    pub fn overlaps(&self, other: &Piece) -> bool {
        let meet = |pair| match pair {
            (&Sizes::Only(a), &Sizes::Only(b)) => a == b,
            (&Sizes::Only(only), &Sizes::From(least))
            | (&Sizes::From(least), &Sizes::Only(only)) => only >= least,
            _ => true,
        };
        self.kind == other.kind && self.sizes.iter().zip(&other.sizes).all(meet)
    }

    /// The largest argument of its smallest part.
    pub fn least_size(&self) -> u64 {
        self.sizes.iter().map(|&(Sizes::From(size) | Sizes::Only(size))| size).fold(0, u64::max)
    }
}

impl About {
    /// What a formula says of a part, as a value. `None` where it fails or gives a negative value.
    pub fn value_by(self, formula: &Expression, sizes: &[u64]) -> Option<u64> {
        let result = formula.value(sizes).ok()?;
        match self {
            About::Value => result.try_into().ok(),
            About::Losing => Some(u64::from(result == 0)),
        }
    }

    /// The value of two parts together. Nothing is known of two that are only said to be won.
    pub fn add(self, a: u64, b: u64) -> Option<u64> {
        (self == About::Value || a & b == 0).then_some(a ^ b)
    }

    /// As much of a true value as a formula speaks of.
    pub fn reduce(self, value: u64) -> u64 {
        if self == About::Losing { value.min(1) } else { value }
    }
}

impl Claim {
    /// `None` where there is no piece, or it fails or is negative.
    pub fn value(&self, row: &[u64]) -> Option<u64> {
        let piece = self.pieces.iter().find(|piece| piece.covers(row))?;
        self.about.value_by(&piece.formula, row)
    }
}
