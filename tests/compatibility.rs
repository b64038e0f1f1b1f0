//! What released programs rely on: every public Rust item, and the commands of `cases/compatibility.json`.
//! Add to this file; never change what is in it.

use assert_cmd::Command;
use grundy_lab::*;
use serde_json::Value;

/// An answer may have more fields than are expected.
fn holds(answer: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => {
            fields.iter().all(|(name, field)| answer.get(name).is_some_and(|own| holds(own, field)))
        }
        _ => answer == expected,
    }
}

#[test]
fn commands() {
    let cases: Value = serde_json::from_str(include_str!("cases/compatibility.json")).unwrap();
    for case in cases["commands"].as_array().unwrap() {
        let words = case["run"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let output = Command::new(env!("CARGO_BIN_EXE_grundy")).args(words).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(case["status"], output.status.code().unwrap(), "{case}");
        if let Some(expected) = case["prints"].as_str() {
            assert_eq!(printed, expected, "{case}");
        }
        if let Some(expected) = case.get("json") {
            assert!(holds(&serde_json::from_str(&printed).unwrap(), expected), "{case}: {printed}");
        }
    }
}

#[test]
fn analysing_and_playing() -> Result<(), Error> {
    let GameInfo { name, summary, example, .. } = &games()[0];
    assert!(!summary.is_empty() && Solver::new(name)?.analyze(example).is_ok());

    let nim = Solver::new("Nim")?.clone();
    let Analysis {
        game,
        position,
        winner,
        basis,
        value,
        part_count,
        parts,
        move_status,
        winning_move,
        ..
    } = nim.analyze_parts("3 5", 1..2)?;
    assert_eq!((nim.name(), &*game, &*position, part_count), ("nim", "nim", "3 5", 2));
    assert_eq!((winner, basis, move_status), (Winner::First, Basis::Proved, MoveStatus::Found));
    let PartValue { value: second, .. } = &parts[0];
    assert_eq!(value, Some(&Nimber::from(3) ^ second));
    assert_eq!((second.to_u64(), second.to_string()), (Some(5), "5".into()));

    let WinningMove { text, after, description, .. } = winning_move.unwrap();
    assert!(!description.is_empty());
    assert_eq!(nim.play("3 5", &text)?, after);
    let lost = nim.analyze(&after)?;
    assert_eq!((lost.winner, lost.move_status), (Winner::Second, MoveStatus::None));

    let error = nim.analyze("3\n x").unwrap_err();
    assert_eq!(
        (error.code(), error.line(), error.column(), error.is_out_of_budget()),
        ("not_a_number", Some(2), Some(2), false)
    );
    Ok(())
}

#[test]
fn tables_and_patterns() -> Result<(), Error> {
    let mut budget = Budget::default();
    (budget.seconds, budget.megabytes) = (100.0, 64);
    let solver = Solver::from_rules("pile(n) -> pile(n - k) for k in 1..2")?
        .with_budget(budget)
        .on_progress(|Progress { seconds, values, .. }| println!("{values} values in {seconds} s"));
    assert!(solver.warnings().is_empty());

    let table: Table = solver.table(Some(1), 3)?;
    assert_eq!(table.variables(), ["n"]);
    assert!(table.values().eq([1, 2, 0].map(Nimber::from)));
    for format in [
        TableFormat::Text,
        TableFormat::Csv,
        TableFormat::Markdown,
        TableFormat::Cpp,
        TableFormat::List,
    ] {
        let mut written = Vec::new();
        table.write(format, &mut written)?;
        assert!(written.ends_with(b"\n"));
    }

    let Pattern {
        checked_to,
        basis,
        start,
        variables,
        formula,
        cpp,
        period,
        preperiod,
        saltus,
        ..
    } = solver.pattern(None, None)?;
    assert_eq!(
        (basis, period, preperiod, saltus),
        (Some(Basis::Proved), Some(3), Some(0), Some(0))
    );
    assert!(
        start.unwrap() == "0"
            && variables == ["n"]
            && checked_to.parse::<u64>().is_ok()
            && cpp.is_some()
    );
    assert!(solver.check(&formula.unwrap(), None, 99)?.counterexample.is_none());

    let Check { from, to, counterexample, warnings, .. } = solver.check("n % 2", None, 9)?;
    let Counterexample { at, value, formula, failure, options, .. } = counterexample.unwrap();
    assert_eq!(
        [from, to, at.join(""), value.to_string(), formula.unwrap()],
        ["0", "9", "2", "2", "0"]
    );
    assert!(warnings.is_empty() && failure.is_none() && options == ["pile(0)", "pile(1)"]);
    Ok(())
}

#[test]
fn judging() -> Result<(), Error> {
    let JudgeFormat { name, game, first, second, .. } =
        judge_formats().iter().find(|format| format.name == "poj-1740").unwrap();
    assert_eq!(*game, "moving-pebbles");
    let input = read_text(&b"\xef\xbb\xbf1 5\n2 1 1\n"[..])?;
    let judge = Judge::new(name, input.as_bytes())?;
    assert!(judge.needs_input());
    assert_eq!(judge.collect::<Result<Vec<_>, _>>()?, [*first, *second]);
    Ok(())
}

#[test]
fn sums_misere_play_and_winning_moves() -> Result<(), Error> {
    let sum = Solver::new("sum")?;
    let Moves { outcome, basis, count, complete, moves, .. } = sum.moves("nim(1) + nim(2)", 9)?;
    assert_eq!((outcome, basis, count, complete), (Outcome::First, Basis::Proved, 1, true));
    assert_eq!(moves[0].text, "2/1:1");
    assert!(!sum.analyze("nim(1)")?.move_is_too_long);
    assert_eq!(sum.moves("graph(a>a @a)", 9)?.outcome, Outcome::Draw);
    assert!(sum.analyze("ruler(524288 1048576)")?.long_move.is_some());
    assert_eq!(sum.misere().moves("nim(1)", 9)?.outcome, Outcome::Second);
    Ok(())
}
