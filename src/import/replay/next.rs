//! A 2048next replay (`RPL1`), as a file or in base64.

use std::fmt;

use base64ct::{Base64Unpadded, Encoding};

use super::{CLOCKWISE, Fault, Imported, Move, Progress, Recording, line_starts};
use crate::game::board::{LARGEST_GIVEN_TILE, SIDES};
use crate::record::envelope::crc32;
use crate::{Board, Direction, MOVE_LIMIT};

const MAGIC: &[u8] = b"RPL1";
const PREFIX: &str = "REPLAY_v1RPL_B64_";
const HAS_START_DATE: u8 = 1;
const HAS_WIDE_TILES: u8 = 8;
/// The site's modes in which tiles move or score differently: the prefix of each name, and what to call it.
const OTHER_MODES: [(&str, &str); 7] = [
    ("fib", "Fibonacci tiles"),
    ("diag", "diagonal moves"),
    ("capped", "capped tiles"),
    ("combo", "combo scores"),
    ("item", "items"),
    ("obstacle", "obstacles"),
    ("stone", "stone tiles"),
];
/// How much of a name a message repeats.
const LONGEST_NAME: usize = 40;

/// Why a 2048next replay is refused. Moves count from 1, and 0 stands for the starting tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NextError {
    /// It fails its checksum: it is cut off, or has been changed.
    Checksum,
    /// Its size is not from 2×2 to 8×8.
    Size,
    /// It has more than [`MOVE_LIMIT`] moves.
    TooLong,
    /// It has a rule that this game lacks.
    Rule(String),
    /// The record at this byte is unknown, or ends early.
    Record(usize),
    /// After this move, it takes back more moves than it has made.
    Undo(usize),
    /// This move cannot be played, or does not give the board that was recorded.
    Move(usize),
    /// It is in another of that site's formats, which has this name.
    Format(String),
}

impl From<Fault> for NextError {
    fn from(fault: Fault) -> Self {
        let (Fault::Tile(number) | Fault::Move(number) | Fault::Board(number)) = fault;
        Self::Move(number)
    }
}

pub(crate) fn is_file(bytes: &[u8]) -> bool {
    // A file has its flags two bytes after the magic, where a title that starts `RPL1` would have a letter.
    bytes.starts_with(MAGIC) && bytes.get(MAGIC.len() + 1).is_none_or(|&flags| flags < b' ')
}

/// The text from the start of the base64 on.
pub(crate) fn find(text: &str) -> Option<&str> {
    Some(text.split_once(PREFIX)?.1)
}

/// The base64 of each replay in the text, up to its first break.
pub(super) fn first_words(text: &str) -> impl Iterator<Item = &str> {
    let replays = text.split(PREFIX).skip(1);
    let words = replays.filter_map(|rest| rest.split(|letter| !is_base64(letter)).next());
    words.filter(|word| !word.is_empty())
}

/// Names the site's other formats, which would otherwise be taken for a wrong position.
pub(crate) fn other_format(text: &str) -> Option<NextError> {
    let version = text.split("REPLAY_v").skip(1).find_map(|rest| {
        let (version, _) = rest.split_once('_')?;
        let is_version = version.starts_with(|letter: char| letter.is_ascii_digit())
            && version.len() <= LONGEST_NAME
            && version.chars().all(|letter| letter.is_ascii_alphanumeric());
        is_version.then_some(version)
    });
    let has_member = |name: &str| text.contains(&format!("\"{name}\""));
    if let Some(version) = version {
        Some(NextError::Format(format!("REPLAY_v{version}")))
    } else if line_starts(text).any(|line| line.starts_with("replay_fib_")) {
        Some(NextError::Rule("Fibonacci tiles".into()))
    } else {
        let is_json = has_member("actions") && ["v", "mode_key"].into_iter().any(has_member);
        is_json.then(|| NextError::Format("JSON".into()))
    }
}

const fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '+' | '/')
}

/// Mail breaks it into lines, and words may follow it. The checksum tells where the replay ends.
pub(crate) fn read_text(text: &str, progress: Progress) -> Result<Imported, NextError> {
    let is_part = |letter: char| is_base64(letter) || letter.is_whitespace();
    let run = &text[..text.find(|letter| !is_part(letter)).unwrap_or(text.len())];
    let words = || run.split_whitespace();
    let width = words().nth(1).map_or(0, str::len);
    let wrapped = 1 + words()
        .skip(1)
        .take_while(|word| word.len() == width)
        .count();
    for count in [usize::MAX, 1, wrapped, wrapped + 1, 2] {
        let encoded: String = words().take(count).collect();
        match Base64Unpadded::decode_vec(&encoded).map(|bytes| read(&bytes, progress)) {
            Err(_) | Ok(Err(NextError::Checksum)) => {}
            Ok(read) => return read,
        }
    }
    Err(NextError::Checksum)
}

pub(crate) fn read(file: &[u8], progress: Progress) -> Result<Imported, NextError> {
    let (body, checksum) = file.split_last_chunk().ok_or(NextError::Checksum)?;
    if !body.starts_with(MAGIC) || (crc32(body) != u32::from_le_bytes(*checksum) && !cfg!(fuzzing))
    {
        return Err(NextError::Checksum);
    }
    let mut reader = Reader {
        body,
        at: MAGIC.len(),
    };
    let mut recording = reader.opening()?;
    let mut undos = 0u64;
    while reader.at < body.len() {
        undos += reader.record(&mut recording)? as u64;
        if recording.moves.len() > MOVE_LIMIT {
            return Err(NextError::TooLong);
        }
    }
    if !(1..=LARGEST_GIVEN_TILE).contains(&recording.start.largest_tile()) {
        return Err(NextError::Move(0));
    }
    let mut imported = recording.play(progress)?;
    imported.game.undos = undos;
    Ok(imported)
}

struct Reader<'a> {
    body: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn opening(&mut self) -> Result<Recording, NextError> {
        let (size, flags, count) = (usize::from(self.byte()?), self.byte()?, self.byte()?);
        let (rows, cols) = (size >> 4, size & 15);
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            return Err(NextError::Size);
        }
        if flags & HAS_START_DATE != 0 {
            self.number()?;
        }
        let mut recording = Recording::new(rows, cols);
        for _ in 0..count {
            let (cell, is_four) = if flags & HAS_WIDE_TILES == 0 {
                self.byte()
                    .map(|byte| (u64::from(byte & 15), byte & 16 != 0))?
            } else {
                self.number().map(|number| (number / 2, number % 2 == 1))?
            };
            let tile = move_with_tile(&recording.start, Direction::Up, cell, is_four);
            recording.place(tile.ok_or(NextError::Move(0))?)?;
        }
        Ok(recording)
    }

    /// Gives the number of moves that it takes back.
    fn record(&mut self, recording: &mut Recording) -> Result<usize, NextError> {
        let (start, made) = (self.at, recording.moves.len());
        let (way, cell, is_four) = match self.byte()? {
            tag @ ..0x80 => (tag & 3, u64::from(tag >> 2 & 15), tag & 64 != 0),
            0x85 => (self.byte()?, self.number()?, self.byte()? != 0),
            tag @ (0x80 | 0x81) => {
                let count = if tag == 0x80 { 1 } else { self.number()? };
                let left = (made as u64)
                    .checked_sub(count)
                    .ok_or(NextError::Undo(made))?;
                recording.add_time(self.number()?);
                recording.truncate(left as usize);
                return Ok(count as usize);
            }
            0x82 => {
                let board = self.board(recording.start)?;
                // In a replay with no starting tiles, the first board is the start.
                if made == 0 && recording.start.largest_tile() == 0 {
                    recording.start = board;
                }
                recording.expect(&board);
                return Ok(0);
            }
            0x83 => return self.extension().map(|()| 0),
            0x84 => return Ok(0),
            _ => return Err(NextError::Record(start)),
        };
        let direction = CLOCKWISE
            .get(usize::from(way))
            .ok_or_else(|| NextError::Rule("diagonal moves".into()))?;
        let record = move_with_tile(&recording.start, *direction, cell, is_four)
            .ok_or(NextError::Move(made + 1))?;
        recording.push(record, self.number()?);
        Ok(0)
    }

    fn board(&mut self, mut board: Board) -> Result<Board, NextError> {
        let cells = board.exponents_mut();
        let bytes = self.bytes((cells.len() * 5).div_ceil(8) as u64)?;
        for (index, cell) in cells.iter_mut().enumerate() {
            let bit =
                |place: usize| bytes[(index * 5 + place) / 8] >> ((index * 5 + place) % 8) & 1;
            *cell = (0..5).map(|place| bit(place) << place).sum();
        }
        Ok(board)
    }

    fn extension(&mut self) -> Result<(), NextError> {
        let (kind, length) = (self.number()?, self.number()?);
        let bytes = self.bytes(length)?;
        let name = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_NAME)]);
        let known = OTHER_MODES
            .iter()
            .find(|(start, _)| name.starts_with(start));
        Err(NextError::Rule(match (kind, known) {
            (1 | 2, Some((_, rule))) => format!("{rule} ({name})"),
            (2, None) if name != "pow2" => format!(r#"the rule set "{name}""#),
            (8, _) => format!("new tiles of {}", bytes.first().unwrap_or(&8)),
            _ => return Ok(()),
        }))
    }

    fn bytes(&mut self, count: u64) -> Result<&[u8], NextError> {
        let bytes = usize::try_from(count)
            .ok()
            .and_then(|count| self.body[self.at..].get(..count));
        let bytes = bytes.ok_or(NextError::Record(self.at))?;
        self.at += bytes.len();
        Ok(bytes)
    }

    fn byte(&mut self) -> Result<u8, NextError> {
        Ok(self.bytes(1)?[0])
    }

    /// Unsigned LEB128.
    fn number(&mut self) -> Result<u64, NextError> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(NextError::Record(self.at))
    }
}

/// A move whose new tile is on the cell with this number, if the board has one.
fn move_with_tile(board: &Board, direction: Direction, cell: u64, is_four: bool) -> Option<Move> {
    let cell = usize::try_from(cell)
        .ok()
        .filter(|&cell| cell < board.exponents().len())?;
    Some(Move::new(
        direction,
        cell / board.cols(),
        cell % board.cols(),
        is_four,
    ))
}

impl fmt::Display for NextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This 2048next replay ")?;
        match self {
            Self::Checksum => f.write_str("is cut off or damaged: its checksum does not match."),
            Self::Size => f.write_str("must have 2 to 8 rows and 2 to 8 columns."),
            Self::TooLong => f.write_str("is too long: the limit is 10,262,272 moves."),
            Self::Rule(rule) => write!(f, "is played with {rule}, which this game does not have."),
            Self::Format(name) => write!(
                f,
                "is in that site's {name} format, which this game does not read. It reads replays that start with {PREFIX}."
            ),
            Self::Record(at) => write!(f, "is damaged: byte {at} is in no known record."),
            Self::Undo(number) => write!(
                f,
                "is damaged: after move {number} it undoes moves that it never made."
            ),
            Self::Move(0) => f.write_str("is damaged: its starting tiles cannot be placed."),
            Self::Move(number) => write!(
                f,
                "cannot be replayed under the classic rules: move {number} goes otherwise."
            ),
        }
    }
}

impl std::error::Error for NextError {}
