//! Real chances of losing, computed without the evaluation.

use crate::{Board, Direction, Rules};

/// The moves that [`risk`] looks at, the one in question included.
pub const RISK_MOVES: usize = 5;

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

/// Whether [`risk`] is 1 for the slide that gave this board. One way out settles it, so it is far quicker.
pub(super) fn is_doomed(slid: &Board, rules: &Rules) -> bool {
    !may_last(slid, rules, RISK_MOVES)
}

fn may_last(slid: &Board, rules: &Rules, tiles: usize) -> bool {
    let may_last_after = |index: usize, exponent| {
        let mut next = *slid;
        next.exponents_mut()[index] = exponent;
        Direction::ALL.into_iter().any(|direction| {
            let reply = next.slide(direction, rules.merge);
            reply.moved && may_last(&reply.board, rules, tiles - 1)
        })
    };
    room(slid) > tiles
        || empty_cells(slid).any(|index| {
            rules.four_chance < 1.0 && may_last_after(index, 1)
                || rules.four_chance > 0.0 && may_last_after(index, 2)
        })
}
