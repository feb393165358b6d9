//! Makes a board of rows of fields, or names the first field or row that is wrong.

use super::PositionError;
use super::field::{Field, Kind};
use crate::Board;
use crate::game::board::{LARGEST_GIVEN_TILE, SIDES};
use crate::import::Refusal;

/// How much of a wrong cell a message repeats.
const LONGEST_QUOTE: usize = 20;

pub(super) fn board<'a>(rows: &[impl AsRef<[Field<'a>]>]) -> Result<Board, Refusal> {
    let rows = Vec::from_iter(rows.iter().map(AsRef::as_ref));
    let usual = commonest(rows.iter().map(|row| row.len()));
    for (row, fields) in (1..).zip(&rows) {
        if let Some((col, field)) = (1..).zip(*fields).find(|(_, field)| value(field).is_none()) {
            let text = field.text.chars().take(LONGEST_QUOTE).collect();
            return Err(match convert(&rows, value_as_exponent) {
                Some(board) => Refusal::among(PositionError::Exponents { row, col, text }, [board]),
                None => PositionError::Cell { row, col, text }.into(),
            });
        }
        let cells = fields.len();
        if cells != usual && SIDES.contains(&usual) {
            return Err(PositionError::Ragged { row, cells, usual }.into());
        }
    }
    let board = convert(&rows, value).ok_or(PositionError::Size {
        rows: rows.len(),
        cols: usual,
    })?;
    require_tile(board)
}

pub(super) fn require_tile(board: Board) -> Result<Board, Refusal> {
    match board.largest_tile() {
        0 => Err(PositionError::NoTile.into()),
        _ => Ok(board),
    }
}

fn convert(rows: &[&[Field]], value: fn(&Field) -> Option<u64>) -> Option<Board> {
    let values = rows.iter().map(|row| row.iter().map(value).collect());
    Board::from_values(&values.collect::<Option<Vec<Vec<_>>>>()?).ok()
}

fn value(field: &Field) -> Option<u64> {
    match field.kind {
        Kind::Blank | Kind::Mark => Some(0),
        Kind::Tile(value) => Some(value),
        Kind::Number | Kind::Word | Kind::Remark => None,
    }
}

fn value_as_exponent(field: &Field) -> Option<u64> {
    match value(field) {
        Some(0) => Some(0),
        _ => {
            (2u64.checked_pow(field.text.parse().ok()?)).filter(|&tile| tile <= LARGEST_GIVEN_TILE)
        }
    }
}

/// The commonest length, and the earlier in a tie.
pub(super) fn commonest(lengths: impl Iterator<Item = usize>) -> usize {
    // A board has few rows, and a text with many must not take quadratic time.
    let lengths = Vec::from_iter(lengths.take(16));
    let count = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    lengths.iter().copied().rev().max_by_key(count).unwrap_or(0)
}
