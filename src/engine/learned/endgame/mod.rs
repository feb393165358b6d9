//! The classic 4×4 endgame, from 4096 up. `docs/engine.md` has the method.

mod cascade;
mod outlook;
mod position;
pub(crate) mod rater;
mod sparse;
pub(crate) mod stage;

pub use position::Position;

/// The table applies once the board has this tile. Search alone nearly always gets so far.
pub const FIRST_TILE: u64 = 4096;
pub const WEIGHTS: usize = stage::STAGES[stage::STAGES.len() - 1].weights.end();
