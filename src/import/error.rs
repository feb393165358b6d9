//! Why an import is refused, whatever its format.

use std::fmt;

use super::{OriginalError, PositionError, VerseError};
use crate::record::RecordError;

/// Why [`Game::load`](crate::Game::load) gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImportError {
    /// It is longer than [`LONGEST_INPUT`](super::LONGEST_INPUT).
    TooLong,
    /// It holds no moves, and is longer than [`LONGEST_BOARD_TEXT`](super::LONGEST_BOARD_TEXT).
    TooLongForBoard,
    /// Its brackets nest deeper than [`DEEPEST_NESTING`](super::DEEPEST_NESTING).
    TooDeep,
    /// It is in no known format.
    Unknown,
    /// It is an export file.
    Export,
    /// It is one of our saves, or a link to one.
    Save(RecordError),
    /// It is a 2048verse replay.
    Verse(VerseError),
    /// It is JSON, as the original game saves it.
    Original(OriginalError),
    /// It is a typed position.
    Position(PositionError),
}

impl ImportError {
    /// A name for the kind of fault, and the numbers in its message, so that it can be translated.
    pub const fn facts(&self) -> (&'static str, [usize; 2]) {
        use {OriginalError as O, PositionError as P, RecordError as R, VerseError as V};
        match *self {
            Self::TooLong | Self::Save(R::TooLong) | Self::Verse(V::TooLong) => ("TooLong", [0; 2]),
            Self::TooLongForBoard | Self::Unknown => ("Unknown", [0; 2]),
            Self::TooDeep => ("TooDeep", [0; 2]),
            Self::Export => ("Export", [0; 2]),
            Self::Save(R::CutOff) => ("CutOff", [0; 2]),
            Self::Save(R::Newer(_)) => ("Newer", [0; 2]),
            Self::Save(R::Move(number)) => ("Move", [number as usize, 0]),
            Self::Verse(
                V::Move(number) | V::Digit(number, _) | V::CutOff(number) | V::Tile(number),
            ) if number > 0 => ("Move", [number, 0]),
            Self::Verse(V::Size) | Self::Original(O::Size) | Self::Position(P::Size { .. }) => {
                ("Size", [0; 2])
            }
            Self::Original(O::Cell { row, col } | O::Misplaced { row, col })
            | Self::Position(P::Cell { row, col, .. }) => ("Cell", [row, col]),
            Self::Position(P::Ragged { row, cells, .. }) => ("Ragged", [row, cells]),
            Self::Position(P::AmbiguousRow(row)) => ("Row", [row, 0]),
            Self::Position(P::AmbiguousColumn(col)) => ("Column", [col, 0]),
            Self::Position(P::NoTile) | Self::Original(O::NoTile) => ("NoTile", [0; 2]),
            Self::Save(_) | Self::Verse(_) | Self::Original(_) | Self::Position(_) => {
                ("Damaged", [0; 2])
            }
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "This input is too long: the limit is 40,000,000 bytes.",
            Self::TooLongForBoard => "This is no save or replay, and too long for a board: the limit is 100,000 bytes.",
            Self::TooDeep => "This input is nested too deeply: the limit is 16 levels.",
            Self::Unknown => "This is in an unknown format. Give a save, a link to a game, a 2048verse replay, the original game's JSON, or rows of tiles.",
            Self::Export => "This is an export file, not one game. Open it with Import in the menu.",
            Self::Save(cause) => return cause.fmt(f),
            Self::Verse(cause) => return cause.fmt(f),
            Self::Original(cause) => return cause.fmt(f),
            Self::Position(cause) => return cause.fmt(f),
        })
    }
}

impl std::error::Error for ImportError {}

macro_rules! wraps {
    ($($variant:ident($cause:ty)),*) => {$(
        impl From<$cause> for ImportError {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause)
            }
        }
    )*};
}
wraps!(
    Save(RecordError),
    Verse(VerseError),
    Original(OriginalError),
    Position(PositionError)
);
