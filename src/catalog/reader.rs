//! Reads positions. One of `sum`, such as `nim(3 5) + kayles(7)`, names a game for each term.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::saved;
use crate::core::error::Result;
use crate::core::game::{Ending, Game};
use crate::core::message::{LINE_END, problem};
use crate::core::parts::MOST_PILES;
use crate::core::position::{Position, SUM, Term};
use crate::text::{self, Cursor};

const MOST_TERMS: usize = 100;

/// Terms of one game share it, and so what its searches have found, for as long as any is in use.
#[derive(Default)]
pub(crate) struct Reader {
    in_use: RefCell<Vec<Weak<Game>>>,
}

impl Reader {
    pub fn share(&self, game: &Rc<Game>) -> Rc<Game> {
        let mut in_use = self.in_use.borrow_mut();
        in_use.retain(|game| game.strong_count() > 0);
        let is_same = |other: &Rc<Game>| other.name == game.name && other.rules == game.rules;
        in_use.iter().filter_map(Weak::upgrade).find(is_same).unwrap_or_else(|| {
            in_use.push(Rc::downgrade(game));
            game.clone()
        })
    }

    /// A position of a game, or without one a sum.
    pub fn read(&self, game: Option<&Rc<Game>>, typed: &str, ending: Ending) -> Result<Position> {
        let ending = saved::ending(typed, game.map(Rc::as_ref))?.unwrap_or(ending);
        match game {
            Some(game) => {
                let position = Position::alone(Term::read(&self.share(game), typed)?);
                Ok(Position {
                    ending: if ending == Ending::Misere { ending } else { game.ending },
                    ..position
                })
            }
            None => self.read_sum(typed, ending),
        }
    }

    /// A term at its game's example, unless a position is given.
    pub fn term(&self, name: &str, position: Option<&str>) -> Result<Term> {
        let entry = saved::named(name)?.ok_or_else(|| problem::expected_term(SUM))?;
        Term::read(&self.share(&entry.game), position.unwrap_or(&entry.example))
    }

    fn read_sum(&self, typed: &str, ending: Ending) -> Result<Position> {
        let mut position = Position { terms: Vec::new(), is_sum: true, ending };
        let mut cursor = Cursor::new(typed);
        loop {
            text::skip_blanks(&mut cursor);
            if cursor.peek().is_none() && position.terms.is_empty() {
                return Err(problem::no_position().into());
            }
            let start = cursor;
            let term = self.read_term(&mut cursor)?;
            Reader::admit(&position, &term).map_err(|error| error.at(start.place()))?;
            position.terms.push(term);
            text::skip_blanks(&mut cursor);
            if cursor.peek().is_none() {
                return Ok(position);
            }
            let _has_joint = ["+", "⊕", ",", ";", "、"].iter().any(|joint| cursor.eat(joint));
        }
    }

    /// Refuses a term that cannot join a sum.
    pub fn admit(sum: &Position, term: &Term) -> Result<()> {
        if sum.terms.len() == MOST_TERMS {
            Err(problem::too_many_terms().into())
        } else if sum.cell_count() + term.parts.cells.len() > MOST_PILES {
            Err(problem::too_many_piles().into())
        } else if term.game.ending == Ending::Misere && sum.ending == Ending::Normal {
            Err(problem::misere_term(&term.game.name).into())
        } else {
            Ok(())
        }
    }

    fn read_term(&self, cursor: &mut Cursor) -> Result<Term> {
        let start = *cursor;
        cursor.skip_while(|c| !"()+\n".contains(c));
        let (name, open) = (cursor.since(start).trim(), *cursor);
        if !name.starts_with(char::is_alphabetic) || !cursor.eat("(") {
            let found = if name.is_empty() {
                start.peek().map_or(LINE_END.into(), String::from)
            } else {
                name.into()
            };
            return Err(start.error(problem::expected_term(&found)));
        }
        let (inside, mut depth) = (*cursor, 0);
        loop {
            cursor.skip_while(|c| c != '(' && c != ')');
            match cursor.peek() {
                None => return Err(open.error(problem::unclosed_bracket("("))),
                Some(')') if depth == 0 => break,
                Some(bracket) => depth += if bracket == '(' { 1 } else { -1 },
            }
            cursor.bump();
        }
        let own = cursor.since(inside);
        cursor.bump();

        let entry = saved::named(name).map_err(|error| error.at(start.place()))?;
        let game =
            self.share(&entry.ok_or_else(|| start.error(problem::expected_term(name)))?.game);
        Term::read(&game, own).map_err(|error| match error.line() {
            Some(_) => error.after(inside.place()),
            None => error.at(inside.place()),
        })
    }
}
