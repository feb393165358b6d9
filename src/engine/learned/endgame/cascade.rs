//! Looks past the end of a stage, which its weights cannot.
//!
//! The merges that follow a stage leave few tiles. If those are packed into the corner, the only legal moves
//! take the large tiles out of it, and a new tile may get behind them.

use crate::MergeRule;
use crate::engine::cache::Cache;
use crate::engine::learned::patterns::{at_least, in_every_cell};
use crate::engine::packed::{Packed, bits, empty_cells};

/// In twos, as in the search. It is enough to finish the merges, and to see the move after them.
const DEPTH: i32 = 5;
/// Tiles from 128 up are worth keeping in place.
const KEPT: u64 = in_every_cell(7);

pub struct Cascade<'a> {
    packed: Packed<4, ()>,
    cache: &'a mut Cache,
    /// The side that the second row's tiles merge towards: 0 for left and 1 for right.
    side: usize,
}

impl<'a> Cascade<'a> {
    pub fn new(cache: &'a mut Cache, merges_left: bool) -> Self {
        cache.reset(30_000);
        Self {
            packed: Packed::new(MergeRule::Once, ()),
            cache,
            side: usize::from(!merges_left),
        }
    }

    /// The least risk, after the slide that gave this board, that large tiles soon have to leave their places.
    pub fn risk(&mut self, board: u64) -> f32 {
        self.after_slide(board, DEPTH)
    }

    fn after_slide(&mut self, board: u64, depth: i32) -> f32 {
        if depth <= 0 {
            return 0.0;
        }
        if let Some(risk) = self.cache.get(board, depth) {
            return risk;
        }
        let (empty, mut sum) = (empty_cells(4, board), 0.0);
        for (exponent, chance) in [(1, 0.9), (2, 0.1)] {
            for bit in bits(empty) {
                sum += chance * self.before_slide(board | exponent << bit, depth - exponent as i32);
            }
        }
        let risk = sum / empty.count_ones() as f32;
        self.cache.put(board, depth, risk);
        risk
    }

    fn before_slide(&mut self, board: u64, depth: i32) -> f32 {
        let large = |board| board & at_least(board, KEPT);
        let [left, right, up, down] = self.packed.slides(board);
        let (inward, outward) = [(left, right), (right, left)][self.side];
        let harmless = [outward, down].into_iter();
        let harmless = harmless.filter(|&slid| large(slid) == large(board));
        let mut least = 1.0f32;
        for slid in [up, inward].into_iter().chain(harmless) {
            // One safe move is enough, which is what lets this look further than the search does.
            if slid != board && least > 1e-4 {
                least = least.min(self.after_slide(slid, depth));
            }
        }
        least
    }
}
