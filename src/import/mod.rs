//! Games as they arrive from elsewhere, and as they go there. `docs/imports.md` specifies the formats.

mod error;
mod gnome;
mod link;
mod original;
mod position;
mod replay;

pub use error::{ImportError, Refusal};
pub use original::OriginalError;
pub use position::{PositionError, board_code, board_text};
pub use replay::{NextError, ToVerseError, VerseError};

use crate::game::history::{History, Position};
use crate::record::{LONGEST_RECORD, Times, envelope};
use crate::{Board, Game, Rules, text};
use replay::{next, old_verse, verse};

/// The most bytes that any input may have.
pub const LONGEST_INPUT: usize = LONGEST_RECORD;
/// The most bytes, as UTF-8, of a format that holds one board and no moves.
pub const LONGEST_BOARD_TEXT: usize = 100_000;
/// How deep brackets may nest.
pub const DEEPEST_NESTING: usize = 16;
/// Moves between two reports of progress.
const REPORT_EVERY: usize = 1 << 14;

/// Is told what share of the moves has been replayed, from 0 to 1.
type Progress<'a> = &'a mut dyn FnMut(f64);

/// A game from elsewhere, with what its source knew and a save does not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The game.
    pub game: Game,
    /// Its clock, if it is a replay that has one. Moves whose time is unknown count for nothing.
    pub times: Option<Times>,
    /// The original game's best score, if that came with its save.
    pub best_score: Option<u64>,
}

impl From<Game> for Imported {
    fn from(game: Game) -> Self {
        Self {
            game,
            times: None,
            best_score: None,
        }
    }
}

impl Game {
    /// Opens a save, a link to one, another site's replay, another program's save or a typed position.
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
        match read(bytes, progress) {
            Ok(imported) => Ok(imported.game),
            Err(refusal) => Err(refusal.cause),
        }
    }
}

/// As [`Game::load_reporting`], with all that the input holds.
///
/// # Errors
/// As [`Game::load`]. Where a position has several readings, the refusal lists them.
pub fn read(bytes: &[u8], progress: &mut dyn FnMut(f64)) -> Result<Imported, Refusal> {
    if bytes.len() > LONGEST_INPUT {
        return Err(ImportError::TooLong.into());
    }
    read_decoded(bytes, text::decode(bytes).as_deref(), progress)
}

/// Whether the bytes are an export file, which holds many games, or what is left of a damaged one.
pub fn is_export(bytes: &[u8]) -> bool {
    text::decode(bytes).is_some_and(|text| text::is_export(&text))
}

/// As [`read`], for input within [`LONGEST_INPUT`] that the caller has decoded, if it is text.
pub(crate) fn read_decoded(
    bytes: &[u8],
    text: Option<&str>,
    progress: Progress,
) -> Result<Imported, Refusal> {
    if next::is_file(bytes) {
        return Ok(next::read(bytes, progress).map_err(ImportError::Next)?);
    }
    match text.filter(|text| !text::is_binary(text)) {
        Some(text) => read_text(text, progress),
        None => read_text(
            &verse::file_text(bytes).ok_or(ImportError::NotText)?,
            progress,
        ),
    }
}

fn read_text(quoted: &str, progress: Progress) -> Result<Imported, Refusal> {
    let text = &text::unquoted(quoted);
    if text::is_export(text) {
        return Err(ImportError::Export.into());
    }
    if has_several_games(text) {
        return Err(ImportError::Several.into());
    }
    if let Some(encoded) = next::find(text) {
        return Ok(next::read_text(encoded, progress).map_err(ImportError::Next)?);
    }
    if let Some(cause) = next::other_format(text) {
        return Err(ImportError::Next(cause).into());
    }
    // A title such as "replay 2" or "4x4-my_game" starts as a replay does.
    if let Some(replay) = verse::find(text) {
        let read = verse::read(&replay, progress);
        return read
            .or_else(|cause| read_board(text).map_err(|_| ImportError::Verse(cause).into()));
    }
    // In the old format `>` is a record, and a wrapped line may start with it.
    let old = old_verse::find(quoted).or_else(|| old_verse::find(text));
    if let Some(save) = link::find(text).filter(|_| old.as_ref().is_none_or(|old| !old.is_marked)) {
        return Ok(read_save(save, progress)?);
    }
    read_board(text).or_else(|refusal| match old {
        Some(replay) => old_verse::read(&replay, progress).map_err(|cause| {
            if replay.is_marked {
                ImportError::Verse(cause).into()
            } else {
                refusal
            }
        }),
        None => Err(refusal),
    })
}

/// Whether the text has different saves or replays, so that there is no telling which is meant.
fn has_several_games(text: &str) -> bool {
    let mut replays = replay::first_lines(text);
    let Some(first) = replays.next() else {
        return link::has_several(text);
    };
    // A replay's digits may spell the start of a save, but not one that opens.
    let opens = |save| link::read(save, &mut |_| {}).is_ok();
    replays.any(|other| other != first) || link::find(text).is_some_and(opens)
}

fn read_save(save: &str, progress: Progress) -> Result<Imported, ImportError> {
    Ok(link::read(save, progress)
        .map_err(ImportError::Save)?
        .into())
}

/// The formats that hold one board and no moves.
fn read_board(text: &str) -> Result<Imported, Refusal> {
    if text.len() > LONGEST_BOARD_TEXT {
        return Err(ImportError::TooLongForBoard.into());
    }
    if nesting(text) > DEEPEST_NESTING {
        return Err(ImportError::TooDeep.into());
    }
    if let Some(read) = gnome::read(text) {
        return read;
    }
    let position = || position::read(text).map(|board| game_from(board, 0, &[]).into());
    match original::find(text).map(original::read) {
        None => position(),
        // Other programs' JSON may have rows of tiles.
        Some(Err(OriginalError::NoGrid)) if !text.contains("\"grid\"") => {
            position().map_err(|_| ImportError::Original(OriginalError::NoGrid).into())
        }
        Some(read) => Ok(read.map_err(ImportError::Original)?),
    }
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
fn game_from(board: Board, score: u64, moves: &[u8]) -> Game {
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

/// Reports progress now and then. Call it before each move.
fn report(progress: Progress, index: usize, count: usize) {
    if index.is_multiple_of(REPORT_EVERY) {
        progress(index as f64 / count as f64);
    }
}

/// Such as `2048`, `02048.0` or `2.048e+03`.
fn whole_number(text: &str) -> Option<u64> {
    as_whole(text.parse().ok()?)
}

fn as_whole(number: f64) -> Option<u64> {
    (number as u64 as f64 == number).then_some(number as u64)
}
