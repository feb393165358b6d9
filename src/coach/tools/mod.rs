//! Native tools for the examples: the trainer of the tables, and the exact solver of 3×3. No public API.

mod endgame;
mod index;
mod part;
mod reference;
mod solution;
#[cfg(test)]
mod tests;
mod three;
mod weight;

pub use part::Part;
pub use reference::Reference;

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
