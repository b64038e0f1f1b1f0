//! The components of typed rules where some are lists, each drawn as its entries' piles. The move `1:(2,3)` says what the first becomes.

use std::borrow::Cow;
use std::ops::Range;

use fastrand::Rng;

use super::components::LONGEST_CAPTION;
use super::look::Look;
use super::phrases;
use super::spelling::Spelling;
use super::stacks::{self, NEW_PILE};
use super::wording::Wording;
use crate::core::edit::Edit;
use crate::core::error::Result;
use crate::core::form::{Geometry, Notation, Setup};
use crate::core::message::{Message, action, name, problem};
use crate::core::parts::{MOST_PILES, Move, Parts, Patch, is_end, sorted_rows, split};
use crate::core::ruleset::Sample;
use crate::core::surface::{
    Controls, Layout, ListView, Noun, PileGroup, PileView, Scene, Span, Surface, Window,
};
use crate::text::Sizes;

const MOST_PILES_DRAWN: usize = 100;

pub(crate) struct Lists {
    pub spelling: Spelling,
    /// Whether the rules may sort or reverse a list, which hides what a move did to each pile.
    pub may_reorder: bool,
}

fn board(cells: Vec<u64>) -> Parts {
    Parts { width: 1, cells }
}

/// The cells of the part that holds this one.
fn around(parts: &Parts, cell: usize) -> Range<usize> {
    let start = parts.cells[..cell].iter().rposition(|&cell| is_end(cell)).map_or(0, |end| end + 1);
    start..start + split(&parts.cells[start..], None).next().map_or(0, <[u64]>::len)
}

fn slot_at(parts: &Parts, cell: usize) -> usize {
    parts.cells[..cell].iter().filter(|&&cell| is_end(cell)).count()
}

/// The other ways in which rules may write this list: without its zeros, rising or falling.
fn tidied(list: &[u64]) -> Vec<Vec<u64>> {
    let without_zeros = Vec::from_iter(list.iter().copied().filter(|&size| size > 0));
    let orders = |list: Vec<u64>| {
        let rising = sorted_rows(&list, 1);
        [list, rising.iter().rev().copied().collect(), rising]
    };
    let all = [without_zeros, list.to_vec()].into_iter().flat_map(orders);
    let mut lists = Vec::from_iter(all.filter(|tidy| tidy != list));
    lists.sort();
    lists.dedup();
    lists
}

impl Lists {
    /// One of the main kind, whose list is this long if it has one.
    fn main_component(&self, length: usize, size: impl FnMut(usize) -> u64) -> Vec<u64> {
        let main = &self.spelling.kinds[0];
        self.spelling.component(
            0,
            (0..main.parameters.len() + if main.has_list { length } else { 0 }).map(size).collect(),
        )
    }

    /// A small position.
    pub fn example(&self) -> String {
        self.spelling.write_position(&self.main_component(3, |index| [2, 3, 4, 1][index % 4]))
    }

    fn cells_of(&self, parts: &Parts, slot: usize) -> Option<Range<usize>> {
        self.anchors(parts).nth(slot).map(|cell| around(parts, cell))
    }

    /// Whether a move leaves each pile in its place, so that they can be compared one by one.
    fn only_resizes(&self, part: &[u64], left: &[u64]) -> bool {
        let is_alike = split(left, None).map(<[u64]>::len).eq([part.len()]);
        is_alike && left.last() == part.last() && !self.may_reorder
    }

    /// In the words of piles, if one pile of a list changes and nothing else does.
    fn describe_pile(&self, part: &[u64], left: &[u64]) -> Option<Message> {
        let left = Some(left).filter(|left| self.only_resizes(part, left))?;
        let changed = Vec::from_iter((0..part.len()).filter(|&index| left[index] != part[index]));
        let [index] = changed[..] else { return None };
        let number = index.checked_sub(self.spelling.kind(part).parameters.len())? + 1;
        phrases::action(Look::Piles, number, &[part[index]], &[left[index]])
    }
}

impl Setup for Lists {
    fn read(&self, typed: &str) -> Result<Parts> {
        self.spelling.read(typed).map(board)
    }

    fn edit(&self, parts: &Parts, edit: &Edit) -> Result<Option<Patch>> {
        let (end, is_size) = (parts.cells.len(), |cell: usize| {
            parts.cells.get(cell).is_some_and(|&cell| !is_end(cell))
        });
        let kind_at = |cells: &Range<usize>| self.spelling.kind(&parts.cells[cells.clone()]);
        Ok(match *edit {
            Edit::SetSize { cell, .. } if is_size(cell) => {
                return stacks::edit(parts, edit, Sizes::PILES, vec![NEW_PILE]);
            }
            Edit::AddSlot {} | Edit::AddEntry { .. } if end >= MOST_PILES => {
                return Err(problem::too_many_piles().into());
            }
            Edit::AddSlot {} => Some(parts.splice(end..end, self.main_component(2, |_| NEW_PILE))),
            Edit::RemoveSlot { .. } if self.count(parts) <= 1 => {
                return Err(problem::last_part().into());
            }
            Edit::RemoveSlot { slot } => {
                self.cells_of(parts, slot).map(|cells| parts.splice(cells, Vec::new()))
            }
            Edit::AddEntry { slot } => {
                let cells = self.cells_of(parts, slot).filter(|cells| kind_at(cells).has_list);
                cells.map(|cells| parts.splice(cells.end - 1..cells.end - 1, vec![NEW_PILE]))
            }
            Edit::RemoveEntry { cell } if is_size(cell) => {
                let cells = around(parts, cell);
                (cell >= cells.start + kind_at(&cells).parameters.len())
                    .then(|| parts.splice(cell..cell + 1, Vec::new()))
            }
            _ => None,
        })
    }

    /// A list's moves multiply with its length, so it stays small.
    fn random(&self, _: Option<&Parts>, rng: &mut Rng) -> Parts {
        board(self.main_component(rng.usize(3..=4), |_| rng.u64(1..=5)))
    }
}

impl Notation for Lists {
    fn write(&self, parts: &Parts) -> String {
        self.spelling.write_position(&parts.cells)
    }

    fn read_move(&self, parts: &Parts, typed: &str) -> Result<Move> {
        let (slot, leaves) = self.spelling.read_move(typed, self.count(parts), "1:(2,3)")?;
        Ok(Move { cell: self.anchors(parts).nth(slot).expect("the part was counted"), leaves })
    }

    fn write_move(&self, parts: &Parts, played: &Move) -> String {
        format!("{}:{}", slot_at(parts, played.cell) + 1, self.spelling.write(&played.leaves, "+"))
    }

    fn name(&self, part: &[u64]) -> Message {
        name::as_written(&self.spelling.name(part))
    }

    fn label(&self, parts: &Parts, cell: usize) -> Message {
        name::part_at(slot_at(parts, cell) + 1)
    }
}

impl Geometry for Lists {
    fn anchors<'a>(&self, parts: &'a Parts) -> Box<dyn DoubleEndedIterator<Item = usize> + 'a> {
        Box::new((0..parts.cells.len()).filter(|&cell| cell == 0 || is_end(parts.cells[cell - 1])))
    }

    fn is_anchor(&self, parts: &Parts, cell: usize) -> bool {
        around(parts, cell).start == cell
    }

    fn count(&self, parts: &Parts) -> usize {
        slot_at(parts, parts.cells.len())
    }

    fn part<'a>(&self, parts: &'a Parts, cell: usize) -> Cow<'a, [u64]> {
        parts.cells[around(parts, cell)].into()
    }

    fn is_part(&self, numbers: &[u64]) -> bool {
        self.spelling.is_component(numbers)
    }

    fn alone(&self, part: &[u64]) -> Parts {
        board(part.to_vec())
    }

    fn patch(&self, parts: &Parts, played: &Move) -> Patch {
        parts.splice(around(parts, played.cell), played.leaves.clone())
    }

    fn tidyings(&self, played: &Move) -> Vec<Move> {
        let [left] = split(&played.leaves, None).collect::<Vec<_>>()[..] else { return Vec::new() };
        let (fixed, list) =
            self.spelling.arguments(left).split_at(self.spelling.kind(left).parameters.len());
        let end = &left[left.len() - 1..];
        let as_move = |list: Vec<u64>| Move { leaves: [fixed, &list, end].concat(), ..*played };
        tidied(list).into_iter().map(as_move).collect()
    }

    fn standard(&self, parts: &Parts) -> Parts {
        let mut all = Vec::from_iter(split(&parts.cells, None));
        all.sort_unstable();
        board(all.concat())
    }

    fn weight(&self, part: &[u64]) -> i128 {
        self.spelling.arguments(part).iter().copied().map(i128::from).sum()
    }
}

impl Surface for Lists {
    fn layout(&self, parts: &Parts) -> Layout {
        let longest = split(&parts.cells, None).map(|part| part.len() - 1).fold(1, usize::max);
        Layout {
            noun: Noun::Part,
            rows: self.count(parts),
            columns: longest.min(MOST_PILES_DRAWN),
            has_lists: true,
            table: None,
            ..stacks::layout(parts, 1, Controls { take: false, listed: true, ..Controls::TAKE })
        }
    }

    fn window(&self, scene: &Scene, span: &Span) -> Window {
        let (parts, slots) = (scene.parts, stacks::in_view(span, self.count(scene.parts)));
        let group = |(slot, first): (usize, usize)| {
            let part = &parts.cells[around(parts, first)];
            let (kind, length) = (self.spelling.kind(part), part.len() - 1);
            let left =
                scene.marked.filter(|played| played.cell == first).map(|played| &played.leaves[..]);
            let drawn = left.filter(|left| self.only_resizes(part, left));
            let pile = |index: usize| PileView {
                name: kind.parameters.get(index).cloned(),
                ..stacks::pile(
                    parts,
                    first + index,
                    drawn.map(|to| &to[index..=index]).filter(|to| to[0] != part[index]),
                )
            };
            let in_words =
                |left| self.spelling.write(left, "+").chars().take(LONGEST_CAPTION).collect();
            let hidden = length.saturating_sub(MOST_PILES_DRAWN);
            PileGroup {
                part: (scene.view_of)(part),
                kind: (!self.spelling.has_one_kind()).then(|| kind.name.clone()),
                list: kind.has_list.then_some(ListView { start: kind.parameters.len(), hidden }),
                leaves: left.filter(|_| drawn.is_none()).map(in_words),
                ..stacks::group(slot, (0..length - hidden).map(pile).collect())
            }
        };
        let groups =
            self.anchors(parts).enumerate().take(slots.end).skip(slots.start).map(group).collect();
        Window { groups, ..Window::default() }
    }
}

impl Wording for Lists {
    fn describe(&self, part: &[u64], played: &Move) -> Message {
        // Only in the first list is a pile's number its place on the board.
        let by_pile = (played.cell == 0).then(|| self.describe_pile(part, &played.leaves));
        by_pile.flatten().unwrap_or_else(|| {
            action::turn_into(
                &self.spelling.write(part, ""),
                &self.spelling.in_words(&played.leaves),
            )
        })
    }

    fn refuse(&self, part: &[u64], played: &Move, _: &Sample) -> Message {
        problem::no_such_move(
            &self.spelling.write(part, ""),
            &self.spelling.write(&played.leaves, " + "),
        )
    }
}
