//! All the winning moves of a position, or as many as can be found at once.

use crate::game::{Game, Solution};
use crate::position::{Move, Position};
use crate::sum::Sum;

const MOST_LISTED: usize = 100;
/// Roughly how many cells may be looked at, which keeps the search to a few milliseconds.
const EFFORT: usize = 150_000;

pub(super) struct WinningMoves {
    /// The solution's own move comes first.
    pub moves: Vec<Move>,
    pub complete: bool,
}

impl WinningMoves {
    pub fn of(game: &dyn Game, position: &Position, solution: &Solution) -> Self {
        let mut found = WinningMoves { moves: Vec::new(), complete: true };
        if let Some(best) = &solution.winning_move {
            found.moves.push(best.clone());
            found.complete = match game.as_sum() {
                Some(sum) => found.search_sum(game, sum, position, solution),
                None => found.search_whole(game, position),
            }
            .is_some();
        }
        found
    }

    /// `None` once the list is full.
    fn add(&mut self, played: Move) -> Option<()> {
        if !self.moves.contains(&played) {
            (self.moves.len() < MOST_LISTED).then(|| self.moves.push(played))?;
        }
        Some(())
    }

    /// Constructed moves come first, since they reach where listing cannot.
    fn search_sum(
        &mut self,
        game: &dyn Game,
        sum: &dyn Sum,
        position: &Position,
        solution: &Solution,
    ) -> Option<()> {
        let total = solution.value.as_ref()?;
        let target = |slot| Some(&sum.value_at(position, slot)? ^ total);
        // Each look at rules may cost as much as all the rest.
        let (most_parts, weight) = if game.rules().is_some() { (12, 10) } else { (EFFORT / 10, 1) };
        let mut slots = position.live_slots();
        for slot in slots.by_ref().take(most_parts) {
            sum.move_to(position, slot, &target(slot)?)
                .map_or(Some(()), |played| self.add(played))?;
        }
        slots.next().is_none().then_some(())?;
        if sum.has_one_move_per_value() {
            return Some(());
        }
        let mut effort = EFFORT;
        for slot in position.live_slots() {
            let target = target(slot)?;
            for played in game.moves_from(position, slot) {
                effort = effort
                    .checked_sub((1 + played.becomes.len() + played.others.len()) * weight)?;
                if sum.value_left(position, &played)? == target {
                    self.add(played)?;
                }
            }
        }
        game.lists_all(position).then_some(())
    }

    fn search_whole(&mut self, game: &dyn Game, position: &Position) -> Option<()> {
        let mut effort = EFFORT;
        for played in game.moves(position) {
            effort = effort.checked_sub(3 * position.cells.len())?;
            if game.solve(&position.after(&played)).is_lost() {
                self.add(played)?;
            }
        }
        Some(())
    }
}
