//! The rules that a name such as `take:1,3,4` or `octal:0.77` stands for.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::heaps::{LEAVES_NONE, LEAVES_ONE, LEAVES_TWO};
use crate::core::error::Result;
use crate::core::message::problem;
use crate::text::{self, Sizes};

const MOST_DIGITS: usize = 200;
const LONGEST_LISTED: u64 = 12;

pub(crate) struct Member {
    /// Its canonical name.
    pub name: String,
    pub rules: String,
}

pub(crate) fn member(family: &str, typed: &str) -> Result<Member> {
    Ok(match family {
        "take" => subtraction(typed).ok_or_else(|| problem::bad_amounts(typed))?,
        _ => octal(typed).ok_or_else(|| problem::bad_octal_code(typed))?,
    })
}

/// Amounts, and ranges of them such as `1..3`. A name lists short ranges in full.
fn subtraction(typed: &str) -> Option<Member> {
    let list = text::folded(typed).replace(',', " ");
    let pieces: Vec<&str> = list.split("..").collect();
    // A range joins the last number before its dots to the first one after them.
    let mut runs: Vec<RangeInclusive<u64>> = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let piece =
            if pieces.len() > 1 { piece.trim_matches([' ', '[', ']', '{', '}']) } else { piece };
        let mut amounts = Sizes::PILES.read(piece).ok()?.into_iter();
        if index > 0 {
            let (first, last) = (*runs.pop()?.start(), amounts.next()?);
            runs.push(Some(first..=last).filter(|run| !run.is_empty())?);
        }
        runs.extend(amounts.map(|amount| amount..=amount));
    }
    runs.iter().all(|run| *run.start() > 0).then_some(())?;
    let (short, mut long): (Vec<_>, Vec<_>) =
        runs.into_iter().partition(|run| run.end() - run.start() < LONGEST_LISTED);
    long.sort_by_key(|run| (*run.start(), *run.end()));

    let listed: BTreeSet<u64> = short.into_iter().flatten().collect();
    let listed = text::write_numbers(&Vec::from_iter(listed), ',');
    let listed = Some(listed).filter(|listed| !listed.is_empty());
    let ranges = || long.iter().map(|run| format!("{}..{}", run.start(), run.end()));
    let name = listed.iter().cloned().chain(ranges()).collect::<Vec<_>>().join(",");
    let loops = listed.iter().map(|list| format!("[{}]", list.replace(',', ", "))).chain(ranges());
    let rules = loops.map(|amounts| format!("pile(n) -> pile(n - k) for k in {amounts}\n"));
    Some(Member { name: format!("take:{name}"), rules: rules.collect() })
}

fn octal(typed: &str) -> Option<Member> {
    let code = text::folded(typed);
    let (whole, digits) = code.trim().split_once('.')?;
    let whole = if whole.is_empty() { "0" } else { whole };
    let digits = digits.trim_end_matches('0');
    (["0", "4"].contains(&whole) && digits.len() <= MOST_DIGITS).then_some(())?;
    let mut rules = String::new();
    for (taken, digit) in whole.chars().chain(digits.chars()).enumerate() {
        let digit = digit.to_digit(8)? as u8;
        let rest = if taken == 0 { "n".into() } else { format!("n - {taken}") };
        let sign = match (digit & LEAVES_NONE != 0, digit & LEAVES_ONE != 0) {
            (true, true) => Some(">="),
            (true, false) => Some("=="),
            (false, true) => Some(">"),
            (false, false) => None,
        };
        if let Some(sign) = sign {
            rules += &format!("pile(n) -> pile({rest}) if n {sign} {taken}\n");
        }
        if digit & LEAVES_TWO != 0 {
            rules += &format!("pile(n) -> pile(a) + pile({rest} - a) for a in 1..({rest}) / 2\n");
        }
    }
    let name = format!("octal:{whole}.{}", if digits.is_empty() { "0" } else { digits });
    (!rules.is_empty()).then_some(Member { name, rules })
}
