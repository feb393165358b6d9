//! What goes into a [`Library`](super::Library), and what comes out.

use crate::record::{Origin, Times};
use crate::{Direction, Game, Mode, Turn};

/// The time, by both clocks, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since 1970. It may jump either way, so it only dates games.
    pub date: u64,
    /// Since any moment. It never goes back, so it times play.
    pub steady: u64,
}

/// What a player or a host asks for. Commands run in order, and wait while a game is being read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Resumes or deals the game that the host's options describe. With none, it is the game last played.
    Open,
    /// Resumes or deals the game of this mode: at this size, or else at the one that it last had.
    Pick(Mode, Option<(usize, usize)>),
    /// Deals another game with the same rules.
    NewGame,
    /// Puts this game on the board.
    Start(Box<Game>, Origin),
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
    Tell(Notice),
    /// Set this item of the local store, or remove it if the text is empty. Answer at once, with
    /// [`local_written`](super::Library::local_written).
    WriteLocal(String, String),
    /// Read, in one transaction, the database's texts whose keys start with any of these. Answer
    /// with [`database_read`](super::Library::database_read).
    ReadDatabase(Vec<String>),
    /// Take all of these steps or none, durably. Answer with
    /// [`database_written`](super::Library::database_written) and this name.
    WriteDatabase(String, Vec<Step>),
    /// Call [`wake`](super::Library::wake) after this many milliseconds, in place of any call still due.
    Wake(u32),
    /// Call [`pause`](super::Library::pause) as soon as the commands in hand are given.
    Pause,
}

/// Why the game on the board looks different.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// A move was made. The flag says whether it won the game.
    Move(Turn, bool),
    /// A move changed nothing.
    Blocked(Direction),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Grown,
}

/// A part of a database transaction. Ranges of keys include both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "collection", derive(serde::Serialize), serde(untagged))]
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
    /// Store a text.
    #[allow(missing_docs)]
    Put { key: String, text: String },
}

/// How a write to the database ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It is on disk.
    Done,
    /// A [`Step::Expect`] did not hold, and nothing was changed.
    Unmet,
    /// It failed, or has not answered in time. It may still happen.
    Failed,
}
