//! Evaluators that were learned from play. Each sums weights for the patterns of six cells that a board shows.

pub(super) mod endgame;
mod file;
pub(super) mod rows;
pub(super) mod three;

pub use file::TableError;

use crate::{Board, MergeRule, Rules};

/// In the endgame, a weight of 1 is this much in the logarithm of the odds.
pub(super) const UNIT: f32 = 1.0 / 48.0;
/// Sums past these are as good as a certain loss, and a certain win.
const SUMS: std::ops::Range<i32> = -512..768;

/// A file of what the coach has learned about one kind of position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// Classic 4×4, with five or six tiles of 512 or more.
    Endgame,
    /// Classic 3×3.
    ThreeByThree,
}

impl Table {
    /// Every table.
    pub const ALL: &[Self] = &[Self::Endgame, Self::ThreeByThree];

    /// Its file's name, without `.bin`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Endgame => "endgame",
            Self::ThreeByThree => "three",
        }
    }

    /// The table that knows about this position, if one does.
    pub fn for_position(board: &Board, rules: &Rules) -> Option<Self> {
        match (board.rows(), board.cols()) {
            _ if rules.merge != MergeRule::Once || rules.four_chance != 0.1 => None,
            (4, 4) if endgame::covers(board) => Some(Self::Endgame),
            (3, 3) if three::covers(board) => Some(Self::ThreeByThree),
            _ => None,
        }
    }

    /// Its file. Only a program that calls this has the file inside it.
    #[inline]
    pub fn bundled(self) -> &'static [u8] {
        match self {
            Self::Endgame => include_bytes!("../../../data/endgame.bin"),
            Self::ThreeByThree => include_bytes!("../../../data/three.bin"),
        }
    }

    const fn weights(self) -> usize {
        match self {
            Self::Endgame => endgame::WEIGHTS,
            Self::ThreeByThree => three::WEIGHTS,
        }
    }
}

/// A table, ready for use.
pub(crate) struct Network {
    pub(super) table: Table,
    pub(super) weights: Vec<i8>,
    /// The median sum at the start of an endgame's stage, with five and with six large tiles.
    pub(super) usual_starts: [i16; 2],
    risks: Vec<f32>,
}

impl Network {
    /// One that has learned nothing.
    pub(super) fn new(table: Table) -> Self {
        Self {
            table,
            weights: vec![0; table.weights()],
            usual_starts: [0; 2],
            risks: SUMS.map(|sum| risk(sum as f32)).collect(),
        }
    }

    #[inline(always)]
    fn risk(&self, sum: i32) -> f32 {
        self.risks[(sum.clamp(SUMS.start, SUMS.end - 1) - SUMS.start) as usize]
    }
}

/// The logistic curve, from a sum of weights. libm gives the same bits on every platform.
pub(super) fn risk(sum: f32) -> f32 {
    1.0 / (1.0 + libm::expf(sum * UNIT))
}
