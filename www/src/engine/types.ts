// The engine's own types, generated from Rust.

export type * from '../../generated/glue.js';
