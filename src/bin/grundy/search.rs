//! The options of commands that search, and the game that they run on.

use std::io::{self, Write};
use std::path::Path;

use clap::Args;
use grundy_lab::{Budget, Error, Solver};
use indicatif::ProgressBar;

use crate::failure::Failure;
use crate::input;

#[derive(Args)]
pub struct Game {
    /// A name from `grundy games`, take:1,3,4, octal:0.77, or a file ending in .rules
    game: String,
    /// Seconds to search for [default: 10, and no limit for table and check]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<f64>,
    /// Megabytes of values to keep [default: 512]
    #[arg(long, value_name = "MB")]
    memory: Option<usize>,
}

/// A game for the commands that take a position. The others need values, which misère play lacks.
#[derive(Args)]
pub struct PlayedGame {
    #[command(flatten)]
    game: Game,
    /// The last move loses
    #[arg(long)]
    misere: bool,
}

impl PlayedGame {
    pub fn solver(&self) -> Result<Solver, Failure> {
        let solver = self.game.solver(Time::Limited)?;
        Ok(if self.misere { solver.misere() } else { solver })
    }
}

/// How long a command may search without `--budget`.
pub enum Time {
    Limited,
    /// The range that it is given bounds its work.
    Unlimited,
}

#[derive(Args)]
pub struct Length {
    /// In a game on lists, the longest list [default: 3]
    #[arg(long, value_name = "N")]
    length: Option<usize>,
}

impl Length {
    pub fn applied_to(&self, solver: Solver) -> Solver {
        self.length.into_iter().fold(solver, Solver::with_length)
    }
}

fn seconds(typed: &str) -> Result<f64, &'static str> {
    typed
        .parse()
        .ok()
        .filter(|seconds| *seconds > 0.0)
        .ok_or("expected a positive number of seconds")
}

/// Reads the end of a range as a pile's size is read, so that 1e6 and 2^20 work.
pub fn size(typed: &str) -> Result<u64, String> {
    let canonical = Solver::new("nim")
        .and_then(|nim| nim.play(typed, ""))
        .map_err(|error| error.to_string())?;
    canonical.parse().map_err(|_| "expected one number".into())
}

pub fn warn(warnings: &[Error]) {
    for warning in warnings {
        // A warning that cannot be shown is no reason to stop.
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
}

impl Game {
    /// The progress line shows only on a terminal, and is cleared when the solver is dropped.
    pub fn solver(&self, time: Time) -> Result<Solver, Failure> {
        let solver = match self.game.to_ascii_lowercase().ends_with(".rules") {
            true => Solver::from_rules(&grundy_lab::read_text(input::file_or_stdin(Some(
                Path::new(&self.game),
            ))?)?)?,
            false => Solver::new(&self.game)?,
        };
        warn(solver.warnings());
        let mut budget = Budget::default();
        budget.seconds = self.budget.unwrap_or(match time {
            Time::Limited => budget.seconds,
            Time::Unlimited => f64::INFINITY,
        });
        budget.megabytes = self.memory.unwrap_or(budget.megabytes);
        let line = ProgressBar::new_spinner();
        let report = move |done: grundy_lab::Progress| {
            line.set_message(format!("{} values in {:.0} s", done.values, done.seconds))
        };
        Ok(solver.with_budget(budget).on_progress(report))
    }
}
