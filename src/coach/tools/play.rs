//! Play with no search, on packed boards.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::engine::packed::bits;
use crate::engine::space::{BLOCKED, Space};

/// Adds a tile, and gives the best slide with its rating, or any slide if it `slips`. `None` is a lost game.
#[inline(always)]
pub fn greedy(
    space: &impl Space<State = u64>,
    board: u64,
    slips: bool,
    rng: &mut Pcg64Mcg,
) -> Option<(u64, f32)> {
    let (_, empty, prepared) = space.prepare(&board);
    let (bit, exponent) = new_tile(empty, rng);
    let replies = space.replies(&prepared, bit, exponent).into_iter();
    let legal = replies.filter(|reply| reply.1 > BLOCKED);
    match slips {
        true => legal.max_by_key(|_| rng.random::<u32>()),
        false => legal.max_by(|one, other| one.1.total_cmp(&other.1)),
    }
}

/// One of these cells, and an exponent.
#[inline(always)]
pub fn new_tile(cells: u64, rng: &mut Pcg64Mcg) -> (u32, u8) {
    let bit = bits(cells).nth(rng.random_range(0..cells.count_ones()) as usize);
    (bit.unwrap_or(0), 1 + u8::from(rng.random_ratio(1, 10)))
}

pub fn pick<T: Copy>(choices: &[T], rng: &mut Pcg64Mcg) -> T {
    choices[rng.random_range(0..choices.len())]
}
