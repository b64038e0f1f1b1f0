//! Winners and draws where play can repeat: lists every whole position, and works back from the ends.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::game::Ending;
use crate::core::message::problem;
use crate::core::outcome::Outcome;
use crate::core::parts::Parts;
use crate::core::position::{Position, Term, Turn};
use crate::core::ruleset::Listed;

/// What a position costs beyond its cells, in bytes and in work.
const OVERHEAD: usize = 300;

struct Node {
    /// It is a draw until it is shown to be something else.
    outcome: Outcome,
    /// How many moves the game lasts, with the winner in a hurry.
    length: usize,
    parents: Vec<usize>,
    /// Its moves that are not yet known to lead to a won position.
    open_moves: usize,
}

#[derive(Default)]
struct Web {
    ids: FxHashMap<Vec<Parts>, usize>,
    nodes: Vec<Node>,
    unlisted: VecDeque<Position>,
    bytes: usize,
}

/// The outcome, and a winning move that ends the game soonest.
pub(crate) async fn solve(position: &Position, meter: &Meter) -> Result<(Outcome, Option<Turn>)> {
    let (mut web, mut first_moves) = (Web::default(), Vec::new());
    web.id(position.clone());
    for id in 0.. {
        let Some(next) = web.unlisted.pop_front() else { break };
        let moves = web.list(id, &next, meter).await?;
        if id == 0 {
            first_moves = moves;
        }
    }
    web.work_back(position.ending, meter).await?;
    let winning =
        first_moves.into_iter().filter(|(_, id)| web.nodes[*id].outcome == Outcome::Second);
    let quickest = winning.min_by_key(|(_, id)| web.nodes[*id].length);
    Ok((web.nodes[0].outcome, quickest.map(|(turn, _)| turn)))
}

impl Web {
    fn id(&mut self, position: Position) -> usize {
        let standard = |Term { game, parts }: &Term| game.form.standard(parts);
        *self.ids.entry(position.terms.iter().map(standard).collect()).or_insert_with(|| {
            self.bytes += OVERHEAD + 16 * position.cell_count();
            self.unlisted.push_back(position);
            let (outcome, parents) = (Outcome::Draw, Vec::new());
            self.nodes.push(Node { outcome, length: 0, parents, open_moves: 0 });
            self.nodes.len() - 1
        })
    }

    async fn list(
        &mut self,
        id: usize,
        from: &Position,
        meter: &Meter,
    ) -> Result<Vec<(Turn, usize)>> {
        let mut moves = Vec::new();
        for anchor in from.distinct_anchors() {
            let mut listing = from.game(anchor.term).ruleset.moves(&from.part(anchor));
            while let Some(step) = listing.next(meter).await? {
                let turn = match step {
                    Listed::Move(played) => anchor.turn(played),
                    Listed::TooLong(_) => return Err(problem::move_too_long().into()),
                    Listed::Work(_) => continue,
                };
                let child = self.id(from.after(&turn));
                self.nodes[child].parents.push(id);
                self.bytes += 16;
                moves.push((turn, child));
                meter.spend((OVERHEAD + 30 * from.cell_count()) as u64).await?;
                meter.check_memory(self.bytes)?;
            }
        }
        self.nodes[id].open_moves = moves.len();
        meter.values.set(id);
        Ok(moves)
    }

    async fn work_back(&mut self, ending: Ending, meter: &Meter) -> Result<()> {
        let nodes = &mut self.nodes;
        let mut settled =
            VecDeque::from_iter((0..nodes.len()).filter(|&id| nodes[id].open_moves == 0));
        let at_end = if ending == Ending::Misere { Outcome::First } else { Outcome::Second };
        settled.iter().for_each(|&id| nodes[id].outcome = at_end);
        while let Some(id) = settled.pop_front() {
            let (is_lost, length) = (nodes[id].outcome == Outcome::Second, nodes[id].length + 1);
            meter.spend(20 * nodes[id].parents.len() as u64).await?;
            for parent in std::mem::take(&mut nodes[id].parents) {
                let node = &mut nodes[parent];
                node.open_moves -= 1;
                if node.outcome == Outcome::Draw && (is_lost || node.open_moves == 0) {
                    node.outcome = if is_lost { Outcome::First } else { Outcome::Second };
                    node.length = length;
                    settled.push_back(parent);
                }
            }
        }
        Ok(())
    }
}
