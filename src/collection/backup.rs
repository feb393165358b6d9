//! The export file.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Collection;
use crate::record::{Best, Card, Entry, RecordError};
use crate::{Game, text};

/// The most bytes that an export file may have.
pub const LONGEST_BACKUP: usize = 100_000_000;
const FORMAT: &str = "twenty48-export";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    format: String,
    version: u64,
    pub games: Vec<FileGame>,
    pub bests: Vec<Best>,
    pub settings: BTreeMap<String, String>,
    pub damaged: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FileGame {
    id: String,
    pub in_progress: bool,
    imported: bool,
    started: u64,
    updated: u64,
    played_ms: u64,
    reached_ms: Vec<u64>,
    pub save: String,
}

impl Collection {
    /// Everything as one JSON file. What does not open goes in as it is, under `damaged`.
    pub fn export(&self) -> String {
        let unreadable = self.texts().filter(|(text, _)| Entry::parse(text).is_err());
        let mut damaged = self.damaged.clone();
        damaged.extend(unreadable.map(|(text, _)| text.clone()));
        let mut games = Vec::new();
        for kept in self.games() {
            match self.restore(&kept.entry) {
                Ok(game) => games.push(FileGame::new(kept.entry.card, kept.in_progress, &game)),
                Err(_) => damaged.push(kept.text.into()),
            }
        }
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            games,
            bests: self.parsed_bests().collect(),
            settings: self.settings.clone(),
            damaged,
        };
        serde_json::to_string_pretty(&file).unwrap_or_default()
    }
}

impl File {
    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > LONGEST_BACKUP {
            return Err(BackupError::TooLong);
        }
        let text = text::decode(bytes);
        if !text.contains(FORMAT) {
            return Err(BackupError::Unknown);
        }
        let damaged = |cause: serde_json::Error| BackupError::Json(cause.to_string());
        let header: Header = serde_json::from_str(&text).map_err(damaged)?;
        match header.version {
            _ if header.format != FORMAT => Err(BackupError::Unknown),
            ..=VERSION => serde_json::from_str(&text).map_err(damaged),
            newer => Err(BackupError::Newer(newer)),
        }
    }
}

impl FileGame {
    fn new(card: Card, in_progress: bool, game: &Game) -> Self {
        Self {
            id: card.id,
            in_progress,
            imported: card.imported,
            started: card.started,
            updated: card.updated,
            played_ms: card.played_ms,
            reached_ms: card.reached_ms,
            save: game.save(),
        }
    }

    pub fn card(&self) -> Card {
        Card {
            id: self.id.clone(),
            started: self.started,
            updated: self.updated,
            played_ms: self.played_ms,
            reached_ms: self.reached_ms.clone(),
            imported: self.imported,
        }
    }
}

/// Why an export file does not open. Games and records count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BackupError {
    /// It is longer than [`LONGEST_BACKUP`].
    TooLong,
    /// It is some other file.
    Unknown,
    /// Its JSON is broken, or has the wrong shape.
    Json(String),
    /// It is in a later format version.
    Newer(u64),
    /// One of its games does not open.
    Game(usize, RecordError),
    /// One of its records is out of range.
    Best(usize),
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str("This file is too large: the limit is 100 MB."),
            Self::Unknown => f.write_str("This is not a twenty48 export file."),
            Self::Json(cause) => write!(f, "This file is damaged: {cause}."),
            Self::Newer(version) => {
                write!(f, "This file is from a newer version (format {version}).")
            }
            Self::Game(number, cause) => {
                write!(f, "Game {number} in this file does not open. {cause}")
            }
            Self::Best(number) => write!(f, "Record {number} in this file is out of range."),
        }
    }
}

impl std::error::Error for BackupError {}
