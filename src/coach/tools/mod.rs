//! Native tools for the examples: the trainer of the tables, and the exact solver of 3×3. No public API.

mod curriculum;
mod endgame;
mod learner;
mod play;
mod reference;
mod three;
mod trainer;

pub use reference::Reference;
pub use trainer::Trainer;
