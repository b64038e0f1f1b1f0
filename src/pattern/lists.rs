//! Looks for a formula, or else a rule for who loses, in a game whose main kind has a list.

use std::rc::Rc;

use super::found::{Found, Patterns};
use super::order;
use super::rule::{self, Census};
use super::study::largest_constant;
use super::written::{Written, bracketed};
use crate::core::budget::Meter;
use crate::core::error::Result;
use crate::core::oracle::Basis;
use crate::rules::claim::About;
use crate::rules::values::Rules;
use crate::table::ListTable;

pub(super) async fn study(
    rules: &Rc<Rules>,
    from: Option<u64>,
    asked: Option<ListTable>,
    meter: &Meter,
) -> Result<Patterns<Found>> {
    let is_asked = asked.is_some();
    let census = Census::of_lists(rules, from, asked, meter).await?;
    let largest = census.points.iter().flatten().copied().fold(0, u64::max);
    let basis = (is_asked || largest_constant(rules) <= largest / 2).then_some(Basis::Observed);
    let observed = |written, about, census: &Census| Found {
        basis,
        checked_length: census.checked_length,
        ..Found::observed(written, about, census.checked_to)
    };
    // A long rule can fit every short list by chance.
    let holds_further = async |written: &Written, about| -> Result<bool> {
        if is_asked {
            return Ok(true);
        }
        let unseen = Census::of_unseen_lists(rules, census.from, meter).await?;
        rule::fits(&unseen, written, about, meter).await
    };
    if let Some(written) = rule::for_values(&census, meter).await?
        && holds_further(&written, About::Value).await?
    {
        return Ok(Patterns::of_values(observed(written, About::Value, &census)));
    }
    let nothing = Found {
        checked_to: census.checked_to,
        checked_length: census.checked_length,
        ..Found::default()
    };
    if let Some(written) = rule::for_losing(&census, meter).await?
        && holds_further(&written, About::Losing).await?
    {
        let lost = Some(observed(written, About::Losing, &census));
        return Ok(Patterns { values: nothing, lost });
    }
    for (test, order) in order::kept_in_lists(rules, census.from).into_iter().filter(|_| !is_asked)
    {
        let ordered = Census::of_ordered_lists(rules, census.from, &order, meter).await?;
        if let Some(written) = rule::for_values(&ordered, meter).await? {
            let text = format!("{test} ? {} : -1", bracketed(&written.text, &["?"]));
            let guarded = Written::new(text, &ordered.names, written.start)?;
            let written = Written { measures: written.measures, ..guarded };
            let found = Found { is_partial: true, ..observed(written, About::Value, &ordered) };
            return Ok(Patterns::of_values(found));
        }
    }
    Ok(Patterns::of_values(nothing))
}
