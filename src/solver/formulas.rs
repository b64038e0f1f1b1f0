//! Finding, checking and proving a game's formula.

use super::game::Solver;
use crate::core::budget::Job;
use crate::core::error::Result;
use crate::pattern::{self, Goal, Pattern, Proof};
use crate::rules::claim::About;
use crate::table::{Check, ListTable, Table};

/// How far the entries of lists spread, where no range is asked for.
const SMALL_LISTS: u64 = 4;

impl Solver {
    /// Looks for a pattern in the table. Without `to`, the table grows until one is believed or the budget ends.
    pub fn pattern(&self, from: Option<u64>, to: Option<u64>) -> Result<Pattern> {
        self.pattern_job(from, to)?.finish(&*self.report)
    }

    /// Compares a formula in the rules language with the table.
    pub fn check(&self, formula: &str, from: Option<u64>, to: u64) -> Result<Check> {
        self.check_job(formula, from, to)?.finish(&*self.report)
    }

    /// Decides a formula for every size from `from` up to 10^18, or says how far it got.
    pub fn prove(&self, formula: &str, from: Option<u64>) -> Result<Proof> {
        self.proof_job(formula, from)?.finish(&*self.report)
    }

    pub(crate) fn proof_job(&self, formula: &str, from: Option<u64>) -> Result<Job<Proof>> {
        if let Some(rules) = self.list_rules()? {
            let table = ListTable::new(
                rules,
                from,
                from.unwrap_or(1).saturating_add(SMALL_LISTS),
                self.length,
            )?;
            let formula = table.formula(formula)?;
            return Ok(Job::new(self.budget, async move |meter| {
                pattern::prove_for_lists(&table, &formula, meter).await
            }));
        }
        let (source, subject) = (self.source()?, self.entry()?.subject.clone());
        let from = source.grid(from, from.unwrap_or_else(|| source.start()))?.from;
        let formula = source.formula(formula)?.into();
        let goal =
            Goal { formula, about: About::Value, from, is_partial: false, is_asked_for: true };
        Ok(Job::new(self.budget, async move |meter| {
            pattern::prove(&source, &subject, &goal, meter).await
        }))
    }

    pub(crate) fn pattern_job(&self, from: Option<u64>, to: Option<u64>) -> Result<Job<Pattern>> {
        if let Some(rules) = self.list_rules()?.cloned() {
            let to = to.or(self.length.map(|_| from.unwrap_or(1).saturating_add(SMALL_LISTS)));
            let asked = to.map(|to| ListTable::new(&rules, from, to, self.length)).transpose()?;
            return Ok(Job::new(self.budget, async move |meter| {
                pattern::find_in_lists(&rules, from, asked, meter).await
            }));
        }
        let (source, subject) = (self.source()?, self.entry()?.subject.clone());
        Ok(Job::new(self.budget, async move |meter| {
            pattern::find(&source, &subject, from, to, meter).await
        }))
    }

    pub(crate) fn check_job(
        &self,
        formula: &str,
        from: Option<u64>,
        to: u64,
    ) -> Result<Job<Check>> {
        if let Some(rules) = self.list_rules()? {
            let table = ListTable::new(rules, from, to, self.length)?;
            let formula = table.formula(formula)?;
            return Ok(Job::new(self.budget, async move |meter| {
                table.check(&formula, meter).await
            }));
        }
        let (Table { source, grid, .. }, formula) =
            (self.empty_table(from, to)?, formula.to_owned());
        Ok(Job::new(self.budget, async move |meter| source.check(&formula, grid, meter).await))
    }
}
