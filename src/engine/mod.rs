//! Gives each legal direction a value: by expectimax search, or exactly on small boards.

mod cache;
mod effort;
mod evaluation;
mod exact;
mod general;
mod packed;
mod search;
mod space;
#[cfg(test)]
mod tests;

use cache::Cache;
pub use effort::Effort;
use evaluation::Evaluation;
pub use evaluation::Weights;
pub(crate) use exact::SOLVED_CELLS;
use exact::Solver;
use general::General;
use packed::{Packed, scale_down};
use search::Search;

use crate::{Board, Direction, MergeRule, Rules};

/// Boards with fewer cells use [`Weights::TIGHT`].
pub(crate) const ROOMY_CELLS: usize = 12;

/// The evaluators, tables and cache. Tables are built when a size first needs them.
pub(crate) struct Engine {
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
    pub(crate) board: Board,
    merge: MergeRule,
    pub(crate) directions: Vec<Direction>,
    method: Method,
}

enum Method {
    Exact,
    Three(Search<u64>),
    Four(Search<u64>),
    General(Search<Board>),
}

/// What the engine makes of a [`Thought`].
pub(crate) struct Ratings {
    /// One for each of its directions. Higher is better.
    pub values: Vec<f64>,
    /// What losing the game at once would cost, in the same unit.
    pub stake: f64,
}

impl Engine {
    pub fn new(roomy: Weights, tight: Weights) -> Self {
        Self {
            roomy: Evaluation::new(roomy),
            tight: Evaluation::new(tight),
            three: [None, None],
            four: [None, None],
            cache: Cache::default(),
            solver: Solver::new(),
        }
    }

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

    /// Thinks for a few milliseconds. Gives the ratings once they are complete.
    pub fn think(&mut self, thought: &mut Thought) -> Option<Ratings> {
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
                let values = self.solver.step(board, directions)?;
                let stake = values.iter().copied().fold(0.0, f64::max);
                return Some(Ratings { values, stake });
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
        Some(Ratings {
            values: values.iter().copied().map(f64::from).collect(),
            stake: evaluation.weights.loss.into(),
        })
    }
}

fn tables<'a, const SIDE: usize>(
    built: &'a mut [Option<Packed<SIDE>>; 2],
    merge: MergeRule,
    evaluation: &Evaluation,
) -> &'a Packed<SIDE> {
    built[merge as usize].get_or_insert_with(|| Packed::new(merge, evaluation))
}
