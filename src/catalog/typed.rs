//! Puts a game together from a text of rules.

use std::rc::Rc;

use super::entry::Entry;
use crate::core::error::Result;
use crate::core::form::Form;
use crate::core::game::{Game, Misere};
use crate::core::position::RULES;
use crate::forms::{Components, KindName, Row, Wording};
use crate::pattern::{Searching, Subject};
use crate::rules::ruleset::Typed;
use crate::rules::values::Rules;
use crate::table::Source;

const COMPILES: &str = "the suite compiles every preset";

fn components(name: &str, rules: &Rules) -> Components {
    let kinds = rules.program().kinds.iter().map(|kind| {
        let mut parameters = kind.parameters.clone();
        parameters.resize(kind.arity, String::new());
        KindName { name: kind.name.clone(), parameters }
    });
    Components::new(kinds.collect(), name == RULES)
}

fn assemble(
    name: &str,
    rules: Rc<Rules>,
    form: Rc<impl Form + Wording + 'static>,
    least: u64,
) -> Entry {
    let ruleset = Rc::new(Typed { rules: rules.clone(), wording: form.clone() });
    let game = Game {
        ending: rules.program().ending,
        // Ferguson proved this of every subtraction game in 1974.
        misere: if rules.is_subtraction() { Misere::LikeNim } else { Misere::BySearch },
        ..Game::new(ruleset.clone(), Rc::new(Searching::new(ruleset)), form)
    };
    tabulated_by(name, game, rules, least)
}

fn tabulated_by(name: &str, game: Game, rules: Rc<Rules>, least: u64) -> Entry {
    Entry {
        example: components(name, &rules).example(),
        warnings: rules.program().warnings.clone(),
        table: Source::of_rules(name, &rules, least),
        subject: Subject::Rules(rules.clone()),
        ..Entry::of(name, Game { rules: Some(rules.program().text.clone()), ..game })
    }
}

pub(super) fn on_piles(name: &str, text: &str) -> Result<Entry> {
    let rules = Rules::new(text)?;
    let form = Rc::new(components(name, &rules));
    Ok(assemble(name, rules, form, 0))
}

pub(super) fn preset(name: &str, text: &str) -> Entry {
    on_piles(name, text).expect(COMPILES)
}

pub(super) fn in_a_row(name: &str, text: &str) -> Entry {
    let rules = Rules::new(text).expect(COMPILES);
    let form = Rc::new(Row { spelling: Box::new(components(name, &rules)) });
    assemble(name, rules, form, 1)
}

/// A game whose theorem gives only winners, and whose table therefore comes from these rules.
pub(super) fn with_table(name: &str, text: &str, game: Game) -> Entry {
    tabulated_by(name, game, Rules::new(text).expect(COMPILES), 0)
}
