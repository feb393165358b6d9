//! Evaluators that were learned from play. Each sums weights for the patterns of cells that a board shows.

pub(crate) mod endgame;
pub(crate) mod file;
pub(crate) mod patterns;
pub(crate) mod random;
pub(crate) mod three;

pub use file::TableError;

use endgame::{FIRST_TILE, Position};

use crate::{Board, MergeRule, Rules};

/// A file of what the coach has learned about one kind of position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// Classic 4×4, from 4096 on.
    Endgame,
    /// Classic 3×3.
    ThreeByThree,
}

/// What a position is analysed for. Each needs the endgame table on fewer positions than the one before.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Play,
    /// To tell a person the coach's chances.
    Chances,
    /// To grade a person's moves. Where the coach hardly ever loses, its chances would pass moves that a person cannot afford.
    Grades,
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

    /// The table that helps the coach to play this position, if one does.
    pub fn for_position(board: &Board, rules: &Rules) -> Option<Self> {
        Self::for_purpose(board, rules, Purpose::Play)
    }

    pub(crate) fn for_purpose(board: &Board, rules: &Rules, purpose: Purpose) -> Option<Self> {
        let needs_endgame = || match purpose {
            // Outside the formations, a coach that has the table steers towards them.
            Purpose::Play => board.largest_tile() >= FIRST_TILE,
            // A hint has grades too, and must agree with a warning.
            Purpose::Chances => {
                Position::from_board(board).is_some_and(|it| it.goal().is_some() || it.is_hard())
            }
            Purpose::Grades => Position::from_board(board).is_some_and(|it| it.is_hard()),
        };
        match (board.rows(), board.cols()) {
            _ if !is_classic(rules) => None,
            (4, 4) if needs_endgame() => Some(Self::Endgame),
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
fn is_classic(rules: &Rules) -> bool {
    rules.merge == MergeRule::Once && rules.four_chance == 0.1
}
