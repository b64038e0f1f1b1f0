use std::ops::Range;
use std::rc::Rc;

use crate::analysis::{Analysis, DEFAULT_PARTS};
use crate::budget::{Budget, Job, Progress};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::games;
use crate::lab::{self, Check, Pattern, Source, Table};
use crate::message::problem;
use crate::position::Position;
use crate::saved;

/// One game, ready to answer questions about its positions. It remembers the values that it finds.
#[derive(Clone)]
pub struct Solver {
    pub(crate) name: String,
    pub(crate) game: Rc<dyn Game>,
    pub(crate) budget: Budget,
    report: Rc<dyn Fn(Progress)>,
}

impl Solver {
    /// Finds a game by its name, in any letter case: one that [`games`](crate::games()) lists,
    /// or one such as `take:1,3,4` or `octal:0.77`.
    pub fn new(name: &str) -> Result<Self> {
        games::find(name).map(|(name, game)| Solver::of(name, game))
    }

    /// A game from a text of rules. Its name is `rules`.
    pub fn from_rules(rules: &str) -> Result<Self> {
        games::from_rules(rules).map(|game| Solver::of("rules".into(), game))
    }

    fn of(name: String, game: Rc<dyn Game>) -> Self {
        Solver { name, game, budget: Budget::default(), report: Rc::new(|_| {}) }
    }

    /// Sets what each later call may spend on searching.
    pub fn with_budget(self, budget: Budget) -> Self {
        Solver { budget, ..self }
    }

    /// Has `report` called about ten times a second during a search.
    pub fn on_progress(self, report: impl Fn(Progress) + 'static) -> Self {
        Solver { report: Rc::new(report), ..self }
    }

    /// The game's canonical name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What looks like a mistake in the rules, but is allowed.
    pub fn warnings(&self) -> &[Error] {
        self.game.rules().map_or(&[], |lab| lab.warnings())
    }

    /// Finds a position's value, its winner and a winning move.
    pub fn analyze(&self, position: &str) -> Result<Analysis> {
        self.analyze_parts(position, 0..DEFAULT_PARTS)
    }

    /// Like [`analyze`](Self::analyze), but lists these parts, counted from 0.
    pub fn analyze_parts(&self, position: &str, parts: Range<usize>) -> Result<Analysis> {
        self.analysis_job(position, parts)?.finish(&*self.report)
    }

    /// Plays moves, which spaces separate, and returns the position reached.
    pub fn play(&self, position: &str, moves: &str) -> Result<String> {
        let mut position = self.read(position)?;
        for (index, text) in moves.split_whitespace().enumerate() {
            let played = self.game.read_move(&position, text);
            position.play(&played.map_err(|error| error.within("move", index + 1))?);
        }
        Ok(self.game.write_position(&position))
    }

    /// The exact values of the main kind of part. The range includes both ends, applies to
    /// every coordinate, and without `from` starts at the game's least size.
    pub fn table(&self, from: Option<u64>, to: u64) -> Result<Table> {
        let (table, job) = self.table_job(from, to)?;
        job.finish(&*self.report).map(|()| table)
    }

    /// Looks for a pattern in the table. Without `to`, the table grows until one is believed or the budget ends.
    pub fn pattern(&self, from: Option<u64>, to: Option<u64>) -> Result<Pattern> {
        self.pattern_job(from, to)?.finish(&*self.report)
    }

    /// Compares a formula in the rules language with the table.
    pub fn check(&self, formula: &str, from: Option<u64>, to: u64) -> Result<Check> {
        self.check_job(formula, from, to)?.finish(&*self.report)
    }

    pub(crate) fn read(&self, position: &str) -> Result<Position> {
        saved::check_game(position, &self.name, &*self.game)?;
        self.game.read(position)
    }

    pub(crate) fn analysis_job(
        &self,
        position: &str,
        parts: Range<usize>,
    ) -> Result<Job<Analysis>> {
        let (position, Solver { name, game, .. }) = (self.read(position)?, self.clone());
        Ok(Job::new(self.budget, |meter| {
            Box::pin(async move {
                let mut solution = game.solve(&position);
                if solution.winner.is_none() {
                    game.prepare(&position, meter).await?;
                    solution = game.solve(&position);
                }
                Analysis::new(&name, &*game, &position, &solution, parts)
                    .ok_or_else(|| problem::out_of_time().into())
            })
        }))
    }

    /// The table, and the work that fills it.
    pub(crate) fn table_job(&self, from: Option<u64>, to: u64) -> Result<(Table, Job<()>)> {
        let source = Source::new(&self.name, &self.game)?;
        let grid = source.grid(from, to)?;
        let table = Table { source: source.clone(), grid };
        Ok((
            table,
            Job::new(self.budget, |meter| {
                Box::pin(async move { source.fill(grid, 0..grid.len(), &meter).await })
            }),
        ))
    }

    pub(crate) fn pattern_job(&self, from: Option<u64>, to: Option<u64>) -> Result<Job<Pattern>> {
        let source = Source::new(&self.name, &self.game)?;
        Ok(Job::new(self.budget, |meter| Box::pin(lab::find_pattern(source, from, to, meter))))
    }

    pub(crate) fn check_job(
        &self,
        formula: &str,
        from: Option<u64>,
        to: u64,
    ) -> Result<Job<Check>> {
        let source = Source::new(&self.name, &self.game)?;
        let grid = source.grid(from, to)?;
        Ok(Job::new(self.budget, |meter| Box::pin(source.check(formula.into(), grid, meter))))
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Solver").field(&self.name).finish()
    }
}
