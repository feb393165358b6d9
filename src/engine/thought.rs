//! The state of one position's analysis, and how each method turns it into ratings.

use super::cache::Cache;
use super::exact::{Solver, Strip};
use super::learned::endgame::{self, Endgame};
use super::learned::{Table, three};
use super::packed::pack;
use super::ratings::{Ratings, advance, highest};
use super::search::Search;
use super::space::Space;
use crate::{Board, Direction, Preview, Rules};

/// A position that the coach is thinking about. It stays valid until the coach begins another.
pub struct Thought {
    pub(crate) board: Board,
    pub(super) rules: Rules,
    pub(crate) directions: Vec<Direction>,
    /// The table that it uses.
    pub(super) table: Option<Table>,
    /// Whether it steers towards a full [`wall`](super::wall).
    pub(super) steers_to_wall: bool,
    pub(super) budget: u32,
    pub(super) method: Method,
    /// The search that suits `method`. It is created at the first step, when its evaluator is available.
    pub(super) packed_search: Option<Search<u64>>,
    pub(super) general_search: Option<Search<Board>>,
}

/// How a position is analysed. A search takes the board with its large tiles scaled down.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Solve,
    Packed(Board),
    General(Board),
}

impl Thought {
    /// The tile that each [`Verdict::chance`](crate::coach::Verdict::chance) is the chance of making.
    pub fn goal(&self) -> Option<u64> {
        let is_endgame = self.table == Some(Table::Endgame) && !self.directions.is_empty();
        endgame::goal(&self.board).filter(|_| is_endgame)
    }

    pub(super) fn slides(&self, board: Board) -> impl Iterator<Item = Preview> {
        let slide = move |&way| board.slide(way, self.rules.merge);
        self.directions.iter().map(slide)
    }

    pub(super) fn search(
        &mut self,
        space: &impl Space<State = u64>,
        board: Board,
        cache: &mut Cache,
    ) -> Option<Ratings> {
        if self.packed_search.is_none() {
            let roots = self.slides(board).map(|slid| pack(&slid.board)).collect();
            let chance = self.rules.four_chance as f32;
            self.packed_search = Some(Search::new(space, roots, chance, self.budget));
        }
        advance(self.packed_search.as_mut()?, space, cache)
    }
}

pub(super) fn solve(solver: &mut Solver<Strip>, thought: &Thought) -> Option<Ratings> {
    let value = |slid: Preview| Some(slid.gained as f64 + solver.value(&slid.board)?);
    // Every slide is asked for, so that one pass solves them all.
    let values: Vec<_> = thought.slides(thought.board).map(value).collect();
    let Some(values) = values.into_iter().collect::<Option<Vec<_>>>() else {
        solver.step();
        return None;
    };
    Some(Ratings {
        stake: highest(&values),
        values,
        chances: None,
    })
}

pub(super) fn chances(thought: &Thought, endgame: &Endgame, values: &[f64]) -> Option<Vec<f64>> {
    let goal = thought.goal()?.ilog2() as u8;
    let chance = |(slid, value): (Preview, &f64)| match slid.board.exponents().contains(&goal) {
        true => 1.0,
        false => endgame.chance(pack(&slid.board), *value),
    };
    Some(
        thought
            .slides(thought.board)
            .zip(values)
            .map(chance)
            .collect(),
    )
}

/// Combines the 3×3 table's scores with a search's values. A sure loss goes last, whatever points it brings.
pub(super) fn blend_with_table(thought: &Thought, weights: &[i8], searched: &Ratings) -> Ratings {
    let score = |(slid, searched): (Preview, &f64)| {
        let is_lost = is_fatal(&slid.board, 1) && is_fatal(&slid.board, 2);
        three::score(weights, pack(&slid.board), *searched) - f64::from(is_lost) * 1000.0
    };
    let slides = thought.slides(thought.board);
    let mut values: Vec<_> = slides.zip(&searched.values).map(score).collect();
    let best = highest(&values);
    for value in &mut values {
        *value = 1.0 - three::share_lost(best - *value);
    }
    Ratings {
        values,
        stake: 1.0,
        chances: None,
    }
}

/// Whether a slide that gave this board loses to a new tile with this exponent.
pub(super) fn is_fatal(slid: &Board, exponent: u8) -> bool {
    let mut next = *slid;
    let empty = next.exponents_mut().iter_mut().find(|cell| **cell == 0);
    empty.into_iter().for_each(|cell| *cell = exponent);
    next.is_stuck()
}
