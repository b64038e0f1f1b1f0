//! The `grundy` command: arguments and printing only.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use grundy_lab::{Judge, TableFormat};

use failure::Failure;
use search::{Game, Length, PlayedGame, Time, size};

mod failure;
mod formulas;
mod input;
mod print;
mod search;

/// Sprague-Grundy values, winners and winning moves of impartial games.
#[derive(Parser)]
#[command(name = "grundy", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, and errors as JSON on standard error
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the games
    Games,
    /// Give a position's value, its winner and a winning move
    Analyze {
        #[command(flatten)]
        game: PlayedGame,
        /// Such as "3 5 7" or HHH/TTH; read from standard input if absent
        #[arg(allow_negative_numbers = true)]
        position: Vec<String>,
    },
    /// List a position's winning moves: by part, and the gentlest first
    Moves {
        #[command(flatten)]
        game: PlayedGame,
        /// Read from standard input if absent
        #[arg(allow_negative_numbers = true)]
        position: Vec<String>,
        /// The most moves to list
        #[arg(long, value_name = "N", value_parser = size, default_value = "1000")]
        limit: u64,
    },
    /// Play moves and print the position reached
    Play {
        #[command(flatten)]
        game: PlayedGame,
        /// The start, in quotes if it has spaces
        #[arg(allow_negative_numbers = true)]
        position: String,
        /// Such as 2:5 (pile 2 becomes 5), 1:1+2+4 (a split) or r1c2-3,r2c3 (coins)
        #[arg(value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Read a contest's input, and print exactly what its judge expects
    Judge {
        /// luogu-p2148, luogu-p2594, spoj-pebbmov, poj-1740 or hdu-5795
        format: String,
        /// Standard input if absent
        file: Option<PathBuf>,
    },
    /// Print the exact values of a game's main kind of part
    Table {
        #[command(flatten)]
        game: Game,
        /// The least of every coordinate [default: the game's least size]
        #[arg(long, value_parser = size)]
        from: Option<u64>,
        /// The greatest of every coordinate
        #[arg(long, value_parser = size)]
        to: u64,
        #[command(flatten)]
        length: Length,
        /// List only the lost positions
        #[arg(long)]
        lost: bool,
        #[arg(long, value_enum, ignore_case = true, default_value = "text")]
        format: Format,
    },
    /// Look for a period, a formula or a rule for who loses, and try to prove it
    Pattern {
        #[command(flatten)]
        game: Game,
        #[arg(long, value_parser = size)]
        from: Option<u64>,
        /// Without it, the table grows until a pattern is believed or the budget ends
        #[arg(long, value_parser = size)]
        to: Option<u64>,
        #[command(flatten)]
        length: Length,
    },
    /// Find the first counterexample to a formula
    Check {
        #[command(flatten)]
        game: Game,
        /// In the rules language, such as "n % 4"
        formula: String,
        #[arg(long, value_parser = size)]
        from: Option<u64>,
        #[arg(long, value_parser = size)]
        to: u64,
        #[command(flatten)]
        length: Length,
    },
    /// Prove a formula for every size up to 10^18, or find its least counterexample
    Prove {
        #[command(flatten)]
        game: Game,
        /// In the rules language, such as "n % 4"
        formula: String,
        /// The least of every coordinate [default: the game's least size]
        #[arg(long, value_parser = size)]
        from: Option<u64>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Markdown,
    Cpp,
    List,
}

impl Format {
    fn written(self) -> Option<TableFormat> {
        match self {
            Format::Json => None,
            Format::Text => Some(TableFormat::Text),
            Format::Csv => Some(TableFormat::Csv),
            Format::Markdown => Some(TableFormat::Markdown),
            Format::Cpp => Some(TableFormat::Cpp),
            Format::List => Some(TableFormat::List),
        }
    }
}

const COUNTEREXAMPLE: u8 = 1;
const NOT_FINISHED: u8 = 3;

fn main() -> ExitCode {
    let arguments = match parse_arguments() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() && std::env::args_os().any(|word| word == "--json") => {
            return Failure::Usage(error).report(true);
        }
        Err(error) => error.exit(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = run(arguments.command, arguments.json, &mut out);
    let flushed = out.flush();
    match outcome.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(failure) => failure.report(arguments.json),
    }
}

/// A formula may start with a minus, but a mistyped flag must not be taken for one.
fn parse_arguments() -> Result<Arguments, clap::Error> {
    let has_minus = std::env::args_os()
        .any(|word| matches!(word.as_encoded_bytes(), [b'-', second, ..] if *second != b'-'));
    let lenient = |command: clap::Command| {
        command.mut_arg("formula", |formula| formula.allow_hyphen_values(has_minus))
    };
    let command =
        Arguments::command().mut_subcommand("check", lenient).mut_subcommand("prove", lenient);
    Arguments::from_arg_matches(&command.try_get_matches()?)
}

fn run(command: Command, json: bool, out: &mut impl Write) -> Result<ExitCode, Failure> {
    match command {
        Command::Games if json => print::json(out, grundy_lab::games())?,
        Command::Games => print::games(out)?,
        Command::Analyze { game, position } => {
            let analysis = game.solver()?.analyze(&input::words_or_stdin(&position)?)?;
            if json { print::json(out, &analysis)? } else { print::analysis(out, &analysis)? }
        }
        Command::Moves { game, position, limit } => {
            let limit = usize::try_from(limit).unwrap_or(usize::MAX);
            let moves = game.solver()?.moves(&input::words_or_stdin(&position)?, limit)?;
            if json { print::json(out, &moves)? } else { print::moves(out, &moves)? }
        }
        Command::Play { game, position, moves } => {
            let solver = game.solver()?;
            let position = solver.play(&position, &moves.join(" "))?;
            if json {
                print::json(
                    out,
                    &serde_json::json!({ "game": solver.name(), "position": position }),
                )?;
            } else {
                writeln!(out, "{position}")?;
            }
        }
        Command::Judge { format, file } => {
            let mut judge = Judge::new(&format, input::file_or_stdin(file.as_deref())?)?;
            while let Some(verdict) = judge.next() {
                out.write_all(verdict?.as_bytes())?;
                out.write_all(b"\n")?;
                if judge.needs_input() {
                    out.flush()?;
                }
            }
        }
        Command::Table { game, from, to, length, lost, format } => {
            let solver = length.applied_to(game.solver(Time::Unlimited)?);
            let format = format.written().filter(|_| !json);
            match (lost || solver.has_lists(), format) {
                (true, Some(format)) => solver.positions(from, to, lost)?.write(format, out)?,
                (true, None) => print::json(out, &solver.positions(from, to, lost)?)?,
                (false, Some(format)) => solver.table(from, to)?.write(format, out)?,
                (false, None) => print::json(out, &solver.table(from, to)?)?,
            }
        }
        Command::Pattern { game, from, to, length } => {
            let pattern = length.applied_to(game.solver(Time::Limited)?).pattern(from, to)?;
            if json { print::json(out, &pattern)? } else { formulas::pattern(out, &pattern)? }
        }
        Command::Check { game, formula, from, to, length } => {
            let check =
                length.applied_to(game.solver(Time::Unlimited)?).check(&formula, from, to)?;
            search::warn(&check.warnings);
            if json {
                print::json(out, &check)?
            } else {
                formulas::check(out, &check)?
            }
            if check.counterexample.is_some() {
                return Ok(COUNTEREXAMPLE.into());
            }
        }
        Command::Prove { game, formula, from } => {
            let proof = game.solver(Time::Limited)?.prove(&formula, from)?;
            search::warn(&proof.warnings);
            if json {
                print::json(out, &proof)?
            } else {
                formulas::proof(out, &proof)?
            }
            if !proof.is_complete() {
                return Ok(proof.counterexample.map_or(NOT_FINISHED, |_| COUNTEREXAMPLE).into());
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
