//! Reads one case, and decides it. No count that the input claims is ever allocated in advance.

use std::io::Read;

use super::formats::Body;
use super::tokens::Tokens;
use crate::core::error::{Error, Result};
use crate::core::form::Notation;
use crate::core::message::problem;
use crate::core::parts::{MOST_PILES, Parts};
use crate::forms::Grid;
use crate::games::{coin_grid, moving_pebbles};
use crate::text::{self, LONGEST_SIDE, Sizes};

/// Its buffers serve one case after another.
#[derive(Default)]
pub(super) struct Case {
    /// The number of piles and 1, or the grid's rows and columns.
    pub size: (usize, usize),
    cells: Vec<u64>,
    /// The digits of piles that are past the limit, where the format allows them.
    huge: Vec<String>,
}

impl Case {
    /// Whether the first player wins. Without `keep`, piles that XOR are forgotten as they are added up.
    pub fn read(&mut self, body: Body, tokens: &mut Tokens<impl Read>, keep: bool) -> Result<bool> {
        self.cells.clear();
        self.huge.clear();
        match body {
            Body::Sum(allowed, total_of) => {
                let mut total = 0;
                self.read_piles(allowed, tokens, |cells| {
                    if !keep {
                        // A pair may straddle two chunks.
                        let whole =
                            cells.len() - if allowed.is_paired { cells.len() % 2 } else { 0 };
                        total ^= total_of(&cells[..whole]);
                        cells.drain(..whole);
                    }
                })?;
                Ok(total != total_of(&self.cells))
            }
            Body::Pebbles => {
                self.read_piles(Sizes::PILES, tokens, |_| {})?;
                self.huge.sort_unstable();
                let huge_are_paired =
                    self.huge.chunk_by(|a, b| a == b).all(|equal| equal.len() % 2 == 0);
                Ok(!(huge_are_paired && moving_pebbles::are_paired(&self.cells)))
            }
            Body::Coins => {
                self.read_coins(tokens)?;
                let grid = Parts { width: self.size.1, cells: std::mem::take(&mut self.cells) };
                let total = coin_grid::total(&grid);
                self.cells = grid.cells;
                Ok(!total.is_zero())
            }
        }
    }

    fn read_piles(
        &mut self,
        allowed: Sizes,
        tokens: &mut Tokens<impl Read>,
        mut digest: impl FnMut(&mut Vec<u64>),
    ) -> Result<()> {
        let count = tokens.count(problem::expected_piles)?;
        if count > MOST_PILES as u64 {
            return Err(tokens.error_before(problem::too_many_piles()));
        }
        let (count, mut read) = (count as usize, 0);
        if allowed.is_paired && count % 2 == 1 {
            return Err(tokens.error_before(problem::odd_count(count)));
        }
        self.size = (count, 1);
        while read < count {
            if tokens.is_at_end()? {
                return Err(tokens.error_here(problem::missing_piles(read, count)));
            }
            let sizes = tokens.numbers(count - read, allowed.least);
            read += sizes.len().max(1);
            self.cells.extend_from_slice(sizes);
            if sizes.is_empty() {
                self.read_unfit_pile(allowed, tokens, read)?;
            }
            digest(&mut self.cells);
        }
        Ok(())
    }

    fn read_unfit_pile(
        &mut self,
        allowed: Sizes,
        tokens: &mut Tokens<impl Read>,
        pile: usize,
    ) -> Result<()> {
        let allows_any_digits = tokens.allows_any_digits();
        let word = tokens.peek_word();
        match allowed.of_word(word, pile) {
            Ok(size) => self.cells.push(size),
            Err(problem) => match text::long_digits(word).filter(|_| allows_any_digits) {
                Some(digits) => self.huge.push(digits),
                None => return Err(tokens.error_here(problem)),
            },
        }
        tokens.skip();
        Ok(())
    }

    /// A row may be written as several words, but it fills its line or ends with a word.
    fn read_coins(&mut self, tokens: &mut Tokens<impl Read>) -> Result<()> {
        let mut side = |expected| match tokens.count(expected)? {
            side if (1..=LONGEST_SIDE as u64).contains(&side) => Ok::<_, Error>(side as usize),
            _ => Err(tokens.error_before(problem::grid_limit())),
        };
        let (rows, columns) = (side(problem::expected_rows)?, side(problem::expected_columns)?);
        self.size = (rows, columns);
        for row in 1..=rows {
            let start = self.cells.len();
            while self.cells.len() < start + columns {
                let is_begun = self.cells.len() > start;
                if tokens.is_at_end()? && !is_begun {
                    return Err(tokens.error_here(problem::missing_rows(row - 1, rows)));
                }
                if tokens.is_drained() || (is_begun && tokens.starts_line()) {
                    return Err(tokens.error_before(problem::wrong_row(
                        row,
                        self.cells.len() - start,
                        columns,
                    )));
                }
                if let Err(problem) = text::read_faces(tokens.peek_word(), &mut self.cells) {
                    return Err(tokens.error_here(problem));
                }
                tokens.skip();
            }
            if self.cells.len() > start + columns {
                return Err(tokens.error_before(problem::wrong_row(
                    row,
                    self.cells.len() - start,
                    columns,
                )));
            }
        }
        Ok(())
    }

    pub fn into_position(self, body: Body) -> Result<String> {
        match (body, self.huge.first()) {
            (_, Some(digits)) => Err(problem::too_many_stones(digits).into()),
            _ if self.cells.is_empty() => Err(problem::no_position().into()),
            (Body::Coins, _) => Ok(Grid.write(&Parts { width: self.size.1, cells: self.cells })),
            _ => Ok(text::write_numbers(&self.cells, ' ')),
        }
    }
}
