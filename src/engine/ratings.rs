//! Turns what a search, the solver or a table says into a value for each direction.

use super::Thought;
use super::cache::Cache;
use super::exact::{Solver, Strip};
use super::learned::endgame::Endgame;
use super::learned::three;
use super::packed::{pack, ranks};
use super::search::Search;
use super::space::Space;
use crate::{Board, Preview};

/// What the engine makes of a [`Thought`].
pub(crate) struct Ratings {
    /// One for each of its directions. Higher is better.
    pub values: Vec<f64>,
    /// What losing the game at once would cost, in the same unit.
    pub stake: f64,
    /// The chance of making the thought's goal after each, if it has one.
    pub chances: Option<Vec<f64>>,
}

#[inline(never)]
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
        stake: (highest(&values) - f64::from(search.lost_at_once())).max(0.0),
        values,
        chances: None,
    })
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
    let goal = thought.goal()?;
    let chance = |(slid, value): (Preview, &f64)| match ranks(&slid.board) & goal != 0 {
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

/// Adds the 3×3 table's likings to a search. A sure loss goes last, whatever points it brings.
pub(super) fn advise(thought: &Thought, weights: &[i8], searched: &Ratings) -> Ratings {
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
#[inline(never)]
pub(super) fn is_fatal(slid: &Board, exponent: u8) -> bool {
    let mut next = *slid;
    let empty = next.exponents_mut().iter_mut().find(|cell| **cell == 0);
    empty.into_iter().for_each(|cell| *cell = exponent);
    next.is_stuck()
}
