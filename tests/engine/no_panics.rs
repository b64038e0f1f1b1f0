//! Seeded property tests: whatever a reader is given, it answers or refuses.

use grundy_lab::{Judge, Solver, games, judge_formats, read_text};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        cases: 4000,
        rng_seed: RngSeed::Fixed(2148),
        failure_persistence: None,
        ..Config::default()
    }
}

const PIECES: &str = "0 1 2 3 7 00 000 1000 999999999999999999 18446744073709551616 H T h 正 反 e E+ ^ ** * × x << + - . , ， 、 ; | / \\ \
    [ ] ( ) { } \" ' ` ``` $ # // --- > = : _ ⁹ 万 ３ r c r1c1 1:0 a>b 0-1 -> @ @a a LL 0x \u{feff} \u{200b} \u{1a} \0 😀";

/// Near misses get much further into a reader than uniform bytes do.
fn inputs() -> impl Strategy<Value = Vec<u8>> {
    let gaps = [" ", " ", " ", " ", "\n", "\n", "\r\n", "\t", "　"];
    let piece = prop::sample::select(PIECES.split(' ').chain(gaps).collect::<Vec<_>>());
    let near_miss =
        prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat().into_bytes());
    prop_oneof![4 => near_miss, 1 => prop::collection::vec(any::<u8>(), 0..80)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_position_is_refused_or_reads_back_from_its_canonical_spelling(bytes in inputs()) {
        let text = read_text(&bytes[..]).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
        for game in games() {
            let solver = Solver::new(game.name).unwrap();
            match solver.play(&text, "") {
                Ok(position) => prop_assert_eq!(solver.play(&position, ""), Ok(position)),
                Err(error) => prop_assert!(error.line().is_none_or(|line| line <= text.len()), "{}", error),
            }
        }
    }

    #[test]
    fn a_move_is_refused_or_leaves_a_position(bytes in inputs()) {
        for game in games() {
            let solver = Solver::new(game.name).unwrap();
            if let Ok(after) = solver.play(game.example, &String::from_utf8_lossy(&bytes)) {
                prop_assert!(solver.analyze(&after).is_ok());
            }
        }
    }

    #[test]
    fn judge_input_is_judged_or_refused_with_a_place(start in "(|1 |1 2 |1\n2 2\n)", bytes in inputs()) {
        for format in judge_formats() {
            let input = [start.as_bytes(), &bytes].concat();
            for verdict in Judge::new(format.name, &input[..]).unwrap() {
                prop_assert!(verdict.as_ref().err().is_none_or(|error| error.line().is_some()), "{:?}", verdict);
            }
        }
    }

    #[test]
    fn a_name_is_found_or_refused(bytes in inputs()) {
        let name = String::from_utf8_lossy(&bytes);
        prop_assert!(Solver::new(&name).is_err() && Judge::new(&name, &b""[..]).is_err());
    }
}
