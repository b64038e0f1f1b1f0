//! Where a command's input comes from. `-` means standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

pub fn words_or_stdin(words: &[String]) -> Result<String, Failure> {
    if !words.is_empty() && words != ["-"] {
        return Ok(words.join(" "));
    }
    Ok(grundy_lab::read_text(io::stdin())?)
}

pub fn file_or_stdin(path: Option<&Path>) -> Result<Box<dyn Read>, Failure> {
    match path.filter(|path| *path != "-") {
        None => Ok(Box::new(io::stdin().lock())),
        Some(path) => match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(cause) => Err(Failure::Read { source: path.display().to_string(), cause }),
        },
    }
}
