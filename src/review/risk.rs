//! Real chances of losing, computed without the evaluation.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::engine::ROOMY_CELLS;
use crate::{Board, Direction, Rules};

/// The moves that [`risk`] looks at, the one in question included.
pub const RISK_MOVES: usize = 5;
const PLAY_OUTS: u32 = 64;

/// The exact chance that the game ends within [`RISK_MOVES`], after this move and the safest ones that can follow.
pub fn risk(board: &Board, direction: Direction, rules: &Rules) -> f64 {
    risk_after_slide(
        &board.slide(direction, rules.merge).board,
        rules,
        RISK_MOVES,
    )
}

fn empty_cells(board: &Board) -> impl Iterator<Item = usize> {
    (0..)
        .zip(board.exponents())
        .filter(|(_, cell)| **cell == 0)
        .map(|(index, _)| index)
}

pub(super) fn room(board: &Board) -> usize {
    empty_cells(board).count()
}

fn risk_after_slide(board: &Board, rules: &Rules, tiles: usize) -> f64 {
    // So few new tiles cannot fill the board.
    if room(board) > tiles || tiles == 0 {
        return 0.0;
    }
    let mut sum = 0.0;
    for index in empty_cells(board) {
        for (exponent, chance) in [(1, 1.0 - rules.four_chance), (2, rules.four_chance)] {
            let mut next = *board;
            next.exponents_mut()[index] = exponent;
            let mut least = 1.0f64;
            for direction in Direction::ALL {
                if least * chance > 0.0 {
                    let slid = next.slide(direction, rules.merge);
                    if slid.moved {
                        least = least.min(risk_after_slide(&slid.board, rules, tiles - 1));
                    }
                }
            }
            sum += chance * least;
        }
    }
    sum / room(board).max(1) as f64
}

/// The moves that [`danger`] looks at. On a small board, random play nearly always loses within 20.
pub fn danger_moves(board: &Board) -> usize {
    if board.exponents().len() < ROOMY_CELLS {
        5
    } else {
        20
    }
}

/// How often random play loses within [`danger_moves`] after this move, in 64 seeded play-outs.
pub fn danger(board: &Board, direction: Direction, rules: &Rules) -> f64 {
    let start = board.slide(direction, rules.merge).board;
    if room(&start) > danger_moves(&start) {
        return 0.0;
    }
    let mut rng = Pcg32::new(2048, 0);
    let mut below = |count: usize| ((u64::from(rng.next_u32()) * count as u64) >> 32) as usize;
    let four_below = (rules.four_chance * 1e6) as usize;
    let mut is_lost = || {
        let mut board = start;
        for _ in 0..danger_moves(&start) {
            let index = empty_cells(&board).nth(below(room(&board))).unwrap_or(0);
            board.exponents_mut()[index] = 1 + u8::from(below(1_000_000) < four_below);
            let mut untried = Direction::ALL;
            let legal = (1..=4).rev().find_map(|count| {
                untried.swap(below(count), count - 1);
                Some(board.slide(untried[count - 1], rules.merge)).filter(|slid| slid.moved)
            });
            let Some(slid) = legal else { return true };
            board = slid.board;
        }
        false
    };
    (0..PLAY_OUTS).filter(|_| is_lost()).count() as f64 / f64::from(PLAY_OUTS)
}
