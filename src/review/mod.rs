//! Turns the engine's values into advice. One judge grades every move, for hints, warnings and reviews alike.

pub(crate) mod fault;
mod hint;
mod judge;
mod plan;
mod risk;
pub(crate) mod shape;
mod study;
mod verdict;

pub use fault::Fault;
pub use hint::{Hint, PendingHint, Review};
pub use plan::Plan;
pub use risk::{RISK_MOVES, risk};
pub use study::{Branch, GameReview, Moment, MoveReview, Study};
pub use verdict::{Grade, Mark, Verdict};

use crate::engine::{Effort, Engine, Purpose, Table, TableError, Thought, Weights};
use crate::{Board, Rules};

/// An engine, with its cache and the tables that it has been given.
pub struct Coach {
    engine: Engine,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    /// The coach with its tuned weights. It searches alone until it is given tables to [`learn`](Self::learn).
    pub fn new() -> Self {
        Self::with_weights(Weights::ROOMY, Weights::TIGHT)
    }

    /// A coach with other weights, for tuning.
    pub fn with_weights(roomy: Weights, tight: Weights) -> Self {
        Self {
            engine: Engine::new(roomy, tight),
        }
    }

    /// Takes a table's file, such as [`Table::bundled`] gives.
    pub fn learn(&mut self, file: &[u8]) -> Result<Table, TableError> {
        self.engine.learn(file)
    }

    /// Whether it has that table.
    pub fn knows(&self, table: Table) -> bool {
        self.engine.knows(table)
    }

    /// Ranks every legal direction, best first. Of the rules, only the merge rule and the chance of a 4 matter.
    pub fn analyse(&mut self, board: &Board, rules: &Rules, effort: Effort) -> Vec<Verdict> {
        let mut thought = self.begin(board, rules, effort);
        let ratings = self.engine.finish(&mut thought);
        verdict::rank(&thought.directions, &ratings)
    }

    /// Starts what [`analyse`](Self::analyse) does, for a caller that cannot wait so long at once.
    pub fn begin(&mut self, board: &Board, rules: &Rules, effort: Effort) -> Thought {
        self.engine.begin(board, rules, effort, Purpose::Play)
    }

    /// From 0 to 1, while it solves a board of up to eight cells. That takes seconds, once.
    pub fn progress(&self, thought: &Thought) -> Option<f64> {
        self.engine.progress(thought)
    }

    /// Thinks for a few milliseconds. Gives the ranking once it is complete.
    pub fn think(&mut self, thought: &mut Thought) -> Option<Vec<Verdict>> {
        let ratings = self.engine.think(thought)?;
        Some(verdict::rank(&thought.directions, &ratings))
    }
}
