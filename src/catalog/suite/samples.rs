//! Games, positions and moves to try. They go by a game's board, so a new game needs nothing here.

use std::rc::Rc;

use fastrand::Rng;

use super::tools::{named, read};
use crate::catalog::{find, games};
use crate::core::game::Game;
use crate::core::parts::{MOST_STONES, Parts};
use crate::core::position::{Position, Term};
use crate::core::surface::{BoardKind, Layout, Noun};
use crate::text::write_numbers;

const MEMBERS: [&str; 4] =
    ["take:2,3,7", "moore:3", "tartan:mock-turtles,ruler", "tartan:turning-turtles,twins"];

pub fn all_games() -> impl Iterator<Item = Rc<Game>> {
    let listed = games().iter().filter_map(|info| Some(find(info.name).unwrap()?.game));
    listed.chain(MEMBERS.map(named)).inspect(|game| println!("checking {}", game.name))
}

/// Every list of `length` numbers from a range.
pub fn lists(length: u32, least: u64, most: u64) -> impl Iterator<Item = Vec<u64>> {
    let base = most - least + 1;
    let digits = move |n: u64| (0..length).map(|i| least + n / base.pow(i) % base).collect();
    (0..base.pow(length)).map(digits)
}

pub fn grids(rows: usize, width: usize) -> impl Iterator<Item = Parts> {
    lists((rows * width) as u32, 0, 1).map(move |cells| Parts { width, cells })
}

pub fn layout(game: &Rc<Game>) -> Layout {
    let empty = Term { game: game.clone(), parts: Parts::one(vec![1]) };
    empty.random(false, &mut Rng::with_seed(1)).layout()
}

/// Rules are searched, so their positions stay small.
fn is_searched(game: &Rc<Game>) -> bool {
    game.rules.is_some()
        && [Noun::Pile, Noun::Row].contains(&layout(game).noun)
        && layout(game).has_parts
}

/// Edges lead to later vertices, unless there may be cycles.
pub fn graph_text(vertices: usize, tokens: usize, has_cycles: bool, rng: &mut Rng) -> String {
    let edge = |_| {
        let from = rng.usize(..vertices);
        format!("v{from}>v{} ", rng.usize(if has_cycles { 0 } else { from + 1 }..=vertices))
    };
    let edges: String = (0..vertices * 2).map(edge).collect();
    let token = |_| format!(".v{0} @v{0} ", rng.usize(..vertices));
    edges + &String::from_iter((0..tokens).map(token))
}

/// Any of its edges may close a cycle, be a loop, or run beside another.
fn picture_text(edges: usize, rng: &mut Rng) -> String {
    let (mut last, closing) = (0, rng.f32());
    let edge = |_| {
        let from = if rng.bool() { last } else { rng.usize(..=last) };
        let is_new = rng.f32() > closing * 0.7;
        last += usize::from(is_new);
        format!("{from}-{} ", if is_new { last } else { rng.usize(..=last) })
    };
    (0..edges).map(edge).collect()
}

pub fn small_positions(game: &Rc<Game>) -> Vec<Position> {
    let (mut rng, Layout { noun, controls, .. }) = (Rng::with_seed(1966), layout(game));
    let drawn = |text: String| read(game, &text).unwrap();
    let sizes: &[(u32, u64)] = match noun {
        Noun::Coin => {
            let sides = [(1, 1), (1, 9), (9, 1), (2, 2), (2, 5), (5, 2), (3, 3)];
            let all = sides.into_iter().flat_map(|(rows, width)| grids(rows, width));
            return all.map(|parts| Position::of(game, parts)).collect();
        }
        Noun::Token => {
            return (0..600)
                .map(|n| drawn(graph_text(1 + n % 8, n % 5, false, &mut rng)))
                .collect();
        }
        Noun::Edge => {
            return (0..1200).map(|n| drawn(picture_text(1 + n % 10, &mut rng))).collect();
        }
        Noun::Pair => &[(2, 24), (4, 6)],
        Noun::Place => &[(1, 10), (2, 8), (3, 6)],
        _ if is_searched(game) => &[(1, 10), (2, 7), (3, 5)],
        _ if controls.together => &[(1, 26), (2, 12), (3, 6), (4, 3), (5, 2)],
        _ => &[(1, 26), (2, 12), (3, 7), (4, 4), (5, 3)],
    };
    let all = sizes.iter().flat_map(|&(piles, most)| lists(piles, 0, most));
    all.filter_map(|cells| read(game, &write_numbers(&cells, ' '))).collect()
}

/// Each with the game whose part it is.
pub fn small_parts(game: &Rc<Game>) -> Vec<(Rc<Game>, Vec<u64>)> {
    let Layout { noun, has_parts, .. } = layout(game);
    let of_position = |position: Position| {
        let part = |anchor| (position.terms[0].game.clone(), position.part(anchor).to_vec());
        Vec::from_iter(position.anchors().map(part))
    };
    let parts: Vec<Vec<u64>> = match noun {
        Noun::Token | Noun::Edge => {
            return small_positions(game).into_iter().flat_map(of_position).collect();
        }
        _ if !has_parts => {
            let texts =
                lists(2, 0, 16).chain(lists(4, 0, 4)).map(|cells| write_numbers(&cells, ' '));
            return texts.filter_map(|text| read(game, &text)).flat_map(of_position).collect();
        }
        Noun::Coin => {
            let is_small = |coin: &Vec<u64>| game.ruleset.estimate(coin) <= 1 << 18;
            lists(2, 1, 18).filter(|coin| coin[0] * coin[1] <= 100 && is_small(coin)).collect()
        }
        Noun::Pair => lists(2, 1, 70).collect(),
        Noun::Place => lists(1, 1, 70).collect(),
        _ if is_searched(game) => lists(1, 1, 30).collect(),
        _ => lists(1, 0, 150).collect(),
    };
    parts.into_iter().map(|part| (game.clone(), part)).collect()
}

pub fn huge_position(game: &Rc<Game>, rng: &mut Rng) -> Position {
    let Layout { board, noun, has_parts, .. } = layout(game);
    let text = match board {
        BoardKind::Grid => {
            let longest = [6, 12, 40, 300][rng.usize(..4)];
            let (rows, width, density) = (rng.usize(1..longest), rng.usize(1..longest), rng.f32());
            let face = |_| u64::from(rng.f32() < density.powi(4));
            return Position::of(
                game,
                Parts { width, cells: (0..rows * width).map(face).collect() },
            );
        }
        BoardKind::Graph => graph_text(rng.usize(1..500), rng.usize(1..40), false, rng),
        BoardKind::Hackenbush => picture_text(rng.usize(1..300), rng),
        BoardKind::Chocolate => {
            let mut rows = Vec::from_iter((0..rng.usize(1..8)).map(|_| rng.u64(1..10)));
            rows.sort_unstable_by(|a, b| b.cmp(a));
            write_numbers(&rows, ' ')
        }
        _ => {
            let most =
                if is_searched(game) { 40 } else { [20, 1 << 20, MOST_STONES][rng.usize(..3)] };
            let (count, least) = (rng.usize(3..400), rng.u64(..2));
            let size = |_| match rng.u8(..8) {
                0 => most,
                1 => 1 << rng.u32(..most.ilog2()),
                _ => rng.u64(least..=most),
            };
            let mut sizes: Vec<u64> = (0..count).map(size).collect();
            if noun == Noun::Counter && !has_parts {
                sizes.sort_unstable();
                sizes.dedup();
            }
            // Some games take only pairs, or only two piles, or none that is empty.
            let counts = [sizes.len(), sizes.len() - 1, sizes.len().min(2)];
            let mut texts = counts.into_iter().map(|count| write_numbers(&sizes[..count], ' '));
            return texts
                .find_map(|text| read(game, &text))
                .unwrap_or_else(|| huge_position(game, rng));
        }
    };
    read(game, &text).unwrap()
}

/// Positions small enough that every move which can be spelt in them can be tried.
pub fn tiny_positions(game: &Rc<Game>) -> Vec<Position> {
    let texts: &[&str] = match layout(game).noun {
        Noun::Coin => &["T", "HTTH", "THT/HTH/TTT", "HHTH/THHT/HTHT"],
        Noun::Place => &["1", "6", "2 3 7"],
        Noun::Pair => &["1 1", "7 2", "4 4 1 6"],
        Noun::Token => &["0>1 0>2 1>2 2>3 @0 @2 @0", "0>0 0>1 1>0 .2 @1 @2"],
        Noun::Edge => &["0-1 1-2 1-3 0-4", "0-0 0-1 1-0 1-2 2-3 3-1 3-3"],
        _ if is_searched(game) => &["0", "1", "7"],
        _ => &["0", "1", "7", "4 6", "6 3", "3 0 5", "4 4 2", "2 5 6", "1 2 3 4"],
    };
    texts.iter().filter_map(|text| read(game, text)).collect()
}

/// Every move that the notation can spell with small numbers.
pub fn conceivable_moves(Term { game, parts }: &Term) -> Vec<String> {
    let subsets = |items: Vec<String>| {
        let subset = |set: Vec<u64>| {
            Vec::from_iter(
                items.iter().zip(set).filter(|each| each.1 == 1).map(|each| each.0.clone()),
            )
        };
        lists(items.len() as u32, 0, 1).map(|set| subset(set).join(",")).collect()
    };
    let count = parts.cells.len();
    let pairs = |spell: fn(u64, u64) -> String| {
        lists(2, 0, 9).map(|pair| spell(pair[0], pair[1])).collect()
    };
    match layout(game).board {
        BoardKind::Graph => pairs(|from, to| format!("{from}>{to}")),
        BoardKind::Hackenbush => pairs(|from, to| format!("{from}-{to}")),
        BoardKind::Chocolate => pairs(|row, column| format!("r{row}c{column}")),
        BoardKind::Grid => subsets(
            (0..count)
                .map(|cell| format!("r{}c{}", cell / parts.width + 1, cell % parts.width + 1))
                .collect(),
        ),
        BoardKind::Row => subsets((1..=9).map(|place| place.to_string()).collect()),
        _ => {
            let mut texts = Vec::new();
            for cell in 0..count {
                let splits = (2..=4).flat_map(|parts| lists(parts, 0, 7));
                texts.extend(
                    splits.map(|parts| format!("{}:{}", cell + 1, write_numbers(&parts, '+'))),
                );
                for sizes in lists(count as u32, 0, 10) {
                    let others = (0..count)
                        .filter(|&other| other != cell && sizes[other] != parts.cells[other]);
                    let named = [cell]
                        .into_iter()
                        .chain(others)
                        .map(|pile| format!("{}:{}", pile + 1, sizes[pile]));
                    texts.push(named.collect::<Vec<_>>().join(","));
                }
            }
            texts
        }
    }
}
