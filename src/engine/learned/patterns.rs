//! Finds the weight for what some cells of a packed board hold.

use std::sync::OnceLock;

/// A run of a table's weights. Patterns are hashed into it, so rare ones share a weight with others.
#[derive(Clone, Copy, Default)]
pub struct Section {
    pub start: u32,
    pub length: u32,
}

impl Section {
    pub const fn first(length: u32) -> Self {
        Self { start: 0, length }
    }

    pub const fn next(self, length: u32) -> Self {
        let start = self.start + self.length;
        Self { start, length }
    }

    pub const fn end(self) -> usize {
        (self.start + self.length) as usize
    }

    #[inline(always)]
    pub fn index(self, pattern: u64) -> usize {
        let hash = pattern.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        self.start as usize + ((hash * u64::from(self.length)) >> 32) as usize
    }
}

/// For each shape, the bits of the cells outside it. A shape's hex digits are its cells, row by row.
/// With those bits set, no two shapes give one pattern.
pub const fn outsides<const COUNT: usize>(shapes: [&str; COUNT]) -> [u64; COUNT] {
    let (mut masks, mut shape) = ([u64::MAX; COUNT], 0);
    while shape < COUNT {
        let mut digits = shapes[shape].as_bytes();
        while let [digit, rest @ ..] = digits {
            masks[shape] ^= 15 << (4 * (*digit as char).to_digit(16).expect("it is hex"));
            digits = rest;
        }
        shape += 1;
    }
    masks
}

/// The sum of a board's tiles.
#[inline(always)]
pub fn tile_sum(board: u64) -> u32 {
    static PAIRS: OnceLock<[u32; 256]> = OnceLock::new();
    let of_pair = |pair: usize| (1 << (pair & 15) & !1) + (1 << (pair >> 4) & !1);
    let pairs = PAIRS.get_or_init(|| std::array::from_fn(of_pair));
    (board.to_le_bytes().iter())
        .map(|&pair| pairs[usize::from(pair)])
        .sum()
}

/// A board with this exponent in every cell.
pub const fn in_every_cell(exponent: u8) -> u64 {
    0x1111_1111_1111_1111 * exponent as u64
}

/// The bits of the cells whose exponent is at least that of the same cell in `bounds`.
#[inline(always)]
pub fn at_least(board: u64, bounds: u64) -> u64 {
    // Every other cell gets a spare bit above it, which a subtraction borrows if the cell is too small.
    const CELLS: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    const SPARE: u64 = 0x1010_1010_1010_1010;
    let unborrowed =
        |shift: u32| ((board >> shift & CELLS | SPARE) - (bounds >> shift & CELLS)) & SPARE;
    (unborrowed(0) >> 4 | unborrowed(4)) * 15
}
