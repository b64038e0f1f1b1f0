//! How a game is named inside a text: in a sum, and in the line at the top of a saved position.

use percent_encoding::percent_decode_str;

use super::entry::Entry;
use super::list;
use crate::core::error::Result;
use crate::core::game::{Ending, Game};
use crate::core::message::problem;
use crate::core::position::TYPED;
use crate::text::{self, Cursor};

const HEADER: &str = "# Grundy Lab position:";
const MISERE: &str = "ending=misere";

/// Like [`list::find`], but typed rules are named too.
pub(super) fn named(name: &str) -> Result<Option<Entry>> {
    match name.strip_prefix(TYPED) {
        Some(rules) => list::from_rules(&percent_decode_str(rules).decode_utf8_lossy()).map(Some),
        None => list::find(name),
    }
}

/// The ending that a saved position insists on. One that was saved from another game is refused:
/// its numbers may be read, but they mean something else. Without a game, it must be a sum.
pub(super) fn ending(typed: &str, game: Option<&Game>) -> Result<Option<Ending>> {
    let mut cursor = Cursor::new(typed);
    cursor.skip_while(|c| c == ' ' || c == '\n');
    if !cursor.eat(HEADER) {
        return Ok(None);
    }
    cursor.skip_while(|c| c == ' ');
    let start = cursor;
    cursor.skip_while(|c| c != ' ' && c != '\n');
    let name = cursor.since(start);
    let is_same = match (named(name), game) {
        (Ok(Some(saved)), Some(game)) => match (&saved.game.rules, &game.rules) {
            (Some(saved), Some(own)) => essence(saved) == essence(own),
            _ => saved.game.name == game.name,
        },
        (saved, game) => matches!((saved, game), (Ok(None), None)),
    };
    cursor.skip_while(|c| c == ' ');
    match is_same {
        true => Ok(cursor.sees(MISERE).then_some(Ending::Misere)),
        false if name.starts_with(TYPED) => Err(start.error(problem::saved_for_other_rules())),
        false => Err(start.error(problem::saved_for_other_game(name))),
    }
}

/// Rules without their comments, their spacing, and the words that they declare.
fn essence(rules: &str) -> Vec<String> {
    let rules = text::folded(rules);
    let is_declaration = |line: &&str| {
        line.trim_start().starts_with('@') && line.trim_end().ends_with('"') && !line.contains("->")
    };
    let lines = rules.lines().filter(|line| !is_declaration(line));
    let statements =
        lines.flat_map(|line| line.split('#').take(1)).flat_map(|line| line.split(';'));
    let declares =
        |statement: &str| ["@title", "@rule", "@board"].iter().any(|it| statement.starts_with(it));
    statements
        .map(|statement| statement.replace(' ', ""))
        .filter(|statement| !statement.is_empty() && !declares(statement))
        .collect()
}
