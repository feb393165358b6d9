//! The state of one position's analysis, and how each method turns it into ratings.

use super::cache::Cache;
use super::exact::{Solver, Strip};
use super::learned::endgame::Position;
use super::learned::{Table, three};
use super::packed::{Packed, pack};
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
    Endgame(Position),
    /// A 4×4 search that heads for the endgame table's formations.
    Steered(Board),
    Packed(Board),
    General(Board),
}

impl Thought {
    /// The tile that each [`Verdict::chance`](crate::coach::Verdict::chance) is the chance of making.
    pub fn goal(&self) -> Option<u64> {
        match self.method {
            Method::Endgame(position) => position.goal(),
            _ => None,
        }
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
        let merge = self.rules.merge;
        self.search_from(space, |way| pack(&board.slide(way, merge).board), cache)
    }

    pub(super) fn search_endgame(
        &mut self,
        position: Position,
        table: &[i8],
        cache: &mut Cache,
    ) -> Option<Ratings> {
        let space = Packed::<4, _>::new(self.rules.merge, position.rater(table));
        let searched = self.search_from(&space, |way| position.slide(way), cache)?;
        Some(position.ratings(&space.evaluator, &self.directions, &searched.values, cache))
    }

    fn search_from(
        &mut self,
        space: &impl Space<State = u64>,
        slide: impl Fn(Direction) -> u64,
        cache: &mut Cache,
    ) -> Option<Ratings> {
        if self.packed_search.is_none() {
            let roots = self.directions.iter().copied().map(slide).collect();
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
        chances: Vec::new(),
    })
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
        chances: Vec::new(),
    }
}

/// Whether a slide that gave this board loses to a new tile with this exponent.
pub(super) fn is_fatal(slid: &Board, exponent: u8) -> bool {
    let mut next = *slid;
    let empty = next.exponents_mut().iter_mut().find(|cell| **cell == 0);
    empty.into_iter().for_each(|cell| *cell = exponent);
    next.is_stuck()
}
