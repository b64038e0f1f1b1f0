//! The engine's modules import only from lower layers, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Lowest first, as docs/architecture.md lists them. Modules of one layer do not know each other.
const LAYERS: &[&[&str]] = &[
    &["core"],
    &["text"],
    &["forms", "search"],
    &["games", "rules"],
    &["table", "judge", "proof"],
    &["pattern"],
    &["catalog"],
    &["analysis"],
    &["moves"],
    &["solver"],
    &["quiz", "session"],
    &["wasm"],
];

type Module = Vec<String>;

/// Each module's code, without comments. Test modules may use anything.
fn read_modules(path: &Path, module: Module, found: &mut BTreeMap<Module, String>) {
    for entry in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap();
        let inner = [&module[..], &[name.into()]].concat();
        if ["bin", "lib", "tests", "suite", "presets"].contains(&name) {
            continue;
        } else if entry.is_dir() {
            read_modules(&entry, inner, found);
        } else {
            let text = std::fs::read_to_string(&entry).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.insert(
                if name == "mod" { module.clone() } else { inner },
                code.collect::<Vec<_>>().join("\n"),
            );
        }
    }
}

/// The paths that a text starts with: one, or for `a::{b, c}` several.
fn paths(text: &str) -> Vec<Module> {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap_or(text.len());
    let start: Module =
        text[..end].split("::").filter(|name| !name.is_empty()).map(Into::into).collect();
    match text[end..].strip_prefix('{') {
        Some(group) => {
            let members = group[..group.find('}').unwrap()]
                .split(',')
                .flat_map(|member| paths(member.trim()));
            members.map(|member| [&start[..], &member].concat()).collect()
        }
        None => vec![start],
    }
}

fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new(), &mut modules);
    let imports_of = |module: &Module, code: &str| {
        let mut imported = BTreeSet::new();
        for (prefix, base) in
            [("crate::", &[][..]), ("super::", &module[..module.len() - 1]), ("use ", module)]
        {
            for path in
                code.match_indices(prefix).flat_map(|(at, _)| paths(&code[at + prefix.len()..]))
            {
                let path = [base, &path].concat();
                let owner = (1..=path.len())
                    .rev()
                    .map(|end| &path[..end])
                    .find(|start| modules.contains_key(*start));
                assert!(owner.is_some(), "{module:?} takes {path:?} from the crate's root");
                imported.extend(owner.filter(|owner| owner != module).map(<[_]>::to_vec));
            }
        }
        imported
    };
    modules.iter().map(|(module, code)| (module.clone(), imports_of(module, code))).collect()
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let layer = |module: &Module| {
        let index = LAYERS.iter().position(|layer| layer.contains(&module[0].as_str()));
        index.unwrap_or_else(|| panic!("{} is in no layer", module[0]))
    };
    let imports = imports();
    assert!(
        imports[&vec!["solver".to_owned(), "game".to_owned()]]
            .contains(&vec!["catalog".to_owned()])
    );
    for (module, imported) in &imports {
        for other in imported.iter().filter(|other| other[0] != module[0]) {
            assert!(layer(other) < layer(module), "{module:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    while let Some(leaf) =
        left.iter().find(|(_, imported)| imported.iter().all(|other| !left.contains_key(other)))
    {
        let leaf = leaf.0.clone();
        left.remove(&leaf);
    }
    while let Some(top) =
        left.keys().find(|module| left.values().all(|imported| !imported.contains(*module)))
    {
        left.remove(&top.clone());
    }
    assert!(left.is_empty(), "in a circle: {:?}", left.keys());
}
