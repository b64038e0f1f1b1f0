//! The memory that a whole page holds. All of its boards and tables live in one wasm instance,
//! so counting what that allocates gives them one budget. A native program has no such sharing.

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, usize::MAX);

#[cfg(target_family = "wasm")]
pub(crate) fn held_by_page() -> usize {
    ALLOCATOR.allocated()
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn held_by_page() -> usize {
    0
}
