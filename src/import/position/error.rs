//! Why text is not one position.

use std::fmt;

/// Why text is not a position. Rows and columns are the board's, and count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// It is not from 2×2 to 8×8.
    Size {
        /// The rows found.
        rows: usize,
        /// The cells in the first.
        cols: usize,
    },
    /// A row is longer or shorter than most.
    Ragged {
        /// The row.
        row: usize,
        /// Its cells.
        cells: usize,
        /// The cells that most rows have.
        usual: usize,
    },
    /// A cell is neither a tile nor empty.
    Cell {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
        /// The start of what it holds.
        text: String,
    },
    /// This row may be empty cells, or only layout.
    AmbiguousRow(usize),
    /// This column may be empty cells, or only layout.
    AmbiguousColumn(usize),
    /// The brackets after this many rows are not those of an array of rows.
    Brackets(usize),
    /// Every cell is empty.
    NoTile,
    /// A cell is no tile, but all would be if they were exponents.
    Exponents {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
        /// What it holds.
        text: String,
    },
    /// There is more than one board. These are the lines of the text on which the first two start.
    Boards([usize; 2]),
    /// Words part the row on this line of the text from the one before.
    Parted(usize),
    /// This line of the text may be a row, or words about the board.
    Sentence(usize),
    /// Its empty cells are only spaces, and a whole row or column of those may be unseen.
    Unseen,
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ADVICE: &str =
            "may be empty cells or only layout. Write 0 in each empty cell, or remove it.";
        f.write_str("In this position, ")?;
        match self {
            Self::Size { rows, cols } => write!(
                f,
                "the board is {rows}×{cols}, but must have 2 to 8 rows and 2 to 8 columns. End each row with a new line or \"/\"."
            ),
            Self::Ragged { row, cells, usual } => write!(
                f,
                "row {row} should have {usual} cells, but has {cells}. Write 0 for an empty cell."
            ),
            Self::Cell { row, col, text } => write!(
                f,
                "row {row}, column {col} holds \"{text}\". It must be empty or a power of two from 2 to 2^30."
            ),
            Self::AmbiguousRow(row) => write!(f, "row {row} {ADVICE}"),
            Self::AmbiguousColumn(col) => write!(f, "column {col} {ADVICE}"),
            Self::Brackets(0) => f.write_str("the brackets of row 1 do not match."),
            Self::Brackets(rows) => write!(f, "the brackets after row {rows} do not match."),
            Self::Exponents { row, col, text } => write!(
                f,
                "row {row}, column {col} holds \"{text}\", which is no tile. If the numbers are exponents, write each tile's value."
            ),
            Self::Boards([first, second]) if first == second => write!(
                f,
                "line {first} seems to start two boards, side by side. Give one board."
            ),
            Self::Boards([first, second]) => write!(
                f,
                "one board starts on line {first}, and another on line {second}. Give one board."
            ),
            Self::Parted(line) => write!(
                f,
                "line {line} looks like a row, but words part it from the row before. Keep only the board's rows."
            ),
            Self::Sentence(line) => write!(
                f,
                "line {line} may be a row or a remark. Remove its words, or all of it."
            ),
            Self::Unseen => f.write_str(
                "the empty cells are only spaces, so a row or a column may be missing. Write 0 in each empty cell.",
            ),
            Self::NoTile => f.write_str("there is no tile."),
        }
    }
}

impl std::error::Error for PositionError {}
