//! The rules language. A text is parsed into a syntax tree, which goes one of two ways.
//!
//! Rules on numbers become a graph of operations with no jumps: an error is a poison value that
//! spreads until a choice drops it or a move uses it. So an operation can be hoisted out of any loop
//! that it does not depend on, run on many loop values at once, and proved about. Rules that need
//! lists or recursion become a script for an interpreter.

mod atoms;
mod bounds;
mod bytecode;
mod compile;
mod cpp;
mod directives;
mod expression;
mod habits;
mod interpreter;
mod lexer;
mod lists;
mod lower;
mod operation;
mod operators;
mod parser;
pub(crate) mod primes;
mod program;
mod sampling;
mod statements;
mod syntax;
mod value;

pub(crate) use bounds::Bounds;
pub(crate) use compile::compile;
pub(crate) use expression::Expression;
pub(crate) use interpreter::{Interpreter, Pause};
pub(crate) use operation::{Op, POISON, apply};
pub(crate) use program::{
    Board, Body, CONSTANTS, Component, Kind, Loop, Node, NodeId, Program, Rule, ScopeId, Term,
    Values, WantedBoard,
};
pub(crate) use sampling::Hints;
pub(crate) use statements::MOST_ARGUMENTS;
pub(crate) use value::Value;
