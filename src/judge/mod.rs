//! Contest input, read one case at a time.

mod case;
mod chunks;
mod formats;
mod plain;
mod run;
mod stream;
mod tokens;

pub use formats::{JudgeFormat, judge_formats};
pub(crate) use run::{CaseRow, Difference, Run};
pub use stream::Judge;
