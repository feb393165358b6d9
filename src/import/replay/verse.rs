//! A 2048verse replay (`.vrs`): a header, then three base-128 digits for each tile.

use std::fmt;

use super::{Fault, Imported, Move, Progress, Recording, before_fence, line_starts};
use crate::game::board::SIDES;
use crate::{Direction, Game, MOVE_LIMIT, MergeRule, Replay, Rules, Tile};

/// Records that only place a starting tile.
pub(super) const STARTING_TILES: usize = 2;
/// Each run of digits: its first character, and how many it has.
const DIGITS: [(u8, u8); 6] = [
    (b'0', 10),
    (b'a', 26),
    (b'A', 26),
    (0xc0, 64),
    (0xa4, 1),
    (0xbe, 1),
];
/// The base and the step of each band of times, in milliseconds.
const BANDS: [(u64, u64); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
/// The top eleven bits of a record whose time is unknown.
const UNTIMED: u32 = 0x7ff;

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

impl From<Fault> for VerseError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Tile(number) | Fault::Board(number) => Self::Tile(number),
            Fault::Move(number) => Self::Move(number),
        }
    }
}

pub(crate) struct Found<'a> {
    rows: &'a str,
    cols: &'a str,
    pub records: &'a str,
}

/// The text of a replay's file, which is Latin-1. In UTF-16 its characters differ only by zero bytes.
pub(crate) fn file_text(bytes: &[u8]) -> Option<String> {
    /// Room for a title and the header. Any other large file is then refused without being copied.
    const START: usize = 100_000;
    let latin1 = |bytes: &[u8]| -> String {
        let letters = bytes.iter().filter(|&&byte| byte != 0);
        letters.copied().map(char::from).collect()
    };
    let start = latin1(&bytes[..bytes.len().min(START)]);
    find(&crate::text::unquoted(&start))?;
    Some(latin1(bytes))
}

/// Looks for a line that starts `<rows>x<cols>-<tag>_`.
pub(crate) fn find(text: &str) -> Option<Found<'_>> {
    fn number(text: &str, end: char) -> Option<(&str, &str)> {
        let (digits, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
        Some((digits, rest.strip_prefix(end)?)).filter(|_| !digits.is_empty())
    }
    line_starts(text).find_map(|text| {
        let (rows, rest) = number(text, 'x')?;
        let (cols, rest) = number(rest, '-')?;
        let records = rest[rest.find(['_', '\n', '\r'])?..].strip_prefix('_')?;
        Some(Found {
            rows,
            cols,
            records: before_fence(records),
        })
    })
}

pub(crate) fn read(found: &Found, progress: Progress) -> Result<Imported, VerseError> {
    let side = |digits: &str| digits.parse().ok().filter(|side| SIDES.contains(side));
    let (rows, cols) = side(found.rows)
        .zip(side(found.cols))
        .ok_or(VerseError::Size)?;
    let letters =
        || (found.records.chars()).filter(|&letter| !letter.is_whitespace() && letter != '\u{1a}');
    if found.records.len() / 3 > MOVE_LIMIT && letters().count() / 3 > MOVE_LIMIT + STARTING_TILES {
        return Err(VerseError::TooLong);
    }
    let mut values = [None; 256];
    (0..)
        .zip(digits())
        .for_each(|(value, byte)| values[usize::from(byte)] = Some(value));

    let (mut recording, mut bits, mut count) = (Recording::new(rows, cols), 0u32, 0);
    let number = |count: usize| (count / 3 + 1).saturating_sub(STARTING_TILES);
    for letter in letters() {
        let value = values.get(letter as usize).copied().flatten();
        bits = bits << 7 | value.ok_or(VerseError::Digit(number(count), letter))?;
        count += 1;
        if count % 3 == 0 {
            let (record, time) = (Move(bits as u16 & 0x3ff), std::mem::take(&mut bits) >> 10);
            let (base, step) = BANDS[time as usize & 7];
            let ms = if time == UNTIMED {
                0
            } else {
                base + step * u64::from(time >> 3)
            };
            if count / 3 > STARTING_TILES {
                recording.push(record, ms);
            } else {
                recording.place(record)?;
            }
        }
    }
    if count % 3 > 0 || count / 3 < STARTING_TILES {
        return Err(VerseError::CutOff(number(count)));
    }
    Ok(recording.play(progress)?)
}

/// The digits from 0 to 127, in Latin-1.
fn digits() -> impl Iterator<Item = u8> {
    (DIGITS.into_iter()).flat_map(|(first, count)| first..=first + (count - 1))
}

/// Why a game cannot be written as a 2048verse replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToVerseError {
    /// Its merge rule or its chance of a 4 is not the classic one.
    Rules,
    /// It did not start from two tiles of 2 or 4, with no score.
    Start,
}

impl ToVerseError {
    /// As [`ImportError::facts`](crate::import::ImportError::facts).
    pub const fn facts(&self) -> (&'static str, [usize; 2]) {
        match self {
            Self::Rules => ("Verse", [0; 2]),
            Self::Start => ("VerseStart", [0; 2]),
        }
    }
}

impl Game {
    /// The moves up to this board, as a 2048verse replay with no times. Its file is this text in Latin-1.
    ///
    /// # Errors
    /// When the format cannot hold the game.
    pub fn to_verse(&self) -> Result<String, ToVerseError> {
        let (rules, start) = (self.rules(), self.start_board());
        if rules.merge != MergeRule::Once || rules.four_chance != Rules::default().four_chance {
            return Err(ToVerseError::Rules);
        }
        let cells = start
            .exponents()
            .iter()
            .enumerate()
            .filter(|(_, cell)| **cell > 0);
        let opening: Vec<_> = cells
            .map(|(index, cell)| Tile {
                cell: start.cell(index),
                value: 1 << cell,
            })
            .collect();
        if opening.len() != STARTING_TILES || start.largest_tile() > 4 || !self.is_score_whole() {
            return Err(ToVerseError::Start);
        }
        let mut replay = Replay::new(self.clone());
        replay.seek(0);
        let turns = std::iter::from_fn(|| replay.step()).map(|turn| (turn.direction, turn.spawn));
        let digits: Vec<_> = digits().map(char::from).collect();
        let mut text = format!("{}x{}-1_", rules.rows, rules.cols);
        for (direction, Tile { cell, value }) in opening
            .into_iter()
            .map(|tile| (Direction::Up, tile))
            .chain(turns)
        {
            let record = Move::new(direction, cell.row.into(), cell.col.into(), value == 4);
            let bits = UNTIMED << 10 | u32::from(record.0);
            text.extend([14, 7, 0].map(|shift| digits[bits as usize >> shift & 127]));
        }
        Ok(text)
    }
}

impl fmt::Display for ToVerseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rules => "A 2048verse replay holds only the classic rules: no cascade, and one 4 in ten new tiles.",
            Self::Start => "A 2048verse replay must start from two tiles of 2 or 4, and this game began from another board.",
        })
    }
}

impl std::error::Error for ToVerseError {}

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
