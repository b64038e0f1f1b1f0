//! Reading positions and moves as people write them.

use grundy_lab::{Solver, read_text};

#[test]
fn limits_are_exact() {
    let coins = Solver::new("coin-grid").unwrap();
    let grid = |rows, columns| coins.play(&vec!["T".repeat(columns); rows].join("\n"), "");
    assert!(grid(1000, 1000).is_ok());
    assert_eq!(grid(1001, 1).unwrap_err().code(), "grid_limit");
    assert_eq!(grid(1, 1001).unwrap_err().code(), "grid_limit");

    let nim = Solver::new("simple-nim").unwrap();
    let most = "3 ".repeat(10_000_000);
    assert_eq!(nim.play(&most, "1:0 1:0").unwrap_err().code(), "nothing_to_take");
    assert_eq!(nim.play(&most, "1:1+1+1").unwrap_err().code(), "too_many_piles");
    assert_eq!(nim.play(&(most + "1"), "").unwrap_err().code(), "too_many_piles");
}

#[test]
fn an_illegal_move_names_the_rule_that_it_breaks() {
    let cases = [
        ("nim", "3 5", "take two", "bad_move"),
        ("nim", "3 5", "3:1", "no_such_pile"),
        ("nim", "3 5", "1:3", "must_take"),
        ("nim", "3 5", "1:1+2", "no_splitting"),
        ("nim", "3 5", "1:1,2:1", "one_pile_only"),
        ("simple-nim", "7", "1:3+4", "wrong_part_count"),
        ("simple-nim", "7", "1:0+3+4", "empty_part"),
        ("simple-nim", "7", "1:1+1+1", "wrong_total"),
        ("e-and-d", "1 4", "1:1+3", "wrong_total"),
        ("coin-grid", "TT/TT", "r1c2,r2c1", "no_pivot"),
        ("coin-grid", "TT/TT", "r1c1,r2c2", "disconnected"),
        ("coin-grid", "TT/TH", "r2c1-2", "pivot_is_heads"),
        ("coin-grid", "TT/TT", "r1-99999999999c1", "no_such_coin"),
        ("coin-grid", "TT/TT", "r1c1,r1c1", "coin_named_twice"),
        ("moving-pebbles", "3 1 0", "1:1,2:3", "must_remove"),
        ("moving-pebbles", "3 1 0", "1:0,3:1", "onto_empty_pile"),
        ("moving-pebbles", "3 2", "1:0,2:1", "must_gain"),
        ("moving-pebbles", "9 2", "1:0,2:3,2:4", "pile_named_twice"),
        ("moving-pebbles", "9 1e18", "1:0,2:1000000000000000001", "too_many_stones"),
    ];
    for (game, position, played, code) in cases {
        let error = Solver::new(game).unwrap().play(position, played).unwrap_err();
        assert_eq!(error.code(), code, "{played} in {game}");
        assert!(error.to_string().starts_with("move 1: "), "{error}");
    }
}

#[test]
fn files_decode_from_utf8_utf16_and_gbk() {
    let decode = |bytes: &[u8]| read_text(bytes);
    assert_eq!(decode(b"\xd5\xfd\xb7\xb4\xa1\xa1\xa3\xb3\xa3\xac").unwrap(), "正反　３，");
    for text in ["\u{feff}正反 3", "3 正反"] {
        let units = || text.encode_utf16();
        assert_eq!(decode(text.as_bytes()).unwrap(), text);
        assert_eq!(decode(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap(), text);
        assert_eq!(decode(&units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()).unwrap(), text);
    }
    let error = decode(b"3 5\n7 \xff").unwrap_err();
    assert_eq!((error.code(), error.line(), error.column()), ("bad_encoding", Some(2), Some(3)));
}
