//! Puts a game together from a text of rules.

use std::rc::Rc;

use super::entry::Entry;
use crate::core::error::{Error, Result};
use crate::core::form::{Form, Setup};
use crate::core::game::{Game, MOMENT, Misere};
use crate::core::message::{Message, problem};
use crate::core::parts::odd_ones;
use crate::core::position::RULES;
use crate::core::ruleset::Ruleset;
use crate::forms::{Components, KindName, Lists, Look, Row, Spelling, Wording};
use crate::pattern::{Searching, Subject};
use crate::rules::language::{Board, Program, WantedBoard};
use crate::rules::ruleset::Typed;
use crate::rules::values::Rules;
use crate::table::Source;

const COMPILES: &str = "the suite compiles every preset";
/// Rules for a row of coins are tried up to this place.
const PLACES_TRIED: u64 = 16;

fn kinds(program: &Program) -> Vec<KindName> {
    let names = program.kinds.iter().map(|kind| {
        let mut parameters = kind.parameters.clone();
        parameters.resize(kind.arity, String::new());
        KindName { name: kind.name.clone(), parameters, has_list: kind.has_list }
    });
    names.collect()
}

fn spelling(program: &Program) -> Spelling {
    Spelling::new(kinds(program), program.has_bundles)
}

fn lists(program: &Program) -> Lists {
    let may_reorder = ["sorted", "reversed"].iter().any(|name| program.text.contains(name));
    Lists { spelling: spelling(program), may_reorder }
}

fn assemble(name: &str, rules: Rc<Rules>, form: impl Form + Setup + Wording + 'static) -> Entry {
    let form = Rc::new(form);
    let ruleset = Rc::new(Typed { rules: rules.clone(), wording: form.clone() });
    let game = Game {
        ending: rules.program().ending,
        declared: rules.program().declared.clone(),
        // Ferguson proved this of every subtraction game in 1974. Coins that cancel play otherwise.
        misere: if rules.is_subtraction() && !form.cancels() {
            Misere::LikeNim
        } else {
            Misere::BySearch
        },
        ..Game::new(ruleset.clone(), Rc::new(Searching::new(ruleset)), form)
    };
    tabulated_by(name, game, rules)
}

fn tabulated_by(name: &str, game: Game, rules: Rc<Rules>) -> Entry {
    // The places of coins count from 1.
    let least = u64::from(game.form.cancels());
    Entry {
        example: match rules.has_lists() {
            true => lists(rules.program()).example(),
            false => Components::new(spelling(rules.program()), false, Look::Piles).example(),
        },
        warnings: rules.program().warnings.clone(),
        table: Source::of_rules(name, &rules, least),
        subject: Subject::Rules(rules.clone()),
        ..Entry::of(name, Game { rules: Some(rules.program().text.to_string()), ..game })
    }
}

fn with_look(name: &str, rules: Rc<Rules>, look: Look) -> Entry {
    if rules.has_lists() {
        return assemble(name, rules.clone(), lists(rules.program()));
    }
    let is_named = name == RULES && rules.program().declared.rule.is_none();
    let is_plain = matches!(&rules.program().kinds[..], [kind] if (1..=2).contains(&kind.arity))
        && !rules.program().has_bundles;
    let form = Components::new(spelling(rules.program()), is_named || !is_plain, look);
    assemble(name, rules, form)
}

/// Why rules cannot be shown on the board that they ask for.
fn misfit(rules: &Rc<Rules>, board: Board) -> Option<Message> {
    let (name, arity) = match board {
        Board::Piles => return None,
        Board::Strip => ("strip", 1),
        Board::Chessboard => ("chessboard", 2),
        Board::Coins => ("coins", 1),
    };
    if !matches!(&rules.program().kinds[..], [kind] if kind.arity == arity && !kind.has_list) {
        return Some(problem::board_needs_numbers(
            name,
            if arity == 1 { "coin(n)" } else { "piece(a, b)" },
        ));
    }
    (board == Board::Coins && !turns_coins(rules)).then(problem::board_needs_turning)
}

fn turns_coins(rules: &Rc<Rules>) -> bool {
    let wording = Rc::new(Components::new(spelling(rules.program()), false, Look::Piles));
    let (ruleset, zeros) =
        (Typed { rules: rules.clone(), wording }, Row::of_coins().unwritten_zeros());
    (0..=PLACES_TRIED).all(|last| {
        ruleset.moves(&[last]).sample(usize::MAX, MOMENT / 8).moves.into_iter().all(|played| {
            let others = Vec::from_iter(played.leaves.iter().copied().filter(|&place| place > 0));
            (played.leaves.len() - others.len() <= zeros && last > 0)
                && others.iter().all(|&place| place < last)
                && others.len() == odd_ones(others.clone()).len()
        })
    })
}

/// A game that the user typed. A board that does not suit it is a warning.
pub(super) fn by_the_user(text: &str) -> Result<Entry> {
    let rules = Rules::new(text)?;
    let program = rules.program();
    let warning = program.board.and_then(|WantedBoard { board, place }| {
        Some(Error::from(misfit(&rules, board)?).at(place))
    });
    let suits_a_piece = !program.can_split && misfit(&rules, Board::Chessboard).is_none();
    let look = match program.board.filter(|_| warning.is_none()).map(|wanted| wanted.board) {
        Some(Board::Coins) => {
            return Ok(assemble(RULES, rules.clone(), Row::new(kinds(program).remove(0))));
        }
        Some(Board::Strip) if program.can_split => Look::Cells,
        Some(Board::Strip) => Look::Strip,
        Some(Board::Chessboard) => Look::Chessboard,
        None if suits_a_piece => Look::Chessboard,
        Some(Board::Piles) | None => Look::Piles,
    };
    let mut entry = with_look(RULES, rules.clone(), look);
    entry.warnings.extend(warning);
    Ok(entry)
}

pub(super) fn named(name: &str, text: &str, look: Look) -> Result<Entry> {
    Ok(with_look(name, Rules::new(text)?, look))
}

pub(super) fn preset(name: &str, text: &str, look: Look) -> Entry {
    named(name, text, look).expect(COMPILES)
}

/// A game that has a theorem, and also rules that open in the lab and give its table.
pub(super) fn with_table(name: &str, text: &str, game: Game) -> Entry {
    tabulated_by(name, game, Rules::new(text).expect(COMPILES))
}
