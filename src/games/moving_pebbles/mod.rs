//! Moving Pebbles (SPOJ PEBBMOV): remove at least one stone from a pile, then move any
//! of its remaining stones onto other non-empty piles. All the piles are one part.

mod pairing;
mod rules;
mod values;

pub(crate) use pairing::are_paired;
pub(crate) use rules::game;
