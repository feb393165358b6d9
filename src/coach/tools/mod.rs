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

/// What the first move does worse than the second, without asking the judge whether it is worse.
pub fn fault(
    board: &crate::Board,
    rules: &crate::Rules,
    ways: [crate::Direction; 2],
) -> super::Fault {
    crate::review::fault::Comparison::new(board, rules, ways, None)
        .fault()
        .0
}
