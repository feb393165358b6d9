//! Finds good moves by expectimax search. It sees the board and the rules, never the seed.
//!
//! ```
//! use twenty48::coach::{Coach, Effort};
//! use twenty48::{Game, Options};
//!
//! let mut game = Game::new(Options::default())?;
//! let mut coach = Coach::new();
//! let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
//! assert!(game.step(ranked[0].direction));
//! # Ok::<(), twenty48::OptionError>(())
//! ```

mod cache;
mod effort;
mod evaluation;
mod exact;
mod general;
mod packed;
mod review;
mod risk;
mod search;
mod space;
#[cfg(test)]
mod tests;
mod verdict;

use cache::Cache;
pub use effort::Effort;
use evaluation::Evaluation;
pub use evaluation::Weights;
use exact::{SOLVED_CELLS, Solver};
use general::General;
use packed::{Packed, scale_down};
pub use review::{Examination, Mark, Reason, Report, Review};
pub use risk::{RISK_MOVES, danger, danger_moves, risk};
use search::Search;
pub use verdict::{Grade, Verdict};

use crate::{Board, Direction, MergeRule, Rules};

/// Boards with fewer cells use [`Weights::TIGHT`].
const ROOMY_CELLS: usize = 12;

/// An engine, with its tables and cache. Tables are built when a size first needs them.
pub struct Coach {
    roomy: Evaluation,
    tight: Evaluation,
    /// By merge rule.
    three: [Option<Packed<3>>; 2],
    four: [Option<Packed<4>>; 2],
    cache: Cache,
    solver: Solver,
}

/// A position that the coach is thinking about. It is good until the coach begins another.
pub struct Thought {
    board: Board,
    merge: MergeRule,
    directions: Vec<Direction>,
    method: Method,
}

enum Method {
    Exact,
    Three(Search<u64>),
    Four(Search<u64>),
    General(Search<Board>),
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    /// The coach with its tuned weights.
    pub fn new() -> Self {
        Self::with_weights(Weights::ROOMY, Weights::TIGHT)
    }

    /// A coach with other weights, for tuning.
    pub fn with_weights(roomy: Weights, tight: Weights) -> Self {
        Self {
            roomy: Evaluation::new(roomy),
            tight: Evaluation::new(tight),
            three: [None, None],
            four: [None, None],
            cache: Cache::default(),
            solver: Solver::new(),
        }
    }

    /// Ranks every legal direction, best first. Of the rules, only the merge rule and the chance of a 4 matter.
    pub fn analyse(&mut self, board: &Board, rules: &Rules, effort: Effort) -> Vec<Verdict> {
        let mut thought = self.begin(board, rules, effort);
        loop {
            if let Some(ranked) = self.think(&mut thought) {
                return ranked;
            }
        }
    }

    /// Starts what [`analyse`](Self::analyse) does, for a caller that cannot wait so long at once.
    pub fn begin(&mut self, board: &Board, rules: &Rules, effort: Effort) -> Thought {
        let (merge, cells) = (rules.merge, board.exponents().len());
        let legal = |direction: &Direction| board.slide(*direction, merge).moved;
        let directions: Vec<_> = Direction::ALL.into_iter().filter(legal).collect();
        let slides = |board: Board| {
            directions
                .iter()
                .map(move |&way| board.slide(way, merge).board)
        };

        let evaluation = if cells < ROOMY_CELLS {
            &self.tight
        } else {
            &self.roomy
        };
        let (chance, loss) = (rules.four_chance as f32, evaluation.weights.loss);
        let budget = effort.budget(board);
        self.cache.reset(budget);
        let method = match (board.rows(), board.cols(), scale_down(board)) {
            _ if cells <= SOLVED_CELLS => {
                self.solver.prepare(board, merge, rules.four_chance);
                Method::Exact
            }
            (3, 3, Some(scaled)) => {
                let space = tables(&mut self.three, merge, evaluation);
                let roots = slides(scaled)
                    .map(|root| Packed::<3>::pack(&root))
                    .collect();
                Method::Three(Search::new(space, roots, chance, loss, budget))
            }
            (4, 4, Some(scaled)) => {
                let space = tables(&mut self.four, merge, evaluation);
                let roots = slides(scaled)
                    .map(|root| Packed::<4>::pack(&root))
                    .collect();
                Method::Four(Search::new(space, roots, chance, loss, budget))
            }
            (.., scaled) => {
                let space = General {
                    merge,
                    cells,
                    evaluation,
                };
                let roots = slides(scaled.unwrap_or(*board)).collect();
                Method::General(Search::new(&space, roots, chance, loss, budget))
            }
        };
        Thought {
            board: *board,
            merge,
            directions,
            method,
        }
    }

    /// Thinks for a few milliseconds. Gives the ranking once it is complete.
    pub fn think(&mut self, thought: &mut Thought) -> Option<Vec<Verdict>> {
        let Thought {
            board,
            merge,
            directions,
            method,
        } = thought;
        let (merge, cells, cache) = (*merge, board.exponents().len(), &mut self.cache);
        let evaluation = if cells < ROOMY_CELLS {
            &self.tight
        } else {
            &self.roomy
        };
        let values = match method {
            Method::Exact => {
                return Some(verdict::rank_exact(
                    directions,
                    &self.solver.step(board, directions)?,
                ));
            }
            Method::Three(search) => search.step(tables(&mut self.three, merge, evaluation), cache),
            Method::Four(search) => search.step(tables(&mut self.four, merge, evaluation), cache),
            Method::General(search) => search.step(
                &General {
                    merge,
                    cells,
                    evaluation,
                },
                cache,
            ),
        }?;
        Some(verdict::rank_rated(
            directions,
            values,
            evaluation.weights.loss,
        ))
    }
}

fn tables<'a, const SIDE: usize>(
    built: &'a mut [Option<Packed<SIDE>>; 2],
    merge: MergeRule,
    evaluation: &Evaluation,
) -> &'a Packed<SIDE> {
    built[merge as usize].get_or_insert_with(|| Packed::new(merge, evaluation))
}
