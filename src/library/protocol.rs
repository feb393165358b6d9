//! What goes into a [`Library`](super::Library), and what comes out.

use serde::{Deserialize, Serialize};

use crate::record::{Origin, Times};
use crate::{Direction, Game, Mode, Turn};

/// What a player or a host asks for. Commands run in order, and wait while a game is being read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Resumes the game last played here, whatever its rules, or else does as [`OpenHostGame`](Self::OpenHostGame).
    /// It is for a page on which the player can pick a mode.
    OpenLast,
    /// As [`OpenLast`](Self::OpenLast), but a host's options decide the rules of an ordinary game.
    Open,
    /// Resumes or deals the game that the host's options describe.
    OpenHostGame,
    /// Resumes or deals the game of this mode: at this size, or else at the one that it last had.
    Pick(Mode, Option<(usize, usize)>),
    /// Deals another game with the same rules.
    NewGame,
    /// As [`NewGame`](Self::NewGame), but the daily game or a challenge gives way to an ordinary game that is
    /// in progress. It is for a player, who cannot see that game and so has not asked to replace it.
    NextGame,
    /// Puts this game on the board.
    Start(Box<Game>, Origin),
    /// As [`Start`](Self::Start), but an unfinished try at the same daily game or challenge goes on instead.
    ResumeOrStart(Box<Game>, Origin),
    /// Gives the game on the board the clock that it had where it came from.
    SetTimes(Times),
    /// Puts the game with this entry on the board, as far as it has got by now.
    Reopen(String),
    /// Reopens the game that this one replaced.
    GoBack,
    /// Takes the game with this entry off the board for good, and forgets the way back to it.
    Discard(String),
    /// Slides the tiles.
    Move(Direction),
    /// Takes back a move.
    Undo,
    /// Repeats a move that was taken back.
    Redo,
    /// Notes that the coach has helped.
    Assist,
}

/// What the library wants done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Show the game as it is now.
    Show(Change),
    /// Tell the player.
    Notify(Notice),
    /// Read, in one transaction, the database's texts whose keys start with any of these. Answer
    /// with [`database_read`](super::Library::database_read).
    ReadDatabase(Vec<String>),
    /// Take all of these steps or none, durably. Answer with
    /// [`database_written`](super::Library::database_written) and this name.
    WriteDatabase(String, Vec<Step>),
    /// Call [`wake`](super::Library::wake) after this many milliseconds, in place of any call still due.
    Wake(u32),
    /// Call [`sync`](super::Library::sync) as soon as the commands in hand are given.
    Defer,
    /// The oldest call to [`amend`](super::Library::amend) has ended, with all its changes made or with a failure.
    Amended(bool),
}

/// Why the game on the board looks different.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Change {
    /// A move was made.
    Move {
        /// All that it did.
        turn: Turn,
        /// Whether it won the game.
        wins: bool,
    },
    /// A move changed nothing.
    Blocked {
        /// The move.
        direction: Direction,
    },
    /// A move was taken back.
    Undo,
    /// A move was repeated.
    Redo,
    /// Another game is on the board.
    Start,
    /// Another tab or an import may have changed the game, its best score or a setting.
    Sync,
}

/// News about storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Notice {
    /// One of the stores is refusing writes.
    Unsaved,
    /// Both work again.
    Recovered,
    /// A text did not open, and has been set aside.
    Damaged,
    /// A later release has stored a game here. It is left alone.
    Newer,
    /// A game is in the database, which is not answering.
    Unreadable,
    /// One more earlier game takes up room.
    GameAdded,
}

/// A part of a database transaction. Ranges of keys include both ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Step {
    /// Give up, as [`Outcome::Unmet`], unless the range has this many keys.
    #[allow(missing_docs)]
    Expect {
        from: String,
        to: String,
        count: usize,
    },
    /// Remove the range.
    #[allow(missing_docs)]
    Remove { from: String, to: String },
    /// Store a text, or give up as [`Outcome::Unmet`] if the key holds neither that nor the `old` one.
    /// An empty text stands for none.
    #[allow(missing_docs)]
    Replace {
        key: String,
        old: String,
        text: String,
    },
    /// Store a text.
    #[allow(missing_docs)]
    Put { key: String, text: String },
}

/// How a write to the database ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// It is on disk.
    Done,
    /// A step's condition did not hold, and nothing was changed.
    Unmet,
    /// It failed, or has not answered in time. It may still happen.
    Failed,
}

/// A change that a catalogue wants made. Give it to [`amend`](super::Library::amend).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Amendment {
    /// Take these steps in one transaction.
    #[allow(missing_docs)]
    Write { steps: Vec<Step> },
    /// Merge this text into the item with this key.
    #[allow(missing_docs)]
    Set { key: String, text: String },
    /// Put the game with this entry, which needs no piece, in the place of a deal that nobody has touched.
    /// Nothing happens if the board holds any other game, or the host's options do not allow this one.
    #[allow(missing_docs)]
    Offer { text: String },
}
