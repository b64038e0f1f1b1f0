//! The `grundy` command, run as a user would.

use assert_cmd::Command;
use serde_json::{Value, json};

fn grundy(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grundy"));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json_of(arguments: &[&str]) -> Value {
    let (status, out, _) = grundy(&[arguments, &["--json"]].concat(), "");
    assert_eq!(status, 0);
    serde_json::from_str(&out).unwrap()
}

#[test]
fn games_lists_examples_that_analyze_takes() {
    let (_, text, _) = grundy(&["games"], "");
    let games = json_of(&["games"]);
    assert!(games.as_array().unwrap().len() >= 5);
    for game in games.as_array().unwrap() {
        let (name, example) = (game["name"].as_str().unwrap(), game["example"].as_str().unwrap());
        assert!(text.contains(name));
        assert_eq!(json_of(&["analyze", name, example])["position"], example);
    }
}

#[test]
fn analyze_gives_the_documented_json() {
    let expected = json!({
        "game": "simple-nim", "position": "7 7 8", "winner": "first", "basis": "proved", "value": "7",
        "partCount": 3, "parts": [{ "value": "8" }, { "value": "8" }, { "value": "7" }],
        "moveStatus": "found", "moveIsTooLong": false, "longMove": null,
        "move": { "text": "3:0", "after": "7 7 0", "description": "take all of pile 3" },
    });
    assert_eq!(json_of(&["analyze", "Simple-Nim", "7", "7", "8"]), expected);

    let lost = json_of(&["analyze", "nim", "1 2 3"]);
    assert_eq!(
        (&lost["winner"], &lost["moveStatus"], &lost["move"]),
        (&json!("second"), &json!("none"), &Value::Null)
    );
}

#[test]
fn moving_pebbles_has_a_value_but_no_parts() {
    for (position, value) in
        [("1 2 3", json!("6")), ("1 2 4 7", json!("14")), ("99 100", Value::Null)]
    {
        let analysis = json_of(&["analyze", "moving-pebbles", position]);
        assert_eq!((&analysis["value"], &analysis["partCount"]), (&value, &json!(0)));
        assert_eq!(analysis["winner"], "first");
    }
}

#[test]
fn analyze_reads_standard_input_and_answers_in_words() {
    let (status, out, _) = grundy(&["analyze", "simple-nim"], "7\r\n1\r\n6\r\n");
    assert_eq!(status, 0);
    assert!(out.starts_with("First player wins: split pile 1 into 1, 2 and 4.\n"), "{out}");
}

#[test]
fn play_prints_the_position_reached() {
    assert_eq!(grundy(&["play", "simple-nim", "7 1", "1:1+2+4", "3:0"], "").1, "1 2 0 1\n");
    assert_eq!(json_of(&["play", "coin-grid", "HHH/TTH", "r1-2c2"])["position"], "HTH/THH");
}

#[test]
fn bad_input_goes_to_standard_error_with_status_2() {
    let (status, out, error) = grundy(&["analyze", "nim", "3", "-5"], "");
    assert_eq!((status, out.as_str()), (2, ""));
    assert_eq!(error, "error: line 1, column 3: pile 2 is negative\n");

    for (arguments, code) in
        [(["analyze", "nim", "x"], "not_a_number"), (["analyse", "nim", "3"], "usage")]
    {
        let (status, out, error) = grundy(&[&arguments[..], &["--json"]].concat(), "");
        assert_eq!((status, out.as_str()), (2, ""));
        assert_eq!(serde_json::from_str::<Value>(&error).unwrap()["error"]["code"], code);
    }
}

#[test]
fn judge_prints_each_sample_exactly() {
    for format in grundy_lab::judge_formats() {
        let path = format!("tests/cases/judge/{}", format.name);
        let expected = std::fs::read_to_string(format!("{path}.out")).unwrap();
        assert_eq!(
            grundy(&["judge", format.name, &format!("{path}.in")], ""),
            (0, expected, String::new())
        );
    }
    let (status, _, error) = grundy(&["judge", "hdu-5795", "no-such-file"], "");
    assert!(status == 2 && error.contains("no-such-file"), "{error}");
}

#[test]
fn typed_and_pasted_input_reads_as_expected() {
    for file in
        [include_str!("../cases/typed-input.json"), include_str!("../cases/judge-input.json")]
    {
        for case in serde_json::from_str::<Value>(file).unwrap()["cases"].as_array().unwrap() {
            let (command, name) = match case["format"].as_str() {
                Some(format) => ("judge", format),
                None => ("analyze", case["game"].as_str().unwrap()),
            };
            let (status, out, error) =
                grundy(&[command, name, "--json"], case["input"].as_str().unwrap());
            let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap_or_default();
            let error = &parsed(&error)["error"];
            let found = json!([
                status,
                error["code"],
                error["args"]["case"],
                error["line"],
                error["column"]
            ]);
            let status = if case["code"].is_null() { 0 } else { 2 };
            assert_eq!(
                found,
                json!([status, case["code"], case["case"], case["line"], case["column"]]),
                "{case}"
            );
            assert_eq!(parsed(&out)["position"], case["position"], "{case}");
            assert!(case["output"].is_null() || case["output"] == out, "{case}");
        }
    }
}

#[test]
fn judge_answers_before_its_input_ends_and_survives_a_closed_pipe() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_grundy"));
    let mut child = command
        .args(["judge", "poj-1740"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"2\n1 1\n").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "0\n");
    input.write_all(b"1\n1\n").unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn rules_files_give_the_contest_winners() {
    let file = format!("{}/contest.rules", env!("CARGO_TARGET_TMPDIR"));
    for case in serde_json::from_str::<Value>(include_str!("../cases/contest-games.json")).unwrap()
        ["games"]
        .as_array()
        .unwrap()
    {
        std::fs::write(&file, format!("\u{feff}{}\r\n", case["rules"].as_str().unwrap_or("")))
            .unwrap();
        for winner in ["first", "second"] {
            for position in case[winner].as_array().unwrap() {
                let analysis = json_of(&[
                    "analyze",
                    case["game"].as_str().unwrap_or(&file),
                    position.as_str().unwrap(),
                    "--budget",
                    "600",
                ]);
                assert_eq!(analysis["winner"], winner, "{case}");
            }
        }
    }
}

#[test]
fn table_pattern_and_check_have_their_exit_statuses() {
    assert_eq!(
        grundy(&["table", "take:1,3,4", "--from", "6", "--to", "7"], ""),
        (0, "6 2\n7 0\n".into(), String::new())
    );
    assert_eq!(json_of(&["pattern", "kayles"])["preperiod"], 71);
    assert_eq!(json_of(&["pattern", "grundys-game", "--to", "1e3"])["basis"], Value::Null);
    assert_eq!(grundy(&["check", "take:1,2", "n % 3", "--to", "99"], "").0, 0);
    assert_eq!(grundy(&["check", "simple-nim", "n", "--to", "99"], "").0, 1);
    assert_eq!(grundy(&["check", "nim", "m", "--to", "99"], "").0, 2);
    assert_eq!(grundy(&["analyze", "grundys-game", "1e18", "--budget", "0.1"], "").0, 3);
}

#[test]
fn a_formula_may_start_with_a_minus_but_a_mistyped_flag_is_no_formula() {
    assert_eq!(grundy(&["check", "nim", "-n + 2 * n", "--to", "9"], "").0, 0);
    let (status, _, error) = grundy(&["check", "nim", "--too", "10", "n"], "");
    assert!(status == 2 && error.contains("'--too'") && error.contains("'--to'"), "{error}");
}

#[test]
fn moves_lists_the_winning_moves_under_either_ending() {
    let expected = json!({
        "outcome": "first", "basis": "proved", "count": 1, "complete": false,
        "moves": [{ "text": "1:2", "after": "2 5 7", "description": "take 1 from pile 1, leaving 2" }],
    });
    assert_eq!(json_of(&["moves", "nim", "3 5 7", "--limit", "1"]), expected);
    let (_, out, _) = grundy(&["moves", "sum", "--misere"], "nim(1) + nim(2)");
    assert_eq!(
        out,
        "First player wins, by exactly one move.\n2/1:0  in game 2 (nim), take all of pile 1\n"
    );
}
