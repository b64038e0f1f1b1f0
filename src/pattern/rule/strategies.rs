//! Ways to make a rule out of tests. Each gives one that is true on exactly the wanted samples, or nothing.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::probes::{Column, Probe, weight};
use super::vocabulary::Use;
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::pattern::written::{among, bracketed};

/// How many of the shortest tests may open a list of cases, and how many may be paired.
const CASES_TRIED: usize = 400;
const PAIRED: usize = 60;
const LONGEST_CHAIN: usize = 4;
const LONGEST_PERIOD: i64 = 64;
/// The second of two periods.
const LONGEST_SHORT_PERIOD: i64 = 4;
const SAMPLES_PER_RESIDUE: usize = 6;
/// It takes about this many bits to pick one test from the thousands that there are.
const BITS_PER_TEST: usize = 13;

#[derive(Clone)]
pub(super) struct Rule {
    pub text: String,
    /// The measures that it uses.
    pub columns: Vec<usize>,
    /// About how many bits it takes to pick it from all that were tried.
    pub choice: usize,
}

/// The samples that count, and those of them that the rule must be true on.
pub(super) struct Target {
    pub within: Bits,
    pub wanted: Bits,
}

/// The remainder of a measure.
#[derive(Clone, Copy)]
struct Residue {
    column: usize,
    modulus: i64,
}

impl Rule {
    pub fn plain(text: impl Into<String>) -> Self {
        Rule { text: text.into(), columns: Vec::new(), choice: 1 }
    }

    fn of(probe: &Probe) -> Self {
        Rule { text: probe.text.clone(), columns: probe.columns.clone(), choice: BITS_PER_TEST }
    }

    fn joined(rules: &[Rule], joint: &str, looser: &[&str]) -> Self {
        Rule {
            text: Vec::from_iter(rules.iter().map(|rule| bracketed(&rule.text, looser)))
                .join(joint),
            columns: rules.iter().flat_map(|rule| rule.columns.clone()).collect(),
            choice: rules.iter().map(|rule| rule.choice).sum(),
        }
    }

    fn all(rules: &[Rule]) -> Self {
        Rule::joined(rules, " and ", &["or", "?"])
    }

    fn any(rules: &[Rule]) -> Self {
        Rule::joined(rules, " or ", &["and", "?"])
    }

    pub fn cases(test: Rule, opposite: Rule, then: Rule, otherwise: Rule) -> Self {
        match (&*then.text, &*otherwise.text) {
            (a, b) if a == b => then,
            ("1", _) => Rule::any(&[test, otherwise]),
            ("0", _) => Rule::all(&[opposite, otherwise]),
            (_, "1") => Rule::any(&[opposite, then]),
            (_, "0") => Rule::all(&[test, then]),
            _ => {
                let text = format!(
                    "{} ? {} : {}",
                    test.text,
                    bracketed(&then.text, &["?"]),
                    otherwise.text
                );
                Rule { text, ..Rule::all(&[test, then, otherwise]) }
            }
        }
    }
}

impl Target {
    fn narrowed(&self, to: &Bits) -> Target {
        Target { within: self.within.and(to), wanted: self.wanted.and(to) }
    }

    fn unwanted(&self) -> Bits {
        self.within.without(&self.wanted)
    }
}

pub(super) struct Strategies<'a> {
    pub columns: &'a [Column],
    pub probes: &'a [Probe],
    pub meter: &'a Meter,
}

fn lightest(rules: impl IntoIterator<Item = Option<Rule>>) -> Option<Rule> {
    rules.into_iter().flatten().min_by_key(|rule| rule.text.split(' ').count() + weight(&rule.text))
}

impl Strategies<'_> {
    pub async fn solve(&self, target: &Target) -> Result<Option<Rule>> {
        let simple = self.simple(target).await?;
        if simple.as_ref().is_some_and(|rule| rule.choice <= 2 * BITS_PER_TEST) {
            return Ok(simple);
        }
        let others = [
            self.agreement(target).await?,
            self.residues(target).await?,
            self.two_cases(target).await?,
        ];
        Ok(lightest(others.into_iter().chain([simple])))
    }

    fn usable(&self, target: &Target) -> impl Iterator<Item = &Probe> {
        self.probes.iter().filter(|probe| probe.defined.includes(&target.within))
    }

    /// A constant, one test, or a few joined by `and` or by `or`.
    async fn simple(&self, target: &Target) -> Result<Option<Rule>> {
        let unwanted = target.unwanted();
        if target.wanted.is_empty() || unwanted.is_empty() {
            return Ok(Some(Rule::plain(if unwanted.is_empty() { "1" } else { "0" })));
        }
        self.meter.spend(30 * self.probes.len() as u64).await?;
        let is_usable = |probe: &&Probe| probe.defined.includes(&target.within);
        let needed = self
            .probes
            .iter()
            .filter(|probe| probe.holds.includes(&target.wanted))
            .filter(is_usable);
        let enough =
            self.probes.iter().filter(|probe| !probe.holds.meets(&unwanted)).filter(is_usable);
        let excluding = Vec::from_iter(needed.map(|probe| (probe, unwanted.without(&probe.holds))));
        let including =
            Vec::from_iter(enough.map(|probe| (probe, target.wanted.and(&probe.holds))));
        self.meter.spend(400 * (excluding.len() + including.len()) as u64).await?;
        let all = cover(&unwanted, excluding).map(|rules| Rule::all(&rules));
        Ok(lightest([all, cover(&target.wanted, including).map(|rules| Rule::any(&rules))]))
    }

    /// Two tests that are true together or false together.
    async fn agreement(&self, target: &Target) -> Result<Option<Rule>> {
        let (mut seen, unwanted) = (FxHashMap::<Bits, &Probe>::default(), target.unwanted());
        for probe in self.usable(target) {
            self.meter.spend(400).await?;
            let holds = probe.holds.and(&target.within);
            if let Some(partner) = seen.get(&holds.xor(&unwanted)) {
                let text = format!("({}) == ({})", partner.text, probe.text);
                return Ok(Some(Rule { text, ..Rule::all(&[Rule::of(partner), Rule::of(probe)]) }));
            }
            seen.entry(holds).or_insert(probe);
        }
        Ok(None)
    }

    /// One test chooses between two simple rules.
    async fn two_cases(&self, target: &Target) -> Result<Option<Rule>> {
        let (mut best, mut halves) = (None, FxHashMap::<Bits, &Probe>::default());
        for test in self.usable(target).take(CASES_TRIED) {
            let inside = target.within.and(&test.holds);
            let outside = target.within.without(&test.holds);
            if let Some(&first) =
                halves.get(&outside).filter(|_| !inside.is_empty() && !outside.is_empty())
                && let Some(then) = self.simple(&target.narrowed(&outside)).await?
                && let Some(otherwise) = self.simple(&target.narrowed(&inside)).await?
            {
                best = lightest([
                    best,
                    Some(Rule::cases(Rule::of(first), Rule::of(test), then, otherwise)),
                ]);
            }
            halves.entry(inside).or_insert(test);
        }
        Ok(best)
    }

    /// The residue of one measure decides, or the residues of two.
    async fn residues(&self, target: &Target) -> Result<Option<Rule>> {
        let periodic =
            || (0..self.columns.len()).filter(|&index| self.columns[index].used == Use::Periodic);
        let pairs = || periodic().flat_map(|first| periodic().map(move |second| (first, second)));
        let most_residues = (target.within.count() / SAMPLES_PER_RESIDUE) as i64;
        for short_period in 1..=LONGEST_SHORT_PERIOD {
            for period in 2..=LONGEST_PERIOD.min(most_residues / short_period) {
                // A short period of 1 stands for no second measure.
                for (first, second) in pairs().filter(|(a, b)| (short_period == 1) == (a == b)) {
                    self.meter.spend(1000).await?;
                    let long = Residue { column: first, modulus: period };
                    let short = Residue { column: second, modulus: short_period };
                    if let Some(rule) = self.by_residues(target, long, short) {
                        return Ok(Some(rule));
                    }
                }
            }
        }
        Ok(None)
    }

    /// A case for each short residue, which lists the long ones that are wanted.
    fn by_residues(&self, target: &Target, long: Residue, short: Residue) -> Option<Rule> {
        let at =
            |of: Residue, sample: usize| Some(self.columns[of.column].values[sample]? % of.modulus);
        let text = |of: Residue| format!("{} % {}", self.columns[of.column].operand, of.modulus);
        let mut verdicts = BTreeMap::new();
        let samples = 0..self.columns[long.column].values.len();
        for sample in samples.filter(|&sample| target.within.contains(sample)) {
            let rests = (at(short, sample)?, at(long, sample)?);
            let is_wanted = target.wanted.contains(sample);
            if *verdicts.entry(rests).or_insert(is_wanted) != is_wanted {
                return None;
            }
        }
        let case = |rest: i64| {
            let wanted =
                verdicts.iter().filter(|&(&(own, _), &is_wanted)| own == rest && is_wanted);
            let long_rests = BTreeSet::from_iter(wanted.map(|(&(_, long_rest), _)| long_rest));
            Rule::plain(among(&text(long), &long_rests))
        };
        let last = short.modulus - 1;
        let rule = (0..last).rfold(case(last), |otherwise, rest| {
            let [test, opposite] =
                ["==", "!="].map(|sign| Rule::plain(format!("{} {sign} {rest}", text(short))));
            Rule::cases(test, opposite, case(rest), otherwise)
        });
        let columns = vec![long.column, short.column];
        Some(Rule { columns, choice: BITS_PER_TEST + verdicts.len(), ..rule })
    }
}

/// Few tests whose shares make up the whole: the shortest one or two that do, or else the largest share at each step.
fn cover(whole: &Bits, mut shares: Vec<(&Probe, Bits)>) -> Option<Vec<Rule>> {
    shares.retain(|(_, share)| !share.is_empty());
    let completing = |left: &Bits| {
        shares.iter().find(|(_, share)| share.includes(left)).map(|(probe, _)| Rule::of(probe))
    };
    if let Some(only) = completing(whole) {
        return Some(vec![only]);
    }
    let pairs = shares.iter().take(PAIRED).filter_map(|(probe, share)| {
        Some(vec![Rule::of(probe), completing(&whole.without(share))?])
    });
    if let Some(pair) = pairs.min_by_key(|pair| weight(&pair[0].text) + weight(&pair[1].text)) {
        return Some(pair);
    }
    let (mut left, mut chain) = (whole.clone(), Vec::new());
    while chain.len() < LONGEST_CHAIN && !left.is_empty() {
        let (probe, share) =
            shares.iter().rev().max_by_key(|(_, share)| share.and(&left).count())?;
        chain.push(Rule::of(probe));
        left = left.without(share);
    }
    left.is_empty().then_some(chain)
}
