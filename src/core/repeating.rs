//! Normal play where positions can repeat (Smith 1966; Fraenkel and Yesha 1986).

use super::message::reason;
use super::nimber::Nimber;
use super::oracle::{Basis, Worth};
use super::outcome::Outcome;
use super::position::{Anchor, Position, Turn};
use super::solution::{Best, Solution};

/// One infinite part wins if it can move to the value of all the rest. Anything else is a draw.
pub(super) fn with_infinite_part(position: &Position, terms: Vec<Worth>) -> Solution {
    let (mut infinite, mut finite) = (Vec::new(), Vec::new());
    for anchor in position.anchors().filter(|anchor| terms[anchor.term] == Worth::Infinite) {
        match position.game(anchor.term).oracle.worth(&position.part(anchor)) {
            Worth::Infinite => infinite.push(anchor),
            worth => finite.push(worth),
        }
    }
    finite.extend(terms.iter().filter(|&worth| *worth != Worth::Infinite).cloned());
    let ([anchor], Worth::Value(rest, basis)) = (&infinite[..], finite.into_iter().sum()) else {
        let why = Some(reason::several_infinite());
        let (outcome, basis) = (Outcome::Draw, Basis::Proved);
        return Solution { outcome, basis, value: None, terms, best: Best::None, why };
    };
    let played = position.game(anchor.term).oracle.move_to(&position.part(*anchor), &rest);
    let (outcome, best, why) = match played {
        Some(played) => {
            let best = Best::Found(anchor.turn(played));
            (Outcome::First, best, reason::infinite_wins(&rest.to_string()))
        }
        None => (Outcome::Draw, Best::None, reason::infinite_draws(&rest.to_string())),
    };
    Solution { outcome, basis, value: None, terms, best, why: Some(why) }
}

/// Not every move to a lost position brings the end nearer. This one does, and by the most.
/// If there is none, the winning move is in a game that cannot repeat.
pub(super) fn surest_move(position: &Position, total: &Nimber) -> Option<Turn> {
    let headway = |anchor: Anchor| {
        let (oracle, part) = (&position.game(anchor.term).oracle, position.part(anchor));
        let played = oracle.move_to(&part, &(&oracle.worth(&part).value()? ^ total))?;
        let gain = oracle.distance(&part).checked_sub(oracle.distance(&played.leaves))?;
        Some((gain, anchor.turn(played)))
    };
    position.can_repeat().then_some(())?;
    let may_repeat = |anchor: &Anchor| position.game(anchor.term).oracle.can_repeat();
    let moves = position.distinct_anchors().filter(may_repeat).filter_map(headway);
    moves.max_by_key(|(gain, _)| *gain).map(|(_, turn)| turn)
}
