//! All that a page shows of the game on the board.

use serde::Serialize;

use super::keys::{self, DAILY};
use super::{Library, Play};
use crate::record::Origin;
use crate::{Board, Rules};

/// The game on the board, as a host sees it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct State {
    /// Rows of tile values, top first, 0 for empty.
    pub board: Board,
    /// The sum of every tile made by a merge.
    pub score: u64,
    /// The player's best score under these rules.
    pub best: u64,
    /// The number of moves that led to this board.
    pub moves: u64,
    /// Whether no direction changes the board.
    pub over: bool,
    /// Whether the board holds the target tile or a larger one.
    pub won: bool,
}

/// The game on the board, with what the controls need to know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Snapshot {
    /// Its board and figures.
    pub state: State,
    /// Its rules.
    pub rules: Rules,
    /// Where it came from.
    pub origin: Origin,
    /// Whether there is a move that may be taken back.
    pub can_undo: bool,
    /// Whether there is a move that may be repeated.
    pub can_redo: bool,
    /// Whether Go back leads anywhere.
    pub can_go_back: bool,
    /// Whether it may still set records.
    pub is_ranked: bool,
    /// Whether it is the daily game or a challenge.
    pub is_occasion: bool,
    /// Whether it is played without undo, redo or the coach, as a daily game's first try is.
    pub is_strict: bool,
    /// How often a move was taken back.
    pub undos: u64,
    /// Whether the coach has helped.
    pub assisted: bool,
}

impl Library {
    /// The game on the board, once there is one.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let play @ Play { game, entry, .. } = self.play.as_ref()?;
        let is_strict = self.is_strict();
        Some(Snapshot {
            state: State {
                board: *game.board(),
                score: game.score(),
                best: self.best(),
                moves: game.moves(),
                over: game.is_over(),
                won: game.is_won(),
            },
            rules: *game.rules(),
            origin: entry.origin(),
            can_undo: game.can_undo() && !is_strict,
            can_redo: game.can_redo() && !is_strict,
            can_go_back: self.can_go_back(),
            is_ranked: entry.is_ranked(),
            is_occasion: play.is_occasion(),
            is_strict,
            undos: game.undos(),
            assisted: game.is_assisted(),
        })
    }

    pub(super) fn is_strict(&self) -> bool {
        self.is_host_strict
            || self.play.as_ref().is_some_and(|Play { game, entry, .. }| {
                entry.origin() != Origin::Retry && keys::occasion(game, entry.origin()) == DAILY
            })
    }
}
