//! One search over any rulesets, through whole positions. In normal play it finds values.
//! In misère play, where they do not add up, it finds only winners: 0 for lost, and 1 for won.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::game::{Ending, Game};
use crate::core::message::problem;
use crate::core::nimber::mex;
use crate::core::position::Position;
use crate::core::ruleset::Listed;

/// Many small tables, so that growing one never stalls the page.
const SHARDS: usize = 64;
/// What an entry of a table costs beyond its contents, in bytes and in work.
const OVERHEAD: usize = 64;
/// A part with more moves than this could never be searched.
const HOPELESS: u64 = 1 << 26;
/// Ends one move in a part's list of them.
const END: PartId = PartId::MAX;

type PartId = u32;
/// The parts that still have moves, in ascending order.
type State = Box<[PartId]>;

/// Parts can stand in for each other only if they have the same home.
struct Home {
    game: Rc<Game>,
    /// Coins cancel only on their own board.
    board: Option<usize>,
}

struct Part {
    home: usize,
    numbers: Rc<[u64]>,
    /// What each move leaves, once they have been listed.
    moves: Option<Rc<[PartId]>>,
}

#[derive(Default)]
struct Known {
    homes: Vec<Home>,
    parts: Vec<Part>,
    /// `None` for a part that has no move.
    ids: FxHashMap<(usize, Rc<[u64]>), Option<PartId>>,
    labels: FxHashMap<(Ending, usize), FxHashMap<State, u32>>,
    count: usize,
    bytes: usize,
}

/// It keeps what it has found.
#[derive(Default)]
pub(crate) struct Tree(RefCell<Known>);

/// A state whose moves are being tried.
struct Frame {
    state: State,
    /// The part being played from, and where its next move starts.
    part: usize,
    offset: usize,
    /// The labels reached so far. Misère play needs only to know of a 0.
    reached: Vec<u64>,
}

impl Frame {
    fn new(state: State) -> Self {
        Frame { state, part: 0, offset: 0, reached: Vec::new() }
    }

    fn label(&self, ending: Ending) -> Option<u32> {
        let is_done = self.part == self.state.len();
        match ending {
            Ending::Normal => is_done.then(|| mex(&self.reached) as u32),
            Ending::Misere if self.state.is_empty() || !self.reached.is_empty() => Some(1),
            Ending::Misere => is_done.then_some(0),
        }
    }
}

impl Known {
    fn home(&mut self, game: &Rc<Game>, term: usize) -> usize {
        let board = game.form.cancels().then_some(term);
        let is_it = |home: &Home| Rc::ptr_eq(&home.game, game) && home.board == board;
        self.homes.iter().position(is_it).unwrap_or_else(|| {
            self.homes.push(Home { game: game.clone(), board });
            self.homes.len() - 1
        })
    }

    fn id(&mut self, home: usize, numbers: &[u64]) -> Option<PartId> {
        let game = &self.homes[home].game;
        let numbers: Rc<[u64]> = game.form.standard_part(numbers).into();
        *self.ids.entry((home, numbers.clone())).or_insert_with(|| {
            self.bytes += 8 * numbers.len() + 2 * OVERHEAD;
            (!game.is_spent(&numbers)).then(|| {
                self.parts.push(Part { home, numbers, moves: None });
                self.parts.len() as PartId - 1
            })
        })
    }

    fn state(&self, mut ids: Vec<PartId>) -> State {
        ids.sort_unstable();
        let cancels = |id: PartId| self.homes[self.parts[id as usize].home].board.is_some();
        let kept = |equal: &[PartId]| if cancels(equal[0]) { equal.len() % 2 } else { equal.len() };
        ids.chunk_by(|a, b| a == b).flat_map(|equal| &equal[..kept(equal)]).copied().collect()
    }

    fn table(&mut self, ending: Ending, state: &[PartId]) -> &mut FxHashMap<State, u32> {
        let shard = (FxBuildHasher.hash_one(state) >> 20) as usize % SHARDS;
        self.labels.entry((ending, shard)).or_default()
    }
}

impl Tree {
    pub fn forget(&self) {
        self.0.take();
    }

    /// A label that an earlier search found.
    pub async fn known_label(&self, position: &Position, meter: &Meter) -> Result<Option<u64>> {
        let state = self.state_of(position, meter).await?;
        Ok(self
            .0
            .borrow_mut()
            .table(position.ending, &state)
            .get(&state)
            .map(|&label| label.into()))
    }

    pub async fn label(&self, position: &Position, meter: &Meter) -> Result<u64> {
        let (ending, root) = (position.ending, self.state_of(position, meter).await?);
        if let Some(&label) = self.0.borrow_mut().table(ending, &root).get(&root) {
            return Ok(label.into());
        }
        let (mut open, mut stack) = (FxHashSet::from_iter([root.clone()]), vec![Frame::new(root)]);
        let mut stacked = 0;
        while let Some(frame) = stack.last_mut() {
            let size = 8 * frame.state.len() + 2 * OVERHEAD;
            meter.spend(size as u64).await?;
            meter.check_memory(self.0.borrow().bytes + stacked)?;
            if let Some(label) = frame.label(ending) {
                open.remove(&frame.state);
                self.remember(ending, std::mem::take(&mut frame.state), label, meter);
                stack.pop();
                stacked = stacked.saturating_sub(size);
                if stack.is_empty() {
                    return Ok(label.into());
                }
                continue;
            }
            let moves = self.moves(frame.state[frame.part], meter).await?;
            if let Some(unknown) = self.try_next_move(frame, &moves, ending) {
                if !open.insert(unknown.clone()) {
                    return Err(problem::cycle(&self.name(&unknown)).into());
                }
                stacked += 8 * unknown.len() + 2 * OVERHEAD;
                stack.push(Frame::new(unknown));
            }
        }
        unreachable!("the root is the last to be labelled")
    }

    async fn state_of(&self, position: &Position, meter: &Meter) -> Result<State> {
        let mut ids = Vec::new();
        for anchor in position.anchors() {
            let part = position.part(anchor);
            meter.spend(200 + 20 * part.len() as u64).await?;
            let known = &mut *self.0.borrow_mut();
            let home = known.home(&position.terms[anchor.term].game, anchor.term);
            ids.extend(known.id(home, &part));
        }
        Ok(self.0.borrow().state(ids))
    }

    fn remember(&self, ending: Ending, state: State, label: u32, meter: &Meter) {
        let known = &mut *self.0.borrow_mut();
        (known.count, known.bytes) = (known.count + 1, known.bytes + 4 * state.len() + OVERHEAD);
        known.table(ending, &state).insert(state, label);
        meter.values.set(known.count);
    }

    /// Steps over a frame's next move, or gives the state that must be labelled first.
    fn try_next_move(&self, frame: &mut Frame, moves: &[PartId], ending: Ending) -> Option<State> {
        let known = &mut *self.0.borrow_mut();
        let (id, rest) = (frame.state[frame.part], &moves[frame.offset..]);
        let Some(length) = rest.iter().position(|&id| id == END) else {
            // Equal parts have the same moves.
            (frame.part, frame.offset) = (frame.state.partition_point(|&other| other <= id), 0);
            return None;
        };
        let (before, after) = (&frame.state[..frame.part], &frame.state[frame.part + 1..]);
        let next = known.state([before, after, &rest[..length]].concat());
        let Some(&label) = known.table(ending, &next).get(&next) else { return Some(next) };
        frame.reached.extend((ending == Ending::Normal || label == 0).then_some(u64::from(label)));
        frame.offset += length + 1;
        None
    }

    async fn moves(&self, id: PartId, meter: &Meter) -> Result<Rc<[PartId]>> {
        let (home, game, numbers) = {
            let known = self.0.borrow();
            let Part { home, numbers, moves } = &known.parts[id as usize];
            if let Some(moves) = moves {
                return Ok(moves.clone());
            }
            (*home, known.homes[*home].game.clone(), numbers.clone())
        };
        if game.ruleset.estimate(&numbers) > HOPELESS {
            return Err(problem::out_of_memory(meter.budget.megabytes).into());
        }
        let (mut listing, mut moves) = (game.ruleset.moves(&numbers), Vec::new());
        while let Some(step) = listing.next(meter).await? {
            let played = match step {
                Listed::Move(played) => played,
                Listed::TooLong(_) => return Err(problem::move_too_long().into()),
                Listed::Work(_) => continue,
            };
            meter.spend(200 * played.leaves.len() as u64).await?;
            let known = &mut *self.0.borrow_mut();
            moves.extend(
                Game::parts_left(&numbers, &played).filter_map(|part| known.id(home, part)),
            );
            moves.push(END);
            meter.check_memory(known.bytes + 8 * moves.len())?;
        }
        let known = &mut *self.0.borrow_mut();
        known.bytes += 4 * moves.len();
        // The gentlest moves come first, but the boldest end the game soonest, and so are quicker to judge.
        let boldest_first =
            moves.split_inclusive(|&id| id == END).rev().flatten().copied().collect();
        Ok(known.parts[id as usize].moves.insert(boldest_first).clone())
    }

    fn name(&self, state: &[PartId]) -> String {
        let known = self.0.borrow();
        let name = |&id: &PartId| {
            let Part { home, numbers, .. } = &known.parts[id as usize];
            known.homes[*home].game.form.name(numbers).to_string()
        };
        let name = state.iter().take(8).map(name).collect::<Vec<_>>().join(" + ");
        format!("{name} → … → {name}")
    }
}
