//! How a command fails, and its exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::json;

const BAD_INPUT: u8 = 2;
const OUT_OF_BUDGET: u8 = 3;

pub enum Failure {
    Input(grundy_lab::Error),
    Usage(clap::Error),
    Read { source: String, cause: io::Error },
    Write(io::Error),
}

impl From<grundy_lab::Error> for Failure {
    fn from(error: grundy_lab::Error) -> Self {
        Failure::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Write(error)
    }
}

impl Failure {
    pub fn report(self, as_json: bool) -> ExitCode {
        let is_out_of_budget = matches!(&self, Failure::Input(error) if error.is_out_of_budget());
        let plain = |code, message: String| json!({ "code": code, "args": {}, "message": message });
        let error = match self {
            Failure::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Write(cause) => {
                plain("cannot_write", format!("cannot write the answer: {cause}"))
            }
            Failure::Read { source, cause } => {
                plain("cannot_read", format!("cannot read {source}: {cause}"))
            }
            Failure::Usage(error) => plain("usage", error.to_string()),
            Failure::Input(error) => json!(error),
        };
        let line = match error["message"].as_str() {
            Some(message) if !as_json => format!("error: {message}"),
            _ => json!({ "error": error }).to_string(),
        };
        // If standard error is closed too, the exit status is all that is left to say.
        let _ = writeln!(io::stderr(), "{line}");
        ExitCode::from(if is_out_of_budget { OUT_OF_BUDGET } else { BAD_INPUT })
    }
}
