//! What the patterns need to know of a packed row.

use std::sync::OnceLock;

use crate::engine::packed::{Table, table};

/// A pattern tells apart an empty cell, each tile up to 512, and any larger one.
pub const KINDS: usize = 11;
/// The weights for one shape of six cells.
pub const PATTERNS: usize = KINDS.pow(6);
/// The exponent from which a tile is large.
pub const LARGE: u8 = 9;

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Row {
    /// Its kinds as the digits of one number, read from each end.
    pub digits: [u16; 2],
    /// The sum of its large tiles in 512s, times 32, plus their count.
    pub large: u16,
    /// The sum of its other tiles, in twos.
    pub small: u16,
}

#[inline(never)]
pub fn rows(side: usize) -> &'static Table<Row> {
    static ROWS: [OnceLock<Table<Row>>; 2] = [const { OnceLock::new() }; 2];
    ROWS[side - 3].get_or_init(|| table(side, &describe))
}

fn describe(cells: &[u8]) -> Row {
    let append = |number, &cell: &u8| number * KINDS as u16 + u16::from(cell).min(KINDS as u16 - 1);
    let (mut large, mut small) = (0, 0);
    for &cell in cells {
        match cell {
            LARGE.. => large += (32 << (cell - LARGE)) + 1,
            _ => small += 1 << cell >> 1,
        }
    }
    Row {
        digits: [
            cells.iter().fold(0, append),
            cells.iter().rev().fold(0, append),
        ],
        large,
        small,
    }
}
