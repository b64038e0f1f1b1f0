//! The equal piles that cancel, where a pairing is the reason.

use serde::Serialize;

use super::board::Session;
use crate::core::oracle::Reason;

const PILES_LISTED: usize = 12;

/// Each list is cut short, so it comes with its full count.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PairingView {
    pub pairs: Vec<EqualPiles>,
    pub pair_count: usize,
    pub unpaired: Vec<EqualPiles>,
    pub unpaired_count: usize,
    /// The pairs after the winning move, those that it makes first.
    pub restored: Vec<EqualPiles>,
    pub restored_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct EqualPiles {
    pub size: String,
    pub piles: Vec<usize>,
    /// What each held before the move.
    pub before: Vec<String>,
}

impl Session {
    pub fn pairing(&self) -> Option<PairingView> {
        let Reason::Pairing(pairing) = self.reason() else { return None };
        let term = &self.position().terms[0];
        let sizes = &term.parts.cells;
        let equal = |piles: &[usize], size: u64| EqualPiles {
            size: size.to_string(),
            piles: piles.to_vec(),
            before: piles.iter().map(|&pile| sizes[pile].to_string()).collect(),
        };
        let listed = |pairs: &mut dyn Iterator<Item = &[usize; 2]>, sizes: &[u64]| {
            pairs.take(PILES_LISTED).map(|piles| equal(piles, sizes[piles[1]])).collect()
        };
        let (restored, restored_count) = if self.findings.chosen == 0 {
            let pairs = &mut pairing.to_make.iter().chain(&pairing.pairs);
            (listed(pairs, sizes), pairing.to_make.len() + pairing.pairs.len())
        } else {
            let after = &self.best()?.played.leaves;
            let Reason::Pairing(made) = term.game.oracle.reason(after) else { return None };
            (listed(&mut made.pairs.iter(), after), made.pairs.len())
        };
        let unpaired = pairing.unpaired.iter().take(PILES_LISTED);
        Some(PairingView {
            pairs: listed(&mut pairing.pairs.iter(), sizes),
            pair_count: pairing.pairs.len(),
            unpaired: unpaired.map(|&pile| equal(&[pile], sizes[pile])).collect(),
            unpaired_count: pairing.unpaired.len(),
            restored,
            restored_count,
        })
    }
}
