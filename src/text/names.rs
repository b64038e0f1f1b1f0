//! The names of games and formats, as people type them.

use super::cursor;

/// A name in lower case, with hyphens between its words.
pub(crate) fn plain_name(typed: &str) -> String {
    let folded = cursor::folded(typed)
        .to_ascii_lowercase()
        .replace('&', "-and-")
        .replace('\'', "")
        .replace('è', "e");
    let words = folded.split([' ', '\n', '_', '-']).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// The name that `typed` is most likely a slip for, or a piece of.
pub(crate) fn closest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed = typed.get(..typed.floor_char_boundary(40))?;
    let distances = names.iter().map(|&name| (strsim::levenshtein(typed, name), name));
    let is_near = |&(distance, name): &(usize, &str)| {
        distance <= name.len().div_ceil(3) || (typed.len() > 2 && name.contains(typed))
    };
    distances.filter(is_near).min().map(|(_, name)| name)
}
