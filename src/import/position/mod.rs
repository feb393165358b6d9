//! Reads a position as people type it. `docs/imports.md` states the grammar, and each step has a module:
//!
//! 1. [`characters`] gives each digit, separator and line end one spelling.
//! 2. [`brackets`] and [`line`] cut the text into lines: a label, [`field`]s and a remark.
//! 3. [`rows`] picks the lines that could be rows.
//! 4. [`layout`] takes away frames and padding, and refuses what has several readings.
//! 5. [`rectangle`] makes a board of the fields that are left.
//!
//! A board [`code`], and columns that are [`aligned`] by spaces alone, have no separators to go by.

mod aligned;
mod brackets;
mod characters;
mod code;
mod error;
mod field;
mod layout;
mod line;
mod rectangle;
mod rows;

pub(super) use characters::normalize;
pub use code::board_code;
pub use error::PositionError;

use super::{ImportError, Refusal};
use crate::Board;

pub(super) fn read(text: &str) -> Result<Board, Refusal> {
    let text = characters::hashes_to_dots(normalize(text));
    let segments = brackets::segments(&text)?;
    let lines = line::parse_all(&segments);
    if let Some(result) = code::read(&lines) {
        return result;
    }
    let rows = rows::select(&lines);
    if rows.iter().all(line::Line::is_blank) {
        return Err(ImportError::Unknown.into());
    }
    aligned::read(&lines, &rows).unwrap_or_else(|| layout::read(rows))
}

/// A board as rows of tiles, which [`Game::load`](crate::Game::load) reads back.
pub fn board_text(board: &Board) -> String {
    let width = board.largest_tile().to_string().len();
    let row = |row: &Vec<u64>| {
        let cells: Vec<_> = row.iter().map(|value| format!("{value:width$}")).collect();
        cells.join(" ")
    };
    board
        .values()
        .iter()
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}
