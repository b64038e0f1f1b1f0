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
        assert_eq!(decode(text.as_bytes()).unwrap(), text);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&bytes).unwrap(), text.trim_start_matches('\u{feff}'));
        }
    }
    // The bytes are from Python's `'# 取石子\r\n'.encode('gbk')`.
    let rules = decode(b"# \xc8\xa1\xca\xaf\xd7\xd3\r\np(n) -> p(n - 1)").unwrap();
    assert_eq!(rules, "# 取石子\r\np(n) -> p(n - 1)");
    assert_eq!(decode(&["# 币\n".as_bytes(), b"\xd5\xfd"].concat()).unwrap(), "# 币\n正");
    // The last two are UTF-16 with half a character: a lone surrogate, and a lone byte.
    for damaged in [&b"3 5\n7 \xff"[..], b"3\0\n\x007\0 \0\0\xd8", b"3\0\n\x007\0 \x005"] {
        let error = decode(damaged).unwrap_err();
        assert_eq!(
            (error.code(), error.line(), error.column()),
            ("bad_encoding", Some(2), Some(3))
        );
    }
}

#[test]
fn a_position_is_empty_only_if_nothing_follows_the_word() {
    let kayles = Solver::new("kayles").unwrap();
    for empty in ["none", " None \n", "# Grundy Lab position: kayles\nnone\n"] {
        assert_eq!(kayles.play(empty, "").unwrap(), "none");
    }
    for text in ["none                 5 7", "none 5", "none-----------------5"] {
        assert!(kayles.analyze(text).is_err(), "{text}");
    }
}

#[test]
fn a_position_may_count_its_components() {
    let beans = Solver::from_rules("bean(n) -> bean(n - 1) + 2 * cup(0); cup(n) -> 0").unwrap();
    assert_eq!(beans.analyze("5000 * bean(0)").unwrap().part_count, 5000);
    assert_eq!(
        beans.play("2×bean(1) + cup(3) * 2 + 0 * cup(9)", "1:bean(0)+2*cup(0)").unwrap(),
        "bean(0) + cup(0) + cup(0) + bean(1) + cup(3) + cup(3)"
    );
    for (text, code) in [("1e18 * bean(0)", "too_many_piles"), ("2.5 * bean(0)", "not_whole")] {
        assert_eq!(beans.analyze(text).unwrap_err().code(), code);
    }
}

#[test]
fn amounts_to_take_may_be_ranges() {
    for (typed, name) in [
        ("take:1..3", "take:1,2,3"),
        ("take: 7, 2 .. 4,3", "take:2,3,4,7"),
        ("take:[1..3]", "take:1,2,3"),
        ("take:100..1e3,1", "take:1,100..1000"),
    ] {
        assert_eq!(Solver::new(typed).unwrap().name(), name);
        assert_eq!(Solver::new(name).unwrap().name(), name);
    }
    // Taking 1 to k stones is worth n mod (k + 1).
    let value = Solver::new("take:1..999").unwrap().analyze("123456").unwrap().value;
    assert_eq!(value.unwrap().to_u64(), Some(456));
    for typed in ["take:3..1", "take:0..3", "take:1..", "take:..3"] {
        assert_eq!(Solver::new(typed).unwrap_err().code(), "bad_amounts", "{typed}");
    }
}

#[test]
fn a_saved_position_opens_only_in_its_own_game() {
    let saved = |game: &str| format!("\u{feff}# Grundy Lab position: {game}\r\n5 8\r\n");
    let code = |solver: &Solver, game| solver.analyze(&saved(game)).err().map(|error| error.code());
    let nim = Solver::new("nim").unwrap();
    assert_eq!([code(&nim, "nim"), code(&nim, "kayles")], [None, Some("saved_for_other_game")]);

    let rules = Solver::from_rules("# one at a time\np(n) -> p(n - 1)\n").unwrap();
    assert_eq!(code(&rules, "rules=p(n)%20-%3E%20p(n-1)"), None);
    assert_eq!(code(&rules, "rules=p(n)%20-%3E%20p(n-2)"), Some("saved_for_other_rules"));
    assert_eq!(code(&nim, "rules=p(n)%20-%3E%20p(n-1)"), Some("saved_for_other_rules"));
}
