//! Holds every game's oracle to a search over its plain rules, which knows no formula.

mod cycles;
mod every_game;
mod particular;
mod samples;
mod tools;
