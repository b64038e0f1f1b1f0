//! Makes a panic trap at once, with no message, as nightly's `panic = "immediate-abort"` does.
//! Every check stays. Only the code and data that would describe a failed one go.

use anyhow::Result;
use walrus::{FunctionKind, Module};

/// A `Location` is the address and length of a file's name, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn make_traps(path: &str) -> Result<()> {
    let mut module = Module::from_file(path)?;
    for function in module.funcs.iter_mut() {
        if let FunctionKind::Local(code) = &mut function.kind
            && function.name.as_deref().is_some_and(only_serves_panics)
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    for id in Vec::from_iter(module.data.iter().map(walrus::Data::id)) {
        let segment = module.data.get_mut(id);
        if let walrus::DataKind::Active {
            offset: walrus::ConstExpr::Value(walrus::ir::Value::I32(address)),
            ..
        } = segment.kind
        {
            blank_locations(&mut segment.value, address as usize);
        }
    }
    module.emit_wasm_file(path)
}

fn only_serves_panics(name: &str) -> bool {
    let is_standard = ["core", "alloc"].iter().any(|library| name.starts_with(library));
    let fails = ["::panic", "_fail", "handle_error", "handle_alloc_error", "capacity_overflow"];
    name.contains("fmt::Debug>") || is_standard && fails.iter().any(|word| name.contains(word))
}

fn blank_locations(data: &mut [u8], address: usize) {
    let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| data[at + byte])) as usize;
    let location_at = |at: usize| {
        let start = word(at).checked_sub(address)?;
        let name = start..start + word(at + 4);
        let path = str::from_utf8(data.get(name.clone())?).ok()?;
        (path.ends_with(".rs") && !path.contains([' ', '\0']))
            .then_some([at..at + LOCATION_BYTES, name])
    };
    let places = (0..data.len().saturating_sub(LOCATION_BYTES)).step_by(4);
    for range in Vec::from_iter(places.filter_map(location_at).flatten()) {
        data[range].fill(0);
    }
}
