//! The 3×3 game: how strongly perfect play prefers the board that a slide gives.
//!
//! The weights only compare the slides of one position. Predicting the points to come would take far more weights.

use super::patterns::{Section, outsides};
use crate::Board;
use crate::engine::packed::transpose;

/// A weight of 1 is this much in the logarithm of the odds that one slide beats another.
pub const UNIT: f32 = 1.0 / 16.0;
/// The search catches what the weights miss on rare boards. Any more, and it overrules them on common ones.
const SEARCH_SHARE: f64 = 0.008;
/// Each is laid on all eight images of the board.
const SHAPES: [u64; 2] = outsides(["012456", "012458"]);
/// The shapes, and the whole board.
pub const FEATURES: usize = 8 * SHAPES.len() + 1;
const PATTERNS: Section = Section::first(500_000);
pub const WEIGHTS: usize = PATTERNS.end();

/// The index of every weight that the board sums.
pub fn features(board: u64) -> [usize; FEATURES] {
    let images = images(board);
    std::array::from_fn(|index| {
        PATTERNS.index(match SHAPES.get(index / 8) {
            Some(outside) => images[index % 8] | outside,
            None => least_image(board),
        })
    })
}

/// The score of the slide that gave this board, with a small share of its value by search.
pub fn score(weights: &[i8], board: u64, searched: f64) -> f64 {
    let weight = |&index: &usize| f64::from(weights[index]);
    features(board).iter().map(weight).sum::<f64>() * f64::from(UNIT) + searched * SEARCH_SHARE
}

/// About what share of the points to come a move gives away, when its score trails by this much.
pub fn share_lost(behind: f64) -> f64 {
    // 0.5% at 9 and 10% at 19, where its grades agree best with exact ones.
    let odds = behind * behind * behind * behind / 1.2e6;
    odds / (1.0 + odds)
}

#[inline(always)]
pub fn least_image(board: u64) -> u64 {
    images(board).into_iter().fold(board, u64::min)
}

#[inline(always)]
fn images(board: u64) -> [u64; 8] {
    let flip = |board: u64| board >> 32 | board & 0xffff_0000 | (board & 0xffff) << 32;
    let left = 0x000f_000f_000f;
    let mirror = |board: u64| board >> 8 & left | board & left << 4 | (board & left) << 8;
    let [one, two] = [board, transpose(board)];
    let [three, four] = [mirror(one), mirror(two)];
    [
        one,
        two,
        three,
        four,
        flip(one),
        flip(two),
        flip(three),
        flip(four),
    ]
}

/// Play makes no tile past 1024, and only one of those.
pub fn covers(board: &Board) -> bool {
    let tiles = board.exponents().iter().map(|&cell| 1u64 << cell);
    tiles.sum::<u64>() < 2048
}
