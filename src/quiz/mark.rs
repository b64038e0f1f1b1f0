//! Marks an answer, and refutes a wrong one by play.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::answer::{NONE, numbers, says_first, words};
use super::choose::{proved, turns};
use super::dice::Dice;
use super::question::{Ask, Item, Question, Request};
use crate::core::budget::{Job, Meter};
use crate::core::error::Result;
use crate::core::game::Game;
use crate::core::message::{Message, marking, problem};
use crate::core::nimber::Nimber;
use crate::core::oracle::Hunt;
use crate::core::outcome::Outcome;
use crate::core::position::{Position, Turn};
use crate::core::solution::Solution;
use crate::core::sum;
use crate::search;
use crate::solver::Solver;
use crate::text::Sizes;

const MOST_WINNING_MOVES: usize = 200;
/// A model answer to `beat` stops here.
const LONGEST_GAME: usize = 2000;

/// How an answer fared. It never gives more of the right one away than its refutation must.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Mark {
    pub correct: bool,
    /// False only for a game of `beat` that has gone well so far.
    pub finished: bool,
    pub reason: Message,
    /// The first size or vertex that is wrong.
    pub at: Option<String>,
    /// A position, and the moves from it that refute the answer. In `beat` they are the game so far.
    pub position: Option<String>,
    pub moves: Vec<String>,
}

impl Mark {
    fn new(
        correct: bool,
        reason: Message,
        position: Option<&Position>,
        moves: Vec<String>,
    ) -> Self {
        Mark {
            correct,
            finished: true,
            reason,
            at: None,
            position: position.map(Position::write),
            moves,
        }
    }

    fn right(position: Option<&Position>) -> Self {
        Mark::new(true, marking::right(), position, Vec::new())
    }

    fn wrong(reason: Message, position: &Position, moves: Vec<String>) -> Self {
        Mark::new(false, reason, Some(position), moves)
    }
}

impl Solver {
    pub(crate) fn mark_job(&self, request: Request, answer: String) -> Job<Mark> {
        let solver = self.clone();
        Job::new(self.budget, async move |meter| {
            let question = Question::new(&solver, &request, meter).await?;
            Marker { solver: &solver, meter }.mark(&question, &answer).await
        })
    }

    /// One right answer, as text.
    pub(crate) fn key_job(&self, request: Request) -> Job<String> {
        let solver = self.clone();
        Job::new(self.budget, async move |meter| {
            let question = Question::new(&solver, &request, meter).await?;
            let words = Marker { solver: &solver, meter }.key(&question).await?;
            Ok(if words.is_empty() { NONE.into() } else { words.join(" ") })
        })
    }
}

/// The same for moves that differ only in the order of what they leave, or in which changed pile they name first.
fn identity(position: &Position, turn: &Turn) -> (usize, usize, Vec<Vec<u64>>) {
    let (term, part) = (&position.terms[turn.term], position.source(turn));
    if !term.layout().has_parts {
        return (turn.term, 0, vec![turn.played.leaves.clone()]);
    }
    let mut left = Vec::from_iter(
        Game::parts_left(&part, &turn.played).map(|part| term.game.form.standard_part(part)),
    );
    left.sort_unstable();
    (turn.term, turn.played.cell, left)
}

struct Marker<'a> {
    solver: &'a Solver,
    meter: &'a Meter,
}

impl Marker<'_> {
    async fn solve(&self, position: &Position) -> Result<Solution> {
        proved(self.solver, position, self.meter).await?;
        search::solve(position, &self.solver.tree, self.meter, &|_| {}).await
    }

    /// The winning move as a line of play, which is empty if there is none to give.
    async fn winning_line(&self, position: &Position) -> Result<Vec<String>> {
        Ok(Vec::from_iter(
            self.solve(position).await?.winning_turn().map(|turn| position.write_turn(turn)),
        ))
    }

    async fn winning_turns(&self, position: &Position) -> Result<Vec<Turn>> {
        let solution = self.solve(position).await?;
        let all = search::winning_moves(
            position,
            &solution,
            MOST_WINNING_MOVES,
            &self.solver.tree,
            self.meter,
        )
        .await?;
        if all.is_complete { Ok(all.turns) } else { Err(problem::too_many_wins().into()) }
    }

    async fn mark(&self, question: &Question, answer: &str) -> Result<Mark> {
        match (question.ask, &question.position) {
            (Ask::Winner, Some(position)) => self.winner(position, says_first(answer)?).await,
            (Ask::Value, Some(position)) => {
                let small = || Sizes::PILES.read_one(answer, 1).ok().map(Nimber::from);
                let claimed = Nimber::from_decimal(answer.trim()).or_else(small);
                self.value(position, &claimed.ok_or_else(|| problem::not_a_number(answer))?).await
            }
            (Ask::Move | Ask::AllMoves, Some(position)) => {
                self.moves(position, question.ask, answer).await
            }
            (Ask::Beat, Some(position)) => self.beat(position, answer).await,
            _ => self.items(question, &numbers(answer)?).await,
        }
    }

    async fn winner(&self, position: &Position, says_first: bool) -> Result<Mark> {
        Ok(match (proved(self.solver, position, self.meter).await?.is_won(), says_first) {
            (true, false) if position.is_over() => {
                Mark::wrong(marking::over_and_won(), position, Vec::new())
            }
            (true, false) => {
                Mark::wrong(marking::has_a_win(), position, self.winning_line(position).await?)
            }
            (false, true) if position.is_over() => {
                Mark::wrong(marking::over_and_lost(), position, Vec::new())
            }
            (false, true) => Mark::wrong(marking::has_no_win(), position, Vec::new()),
            _ => Mark::right(Some(position)),
        })
    }

    /// A value is the least that no move reaches, so a wrong one is reached, or is not the least.
    async fn value(&self, position: &Position, claimed: &Nimber) -> Result<Mark> {
        let solution = proved(self.solver, position, self.meter).await?;
        let value = solution.value.expect("the question has been checked");
        if *claimed == value {
            return Ok(Mark::right(Some(position)));
        } else if *claimed > value {
            return Ok(Mark::wrong(
                marking::not_the_least(&claimed.to_string()),
                position,
                Vec::new(),
            ));
        }
        let line =
            match sum::hunt(position, &solution.terms, &(&value ^ claimed), u64::MAX, self.meter)
                .await?
            {
                Hunt::Found(turn) => vec![position.write_turn(&turn)],
                _ => Vec::new(),
            };
        Ok(Mark::wrong(marking::value_is_reached(&claimed.to_string()), position, line))
    }

    /// Unless a move wins: why not, and the reply that punishes it.
    async fn refutation(&self, after: &Position) -> Result<Option<(Message, Vec<String>)>> {
        Ok(match proved(self.solver, after, self.meter).await?.outcome {
            Outcome::Second => None,
            Outcome::Draw => Some((marking::only_draws(), Vec::new())),
            Outcome::First if after.is_over() => Some((marking::made_last_move(), Vec::new())),
            Outcome::First => Some((marking::is_answered(), self.winning_line(after).await?)),
        })
    }

    async fn moves(&self, position: &Position, ask: Ask, answer: &str) -> Result<Mark> {
        let mut given = BTreeMap::new();
        for (index, text) in words(answer).enumerate() {
            let turn = position.read_turn(text).map_err(|error| error.within("move", index + 1))?;
            given.insert(identity(position, &turn), turn);
        }
        if ask == Ask::Move && given.len() > 1 {
            return Err(problem::one_move_wanted().into());
        }
        for turn in given.values() {
            if let Some((reason, reply)) = self.refutation(&position.after(turn)).await? {
                return Ok(Mark::wrong(
                    reason,
                    position,
                    [vec![position.write_turn(turn)], reply].concat(),
                ));
            }
        }
        let is_enough = match ask {
            Ask::Move => !given.is_empty() || self.winning_line(position).await?.is_empty(),
            _ => self
                .winning_turns(position)
                .await?
                .iter()
                .all(|turn| given.contains_key(&identity(position, turn))),
        };
        Ok(match is_enough {
            true => Mark::right(Some(position)),
            false if given.is_empty() => {
                Mark::wrong(marking::some_move_wins(), position, Vec::new())
            }
            false => Mark::wrong(marking::more_moves_win(), position, Vec::new()),
        })
    }

    /// Later mistakes tend to follow from the first, so only that is refuted.
    async fn items(&self, question: &Question, given: &[u64]) -> Result<Mark> {
        let named = BTreeSet::from_iter(given.iter().map(u64::to_string));
        let is_asked = |name: &&String| question.items.iter().any(|item| item.name == **name);
        if let (Ask::Lost, Some(stray)) = (question.ask, named.iter().find(|name| !is_asked(name)))
        {
            return Err(problem::outside_the_range(stray).into());
        } else if question.ask == Ask::Table && given.len() != question.items.len() {
            return Err(problem::wrong_value_count(question.items.len(), given.len()).into());
        }
        let mut marks = Vec::new();
        for (index, Item { name, alone }) in question.items.iter().enumerate() {
            let mark = match question.ask {
                Ask::Lost => self.winner(alone, !named.contains(name)).await?,
                _ => self.value(alone, &given[index].into()).await?,
            };
            let depth = alone.game(0).oracle.distance(&alone.terms[0].parts.cells);
            marks.extend((!mark.correct).then(|| (depth, Mark { at: Some(name.clone()), ..mark })));
        }
        // A graph is labelled from its ends, whatever the order of its names.
        Ok(marks
            .into_iter()
            .min_by_key(|(depth, _)| *depth)
            .map_or(Mark::right(question.position.as_ref()), |(_, mark)| mark))
    }

    /// The opponent is lost, and plays for time. Its move depends on the position alone.
    async fn stalling(&self, position: &Position) -> Result<Option<Turn>> {
        let mut all = Vec::from_iter(turns(position, self.meter).await?.into_values());
        all.sort_by_cached_key(|turn| {
            position.game(turn.term).loss(&position.source(turn), &turn.played)
        });
        let last = all.len().saturating_sub(1) / 3;
        Ok(all.into_iter().nth(Dice::new(&position.write()).roll(0..=last as u64) as usize))
    }

    async fn beat(&self, start: &Position, answer: &str) -> Result<Mark> {
        let (mut position, mut line) = (start.clone(), Vec::new());
        for (index, text) in words(answer).enumerate() {
            let turn = position.read_turn(text).map_err(|error| error.within("move", index + 1))?;
            line.push(position.write_turn(&turn));
            position.play(&turn);
            if let Some((reason, reply)) = self.refutation(&position).await? {
                return Ok(Mark::wrong(reason, start, [line, reply].concat()));
            }
            if let Some(reply) = self.stalling(&position).await? {
                line.push(position.write_turn(&reply));
                position.play(&reply);
            }
        }
        Ok(match position.is_over() {
            true => Mark::new(true, marking::right(), Some(start), line),
            false => Mark { finished: false, ..Mark::wrong(marking::game_goes_on(), start, line) },
        })
    }

    async fn key(&self, question: &Question) -> Result<Vec<String>> {
        let (mut words, mut position) = (Vec::new(), question.position.clone());
        match (question.ask, &mut position) {
            (Ask::Winner, Some(position)) => words
                .push(if self.solve(position).await?.is_won() { "first" } else { "second" }.into()),
            (Ask::Value, Some(position)) => {
                words.extend(self.solve(position).await?.value.map(|it| it.to_string()))
            }
            (Ask::Move, Some(position)) => words = self.winning_line(position).await?,
            (Ask::AllMoves, Some(position)) => words.extend(
                self.winning_turns(position).await?.iter().map(|turn| position.write_turn(turn)),
            ),
            (Ask::Beat, Some(position)) => {
                while words.len() < LONGEST_GAME
                    && let Some(turn) = self.solve(position).await?.winning_turn()
                {
                    words.push(position.write_turn(turn));
                    position.play(turn);
                    self.stalling(position).await?.inspect(|reply| position.play(reply));
                }
            }
            _ => {
                for Item { name, alone } in &question.items {
                    let solution = proved(self.solver, alone, self.meter).await?;
                    words.extend(match question.ask {
                        Ask::Lost => (!solution.is_won()).then(|| name.clone()),
                        _ => solution.value.map(|value| value.to_string()),
                    });
                }
            }
        }
        Ok(words)
    }
}
