//! The risk of failing a stage, as its weights tell it.
//!
//! A stage's weights begin with the least risk of any board in each layer. The others are for patterns. They add up
//! to the logarithm of the odds on failing beyond that least risk, so a danger far ahead does not drown a small one nearby.

use std::sync::OnceLock;

use super::stage::{SHAPES, Stage};
use crate::engine::learned::patterns::{Section, at_least, in_every_cell};
use crate::engine::packed::transpose;
use crate::engine::space::{Evaluator, Scale};

/// A weight of 1 is this much in the logarithm of the odds.
pub const UNIT: f32 = 1.0 / 32.0;
/// A layer's least risk is a little-endian `i16`, in this unit.
pub const LEAST_RISK_UNIT: f32 = 1.0 / 32768.0;
/// Coarse views of the whole board. Each leaves out the exponents below its range, and takes those above for the highest.
const VIEWS: [[u8; 2]; 7] = [[3, 15], [4, 15], [5, 15], [0, 3], [0, 4], [2, 5], [3, 6]];
/// The shapes, the views and the layer.
pub const FEATURES: usize = SHAPES + VIEWS.len() + 1;
/// Sums past these are as good as a certain success, and a certain failure.
const SUMS: std::ops::Range<i32> = -512..256;

/// The index, within the stage's weights, of every weight that the board sums.
#[inline(always)]
pub fn features(stage: &Stage, board: u64, layer: usize) -> [usize; FEATURES] {
    let least_risks = Section::first(2 * stage.layers() as u32);
    let section = least_risks.next(stage.weights.length - least_risks.length);
    let (board, shapes) = (board & stage.free, &stage.formation.family.shapes);
    // No shape has the corner, so it is free to tell the other features apart.
    let mut patterns = [(layer as u64) << 4; FEATURES];
    for (pattern, outside) in patterns.iter_mut().zip(shapes) {
        *pattern = board | outside;
    }
    for (index, range) in VIEWS.into_iter().enumerate() {
        let [lowest, highest] = range.map(in_every_cell);
        let above = at_least(board, highest);
        let view = (board & !above | highest & above) & at_least(board, lowest);
        patterns[SHAPES + index] = view | (index as u64 + 1);
    }
    patterns.map(|pattern| section.index(pattern ^ pattern >> 27))
}

/// The share that has this logarithm of its odds. libm gives the same bits on every platform.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// Rates a board as minus its risk.
pub struct Rater<'a> {
    stage: &'a Stage,
    weights: &'a [i8],
    /// The [`logistic`] of each of the [`SUMS`].
    shares: &'static [f32],
    /// The least risk in the layer where the search starts.
    unavoidable: f32,
}

impl<'a> Rater<'a> {
    /// `table` has the weights of every stage.
    pub fn new(stage: &'a Stage, table: &'a [i8], layer: usize) -> Self {
        static SHARES: OnceLock<Vec<f32>> = OnceLock::new();
        let share = |sum| logistic(sum as f32 * UNIT);
        let weights = &table[stage.weights.start as usize..stage.weights.end()];
        Self {
            stage,
            weights,
            shares: SHARES.get_or_init(|| SUMS.map(share).collect()),
            unavoidable: least_risk(weights, layer),
        }
    }

    /// For a board after a slide, with its large tiles at the top left.
    #[inline(always)]
    pub fn risk(&self, board: u64) -> f32 {
        let (stage, layer) = (self.stage, self.stage.layer(board));
        if stage.is_won(board) {
            // Sooner is better, or the search would put off a sure success for ever.
            return (layer as f32 - 1000.0) * 1e-6;
        }
        if !stage.contains(board) || layer >= stage.layers() {
            return 1.0;
        }
        let weight = |&index: &usize| i32::from(self.weights[index]);
        let sum: i32 = features(stage, board, layer).iter().map(weight).sum();
        let share = self.shares[(sum.clamp(SUMS.start, SUMS.end - 1) - SUMS.start) as usize];
        let least = least_risk(self.weights, layer);
        least + (1.0 - least) * share
    }

    /// The search transposes boards as it goes. Cell 2 tells whether this one is, as every formation has a large tile there and none on cell 8.
    #[inline(always)]
    fn upright(&self, board: u64) -> u64 {
        match (board ^ self.stage.start) & 0xf00 {
            0 => board,
            _ => transpose(board),
        }
    }
}

#[inline(always)]
fn least_risk(weights: &[i8], layer: usize) -> f32 {
    let bytes = [weights[2 * layer] as u8, weights[2 * layer + 1] as u8];
    f32::from(i16::from_le_bytes(bytes)) * LEAST_RISK_UNIT
}

impl Evaluator<u64> for Rater<'_> {
    #[inline(always)]
    fn cost(&self) -> u32 {
        8
    }

    fn rate(&self, &board: &u64) -> f32 {
        -self.risk(self.upright(board))
    }

    fn scale(&self, _: f32) -> Scale {
        Scale {
            floor: -1.0,
            step: 1e-5,
            weak: 1.0,
            hopeless: 6.0,
        }
    }

    #[inline(always)]
    fn margin_unit(&self, top: f32) -> f32 {
        (-top - self.unavoidable).clamp(1e-4, 0.08)
    }

    #[inline(always)]
    fn is_final(&self, &board: &u64) -> bool {
        let (stage, board) = (self.stage, self.upright(board));
        !stage.contains(board) || stage.layer(board) >= stage.layers()
    }
}
