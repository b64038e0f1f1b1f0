//! Parts as a message or a position writes them.

use super::language::Program;
use super::rows::Part;
use crate::core::error::Error;
use crate::core::message::problem;
use crate::text;

const CYCLE_SHOWN: usize = 5;
const LONGEST_NAME: usize = 100;

impl Program {
    /// A part as it is written in rules.
    pub fn name(&self, row: &[u64]) -> String {
        let Part { kind, arguments: sizes } = self.read(row);
        let shown = text::write_numbers(&sizes[..sizes.len().min(LONGEST_NAME)], ',');
        let rest = if sizes.len() > LONGEST_NAME { ",…" } else { "" };
        let copies = self.bundle_size(row).map_or(String::new(), |size| format!("^{size}"));
        format!("{}({shown}{rest}){copies}", self.kinds[kind].name)
    }

    /// The error for a path of parts that comes back to one of them.
    pub fn cycle(&self, path: &[&[u64]], repeated: &[u64]) -> Error {
        let cycle = &path[path.iter().rposition(|&row| row == repeated).unwrap_or(0)..];
        let mut names = Vec::from_iter(cycle.iter().take(CYCLE_SHOWN).map(|row| self.name(row)));
        names.extend((cycle.len() > CYCLE_SHOWN).then(|| "…".into()));
        names.push(self.name(repeated));
        problem::cycle(&names.join(" → ")).into()
    }
}
