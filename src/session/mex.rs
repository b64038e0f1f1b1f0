//! Where one part's value comes from, and tables of such values.

use std::iter;

use serde::Serialize;

use super::Session;
use crate::analysis::Basis;
use crate::nimber::Nimber;
use crate::position::Position;

const PARTS_LISTED: usize = 12;

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct PartView {
    /// Its numbers, with commas between: a size, two sizes, or a row and a column.
    pub key: String,
    /// As it is written in rules, if the user wrote them.
    pub name: Option<String>,
    pub value: Nimber,
    pub basis: Basis,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct MexView {
    pub part: PartView,
    /// One option for each of a run of smaller values.
    pub options: Vec<MexOption>,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct MexOption {
    pub value: Nimber,
    /// What the move leaves, and how many more parts than these.
    pub parts: Vec<PartView>,
    pub more: usize,
}

impl Session {
    fn part_view(&self, part: &[u64]) -> Option<PartView> {
        let value = match self.game().as_sum() {
            Some(sum) => sum.value(part)?,
            None if self.game().admits(part.len()).is_err() => return None,
            None => self.game().solve(&Position::alone(self.position().shape, part)).value?,
        };
        let numbers: Vec<String> = part.iter().map(u64::to_string).collect();
        let name =
            self.game().rules().filter(|_| self.solver.name == "rules").map(|lab| lab.name(part));
        let basis = self.game().as_sum().map_or(Basis::Proved, |sum| sum.basis(part));
        Some(PartView { key: numbers.join(","), name, value, basis })
    }

    /// The part in a slot, if the game has parts.
    pub fn part_in(&self, slot: usize) -> Option<PartView> {
        self.game().as_sum()?;
        self.part_view(
            &self.position().part(Some(slot).filter(|&slot| slot < self.position().slot_count())?),
        )
    }

    /// The value of a part, or of a whole position where the game has no parts.
    pub fn value_of(&self, key: &str) -> Option<Nimber> {
        Some(self.part_view(&numbers(key)?)?.value)
    }

    /// The first slot that holds this part.
    pub fn slot_of(&self, key: &str) -> Option<usize> {
        let part = numbers(key)?;
        let position = self.position();
        position.live_slots().find(|&slot| *position.part(slot) == part)
    }

    /// Lists moves to `count` values, from `first` upwards.
    pub fn mex(&self, key: &str, first: &str, count: usize) -> Option<MexView> {
        let (sum, numbers) = (self.game().as_sum()?, numbers(key)?);
        let part = self.part_view(&numbers)?;
        let alone = Position::alone(self.position().shape, &numbers);
        let option = |target: Nimber| {
            let played = sum.move_to(&alone, alone.slot_count() - 1, &target)?;
            let left = alone.parts_left(&played);
            Some(MexOption {
                value: sum.value_left(&alone, &played)?,
                parts: left
                    .iter()
                    .take(PARTS_LISTED)
                    .filter_map(|part| self.part_view(part))
                    .collect(),
                more: left.len().saturating_sub(PARTS_LISTED),
            })
        };
        let targets =
            iter::successors(Nimber::from_decimal(first), |value| Some(value.successor()));
        let smaller = targets.take(count).take_while(|target| *target < part.value);
        Some(MexView { options: smaller.map_while(option).collect(), part })
    }
}

fn numbers(key: &str) -> Option<Vec<u64>> {
    key.split(',').map(|number| number.parse().ok()).collect()
}
