//! Sprague-Grundy values, their sum and the mex.

use std::fmt;
use std::ops::BitXor;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// A Sprague-Grundy value, of any width.
///
/// It displays and serialises as a decimal string.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(Width);

/// `Wide` is only for values past 64 bits, which keeps the derived order right.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Width {
    Narrow(u64),
    Wide(BigUint),
}

impl Nimber {
    pub(crate) const ZERO: Nimber = Nimber(Width::Narrow(0));

    /// The value, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Width::Narrow(value) => Some(value),
            Width::Wide(_) => None,
        }
    }

    pub(crate) fn with_bits(bits: impl IntoIterator<Item = usize>) -> Self {
        let mut wide = BigUint::ZERO;
        bits.into_iter().for_each(|bit| wide.set_bit(bit as u64, true));
        Self::from_wide(wide)
    }

    pub(crate) fn from_decimal(digits: &str) -> Option<Self> {
        digits.parse().ok().map(Self::from_wide)
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        matches!(self.0, Width::Narrow(0))
    }

    #[inline]
    pub(crate) fn has_bit(&self, bit: usize) -> bool {
        match &self.0 {
            Width::Narrow(value) => bit < 64 && value >> bit & 1 == 1,
            Width::Wide(value) => value.bit(bit as u64),
        }
    }

    pub(crate) fn top_bit(&self) -> Option<usize> {
        match &self.0 {
            Width::Narrow(value) => value.checked_ilog2().map(|bit| bit as usize),
            Width::Wide(value) => Some(value.bits() as usize - 1),
        }
    }

    pub(crate) fn bottom_bit(&self) -> Option<usize> {
        self.to_wide().trailing_zeros().map(|zeros| zeros as usize)
    }

    pub(crate) fn successor(&self) -> Self {
        Self::from_wide(self.to_wide() + 1u32)
    }

    fn to_wide(&self) -> BigUint {
        match &self.0 {
            Width::Narrow(value) => BigUint::from(*value),
            Width::Wide(value) => value.clone(),
        }
    }

    fn from_wide(wide: BigUint) -> Self {
        u64::try_from(&wide).map_or(Nimber(Width::Wide(wide)), Nimber::from)
    }
}

impl From<u64> for Nimber {
    #[inline]
    fn from(value: u64) -> Self {
        Nimber(Width::Narrow(value))
    }
}

/// The nim-sum.
impl BitXor for &Nimber {
    type Output = Nimber;

    #[inline]
    fn bitxor(self, other: Self) -> Nimber {
        match (&self.0, &other.0) {
            (Width::Narrow(a), Width::Narrow(b)) => Nimber::from(a ^ b),
            _ => Nimber::from_wide(self.to_wide() ^ other.to_wide()),
        }
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Width::Narrow(value) => value.fmt(f),
            Width::Wide(value) => value.fmt(f),
        }
    }
}

impl Serialize for Nimber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPE: &str = "export type Nimber = string;";

/// The least whole number that is not among `values`.
pub(crate) fn mex(values: &[u64]) -> u64 {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len() as u64) {
        seen[value as usize] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}

/// A XOR written out, as far as its first few terms.
pub(crate) fn written_out(mut values: impl Iterator<Item = u64> + Clone) -> String {
    const TERMS_SHOWN: usize = 6;
    let total = values.clone().fold(0, |total, value| total ^ value);
    let terms: Vec<String> =
        values.clone().take(TERMS_SHOWN).map(|value| value.to_string()).collect();
    let rest = if values.nth(TERMS_SHOWN).is_some() { " ⊕ …" } else { "" };
    format!("{}{rest} = {total}", terms.join(" ⊕ "))
}
