//! The engine through its public API. These are one program, so that they link once and run side by side.

mod command_line;
mod compatibility;
mod course;
mod games;
mod habits;
mod judge;
mod lab;
mod late_changes;
mod layers;
mod lists;
mod manual;
mod no_panics;
mod patterns;
mod positions;
mod proofs;
mod reading;
mod rules_properties;
mod wording;
