//! The steps of the wasm build that Rust libraries do. The shared lockfile keeps the glue
//! in step with `wasm-bindgen`, and this builds far quicker than the full tool.

use std::fs;
use std::io::Write;

use anyhow::{Result, bail};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

mod panics;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [step, module, folder] if step == "glue" => write_glue(module, folder),
        [step, module] if step == "trap-on-panic" => panics::make_traps(module),
        [step, file] if step == "lzma" => compress(file),
        _ => bail!("usage: wasm-tool glue MODULE FOLDER | trap-on-panic MODULE | lzma FILE"),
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

/// In place, and with the only settings that `www/src/engine/lzma.ts` reads.
fn compress(file: &str) -> Result<()> {
    let options = LzmaOptions {
        lc: 3,
        lp: 0,
        pb: 0,
        nice_len: 273,
        dict_size: 1 << 22,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(&fs::read(file)?)?;
    Ok(fs::write(file, writer.finish()?)?)
}
