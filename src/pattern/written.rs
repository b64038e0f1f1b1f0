//! A formula that is put together as text, because a `Formula` has no lists, comprehensions or recursion.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::core::error::Result;
use crate::rules::language::Expression;

const MOST_HINTED: usize = 48;

pub(super) struct Written {
    pub text: String,
    pub expression: Expression,
    /// In C++, where the expression cannot write itself so.
    pub cpp: Option<String>,
    /// The least size, of every number, that it holds from.
    pub start: u64,
    /// What it measures. A winning move often changes a number by one of these.
    pub measures: Vec<Rc<Expression>>,
}

impl Written {
    pub fn new(text: String, names: &[String], start: u64) -> Result<Self> {
        let expression = Expression::new(&text, names, &[])?;
        Ok(Written { text, expression, cpp: None, start, measures: Vec::new() })
    }

    /// Loop values that might bring one of a part's measures to 0, or make two of its numbers equal.
    pub fn hints(&self, sizes: &[u64]) -> Vec<i64> {
        let measured =
            Vec::from_iter(self.measures.iter().filter_map(|measure| measure.value(sizes).ok()));
        let sizes = Vec::from_iter(sizes.iter().take(MOST_HINTED).map(|&size| size as i64));
        let gaps = sizes
            .iter()
            .flat_map(|a| sizes.iter().flat_map(move |b| [a - b, a - b - 1]))
            .filter(|&gap| gap > 0);
        let mut hints = measured.clone();
        for size in sizes.iter().copied().chain(gaps.take(MOST_HINTED)) {
            hints.push(size);
            for &by in &measured {
                hints.extend([size ^ by, size.saturating_sub(size ^ by), size.saturating_sub(by)]);
            }
        }
        hints
    }
}

/// In brackets, if it has one of these operators outside all of its own.
pub(super) fn bracketed(text: &str, operators: &[&str]) -> String {
    let mut depth = 0;
    let needs_brackets = text.split(' ').any(|word| {
        let is_loose = depth == 0 && operators.contains(&word);
        depth += word.matches(['(', '[']).count() as i32 - word.matches([')', ']']).count() as i32;
        is_loose
    });
    if needs_brackets { format!("({text})") } else { text.into() }
}

/// The test that a number is one of these.
pub(super) fn among(number: &str, members: &BTreeSet<i64>) -> String {
    match (members.first(), members.last()) {
        (Some(first), Some(last)) if first == last => format!("{number} == {first}"),
        (Some(0), Some(&last)) if last + 1 == members.len() as i64 => format!("{number} <= {last}"),
        (Some(_), _) => format!("{number} in {:?}", Vec::from_iter(members)),
        _ => "0".into(),
    }
}
