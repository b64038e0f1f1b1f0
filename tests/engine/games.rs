//! How the tests name a game.

use grundy_lab::{Budget, Solver};

/// Long enough that a busy machine changes no answer.
fn unhurried() -> Budget {
    let mut budget = Budget::default();
    budget.seconds = 600.0;
    budget
}

/// A game by its name, or by its rules.
pub fn game(text: &str) -> Solver {
    let solver = if text.contains("->") { Solver::from_rules(text) } else { Solver::new(text) };
    solver.unwrap_or_else(|error| panic!("{text}: {error}")).with_budget(unhurried())
}
