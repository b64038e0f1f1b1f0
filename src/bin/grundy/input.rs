//! Where a command's text comes from.

use std::io::{self, Read};

use crate::failure::Failure;

pub fn words_or_stdin(words: &[String]) -> Result<String, Failure> {
    if !words.is_empty() && words != ["-"] {
        return Ok(words.join(" "));
    }
    let mut bytes = Vec::new();
    let unreadable = |cause| Failure::Read { source: "standard input".into(), cause };
    io::stdin().read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(grundy_lab::decode(&bytes)?)
}
