//! Gives each legal direction a value: by expectimax search, or exactly on small boards.

mod cache;
mod effort;
mod evaluation;
mod exact;
mod general;
mod lines;
mod packed;
mod search;
mod space;
#[cfg(test)]
mod tests;

use cache::Cache;
pub use effort::Effort;
use evaluation::Evaluation;
pub use evaluation::Weights;
#[cfg(feature = "tools")]
pub use exact::Reference;
pub(crate) use exact::SOLVED_CELLS;
use exact::{Solver, Strip};
use general::General;
use lines::Lines;
use packed::{Packed, pack, scale_down};
use search::Search;
use space::Space;

use crate::{Board, Direction, Preview, Rules};

/// Boards with fewer cells use [`Weights::TIGHT`].
pub(crate) const ROOMY_CELLS: usize = 12;
/// More than a whole 2×4 game has. Only set boards add so many that the solver must start afresh.
const MOST_SOLVED: usize = 3_600_000;

/// The evaluators, tables and cache. Tables are built when a size first needs them.
pub(crate) struct Engine {
    roomy: Evaluation,
    tight: Evaluation,
    three: Option<Lines<3>>,
    four: Option<Lines<4>>,
    cache: Cache,
    solver: Option<Solver<Strip>>,
}

/// A position that the coach is thinking about. It is good until the coach begins another.
pub struct Thought {
    pub(crate) board: Board,
    rules: Rules,
    pub(crate) directions: Vec<Direction>,
    budget: u32,
    /// Whichever suits the board starts at the first slice.
    packed: Option<Search<u64>>,
    general: Option<Search<Board>>,
}

/// What the engine makes of a [`Thought`].
pub(crate) struct Ratings {
    /// One for each of its directions. Higher is better.
    pub values: Vec<f64>,
    /// What losing the game at once would cost, in the same unit.
    pub stake: f64,
}

impl Thought {
    // Inlined at each use, this would cost players kilobytes.
    #[inline(never)]
    fn slides(&self, board: Board) -> std::vec::IntoIter<Preview> {
        let slide = |&way| board.slide(way, self.rules.merge);
        Vec::from_iter(self.directions.iter().map(slide)).into_iter()
    }

    fn search_packed(
        &mut self,
        space: &impl Space<State = u64>,
        scaled: Board,
        cache: &mut Cache,
    ) -> Option<Ratings> {
        let roots = self.slides(scaled).map(|slid| pack(&slid.board)).collect();
        let chance = self.rules.four_chance as f32;
        let search =
            (self.packed).get_or_insert_with(|| Search::new(space, roots, chance, self.budget));
        advance(search, space, cache)
    }
}

impl Engine {
    pub fn new(roomy: Weights, tight: Weights) -> Self {
        Self {
            roomy: Evaluation::new(roomy),
            tight: Evaluation::new(tight),
            three: None,
            four: None,
            cache: Cache::default(),
            solver: None,
        }
    }

    pub fn begin(&mut self, board: &Board, rules: &Rules, effort: Effort) -> Thought {
        let slide = |way: &Direction| board.slide(*way, rules.merge);
        let legal = Direction::ALL.into_iter().filter(|way| slide(way).moved);
        // Of two moves with one value, the first is chosen.
        let (mut directions, fatal): (Vec<_>, Vec<_>) =
            legal.partition(|way| !is_fatal(&slide(way).board));
        directions.extend(fatal);

        let budget = effort.budget(board);
        self.cache.reset(budget);
        if board.exponents().len() <= SOLVED_CELLS {
            let length = board.rows().max(board.cols());
            let suits = |solver: &mut Solver<Strip>| {
                let kind = (solver.shape.length, solver.shape.merge, solver.four_chance);
                kind == (length, rules.merge, rules.four_chance) && solver.len() <= MOST_SOLVED
            };
            if !self.solver.as_mut().is_some_and(suits) {
                let shape = Strip::new(length, rules.merge);
                self.solver = Some(Solver::new(shape, rules.four_chance));
            }
        }
        Thought {
            board: *board,
            rules: *rules,
            directions,
            budget,
            packed: None,
            general: None,
        }
    }

    /// Thinks for a few milliseconds. Gives the ratings once they are complete.
    pub fn think(&mut self, thought: &mut Thought) -> Option<Ratings> {
        let (board, merge, cache) = (thought.board, thought.rules.merge, &mut self.cache);
        let cells = board.exponents().len();
        if let Some(solver) = self.solver.as_mut().filter(|_| cells <= SOLVED_CELLS) {
            return solve(solver, thought);
        }
        let evaluation = if cells < ROOMY_CELLS {
            &self.tight
        } else {
            &self.roomy
        };
        match (board.rows(), board.cols(), scale_down(&board)) {
            (3, 3, Some(scaled)) => {
                let lines = &*self.three.get_or_insert_with(|| Lines::new(evaluation));
                thought.search_packed(&Packed::<3, _>::new(merge, lines), scaled, cache)
            }
            (4, 4, Some(scaled)) => {
                let lines = &*self.four.get_or_insert_with(|| Lines::new(evaluation));
                thought.search_packed(&Packed::<4, _>::new(merge, lines), scaled, cache)
            }
            (.., scaled) => {
                let space = General {
                    merge,
                    cells,
                    evaluation,
                };
                let roots = thought
                    .slides(scaled.unwrap_or(board))
                    .map(|slid| slid.board)
                    .collect();
                let (chance, budget) = (thought.rules.four_chance as f32, thought.budget);
                let search = (thought.general)
                    .get_or_insert_with(|| Search::new(&space, roots, chance, budget));
                advance(search, &space, cache)
            }
        }
    }

    /// From 0 to 1, while a board is being solved.
    pub fn progress(&self, thought: &Thought) -> Option<f64> {
        let cells = thought.board.exponents().len();
        let solver = self.solver.as_ref().filter(|_| cells <= SOLVED_CELLS)?;
        Some(solver.progress(cells))
    }
}

fn advance<S: Space>(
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
    let best = values.iter().copied().fold(f64::MIN, f64::max);
    Some(Ratings {
        stake: (best - f64::from(search.lost_at_once())).max(0.0),
        values,
    })
}

fn solve(solver: &mut Solver<Strip>, thought: &Thought) -> Option<Ratings> {
    let value = |slid: Preview| Some(slid.gained as f64 + solver.value(&slid.board)?);
    // Every slide is asked for, so that one pass solves them all.
    let values: Vec<_> = thought.slides(thought.board).map(value).collect();
    let Some(values) = values.into_iter().collect::<Option<Vec<_>>>() else {
        solver.step();
        return None;
    };
    Some(Ratings {
        stake: values.iter().copied().fold(0.0, f64::max),
        values,
    })
}

/// Whether a slide that gave this board loses to a new 2.
fn is_fatal(slid: &Board) -> bool {
    let mut next = *slid;
    let empty = next.exponents_mut().iter_mut().find(|cell| **cell == 0);
    empty.into_iter().for_each(|cell| *cell = 1);
    next.is_stuck()
}
