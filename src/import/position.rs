//! A position as people type it: rows of values, an array of rows, or sixteen hex digits.

use std::fmt;

use super::begin;
use super::grid::{self, Row, value};
use crate::game::board::SIDES;
use crate::{Board, Game};

/// How much of a wrong cell a message repeats.
const LONGEST_QUOTE: usize = 20;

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
}

/// Gives `None` for text with nothing like a row in it.
pub(super) fn read(text: &str) -> Result<Option<Game>, PositionError> {
    let lines: Vec<_> = text.lines().filter(|line| !is_blank(line)).collect();
    let board = match (hex(&lines), array(&lines)) {
        (Some(board), _) => board,
        (_, Some(array)) => board(&array_rows(&array)?)?,
        _ => match grid::rows(&lines)? {
            rows if rows.is_empty() => return Ok(None),
            rows => board(&rows)?,
        },
    };
    if board.largest_tile() == 0 {
        return Err(PositionError::NoTile);
    }
    Ok(Some(begin(board, 0, &[])))
}

/// Tabs alone may be a row of empty cells.
fn is_blank(line: &str) -> bool {
    line.trim_matches(' ').is_empty() || line.trim_start().starts_with("```")
}

fn are_titles(lines: &[&str]) -> bool {
    lines
        .iter()
        .all(|line| line.trim().is_empty() || grid::is_title(line, 0))
}

/// One exponent a cell, in one run or in four groups.
fn hex(lines: &[&str]) -> Option<Board> {
    let last = lines.iter().rposition(|line| !line.trim().is_empty())?;
    let line = lines[last].trim().trim_matches('"');
    let groups: Vec<_> = line
        .strip_prefix("0x")
        .unwrap_or(line)
        .split([' ', '/'])
        .filter(|group| !group.is_empty())
        .collect();
    // "1024 2048 4096 8192" is a row of tiles.
    let is_grouped = groups.iter().all(|group| group.len() == 4)
        && groups.iter().any(|group| value(group).is_none());
    let digits = groups.concat();
    if digits.len() != 16 || !(groups.len() == 1 || is_grouped) || !are_titles(&lines[..last]) {
        return None;
    }
    let mut board = Board::empty(4, 4);
    for (exponent, digit) in board.exponents_mut().iter_mut().zip(digits.chars()) {
        *exponent = digit.to_digit(16)? as u8;
    }
    Some(board)
}

/// All from the first line that opens an array.
fn array(lines: &[&str]) -> Option<String> {
    let opens = |line: &&str| {
        let rest = line.trim().strip_prefix('[').map(str::trim_start);
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphabetic) || rest.starts_with("null"))
    };
    let first = lines.iter().position(opens)?;
    are_titles(&lines[..first]).then(|| lines[first..].join(" ").replace('\t', " "))
}

/// Takes what Python and NumPy print too, so it needs no commas and allows one at the end.
fn array_rows(text: &str) -> Result<Vec<Row<'_>>, PositionError> {
    let is_gap = |letter| matches!(letter, ' ' | ',' | ';');
    let text = text.trim_matches(is_gap);
    let inner = text
        .strip_prefix('[')
        .filter(|inner| inner.trim_start().starts_with('['));
    let (mut rest, mut rows) = (inner.unwrap_or(text).trim_start(), Vec::new());
    while let Some((row, after)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        rows.push(grid::fields(row.trim_end().trim_end_matches(',')));
        rest = after.trim_start_matches(is_gap);
    }
    match (inner, rest) {
        (Some(_), "]") | (None, "") => Ok(rows),
        _ => Err(PositionError::Brackets(rows.len())),
    }
}

fn board(rows: &[Row]) -> Result<Board, PositionError> {
    let usual = grid::usual_length(rows);
    let size = PositionError::Size {
        rows: rows.len(),
        cols: usual,
    };
    let mut values = Vec::new();
    for (row, fields) in (1..).zip(rows) {
        let cell = |(col, field): (usize, &&str)| {
            let text = field.chars().take(LONGEST_QUOTE).collect();
            value(field).ok_or(PositionError::Cell { row, col, text })
        };
        values.push((1..).zip(fields).map(cell).collect::<Result<Vec<_>, _>>()?);
        if fields.len() != usual && SIDES.contains(&usual) {
            return Err(PositionError::Ragged {
                row,
                cells: fields.len(),
                usual,
            });
        }
    }
    Board::from_values(&values).map_err(|_| size)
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
            Self::NoTile => f.write_str("there is no tile."),
        }
    }
}

impl std::error::Error for PositionError {}
