//! The options of a new game, and the one place that checks them.

use std::fmt;

use crate::game::board::SIDES;
use crate::{Board, BoardError, MergeRule, Mode, Rules};

pub(crate) const LONGEST_SEED: usize = 1_000_000;
const USUAL_TARGET_EXPONENT: usize = 11;
const LARGEST_TARGET: u64 = 1 << 40;

/// What to play. Whatever is left out comes from the mode.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The defaults for the other options.
    pub mode: Mode,
    /// From 2 to 8.
    pub rows: Option<usize>,
    /// From 2 to 8.
    pub cols: Option<usize>,
    /// How often tiles merge in one move.
    pub merge: Option<MergeRule>,
    /// The chance, from 0 to 1, that a new tile is a 4.
    pub four_chance: Option<f64>,
    /// The tile that wins: by default 2048, or 2^cells where that is smaller.
    pub target: Option<u64>,
    /// Any text. Without it, the system's random source gives one.
    pub seed: Option<String>,
    /// Rows of tile values, top first, with 0 for empty. It sets the size, and
    /// the game starts with exactly these tiles.
    pub board: Option<Vec<Vec<u64>>>,
}

impl Options {
    /// The rules that these options ask for.
    ///
    /// # Errors
    /// When an option is out of range, or the size disagrees with the board.
    pub fn rules(&self) -> Result<Rules, OptionError> {
        self.check().map(|(rules, _)| rules)
    }

    pub(crate) fn check(&self) -> Result<(Rules, Option<Board>), OptionError> {
        let board = self.board.as_deref().map(Board::from_values).transpose()?;
        let (usual_side, merge, four_chance) = self.mode.defaults();
        let side = |asked: Option<usize>, given: Option<usize>, error| match (asked, given) {
            (Some(asked), _) if !SIDES.contains(&asked) => Err(error),
            (Some(asked), Some(given)) if asked != given => Err(OptionError::SizeConflict),
            _ => Ok(asked.or(given).unwrap_or(usual_side)),
        };
        let rows = side(self.rows, board.map(|b| b.rows()), OptionError::Rows)?;
        let cols = side(self.cols, board.map(|b| b.cols()), OptionError::Cols)?;

        let four_chance = self.four_chance.unwrap_or(four_chance);
        if !(0.0..=1.0).contains(&four_chance) {
            return Err(OptionError::FourChance);
        }
        let usual_target = 1 << USUAL_TARGET_EXPONENT.min(rows * cols);
        let target = self.target.unwrap_or(usual_target);
        if !target.is_power_of_two() || !(4..=LARGEST_TARGET).contains(&target) {
            return Err(OptionError::Target);
        }
        if self.seed.as_ref().is_some_and(|s| s.len() > LONGEST_SEED) {
            return Err(OptionError::Seed);
        }
        let rules = Rules {
            mode: self.mode,
            rows,
            cols,
            merge: self.merge.unwrap_or(merge),
            // -0 and 0 are one rule set, and must save alike.
            four_chance: four_chance.abs(),
            target,
        };
        Ok((rules, board))
    }
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        Self {
            mode: rules.mode,
            rows: Some(rules.rows),
            cols: Some(rules.cols),
            merge: Some(rules.merge),
            four_chance: Some(rules.four_chance),
            target: Some(rules.target),
            seed: None,
            board: None,
        }
    }
}

/// Why a game cannot start. The message names the option and what it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionError {
    /// No mode has this name.
    Mode,
    /// `rows` is out of range.
    Rows,
    /// `cols` is out of range.
    Cols,
    /// No merge rule has this name.
    Merge,
    /// `four_chance` is out of range.
    FourChance,
    /// `target` is no tile.
    Target,
    /// `seed` is too long.
    Seed,
    /// `board` is no board.
    Board(BoardError),
    /// `rows` or `cols` disagrees with `board`.
    SizeConflict,
    /// There is no seed, and the system has no random source.
    NoRandomSource,
}

impl From<BoardError> for OptionError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Mode => r#"mode must be "classic", "cascade" or "twos""#,
            Self::Rows => "rows must be a whole number from 2 to 8",
            Self::Cols => "cols must be a whole number from 2 to 8",
            Self::Merge => r#"merge must be "once" or "cascade""#,
            Self::FourChance => "fourChance must be a number from 0 to 1",
            Self::Target => "target must be a power of two from 4 to 2^40",
            Self::Seed => "seed must be a string of at most 1,000,000 bytes",
            Self::Board(error) => return error.fmt(f),
            Self::SizeConflict => "rows and cols must match the size of board, or be left out",
            Self::NoRandomSource => "seed must be given, as this system has no random source",
        })
    }
}

impl std::error::Error for OptionError {}
