//! A mistake, set beside the better move.

use rand_pcg::Pcg32;

use super::Study;
use crate::engine::{Engine, Purpose};
use crate::review::fault::{Comparison, Fault};
use crate::review::judge::SHORT_SEARCH;
use crate::review::plan::play;
use crate::review::shape::cell_list;
use crate::review::verdict::rank;
use crate::{Board, Cell, Direction, Rules, Turn};

/// The turns of a branch, the move in question included.
const LINE: usize = 4;

/// What was wrong with a move, and what to do instead.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// The reason.
    pub fault: Fault,
    /// The tiles that it is about, before the move.
    pub cells: Vec<Cell>,
    /// The played move as the game went on, and the better one as the coach would go on.
    pub branches: [Branch; 2],
    /// The move that a hint gives, and then any that it grades close.
    pub good: Vec<Direction>,
    /// Whether it would make a puzzle: no other move is about as good, and the fault is concrete.
    pub is_clear: bool,
}

/// One continuation from a [`Moment`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Branch {
    /// As [`MoveReview::chance`](super::MoveReview::chance).
    pub chance: f64,
    /// The points that perfect play can still expect, on boards of up to eight cells.
    pub points: Option<f64>,
    /// The cells that the fault is about, after the first turn.
    pub cells: Vec<Cell>,
    /// The move and a few more, each with the board after it.
    pub line: Vec<(Turn, Board)>,
}

impl Moment {
    /// `chances` and `points` are those of the played move, and of the first good one.
    pub(super) fn at(
        index: usize,
        study: &Study,
        engine: &mut Engine,
        good: Vec<Direction>,
        chances: [f64; 2],
        points: [Option<f64>; 2],
    ) -> Self {
        let ((board, played), rules) = (&study.moves[index], &study.rules);
        let ways = [*played, good[0]];
        let comparison = Comparison::new(board, rules, ways, Some(study.board_after(index)));
        let (fault, cells) = comparison.fault();
        let branch = |side: usize, line| Branch {
            chance: chances[side],
            points: points[side],
            cells: cell_list(board, cells[side]),
            line,
        };
        Self {
            fault,
            cells: cell_list(board, comparison.subjects((fault, cells))),
            branches: [
                branch(0, real_line(study, index)),
                branch(1, coach_line(engine, *board, ways[1], rules)),
            ],
            is_clear: good.len() == 1 && fault != Fault::Order,
            good,
        }
    }
}

fn real_line(study: &Study, first: usize) -> Vec<(Turn, Board)> {
    let turn = |(index, (board, played)): (usize, &(Board, Direction))| {
        let after = study.board_after(index);
        Some((
            Turn::between(board, *played, study.rules.merge, after)?,
            *after,
        ))
    };
    let moves = study.moves.iter().enumerate().skip(first);
    moves.take(LINE).map_while(turn).collect()
}

/// The coach's continuation. Its new tiles are made up, since the coach does not know the seed.
fn coach_line(
    engine: &mut Engine,
    mut board: Board,
    first: Direction,
    rules: &Rules,
) -> Vec<(Turn, Board)> {
    let (mut rng, mut first) = (Pcg32::new(2048, 0), Some(first));
    let turn = || {
        let way = first.take().or_else(|| {
            let mut thought = engine.begin(&board, rules, SHORT_SEARCH, Purpose::Grades);
            let ratings = engine.finish(&mut thought);
            (rank(&thought.directions, &ratings).first()).map(|best| best.direction)
        })?;
        let before = board;
        board = play(&before, way, rules, &mut rng)?;
        Some((Turn::between(&before, way, rules.merge, &board)?, board))
    };
    std::iter::from_fn(turn).take(LINE).collect()
}
