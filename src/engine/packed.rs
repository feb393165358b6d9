//! The fast path: a 3×3 or 4×4 board in 64 bits, with tables for its rows.
//!
//! A row takes 16 bits, and a cell four. Ratings are the same for a board and
//! its transpose, so a column is slid as a row and never turned back.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use super::evaluation::Evaluation;
use super::space::{BLOCKED, Space};
use crate::{Board, Direction, MergeRule};

const ROWS: usize = 1 << 16;
const LARGEST: u8 = 15;
/// Ratings are kept as whole numbers of this fraction, so that two add up in one step.
const UNIT: f32 = 1.0 / 64.0;

type Table<T> = Box<[T; ROWS]>;

pub(super) struct Packed<const SIDE: usize> {
    /// Each row slid left, and slid right.
    slid: &'static [[u16; 2]; ROWS],
    /// Each row's ratings inside the board and along a wall, with one end's in each half.
    rated: Table<[i64; 2]>,
}

/// A board and its transpose, each with its left and right slides.
pub(super) struct Slid([(u64, [u64; 2]); 2]);

impl<const SIDE: usize> Packed<SIDE> {
    /// The lowest bit of every cell on the board.
    const CELLS: u64 = if SIDE == 4 {
        0x1111_1111_1111_1111
    } else {
        0x0111_0111_0111
    };

    /// The tables come from the core's own slide, and the general evaluation.
    pub fn new(merge: MergeRule, evaluation: &Evaluation) -> Self {
        let slide = |row: &[u8], direction| {
            let mut board = Board::empty(1, SIDE);
            board.exponents_mut().copy_from_slice(row);
            let slid = board.slide(direction, merge).board;
            let cells = slid.exponents().iter().rev();
            cells.fold(0, |row, &cell| row << 4 | u16::from(cell.min(LARGEST)))
        };
        let both_ways = |row: &[u8]| [Direction::Left, Direction::Right].map(|way| slide(row, way));
        let both_ends =
            |[start, end]: [f32; 2]| (start / UNIT) as i64 + (((end / UNIT) as i64) << 32);
        static SLID: [[OnceLock<Table<[u16; 2]>>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        Self {
            slid: SLID[SIDE - 3][merge as usize].get_or_init(|| Self::table(&both_ways)),
            rated: Self::table(&|row| evaluation.line(row).map(both_ends)),
        }
    }

    fn table<T: Copy + Default>(of: &dyn Fn(&[u8]) -> T) -> Table<T> {
        let mut table = vec![T::default(); ROWS];
        for (row, entry) in table.iter_mut().enumerate().take(1 << (4 * SIDE)) {
            *entry = of(&[0, 4, 8, 12].map(|shift| (row >> shift & 15) as u8)[..SIDE]);
        }
        let Ok(table) = table.try_into() else {
            unreachable!("it has ROWS entries")
        };
        table
    }

    /// Packs exponents of at most 15.
    pub fn pack(board: &Board) -> u64 {
        let cells = board.exponents().iter().enumerate();
        cells.fold(0, |packed, (index, &cell)| {
            packed | u64::from(cell.min(LARGEST)) << (index / SIDE * 16 + index % SIDE * 4)
        })
    }

    #[inline(always)]
    fn slide_rows(&self, board: u64) -> (u64, [u64; 2]) {
        let mut both = [0; 2];
        for row in 0..SIDE {
            let slid = self.slid[row_of(board, row)];
            both = [0, 1].map(|way| both[way] | u64::from(slid[way]) << (16 * row));
        }
        (board, both)
    }

    #[inline(always)]
    fn rate_rows(&self, board: u64) -> i32 {
        let mut both = self.rated[row_of(board, 0)][1] + self.rated[row_of(board, SIDE - 1)][1];
        for row in 1..SIDE - 1 {
            both += self.rated[row_of(board, row)][0];
        }
        let start = both as i32;
        start.max(((both - i64::from(start)) >> 32) as i32)
    }
}

impl<const SIDE: usize> Space for Packed<SIDE> {
    type State = u64;
    type Prepared = Slid;

    fn cost(&self) -> u32 {
        1
    }

    #[inline(always)]
    fn rate(&self, &board: &u64) -> f32 {
        (self.rate_rows(board) + self.rate_rows(transpose(board))) as f32 * UNIT
    }

    #[inline(always)]
    fn prepare(&self, &board: &u64) -> (u64, u64, Slid) {
        let turned = transpose(board);
        let (board, turned) = (board.min(turned), board.max(turned));
        let filled = board | board >> 1 | board >> 2 | board >> 3;
        let slid = Slid([self.slide_rows(board), self.slide_rows(turned)]);
        (board, !filled & Self::CELLS, slid)
    }

    /// A new tile changes one row and one column, so only those are slid again.
    #[inline(always)]
    fn replies(&self, from: &Slid, bit: u32, exponent: u8) -> [(u64, f32); 4] {
        let slide = |side: usize, way: usize, bit: u32| {
            let (board, both) = from.0[side];
            let (board, shift) = (board | u64::from(exponent) << bit, bit & 48);
            let row = self.slid[(board >> shift) as u16 as usize][way];
            let slid = both[way] & !(0xffff << shift) | u64::from(row) << shift;
            // Rating a blocked slide costs less than a branch that cannot be predicted.
            (
                slid,
                select_unpredictable(slid == board, BLOCKED, self.rate(&slid)),
            )
        };
        let turned = (bit & 12) << 2 | (bit & 48) >> 2;
        [
            slide(0, 0, bit),
            slide(0, 1, bit),
            slide(1, 0, turned),
            slide(1, 1, turned),
        ]
    }
}

/// The board with its large tiles made smaller until they fit in four bits, with room to merge.
/// Their order, and which are equal, stay the same. Tiles that are far apart may come closer.
pub(super) fn scale_down(board: &Board) -> Option<Board> {
    // A search can make tiles up to this size, so closing a gap among them would promise false merges.
    const SMALL: u8 = 8;
    let mut board = *board;
    loop {
        let cells = board.exponents_mut();
        let top = cells.iter().copied().max().unwrap_or(0);
        if top < LARGEST {
            return Some(board);
        }
        let gap = (SMALL + 1..top).rev().find(|rank| !cells.contains(rank));
        let Some(gap) = gap else {
            return (top == LARGEST).then_some(board);
        };
        cells
            .iter_mut()
            .for_each(|cell| *cell -= u8::from(*cell > gap));
    }
}

#[inline(always)]
fn row_of(board: u64, row: usize) -> usize {
    (board >> (16 * row)) as u16 as usize
}

/// Swaps cells across the diagonal of each 2×2 block, and then the blocks themselves.
#[inline(always)]
pub(super) fn transpose(board: u64) -> u64 {
    let swap = |board: u64, mask: u64, shift: u32| {
        let difference = (board ^ board >> shift) & mask;
        board ^ difference ^ difference << shift
    };
    swap(
        swap(board, 0x0000_f0f0_0000_f0f0, 12),
        0x0000_0000_ff00_ff00,
        24,
    )
}
