//! How promising a board looks, as a sum over its rows and columns.
//!
//! Each line is rated twice, once for each of its ends as the one where large
//! tiles belong. All rows then take the same end, and so do all columns, which
//! picks the board's best corner without fixing one.

use super::space::Scale;
use crate::Board;

/// Boards with fewer cells use [`Weights::TIGHT`].
pub(crate) const ROOMY_CELLS: usize = 12;
/// More than any tile's exponent.
const RANKS: usize = 64;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {
        /// The terms of the evaluation. All are positive; `examples/tune.rs` finds them by self-play.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Weights {
            $($(#[$doc])* pub $name: f32),*
        }

        impl Weights {
            /// Every term, for a tuner to vary.
            pub fn terms(&mut self) -> Vec<&mut f32> {
                vec![$(&mut self.$name),*]
            }
        }
    };
}

weights! {
    /// A tile's height is its exponent, over 8, to this power.
    height_power,
    /// A tile's bulk is the same, to this power.
    bulk_power,
    /// The cost of bulk, which merging large tiles reduces.
    bulk,
    /// The cost of height that keeps a line along a wall from running one way.
    outer_bend,
    /// The same for the other lines.
    inner_bend,
    /// The cost of height that rises away from the corner, along a wall.
    outer_rise,
    /// The same for the other lines.
    inner_rise,
    /// The cost of height for each cell between it and the corner.
    drift,
    /// The cost of a gap in exponents between neighbours.
    rough,
    /// The same, in proportion to the smaller one's bulk.
    rough_bulk,
    /// The worth of an empty cell.
    empty,
    /// The worth of two equal tiles that can meet.
    pair,
    /// The worth of their bulk.
    pair_bulk,
    /// The worth of a tile's bulk, when it lies beside its double.
    chain,
    /// How far below the present board a lost game is rated.
    loss,
}

impl Weights {
    /// For 4×4, and every board of 12 cells or more.
    pub const ROOMY: Self = Self {
        height_power: 4.03,
        bulk_power: 3.22,
        bulk: 353.0,
        outer_bend: 225.0,
        inner_bend: 809.0,
        outer_rise: 294.0,
        inner_rise: 57.7,
        drift: 13.2,
        rough: 0.762,
        rough_bulk: 8.95,
        empty: 11.9,
        pair: 12.2,
        pair_bulk: 7.19,
        chain: 6.04,
        loss: 14600.0,
    };

    /// For 3×3, and every board of fewer than 12 cells.
    pub const TIGHT: Self = Self {
        height_power: 2.97,
        bulk_power: 3.57,
        bulk: 279.0,
        outer_bend: 200.0,
        inner_bend: 935.0,
        outer_rise: 605.0,
        inner_rise: 31.0,
        drift: 27.1,
        rough: 0.98,
        rough_bulk: 10.1,
        empty: 7.17,
        pair: 14.8,
        pair_bulk: 14.2,
        chain: 3.57,
        loss: 638.0,
    };

    pub(super) fn scale(&self, best: f32) -> Scale {
        Scale {
            floor: best - self.loss,
            step: self.loss * 0.004,
            weak: 100.0,
            hopeless: 600.0,
        }
    }
}

/// One for each kind of board.
pub(super) struct Evaluations {
    pub roomy: Evaluation,
    pub tight: Evaluation,
}

impl Evaluations {
    pub fn of(&self, board: &Board) -> &Evaluation {
        match board.exponents().len() < ROOMY_CELLS {
            true => &self.tight,
            false => &self.roomy,
        }
    }
}

/// Weights, with their curves worked out.
pub(super) struct Evaluation {
    pub weights: Weights,
    height: [f32; RANKS],
    bulk: [f32; RANKS],
}

impl Evaluation {
    pub fn new(weights: Weights) -> Self {
        // libm gives the same bits on every platform; std's powf need not.
        let curve = |power| std::array::from_fn(|rank| libm::powf(rank as f32 / 8.0, power));
        Self {
            weights,
            height: curve(weights.height_power),
            bulk: curve(weights.bulk_power),
        }
    }

    /// A line's worth inside the board and along a wall, each with the corner at its start and at its end.
    #[inline(always)]
    pub fn line(&self, line: &[u8]) -> [[f32; 2]; 2] {
        let w = &self.weights;
        let (mut worth, mut rises, mut drifts) = (0.0, [0.0f32; 2], [0.0; 2]);
        let (mut last_height, mut last_tile) = (0.0, 0);
        for (place, &rank) in line.iter().enumerate() {
            let rank = usize::from(rank) % RANKS;
            let height = self.height[rank];
            if place > 0 {
                // `f32::max` is a call in wasm.
                rises[usize::from(height < last_height)] += (height - last_height).abs();
            }
            last_height = height;
            if rank == 0 {
                worth += w.empty;
                continue;
            }
            drifts[0] += height * place as f32;
            drifts[1] += height * (line.len() - 1 - place) as f32;
            worth -= w.bulk * self.bulk[rank];
            if last_tile > 0 {
                worth += self.neighbours(rank.min(last_tile), rank.abs_diff(last_tile));
            }
            last_tile = rank;
        }
        let least_rise = if rises[0] < rises[1] {
            rises[0]
        } else {
            rises[1]
        };
        let both_ends = |bend: f32, rise: f32| {
            let worth = worth - bend * least_rise;
            [
                worth - rise * rises[0] - w.drift * drifts[0],
                worth - rise * rises[1] - w.drift * drifts[1],
            ]
        };
        [
            both_ends(w.inner_bend, w.inner_rise),
            both_ends(w.outer_bend, w.outer_rise),
        ]
    }

    /// The worth of two tiles with nothing between them.
    #[inline(always)]
    fn neighbours(&self, smaller: usize, gap: usize) -> f32 {
        let (w, bulk) = (&self.weights, self.bulk[smaller]);
        match gap {
            0 => w.pair + w.pair_bulk * bulk,
            1 => w.chain * bulk,
            _ => -(w.rough + w.rough_bulk * bulk) * (gap - 1) as f32,
        }
    }
}
