//! The line at the top of a saved position, which names its game.

use percent_encoding::percent_decode_str;

use crate::error::Result;
use crate::game::Game;
use crate::games;
use crate::message::problem;
use crate::text::{self, Cursor};

const HEADER: &str = "# Grundy Lab position:";

/// Refuses a position that was saved from another game. Its numbers may be read, but they mean something else.
pub(crate) fn check_game(typed: &str, name: &str, game: &dyn Game) -> Result<()> {
    let mut cursor = Cursor::new(typed);
    cursor.skip_while(|c| c == ' ' || c == '\n');
    if !cursor.eat(HEADER) {
        return Ok(());
    }
    cursor.skip_while(|c| c == ' ');
    let start = cursor;
    cursor.skip_while(|c| c != ' ' && c != '\n');
    let saved = cursor.since(start);

    let own_rules = game.rules().map(|lab| essence(lab.text()));
    let problem = match saved.strip_prefix("rules=") {
        Some(rules) => {
            let rules = essence(&percent_decode_str(rules).decode_utf8_lossy());
            (Some(rules) != own_rules).then(problem::saved_for_other_rules)
        }
        None => {
            let is_same = games::find(saved).is_ok_and(|(saved_name, saved)| {
                let rules = saved.rules().map(|lab| essence(lab.text()));
                saved_name == name || (rules.is_some() && rules == own_rules)
            });
            (!is_same).then(|| problem::saved_for_other_game(saved))
        }
    };
    problem.map_or(Ok(()), |problem| Err(start.error(problem)))
}

/// Rules without their comments and spacing.
fn essence(rules: &str) -> Vec<String> {
    let rules = text::folded(rules);
    let statements =
        rules.lines().flat_map(|line| line.split('#').take(1)).flat_map(|line| line.split(';'));
    statements
        .map(|statement| statement.replace(' ', ""))
        .filter(|statement| !statement.is_empty())
        .collect()
}
