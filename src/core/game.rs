//! A game is stated twice, as plain rules and as an oracle, and has a form to be written in.

use std::rc::Rc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::edit::Edit;
use super::error::Result;
use super::form::{Form, Setup};
use super::message::Message;
use super::oracle::{Oracle, Worth};
use super::parts::{MOST_STONES, Move, Parts, is_ragged, split};
use super::ruleset::Ruleset;

/// The work allowed for what must be answered at once.
pub(crate) const MOMENT: u64 = 2_000_000;

#[derive(Clone)]
pub(crate) struct Game {
    pub name: String,
    /// The game in the rules language, if it has been written in that.
    pub rules: Option<String>,
    pub declared: Declared,
    pub ruleset: Rc<dyn Ruleset>,
    pub oracle: Rc<dyn Oracle>,
    pub form: Rc<dyn Form>,
    pub origin: Origin,
    /// The ending that its name or its rules insist on.
    pub ending: Ending,
    pub misere: Misere,
    pub axes: Option<Axes>,
}

/// What typed rules say of themselves, in their author's words.
#[derive(Clone, Default)]
pub(crate) struct Declared {
    pub title: Option<String>,
    pub rule: Option<String>,
}

/// Where a game's positions come from.
#[derive(Clone)]
pub(crate) enum Origin {
    Setup(Rc<dyn Setup>),
    Drawing(Rc<dyn Drawing>),
}

/// The setup of a game that is played on a drawing, such as a graph. The drawing is the rules,
/// so each is a game of its own, and parts and moves stay small however large it is.
pub(crate) trait Drawing {
    fn read(&self, typed: &str) -> Result<Drawn>;

    /// The text of the position that an edit gives, if it is an edit of this board.
    fn edited(&self, parts: &Parts, edit: &Edit) -> Option<String>;

    fn random_text(&self, rng: &mut Rng) -> String;
}

pub(crate) struct Drawn {
    pub game: Game,
    pub parts: Parts,
}

/// What becomes of the player who makes the last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ending {
    /// They win.
    #[default]
    Normal,
    /// They lose.
    Misere,
}

/// How misère play is decided.
#[derive(Clone, Copy)]
pub(crate) enum Misere {
    BySearch,
    /// As in normal play until no part is worth more than 1, as Nim is.
    LikeNim,
    /// A theorem for a game of one part.
    Theorem(fn(&[u64]) -> MisereVerdict),
}

pub(crate) struct MisereVerdict {
    pub winning_move: Option<Move>,
    pub why: Message,
}

/// The coordinates of a table of parts.
#[derive(Clone)]
pub(crate) struct Axes {
    pub variables: Vec<String>,
    pub least: u64,
    pub most: u64,
    /// Where values soon outgrow 64 bits, the one size of table that a pattern is sought in.
    pub studied_to: Option<u64>,
}

impl Axes {
    pub fn new(variables: &[&str], least: u64) -> Self {
        let variables = variables.iter().map(|&name| name.into()).collect();
        Axes { variables, least, most: MOST_STONES, studied_to: None }
    }
}

impl Game {
    /// A game whose oracle is a theorem. The catalog gives it its name.
    pub fn solved(
        rules: impl Ruleset + Oracle + 'static,
        form: impl Form + Setup + 'static,
    ) -> Self {
        let rules = Rc::new(rules);
        Game::new(rules.clone(), rules, Rc::new(form))
    }

    pub fn new(
        ruleset: Rc<dyn Ruleset>,
        oracle: Rc<dyn Oracle>,
        form: Rc<impl Form + Setup + 'static>,
    ) -> Self {
        Game::assemble(ruleset, oracle, form.clone(), Origin::Setup(form))
    }

    pub fn drawn(
        rules: impl Ruleset + Oracle + 'static,
        form: impl Form + Drawing + 'static,
    ) -> Self {
        let (rules, form) = (Rc::new(rules), Rc::new(form));
        Game::assemble(rules.clone(), rules, form.clone(), Origin::Drawing(form))
    }

    fn assemble(
        ruleset: Rc<dyn Ruleset>,
        oracle: Rc<dyn Oracle>,
        form: Rc<dyn Form>,
        origin: Origin,
    ) -> Self {
        Game {
            name: String::new(),
            rules: None,
            declared: Declared::default(),
            ruleset,
            oracle,
            form,
            origin,
            ending: Ending::Normal,
            misere: Misere::BySearch,
            axes: None,
        }
    }

    pub fn misere_only(self) -> Self {
        Game { ending: Ending::Misere, axes: None, ..self }
    }

    /// The parts that a move leaves. Each is as long as the one played from, unless they end themselves.
    pub fn parts_left<'a>(
        part: &[u64],
        played: &'a Move,
    ) -> impl Iterator<Item = &'a [u64]> + Clone + use<'a> {
        split(&played.leaves, (!is_ragged(part)).then_some(part.len()))
    }

    /// The same for moves that differ only in the order of what they leave.
    pub fn sorted_leaves(part: &[u64], played: &Move) -> Vec<u64> {
        let mut left = Vec::from_iter(Game::parts_left(part, played));
        left.sort_unstable();
        left.concat()
    }

    pub fn worth_left(&self, part: &[u64], played: &Move) -> Worth {
        Game::parts_left(part, played).map(|part| self.oracle.worth(part)).sum()
    }

    /// How much play a move takes off the board.
    pub fn loss(&self, part: &[u64], played: &Move) -> i128 {
        let left = Game::parts_left(part, played).map(|part| self.form.weight(part));
        self.form.weight(part) - left.sum::<i128>()
    }

    /// Whether a part is known to have no move.
    pub fn is_spent(&self, part: &[u64]) -> bool {
        self.ruleset.moves(part).sample(0, MOMENT).proves_no_move()
    }
}
