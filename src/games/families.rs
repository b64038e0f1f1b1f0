//! Games that are rules under a name: the presets, `take:1,3,4` and `octal:0.77`.

use std::rc::Rc;

use crate::error::Result;
use crate::game::Game;
use crate::lab::{Lab, LabGame};
use crate::message::problem;
use crate::order::distinct;
use crate::position::Shape;
use crate::text;

const MOST_DIGITS: usize = 200;

pub(super) fn preset(rules: &str, shape: Shape) -> LabGame {
    LabGame::new(Lab::shared(rules).expect("the suite compiles every preset"), shape)
}

pub(crate) fn from_rules(rules: &str) -> Result<Rc<dyn Game>> {
    Ok(Rc::new(LabGame::new(Lab::shared(rules)?, Shape::Components)))
}

/// A member's canonical name and its rules, if `family` is one.
pub(super) fn member(family: &str, typed: &str) -> Option<Result<(String, String)>> {
    match family {
        "take" => Some(subtraction(typed).ok_or_else(|| problem::bad_amounts(typed).into())),
        "octal" => Some(octal(typed).ok_or_else(|| problem::bad_octal_code(typed).into())),
        _ => None,
    }
}

fn subtraction(typed: &str) -> Option<(String, String)> {
    let list = text::folded(typed).replace(',', " ");
    let amounts = distinct(text::read_position(Shape::Piles, &list).ok()?.cells);
    let list = text::write_numbers(&amounts, ',');
    (amounts[0] > 0).then(|| {
        (
            format!("take:{list}"),
            format!("pile(n) -> pile(n - k) for k in [{}]\n", list.replace(',', ", ")),
        )
    })
}

fn octal(typed: &str) -> Option<(String, String)> {
    let code = text::folded(typed);
    let (whole, digits) = code.trim().split_once('.')?;
    let (whole, digits) =
        (if whole.is_empty() { "0" } else { whole }, digits.trim_end_matches('0'));
    (["0", "4"].contains(&whole) && digits.len() <= MOST_DIGITS).then_some(())?;
    let mut rules = String::new();
    for (taken, digit) in whole.chars().chain(digits.chars()).enumerate() {
        let digit = digit.to_digit(8)?;
        let rest = if taken == 0 { "n".into() } else { format!("n - {taken}") };
        if digit & 3 != 0 {
            rules += &format!(
                "pile(n) -> pile({rest}) if n {} {taken}\n",
                ["==", ">", ">="][(digit & 3) as usize - 1]
            );
        }
        if digit & 4 != 0 {
            rules += &format!("pile(n) -> pile(a) + pile({rest} - a) for a in 1..({rest}) / 2\n");
        }
    }
    (!rules.is_empty())
        .then(|| (format!("octal:{whole}.{}", if digits.is_empty() { "0" } else { digits }), rules))
}
