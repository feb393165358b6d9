//! A position as people post it. `docs/imports.md` has the grammar: text is cut into lines, lines into
//! fields, and the rows among them must make one rectangle of cells.

mod aligned;
mod brackets;
mod code;
mod error;
mod field;
mod hashes;
mod line;
mod rectangle;
mod rows;
mod trim;

pub use code::board_code;
pub use error::PositionError;

use super::{ImportError, Refusal};
use crate::Board;
use line::Line;

pub(super) fn read(text: &str) -> Result<Board, Refusal> {
    let text = hashes::as_dots(plain(text));
    let pieces = brackets::lines(&text)?;
    let lines = Line::all(&pieces);
    if let Some(read) = code::read(&lines) {
        return read;
    }
    let rows = rows::among(&lines);
    if rows.iter().all(|row| row.is_blank()) {
        return Err(ImportError::Unknown.into());
    }
    aligned::read(&lines, &rows).unwrap_or_else(|| rectangle::read(rows))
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

/// The text with ASCII for every digit, separator and line end, and without a terminal's colours.
pub(super) fn plain(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let uncoloured = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, rest)| rest));
    let text: String = std::iter::once(first).chain(uncoloured).collect();
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(narrow)
        .collect()
}

fn narrow(letter: char) -> Option<char> {
    Some(match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0)?,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' => letter,
        '、' => ',',
        '。' | '·' | '・' | '•' | '□' | '▢' | '⬜' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    })
}
