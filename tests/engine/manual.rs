//! The README and docs/ against the product: their commands print what they show, and their links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    paths.chain(["README.md".into()]).map(read).collect()
}

/// Quotes are the only shell syntax that the manual uses.
fn words(line: &str) -> Vec<&str> {
    let pieces = line.split('"').enumerate();
    let split = pieces.flat_map(|(index, piece)| match index % 2 {
        0 => piece.split_whitespace().collect(),
        _ => vec![piece],
    });
    split.collect()
}

#[test]
fn each_command_prints_what_is_shown() {
    let (folder, mut count) = (Path::new(env!("CARGO_TARGET_TMPDIR")), 0);
    for (_, page) in pages() {
        for pair in Vec::from_iter(page.split("```")).chunks_exact(2) {
            let (prose, block) = (pair[0], pair[1]);
            if let Some((_, name)) = prose.rsplit_once("Save this as `") {
                fs::write(folder.join(name.split('`').next().unwrap()), block).unwrap();
            }
            for run in block.strip_prefix("console").unwrap_or("").split("$ grundy ").skip(1) {
                let (line, shown) = run.split_once('\n').unwrap();
                let mut grundy = Command::new(env!("CARGO_BIN_EXE_grundy"));
                let output = grundy.args(words(line)).args(["--budget", "600"]).current_dir(folder);
                let printed = String::from_utf8(output.output().unwrap().stdout).unwrap();
                assert_eq!(printed, shown, "grundy {line}");
                count += 1;
            }
        }
    }
    assert!(count >= 8, "only {count} commands were found");
}

/// As GitHub makes one from a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
    String::from_iter(kept).to_lowercase().replace(' ', "-")
}

#[test]
fn each_link_has_its_target() {
    for (path, page) in pages() {
        let prose = String::from_iter(page.split('`').step_by(2));
        let targets = prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, wanted) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(file.exists(), "{}: {target}", path.display());
            if wanted.is_empty() {
                continue;
            }
            let text = fs::read_to_string(file).unwrap();
            let mut headings = text.lines().filter(|line| line.starts_with('#'));
            let is_there = headings.any(|line| anchor(line.trim_start_matches('#')) == wanted);
            assert!(is_there, "{}: {target}", path.display());
        }
    }
}

#[test]
fn each_game_is_described() {
    let page = fs::read_to_string("docs/games.md").unwrap();
    for game in grundy_lab::games() {
        assert!(page.contains(&format!("`{}`", game.name)), "{}", game.name);
    }
}
