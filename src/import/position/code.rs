//! A board code: one base-36 digit a cell, which is its tile's exponent.

use super::PositionError;
use super::field::{Field, Kind};
use super::line::{Line, after_label};
use crate::Board;
use crate::import::Refusal;

/// The sizes that 2048verse has. The number of cells tells them apart.
const SHAPES: [(usize, usize); 4] = [(2, 4), (3, 3), (3, 4), (4, 4)];
const LARGEST_EXPONENT: u32 = crate::game::board::LARGEST_GIVEN_TILE.ilog2();
/// That of 131072, which no game on those sizes passes.
const LARGEST_PLAYED: char = 'h';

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
    let (mut found, mut numbers) = (Vec::new(), Vec::new());
    for line in lines {
        let is_row = line.cells.len() > 1
            && line.cells.iter().filter(|field| field.is_written()).count() * 2 > line.cells.len();
        match grouped(after_label(line.text).unwrap_or(line.text)).or_else(|| {
            line.text
                .split([' ', '\t', ':', '=', '"', '`'])
                .find_map(|word| alone(line, word))
        }) {
            Some(board) => {
                found.push(board);
                numbers.push(line.number);
            }
            None if is_row => return None,
            None => {}
        }
    }
    for four in lines
        .windows(4)
        .filter(|four| four.iter().all(|line| line.text.trim().len() == 4))
    {
        if let Some(board) = grouped(
            &four
                .iter()
                .map(|line| line.text.trim())
                .collect::<Vec<_>>()
                .join(" "),
        ) {
            found.push(board);
            numbers.push(four[0].number);
        }
    }
    Some(match found[..] {
        [] => return None,
        [board] => with_tile(board),
        _ => Err(Refusal::among(
            PositionError::Boards([numbers[0], numbers[1]]),
            found,
        )),
    })
}

fn with_tile(board: Board) -> Result<Board, Refusal> {
    (board.largest_tile() > 0)
        .then_some(board)
        .ok_or(PositionError::NoTile.into())
}

/// A code ends its line, after a label at most. In a sentence, a date would pass for one, and
/// anywhere a tile of eight digits would.
fn alone(line: &Line, word: &str) -> Option<Board> {
    let is_tile = matches!(Field::new(word).kind, Kind::Tile(_)) && !word.starts_with('0');
    let board = parse(word).filter(|_| !is_tile)?;
    let before = line
        .text
        .trim_end_matches([' ', '\t', '"', '`', ',', ';'])
        .strip_suffix(word)?;
    let before = before.trim_end_matches([' ', '\t', '"', '`']);
    let is_long = board.exponents().len() == 16;
    (before.is_empty()
        || is_long
        || before.to_ascii_lowercase().ends_with("code:")
        || before.ends_with("code="))
    .then_some(board)
}

/// Sixteen digits in four groups.
fn grouped(text: &str) -> Option<Board> {
    let text = text.trim().trim_matches('"');
    let groups: Vec<_> = text
        .trim_start_matches("0x")
        .split([' ', '/'])
        .filter(|group| !group.is_empty())
        .take(5)
        .collect();
    // "1024 2048 4096 8192" is a row of tiles.
    let is_row = groups.iter().all(|group| Field::new(group).is_written());
    let has_words = groups.iter().any(|group| {
        Field::new(group).kind == Kind::Word && !group.chars().all(|letter| letter.is_digit(18))
    });
    (groups.len() == 4 && groups.iter().all(|group| group.len() == 4) && !is_row && !has_words)
        .then(|| parse(&groups.concat()))?
}

fn parse(word: &str) -> Option<Board> {
    let code = word.strip_prefix("0x").unwrap_or(word);
    let (rows, cols) = SHAPES
        .into_iter()
        .find(|(rows, cols)| rows * cols == code.len())?;
    let code = code.to_ascii_lowercase();
    // Most words are numbers in base 36.
    let is_word = |run: &str| {
        run.len() > 2 && run.chars().any(|letter| letter > LARGEST_PLAYED)
            || run.len() == code.len() && cols * rows < 16
    };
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
