//! The changes that a board can ask for, other than moves.

use serde::Deserialize;

/// Sizes are as typed.
#[derive(Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    SetSize {
        cell: usize,
        size: String,
    },
    /// Sets several cells from this one on, which may be past the last.
    Put {
        cell: usize,
        sizes: Vec<String>,
    },
    AddSlot {},
    RemoveSlot {
        slot: usize,
    },
    /// These two lengthen and shorten a list.
    AddEntry {
        slot: usize,
    },
    RemoveEntry {
        cell: usize,
    },
    Turn {
        place: String,
    },
    Paint {
        cells: Vec<usize>,
        tails: bool,
    },
    Resize {
        rows: String,
        columns: String,
    },
    /// Takes away a square of a bar and all beyond it, or puts back a missing one and all before it.
    /// Both count from 0.
    Toggle {
        row: usize,
        column: usize,
    },
    /// Vertices go by their names. An edge makes any that it lacks.
    AddEdge {
        from: String,
        to: String,
    },
    RemoveEdge {
        from: String,
        to: String,
    },
    AddVertex {
        name: String,
    },
    RemoveVertex {
        name: String,
    },
    /// Moves the token in a slot, or without one adds a token.
    PutToken {
        slot: Option<usize>,
        vertex: String,
    },
}
