//! The stages of the endgame. In each, large tiles stand still in a formation while the other cells build one tile.
//!
//! The large tiles never merge during a stage, so their values do not matter, and one stage serves at every scale.

use crate::engine::learned::patterns::{Section, at_least, in_every_cell, outsides, tile_sum};

/// The free tiles may add up to this much more than the tile that they build. After that, the stage has failed.
const SPARE_SUM: u32 = 64;
pub const SHAPES: usize = 11;

/// Cells are numbered row by row, from 0 at the top left.
pub struct Formation {
    #[cfg_attr(not(feature = "training"), expect(dead_code))]
    pub name: &'static str,
    /// The cells of the large tiles.
    pub cells: &'static [usize],
    /// The cell on which the next tile is built.
    pub target: usize,
    pub family: &'static Family,
}

/// What formations that grow into one another have in common.
pub struct Family {
    pub shapes: [u64; SHAPES],
    /// The share of games that the coach loses while it adds 256 to a board with this many tiles of 256 or more.
    pub risks: [f64; 9],
}

const BLOCKS: Family = Family {
    shapes: outsides([
        "89acde", "9abdef", "89abcd", "abcdef", "89cdef", "3567ab", "56789ab", "3679ab", "5679ade",
        "67abef", "37bef",
    ]),
    risks: [0.0, 0.0, 0.0, 0.0, 0.002, 0.005, 0.015, 0.19, 0.95],
};
const SNAKES: Family = Family {
    shapes: outsides([
        "89acde", "9abdef", "89abcd", "abcdef", "89cdef", "45689a", "4567ab", "56789ab", "4589cd",
        "569ade", "67abef",
    ]),
    risks: [0.0, 0.0, 0.0, 0.0, 0.003, 0.007, 0.02, 0.28, 0.95],
};

const HOOK: Formation = Formation::new("hook", &[0, 1, 2, 4], 5, &BLOCKS);
const BLOCK: Formation = Formation::new("block", &[0, 1, 2, 4, 5], 6, &BLOCKS);
const ROW: Formation = Formation::new("row", &[0, 1, 2, 3], 7, &SNAKES);
const SNAKE: Formation = Formation::new("snake", &[0, 1, 2, 3, 7], 6, &SNAKES);

/// Each with its number of weights. A board is in the first stage that it fits.
/// The coach itself plays the block, which is twice as safe as the snake, so the block has most of the weights.
pub static STAGES: [Stage; 15] = in_sequence([
    Stage::double(&BLOCK, 1024, 200_000),
    Stage::double(&BLOCK, 512, 560_000),
    Stage::double(&SNAKE, 512, 260_000),
    Stage::double(&BLOCK, 256, 480_000),
    Stage::double(&SNAKE, 256, 190_000),
    Stage::build(&BLOCK, 256, 820_000),
    Stage::build(&SNAKE, 256, 250_000),
    Stage::build(&BLOCK, 128, 260_000),
    Stage::build(&SNAKE, 128, 80_000),
    Stage::build(&BLOCK, 64, 110_000),
    Stage::build(&SNAKE, 64, 40_000),
    Stage::build(&BLOCK, 32, 40_000),
    Stage::build(&SNAKE, 32, 20_000),
    Stage::build(&HOOK, 32, 60_000),
    Stage::build(&ROW, 32, 30_000),
]);

#[derive(Clone, Copy)]
pub struct Stage {
    pub formation: &'static Formation,
    /// The tile that the free cells build.
    pub tile: u32,
    /// Whether such a tile stands on the target already, and the new one must merge into it.
    pub doubles: bool,
    /// A packed board with stand-ins for the large tiles, and nothing else.
    pub start: u64,
    /// The bits of the cells that hold no large tile.
    pub free: u64,
    /// For each free cell, the least exponent that is out of place there. It keeps the stage small enough to solve.
    pub exponent_limits: u64,
    /// Its part of the table.
    pub weights: Section,
}

impl Formation {
    const fn new(
        name: &'static str,
        cells: &'static [usize],
        target: usize,
        family: &'static Family,
    ) -> Self {
        Self {
            name,
            cells,
            target,
            family,
        }
    }
}

impl Stage {
    pub const fn build(formation: &'static Formation, tile: u32, weights: u32) -> Self {
        Self::new(formation, tile, false, weights)
    }

    pub const fn double(formation: &'static Formation, tile: u32, weights: u32) -> Self {
        Self::new(formation, tile, true, weights)
    }

    const fn new(formation: &'static Formation, tile: u32, doubles: bool, weights: u32) -> Self {
        let (mut start, mut free, mut index) = (0, u64::MAX, 0);
        while index < formation.cells.len() {
            start |= (15 - index as u64) << (4 * formation.cells[index]);
            free ^= 15 << (4 * formation.cells[index]);
            index += 1;
        }
        if doubles {
            start |= (tile.ilog2() as u64) << (4 * formation.target);
            free ^= 15 << (4 * formation.target);
        }
        let goal = tile.ilog2() as u8 + doubles as u8;
        // The bottom row holds nothing above 32, or above 64 where cells are scarcest.
        let bottom = if goal < 6 { goal } else { 6 + doubles as u8 };
        Self {
            formation,
            tile,
            doubles,
            start,
            free,
            exponent_limits: in_every_cell(goal) >> 16 | in_every_cell(bottom) << 48,
            weights: Section::first(weights),
        }
    }

    /// The exponent on the target that ends the stage.
    pub const fn final_exponent(&self) -> u8 {
        self.tile.ilog2() as u8 + self.doubles as u8
    }

    /// A move adds 2 or 4 to the sum of the free tiles, so boards fall into this many layers of equal sum.
    pub const fn layers(&self) -> usize {
        (self.tile + SPARE_SUM) as usize / 2
    }

    #[inline(always)]
    pub fn layer(&self, board: u64) -> usize {
        tile_sum(board & self.free) as usize / 2
    }

    /// Whether the large tiles are in place, and no other tile is too large for its cell.
    #[inline(always)]
    pub fn contains(&self, board: u64) -> bool {
        board & !self.free == self.start && at_least(board, self.exponent_limits) & self.free == 0
    }

    #[inline(always)]
    pub fn is_won(&self, board: u64) -> bool {
        let shift = 4 * self.formation.target;
        let expected = self.start & !(15 << shift) | u64::from(self.final_exponent()) << shift;
        board & (!self.free | 15 << shift) == expected
    }

    /// Whether the board has left the stage without winning it.
    #[inline(always)]
    pub fn has_failed(&self, board: u64) -> bool {
        !self.contains(board) && !self.is_won(board)
    }

    /// The share of games that failing the stage loses, if a broken formation loses this share.
    /// With ten free cells, failure is mostly a full board.
    pub const fn cost_of_failure(&self, broken: f32) -> f32 {
        if self.doubles { 1.0 } else { broken }
    }

    /// With more risk than this, the coach does better by leaving the formation, so the table's risk is no longer true.
    pub const fn risk_limit(&self) -> f32 {
        match (self.doubles, self.tile) {
            (false, _) => 0.1,
            (true, ..=256) => 0.5,
            (true, _) => 0.99,
        }
    }
}

/// Gives each stage the weights that follow the last one's.
const fn in_sequence<const COUNT: usize>(mut stages: [Stage; COUNT]) -> [Stage; COUNT] {
    let mut index = 1;
    while index < COUNT {
        let before = stages[index - 1].weights;
        stages[index].weights = before.next(stages[index].weights.length);
        index += 1;
    }
    stages
}
