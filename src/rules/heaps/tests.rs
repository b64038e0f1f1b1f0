use fastrand::Rng;

use super::table::{HeapGame, HeapTable};
use crate::core::oracle::Period;

fn octal(code: &str) -> HeapGame {
    HeapGame::Octal(code.bytes().filter(|&byte| byte != b'.').map(|byte| byte - b'0').collect())
}

fn plain_mex(game: &HeapGame, len: usize) -> Vec<u32> {
    let mut g: Vec<u32> = vec![];
    for n in 0..len {
        let mut seen = vec![false; 2 * len];
        let mut reach = |value: u32| seen[value as usize] = true;
        match game {
            HeapGame::Octal(digits) => {
                for (left, digit) in (0..=n).rev().zip(digits) {
                    if digit & 1 != 0 && left == 0 || digit & 2 != 0 && left > 0 {
                        reach(if left == 0 { 0 } else { g[left] });
                    }
                    if digit & 4 != 0 {
                        (1..=left / 2).for_each(|a| reach(g[a] ^ g[left - a]));
                    }
                }
            }
            HeapGame::Subtraction(amounts) => {
                amounts.iter().filter(|&&k| k <= n as u64).for_each(|&k| reach(g[n - k as usize]));
            }
            HeapGame::Grundy => (1..n.div_ceil(2)).for_each(|a| reach(g[a] ^ g[n - a])),
        }
        g.push(seen.iter().position(|seen| !seen).unwrap() as u32);
    }
    g
}

fn table_of(game: HeapGame, len: usize) -> HeapTable {
    let mut table = HeapTable::new(game);
    table.extend(len, u64::MAX);
    table
}

/// Grows a table in uneven steps, and compares it and its period with the plain values.
fn check(game: &HeapGame, len: usize, rng: &mut Rng) -> Option<Period> {
    let mut table = HeapTable::new(game.clone());
    while table.len() < len && table.period().is_none() {
        let before = table.len();
        let step = [1, 7, 300, usize::MAX][rng.usize(..4)];
        table.extend(before.saturating_add(step), [0, 500, 100_000][rng.usize(..3)]);
        assert!(table.len() > before);
    }
    let g = plain_mex(game, len);
    for (heap, &value) in g.iter().enumerate() {
        assert_eq!(table.value(heap as u64), Some(value), "heap {heap} of {game:?}");
    }
    let Some(Period { preperiod, period }) = table.period() else {
        assert_eq!(table.value(table.len() as u64), None);
        return None;
    };
    let at = |heap| table.value(heap);
    assert!(preperiod == 0 || at(preperiod - 1) != at(preperiod - 1 + period), "{game:?}");
    for shorter in (1..period).filter(|shorter| period % shorter == 0) {
        assert!((preperiod..preperiod + period).any(|n| at(n) != at(n + shorter)), "{game:?}");
    }
    table.period()
}

#[test]
fn random_octal_games_match_plain_mex() {
    let mut rng = Rng::with_seed(1);
    for round in 0..150 {
        let count = if round % 30 == 0 { rng.usize(..300) } else { rng.usize(..6) };
        let mut digits = vec![if rng.u8(..4) == 0 { 4 } else { 0 }];
        digits.extend((0..count).map(|_| if rng.usize(..=count) < 8 { rng.u8(..8) } else { 0 }));
        check(&HeapGame::Octal(digits), 2000, &mut rng);
    }
}

#[test]
fn unsolved_games_match_plain_mex_and_get_no_period() {
    let mut rng = Rng::with_seed(2);
    let codes = ["0.6", "0.161", "0.106", "0.007", "0.14", "0.36", "0.64", "0.76", "0.104"];
    for game in codes.map(octal).into_iter().chain([HeapGame::Grundy]) {
        assert_eq!(check(&game, 12_000, &mut rng), None);
    }
}

#[test]
fn random_subtraction_games_match_plain_mex() {
    let mut rng = Rng::with_seed(3);
    for round in 0..300 {
        let (most, density) = (rng.u64(..1 << (round % 9)), rng.u8(1..=10));
        let mut amounts: Vec<u64> = (1..=most).filter(|_| rng.u8(..10) < density).collect();
        if round % 10 == 0 {
            amounts.extend(10u64.pow(18) - rng.u64(..9)..=10u64.pow(18));
        }
        check(&HeapGame::Subtraction(amounts), 1500, &mut rng);
    }
}

#[test]
fn values_may_pass_sixteen_bits() {
    let table = table_of(HeapGame::Subtraction((1..=70_000).collect()), usize::MAX);
    assert_eq!(table.period(), Some(Period { preperiod: 0, period: 70_001 }));
    assert_eq!(table.value(70_001 * 10u64.pow(12) - 1), Some(70_000));
}

#[test]
fn published_periods_are_proved_as_soon_as_they_can_be() {
    let rows = include_str!("../../../tests/cases/octal-periods.tsv").lines();
    for row in rows.filter(|row| !row.starts_with('#')) {
        let cells: Vec<&str> = row.split('\t').collect();
        let (period, preperiod): (u64, u64) =
            (cells[1].parse().unwrap(), cells[2].parse().unwrap());
        let most_taken = cells[0].trim_end_matches('0').len() - 2;
        let needed = 2 * (preperiod.max(1) + period) as usize + most_taken;
        if needed > 1_000_000 {
            continue;
        }
        let table = table_of(octal(cells[0]), usize::MAX);
        assert_eq!(table.period(), Some(Period { preperiod, period }), "{row}");
        assert!((needed..=needed + needed / 10 + 1).contains(&table.len()), "{row}");
        if needed < 100_000 {
            assert_eq!(table_of(octal(cells[0]), needed).period(), table.period(), "{row}");
            assert_eq!(table_of(octal(cells[0]), needed - 1).period(), None, "{row}");
        }
    }
}
