//! Why a record is refused.

use std::fmt;

/// Why some text does not open as a save, or as another record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`LONGEST_RECORD`](super::LONGEST_RECORD).
    TooLong,
    /// It does not start as this kind of record does.
    Unknown,
    /// Its end is missing.
    CutOff,
    /// It holds a character that no record does, or fails its checksum.
    Garbled,
    /// It is whole, but in a later format version.
    Newer(u64),
    /// It is whole, but the named field cannot be right.
    Invalid(&'static str),
    /// This move, counted from 1, cannot be played.
    Move(u64),
    /// An earlier piece of a stored game is gone.
    MissingPiece,
    /// It is a challenge, and longer than a link may be.
    LinkTooLong,
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This save ")?;
        match self {
            Self::TooLong => f.write_str("is too long: the limit is 40,000,000 characters."),
            Self::LinkTooLong => {
                f.write_str("is too long for a challenge link: the limit is 20,000 characters.")
            }
            Self::Unknown => f.write_str("is in an unknown format: ours start with \"t48g\"."),
            Self::CutOff => f.write_str("is cut off: its end is missing."),
            Self::Garbled => f.write_str("is damaged: its checksum does not match."),
            Self::Newer(version) => write!(f, "is from a newer version (format {version})."),
            Self::Invalid(field) => write!(f, "is damaged: it has an invalid {field}."),
            Self::Move(number) => write!(f, "is damaged: move {number} cannot be played."),
            Self::MissingPiece => f.write_str("is incomplete: its earlier moves are missing."),
        }
    }
}

impl std::error::Error for RecordError {}
