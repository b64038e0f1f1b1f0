//! Answers as text for people, and as JSON.

use std::io::{Result, Write};

use grundy_lab::{Analysis, Winner};
use serde::Serialize;

/// Longer lines are cut short in text. JSON has them whole.
const LONGEST_LINE: usize = 400;

pub fn json(out: &mut impl Write, answer: &(impl Serialize + ?Sized)) -> Result<()> {
    serde_json::to_writer(&mut *out, answer)?;
    writeln!(out)
}

pub fn games(out: &mut impl Write) -> Result<()> {
    for game in grundy_lab::games() {
        writeln!(out, "{:<16}{:<10}{}", game.name, game.example, game.summary)?;
    }
    Ok(())
}

pub fn analysis(out: &mut impl Write, analysis: &Analysis) -> Result<()> {
    match (&analysis.winning_move, analysis.winner) {
        (Some(best), _) => writeln!(out, "First player wins: {}.", best.description)?,
        (None, Winner::First) => writeln!(out, "First player wins.")?,
        (None, Winner::Second) => writeln!(out, "Second player wins: there is no winning move.")?,
    }
    field(out, "Position", &shortened(&analysis.position))?;
    if analysis.part_count > 0 {
        let values: Vec<String> =
            analysis.parts.iter().map(|part| part.value.to_string()).collect();
        field(out, "Parts", &shortened(&values.join(" xor ")))?;
    }
    let value = analysis.value.as_ref().map_or("unknown".into(), ToString::to_string);
    field(out, "Value", &value)?;
    if let Some(best) = &analysis.winning_move {
        field(out, "Move", &best.text)?;
        field(out, "After", &shortened(&best.after))?;
    }
    Ok(())
}

fn field(out: &mut impl Write, name: &str, text: &str) -> Result<()> {
    writeln!(out, "{name:<10}{text}")
}

fn shortened(text: &str) -> String {
    match text.get(..LONGEST_LINE) {
        Some(start) if text.len() > LONGEST_LINE => {
            let whole_words = start.rfind([' ', '/']).map_or(start, |end| &start[..end]);
            format!("{whole_words} … (cut short; see --json)")
        }
        _ => text.to_owned(),
    }
}
