//! Why an import is refused, whatever its format.

use std::fmt;

use super::{NextError, OriginalError, PositionError, VerseError};
use crate::record::RecordError;
use crate::{Board, text};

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
    /// It is an export file, or a part of one.
    Export,
    /// It is one of our saves, or a link to one.
    Save(RecordError),
    /// It is a 2048verse replay.
    Verse(VerseError),
    /// It is JSON, as the original game saves it.
    Original(OriginalError),
    /// It is a typed position.
    Position(PositionError),
    /// It is a 2048next replay.
    Next(NextError),
    /// It is no replay's file, and not text in UTF-8, or in UTF-16 with a byte order mark.
    NotText,
    /// It holds several different saves or replays.
    Several,
}

/// Why [`read`](super::read) gives no game, and what the input may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// Why.
    pub cause: ImportError,
    /// The boards that a position could be, for a person to choose from. There are at most eight.
    pub readings: Vec<Board>,
}

impl Refusal {
    pub(super) fn among(cause: PositionError, readings: impl IntoIterator<Item = Board>) -> Self {
        let readings = readings
            .into_iter()
            .filter(|board| board.largest_tile() > 0);
        Self {
            cause: cause.into(),
            readings: readings.take(8).collect(),
        }
    }
}

impl From<ImportError> for Refusal {
    fn from(cause: ImportError) -> Self {
        Self {
            cause,
            readings: Vec::new(),
        }
    }
}

impl From<PositionError> for Refusal {
    fn from(cause: PositionError) -> Self {
        Self::among(cause, [])
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for Refusal {}

impl ImportError {
    /// A name for the kind of fault, and the numbers in its message, so that it can be translated.
    pub const fn facts(&self) -> (&'static str, [usize; 2]) {
        use {
            NextError as N, OriginalError as O, PositionError as P, RecordError as R,
            VerseError as V,
        };
        match *self {
            Self::TooLong | Self::Save(R::TooLong) => ("TooLong", [0; 2]),
            Self::Verse(V::TooLong) | Self::Next(N::TooLong) => ("TooManyMoves", [0; 2]),
            Self::TooLongForBoard => ("TooLongForBoard", [0; 2]),
            Self::Unknown | Self::Original(O::NoGrid) => ("Unknown", [0; 2]),
            Self::TooDeep => ("TooDeep", [0; 2]),
            Self::Export => ("Export", [0; 2]),
            Self::NotText => ("NotText", [0; 2]),
            Self::Several => ("Several", [0; 2]),
            Self::Save(R::LinkTooLong) => ("LinkTooLong", [0; 2]),
            Self::Save(R::CutOff) | Self::Verse(V::CutOff(0)) => ("CutOff", [0; 2]),
            Self::Save(R::Newer(_)) => ("Newer", [0; 2]),
            Self::Save(R::MissingPiece) => ("MissingMoves", [0; 2]),
            Self::Save(R::Move(number)) => ("Move", [number as usize, 0]),
            Self::Verse(
                V::Move(number) | V::Digit(number, _) | V::CutOff(number) | V::Tile(number),
            )
            | Self::Next(N::Move(number) | N::Undo(number))
                if number > 0 =>
            {
                ("Move", [number, 0])
            }
            Self::Next(N::Format(_)) => ("Format", [0; 2]),
            Self::Next(N::Rule(_)) => ("Rule", [0; 2]),
            Self::Verse(V::Size) | Self::Next(N::Size) | Self::Original(O::Size) => {
                ("SavedSize", [0; 2])
            }
            Self::Original(O::Cell { row, col } | O::Misplaced { row, col }) => {
                ("SavedCell", [row, col])
            }
            Self::Position(P::Size { rows, cols }) => ("Size", [rows, cols]),
            Self::Position(P::Cell { row, col, .. }) => ("Cell", [row, col]),
            Self::Position(P::Exponents { row, col, .. }) => ("Exponents", [row, col]),
            Self::Position(P::Ragged { row, cells, .. }) => ("Ragged", [row, cells]),
            Self::Position(P::AmbiguousRow(row)) => ("Row", [row, 0]),
            Self::Position(P::AmbiguousColumn(col)) => ("Column", [col, 0]),
            Self::Position(P::Brackets(0)) => ("Brackets", [1, 0]),
            Self::Position(P::Brackets(row)) => ("Brackets", [row, 0]),
            Self::Position(P::Boards([line, other])) if line == other => ("SideBySide", [line, 0]),
            Self::Position(P::Boards([line, other])) => ("Boards", [line, other]),
            Self::Position(P::Parted(line) | P::Sentence(line)) => ("Line", [line, 0]),
            Self::Position(P::Unseen) => ("Unseen", [0; 2]),
            Self::Position(P::NoTile) | Self::Original(O::NoTile) => ("NoTile", [0; 2]),
            Self::Save(R::Unknown | R::Garbled | R::Invalid(_))
            | Self::Verse(V::Move(_) | V::Digit(..) | V::CutOff(_) | V::Tile(_))
            | Self::Next(N::Checksum | N::Record(_) | N::Move(_) | N::Undo(_))
            | Self::Original(O::Json(_) | O::Column(_) | O::Score) => ("Damaged", [0; 2]),
        }
    }

    /// What its message quotes: a cell's content or a format's name, which need no translation.
    pub fn quote(&self) -> Option<&str> {
        match self {
            Self::Position(
                PositionError::Cell { text, .. } | PositionError::Exponents { text, .. },
            )
            | Self::Next(NextError::Format(text)) => Some(text),
            _ => None,
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "This input is too long: the limit is 40,000,000 bytes.",
            Self::TooLongForBoard => "This is no save or replay, and too long for a board: the limit is 100,000 bytes.",
            Self::TooDeep => "This input is nested too deeply: the limit is 16 levels.",
            Self::Unknown => "This is in an unknown format. Give a save, a link to a game, a replay from 2048verse or 2048next, the original game's JSON, a GNOME 2048 save, or rows of tiles.",
            Self::Export => "This is an export file, not one game. Open it with Import in the menu.",
            Self::NotText => text::NOT_TEXT,
            Self::Several => "This text holds more than one game. Give one save or replay at a time.",
            Self::Save(cause) => return cause.fmt(f),
            Self::Verse(cause) => return cause.fmt(f),
            Self::Next(cause) => return cause.fmt(f),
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
    Next(NextError),
    Original(OriginalError),
    Position(PositionError)
);
