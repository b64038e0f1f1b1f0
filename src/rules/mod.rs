//! Games given by a text of rules: the language, the machine that lists moves, and exact values.
//!
//! `values::Rules` is the way in, and `rows` says how a part is held. There are two evaluators, each with
//! its own listing of moves, search and store:
//!
//! | Rules | Run by | Listed by | Searched by | Kept in |
//! |---|---|---|---|---|
//! | On numbers | `machine` | `batches` | `search`, with `arrays` | `memo` |
//! | With lists or recursion | `language::Interpreter` | `scripted` | `walk` | `known` |
//!
//! Rules of a few shapes need no search: see `heap_shape`, `windows` and `take_range`.

mod arrays;
mod batches;
pub(crate) mod claim;
pub(crate) mod families;
mod heap_shape;
mod heaps;
pub(crate) mod known;
pub(crate) mod language;
pub(crate) mod leaves;
pub(crate) mod linear;
mod machine;
mod memo;
mod names;
pub(crate) mod options;
pub(crate) mod rows;
pub(crate) mod ruleset;
mod scripted;
mod search;
pub(crate) mod take_range;
pub(crate) mod values;
mod walk;
mod windows;
