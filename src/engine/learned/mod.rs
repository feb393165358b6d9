//! Evaluators that were learned from play. Each sums weights for the patterns of cells that a board shows.

pub(crate) mod endgame;
pub(crate) mod file;
pub(crate) mod layout;
pub(crate) mod patterns;
pub(crate) mod three;

pub use file::TableError;

use crate::{Board, MergeRule, Rules};

/// A file of what the coach has learned about one kind of position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// Classic 4×4, from 16384, 8192 and 4096 on, with five to seven tiles of 512 or more, and while those merge.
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
            _ if !is_classic(rules) => None,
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

    pub(crate) const fn weights(self) -> usize {
        match self {
            Self::Endgame => endgame::WEIGHTS,
            Self::ThreeByThree => three::WEIGHTS,
        }
    }
}

/// Whether tiles merge and fall as they do in the games that the tables learned from.
pub(super) fn is_classic(rules: &Rules) -> bool {
    rules.merge == MergeRule::Once && rules.four_chance == 0.1
}
