//! What stays fixed throughout a game.

use serde::{Deserialize, Serialize};

use crate::Board;

/// How often tiles merge in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MergeRule {
    /// One pass: a tile merges at most once, so `2 2 4` gives `4 4`.
    Once = 0,
    /// Passes repeat until nothing changes, so `2 2 4` gives `8`.
    Cascade = 1,
}

impl MergeRule {
    /// Both rules, in the order of their discriminants.
    pub const ALL: [Self; 2] = [Self::Once, Self::Cascade];

    /// The lower-case name, such as `"once"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::Cascade => "cascade",
        }
    }

    /// The rule with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name() == name)
    }
}

/// A named set of defaults for the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mode {
    /// 4×4, merging once, with one new tile in ten a 4.
    #[default]
    Classic = 0,
    /// 5×5, cascading, with half of the new tiles 4s, from a set opening.
    Cascade = 1,
    /// As classic, but every new tile is a 2.
    Twos = 2,
}

const CASCADE_OPENING: [[u8; 5]; 5] = [
    [1, 1, 2, 0, 2],
    [0, 1, 2, 0, 0],
    [0, 1, 1, 0, 4],
    [1, 2, 2, 3, 5],
    [1, 2, 2, 3, 5],
];

impl Mode {
    /// Every mode, in the order of their discriminants.
    pub const ALL: &[Self] = &[Self::Classic, Self::Cascade, Self::Twos];

    /// The lower-case name, such as `"classic"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Cascade => "cascade",
            Self::Twos => "twos",
        }
    }

    /// The mode with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|each| each.name() == name)
    }

    /// The side of the square board, the merge rule and the chance of a 4.
    pub(crate) const fn defaults(self) -> (usize, MergeRule, f64) {
        match self {
            Self::Classic => (4, MergeRule::Once, 0.1),
            Self::Cascade => (5, MergeRule::Cascade, 0.5),
            Self::Twos => (4, MergeRule::Once, 0.0),
        }
    }
}

/// The checked rules of one game. They are also valid options for another like it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    pub(crate) mode: Mode,
    /// From 2 to 8.
    pub(crate) rows: usize,
    /// From 2 to 8.
    pub(crate) cols: usize,
    pub(crate) merge: MergeRule,
    /// The chance, from 0 to 1, that a new tile is a 4.
    pub(crate) four_chance: f64,
    /// The tile that wins.
    pub(crate) target: u64,
}

impl Default for Rules {
    /// The classic rules.
    fn default() -> Self {
        let (side, merge, four_chance) = Mode::Classic.defaults();
        Self {
            mode: Mode::Classic,
            rows: side,
            cols: side,
            merge,
            four_chance,
            target: 2048,
        }
    }
}

impl Rules {
    /// The mode whose defaults these rules started from.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The number of rows.
    pub const fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(&self) -> usize {
        self.cols
    }

    /// How often tiles merge in one move.
    pub const fn merge(&self) -> MergeRule {
        self.merge
    }

    /// The chance, from 0 to 1, that a new tile is a 4.
    pub const fn four_chance(&self) -> f64 {
        self.four_chance
    }

    /// The tile that wins.
    pub const fn target(&self) -> u64 {
        self.target
    }

    /// The start board, where the mode has one for this size.
    pub(crate) fn set_opening(&self) -> Option<Board> {
        ((self.mode, self.rows, self.cols) == (Mode::Cascade, 5, 5)).then(|| {
            let mut board = Board::empty(5, 5);
            board
                .exponents_mut()
                .copy_from_slice(CASCADE_OPENING.as_flattened());
            board
        })
    }
}
