//! The evaluation as a table of packed rows.

use super::evaluation::{Evaluation, Weights};
use super::packed::{Table, row_of, table, transpose};
use super::space::{Evaluator, Scale};

/// Ratings are kept as whole numbers of this fraction, so that two add up in one step.
const UNIT: f32 = 1.0 / 64.0;

pub(super) struct Lines<const SIDE: usize> {
    /// Each row's ratings inside the board and along a wall, with one end's in each half.
    rated: Table<[i64; 2]>,
    weights: Weights,
}

impl<const SIDE: usize> Lines<SIDE> {
    pub fn new(evaluation: &Evaluation) -> Self {
        Self::steered(evaluation, |_, _| {})
    }

    /// `steer` may change what each row is worth.
    pub fn steered(evaluation: &Evaluation, steer: fn(&[u8], &mut [[f32; 2]; 2])) -> Self {
        let both_ends =
            |[start, end]: [f32; 2]| (start / UNIT) as i64 + (((end / UNIT) as i64) << 32);
        let rate = |row: &[u8]| {
            let mut worths = evaluation.line(row);
            steer(row, &mut worths);
            worths.map(both_ends)
        };
        Self {
            rated: table(SIDE, rate),
            weights: evaluation.weights,
        }
    }

    /// `corner_bias` is subtracted if the corner is at the end of the rows.
    #[inline(always)]
    fn rate_rows(&self, board: u64, corner_bias: i32) -> i32 {
        let mut both = self.rated[row_of(board, 0)][1] + self.rated[row_of(board, SIDE - 1)][1];
        for row in 1..SIDE - 1 {
            both += self.rated[row_of(board, row)][0];
        }
        let start = both as i32;
        start.max(((both - i64::from(start)) >> 32) as i32 - corner_bias)
    }

    #[inline(always)]
    pub fn rate_with_bias(&self, board: u64, corner_bias: f32) -> f32 {
        let corner_bias = (corner_bias / UNIT) as i32;
        (self.rate_rows(board, corner_bias) + self.rate_rows(transpose(board), corner_bias)) as f32
            * UNIT
    }
}

impl<const SIDE: usize> Evaluator<u64> for &Lines<SIDE> {
    #[inline(always)]
    fn cost(&self) -> u32 {
        1
    }

    #[inline(always)]
    fn rate(&self, &board: &u64) -> f32 {
        self.rate_with_bias(board, 0.0)
    }

    fn scale(&self, best: f32) -> Scale {
        self.weights.scale(best)
    }
}

/// [`Lines`], with this much bias towards the top left corner.
pub(super) struct CornerBiased<'a, const SIDE: usize>(pub &'a Lines<SIDE>, pub f32);

impl<const SIDE: usize> Evaluator<u64> for CornerBiased<'_, SIDE> {
    #[inline(always)]
    fn cost(&self) -> u32 {
        1
    }

    #[inline(always)]
    fn rate(&self, &board: &u64) -> f32 {
        self.0.rate_with_bias(board, self.1)
    }

    fn scale(&self, best: f32) -> Scale {
        self.0.scale(best)
    }
}
