//! A text of rules as a game. What can be found at once is; the rest waits for `prepare`.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::notation::Notation;
use super::options::{self, Leaves, Options};
use super::{Lab, pattern};
use crate::analysis::{Basis, Winner};
use crate::budget::{Meter, STRIDE, Task};
use crate::error::Result;
use crate::game::{Controls, Game, Legality, Moves, Reason, Solution, listed};
use crate::message::{Message, action, problem};
use crate::nimber::Nimber;
use crate::order::ascending;
use crate::position::{Move, Position, Shape};
use crate::sum::Sum;
use crate::text;

/// Work for what must be answered at once: one value, one position, or the check of one move.
const GLANCE: u64 = 60_000;
const MOMENT: u64 = 2_000_000;
const CHECK: u64 = 15_000_000;
/// A search that takes longer than this looks for a pattern first.
const BEFORE_A_PATTERN: u64 = 150_000_000;
/// How long to look for a move whose existence rests on a pattern.
const MOVE_HUNT: u64 = 1_000_000_000;
const PARTS_HUNTED: usize = 8;

#[derive(Clone)]
pub(crate) struct LabGame {
    lab: Rc<Lab>,
    shape: Shape,
    /// For a component and a value, the move that a long search found, or that it found none.
    hunted: Rc<RefCell<FxHashMap<Vec<u64>, Option<Leaves>>>>,
}

fn key(row: &[u64], target: u64) -> Vec<u64> {
    [row, &[target]].concat()
}

impl LabGame {
    pub fn new(lab: Rc<Lab>, shape: Shape) -> Self {
        LabGame { lab, shape, hunted: Rc::default() }
    }

    fn notation(&self) -> Notation<'_> {
        Notation(&self.lab.code)
    }

    fn rows<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Vec<u64>> + 'a {
        position.cells.chunks(position.width).map(|cells| self.lab.row(cells))
    }

    fn options(&self, position: &Position, slot: usize, hints: Option<Vec<i64>>) -> Options {
        Options::new(&self.lab.code, &self.lab.row(&position.part(slot)), hints)
    }

    fn as_move(&self, position: &Position, slot: usize, leaves: &Leaves) -> Option<Move> {
        let cells = self.notation().cells(&leaves.rows);
        let becomes = if self.shape == Shape::Places { ascending(cells) } else { cells };
        (!leaves.is_too_long).then(|| Move::replacing(slot * position.width, becomes))
    }

    /// A value that is known, or that can be found with the work that is left.
    fn soon(&self, row: &[u64], left: &mut u64) -> Option<(u64, Basis)> {
        self.lab.known(row).or_else(|| {
            let (work, value) = self
                .lab
                .work_on(&mut self.lab.search(), row, (*left > 0).then_some(*left)?)
                .ok()?;
            *left = left.saturating_sub(work + 2000);
            Some((value?.into(), Basis::Proved))
        })
    }

    fn value_of(&self, leaves: &Leaves) -> Option<u64> {
        let value =
            |row| self.lab.exact(row).map(u64::from).or_else(|| self.lab.observed(row, false));
        leaves.rows.chunks(self.lab.code.width).try_fold(0, |total, row| Some(total ^ value(row)?))
    }

    /// First the likeliest values of long ranges, and then everything.
    fn hunts(&self, row: &[u64], target: u64) -> [Options; 2] {
        [Some(options::hints(row, &[target], true)), None]
            .map(|hints| Options::new(&self.lab.code, row, hints))
    }

    fn reaches(&self, target: u64) -> impl Fn(&Leaves) -> bool {
        move |leaves| !leaves.is_too_long && self.value_of(leaves) == Some(target)
    }

    /// The components that have the top bit of the total, each with the value that it should get.
    fn candidates(&self, position: &Position, total: u64) -> Vec<(usize, Vec<u64>, u64)> {
        let target = |(slot, row): (usize, Vec<u64>)| {
            let value = self.lab.known(&row)?.0;
            (value ^ total < value).then_some((slot, row, value ^ total))
        };
        self.rows(position).enumerate().filter_map(target).take(PARTS_HUNTED).collect()
    }

    async fn find_value(&self, row: &[u64], meter: &Meter) -> Result<u64> {
        let (lab, mut search) = (&self.lab, self.lab.search());
        if let Some((value, _)) = lab.known(row) {
            return meter.spend(100).await.map(|()| value);
        }
        if lab.trusted.borrow().is_none() && row[row.len() - 1] == 0 {
            match lab.compute(&mut search, row, BEFORE_A_PATTERN, meter).await {
                Ok(Some(value)) => return Ok(value.into()),
                Err(error) if !error.is_out_of_budget() => return Err(error),
                _ => {}
            }
            let trusted = pattern::to_rely_on(lab, meter).await;
            *lab.trusted.borrow_mut() = trusted;
        }
        if let Some((value, _)) = lab.known(row) {
            return Ok(value);
        }
        // With a pattern to fall back on, the exact value may have only part of what is left.
        let fallback = lab.observed(row, false);
        let floor = fallback.map_or(f64::MIN, |_| meter.fraction_left() / 2.0);
        while meter.fraction_left() > floor {
            match (lab.compute(&mut search, row, 20 * STRIDE, meter).await, fallback) {
                (Ok(Some(value)), _) => return Ok(value.into()),
                (Ok(None), _) => {}
                (Err(error), Some(_)) if error.is_out_of_budget() => break,
                (Err(error), _) => return Err(error),
            }
        }
        if let Some((found, reach)) = &mut *lab.trusted.borrow_mut() {
            *reach = found.checked_to;
        }
        fallback.ok_or_else(|| problem::out_of_time().into())
    }

    async fn hunt(
        &self,
        row: &[u64],
        target: u64,
        work: u64,
        meter: &Meter,
    ) -> Result<Option<Leaves>> {
        for mut options in self.hunts(row, target) {
            while options.machine.work < work {
                match options.find(STRIDE, self.reaches(target))? {
                    Some(None) => break,
                    Some(found) => return Ok(found),
                    None => meter.spend(STRIDE).await?,
                }
            }
        }
        Ok(None)
    }

    async fn work_out(self, position: Position, meter: Rc<Meter>) -> Result<()> {
        let mut total = 0;
        for row in self.rows(&position) {
            total ^= self.find_value(&row, &meter).await?;
        }
        let candidates = self.candidates(&position, total);
        let mut is_spent = false;
        for (_, row, target) in &candidates {
            let work = if self.lab.exact(row).is_some() {
                u64::MAX
            } else {
                MOVE_HUNT / candidates.len() as u64
            };
            let found = match is_spent {
                true => None,
                false => self
                    .hunt(row, *target, work, &meter)
                    .await
                    .inspect_err(|_| is_spent = true)
                    .unwrap_or(None),
            };
            let is_found = found.is_some();
            self.hunted.borrow_mut().insert(key(row, *target), found);
            if is_found {
                break;
            }
        }
        Ok(())
    }

    fn solve_now(&self, position: &Position) -> Option<Solution> {
        let (mut left, mut total, mut basis) = (MOMENT, 0, Basis::Proved);
        for row in self.rows(position) {
            let (value, own) = self.soon(&row, &mut left)?;
            (total, basis) = (total ^ value, if own == Basis::Proved { basis } else { own });
        }
        let candidates = self.candidates(position, total);
        let mut moves = candidates
            .iter()
            .filter_map(|(slot, _, target)| self.move_to(position, *slot, &(*target).into()));
        let winning_move = moves.next();
        let is_given_up = || {
            candidates
                .iter()
                .all(|(_, row, target)| self.hunted.borrow().contains_key(&key(row, *target)))
        };
        let winner = Some(if total == 0 { Winner::Second } else { Winner::First });
        let move_is_unknown = total != 0 && winning_move.is_none();
        (!move_is_unknown || is_given_up()).then_some(Solution {
            winner,
            basis,
            value: Some(total.into()),
            winning_move,
            move_is_unknown,
            reason: Reason::Xor,
        })
    }
}

impl Game for LabGame {
    fn moves_from<'a>(&'a self, position: &'a Position, slot: usize) -> Moves<'a> {
        listed(
            self.options(position, slot, None)
                .within(MOMENT)
                .filter_map(move |leaves| self.as_move(position, slot, &leaves)),
        )
    }

    fn lists_all_moves(&self, position: &Position, slot: usize) -> bool {
        matches!(
            self.options(position, slot, None).find(MOMENT / 2, |leaves| leaves.is_too_long),
            Ok(Some(None))
        )
    }

    fn check(&self, position: &Position, played: &Move) -> Legality {
        let slot = position.slot_of(played.cell);
        let (row, width) = (self.lab.row(&position.part(slot)), position.width);
        // In a row of coins, a place that a move names twice is not turned at all.
        let parts = |cells: Vec<u64>| match self.shape {
            Shape::Places => crate::position::odd_ones(cells),
            _ => ascending(cells.chunks(width)).concat(),
        };
        let wanted = parts(played.becomes.clone());
        let is_it = |leaves: &Leaves| {
            !leaves.is_too_long && parts(self.notation().cells(&leaves.rows)) == wanted
        };
        if self
            .hunted
            .borrow()
            .iter()
            .any(|(key, found)| key.starts_with(&row) && found.as_ref().is_some_and(is_it))
        {
            return Ok(());
        }
        let names = (self.lab.code.name(&row), self.notation().write(&played.becomes, " + "));
        for hints in [Some(options::hints(&row, &played.becomes, false)), None] {
            let mut options = self.options(position, slot, hints);
            match options.find(CHECK, is_it) {
                Ok(Some(Some(_))) => return Ok(()),
                Ok(Some(None)) if !options.machine.has_sampled => {
                    return Err(problem::no_such_move(&names.0, &names.1));
                }
                _ => {}
            }
        }
        Err(problem::cannot_check(&names.0, &names.1))
    }

    fn describe(&self, position: &Position, played: &Move) -> Message {
        let (slot, notation) = (position.slot_of(played.cell), self.notation());
        let before = position.part(slot);
        match (&before[..], &played.becomes[..]) {
            (&[place], others) if self.shape == Shape::Places => action::turn_coins(
                &text::write_numbers(&[others, &[place]].concat(), ',').replace(',', ", "),
            ),
            (&[size], &[left]) if notation.is_plain() && 0 < left && left < size => {
                action::take(slot + 1, size - left, left)
            }
            (_, []) => {
                action::remove_component(slot + 1, &self.lab.code.name(&self.lab.row(&before)))
            }
            (&[1..=u64::MAX], [0]) if notation.is_plain() => action::take_all(slot + 1),
            _ => action::rewrite(
                slot + 1,
                &notation.write(&before, ""),
                &notation.write(&played.becomes, " + "),
            ),
        }
    }

    fn solve(&self, position: &Position) -> Solution {
        self.solve_now(position).unwrap_or(Solution::PENDING)
    }

    fn prepare(&self, position: &Position, meter: Rc<Meter>) -> Task<()> {
        Box::pin(self.clone().work_out(position.clone(), meter))
    }

    fn as_sum(&self) -> Option<&dyn Sum> {
        Some(self)
    }

    fn rules(&self) -> Option<&Rc<Lab>> {
        Some(&self.lab)
    }

    fn shape(&self) -> Shape {
        self.shape
    }

    fn controls(&self) -> Controls {
        Controls {
            take: self.notation().width() == 1 && self.notation().is_plain(),
            listed: true,
            ..Controls::TAKE
        }
    }

    fn kind_of(&self, part: &[u64]) -> Option<(&str, usize)> {
        let kind = &self.lab.code.program.kinds[*self.lab.row(part).last()? as usize];
        Some((&kind.name, kind.arity))
    }

    fn read_position(&self, typed: &str) -> Result<Position> {
        let (cells, width) = (self.notation().read(typed)?, self.notation().width());
        if self.shape != Shape::Places {
            return Ok(Position { shape: self.shape, width, cells });
        }
        if cells.contains(&0) {
            return Err(problem::no_place_zero().into());
        }
        Ok(Position { shape: self.shape, width, cells: crate::position::odd_ones(cells) })
    }

    fn write_position(&self, position: &Position) -> String {
        self.notation().write_position(position)
    }

    fn parse_move(&self, position: &Position, typed: &str) -> Result<Move> {
        if self.shape == Shape::Places {
            let mut places = ascending(
                text::read_position(Shape::Piles, &typed.replace(',', " "))
                    .map_err(|_| problem::bad_move(typed, "2,3,5"))?
                    .cells,
            );
            let last = places.pop().unwrap_or(0);
            let cell =
                position.cells.binary_search(&last).map_err(|_| problem::last_is_heads(last))?;
            return Ok(Move::replacing(cell, places));
        }
        let (folded, malformed) = (text::folded(typed), || problem::bad_move(typed, "2:3+4"));
        let (number, after) = folded.split_once(':').ok_or_else(malformed)?;
        let number: u64 = number.parse().map_err(|_| malformed())?;
        if !(1..=position.rows() as u64).contains(&number) {
            return Err(problem::no_such_pile(number, position.rows()).into());
        }
        let becomes =
            self.notation().read(&after.replace('+', " ")).map_err(|error| error.unplaced())?;
        Ok(Move::replacing((number as usize - 1) * position.width, becomes))
    }

    fn write_move(&self, position: &Position, played: &Move) -> String {
        match self.shape {
            Shape::Places => text::write_numbers(
                &[&played.becomes[..], &position.cells[played.cell..=played.cell]].concat(),
                ',',
            ),
            _ => format!(
                "{}:{}",
                position.slot_of(played.cell) + 1,
                self.notation().write(&played.becomes, "+")
            ),
        }
    }
}

impl Sum for LabGame {
    fn value(&self, part: &[u64]) -> Option<Nimber> {
        let row = self.lab.row(part);
        self.soon(&row, &mut { GLANCE })
            .map(|known| known.0)
            .or_else(|| self.lab.observed(&row, false))
            .map(Nimber::from)
    }

    fn basis(&self, part: &[u64]) -> Basis {
        self.lab.exact(&self.lab.row(part)).map_or(Basis::Observed, |_| Basis::Proved)
    }

    fn move_to(&self, position: &Position, slot: usize, target: &Nimber) -> Option<Move> {
        let (row, target) = (self.lab.row(&position.part(slot)), target.to_u64()?);
        let hunted = self.hunted.borrow().get(&key(&row, target)).cloned();
        let quickly =
            |mut options: Options| options.find(MOMENT / 4, self.reaches(target)).ok()??;
        let leaves =
            hunted.unwrap_or_else(|| self.hunts(&row, target).into_iter().find_map(quickly))?;
        self.as_move(position, slot, &leaves)
    }
}
