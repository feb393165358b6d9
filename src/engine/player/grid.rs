//! Slides and rates packed boards of up to four cells a side, keeping their orientation.

use super::features::Line;
use crate::engine::packed::{empty_cells, pack, row_of, slid_rows, transpose};
use crate::{Board, MergeRule};

const ROWS: usize = 1 << 16;

/// The size and the merge rule of a game.
#[derive(Clone, Copy)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// The lowest bit of each cell.
    cells: u64,
    /// For rows, and for columns.
    slid: [&'static [[u16; 2]; ROWS]; 2],
}

impl Grid {
    pub fn new(board: &Board, merge: MergeRule) -> Self {
        let mut ones = *board;
        ones.exponents_mut().fill(1);
        Self {
            rows: board.rows(),
            cols: board.cols(),
            cells: pack(&ones),
            slid: [board.cols(), board.rows()].map(|length| slid_rows(length, merge)),
        }
    }

    #[inline(always)]
    pub fn empty_cells(&self, board: u64) -> u64 {
        empty_cells(4, board) & self.cells
    }

    /// The board after each of `Direction::ALL`, with its transpose.
    #[inline(always)]
    pub fn slides(&self, board: u64) -> [[u64; 2]; 4] {
        let slide = |axis: usize, lines: u64| {
            let mut both = [0; 2];
            for line in 0..4 {
                let slid = self.slid[axis][row_of(lines, line)];
                both[0] |= u64::from(slid[0]) << (16 * line);
                both[1] |= u64::from(slid[1]) << (16 * line);
            }
            both
        };
        let ([left, right], [up, down]) = (slide(0, board), slide(1, transpose(board)));
        [
            [left, transpose(left)],
            [right, transpose(right)],
            [transpose(up), up],
            [transpose(down), down],
        ]
    }

    pub fn unpack(&self, packed: u64) -> Board {
        let mut board = Board::empty(self.rows, self.cols);
        for (index, tile) in board.exponents_mut().iter_mut().enumerate() {
            *tile = (packed >> (index / self.cols * 16 + index % self.cols * 4) & 15) as u8;
        }
        board
    }
}

/// A worth for everything that each row and column can hold, with the corner at either end.
pub struct LineTables(Box<[[f32; 2]; 8 * ROWS]>);

impl LineTables {
    /// Only lines with exponents up to `largest` are filled in.
    pub fn new(grid: &Grid, largest: usize, worth: impl Fn(Line, usize) -> [f32; 2]) -> Self {
        let mut tables = vec![[0.0; 2]; 8 * ROWS];
        for line in Line::all(grid.rows, grid.cols) {
            let fits = |packed: &usize| (0..4).all(|place| packed >> (4 * place) & 15 <= largest);
            for packed in (0..1 << (4 * line.length)).filter(fits) {
                tables[(4 * line.axis + line.index) * ROWS + packed] = worth(line, packed);
            }
        }
        let Ok(tables) = tables.try_into() else {
            unreachable!("it has a table for each of eight lines")
        };
        Self(tables)
    }

    /// The rows take their better end, and so do the columns.
    #[inline(always)]
    pub fn rate(&self, slid: [u64; 2]) -> f32 {
        let axis = |axis: usize| {
            let (mut start, mut end) = (0.0, 0.0);
            for line in 0..4 {
                let worth = self.0[(4 * axis + line) * ROWS + row_of(slid[axis], line)];
                (start, end) = (start + worth[0], end + worth[1]);
            }
            std::hint::select_unpredictable(start > end, start, end)
        };
        axis(0) + axis(1)
    }
}
