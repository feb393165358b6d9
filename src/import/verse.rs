//! A 2048verse replay (`.vrs`): a header, then three base-128 digits for each tile.

use std::fmt;

use super::{Progress, begin, report};
use crate::game::board::SIDES;
use crate::{Board, Cell, Direction, Game, GivenMove, MOVE_LIMIT, Tile};

/// Records that only place a starting tile.
const OPENING: usize = 2;
/// How many lines of title may come before the header.
const MOST_TITLE_LINES: usize = 20;
const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

/// Why a 2048verse replay is refused. Moves count from 1, and 0 stands for the starting tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerseError {
    /// The header's size is not from 2×2 to 8×8.
    Size,
    /// It has more than [`MOVE_LIMIT`] moves.
    TooLong,
    /// This move holds a character that is no digit.
    Digit(usize, char),
    /// It ends in the middle of this move.
    CutOff(usize),
    /// This move's tile is no 2 or 4, or has no free cell where it is said to be.
    Tile(usize),
    /// This move changes nothing.
    Move(usize),
}

pub(super) struct Replay<'a> {
    rows: &'a str,
    cols: &'a str,
    records: &'a str,
}

/// Looks for a line that starts `<rows>x<cols>-<number>_`.
pub(super) fn find(mut text: &str) -> Option<Replay<'_>> {
    for _ in 0..=MOST_TITLE_LINES {
        text = text.trim_start();
        if let Some(replay) = header(text) {
            return Some(replay);
        }
        text = text.split_once(['\n', '\r'])?.1;
    }
    None
}

fn header(text: &str) -> Option<Replay<'_>> {
    fn number(text: &str, end: char) -> Option<(&str, &str)> {
        let (digits, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
        Some((digits, rest.strip_prefix(end)?))
    }
    let (rows, rest) = number(text, 'x')?;
    let (cols, rest) = number(rest, '-')?;
    let (_, records) = number(rest, '_')?;
    Some(Replay {
        rows,
        cols,
        records,
    })
}

pub(super) fn read(source: &Replay, progress: Progress) -> Result<Game, VerseError> {
    let side = |digits: &str| digits.parse().ok().filter(|side| SIDES.contains(side));
    let (rows, cols) = side(source.rows)
        .zip(side(source.cols))
        .ok_or(VerseError::Size)?;
    let records = records(source.records)?;
    let (opening, moves) = records.split_at(OPENING);

    let mut board = Board::empty(rows, cols);
    for &record in opening {
        let Tile { cell, value } = given(record).spawn;
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        if row >= rows || col >= cols || value > 4 || board.exponents()[row * cols + col] != 0 {
            return Err(VerseError::Tile(0));
        }
        board.exponents_mut()[row * cols + col] = value.ilog2() as u8;
    }
    let mut game = begin(board, 0, moves.as_flattened())
        .expecting(moves.iter().copied().map(given))
        .map_err(|index| VerseError::Tile(index + 1))?;
    for (index, &record) in moves.iter().enumerate() {
        report(progress, index, moves.len());
        let direction = given(record).direction;
        if !game.step(direction) {
            let fault = if game.preview(direction).moved {
                VerseError::Tile
            } else {
                VerseError::Move
            };
            return Err(fault(index + 1));
        }
    }
    Ok(game)
}

/// The low ten bits of each record. The rest are times.
fn records(text: &str) -> Result<Vec<[u8; 2]>, VerseError> {
    let letters = || {
        text.chars()
            .filter(|&letter| !letter.is_whitespace() && letter != '\u{1a}')
    };
    if text.len() / 3 > MOVE_LIMIT && letters().count() / 3 > MOVE_LIMIT + OPENING {
        return Err(VerseError::TooLong);
    }
    let (mut records, mut bits, mut digits) = (Vec::new(), 0u32, 0);
    let next_move = |records: &Vec<_>| (records.len() + 1).saturating_sub(OPENING);
    for letter in letters() {
        bits = bits << 7 | digit(letter).ok_or(VerseError::Digit(next_move(&records), letter))?;
        digits = (digits + 1) % 3;
        if digits == 0 {
            records.push((std::mem::take(&mut bits) as u16 & 0x3ff).to_le_bytes());
        }
    }
    if digits > 0 || records.len() < OPENING {
        return Err(VerseError::CutOff(next_move(&records)));
    }
    Ok(records)
}

fn digit(letter: char) -> Option<u32> {
    let from = |first: char, value| u32::from(letter) - u32::from(first) + value;
    match letter {
        '0'..='9' => Some(from('0', 0)),
        'a'..='z' => Some(from('a', 10)),
        'A'..='Z' => Some(from('A', 36)),
        'À'..='ÿ' => Some(from('À', 62)),
        '¤' => Some(126),
        '¾' => Some(127),
        _ => None,
    }
}

fn given(record: [u8; 2]) -> GivenMove {
    let bits = u16::from_le_bytes(record);
    let (row, col) = ((bits >> 7 & 7) as u8, (bits >> 4 & 7) as u8);
    GivenMove {
        direction: DIRECTIONS[usize::from(bits & 3)],
        spawn: Tile {
            cell: Cell { row, col },
            value: 2 << (bits >> 2 & 3),
        },
    }
}

impl fmt::Display for VerseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |number| match number {
            0 => "its opening".into(),
            _ => format!("move {number}"),
        };
        f.write_str("This 2048verse replay ")?;
        match *self {
            Self::Size => f.write_str("must have 2 to 8 rows and 2 to 8 columns."),
            Self::TooLong => f.write_str("is too long: the limit is 10,262,272 moves."),
            Self::Digit(number, letter) => write!(
                f,
                "is damaged: {} holds U+{:04X}, which no replay does. Try the file itself, as it was downloaded.",
                place(number),
                u32::from(letter)
            ),
            Self::CutOff(number) => write!(f, "is cut off in {}.", place(number)),
            Self::Tile(number) => write!(
                f,
                "is damaged: a new tile in {} cannot be placed.",
                place(number)
            ),
            Self::Move(number) => write!(f, "is damaged: move {number} changes nothing."),
        }
    }
}

impl std::error::Error for VerseError {}
