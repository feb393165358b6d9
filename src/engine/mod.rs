//! Gives each legal direction a value: by expectimax search, or exactly on small boards.

mod cache;
mod effort;
mod evaluation;
pub(crate) mod exact;
mod general;
pub(crate) mod learned;
mod lines;
pub(crate) mod packed;
mod play_out;
mod player;
mod ratings;
mod search;
pub(crate) mod space;
mod steering;
mod symmetry;
#[cfg(test)]
mod tests;
mod thought;

use cache::Cache;
pub use effort::Effort;
pub(crate) use evaluation::ROOMY_CELLS;
pub use evaluation::Weights;
use evaluation::{Evaluation, Evaluations};
pub(crate) use exact::is_solvable;
use exact::{Solver, Strip};
use general::General;
pub(crate) use learned::Purpose;
use learned::endgame::Position;
pub use learned::{Table, TableError};
use lines::Lines;
pub(crate) use packed::bits;
use packed::{Packed, scale_down};
pub(crate) use play_out::{Tally, TypicalPlayer};
pub(crate) use player::{Fitting, Player};
use ratings::advance;
pub(crate) use ratings::{Ratings, highest};
use search::Search;
use steering::steered_lines;
pub(crate) use symmetry::Symmetry;
pub use thought::Thought;
use thought::{Method, blend_with_table, is_fatal, solve};

use crate::{Board, Direction, Rules};

/// The most boards that the solver keeps. A whole 2×4 game has fewer, so only set positions make it start afresh.
const MOST_SOLVED: usize = 3_600_000;

/// The evaluators, tables and cache. Row tables are built when a size first needs them.
pub(crate) struct Engine {
    evaluations: Evaluations,
    lines_3x3: Option<Lines<3>>,
    lines_4x4: Option<Lines<4>>,
    steered_lines: Option<Lines<4>>,
    /// The weights of each table, or none until it is learned.
    table_weights: [Vec<i8>; Table::ALL.len()],
    cache: Cache,
    solver: Option<Solver<Strip>>,
}

impl Engine {
    pub fn new(roomy: Weights, tight: Weights) -> Self {
        Self {
            evaluations: Evaluations {
                roomy: Evaluation::new(roomy),
                tight: Evaluation::new(tight),
            },
            lines_3x3: None,
            lines_4x4: None,
            steered_lines: None,
            table_weights: Default::default(),
            cache: Cache::default(),
            solver: None,
        }
    }

    pub fn learn(&mut self, file: &[u8]) -> Result<Table, TableError> {
        let (table, weights) = learned::file::read(file)?;
        self.table_weights[table as usize] = weights;
        Ok(table)
    }

    pub fn knows(&self, table: Table) -> bool {
        !self.table_weights[table as usize].is_empty()
    }

    /// The table that it would use: one that it has, and that has a move within its stage's risk limit.
    pub fn table(&self, board: &Board, rules: &Rules, purpose: Purpose) -> Option<Table> {
        let table = Table::for_purpose(board, rules, purpose).filter(|&it| self.knows(it))?;
        let weights = &self.table_weights[table as usize];
        (table != Table::Endgame || Position::from_board(board)?.is_playable(weights))
            .then_some(table)
    }

    /// Starts on a position, with any table and steering that suit it.
    pub fn begin(
        &mut self,
        board: &Board,
        rules: &Rules,
        effort: Effort,
        purpose: Purpose,
    ) -> Thought {
        let table = self.table(board, rules, purpose);
        let slide = |way: &Direction| board.slide(*way, rules.merge);
        let legal = Direction::ALL.into_iter().filter(|way| slide(way).moved);
        // Of two moves with one value, the first is chosen.
        let (mut directions, fatal): (Vec<_>, Vec<_>) =
            legal.partition(|way| !is_fatal(&slide(way).board, 1));
        directions.extend(fatal);

        let wanted = Table::for_position(board, rules).filter(|&it| self.knows(it));
        let steers = purpose == Purpose::Play && wanted == Some(Table::Endgame);
        let endgame = table
            .filter(|&it| it == Table::Endgame)
            .and_then(|_| Position::from_board(board));
        let method = match (board.rows(), board.cols(), endgame, scale_down(board)) {
            _ if is_solvable(board) => Method::Solve,
            (.., Some(position), _) => Method::Endgame(position),
            (4, 4, _, Some(scaled)) if steers => Method::Steered(scaled),
            (3, 3, _, Some(scaled)) | (4, 4, _, Some(scaled)) => Method::Packed(scaled),
            (.., scaled) => Method::General(scaled.unwrap_or(*board)),
        };
        let budget = match directions.len() {
            // A forced move needs a search only for its chance.
            1 if endgame.is_none() => 0,
            _ => effort.budget(board, method, table),
        };
        match method {
            Method::Solve => self.prepare_solver(board.rows().max(board.cols()), rules),
            _ => self.cache.reset(budget),
        }
        Thought {
            board: *board,
            rules: *rules,
            directions,
            table,
            budget,
            method,
            packed_search: None,
            general_search: None,
        }
    }

    fn prepare_solver(&mut self, length: usize, rules: &Rules) {
        let suits = |solver: &Solver<Strip>| {
            let kind = (solver.shape.length, solver.shape.merge, solver.four_chance);
            kind == (length, rules.merge, rules.four_chance) && solver.len() <= MOST_SOLVED
        };
        if !self.solver.as_ref().is_some_and(suits) {
            let shape = Strip::new(length, rules.merge);
            self.solver = Some(Solver::new(shape, rules.four_chance));
        }
    }

    /// Thinks for a few milliseconds. Gives the ratings once they are complete.
    pub fn think(&mut self, thought: &mut Thought) -> Option<Ratings> {
        let (merge, evaluation) = (thought.rules.merge, self.evaluations.of(&thought.board));
        let cache = &mut self.cache;
        match (thought.method, thought.table) {
            (Method::Solve, _) => solve(self.solver.as_mut()?, thought),
            (Method::Endgame(position), _) => {
                let weights = &self.table_weights[Table::Endgame as usize];
                thought.search_endgame(position, weights, cache)
            }
            (Method::Steered(board), _) => {
                let lines =
                    &*(self.steered_lines).get_or_insert_with(|| steered_lines(evaluation.weights));
                thought.search(&Packed::<4, _>::new(merge, lines), board, cache)
            }
            (Method::Packed(board), table) if board.rows() == 3 => {
                let lines = &*self.lines_3x3.get_or_insert_with(|| Lines::new(evaluation));
                let searched = thought.search(&Packed::<3, _>::new(merge, lines), board, cache)?;
                Some(match table {
                    Some(table) => {
                        blend_with_table(thought, &self.table_weights[table as usize], &searched)
                    }
                    None => searched,
                })
            }
            (Method::Packed(board), _) => {
                let lines = &*self.lines_4x4.get_or_insert_with(|| Lines::new(evaluation));
                thought.search(&Packed::<4, _>::new(merge, lines), board, cache)
            }
            (Method::General(board), _) => {
                let space = General::new(&self.evaluations, &board, merge, 0.0);
                if thought.general_search.is_none() {
                    let roots = thought.slides(board).map(|slid| slid.board).collect();
                    let chance = thought.rules.four_chance as f32;
                    thought.general_search =
                        Some(Search::new(&space, roots, chance, thought.budget));
                }
                advance(thought.general_search.as_mut()?, &space, cache)
            }
        }
    }

    /// Thinks until it has the ratings.
    pub fn finish(&mut self, thought: &mut Thought) -> Ratings {
        loop {
            if let Some(ratings) = self.think(thought) {
                return ratings;
            }
        }
    }

    /// From 0 to 1, while a board is being solved.
    pub fn progress(&self, thought: &Thought) -> Option<f64> {
        let board = &thought.board;
        let solver = self.solver.as_ref().filter(|_| is_solvable(board))?;
        Some(solver.progress(board.exponents().len()))
    }
}
