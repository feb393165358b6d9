//! Games as they arrive from elsewhere. `docs/imports.md` specifies the formats.

mod encoding;
mod error;
mod grid;
mod link;
mod original;
mod position;
mod verse;

pub use error::ImportError;
pub use original::OriginalError;
pub use position::PositionError;
pub use verse::VerseError;

use crate::game::history::{History, Position};
use crate::record::{LONGEST_RECORD, envelope};
use crate::{Board, Game, Rules};

/// The most bytes that any input may have.
pub const LONGEST_INPUT: usize = LONGEST_RECORD;
/// The most bytes, as UTF-8, of a format that holds one board and no moves.
pub const LONGEST_BOARD_TEXT: usize = 100_000;
/// How deep brackets may nest.
pub const DEEPEST_NESTING: usize = 16;
/// Moves between two reports of progress.
const REPORT_EVERY: usize = 1 << 14;

/// Hears what share of the moves has been replayed, from 0 to 1.
type Progress<'a> = &'a mut dyn FnMut(f64);

impl Game {
    /// Opens a save, a link to one, a 2048verse replay, the original game's JSON or a typed position.
    ///
    /// ```
    /// let game = twenty48::Game::load(b"2 2 . / . 4 .")?;
    /// assert_eq!(game.board().values(), [[2, 2, 0], [0, 4, 0]]);
    /// # Ok::<(), twenty48::import::ImportError>(())
    /// ```
    ///
    /// # Errors
    /// When the input is in none of them, or is wrong or ambiguous. The error names the row, cell or move.
    pub fn load(bytes: &[u8]) -> Result<Self, ImportError> {
        Self::load_reporting(bytes, &mut |_| {})
    }

    /// As [`load`](Self::load), and tells `progress` now and then what share of the moves is replayed.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn load_reporting(
        bytes: &[u8],
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, ImportError> {
        if bytes.len() > LONGEST_INPUT {
            return Err(ImportError::TooLong);
        }
        if is_export(bytes) {
            return Err(ImportError::Export);
        }
        let text = encoding::decode(bytes);
        if let Some(replay) = verse::find(&text) {
            return Ok(verse::read(&replay, progress)?);
        }
        if let Some(save) = link::find(&text) {
            return Ok(link::read(save, progress)?);
        }
        if text.len() > LONGEST_BOARD_TEXT {
            return Err(ImportError::TooLongForBoard);
        }
        if nesting(&text) > DEEPEST_NESTING {
            return Err(ImportError::TooDeep);
        }
        if let Some(json) = original::find(&text) {
            return Ok(original::read(json)?);
        }
        position::read(&encoding::as_typed(bytes, &text))?.ok_or(ImportError::Unknown)
    }
}

/// Whether the bytes are an export file, which holds many games.
pub fn is_export(bytes: &[u8]) -> bool {
    let head = encoding::decode(&bytes[..bytes.len().min(1024)]);
    head.contains('{') && encoding::decode(bytes).contains("\"twenty48-export\"")
}

fn nesting(text: &str) -> usize {
    let depths = text.bytes().scan(0usize, |depth, byte| {
        match byte {
            b'[' | b'{' => *depth += 1,
            b']' | b'}' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// A classic game from this board. Its seed comes from what was read, so that every spelling gives one game.
fn begin(board: Board, score: u64, moves: &[u8]) -> Game {
    let shape = [board.rows() as u8, board.cols() as u8];
    let content = [&shape, board.exponents(), &score.to_le_bytes(), moves].concat();
    let seed = format!("import-{:08x}", envelope::crc32(&content));
    let options = crate::Options {
        rows: Some(board.rows()),
        cols: Some(board.cols()),
        ..crate::Options::default()
    };
    let rules: Rules = options.rules().expect("a board has an allowed size");
    let history = History::new(Position { board, score }, 0, Vec::new());
    Game::at_start(rules, seed, history, true)
}

/// Call it before each move.
fn report(progress: Progress, index: usize, count: usize) {
    if index.is_multiple_of(REPORT_EVERY) {
        progress(index as f64 / count as f64);
    }
}
