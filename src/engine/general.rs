//! The path for any board, on the core's own slide.

use super::evaluation::{Evaluation, Evaluations};
use super::space::{BLOCKED, Evaluator, Scale, Space};
use crate::{Board, Direction, MergeRule};

pub(super) struct General<'a> {
    pub merge: MergeRule,
    pub cells: usize,
    pub evaluation: &'a Evaluation,
    /// The penalty for keeping the large tiles away from the top left corner.
    pub corner_bias: f32,
}

impl<'a> General<'a> {
    /// For boards of this one's size.
    pub fn new(
        evaluations: &'a Evaluations,
        board: &Board,
        merge: MergeRule,
        corner_bias: f32,
    ) -> Self {
        Self {
            merge,
            cells: board.exponents().len(),
            evaluation: evaluations.of(board),
            corner_bias,
        }
    }

    /// The board after each of [`Direction::ALL`], with its rating.
    pub fn slides(&self, board: &Board) -> [(Board, f32); 4] {
        Direction::ALL.map(|direction| match board.slide(direction, self.merge) {
            slid if slid.moved => (slid.board, self.rate(&slid.board)),
            slid => (slid.board, BLOCKED),
        })
    }

    /// The sum for `count` lines of `length` cells, with the better end as the corner's.
    fn rate_lines(&self, count: usize, length: usize, cell: impl Fn(usize, usize) -> u8) -> f32 {
        let mut both = [0.0f32; 2];
        for line in 0..count {
            let mut cells = [0; 8];
            (0..length).for_each(|place| cells[place] = cell(line, place));
            let worth =
                self.evaluation.line(&cells[..length])[usize::from(line == 0 || line + 1 == count)];
            both = [both[0] + worth[0], both[1] + worth[1]];
        }
        both[0].max(both[1] - self.corner_bias)
    }
}

impl Evaluator<Board> for General<'_> {
    fn cost(&self) -> u32 {
        self.cells as u32 * 2
    }

    fn rate(&self, board: &Board) -> f32 {
        let (rows, cols, cells) = (board.rows(), board.cols(), board.exponents());
        self.rate_lines(rows, cols, |row, col| cells[row * cols + col])
            + self.rate_lines(cols, rows, |col, row| cells[row * cols + col])
    }

    fn scale(&self, best: f32) -> Scale {
        self.evaluation.weights.scale(best)
    }
}

impl Space for General<'_> {
    type State = Board;
    type Prepared = Board;

    fn evaluator(&self) -> &impl Evaluator<Board> {
        self
    }

    fn prepare(&self, state: &Self::State) -> (u64, u64, Self::Prepared) {
        let (mut key, mut empty) = (0u64, 0);
        for (index, &cell) in state.exponents().iter().enumerate() {
            key = (key.rotate_left(23) ^ u64::from(cell + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            empty |= u64::from(cell == 0) << index;
        }
        (key | 1, empty, *state)
    }

    fn replies(&self, from: &Board, bit: u32, exponent: u8) -> [(Board, f32); 4] {
        let mut board = *from;
        board.exponents_mut()[bit as usize] = exponent;
        self.slides(&board)
    }
}
