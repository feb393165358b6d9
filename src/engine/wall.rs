//! Steers classic 4×4 to a full row of large tiles along a wall, before the stages that lead to 32768.
//!
//! The usual evaluation is tuned to last one stage, and most often leaves a small tile at the row's end.

use super::learned::layout::{LARGE, turned};
use super::packed::pack;
use crate::Board;

/// The least exponent of the row's third tile. With smaller rows, steering loses more games than it saves.
const THIRD: u8 = 12;
/// The worth of leading the next row back from the far end, where the fourth tile is fed.
const TURN: f32 = 1000.0;
/// The worth of each doubling of the fourth tile, until it is large.
const STEP: f32 = 150.0;
/// The worth of a large fourth tile. Each halving takes off two fifths.
const FULL: f32 = 1600.0;

/// Whether the row is begun, and holds all the large tiles.
pub fn is_begun(board: &Board) -> bool {
    let large = board.exponents().iter().filter(|&&cell| cell >= LARGE);
    let large = large.count();
    (0..8).any(|turn| {
        let row = turned(pack(board), turn);
        let [a, b, c, d] = [0, 4, 8, 12].map(|bit| (row >> bit & 15) as u8);
        a > b && b > c && c > d && c >= THIRD && large == 3 + usize::from(d >= LARGE)
    })
}

/// Changes a line's worth along a wall, with the corner at its start and at its end.
pub fn steer(line: &[u8], worths: &mut [f32; 2]) {
    let &[a, b, c, d] = line else { return };
    for (end, [a, b, c, d]) in [[a, b, c, d], [d, c, b, a]].into_iter().enumerate() {
        if a > b && b >= c && c >= d && c > LARGE {
            let fourth = f32::from(d.min(LARGE));
            let full = libm::powf(0.6, f32::from(LARGE) - fourth);
            worths[1 - end] = worths[end] + TURN + STEP * fourth + FULL * full;
        }
    }
}
