//! Sprague-Grundy values, winners and winning moves of impartial games.
//!
//! Positions and moves are text, spelt as in the playground and on the command line.
//!
//! ```
//! use grundy_lab::{Solver, Winner};
//!
//! let nim = Solver::new("nim")?;
//! let analysis = nim.analyze("3 5 7")?;
//! assert_eq!(analysis.winner, Winner::First);
//! assert_eq!(analysis.value.unwrap().to_u64(), Some(3 ^ 5 ^ 7));
//!
//! // A winning move leaves a position that the next player loses.
//! let best = analysis.winning_move.unwrap();
//! assert_eq!(best.text, "1:2"); // pile 1 becomes 2
//! let after = nim.play("3 5 7", &best.text)?;
//! assert_eq!(nim.analyze(&after)?.winner, Winner::Second);
//! # Ok::<(), grundy_lab::Error>(())
//! ```
//!
//! Reading is lenient, and an error names its cause and place.
//!
//! ```
//! let nim = grundy_lab::Solver::new("nim")?;
//! assert_eq!(nim.analyze("[3, 5, 1e3]")?.position, "3 5 1000");
//!
//! let error = nim.analyze("3 five 7").unwrap_err();
//! assert_eq!((error.code(), error.column()), ("not_a_number", Some(3)));
//! # Ok::<(), grundy_lab::Error>(())
//! ```
//!
//! Any other game can be given by its rules.
//!
//! ```
//! let game = grundy_lab::Solver::from_rules("pile(n) -> pile(n - k) for k in 1..3")?;
//! assert_eq!(game.pattern(None, None)?.formula.unwrap(), "n % 4");
//! assert!(game.check("n % 4", None, 1000)?.counterexample.is_none());
//! # Ok::<(), grundy_lab::Error>(())
//! ```

// The native build and the embed each leave parts unused. The page's build reports dead code.
#![cfg_attr(any(embed, not(target_family = "wasm")), allow(dead_code, unused_imports))]

mod analysis;
mod budget;
mod clock;
mod error;
mod game;
mod games;
mod heaps;
mod history;
mod judge;
mod lab;
mod memory;
mod message;
mod nimber;
mod order;
mod position;
mod saved;
mod search;
mod session;
mod solver;
mod sum;
mod text;
#[cfg(target_family = "wasm")]
mod wasm;

pub use analysis::{Analysis, Basis, MoveStatus, PartValue, Winner, WinningMove};
pub use budget::{Budget, Progress};
pub use error::Error;
pub use games::{GameInfo, games};
pub use judge::{Judge, JudgeFormat, judge_formats};
pub use lab::{Check, Counterexample, Pattern, Table, TableFormat};
pub use nimber::Nimber;
pub use solver::Solver;
pub use text::read_text;
