//! The exact risk of every board in a stage of the endgame. The largest stage has two billion, and takes 5 GB.

use super::index::Index;
use crate::MergeRule;
use crate::engine::learned::endgame::stage::Stage;
use crate::engine::packed::{Packed, bits, empty_cells};

/// A risk is kept as the top bits of its `f32`, which are good to one part in 500.
const DROPPED_BITS: u32 = 14;

pub struct Solution<'a> {
    stage: &'a Stage,
    index: Index,
    /// By layer and number: the risk after the slide that gave the board.
    risks: Vec<Vec<u16>>,
}

impl<'a> Solution<'a> {
    /// Solves the layers from the last one back.
    pub fn new(stage: &'a Stage) -> Self {
        let (index, packed) = (Index::new(stage), Packed::<4, _>::new(MergeRule::Once, ()));
        let mut risks = vec![Vec::new(); stage.layers()];
        // The risks before a slide, in the layers that a new 2 and a new 4 lead to.
        let mut ahead: [Option<Vec<f32>>; 2] = [None, None];
        for layer in (0..stage.layers()).rev() {
            let boards = index.boards(layer);
            let with_tile = |board: u64, exponent: usize| match &ahead[exponent - 1] {
                Some(risks) => risks[index.number(board, layer + exponent)],
                None => 1.0,
            };
            let after_slide = |&board: &u64| {
                let empty = empty_cells(4, board);
                if !can_follow_slide(empty) {
                    return 1.0;
                }
                let on = |bit: u32| {
                    0.9 * with_tile(board | 1 << bit, 1) + 0.1 * with_tile(board | 2 << bit, 2)
                };
                bits(empty).map(on).sum::<f32>() / empty.count_ones() as f32
            };
            let after = Vec::from_iter(boards.iter().map(after_slide));
            let before_slide = |&board: &u64| {
                let mut least = 1.0f32;
                for slid in packed.slides(board) {
                    if slid != board && stage.contains(slid) {
                        least = least.min(after[index.number(slid, layer)]);
                    } else if stage.is_won(slid) {
                        return 0.0;
                    }
                }
                least
            };
            let before = boards.iter().map(before_slide).collect();
            ahead = [Some(before), ahead[0].take()];
            risks[layer] = after.into_iter().map(narrow).collect();
        }
        Self {
            stage,
            index,
            risks,
        }
    }

    /// For a board after a slide, which the stage [contains](Stage::contains).
    pub fn risk(&self, board: u64) -> f32 {
        let layer = self.stage.layer(board);
        widen(self.risks[layer][self.index.number(board, layer)])
    }

    /// The least risk in each layer.
    pub fn least_risks(&self) -> Vec<f32> {
        let least = |risks: &Vec<u16>| risks.iter().copied().min().map_or(1.0, widen);
        self.risks.iter().map(least).collect()
    }
}

/// A slide leaves an empty cell, and all tiles pushed to one side. Most boards fail this, and need no solving.
fn can_follow_slide(empty: u64) -> bool {
    let gaps_behind = [
        empty << 4 & 0xfff0_fff0_fff0_fff0,
        empty >> 4 & 0x0fff_0fff_0fff_0fff,
        empty << 16,
        empty >> 16,
    ];
    empty != 0 && gaps_behind.iter().any(|cells| cells & !empty == 0)
}

fn narrow(risk: f32) -> u16 {
    ((risk.to_bits() + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS) as u16
}

fn widen(risk: u16) -> f32 {
    f32::from_bits(u32::from(risk) << DROPPED_BITS)
}
