//! The JSON that the original game, and its forks, keep under `gameState`.

use std::fmt;

use serde_json::Value;

use super::{Imported, game_from};
use crate::game::board::SIDES;
use crate::record::save::LARGEST_START_COUNT;
use crate::{Board, BoardError};

/// Why JSON is not the original game's save. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OriginalError {
    /// It is not JSON. The text gives the line and column.
    Json(String),
    /// It has no `grid.cells`.
    NoGrid,
    /// The grid is not from 2×2 to 8×8, or not of its stated size.
    Size,
    /// This column is not as long as the first.
    Column(usize),
    /// A cell is neither `null` nor a tile.
    Cell {
        /// Its row.
        row: usize,
        /// Its column.
        col: usize,
    },
    /// A tile's `position` is not the cell that holds it.
    Misplaced {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        col: usize,
    },
    /// Every cell is empty.
    NoTile,
    /// `score` is missing, or is no score.
    Score,
}

/// The object, without a title or the quotes that a browser's console puts around it.
pub(super) fn find(text: &str) -> Option<&str> {
    let opens = |&(at, _): &(usize, &str)| {
        let rest = text[at + 1..].trim_start();
        rest.is_empty() || rest.starts_with(['"', '\\', '}'])
    };
    let (start, _) = text.match_indices('{').find(opens)?;
    Some(
        text[start..].trim_end_matches(|letter: char| {
            letter.is_whitespace() || "\"'`;\u{1a}".contains(letter)
        }),
    )
}

pub(super) fn read(json: &str) -> Result<Imported, OriginalError> {
    let parse = |json: &str| {
        serde_json::from_str::<Value>(json).map_err(|cause| OriginalError::Json(cause.to_string()))
    };
    let mut state = match json.starts_with("{\\") {
        true => parse(&json.replace("\\\"", "\""))?,
        false => parse(json)?,
    };
    let score_in = |value: &Value| whole(value).filter(|&score| score <= LARGEST_START_COUNT);
    // A copy of all of localStorage has the save and the best score among its members.
    let best_score = score_in(&state["bestScore"]).filter(|&score| score > 0);
    match state.get("gameState") {
        Some(Value::String(inner)) => state = parse(inner)?,
        Some(inner) => state = inner.clone(),
        None => {}
    }
    let board = board(&state["grid"])?;
    let score = score_in(&state["score"]).ok_or(OriginalError::Score)?;
    Ok(Imported {
        best_score,
        ..game_from(board, score, &[]).into()
    })
}

fn board(grid: &Value) -> Result<Board, OriginalError> {
    let columns = grid["cells"].as_array().ok_or(OriginalError::NoGrid)?;
    let rows = columns
        .first()
        .and_then(Value::as_array)
        .map_or(0, Vec::len);
    let is_as_stated =
        whole(&grid["size"]).is_none_or(|size| [rows as u64, columns.len() as u64] == [size; 2]);
    if !SIDES.contains(&rows) || !SIDES.contains(&columns.len()) || !is_as_stated {
        return Err(OriginalError::Size);
    }
    let mut values = vec![vec![0; columns.len()]; rows];
    for (x, column) in columns.iter().enumerate() {
        let cells = column.as_array().filter(|cells| cells.len() == rows);
        for (y, cell) in cells
            .ok_or(OriginalError::Column(x + 1))?
            .iter()
            .enumerate()
        {
            if cell.is_null() {
                continue;
            }
            let (row, col, position) = (y + 1, x + 1, &cell["position"]);
            values[y][x] = whole(&cell["value"]).ok_or(OriginalError::Cell { row, col })?;
            let stated = [whole(&position["x"]), whole(&position["y"])];
            if !position.is_null() && stated != [Some(x as u64), Some(y as u64)] {
                return Err(OriginalError::Misplaced { row, col });
            }
        }
    }
    match Board::from_values(&values) {
        Ok(board) if board.largest_tile() == 0 => Err(OriginalError::NoTile),
        Ok(board) => Ok(board),
        Err(BoardError::Tile { row, col }) => Err(OriginalError::Cell {
            row: row + 1,
            col: col + 1,
        }),
        Err(_) => Err(OriginalError::Size),
    }
}

/// Some forks keep numbers as strings.
fn whole(value: &Value) -> Option<u64> {
    match value {
        Value::String(text) => super::whole_number(text),
        _ => super::as_whole(value.as_f64()?),
    }
}

impl fmt::Display for OriginalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This JSON is not a save of the original game: ")?;
        match self {
            Self::Json(cause) => write!(f, "{cause}."),
            Self::NoGrid => f.write_str("it has no grid.cells."),
            Self::Size => {
                f.write_str("the grid must have 2 to 8 rows and columns, as many as its size says.")
            }
            Self::Column(col) => write!(f, "column {col} must be as long as column 1."),
            Self::Cell { row, col } => write!(
                f,
                "row {row}, column {col} must be null or have a value that is a power of two from 2 to 2^30."
            ),
            Self::Misplaced { row, col } => write!(
                f,
                "the tile in row {row}, column {col} has another cell's position."
            ),
            Self::NoTile => f.write_str("the grid has no tile."),
            Self::Score => f.write_str("score must be a whole number from 0 to 2^50."),
        }
    }
}

impl std::error::Error for OriginalError {}
