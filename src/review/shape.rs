//! What a person sees in a board. A set of cells has a bit for each, row by row.

use crate::engine::bits;
use crate::{Board, Cell, Direction, Pass, Rules};

pub type Cells = u64;

/// The cells whose index and exponent pass the test.
pub fn cells_where(board: &Board, test: impl Fn(usize, u8) -> bool) -> Cells {
    let cells = board.exponents().iter().enumerate();
    cells.fold(0, |set, (index, &tile)| {
        set | u64::from(test(index, tile)) << index
    })
}

pub fn cells_of(board: &Board, exponent: u8) -> Cells {
    cells_where(board, |_, tile| tile == exponent)
}

pub fn cell_list(board: &Board, cells: Cells) -> Vec<Cell> {
    bits(cells).map(|bit| board.cell(bit as usize)).collect()
}

pub fn largest_exponent(board: &Board) -> u8 {
    board.exponents().iter().copied().max().unwrap_or(0)
}

/// The corners that hold a tile with this exponent.
pub fn corners_with(board: &Board, exponent: u8) -> Cells {
    let (cells, cols) = (board.exponents().len(), board.cols());
    let corners = [0, cols - 1, cells - cols, cells - 1];
    cells_where(board, |index, tile| {
        tile == exponent && corners.contains(&index)
    })
}

/// Whether a largest tile is in a corner.
pub fn is_cornered(board: &Board) -> bool {
    corners_with(board, largest_exponent(board)) != 0
}

/// Whether a largest tile was in a corner, and after the slide that corner holds a smaller tile or none.
pub fn leaves_corner(board: &Board, slid: &Board) -> bool {
    let largest = largest_exponent(board);
    let home = corners_with(board, largest);
    home != 0 && home & cells_where(slid, |_, tile| tile >= largest) == 0
}

/// The cells that share a side with one of these.
pub fn beside(board: &Board, cells: Cells) -> Cells {
    let cols = board.cols();
    let first = cells_where(board, |index, _| index % cols == 0);
    let all = cells_where(board, |_, _| true);
    (cells << cols | cells >> cols | (cells & !first) >> 1 | (cells << 1) & !first) & all
}

/// The tiles of these two exponents that touch each other.
pub fn touching(board: &Board, [one, other]: [u8; 2]) -> Cells {
    let (ones, others) = (cells_of(board, one), cells_of(board, other));
    ones & beside(board, others) | others & beside(board, ones)
}

/// Tiles with nothing beside them but tiles of four times their value or more.
pub fn shut_in(board: &Board) -> Cells {
    cells_where(board, |index, tile| {
        let near = || cells_where(board, |_, other| other < tile + 2);
        tile > 0 && beside(board, 1 << index) & near() == 0
    })
}

/// The chance that after the next tile there are legal moves, and all take the largest tile from its corner.
pub fn chance_of_eviction(slid: &Board, rules: &Rules) -> f64 {
    let (empty, mut sum) = (cells_of(slid, 0), 0.0);
    for bit in bits(empty) {
        for (tile, chance) in [(1, 1.0 - rules.four_chance), (2, rules.four_chance)] {
            let mut board = *slid;
            board.exponents_mut()[bit as usize] = tile;
            let corner_scores = |way| {
                let next = board.slide(way, rules.merge);
                next.moved && is_cornered(&next.board)
            };
            if !board.is_stuck() && !Direction::ALL.into_iter().any(corner_scores) {
                sum += chance;
            }
        }
    }
    sum / f64::from(empty.count_ones().max(1))
}

fn bit(board: &Board, cell: Cell) -> Cells {
    1 << (usize::from(cell.row) * board.cols() + usize::from(cell.col))
}

fn passes(board: &Board, way: Direction, rules: &Rules) -> Vec<Pass> {
    let mut passes = Vec::new();
    board.slide_reporting(way, rules.merge, Some(&mut passes));
    passes
}

/// Where the tiles on `cells` were before this pass.
fn before_pass(board: &Board, pass: &Pass, cells: Cells) -> Cells {
    let (mut left, mut came) = (0, 0);
    for slide in &pass.slides {
        left |= bit(board, slide.from);
        came |= bit(board, slide.from) * Cells::from(cells & bit(board, slide.to) != 0);
    }
    cells & !left | came
}

/// The tiles that this move brings to `cells`, or leaves there.
pub fn sources(board: &Board, way: Direction, rules: &Rules, cells: Cells) -> Cells {
    let back = |cells, pass: &Pass| before_pass(board, pass, cells);
    passes(board, way, rules).iter().rfold(cells, back) & !cells_of(board, 0)
}

/// The tiles that this move merges.
pub fn merging(board: &Board, way: Direction, rules: &Rules) -> Cells {
    let back = |cells, pass: &Pass| {
        let made = pass.merges.iter().map(|tile| bit(board, tile.cell));
        before_pass(board, pass, made.fold(cells, |all, cell| all | cell))
    };
    passes(board, way, rules).iter().rfold(0, back) & !cells_of(board, 0)
}
