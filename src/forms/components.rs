//! The components of typed rules, each drawn as its arguments' piles. The move `2:3+4` turns the second into two.

use fastrand::Rng;

use super::look::Look;
use super::phrases;
use super::spelling::{LONGEST_RUN, Spelling};
use super::stacks;
use super::wording::Wording;
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, action, name, problem};
use crate::core::parts::{Move, Parts, Patch};
use crate::core::ruleset::Sample;
use crate::core::surface::{
    Controls, Layout, Noun, PileGroup, PileView, Scene, Span, Surface, Window,
};
use crate::text::{self, Sizes};

/// A move that leaves more piles than this is shown in words.
const MOST_PILES_DRAWN: usize = 6;
pub(super) const LONGEST_CAPTION: usize = 60;

#[derive(Clone)]
pub(crate) struct Components {
    spelling: Spelling,
    /// Whether the user knows the components by the names that the rules give them.
    is_named: bool,
    look: Look,
}

impl Components {
    pub fn new(spelling: Spelling, is_named: bool, look: Look) -> Self {
        Components { spelling, is_named, look }
    }

    pub fn width(&self) -> usize {
        self.spelling.width.expect("lists have a form of their own")
    }

    fn arity(&self) -> usize {
        self.spelling.kinds[0].parameters.len()
    }

    /// Whether every part is a pile, though its row may also have cells for a bundle.
    fn has_piles(&self) -> bool {
        self.spelling.has_one_kind() && self.arity() == 1
    }

    fn is_one_pile(&self) -> bool {
        self.spelling.is_plain() && self.width() == 1
    }

    /// The numbers of these parts, if their board has words for them.
    fn plain_numbers(&self, cells: &[u64]) -> Option<Vec<u64>> {
        let parts = cells.chunks(self.width());
        let has_bundle = parts.clone().any(|part| self.spelling.bundle_size(part).is_some());
        let numbers = parts.flat_map(|part| self.spelling.arguments(part)).copied();
        ((self.has_piles() || self.look == Look::Chessboard) && !has_bundle)
            .then(|| numbers.collect())
    }

    fn main_component(&self, arguments: Vec<u64>) -> Vec<u64> {
        self.spelling.component(0, arguments)
    }

    /// A small position.
    pub fn example(&self) -> String {
        match self.arity() {
            0 => self.spelling.name(&self.main_component(Vec::new())),
            1 => "4 7 9".into(),
            arity => {
                let sizes = [7, 4, 6, 3, 5].into_iter().cycle().take(2 * arity);
                text::write_numbers(&Vec::from_iter(sizes), ' ')
            }
        }
    }
}

impl Setup for Components {
    fn read(&self, typed: &str) -> Result<Parts> {
        Ok(Parts { width: self.width(), cells: self.spelling.read(typed)? })
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        let added = self.main_component(vec![stacks::NEW_PILE; self.arity()]);
        // A kind and a bundle's size have cells too, but are not piles.
        let is_pile = |cell: usize| {
            let part = parts.cells.get(parts.row_around(cell));
            part.is_none_or(|part| cell % parts.width < self.spelling.arguments(part).len())
        };
        match *edit {
            Edit::SetSize { cell, .. } if !is_pile(cell) => Ok(None),
            Edit::Put { .. } if !self.spelling.is_plain() => Ok(None),
            _ => stacks::edit(parts, edit, Sizes::PILES, added),
        }
    }

    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        let arity = self.arity();
        let one = |_| self.main_component(stacks::random_sizes(arity..=arity, 12, rng));
        let count = if self.look == Look::Chessboard { 2 } else { 3 };
        Parts { width: self.width(), cells: (0..count).flat_map(one).collect() }
    }
}

impl Notation for Components {
    fn write(&self, parts: &Parts) -> String {
        self.spelling.write_position(&parts.cells)
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let (slot, leaves) = self.spelling.read_move(typed, parts.rows().len(), "2:3+4")?;
        Ok(Move { cell: slot * parts.width, leaves })
    }

    fn write_move(&self, parts: &Parts, played: &Move) -> String {
        format!("{}:{}", played.cell / parts.width + 1, self.spelling.write(&played.leaves, "+"))
    }

    fn name(&self, part: &[u64]) -> Message {
        match self.is_named && self.look == Look::Piles {
            true => name::as_written(&self.spelling.name(part)),
            false => self.look.name(part),
        }
    }

    fn label(&self, parts: &Parts, cell: usize) -> Message {
        let part = &parts.cells[parts.row_around(cell)];
        let numbers = if self.has_piles() { &part[..1] } else { part };
        self.look.label(numbers, cell / parts.width + 1)
    }
}

impl Geometry for Components {
    fn weight(&self, part: &[u64]) -> i128 {
        let one: i128 = self.spelling.arguments(part).iter().copied().map(i128::from).sum();
        one.saturating_mul(self.spelling.bundle_size(part).unwrap_or(1).into()).min(1 << 100)
    }

    fn is_part(&self, numbers: &[u64]) -> bool {
        self.spelling.is_component(numbers)
    }
}

impl Surface for Components {
    fn layout(&self, parts: &Parts) -> Layout {
        let controls = Controls { take: self.is_one_pile(), listed: true, ..Controls::TAKE };
        self.look.dress(Layout {
            noun: if parts.width == 1 { Noun::Pile } else { Noun::Part },
            columns: self
                .spelling
                .kinds
                .iter()
                .map(|kind| kind.parameters.len())
                .fold(1, usize::max),
            table: [None, Some(stacks::STRIP), Some(stacks::SQUARE)]
                .get(self.arity())
                .copied()
                .flatten(),
            ..stacks::layout(parts, parts.width, controls)
        })
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        let parts = scene.parts;
        let group = |slot: usize| {
            let first = slot * parts.width;
            let part = &parts.cells[parts.row_around(first)];
            let kind = self.spelling.kind(part);
            let left =
                scene.marked.filter(|played| played.cell == first).map(|played| &played.leaves[..]);
            let drawn = left.filter(|left| self.is_one_pile() && left.len() <= MOST_PILES_DRAWN);
            let moved = left.filter(|left| self.look == Look::Chessboard && left.len() == 2);
            let pile = |(index, parameter): (usize, &String)| PileView {
                name: (parts.width > 1).then(|| parameter.clone()),
                ..stacks::pile(parts, first + index, moved.map(|to| &to[index..=index]).or(drawn))
            };
            let in_words =
                |left| self.spelling.write(left, "+").chars().take(LONGEST_CAPTION).collect();
            PileGroup {
                part: (scene.view_of)(part),
                kind: (!self.spelling.has_one_kind()).then(|| kind.name.clone()),
                copies: self.spelling.bundle_size(part).map(|size| size.to_string()),
                leaves: left.filter(|_| drawn.or(moved).is_none()).map(in_words),
                ..stacks::group(slot, kind.parameters.iter().enumerate().map(pile).collect())
            }
        };
        let groups = stacks::in_view(span, parts.rows().len()).map(group).collect();
        Window { groups, ..Window::default() }
    }
}

impl Wording for Components {
    fn describe(&self, part: &[u64], played: &Move) -> Message {
        let (number, left) = (played.cell / part.len() + 1, &played.leaves[..]);
        let is_many = left.len() > LONGEST_RUN * part.len() && self.look == Look::Piles;
        let on_its_board = || {
            let (before, after) = (self.plain_numbers(part)?, self.plain_numbers(left)?);
            phrases::action(self.look, number, &before, &after)
        };
        let after = || self.spelling.in_words(left);
        match (!is_many).then(on_its_board).flatten() {
            Some(action) => action,
            None if self.has_piles() && self.spelling.bundle_size(part).is_none() => {
                action::replace_pile(number, &after())
            }
            None if left.is_empty() => action::remove_component(number, &self.spelling.name(part)),
            None => action::rewrite(number, &self.spelling.write(part, ""), &after()),
        }
    }

    fn refuse(&self, part: &[u64], played: &Move, legal: &Sample) -> Message {
        let after = self.spelling.write(&played.leaves, " + ");
        let plain = problem::no_such_move(&self.spelling.name(part), &after);
        match self.is_one_pile() || self.look == Look::Chessboard {
            true => {
                phrases::refusal(self.look, part, &played.leaves, &after, legal).coded_as(plain)
            }
            false => plain,
        }
    }
}
