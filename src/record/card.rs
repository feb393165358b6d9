//! What is known of a stored game without replaying it.

use super::bytes::{Reader, Writer};
use super::lineage::Version;
use crate::{Board, Game, Rules};

/// The smallest tile whose time is noted.
pub const FIRST_TIMED_TILE: u64 = 128;
pub(crate) const LONGEST_ID: usize = 64;

/// A game's identity and clock, which a save leaves out. Dates are milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// Tells this game from every other.
    pub id: String,
    /// When it was first played.
    pub started: u64,
    /// When it was last played.
    pub updated: u64,
    /// Playing time, without breaks.
    pub played_ms: u64,
    /// The playing time at which [`FIRST_TIMED_TILE`], and each larger tile in turn, was first made.
    pub reached_ms: Vec<u64>,
    /// Whether it came from elsewhere, and so sets no record.
    pub imported: bool,
}

/// A game's clock, in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times {
    /// The playing time in all.
    pub played_ms: u64,
    /// The playing time at which [`FIRST_TIMED_TILE`], and each larger tile in turn, was first made.
    pub reached_ms: Vec<u64>,
}

impl Times {
    /// Each tile with its time. One that came with an import or a set board has none.
    pub fn reached(&self) -> impl Iterator<Item = (u64, u64)> {
        let tiles = std::iter::successors(Some(FIRST_TIMED_TILE), |tile| tile.checked_mul(2));
        tiles
            .zip(self.reached_ms.iter().copied())
            .filter(|&(_, ms)| ms > 0)
    }
}

impl Card {
    /// Its clock.
    pub fn times(&self) -> Times {
        Times {
            played_ms: self.played_ms,
            reached_ms: self.reached_ms.clone(),
        }
    }

    pub(super) fn tick(&mut self, now: u64, played_ms: u64, was_begun: bool, largest_tile: u64) {
        if was_begun {
            self.played_ms += played_ms;
        } else {
            self.started = now;
        }
        self.updated = now;
        while largest_tile.checked_shr(self.reached_ms.len() as u32) >= Some(FIRST_TIMED_TILE) {
            self.reached_ms.push(self.played_ms);
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.text(&self.id);
        out.numbers(&[
            self.started,
            self.updated,
            self.played_ms,
            self.imported.into(),
        ]);
        out.list(&self.reached_ms);
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        Self {
            id: reader.text(LONGEST_ID, "id"),
            started: reader.number(),
            updated: reader.number(),
            played_ms: reader.number(),
            imported: reader.flag(),
            reached_ms: reader.list(),
        }
    }
}

/// What a game adds to the statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "collection",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "camelCase")
)]
pub(crate) struct Tally {
    pub score: u64,
    pub moves: u64,
    pub played_ms: u64,
    pub tile: u64,
}

impl Tally {
    pub(super) fn write(&self, out: &mut Writer) {
        out.numbers(&[self.score, self.moves, self.played_ms, self.tile]);
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        Self {
            score: reader.number(),
            moves: reader.number(),
            played_ms: reader.number(),
            tile: reader.number(),
        }
    }
}

/// The game that Go back leads to. With no id there is none.
#[derive(Clone, Debug, Default)]
pub(crate) struct WayBack {
    pub id: String,
    pub version: Version,
    /// The moves that the game which replaced it had then.
    pub since_move: u64,
}

impl WayBack {
    pub(super) fn write(&self, out: &mut Writer) {
        out.text(&self.id);
        self.version.write(out);
        out.number(self.since_move);
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        Self {
            id: reader.text(LONGEST_ID, "id"),
            version: Version::read(reader),
            since_move: reader.number(),
        }
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Its rules.
    pub rules: Rules,
    /// Its tiles.
    pub board: Board,
    /// Its score.
    pub score: u64,
    /// The moves on the board.
    pub moves: u64,
    /// How often a move was taken back.
    pub undos: u64,
    /// Whether it began from a given board.
    pub custom: bool,
    /// Whether the coach has helped.
    pub assisted: bool,
    /// Whether the kept moves account for the whole score.
    pub verified: bool,
}

impl Summary {
    /// Whether anything has been played, even if it was all taken back.
    pub const fn is_begun(&self) -> bool {
        self.moves > 0 || self.undos > 0 || self.score > 0
    }

    pub(super) fn of(game: &Game) -> Self {
        Self {
            rules: *game.rules(),
            board: *game.board(),
            score: game.score(),
            moves: game.moves(),
            undos: game.undos(),
            custom: game.is_custom(),
            assisted: game.is_assisted(),
            verified: game.is_score_whole(),
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.rules(&self.rules);
        out.bytes(self.board.exponents());
        out.numbers(&[self.score, self.moves, self.undos]);
        out.bytes(&[
            self.custom.into(),
            self.assisted.into(),
            self.verified.into(),
        ]);
    }

    pub(super) fn read(reader: &mut Reader) -> Self {
        let rules = reader.rules();
        Self {
            rules,
            board: reader.board(&rules),
            score: reader.number(),
            moves: reader.number(),
            undos: reader.number(),
            custom: reader.flag(),
            assisted: reader.flag(),
            verified: reader.flag(),
        }
    }
}
