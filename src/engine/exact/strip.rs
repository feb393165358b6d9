//! A board of two rows or two columns, laid as two rows of 32 bits, with a byte for each cell.

use rustc_hash::FxHashMap;

use super::Shape;
use crate::engine::packed::bits;
use crate::{Board, Direction, MergeRule};

pub(crate) struct Strip {
    pub length: usize,
    pub merge: MergeRule,
    /// A cache of the rows seen so far, slid left and slid right by the core, with the points.
    rows: FxHashMap<u32, [(u32, f64); 2]>,
}

impl Strip {
    pub fn new(length: usize, merge: MergeRule) -> Self {
        Self {
            length,
            merge,
            rows: FxHashMap::default(),
        }
    }

    #[inline(always)]
    fn slide_row(&mut self, row: u32) -> [(u32, f64); 2] {
        match self.rows.get(&row) {
            Some(&slid) => slid,
            None => self.cache_row(row),
        }
    }

    #[cold]
    fn cache_row(&mut self, row: u32) -> [(u32, f64); 2] {
        let mut board = Board::empty(1, self.length);
        let cells = board.exponents_mut();
        cells.copy_from_slice(&row.to_le_bytes()[..self.length]);
        let both = [Direction::Left, Direction::Right].map(|way| {
            let (slid, mut bytes) = (board.slide(way, self.merge), [0; 4]);
            bytes[..self.length].copy_from_slice(slid.board.exponents());
            (u32::from_le_bytes(bytes), slid.gained as f64)
        });
        self.rows.insert(row, both);
        both
    }

    #[inline(always)]
    fn least_image(&self, board: u64) -> u64 {
        let turned = board.swap_bytes() >> (8 * (4 - self.length));
        let least = |board: u64| board.min(board.rotate_left(32));
        least(board).min(least(turned))
    }
}

impl Shape for Strip {
    fn key(&self, board: &Board) -> u64 {
        let mut bytes = [0; 8];
        for (index, &cell) in board.exponents().iter().enumerate() {
            let (row, col) = (index / board.cols(), index % board.cols());
            bytes[if board.rows() == 2 {
                4 * row + col
            } else {
                4 * col + row
            }] = cell;
        }
        self.least_image(u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    fn empty_cells(&self, board: u64) -> u64 {
        let row = 0x0101_0101 >> (8 * (4 - self.length));
        !filled(board) & (row << 32 | row)
    }

    #[inline(always)]
    fn slide(&mut self, board: u64, mut each: impl FnMut(u64, f64)) {
        let rows = [
            self.slide_row(board as u32),
            self.slide_row((board >> 32) as u32),
        ];
        for ((top, above), (bottom, below)) in rows[0].into_iter().zip(rows[1]) {
            let slid = u64::from(top) | u64::from(bottom) << 32;
            if slid != board {
                each(self.least_image(slid), above + below);
            }
        }

        // A column of two merges at most once under either rule, and all four are slid at once.
        let (top, bottom) = (board & 0xffff_ffff, board >> 32);
        let (both, differ) = (filled(top) & filled(bottom), filled(top ^ bottom));
        let (merging, staying) = (both & !differ, (both & differ) * 255);
        let alone = ((top | bottom) + merging) & !staying;
        let kept = board & (staying << 32 | staying);
        let gained: u64 = bits(merging).map(|bit| 2 << (top >> bit & 255)).sum();
        for slid in [kept | alone, kept | alone << 32] {
            if slid != board {
                each(self.least_image(slid), gained as f64);
            }
        }
    }
}

/// The lowest bit of each byte that is not 0. No exponent reaches 128, so no carry leaves its byte.
#[inline(always)]
fn filled(bytes: u64) -> u64 {
    (bytes + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}
