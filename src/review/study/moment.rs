//! A mistake, set beside the better move.

use super::Study;
use super::entry::Entry;
use crate::engine::{Effort, Engine};
use crate::game::spawn::Dealer;
use crate::review::fault::{Comparison, Fault};
use crate::review::shape::{Cells, cell_list, cells_of};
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
    /// The better move, and any that is about as good.
    pub good: Vec<Direction>,
    /// Whether it would make a puzzle: the search agrees, no other move is about as good, and the fault is concrete.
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
    pub(super) fn at(index: usize, study: &Study, engine: &mut Engine) -> Self {
        let (entry, rules) = (&study.entries[index], &study.play_outs.rules);
        let (board, ways) = (&entry.board, [entry.played, entry.best()]);
        let (fault, cells) =
            Comparison::new(board, rules, ways, Some(study.board_after(index))).fault();
        let branch = |side: usize, line: Vec<(Turn, Board)>| Branch {
            chance: entry.tally(ways[side]).chance().into(),
            points: entry.points(ways[side]),
            cells: cell_list(board, cells[side]),
            line,
        };
        let played = branch(0, real_line(study, index));
        let tiles = cells[0] & !cells_of(&board.slide(ways[0], rules.merge).board, 0);
        let sources = (played.line.first()).map_or(0, |(turn, _)| sources(board, turn, tiles));
        let mut good = entry.candidates();
        good.retain(|&way| entry.is_good(way));
        Self {
            fault,
            cells: cell_list(board, sources),
            branches: [
                played,
                branch(1, coach_line(engine, *board, ways[1], rules)),
            ],
            is_clear: good.len() == 1
                && entry.behind(ways[1]) == 0.0
                && !matches!(fault, Fault::Order),
            good,
        }
    }
}

/// The cells of the tiles that this turn moves to `cells`.
fn sources(board: &Board, turn: &Turn, mut cells: Cells) -> Cells {
    let bit = |cell: Cell| 1 << (usize::from(cell.row) * board.cols() + usize::from(cell.col));
    for pass in turn.passes.iter().rev() {
        let (mut left, mut came) = (0, 0);
        for slide in &pass.slides {
            left |= bit(slide.from);
            came |= bit(slide.from) * Cells::from(cells & bit(slide.to) != 0);
        }
        cells = cells & !left | came;
    }
    cells & !cells_of(board, 0)
}

fn real_line(study: &Study, first: usize) -> Vec<(Turn, Board)> {
    let turn = |(index, entry): (usize, &Entry)| {
        let after = study.board_after(index);
        let turn = Turn::between(
            &entry.board,
            entry.played,
            study.play_outs.rules.merge,
            after,
        );
        Some((turn?, *after))
    };
    let entries = study.entries.iter().enumerate().skip(first);
    entries.take(LINE).map_while(turn).collect()
}

/// The coach's continuation. Its new tiles are made up, since the coach does not know the seed.
fn coach_line(
    engine: &mut Engine,
    mut board: Board,
    first: Direction,
    rules: &Rules,
) -> Vec<(Turn, Board)> {
    let (dealer, mut line, mut way) = (Dealer::new("", rules), Vec::new(), Some(first));
    while let Some(direction) = way {
        let mut after = board.slide(direction, rules.merge).board;
        dealer
            .after_move(line.len() as u64, &after)
            .place(&mut after);
        let Some(turn) = Turn::between(&board, direction, rules.merge, &after) else {
            break;
        };
        line.push((turn, after));
        if line.len() == LINE {
            break;
        }
        board = after;
        let mut thought = engine.begin_without_tables(&board, rules, Effort::Scaled(2_000));
        let ratings = engine.finish(&mut thought);
        way = (rank(&thought.directions, &ratings).first()).map(|best| best.direction);
    }
    line
}
