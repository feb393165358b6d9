//! Steers the search into the endgame table's formations, and keeps it there between their stages.
//!
//! The usual evaluation is tuned to stay alive. It will risk a small tile behind a large one for a slightly tidier
//! board, though a formation that is broken in that way seldom comes back.

use super::evaluation::{Evaluation, Weights};
use super::lines::Lines;

/// The cost of a 256 with a smaller tile between it and the corner. Larger tiles cost more, and those up to 32 nothing.
const TRAPPED: f32 = 1500.0;
/// The share of that cost for an empty cell there, which a new tile may take.
const EXPOSED: f32 = 0.3;
/// The cost of a 256 at the far end of a line, where the block has no place for it. Tiles up to 16 cost nothing.
const FAR: f32 = 800.0;
/// A wall that is full of tiles from 256 up is the start of a snake.
const SNAKE_EXPONENT: u8 = 8;
/// The cost of not leading the snake's second row back from the far end.
const WRONG_TURN: f32 = 1000.0;

pub fn steered_lines(weights: Weights) -> Lines<4> {
    // A lost game must still cost more than all of the above.
    let loss = 4.0 * weights.loss;
    Lines::steered(&Evaluation::new(Weights { loss, ..weights }), steer)
}

/// Changes what [`Evaluation::line`] gives.
fn steer(line: &[u8], worths: &mut [[f32; 2]; 2]) {
    let &[a, b, c, d] = line else { return };
    let ([inside, along_wall], mut snake) = (worths, None);
    for (end, line) in [[a, b, c, d], [d, c, b, a]].into_iter().enumerate() {
        if line.is_sorted_by(|one, next| one >= next) && line[3] >= SNAKE_EXPONENT {
            snake = Some((end, along_wall[end]));
        }
        let cost = cost(line);
        inside[end] -= cost;
        along_wall[end] -= cost;
    }
    if let Some((end, worth)) = snake {
        (along_wall[end], along_wall[1 - end]) = (worth - WRONG_TURN, worth);
    }
}

/// For a line that starts at the corner's side.
fn cost(line: [u8; 4]) -> f32 {
    let above =
        |exponent: u8, free: u8| f32::from(exponent.saturating_sub(free)) / f32::from(8 - free);
    let weight = |exponent| libm::powf(above(exponent, 5), 1.5);
    let misplacement = |place: usize| {
        let smallest_before = line[..place].iter().filter(|&&cell| cell > 0).min();
        match smallest_before {
            Some(&smaller) if smaller < line[place] => weight(line[place]) - weight(smaller),
            _ if line[place - 1] == 0 => EXPOSED * weight(line[place]),
            _ => 0.0,
        }
    };
    let far = above(line[3], 4);
    TRAPPED * (1..4).map(misplacement).sum::<f32>() + FAR * far * far
}
