//! The game's plain rules and its oracle.

use std::rc::Rc;

use super::labels::Digraph;
use crate::core::message::{Message, action, problem};
use crate::core::nimber::Nimber;
use crate::core::oracle::{Oracle, Worth};
use crate::core::parts::Move;
use crate::core::ruleset::{Legality, Listing, Ruleset};

pub(super) struct Sliding(pub Rc<Digraph>);

fn to(vertex: u32) -> Move {
    Move::leaving(vec![vertex.into()])
}

impl Sliding {
    fn ends(&self, token: &[u64], played: &Move) -> [&str; 2] {
        [token[0], played.leaves[0]].map(|vertex| self.0.sketch.name(vertex as u32))
    }
}

impl Ruleset for Sliding {
    fn moves(&self, token: &[u64]) -> Listing {
        let (graph, vertex) = (self.0.clone(), token[0] as u32);
        Listing::of(
            (0..).map_while(move |index| graph.followers.of(vertex).get(index).copied().map(to)),
        )
    }

    fn check(&self, token: &[u64], played: &Move) -> Legality {
        let is_edge = self.0.followers.of(token[0] as u32).contains(&(played.leaves[0] as u32));
        let [from, to] = self.ends(token, played);
        if is_edge { Ok(()) } else { Err(problem::no_arrow(from, to)) }
    }

    fn describe(&self, token: &[u64], played: &Move) -> Message {
        let [from, to] = self.ends(token, played);
        action::slide_token(from, to)
    }
}

impl Oracle for Sliding {
    fn worth(&self, token: &[u64]) -> Worth {
        match self.0.values.get(token[0] as usize) {
            Some(&Some(value)) => Worth::proved(u64::from(value)),
            Some(None) => Worth::Infinite,
            None => Worth::Unknown,
        }
    }

    fn move_to(&self, token: &[u64], target: &Nimber) -> Option<Move> {
        let followers = self.0.followers_worth(token[0] as u32, target.to_u64()?);
        followers.min_by_key(|&next| self.0.ranks[next as usize]).map(to)
    }

    fn all_moves_to(&self, token: &[u64], target: &Nimber) -> Option<Vec<Move>> {
        let values = target.to_u64().into_iter();
        Some(
            values
                .flat_map(|value| self.0.followers_worth(token[0] as u32, value))
                .map(to)
                .collect(),
        )
    }

    fn can_repeat(&self) -> bool {
        self.0.has_cycle
    }

    fn distance(&self, token: &[u64]) -> u64 {
        self.0.ranks[token[0] as usize].into()
    }
}
