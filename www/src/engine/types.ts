// The engine's own types, generated from Rust.

export type * from '../../generated/full/glue.js';
