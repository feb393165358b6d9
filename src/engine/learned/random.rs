//! Chance, on packed boards.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::engine::packed::{bits, empty_cells};

pub fn with_new_tile(side: usize, board: u64, rng: &mut Pcg64Mcg) -> u64 {
    let (bit, exponent) = new_tile(empty_cells(side, board), rng);
    board | u64::from(exponent) << bit
}

/// One of these cells, and an exponent.
#[inline(always)]
pub fn new_tile(cells: u64, rng: &mut Pcg64Mcg) -> (u32, u8) {
    let bit = bits(cells).nth(rng.random_range(0..cells.count_ones()) as usize);
    (bit.unwrap_or(0), 1 + u8::from(rng.random_ratio(1, 10)))
}

#[cfg(feature = "training")]
pub fn pick<T: Copy>(choices: &[T], rng: &mut Pcg64Mcg) -> T {
    choices[rng.random_range(0..choices.len())]
}
