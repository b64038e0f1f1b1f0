//! The bits of an octal digit, which say what a move that takes so many stones may leave.

pub(crate) const LEAVES_NONE: u8 = 1;
pub(crate) const LEAVES_ONE: u8 = 2;
pub(crate) const LEAVES_TWO: u8 = 4;
