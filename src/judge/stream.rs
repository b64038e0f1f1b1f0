//! The verdicts of an input, as it is read.

use std::io::Read;

use super::case::Case;
use super::formats::{self, Framing, JudgeFormat};
use super::tokens::Tokens;
use crate::core::error::Result;
use crate::core::message::problem;

/// The verdicts of a contest input: for each case, the line that the judge expects.
///
/// It streams, in memory bounded by one case. After an error it ends.
///
/// ```
/// let input = "2\n2\n4 4\n3\n1 2 4\n".as_bytes();
/// let verdicts: Result<Vec<_>, _> = grundy_lab::Judge::new("hdu-5795", input)?.collect();
/// assert_eq!(verdicts?, ["Second player wins.", "First player wins."]);
/// # Ok::<(), grundy_lab::Error>(())
/// ```
pub struct Judge<R> {
    pub(super) format: &'static JudgeFormat,
    tokens: Tokens<R>,
    pub(super) case: Case,
    /// The number of cases that the input announced.
    announced: Option<u64>,
    read: usize,
    ended: bool,
}

impl<R: Read> Judge<R> {
    /// [`judge_formats`] lists the formats' names. Letter case does not matter.
    pub fn new(format: &str, input: R) -> Result<Self> {
        let format = formats::find(format)?;
        let tokens = Tokens::new(input, format.allows_any_digits)?;
        Ok(Judge { format, tokens, case: Case::default(), announced: None, read: 0, ended: false })
    }

    /// Whether the next verdict needs more input. A caller that buffers its output flushes it then.
    pub fn needs_input(&self) -> bool {
        self.tokens.is_drained()
    }

    /// Steps to the next case, if there is one.
    fn begin_case(&mut self) -> Result<bool> {
        let has_ended = match self.format.framing {
            Framing::UntilEnd => return Ok(!self.tokens.is_at_end()?),
            Framing::UntilZero => self.tokens.eat_zero()? || self.tokens.is_at_end()?,
            Framing::Counted => {
                let announced = match self.announced {
                    Some(count) => count,
                    None => *self.announced.insert(self.tokens.count(problem::expected_cases)?),
                };
                if (self.read as u64) < announced && self.tokens.is_at_end()? {
                    return Err(self
                        .tokens
                        .error_here(problem::missing_cases(self.read, announced)));
                }
                self.read as u64 == announced
            }
        };
        if has_ended && !self.tokens.is_at_end()? {
            return Err(self.tokens.error_here(problem::extra_input()));
        }
        Ok(!has_ended)
    }

    /// Whether the first player wins the next case. With `keep`, its position is kept too.
    pub(super) fn next_case(&mut self, keep: bool) -> Result<Option<bool>> {
        if self.ended {
            return Ok(None);
        }
        self.ended = true;
        if !self.begin_case()? {
            return Ok(None);
        }
        self.read += 1;
        let won = self.case.read(self.format.body, &mut self.tokens, keep);
        self.ended = won.is_err();
        won.map(Some).map_err(|error| error.within("case", self.read))
    }

    /// The position of a case that is yet to be read, counted from 0.
    pub(super) fn position_of(mut self, index: usize) -> Result<String> {
        while self.read <= index && self.next_case(self.read == index)?.is_some() {}
        self.case.into_position(self.format.body)
    }
}

impl<R: Read> Iterator for Judge<R> {
    type Item = Result<&'static str>;

    fn next(&mut self) -> Option<Self::Item> {
        let won = self.next_case(false).transpose()?;
        Some(won.map(|won| self.format.verdict(won)))
    }
}
