//! The export file: its shape, and writing it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Catalogue;
use super::rivals::opened_at;
use crate::Game;
use crate::library::keys::PROGRESS;
use crate::record::{Best, Card, Challenge, Entry, Origin, RecordError, Tally};

/// The most bytes that an export file may have.
pub const LONGEST_BACKUP: usize = 100_000_000;
pub(super) const FORMAT: &str = crate::text::EXPORT_FORMAT;
pub(super) const VERSION: u64 = 1;

#[derive(Debug, Deserialize)]
pub(super) struct Header {
    pub format: String,
    pub version: u64,
}

/// All that follows the games.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Rest {
    pub bests: Vec<Best>,
    pub settings: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub progress: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<String>,
    /// The date on which each of those was opened. A file may have none.
    #[serde(
        default,
        rename = "challengesOpened",
        skip_serializing_if = "Vec::is_empty"
    )]
    pub challenges_opened: Vec<u64>,
    pub damaged: Vec<String>,
    /// Whether the database could not be read, so that earlier games are missing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FileGame {
    id: String,
    pub in_progress: bool,
    /// Also true where `origin` sets no record, so that a reader which ignores `origin` does not rank the game.
    imported: bool,
    /// Only where `imported` and the save do not tell it.
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unaided: Option<Tally>,
    /// Of its review. The rest of that can be worked out again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
    started: u64,
    updated: u64,
    played_ms: u64,
    reached_ms: Vec<u64>,
    pub save: String,
}

impl FileGame {
    fn new(entry: &Entry, in_progress: bool, game: &Game, accuracy: Option<f64>) -> Self {
        let (card, origin) = (entry.card.clone(), entry.origin());
        let is_known = has_known_tiles(origin) && !(origin == Origin::Position && game.is_custom());
        Self {
            id: card.id,
            in_progress,
            imported: card.imported || is_known,
            origin: (is_known || origin == Origin::Daily).then_some(origin),
            unaided: Some(entry.unaided).filter(|tally| *tally != Tally::default()),
            accuracy,
            started: card.started,
            updated: card.updated,
            played_ms: card.played_ms,
            reached_ms: card.reached_ms,
            save: game.save(),
        }
    }

    pub fn into_entry(self, game: &Game) -> Entry {
        let card = Card {
            id: self.id,
            started: self.started,
            updated: self.updated,
            played_ms: self.played_ms,
            reached_ms: self.reached_ms,
            imported: self.imported && !self.origin.is_some_and(has_known_tiles),
        };
        let mut entry = Entry::new(card, game);
        (entry.origin, entry.unaided) = (
            self.origin.unwrap_or_default(),
            self.unaided.unwrap_or_default(),
        );
        entry
    }
}

const fn has_known_tiles(origin: Origin) -> bool {
    matches!(origin, Origin::Challenge | Origin::Retry | Origin::Position)
}

/// Writes a catalogue as one JSON file, a game at a time. What does not open goes in as it is, under `damaged`.
#[derive(Debug, Default)]
pub struct Export {
    steps: usize,
    written: usize,
    /// The length of the parts so far.
    bytes: usize,
    broken: BTreeSet<String>,
    is_partial: bool,
}

impl Export {
    /// For a catalogue that lacks the database's texts. The file says so.
    pub fn partial() -> Self {
        Self {
            is_partial: true,
            ..Self::default()
        }
    }

    /// The next part of the file, which may be empty, until there are no more.
    pub fn step(&mut self, catalogue: &Catalogue) -> Option<String> {
        let part = self.part(catalogue)?;
        self.bytes += part.len();
        Some(part)
    }

    /// From 0 to 1.
    pub fn progress(&self, catalogue: &Catalogue) -> f64 {
        (self.steps as f64 / catalogue.count().max(1) as f64).min(1.0)
    }

    fn part(&mut self, catalogue: &Catalogue) -> Option<String> {
        let games = catalogue.game_indices();
        self.steps += 1;
        let Some(place) = self.steps.checked_sub(2) else {
            return Some(format!(
                "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"games\": ["
            ));
        };
        let Some(&index) = games.get(place) else {
            return (place == games.len()).then(|| self.ending(catalogue));
        };
        let copy = &catalogue.copies[index];
        let Ok(game) = catalogue.restore(&copy.entry) else {
            self.broken.insert(copy.text.clone());
            return Some(String::new());
        };
        let accuracy = catalogue.review(&game).map(|review| review.accuracy);
        let game = FileGame::new(&copy.entry, catalogue.is_in_slot(index), &game, accuracy);
        self.written += 1;
        let comma = if self.written > 1 { "," } else { "" };
        Some(format!("{comma}\n{}", pretty(&game)).replace('\n', "\n    "))
    }

    fn ending(&self, catalogue: &Catalogue) -> String {
        let rivals = (catalogue.rivals.iter()).filter(|(_, text)| Challenge::parse(text).is_ok());
        let (challenges_opened, challenges) =
            (rivals.map(|(key, text)| (opened_at(key), text.clone()))).unzip();
        let mut rest = Rest {
            bests: catalogue.bests(),
            settings: catalogue.settings(),
            progress: catalogue.item(PROGRESS).into(),
            challenges,
            challenges_opened,
            damaged: catalogue.damaged.union(&self.broken).cloned().collect(),
            partial: self.is_partial,
        };
        rest.fit(LONGEST_BACKUP.saturating_sub(self.bytes));
        pretty(&rest).replacen('{', "\n  ],", 1)
    }
}

pub(super) fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap_or_default()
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
    /// It is not text in UTF-8, or in UTF-16 with a byte order mark.
    NotText,
    /// It has more than this many of the named thing.
    TooMany(usize, &'static str),
}

impl BackupError {
    /// serde's messages repeat the value that is wrong, however long that is.
    pub(super) fn json(cause: &serde_json::Error) -> Self {
        let mut message = cause.to_string();
        if let Some((end, _)) = message.char_indices().nth(200) {
            let place = format!("… at line {} column {}", cause.line(), cause.column());
            message = [&message[..end], &place].concat();
        }
        Self::Json(message)
    }

    /// A name for the kind of fault, and the numbers in its message, so that it can be translated.
    pub const fn facts(&self) -> (&'static str, [usize; 2]) {
        match *self {
            Self::TooLong => ("FileTooLong", [0; 2]),
            Self::Unknown => ("FileUnknown", [0; 2]),
            Self::NotText => ("NotText", [0; 2]),
            Self::TooMany(most, _) => ("FileTooMany", [most, 0]),
            Self::Json(_) => ("FileDamaged", [0; 2]),
            Self::Newer(_) | Self::Game(_, RecordError::Newer(_)) => ("Newer", [0; 2]),
            Self::Game(number, _) => ("FileGame", [number, 0]),
            Self::Best(number) => ("FileRecord", [number, 0]),
        }
    }
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str("This file is too large: the limit is 100 MB."),
            Self::Unknown => f.write_str("This is not a twenty48 export file."),
            Self::NotText => f.write_str(crate::text::NOT_TEXT),
            Self::TooMany(most, of) => {
                write!(f, "This file has too many {of}: the limit is {most}.")
            }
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
