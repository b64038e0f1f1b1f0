//! What is asked, and of which position or range.

use serde::{Deserialize, Serialize};

use super::choose::{self, Need, proved};
use super::dice::Dice;
use crate::core::budget::{Job, Meter};
use crate::core::error::Result;
use crate::core::game::{Ending, Misere};
use crate::core::message::problem;
use crate::core::oracle::Worth;
use crate::core::outcome::Outcome;
use crate::core::parts::MOST_STONES;
use crate::core::position::{Position, Term};
use crate::core::surface::{BoardKind, Layout};
use crate::solver::Solver;
use crate::table::Grid;
use crate::text;

const MOST_ITEMS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    Winner,
    Value,
    Move,
    AllMoves,
    Lost,
    Table,
    Beat,
}

const ASKS: [(Ask, &str); 7] = [
    (Ask::Winner, "winner"),
    (Ask::Value, "value"),
    (Ask::Move, "move"),
    (Ask::AllMoves, "all-moves"),
    (Ask::Lost, "lost"),
    (Ask::Table, "table"),
    (Ask::Beat, "beat"),
];

/// All is as typed. What is left out is made from the level and the seed.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub(crate) struct Request {
    pub ask: String,
    pub level: String,
    pub seed: String,
    pub position: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
}

/// A question that is ready to be put. Nothing in it tells the answer.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Posed {
    pub game: String,
    pub ask: Ask,
    /// A question about a range has no position, and one about a position has no range.
    pub position: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// What `lost` and `table` ask about, in order: sizes, pairs such as `2,3`, or vertices.
    pub items: Vec<String>,
}

pub(super) struct Question {
    pub ask: Ask,
    pub position: Option<Position>,
    pub range: Option<Grid>,
    pub items: Vec<Item>,
}

/// One size or vertex, and the position that is it alone.
pub(super) struct Item {
    pub name: String,
    pub alone: Position,
}

impl Solver {
    fn example_layout(&self) -> Option<Layout> {
        let entry = self.entry.as_ref()?;
        Term::read(&entry.game, &entry.example).ok().map(|term| term.layout())
    }

    /// How many numbers a cell of its table has, and the least of them. A pile with a limit goes by its openings.
    fn axes(&self) -> Option<(usize, u64)> {
        let layout = self.example_layout()?;
        match layout.table {
            Some(table) => Some((table.arity, if layout.has_parts { table.least } else { 0 })),
            None => (layout.span == 2 && !layout.has_parts).then_some((1, 1)),
        }
    }

    /// The kinds of question that make sense for this game.
    pub(crate) fn asks(&self) -> Vec<Ask> {
        let has_values = self.ending == Ending::Normal;
        let is_graph = self.example_layout().is_some_and(|layout| layout.board == BoardKind::Graph);
        let fits = |ask: &Ask| match ask {
            Ask::Value => has_values,
            Ask::Lost => matches!(self.axes(), Some((1, _))),
            Ask::Table => has_values && (is_graph || self.axes().is_some()),
            Ask::Winner | Ask::Move | Ask::AllMoves | Ask::Beat => true,
        };
        ASKS.into_iter().map(|(ask, _)| ask).filter(fits).collect()
    }

    pub(crate) fn question_job(&self, request: Request) -> Job<Posed> {
        let solver = self.clone();
        Job::new(self.budget, async move |meter| {
            let Question { ask, position, range, items } =
                Question::new(&solver, &request, meter).await?;
            Ok(Posed {
                game: solver.name().into(),
                ask,
                position: position.as_ref().map(Position::write),
                from: range.map(|range| range.from.to_string()),
                to: range.map(|range| range.to.to_string()),
                items: items.into_iter().map(|item| item.name).collect(),
            })
        })
    }
}

impl Question {
    pub async fn new(solver: &Solver, request: &Request, meter: &Meter) -> Result<Question> {
        let named = ASKS.into_iter().find(|(_, name)| *name == text::plain_name(&request.ask));
        let (ask, name) = named.ok_or_else(|| problem::unknown_ask(&request.ask))?;
        if !solver.asks().contains(&ask) {
            return Err(problem::ask_does_not_fit(name).into());
        }
        let level = text::folded(&request.level)
            .trim()
            .parse::<usize>()
            .ok()
            .filter(|level| (1..=5).contains(level));
        let level = level.ok_or_else(|| problem::bad_level(&request.level))? - 1;
        let dice = &mut Dice::new(&format!("{name} {level} {}", request.seed.trim()));

        let mut question = Question { ask, position: None, range: None, items: Vec::new() };
        if let (Ask::Lost | Ask::Table, Some(axes)) = (ask, solver.axes()) {
            let range = range(solver, request, axes, level, dice)?;
            question.items = (0..range.len())
                .map(|cell| item(solver, &range.point(cell)))
                .collect::<Result<_>>()?;
            question.range = Some(range);
        } else {
            let need = match ask {
                Ask::Winner if dice.flip() => Need::Lost,
                Ask::AllMoves => Need::SeveralWins,
                Ask::Value | Ask::Table => Need::Value,
                _ => Need::Won,
            };
            let mut position = match &request.position {
                Some(typed) => solver.read(typed)?,
                None => choose::position(solver, need, level, dice, meter).await?,
            };
            if ask == Ask::Table {
                position.terms[0].parts.cells.clear();
                question.items = vertices(&position)?;
            }
            question.position = Some(position);
        }
        question.check(solver, meter).await.map(|()| question)
    }

    /// Refuses a question that has no answer of its kind.
    async fn check(&self, solver: &Solver, meter: &Meter) -> Result<()> {
        let whole = self.position.iter().filter(|_| self.ask != Ask::Table);
        for position in whole.chain(self.items.iter().map(|item| &item.alone)) {
            let solution = proved(solver, position, meter).await?;
            let problem = match self.ask {
                Ask::Value | Ask::Table if solution.value.is_none() => {
                    problem::value_unknown(&position.write())
                }
                Ask::Beat if !solution.is_won() || position.is_over() => problem::cannot_be_won(),
                _ if solution.outcome == Outcome::Draw => problem::drawn_position(),
                _ => continue,
            };
            return Err(problem.into());
        }
        Ok(())
    }
}

/// The highest levels of a game that has a plain pattern start far out, where only the pattern will do.
fn range(
    solver: &Solver,
    request: &Request,
    (arity, least): (usize, u64),
    level: usize,
    dice: &mut Dice,
) -> Result<Grid> {
    let game = &solver.entry.as_ref().expect("a game with a table has an entry").game;
    let has_pattern = matches!(game.misere, Misere::LikeNim)
        || ["simple-nim", "lasker", "ruler"].contains(&&*game.name);
    let far = if arity == 1 && has_pattern { [0, 0, 0, 30, 100][level] } else { 0 };
    let start = if far > 0 {
        dice.roll(far..=2 * far)
    } else {
        least.max(solver.source().map_or(0, |it| it.start()))
    };
    let length = match arity {
        1 => [5, 8, 11, 13, 15][level] + dice.roll(0..=2),
        _ => [1, 2, 2, 3, 4][level],
    };
    let bound = |typed: &Option<String>| typed.as_deref().map(text::read_bound).transpose();
    let to = bound(&request.to)?;
    let from = bound(&request.from)?.unwrap_or(if to.is_some() { least } else { start });
    let grid = Grid { arity, from, to: to.unwrap_or(from + length) };
    let most = game.axes.as_ref().map_or(MOST_STONES, |axes| axes.most);
    if from < least || from > grid.to || grid.to > most {
        return Err(problem::bad_range(least, most).into());
    }
    let fits =
        grid.side().checked_pow(arity as u32).is_some_and(|cells| cells <= MOST_ITEMS as u64);
    if fits { Ok(grid) } else { Err(problem::too_many_items().into()) }
}

fn item(solver: &Solver, point: &[u64]) -> Result<Item> {
    let (game, layout) = (
        &solver.entry.as_ref().expect("a game with a table has an entry").game,
        solver.example_layout(),
    );
    let alone = match layout.is_some_and(|layout| layout.board == BoardKind::Grid) {
        true => Position { ending: solver.ending, ..Position::of(game, game.form.alone(point)) },
        false => solver.read(&text::write_numbers(point, ' '))?,
    };
    Ok(Item { name: text::write_numbers(point, ','), alone })
}

/// A graph's vertices, each with a token of its own. They are numbered from 0, without a gap.
fn vertices(graph: &Position) -> Result<Vec<Item>> {
    let game = &graph.terms[0].game;
    let item = |vertex| {
        let alone = Position::of(game, game.form.alone(&[vertex]));
        Item { name: game.form.write_briefly(&alone.terms[0].parts).replace('@', ""), alone }
    };
    let numbers = (0..).take_while(|&vertex| game.oracle.worth(&[vertex]) != Worth::Unknown);
    let items = Vec::from_iter(numbers.take(MOST_ITEMS + 1).map(item));
    if items.len() <= MOST_ITEMS { Ok(items) } else { Err(problem::too_many_items().into()) }
}
