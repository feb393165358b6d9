//! The fast path: a 3×3 or 4×4 board in 64 bits, with a table of its rows' slides.
//!
//! A row takes 16 bits, and a cell four. Ratings are the same for a board and
//! its transpose, so a column is slid as a row and never turned back.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use super::space::{BLOCKED, Evaluator, Space};
use crate::{Board, Direction, MergeRule};

const ROWS: usize = 1 << 16;
const LARGEST: u8 = 15;

/// One entry for each packed row.
pub(crate) type Table<T> = Box<[T; ROWS]>;

pub(crate) struct Packed<const SIDE: usize, E> {
    /// Each row slid left, and slid right.
    slid: &'static [[u16; 2]; ROWS],
    pub evaluator: E,
}

/// A board and its transpose, each with its left and right slides.
pub(crate) struct Slid(pub [(u64, [u64; 2]); 2]);

impl<const SIDE: usize, E> Packed<SIDE, E> {
    pub fn new(merge: MergeRule, evaluator: E) -> Self {
        let slid = slid_rows(SIDE, merge);
        Self { slid, evaluator }
    }

    #[inline(always)]
    pub fn slide(&self, board: u64, turned: u64) -> Slid {
        let slide_rows = |board| {
            let mut both = [0; 2];
            for row in 0..SIDE {
                let slid = self.slid[row_of(board, row)];
                both = [0, 1].map(|way| both[way] | u64::from(slid[way]) << (16 * row));
            }
            (board, both)
        };
        Slid([slide_rows(board), slide_rows(turned)])
    }

    /// The board slid in each of [`Direction::ALL`], and turned back.
    #[inline(always)]
    pub fn slides(&self, board: u64) -> [u64; 4] {
        let Slid([(_, [left, right]), (_, [up, down])]) = self.slide(board, transpose(board));
        [left, right, transpose(up), transpose(down)]
    }
}

impl<const SIDE: usize, E: Evaluator<u64>> Packed<SIDE, E> {
    #[inline(always)]
    fn reply(
        &self,
        (board, both): (u64, [u64; 2]),
        way: usize,
        bit: u32,
        exponent: u8,
    ) -> (u64, f32) {
        let (board, shift) = (board | u64::from(exponent) << bit, bit & 48);
        let row = self.slid[(board >> shift) as u16 as usize][way];
        let slid = both[way] & !(0xffff << shift) | u64::from(row) << shift;
        // A cheap rating of a blocked slide costs less than a branch that cannot be predicted.
        if self.evaluator.cost() > 1 && slid == board {
            return (slid, BLOCKED);
        }
        let rating = self.evaluator.rate(&slid);
        (slid, select_unpredictable(slid == board, BLOCKED, rating))
    }
}

impl<const SIDE: usize, E: Evaluator<u64>> Space for Packed<SIDE, E> {
    type State = u64;
    type Prepared = Slid;

    fn evaluator(&self) -> &impl Evaluator<u64> {
        &self.evaluator
    }

    #[inline(always)]
    fn prepare(&self, &board: &u64) -> (u64, u64, Slid) {
        let turned = transpose(board);
        let (board, turned) = (board.min(turned), board.max(turned));
        (board, empty_cells(SIDE, board), self.slide(board, turned))
    }

    #[inline(always)]
    fn nth_cell(&self, empty: u64, count: u32) -> u32 {
        nth_cell(empty, count)
    }

    /// A new tile changes one row and one column, so only those are slid again.
    #[inline(always)]
    fn replies(&self, from: &Slid, bit: u32, exponent: u8) -> [(u64, f32); 4] {
        let turned = (bit & 12) << 2 | (bit & 48) >> 2;
        [
            self.reply(from.0[0], 0, bit, exponent),
            self.reply(from.0[0], 1, bit, exponent),
            self.reply(from.0[1], 0, turned, exponent),
            self.reply(from.0[1], 1, turned, exponent),
        ]
    }
}

/// Each row of 2 to 4 cells slid left, and slid right. The table comes from the core's own slide.
pub(super) fn slid_rows(length: usize, merge: MergeRule) -> &'static [[u16; 2]; ROWS] {
    static SLID: [[OnceLock<Table<[u16; 2]>>; 2]; 3] =
        [const { [const { OnceLock::new() }; 2] }; 3];
    SLID[length - 2][merge as usize].get_or_init(|| slides(length, merge))
}

fn slides(side: usize, merge: MergeRule) -> Table<[u16; 2]> {
    table(side, |row| {
        let mut board = Board::empty(1, side);
        board.exponents_mut().copy_from_slice(row);
        [Direction::Left, Direction::Right].map(|way| pack(&board.slide(way, merge).board) as u16)
    })
}

/// Makes an entry from each row's exponents.
pub(crate) fn table<T: Copy + Default>(side: usize, of: impl Fn(&[u8]) -> T) -> Table<T> {
    let mut table = vec![T::default(); ROWS];
    for (row, entry) in table.iter_mut().enumerate().take(1 << (4 * side)) {
        *entry = of(&[0, 4, 8, 12].map(|shift| (row >> shift & 15) as u8)[..side]);
    }
    let Ok(table) = table.try_into() else {
        unreachable!("it has ROWS entries")
    };
    table
}

/// Packs exponents of at most 15.
pub(crate) fn pack(board: &Board) -> u64 {
    let (cells, side) = (board.exponents().iter().enumerate(), board.cols());
    cells.fold(0, |packed, (index, &cell)| {
        packed | u64::from(cell.min(LARGEST)) << (index / side * 16 + index % side * 4)
    })
}

/// The lowest bit of each empty cell.
#[inline(always)]
pub(crate) fn empty_cells(side: usize, board: u64) -> u64 {
    let cells = if side == 4 {
        0x1111_1111_1111_1111
    } else {
        0x0111_0111_0111
    };
    !(board | board >> 1 | board >> 2 | board >> 3) & cells
}

/// The place of the empty cell that has `count` others below it.
/// Multiplying puts a running count in each cell, which avoids a loop with an unpredictable branch.
#[inline(always)]
pub(super) fn nth_cell(empty: u64, count: u32) -> u32 {
    const ONES: u64 = 0x1111_1111_1111_1111;
    empty_cells(4, empty.wrapping_mul(ONES) ^ (ONES * u64::from(count + 1))).trailing_zeros()
}

/// The board with its large tiles made smaller until they fit in four bits, with room to merge.
/// Their order, and which are equal, stay the same. Tiles that are far apart may come closer.
pub(super) fn scale_down(board: &Board) -> Option<Board> {
    // A search can make tiles up to this size, so closing a gap among them would promise false merges.
    const SMALL: u8 = 8;
    let mut board = *board;
    loop {
        let (present, cells) = (ranks(&board), board.exponents_mut());
        let top = cells.iter().copied().max().unwrap_or(0);
        if top < LARGEST {
            return Some(board);
        }
        let gap = (SMALL + 1..top).rev().find(|rank| present >> rank & 1 == 0);
        let Some(gap) = gap else {
            return (top == LARGEST).then_some(board);
        };
        cells
            .iter_mut()
            .for_each(|cell| *cell -= u8::from(*cell > gap));
    }
}

/// A bit for each exponent on the board.
fn ranks(board: &Board) -> u64 {
    (board.exponents().iter()).fold(0, |ranks, &cell| ranks | 1 << (cell & 63))
}

#[inline(always)]
pub(crate) fn row_of(board: u64, row: usize) -> usize {
    (board >> (16 * row)) as u16 as usize
}

/// Swaps cells across the diagonal of each 2×2 block, and then the blocks themselves.
#[inline(always)]
pub(crate) fn transpose(board: u64) -> u64 {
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

/// The places of the set bits.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
