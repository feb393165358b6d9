//! A board code: one base-36 digit a cell, which is its tile's exponent.

use super::PositionError;
use super::field::{Field, Kind, count_written};
use super::line::{Line, after_label};
use super::rectangle::require_tile;
use crate::Board;
use crate::import::Refusal;

/// The sizes that 2048verse has. The number of cells tells them apart.
const SHAPES: [(usize, usize); 4] = [(2, 4), (3, 3), (3, 4), (4, 4)];
const LARGEST_EXPONENT: u32 = crate::game::board::LARGEST_GIVEN_TILE.ilog2();

/// The board as 2048verse writes it, if that can be read back.
pub fn board_code(board: &Board) -> Option<String> {
    let digits = board
        .exponents()
        .iter()
        .map(|&exponent| char::from_digit(exponent.into(), 36));
    digits
        .collect::<Option<String>>()
        .filter(|code| parse(code) == Some(*board))
}

/// Gives `None` if the text has no code, or has rows.
pub(super) fn read(lines: &[Line]) -> Option<Result<Board, Refusal>> {
    let mut found = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let text = after_label(line.text).unwrap_or(line.text);
        let text = text.trim().trim_matches('"');
        let groups = text.trim_start_matches("0x").split([' ', '/']);
        let four_lines = lines[index..].iter().take(4).map(|line| line.text.trim());
        let board = in_groups(groups.filter(|group| !group.is_empty()))
            .or_else(|| at_end_of(line.text))
            .or_else(|| in_groups(four_lines));
        let written = count_written(&line.fields);
        match board {
            Some(board) => found.push((line.number, board)),
            None if written > 1 && written * 2 > line.fields.len() => return None,
            None => {}
        }
    }
    match found[..] {
        [] => None,
        [(_, board)] => Some(require_tile(board)),
        [(first, _), (second, _), ..] => {
            let cause = PositionError::Boards([first, second]);
            let boards = found.iter().map(|&(_, board)| board);
            Some(Err(Refusal::among(cause, boards)))
        }
    }
}

/// A code ends its line. A short one must be alone or labelled, or a date would pass for a code.
fn at_end_of(line: &str) -> Option<Board> {
    let is_padding = |letter| " \t\"`".contains(letter);
    let line = line.trim_end_matches(|letter| is_padding(letter) || ",;".contains(letter));
    let word = line.rsplit([' ', '\t', '"', '`', ':', '=']).next()?;
    let before = line.strip_suffix(word)?.trim_end_matches(is_padding);
    let before = before.to_ascii_lowercase();
    let is_announced = before.is_empty() || before.ends_with("code:") || before.ends_with("code=");
    let is_tile = matches!(Field::new(word).kind, Kind::Tile(_)) && !word.starts_with('0');
    parse(word).filter(|board| !is_tile && (is_announced || board.exponents().len() == 16))
}

/// Sixteen digits in four groups.
fn in_groups<'a>(groups: impl Iterator<Item = &'a str>) -> Option<Board> {
    let groups = Vec::from_iter(groups);
    let is_group =
        |group: &&str| group.len() == 4 && (is_played(group) || !Field::new(group).is_word());
    // "1024 2048 4096 8192" is a row of tiles.
    let is_row = || groups.iter().all(|group| Field::new(group).is_written());
    (groups.len() == 4 && groups.iter().all(is_group) && !is_row())
        .then(|| parse(&groups.concat()))?
}

fn parse(word: &str) -> Option<Board> {
    let code = word.strip_prefix("0x").unwrap_or(word);
    let (rows, cols) = SHAPES
        .into_iter()
        .find(|(rows, cols)| rows * cols == code.len())?;
    // Most words are numbers in base 36.
    let is_word = |run: &str| run.len() > 2 && !is_played(run) || run == code && code.len() < 16;
    if code
        .split(|letter: char| letter.is_ascii_digit())
        .any(is_word)
    {
        return None;
    }
    let mut board = Board::empty(rows, cols);
    for (exponent, digit) in board.exponents_mut().iter_mut().zip(code.chars()) {
        *exponent = digit.to_digit(LARGEST_EXPONENT + 1)? as u8;
    }
    Some(board)
}

/// Whether no digit is past that of 131072, which no game on these sizes passes.
fn is_played(digits: &str) -> bool {
    digits.chars().all(|digit| digit.is_digit(18))
}
