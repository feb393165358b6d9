//! The engine's answer: a value for each direction.

use super::cache::Cache;
use super::search::Search;
use super::space::Space;

/// What the engine makes of a position.
pub(crate) struct Ratings {
    /// One for each legal direction. Higher is better.
    pub values: Vec<f64>,
    /// What losing the game at once would cost, in the same unit.
    pub stake: f64,
    /// The chance of making the goal tile after each direction, where that is known. It is empty without the endgame table.
    pub chances: Vec<Option<f64>>,
}

pub(crate) fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

pub(super) fn advance<S: Space>(
    search: &mut Search<S::State>,
    space: &S,
    cache: &mut Cache,
) -> Option<Ratings> {
    let values: Vec<_> = search
        .step(space, cache)?
        .iter()
        .copied()
        .map(f64::from)
        .collect();
    Some(Ratings {
        stake: (highest(&values) - f64::from(search.immediate_loss())).max(0.0),
        values,
        chances: Vec::new(),
    })
}
