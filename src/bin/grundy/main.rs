//! The `grundy` command: arguments and printing only.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use grundy_lab::{Judge, Solver};

use failure::Failure;

mod failure;
mod input;
mod print;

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
        /// A name from `grundy games`
        game: String,
        /// Such as "3 5 7" or HHH/TTH; read from standard input if absent
        #[arg(allow_negative_numbers = true)]
        position: Vec<String>,
    },
    /// Play moves and print the position reached
    Play {
        /// A name from `grundy games`
        game: String,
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
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() && std::env::args_os().any(|word| word == "--json") => {
            return Failure::Usage(error).report(true);
        }
        Err(error) => error.exit(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = run(arguments.command, arguments.json, &mut out);
    match outcome.and(out.flush().map_err(Failure::from)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(arguments.json),
    }
}

fn run(command: Command, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Games if json => print::json(out, grundy_lab::games())?,
        Command::Games => print::games(out)?,
        Command::Analyze { game, position } => {
            let solver = Solver::new(&game)?;
            let analysis = solver.analyze(&input::words_or_stdin(&position)?)?;
            if json { print::json(out, &analysis)? } else { print::analysis(out, &analysis)? }
        }
        Command::Play { game, position, moves } => {
            let solver = Solver::new(&game)?;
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
    }
    Ok(())
}
