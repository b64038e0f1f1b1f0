//! A row of coins, as the places of its tails in ascending order. A move lists the places that it turns.

use fastrand::Rng;

use super::spelling::{KindName, Spelling};
use super::stacks;
use super::wording::{Wording, in_prose};
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, action, name, problem};
use crate::core::parts::{Move, Parts, Patch, odd_ones};
use crate::core::ruleset::Sample;
use crate::core::surface::{
    BoardKind, Controls, Layout, Noun, PlaceView, Scene, Span, Surface, Swatch, Window,
};
use crate::text::{self, Sizes};

/// The most places that one window shows.
const LONGEST_WINDOW: usize = 1000;

pub(crate) struct Row {
    /// Reads the positions, which may name their coins as the rules do.
    spelling: Spelling,
}

impl Row {
    pub fn new(kind: KindName) -> Self {
        Row { spelling: Spelling::new(vec![kind], false) }
    }

    pub fn of_coins() -> Self {
        Row::new(KindName { name: "coin".into(), parameters: vec!["n".into()], has_list: false })
    }
}

fn turning(parts: &Parts, places: &[u64]) -> Patch {
    parts.replacing(Parts { width: 1, cells: odd_ones([&parts.cells, places].concat()) })
}

fn turned(parts: &Parts, played: &Move) -> Vec<u64> {
    [&played.leaves[..], &[parts.cells[played.cell]]].concat()
}

impl Setup for Row {
    fn read(&self, typed: &str) -> Result<Parts> {
        let places = self.spelling.read(typed)?;
        if places.contains(&0) {
            return Err(problem::no_place_zero().into());
        }
        Ok(Parts { width: 1, cells: odd_ones(places) })
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        let Edit::Turn { place } = edit else { return Ok(None) };
        let place = Sizes { least: 1, ..Sizes::PILES }.read_one(place, 1)?;
        Ok(Some(turning(parts, &[place])))
    }

    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        Parts { width: 1, cells: odd_ones(stacks::random_sizes(3..=6, 10, rng)) }
    }
}

impl Notation for Row {
    fn write(&self, parts: &Parts) -> String {
        self.spelling.write_position(&parts.cells)
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let places = Sizes::PILES.read(&typed.replace(',', " "));
        let mut places = places.map_err(|_| problem::bad_move(typed, "2,3,5"))?;
        places.sort_unstable();
        let last = places.pop().unwrap_or(0);
        let cell = parts.cells.binary_search(&last).map_err(|_| problem::last_is_heads(last))?;
        // A place that is named twice is not turned at all.
        Ok(Move { cell, leaves: odd_ones(places) })
    }

    fn write_move(&self, parts: &Parts, played: &Move) -> String {
        text::write_numbers(&turned(parts, played), ',')
    }

    fn name(&self, part: &[u64]) -> Message {
        name::coin_at(part[0])
    }

    fn label(&self, parts: &Parts, cell: usize) -> Message {
        name::coin_at(parts.cells[cell])
    }
}

impl Geometry for Row {
    fn patch(&self, parts: &Parts, played: &Move) -> Patch {
        turning(parts, &turned(parts, played))
    }

    fn cancels(&self) -> bool {
        true
    }

    /// Each coin that is turned with the last makes a move less gentle.
    fn weight(&self, _coin: &[u64]) -> i128 {
        -1
    }
}

impl Surface for Row {
    fn layout(&self, parts: &Parts) -> Layout {
        let table = Some(Swatch { least: 1, ..stacks::STRIP });
        let piles = stacks::layout(parts, 1, Controls { listed: true, ..Controls::TAKE });
        Layout { board: BoardKind::Row, noun: Noun::Place, least: 1, grows: false, table, ..piles }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        let marked = scene.marked.map_or(Vec::new(), |played| turned(scene.parts, played));
        let view = |place| PlaceView {
            slot: scene.parts.cells.binary_search(&place).ok(),
            value: (scene.worth_of)(&[place]).value(),
            turned: marked.binary_search(&place).is_ok(),
        };
        let places = span.rows.clone().take(LONGEST_WINDOW).map(view).collect();
        Window { places, ..Window::default() }
    }
}

/// Turning these coins, which come before the last.
pub(crate) fn describe_turning(others: &[u64], last: u64) -> Message {
    match *others {
        [] => action::turn_coin(last),
        [first, _, _, ..] if last - first == others.len() as u64 => action::turn_run(first, last),
        _ => action::turn_coins(&in_prose(others), last),
    }
}

pub(crate) fn refuse_turning(others: &[u64], last: u64) -> Message {
    problem::cannot_turn(&in_prose(&[others, &[last]].concat()))
}

impl Wording for Row {
    fn describe(&self, part: &[u64], played: &Move) -> Message {
        describe_turning(&played.leaves, part[0])
    }

    fn arranged(&self, mut played: Move) -> Move {
        played.leaves.retain(|&place| place > 0);
        played.leaves.sort_unstable();
        played
    }

    fn unwritten_zeros(&self) -> usize {
        2
    }

    fn refuse(&self, part: &[u64], played: &Move, _: &Sample) -> Message {
        refuse_turning(&played.leaves, part[0])
    }
}
