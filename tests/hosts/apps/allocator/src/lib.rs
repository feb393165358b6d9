use std::alloc::System;

use twenty48::{Game, Options};

#[global_allocator]
static ALLOCATOR: System = System;

#[unsafe(no_mangle)]
pub extern "C" fn largest_tile() -> u64 {
    Game::new(Options::default()).map_or(0, |game| game.board().largest_tile())
}
