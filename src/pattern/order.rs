//! Some games keep a part's numbers in order. The rest of their table never arises in play, and may have no pattern.

use std::rc::Rc;

use super::data::{Data, MISSING};
use super::formula::Formula::{self, Variable};
use crate::core::game::MOMENT;
use crate::core::oracle::Hunt;
use crate::rules::language::{Expression, Op};
use crate::rules::leaves::Leaves;
use crate::rules::values::Rules;
use crate::table::{Grid, ListTable};

/// With two numbers, being in order is more often one case of a formula than the whole game.
const FEWEST_ARGUMENTS: usize = 3;
const MOST_ARGUMENTS: usize = 5;
const MOST_TRIED: usize = 100;
const ORDERS: [Op; 4] = [Op::Le, Op::Ge, Op::Lt, Op::Gt];

/// The test that each argument stands so to the next.
pub(super) fn in_order(op: Op, arity: usize) -> Formula {
    let tests = (1..arity).map(|next| Variable(next - 1).with(op, Variable(next)));
    tests.reduce(|all, test| all.with(Op::And, test)).expect("there are several arguments")
}

/// Whether some parts' moves all pass a test that they pass themselves. `see` hears of each part and what it leaves.
fn is_kept(
    rules: &Rules,
    points: impl Iterator<Item = Vec<u64>>,
    test: impl Fn(&[u64]) -> bool,
    mut see: impl FnMut(&[u64], &[u64]),
) -> bool {
    points.filter(|point| test(point)).take(MOST_TRIED).all(|point| {
        let strays = |leaves: &Leaves| {
            let left = rules.rows(&leaves.rows).filter_map(|row| rules.main_arguments(row));
            !left.inspect(|sizes| see(&point, sizes)).all(&test)
        };
        matches!(
            rules.options(&rules.row_of(0, &point), None).find(MOMENT / 50, strays),
            Ok(Hunt::Exhausted)
        )
    })
}

/// The orders that small parts' moves keep, while they change every argument.
pub(super) fn kept_by(rules: &Rules, from: u64) -> Vec<Formula> {
    let arity = rules.main_kind().arity;
    let corner = Grid { arity, from, to: from + arity as u64 + 2 };
    let suits = |order: &Formula| {
        let mut changes = vec![false; arity];
        let points = (0..corner.len()).map(|cell| corner.point(cell));
        let note = |before: &[u64], after: &[u64]| {
            (0..arity).for_each(|axis| changes[axis] |= before[axis] != after[axis])
        };
        is_kept(rules, points, |sizes| order.value(sizes) == 1, note) && !changes.contains(&false)
    };
    let ops = ORDERS.into_iter().filter(|_| (FEWEST_ARGUMENTS..=MOST_ARGUMENTS).contains(&arity));
    ops.map(|op| in_order(op, arity)).filter(suits).collect()
}

/// The same for the main kind's list, each as a test in the rules language.
pub(super) fn kept_in_lists(rules: &Rc<Rules>, from: u64) -> Vec<(String, Expression)> {
    let Ok(corner) = ListTable::new(rules, Some(from), from + 4, Some(3)) else {
        return Vec::new();
    };
    let names = corner.variables();
    let list = names[names.len() - 1].trim_start_matches('*');
    let index =
        if names.iter().any(|name| name.trim_start_matches('*') == "i") { "i_" } else { "i" };
    let tests = ORDERS.into_iter().filter_map(|op| {
        let text = format!(
            "all({list}[{index} - 1] {} {list}[{index}] for {index} in 1..len({list}) - 1)",
            op.spelling()
        );
        Some((text.clone(), Expression::new(&text, &names, &[]).ok()?))
    });
    let suits = |(_, test): &(String, Expression)| {
        let mut has_move = false;
        is_kept(rules, corner.points(), |sizes| test.value(sizes) == Ok(1), |_, _| has_move = true)
            && has_move
    };
    tests.filter(suits).collect()
}

impl Data {
    /// Its first cells, without the values of those that are out of order.
    pub fn only(&self, order: &Formula, side: u64) -> Data {
        let grid = Grid { to: self.grid.to.min(self.grid.from + side - 1), ..self.grid };
        let value = |point: Vec<u64>| {
            if order.value(&point) == 1 { self.values[self.grid.index(&point)] } else { MISSING }
        };
        Data {
            grid,
            values: (0..grid.len()).map(|cell| value(grid.point(cell))).collect(),
            complete_to: grid.to.min(self.complete_to),
        }
    }
}
