//! Other sites' replays. Each reader makes a [`Recording`], so one game gives one save in every format.

pub(super) mod next;
pub(super) mod old_verse;
pub(super) mod verse;

pub use next::NextError;
pub use verse::{ToVerseError, VerseError};

use super::{Imported, Progress, game_from, report};
use crate::record::envelope::crc32;
use crate::record::{FIRST_TIMED_TILE, Times};
use crate::{Board, Cell, Direction, GivenMove, Tile};

/// In the order of a [`Move`]'s lowest bits.
const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

/// As 2048next and the old 2048verse format number them.
const CLOCKWISE: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

/// A move and its new tile, as the low ten bits of a 2048verse record.
#[derive(Clone, Copy)]
struct Move(u16);

impl Move {
    fn new(direction: Direction, row: usize, col: usize, is_four: bool) -> Self {
        let way = DIRECTIONS.iter().position(|&each| each == direction);
        Self((way.unwrap_or(0) | usize::from(is_four) << 2 | col << 4 | row << 7) as u16)
    }

    fn given(self) -> GivenMove {
        let (row, col) = ((self.0 >> 7 & 7) as u8, (self.0 >> 4 & 7) as u8);
        GivenMove {
            direction: DIRECTIONS[usize::from(self.0 & 3)],
            spawn: Tile {
                cell: Cell { row, col },
                value: 2 << (self.0 >> 2 & 3),
            },
        }
    }
}

/// Why a recording is no game. Moves count from 1, and 0 stands for the starting tiles.
#[derive(Clone, Copy)]
enum Fault {
    Tile(usize),
    Move(usize),
    /// The board after this move is not the one recorded.
    Board(usize),
}

struct Recording {
    start: Board,
    moves: Vec<Move>,
    /// The clock at each move. It stops after 49 days.
    times: Vec<u32>,
    clock: u32,
    /// Boards that the replay must pass through: the moves before each, and its checksum. A file can
    /// have millions, and whole boards would take twenty times its size.
    checks: Vec<(u32, u32)>,
}

impl Recording {
    const fn new(rows: usize, cols: usize) -> Self {
        Self {
            start: Board::empty(rows, cols),
            moves: Vec::new(),
            times: Vec::new(),
            clock: 0,
            checks: Vec::new(),
        }
    }

    /// Places a starting tile.
    fn place(&mut self, record: Move) -> Result<(), Fault> {
        let Tile { cell, value } = record.given().spawn;
        let (row, col, cols) = (
            usize::from(cell.row),
            usize::from(cell.col),
            self.start.cols(),
        );
        match self.start.exponents_mut().get_mut(row * cols + col) {
            Some(exponent @ 0) if col < cols && value <= 4 => *exponent = value.ilog2() as u8,
            _ => return Err(Fault::Tile(0)),
        }
        Ok(())
    }

    /// Tools that convert to `RPL1` write 32 ones for a time that is unknown.
    fn add_time(&mut self, ms: u64) {
        let known = u32::try_from(ms).ok().filter(|&ms| ms < u32::MAX);
        self.clock = self.clock.saturating_add(known.unwrap_or(0));
    }

    fn push(&mut self, record: Move, ms: u64) {
        self.add_time(ms);
        self.moves.push(record);
        self.times.push(self.clock);
    }

    /// Notes that the moves so far must give this board.
    fn expect(&mut self, board: &Board) {
        (self.checks).push((self.moves.len() as u32, crc32(board.exponents())));
    }

    /// Takes back all but this many moves. Their time stays on the clock.
    fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        self.times.truncate(count);
        while self
            .checks
            .pop_if(|check| check.0 as usize > count)
            .is_some()
        {}
    }

    fn play(&self, progress: Progress) -> Result<Imported, Fault> {
        let bytes: Vec<u8> = self
            .moves
            .iter()
            .flat_map(|each| each.0.to_le_bytes())
            .collect();
        let mut game = game_from(self.start, 0, &bytes)
            .expecting(self.moves.iter().map(|each| each.given()))
            .map_err(|index| Fault::Tile(index + 1))?;
        let (mut reached_ms, mut checks) = (Vec::new(), self.checks.iter().peekable());
        for index in 0..=self.moves.len() {
            while let Some(&(_, board)) = checks.next_if(|check| check.0 as usize == index) {
                if board != crc32(game.board().exponents()) {
                    return Err(Fault::Board(index));
                }
            }
            let Some(record) = self.moves.get(index) else {
                break;
            };
            report(progress, index, self.moves.len());
            let direction = record.given().direction;
            if !game.step(direction) {
                let is_legal = game.preview(direction).moved;
                return Err(if is_legal { Fault::Tile } else { Fault::Move }(index + 1));
            }
            if game.board().largest_tile() >= FIRST_TIMED_TILE << reached_ms.len() {
                reached_ms.push(self.times[index].into());
            }
        }
        let played_ms = self.clock.into();
        Ok(Imported {
            times: (played_ms > 0).then_some(Times {
                played_ms,
                reached_ms,
            }),
            ..game.into()
        })
    }
}

/// The first line of each replay in the text, in any format.
pub(super) fn first_lines(text: &str) -> impl Iterator<Item = &str> {
    /// A title such as "4x4-my_game" is shorter, or has spaces.
    const SHORTEST: usize = 12;
    let is_replay = |line: &&str| {
        let is_long = |records: &str| records.len() >= SHORTEST && !records.contains(' ');
        line.starts_with(|letter: char| letter == 'r' || letter.is_ascii_digit())
            && (verse::find(line).is_some_and(|found| is_long(found.records))
                || old_verse::find(line).is_some_and(|found| found.is_marked))
    };
    let lines = text.split(['\n', '\r']).map(str::trim);
    lines.filter(is_replay).chain(next::first_words(text))
}

/// The rest of the text, from the start of each of its first few lines. A replay may have a title above it.
fn line_starts(text: &str) -> impl Iterator<Item = &str> {
    const MOST_TITLE_LINES: usize = 20;
    fn next_line<'a>(text: &&'a str) -> Option<&'a str> {
        Some(text.split_once(['\n', '\r'])?.1.trim_start())
    }
    std::iter::successors(Some(text.trim_start()), next_line).take(MOST_TITLE_LINES + 1)
}

/// The text before the end of a code block.
fn before_fence(text: &str) -> &str {
    text.split_once("\n```").map_or(text, |(inside, _)| inside)
}
