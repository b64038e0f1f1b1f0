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
    let cases: Value = serde_json::from_str(include_str!("../cases/compatibility.json")).unwrap();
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

#[test]
fn proofs_and_rules_for_who_loses() -> Result<(), Error> {
    let proof = Solver::new("nim")?.prove("n", Some(1))?;
    assert!(proof.is_complete());
    let Proof { from, proved_to, method, stopped_by, warnings, .. } = proof;
    assert_eq!([from, proved_to.unwrap()], ["1", "1000000000000000000"]);
    assert!(method == Method::Induction && stopped_by.is_none() && warnings.is_empty());

    let Proof { method, counterexample, breaking_move, .. } =
        Solver::new("lasker")?.prove("n", None)?;
    assert!(method == Method::Table && counterexample.is_some() && breaking_move.is_some());
    assert_eq!(Solver::new("take:1..1000")?.prove("n % 1001", None)?.method, Method::TakeRange);

    let Pattern { is_partial, checked_length, proof, pieces, refuted, guess, lost, .. } =
        Solver::new("take:1,2")?.pattern(None, Some(100))?;
    assert!(!is_partial && checked_length.is_none() && proof.is_none() && guess.is_none());
    assert!(pieces.is_empty() && refuted.is_empty());
    let LostRule { formula, cpp, basis, start, checked_to, proof, .. } = lost.unwrap();
    assert_eq!([formula, start, checked_to], ["n % 3 == 0", "0", "100"]);
    assert!(basis == Basis::Proved && cpp.is_some() && proof.is_none());

    // Which games have these is the finder's business, so only the fields' names are held.
    let _ = |PatternPiece { part, start, formula, cpp, basis, checked_to, .. }| {
        (part, start, formula, cpp, basis, checked_to)
    };
    let _ = |Guess { formula, is_lost_rule, proof, .. }| (formula, is_lost_rule, proof);
    Ok(())
}

#[test]
fn games_on_lists() -> Result<(), Error> {
    let rules =
        "heaps(*a) -> heaps(*b) for b in product([(max(x - 1, 0)..x) for x in a]) if b != a";
    let solver = Solver::from_rules(rules)?.with_length(2);
    assert!(solver.has_lists());
    let lost = solver.positions(Some(1), 2, true)?;
    let mut written = Vec::new();
    lost.write(TableFormat::List, &mut written)?;
    assert_eq!(written, b"(2), (2, 2)\n");
    let Positions { game, variables, from, to, length, positions, values, .. } = lost;
    assert_eq!([game, variables.join(""), from, to], ["rules", "*a", "1", "2"]);
    assert!(length == Some(2) && positions == ["2", "2 2"] && values == [0, 0].map(Nimber::from));
    Ok(())
}
