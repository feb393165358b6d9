//! Steers classic 4×4 towards a full row of large tiles along a wall, from which the endgame is far safer.
//!
//! The usual evaluation is tuned to last one stage, and most often leaves a small tile at the row's end.

use super::learned::layout::{LARGE, turned};
use super::packed::pack;
use crate::Board;

/// The worth of leading the next row back from the far end, where the fourth tile is fed.
const TURN: f32 = 1000.0;
/// The worth of each doubling of the row's next tile, until it is large.
const STEP: f32 = 150.0;
/// The worth of its being large. Each halving takes off two fifths.
const FULL: f32 = 1600.0;

/// The tile that a row of large ones, which fall from a corner, is to get or to keep.
#[derive(Clone, Copy)]
pub enum Wall {
    Third,
    Fourth,
}

impl Wall {
    pub const COUNT: usize = 2;

    pub fn of(board: &Board) -> Option<Self> {
        let large = board.exponents().iter().filter(|&&cell| cell >= LARGE);
        let large = large.count();
        (0..8).find_map(|turn| {
            let row = turned(pack(board), turn);
            match [0, 4, 8, 12].map(|bit| (row >> bit & 15) as u8) {
                [a, b, ..] if a <= b || b <= LARGE || large > 4 => None,
                [_, _, ..LARGE, _] if large == 2 => Some(Self::Third),
                // Beside a 1024, the prize for a 512 would put off their merge.
                [_, b, LARGE, _] if large == 3 && b > LARGE + 1 => Some(Self::Third),
                [_, b, c, d] if b <= c || c <= d.max(LARGE) => None,
                _ => Some(Self::Fourth),
            }
        })
    }

    /// Changes a line's worth along a wall, with the corner at its start and at its end.
    pub fn steer(self, line: &[u8], worths: &mut [f32; 2]) {
        let &[a, b, c, d] = line else { return };
        for (end, [a, b, c, d]) in [[a, b, c, d], [d, c, b, a]].into_iter().enumerate() {
            let falls = a > b && b >= c && b > LARGE;
            let has_three = falls && c >= d && c > LARGE;
            match self {
                Self::Third if falls => worths[end] += prize(c),
                Self::Fourth if has_three => worths[1 - end] = worths[end] + TURN + prize(d),
                _ => {}
            }
        }
    }
}

fn prize(exponent: u8) -> f32 {
    let exponent = f32::from(exponent.min(LARGE));
    STEP * exponent + FULL * libm::powf(0.6, f32::from(LARGE) - exponent)
}
