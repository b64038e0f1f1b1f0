//! Parses the lines that start with `@`.

use super::lexer::Class;
use super::parser::Parser;
use super::program::{Board, WantedBoard};
use crate::core::error::Result;
use crate::core::game::Ending;
use crate::core::message::problem;
use crate::text::Cursor;

const LONGEST_TITLE: usize = 80;
const LONGEST_RULE: usize = 600;

impl Parser {
    pub fn directive(&mut self) -> Result<()> {
        let offset = self.token().offset;
        self.at += 1;
        if self.eat("misere") || self.eat("misère") {
            self.program.ending = Ending::Misere;
        } else if self.eat("title") {
            self.program.declared.title = self.words("@title", LONGEST_TITLE)?;
        } else if self.eat("rule") {
            self.program.declared.rule = self.words("@rule", LONGEST_RULE)?;
        } else if self.eat("board") {
            let place = Cursor::at_end(&self.program.text[..offset]).place();
            self.program.board = Some(WantedBoard { board: self.board()?, place });
        } else {
            let word = format!("@{}", self.token().text.trim_end_matches(';'));
            return Err(self.error_at(offset, problem::unknown_directive(&word)));
        }
        Ok(())
    }

    fn words(&mut self, directive: &str, limit: usize) -> Result<Option<String>> {
        if self.token().class != Class::Words {
            return Err(self.error(problem::expected_text(directive)));
        }
        let quoted = &self.token().text;
        let words = quoted[1..quoted.len() - 1].trim().to_owned();
        if words.chars().count() > limit {
            return Err(self.error(problem::text_too_long(directive, limit)));
        }
        self.at += 1;
        Ok(Some(words).filter(|words| !words.is_empty()))
    }

    fn board(&mut self) -> Result<Board> {
        let boards = [
            ("piles", Board::Piles),
            ("strip", Board::Strip),
            ("chessboard", Board::Chessboard),
            ("coins", Board::Coins),
        ];
        let named = boards.into_iter().find(|(name, _)| self.eat(name));
        named.map(|(_, board)| board).ok_or_else(|| {
            self.error(problem::unknown_board(self.token().text.trim_end_matches(';')))
        })
    }
}
