//! One game, its positions and its table.

use std::ops::Range;
use std::rc::Rc;

use crate::analysis::{Analysis, DEFAULT_PARTS};
use crate::catalog::{self, Entry, Reader};
use crate::core::budget::{Budget, Job, Progress};
use crate::core::error::{Error, Result};
use crate::core::game::Ending;
use crate::core::message::problem;
use crate::core::position::{Position, SUM};
use crate::moves::Moves;
#[cfg(feature = "rules")]
use crate::pattern::Subject;
#[cfg(feature = "rules")]
use crate::rules::values::Rules;
use crate::search::{self, Tree};
#[cfg(feature = "rules")]
use crate::table::ListTable;
use crate::table::{Positions, Source, Table};

/// Each listed move comes with the position that it leaves, so a list holds at most this many cells.
const MOST_CELLS_LISTED: usize = 20_000_000;

/// One game, ready to answer questions about its positions. It remembers the values that it finds.
#[derive(Clone)]
pub struct Solver {
    /// `None` for `sum`.
    pub(crate) entry: Option<Rc<Entry>>,
    pub(crate) reader: Rc<Reader>,
    pub(crate) tree: Rc<Tree>,
    pub(crate) budget: Budget,
    pub(crate) ending: Ending,
    pub(crate) length: Option<usize>,
    pub(super) report: Rc<dyn Fn(Progress)>,
}

impl Solver {
    /// Finds a game by its name, in any letter case: one that [`games`](crate::games()) lists,
    /// or one such as `take:1,3,4`, `octal:0.77`, `moore:3` or `tartan:twins,ruler`.
    pub fn new(name: &str) -> Result<Self> {
        catalog::find(name).map(Solver::of)
    }

    /// A game from a text of rules. Its name is `rules`.
    pub fn from_rules(rules: &str) -> Result<Self> {
        catalog::from_rules(rules).map(|entry| Solver::of(Some(entry)))
    }

    fn of(entry: Option<Entry>) -> Self {
        Solver {
            ending: entry.as_ref().map_or(Ending::Normal, |entry| entry.game.ending),
            entry: entry.map(Rc::new),
            reader: Rc::default(),
            tree: Rc::default(),
            budget: Budget::default(),
            length: None,
            report: Rc::new(|_| {}),
        }
    }

    /// The same game in misère play, where the last move loses. Its positions have a winner but no value.
    pub fn misere(self) -> Self {
        Solver { ending: Ending::Misere, ..self }
    }

    /// Sets what each later call may spend on searching.
    pub fn with_budget(self, budget: Budget) -> Self {
        Solver { budget, ..self }
    }

    /// In a game on lists, sets the longest list in a table or a check. The default is 3.
    pub fn with_length(self, length: usize) -> Self {
        Solver { length: Some(length), ..self }
    }

    /// Has `report` called about ten times a second during a search.
    pub fn on_progress(self, report: impl Fn(Progress) + 'static) -> Self {
        Solver { report: Rc::new(report), ..self }
    }

    /// The game's canonical name.
    pub fn name(&self) -> &str {
        self.entry.as_ref().map_or(SUM, |entry| &entry.game.name)
    }

    /// What looks like a mistake in the rules, but is allowed.
    pub fn warnings(&self) -> &[Error] {
        self.entry.as_ref().map_or(&[], |entry| &entry.warnings)
    }

    /// Finds a position's value, its winner and a winning move. A draw is the error
    /// `drawn_position`, which [`moves`](Self::moves) gives as an outcome.
    pub fn analyze(&self, position: &str) -> Result<Analysis> {
        self.analyze_parts(position, 0..DEFAULT_PARTS)
    }

    /// Like [`analyze`](Self::analyze), but lists these parts, counted from 0.
    pub fn analyze_parts(&self, position: &str, parts: Range<usize>) -> Result<Analysis> {
        self.analysis_job(position, parts)?.finish(&*self.report)
    }

    /// Lists up to `limit` of a position's winning moves.
    pub fn moves(&self, position: &str, limit: usize) -> Result<Moves> {
        self.moves_job(position, limit)?.finish(&*self.report)
    }

    /// Plays moves, which spaces separate, and returns the position reached.
    pub fn play(&self, position: &str, moves: &str) -> Result<String> {
        let mut position = self.read(position)?;
        for (index, text) in moves.split_whitespace().enumerate() {
            position
                .play(&position.read_turn(text).map_err(|error| error.within("move", index + 1))?);
        }
        Ok(position.write())
    }

    /// The exact values of the main kind of part. The range includes both ends, applies to
    /// every coordinate, and without `from` starts at the game's least size.
    pub fn table(&self, from: Option<u64>, to: u64) -> Result<Table> {
        let table = self.empty_table(from, to)?;
        self.filling_job(&table).finish(&*self.report).map(|()| table)
    }

    /// Whether its main kind of part has a list. Its table is then given by [`positions`](Self::positions).
    pub fn has_lists(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.has_lists())
    }

    /// The table as a list of positions, or only the lost ones. The range applies to every number.
    pub fn positions(&self, from: Option<u64>, to: u64, only_lost: bool) -> Result<Positions> {
        self.positions_job(from, to, only_lost)?.finish(&*self.report)
    }

    pub(crate) fn positions_job(
        &self,
        from: Option<u64>,
        to: u64,
        only_lost: bool,
    ) -> Result<Job<Positions>> {
        #[cfg(feature = "rules")]
        if let Some(rules) = self.list_rules()? {
            let (table, name) =
                (ListTable::new(rules, from, to, self.length)?, self.name().to_owned());
            return Ok(Job::new(self.budget, async move |meter| {
                table.positions(&name, only_lost, meter).await
            }));
        }
        let table = self.empty_table(from, to)?;
        Ok(Job::new(self.budget, async move |meter| table.positions(only_lost, meter).await))
    }

    pub(crate) fn read(&self, position: &str) -> Result<Position> {
        self.reader.read(self.entry.as_ref().map(|entry| &entry.game), position, self.ending)
    }

    pub(crate) fn analysis_job(
        &self,
        position: &str,
        parts: Range<usize>,
    ) -> Result<Job<Analysis>> {
        let (position, tree) = (self.read(position)?, self.tree.clone());
        Ok(Job::new(self.budget, async move |meter| {
            let solution = search::solve(&position, &tree, meter, &|_| {}).await?;
            Analysis::new(&position, &solution, parts)
        }))
    }

    pub(crate) fn moves_job(&self, position: &str, limit: usize) -> Result<Job<Moves>> {
        let (position, tree) = (self.read(position)?, self.tree.clone());
        let limit = limit.min(MOST_CELLS_LISTED / position.cell_count().max(1));
        Ok(Job::new(self.budget, async move |meter| {
            let solution = search::solve(&position, &tree, meter, &|_| {}).await?;
            let winning = search::winning_moves(&position, &solution, limit, &tree, meter).await?;
            Ok(Moves::new(&position, &solution, &winning))
        }))
    }

    /// The rules, if their main kind has a list.
    #[cfg(feature = "rules")]
    pub(super) fn list_rules(&self) -> Result<Option<&Rc<Rules>>> {
        match &self.entry()?.subject {
            Subject::Rules(rules) if self.has_lists() && self.ending == Ending::Normal => {
                Ok(Some(rules))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn entry(&self) -> Result<&Entry> {
        self.entry.as_deref().ok_or_else(|| problem::no_table(SUM).into())
    }

    pub(crate) fn source(&self) -> Result<Source> {
        match self.length {
            Some(_) if !self.has_lists() => Err(problem::length_without_lists().into()),
            _ => self.entry()?.table(self.ending),
        }
    }

    pub(crate) fn empty_table(&self, from: Option<u64>, to: u64) -> Result<Table> {
        let source = self.source()?;
        Ok(Table { grid: source.grid(from, to)?, shift: Vec::new(), source })
    }

    pub(crate) fn filling_job(&self, table: &Table) -> Job<()> {
        let Table { source, grid, .. } = table.clone();
        Job::new(self.budget, async move |meter| {
            source.values.fill(grid, 0..grid.len(), meter).await
        })
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Solver").field(&self.name()).finish()
    }
}
