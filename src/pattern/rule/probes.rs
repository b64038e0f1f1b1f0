//! The vocabulary's measures on some samples, and the simple tests that can be made of them.

use std::cmp::Ordering;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bits::Bits;
use super::vocabulary::{self, Use};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::pattern::written::bracketed;
use crate::rules::language::Expression;

const LARGEST_CONSTANT: i64 = 4;
const LARGEST_MODULUS: i64 = 6;

pub(super) struct Column {
    /// In brackets, if it needs them beside a `%`.
    pub operand: String,
    pub text: String,
    pub used: Use,
    pub expression: Rc<Expression>,
    /// By sample. It has none where it fails.
    pub values: Vec<Option<i64>>,
}

pub(super) struct Probe {
    pub text: String,
    pub holds: Bits,
    /// Where it does not fail.
    pub defined: Bits,
    pub columns: Vec<usize>,
}

/// How much there is to read.
pub(super) fn weight(text: &str) -> usize {
    let words =
        text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let unusual = |word: &str| match word {
        "gcd" => 14,
        "lowbit" | "isqrt" | "zeckendorf" | "factors" | "3" | "4" | "5" | "6" => 3,
        _ => 0,
    };
    // A list is read as one thing, however it is made.
    let plain =
        words.clone().count().min(if text.starts_with("all(") { 4 } else { 8 } + text.len() / 12)
            * 2;
    plain + words.map(unusual).sum::<usize>() + text.matches(['!', '<', '>']).count()
}

/// Of measures that agree on every sample, the shortest stays.
pub(super) async fn columns(
    names: &[String],
    points: &[&[u64]],
    meter: &Meter,
) -> Result<Vec<Column>> {
    let mut measures = vocabulary::measures(names);
    let mut seen = FxHashSet::default();
    let mut columns = Vec::new();
    measures.sort_by_key(|measure| (measure.used != Use::Periodic, weight(&measure.text)));
    for measure in measures {
        // An argument may have taken a function's name.
        let Ok(expression) = Expression::new(&measure.text, names, &[]) else { continue };
        let mut values = Vec::with_capacity(points.len());
        for point in points {
            values.push(expression.value(point).ok());
            meter.spend(expression.cost()).await?;
        }
        if seen.insert(values.clone()) {
            let operand = bracketed(&measure.text, &["+", "-", "^", "&", "|", ">>", "*", "/", "%"]);
            let text = bracketed(&measure.text, &["^", "&", "|", ">>"]);
            columns.push(Column {
                operand,
                text,
                used: measure.used,
                expression: expression.into(),
                values,
            });
        }
    }
    Ok(columns)
}

#[derive(Default)]
struct Collection {
    probes: Vec<Probe>,
    places: FxHashMap<(Bits, Bits), usize>,
}

impl Collection {
    /// Adds a test and its opposite. Of tests that agree on every sample, the shortest stays.
    fn add(&mut self, texts: [String; 2], columns: &[usize], defined: &Bits, holds: Bits) {
        let opposite = defined.without(&holds);
        if holds.is_empty() || opposite.is_empty() {
            return;
        }
        for (text, holds) in texts.into_iter().zip([holds, opposite]) {
            let place =
                *self.places.entry((holds.clone(), defined.clone())).or_insert(self.probes.len());
            let probe = Probe { text, holds, defined: defined.clone(), columns: columns.to_vec() };
            match self.probes.get_mut(place) {
                Some(earlier) if weight(&probe.text) < weight(&earlier.text) => *earlier = probe,
                Some(_) => {}
                None => self.probes.push(probe),
            }
        }
    }

    fn add_tests_of(&mut self, index: usize, Column { operand, text, used, values, .. }: &Column) {
        let defined = Bits::from_iter(values.iter().map(Option::is_some));
        let mut add = |texts, test: &dyn Fn(i64) -> bool| {
            self.add(
                texts,
                &[index],
                &defined,
                values.iter().map(|value| value.is_some_and(test)).collect(),
            )
        };
        if *used == Use::Test {
            return add([text.clone(), format!("not {}", bracketed(text, &["=="]))], &|value| {
                value != 0
            });
        }
        for number in 0..=LARGEST_CONSTANT {
            add([format!("{text} == {number}"), format!("{text} != {number}")], &|value| {
                value == number
            });
            add([format!("{text} <= {number}"), format!("{text} > {number}")], &|value| {
                value <= number
            });
        }
        for modulus in 2..=if *used == Use::Periodic { LARGEST_MODULUS } else { 3 } {
            for rest in 0..modulus {
                let texts = ["==", "!="].map(|sign| format!("{operand} % {modulus} {sign} {rest}"));
                add(texts, &|value| value.rem_euclid(modulus) == rest);
            }
        }
    }

    fn add_comparisons(&mut self, indices: [usize; 2], columns: &[Column]) {
        let [a, b] = indices.map(|index| &columns[index]);
        let pairs = || a.values.iter().zip(&b.values).map(|(a, b)| a.zip(*b));
        let defined = Bits::from_iter(pairs().map(|pair| pair.is_some()));
        let signs = [
            (["<", ">="], Ordering::Less),
            (["==", "!="], Ordering::Equal),
            ([">", "<="], Ordering::Greater),
        ];
        for (signs, order) in signs {
            let holds = pairs().map(|pair| pair.is_some_and(|(a, b)| a.cmp(&b) == order)).collect();
            self.add(
                signs.map(|sign| format!("{} {sign} {}", a.text, b.text)),
                &indices,
                &defined,
                holds,
            );
        }
    }
}

/// The shortest first.
pub(super) async fn probes(columns: &[Column], meter: &Meter) -> Result<Vec<Probe>> {
    let mut all = Collection::default();
    let is_compared = |&index: &usize| matches!(columns[index].used, Use::Periodic | Use::Compared);
    for (index, column) in columns.iter().enumerate() {
        all.add_tests_of(index, column);
        meter.spend(100 * column.values.len() as u64).await?;
        for earlier in (0..index).filter(is_compared).filter(|_| is_compared(&index)) {
            all.add_comparisons([earlier, index], columns);
            meter.spend(5000 + 12 * column.values.len() as u64).await?;
        }
    }
    all.probes.sort_by_cached_key(|probe| weight(&probe.text));
    Ok(all.probes)
}
