//! A grid of tiles.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

/// How many rows, and how many columns, a board may have.
pub(crate) const SIDES: RangeInclusive<usize> = 2..=8;
const MOST_CELLS: usize = 64;
/// Leaves room for every merge and score to stay exact as a JavaScript number.
pub(crate) const LARGEST_GIVEN_TILE: u64 = 1 << 30;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    /// Rows above this one.
    pub row: u8,
    /// Columns to the left of this one.
    pub col: u8,
}

/// A grid of 2 to 8 rows and 2 to 8 columns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = "number[][]")
)]
pub struct Board {
    rows: u8,
    cols: u8,
    exponents: [u8; MOST_CELLS],
}

impl Board {
    /// The caller has checked both sides against [`SIDES`].
    pub(crate) const fn empty(rows: usize, cols: usize) -> Self {
        Self {
            rows: rows as u8,
            cols: cols as u8,
            exponents: [0; MOST_CELLS],
        }
    }

    /// Makes a board from rows of tile values, top first, with 0 for an empty cell.
    ///
    /// # Errors
    /// When the rows do not form a rectangle of an allowed size, or a value is
    /// not 0 or a power of two from 2 to 2^30.
    pub fn from_values<Row: AsRef<[u64]>>(rows: &[Row]) -> Result<Self, BoardError> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        if !SIDES.contains(&rows.len()) || !SIDES.contains(&cols) {
            return Err(BoardError::Size);
        }
        let mut board = Self::empty(rows.len(), cols);
        for (row, values) in rows.iter().enumerate() {
            if values.as_ref().len() != cols {
                return Err(BoardError::Ragged { row });
            }
            for (col, &value) in values.as_ref().iter().enumerate() {
                board.exponents[row * cols + col] = match value {
                    0 => 0,
                    2..=LARGEST_GIVEN_TILE if value.is_power_of_two() => value.ilog2() as u8,
                    _ => return Err(BoardError::Tile { row, col }),
                };
            }
        }
        Ok(board)
    }

    /// The number of rows.
    pub const fn rows(&self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(&self) -> usize {
        self.cols as usize
    }

    /// Rows of tile values, top first, with 0 for an empty cell.
    pub fn values(&self) -> Vec<Vec<u64>> {
        self.exponents()
            .chunks(self.cols())
            .map(|row| row.iter().copied().map(tile_value).collect())
            .collect()
    }

    /// The cells row by row: `n` for a tile of 2^n, and 0 for an empty cell.
    pub fn exponents(&self) -> &[u8] {
        &self.exponents[..self.rows() * self.cols()]
    }

    /// The value of the largest tile, or 0 on an empty board.
    pub fn largest_tile(&self) -> u64 {
        tile_value(self.exponents().iter().copied().max().unwrap_or(0))
    }

    pub(crate) fn exponents_mut(&mut self) -> &mut [u8] {
        let cells = self.rows() * self.cols();
        &mut self.exponents[..cells]
    }

    pub(crate) const fn cell(&self, index: usize) -> Cell {
        Cell {
            row: index as u8 / self.cols,
            col: index as u8 % self.cols,
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(serializer)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.values())
    }
}

pub(crate) const fn tile_value(exponent: u8) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

/// Why some rows of values are not a board. Fields count from 0, messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// There are too few or too many rows or columns.
    Size,
    /// A row's length differs from the first row's.
    Ragged {
        /// The row that differs.
        row: usize,
    },
    /// A value is no tile.
    Tile {
        /// The value's row.
        row: usize,
        /// The value's column.
        col: usize,
    },
}

impl BoardError {
    /// A name for the kind of fault, and the numbers in its message, so that it can be translated.
    pub const fn facts(&self) -> (&'static str, [usize; 2]) {
        match *self {
            Self::Size => ("SavedSize", [0; 2]),
            Self::Ragged { row } => ("Ragged", [row + 1, 0]),
            Self::Tile { row, col } => ("Tile", [row + 1, col + 1]),
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => f.write_str("board must be an array of 2 to 8 rows of 2 to 8 numbers"),
            Self::Ragged { row } => write!(f, "board row {} must be as long as row 1", row + 1),
            Self::Tile { row, col } => write!(
                f,
                "board row {}, column {} must be 0 or a power of two from 2 to 2^30",
                row + 1,
                col + 1
            ),
        }
    }
}

impl std::error::Error for BoardError {}
