//! Small sizes often have a rule of their own, so a rule is fitted to the rest first, and then taken down to them.

use std::collections::BTreeSet;

use super::bits::Bits;
use super::census::Census;
use super::strategies::{Rule, Strategies, Target};
use crate::core::error::Result;
use crate::pattern::written::among;
use crate::rules::language::Expression;

/// The sizes below which a rule may not hold: of one number, of several, and of a list's.
const STARTS_OF_A_LINE: &[u64] = &[1, 3, LATEST_START];
const STARTS_OF_A_TABLE: &[u64] = &[1, 2];
const STARTS_OF_A_LIST: &[u64] = &[1];
const LATEST_START: u64 = 12;

pub(super) struct Fitted {
    pub rule: Rule,
    /// The least size, of every number, that it holds from.
    pub start: u64,
}

struct Fitter<'a> {
    census: &'a Census,
    /// The samples, by their places in the census.
    chosen: &'a BTreeSet<usize>,
    strategies: &'a Strategies<'a>,
}

pub(super) async fn fit(
    census: &Census,
    chosen: &BTreeSet<usize>,
    strategies: &Strategies<'_>,
) -> Result<Option<Fitted>> {
    let fitter = Fitter { census, chosen, strategies };
    for start in fitter.starts() {
        let inner = fitter.target(|least| least >= start);
        // Each size that is left out counts as one more bit of choice.
        let is_believed =
            |rule: &Rule| census.supports(rule.choice + start.min(LATEST_START) as usize);
        let Some(rule) = strategies.solve(&inner).await?.filter(is_believed) else { continue };
        let Some(last_wrong) = fitter.last_wrong_size(&rule, start)? else {
            return Ok(Some(Fitted { rule, start: census.from }));
        };

        let late = Fitted { rule, start: last_wrong + 1 };
        let complete = if census.has_list() {
            // Zeros in a list are seldom a case of their own, but may need a rule that passes over them.
            strategies.solve(&fitter.target(|_| true)).await?.filter(is_believed)
        } else {
            fitter.with_border(&late).await?
        };
        return Ok(Some(complete.map_or(late, |rule| Fitted { rule, start: census.from })));
    }
    Ok(None)
}

impl Fitter<'_> {
    fn is_line(&self) -> bool {
        self.census.names.len() == 1 && !self.census.has_list()
    }

    fn starts(&self) -> BTreeSet<u64> {
        let starts = if self.census.has_list() {
            STARTS_OF_A_LIST
        } else if self.is_line() {
            STARTS_OF_A_LINE
        } else {
            STARTS_OF_A_TABLE
        };
        starts.iter().map(|&start| start.max(self.census.from)).collect()
    }

    /// The lost ones among the samples whose least number passes a test.
    fn target(&self, counts: impl Fn(u64) -> bool) -> Target {
        let within =
            Bits::from_iter(self.chosen.iter().map(|&index| counts(self.census.least(index))));
        let lost = Bits::from_iter(self.chosen.iter().map(|&index| self.census.is_lost(index)));
        Target { wanted: lost.and(&within), within }
    }

    fn below(&self, start: u64) -> impl Iterator<Item = usize> {
        self.chosen.iter().copied().filter(move |&index| self.census.least(index) < start)
    }

    /// Of the samples that a rule was not fitted to and gets wrong, the greatest least number.
    fn last_wrong_size(&self, rule: &Rule, start: u64) -> Result<Option<u64>> {
        let census = self.census;
        let expression = Expression::new(&rule.text, &census.names, &[])?;
        let is_right = |index: usize| {
            let said = expression.value(&census.points[index]);
            said.is_ok_and(|said| (said != 0) == census.is_lost(index))
        };
        Ok(self
            .below(start)
            .filter(|&index| !is_right(index))
            .map(|index| census.least(index))
            .max())
    }

    /// The same rule, with a case for the sizes before its start.
    async fn with_border(&self, &Fitted { ref rule, start }: &Fitted) -> Result<Option<Rule>> {
        let names = &self.census.names;
        let border = if self.is_line() {
            Some(self.first_lost_piles(start))
        } else {
            self.strategies.solve(&self.target(|least| least < start)).await?
        };
        let least =
            if self.is_line() { names[0].clone() } else { format!("min({})", names.join(", ")) };
        let signs = match start {
            1 => ["== 0".into(), "> 0".into()],
            _ => [format!("< {start}"), format!(">= {start}")],
        };
        let [test, opposite] = signs.map(|sign| Rule::plain(format!("{least} {sign}")));
        Ok(border.map(|border| Rule::cases(test, opposite, border, rule.clone())))
    }

    fn first_lost_piles(&self, start: u64) -> Rule {
        let census = self.census;
        let lost = self.below(start).filter(|&index| census.is_lost(index));
        let lost = BTreeSet::from_iter(lost.map(|index| census.least(index) as i64));
        let are_all_lost = lost.len() as u64 == start - census.from;
        Rule::plain(if are_all_lost { "1".into() } else { among(&census.names[0], &lost) })
    }
}
