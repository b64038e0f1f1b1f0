//! The steps of the wasm build that Rust libraries do. The shared lockfile keeps the glue
//! in step with `wasm-bindgen`, and this builds far quicker than the full tool.

use std::fs::File;
use std::num::NonZero;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [step, module, folder] if step == "glue" => write_glue(module, folder),
        [step, from, to] if step == "gzip" => gzip(from, to),
        _ => bail!("usage: wasm-tool glue MODULE FOLDER | gzip FROM TO"),
    }
}

fn write_glue(module: &str, folder: &str) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}

/// Zopfli writes ordinary gzip, about 5% smaller than zlib's. More iterations gain next to nothing.
fn gzip(from: &str, to: &str) -> Result<()> {
    let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    Ok(zopfli::compress(options, zopfli::Format::Gzip, File::open(from)?, File::create(to)?)?)
}
