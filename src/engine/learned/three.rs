//! The 3×3 game. The weights tell the points to come. With the board's worth added, lines that
//! have merged more and less compare.

use std::sync::OnceLock;

use super::Network;
use super::rows::{KINDS, PATTERNS, Row, rows};
use crate::Board;
use crate::engine::packed::{Table, row_of, table, transpose};
use crate::engine::space::{Evaluator, Scale};

/// The points that a weight of 1 stands for.
pub const UNIT: f32 = 6.0;
/// Two shapes, and the sum of the tiles in eights.
pub const WEIGHTS: usize = 2 * PATTERNS + 256;
/// The sum of a board that has no weights. It is hopeful, so that training tries what it has not met.
const BASE: i32 = 250;

pub struct Three<'a> {
    network: &'a Network,
    rows: &'static Table<Row>,
    /// The worth of the position in question.
    floor: f32,
}

impl<'a> Three<'a> {
    pub fn new(network: &'a Network, board: u64) -> Self {
        let (rows, floor) = (rows(3), worth(board) as f32);
        Self {
            network,
            rows,
            floor,
        }
    }
}

impl Evaluator<u64> for Three<'_> {
    #[inline(always)]
    fn cost(&self) -> u32 {
        4
    }

    #[inline(always)]
    fn rate(&self, &board: &u64) -> f32 {
        let (weights, mut sum) = (&self.network.weights[..WEIGHTS], 0);
        let base = visit(self.rows, board, |index| sum += i32::from(weights[index]));
        worth(board) as f32 + (base + sum).max(0) as f32 * UNIT
    }

    fn scale(&self, _: f32) -> Scale {
        Scale {
            floor: self.floor,
            step: 1.0,
            weak: 0.03,
            hopeless: 0.15,
        }
    }

    #[inline(always)]
    fn lost(&self, &board: &u64, scale: &Scale, depth: i32) -> f32 {
        scale.lost(depth) + worth(board) as f32 - self.floor
    }

    #[inline(always)]
    fn margin_unit(&self, top: f32) -> f32 {
        (top - self.floor).max(100.0)
    }
}

/// The points that making the board's tiles from 2s would score. A slide adds its points to this.
#[inline(always)]
pub fn worth(board: u64) -> u32 {
    static ROWS: OnceLock<Table<u32>> = OnceLock::new();
    let of_tile = |&cell: &u8| u32::from(cell.saturating_sub(1)) << cell;
    let rows = ROWS.get_or_init(|| table(3, &|row| row.iter().map(of_tile).sum()));
    (0..3).map(|row| rows[row_of(board, row)]).sum()
}

/// Calls `each` with the index of every weight that the board sums, and gives what the sum starts from.
#[inline(always)]
pub fn visit(rows: &Table<Row>, board: u64, mut each: impl FnMut(usize)) -> i32 {
    let rows_of = |board| [0, 1, 2].map(|row| rows[row_of(board, row)]);
    for lines in [rows_of(board), rows_of(transpose(board))] {
        for end in 0..2 {
            let digits = lines.map(|row| usize::from(row.digits[end]));
            for [near, far] in [[0, 2], [2, 0]] {
                let start = digits[near] * KINDS.pow(3);
                each(start + digits[1]);
                each(PATTERNS + start + digits[1] / KINDS * KINDS + digits[far] / KINDS.pow(2));
            }
        }
    }
    let twos = rows_of(board).map(|row| usize::from(row.small) + usize::from(row.large / 32) * 256);
    each(2 * PATTERNS + (twos.iter().sum::<usize>() / 4).min(255));
    BASE
}

/// Play makes no tile past 1024, and only one of those.
pub fn covers(board: &Board) -> bool {
    let tiles = board.exponents().iter().map(|&cell| 1u64 << cell);
    tiles.sum::<u64>() < 2048
}
