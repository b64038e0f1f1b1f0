//! Reads an answer as a student types it.

use crate::core::error::Result;
use crate::core::message::problem;
use crate::text::{self, Sizes};

pub(super) const NONE: &str = "none";

fn is_none(answer: &str) -> bool {
    ["", NONE, "无"].contains(&&*text::plain_name(answer))
}

pub(super) fn words(answer: &str) -> impl Iterator<Item = &str> {
    let words = answer.split(|c: char| c.is_whitespace() || ";；".contains(c));
    words.filter(|word| !is_none(word))
}

pub(super) fn numbers(answer: &str) -> Result<Vec<u64>> {
    // In brackets a comma always separates.
    let is_bare = !answer.contains(['[', '(', '{']);
    if is_none(answer) {
        Ok(Vec::new())
    } else {
        Sizes::PILES.read(&answer.replace(',', if is_bare { " " } else { "," }))
    }
}

pub(super) fn says_first(answer: &str) -> Result<bool> {
    match text::plain_name(answer).trim_end_matches("-wins").trim_end_matches("-player") {
        "first" | "n" | "先手" => Ok(true),
        "second" | "p" | "后手" => Ok(false),
        _ => Err(problem::not_a_winner(answer).into()),
    }
}
