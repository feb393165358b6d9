//! The export file, and merging one into a collection.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Collection, share_records};
use crate::record::{Best, Card, Entry, RecordError};
use crate::{Game, Rules, text};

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
struct File {
    format: String,
    version: u64,
    games: Vec<FileGame>,
    bests: Vec<FileBest>,
    settings: BTreeMap<String, String>,
    damaged: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct FileGame {
    id: String,
    in_progress: bool,
    imported: bool,
    started: u64,
    updated: u64,
    played_ms: u64,
    reached_ms: Vec<u64>,
    save: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct FileBest {
    rules: Rules,
    score: u64,
    without_undo: u64,
    tile: u64,
    fastest_ms: Vec<u64>,
}

/// What to store so that a collection gains all that an export file holds.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Import {
    /// Games that are new, or further along.
    pub games: Vec<ImportedGame>,
    /// The pieces that the long ones build on, by name. Store these first.
    pub pieces: BTreeMap<String, String>,
    /// Records, each at least as good as the collection's own.
    pub bests: Vec<ImportedBest>,
    /// The file's settings, where the collection has none of that name.
    pub settings: BTreeMap<String, String>,
    /// Texts that the file had set aside, and the collection lacks.
    pub damaged: Vec<String>,
}

/// A game to store. It replaces any with the same id.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ImportedGame {
    /// Tells this game from every other.
    pub id: String,
    /// Its rules.
    pub rules: Rules,
    /// Its entry.
    pub text: String,
    /// Whether it becomes the game in progress under its rules. It displaces no other begun game.
    pub current: bool,
}

/// Records to store.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ImportedBest {
    /// The rules that they are for.
    pub rules: Rules,
    /// Their text.
    pub text: String,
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
            bests: self.parsed_bests().map(FileBest::from).collect(),
            settings: self.settings.clone(),
            damaged,
        };
        serde_json::to_string_pretty(&file).unwrap_or_default()
    }

    /// Works out what an export file adds. Nothing is lost or lowered, and a second import adds no game.
    ///
    /// # Errors
    /// When any part of the file does not open. Then nothing is to be stored.
    pub fn import(&self, bytes: &[u8]) -> Result<Import, BackupError> {
        let file = File::parse(bytes)?;
        let mut import = Import {
            settings: file.settings,
            damaged: file.damaged,
            ..Import::default()
        };
        (import.settings).retain(|name, _| !self.settings.contains_key(name));
        import.damaged.retain(|text| !self.damaged.contains(text));
        self.import_games(&file.games, &mut import)?;

        let mut bests: Vec<Best> = self.parsed_bests().collect();
        for (index, best) in file.bests.into_iter().enumerate() {
            // Reading it back applies the stored format's limits.
            let best =
                Best::parse(&Best::from(best).write()).map_err(|_| BackupError::Best(index + 1))?;
            match bests
                .iter_mut()
                .find(|own| share_records(&own.rules, &best.rules))
            {
                Some(own) => own.merge(&best),
                None => bests.push(best),
            }
        }
        let imported = |best: &Best| ImportedBest {
            rules: best.rules,
            text: best.write(),
        };
        import.bests = bests.iter().map(imported).collect();
        Ok(import)
    }

    fn import_games(&self, games: &[FileGame], import: &mut Import) -> Result<(), BackupError> {
        let kept = self.games();
        let own: BTreeMap<_, _> = kept.iter().map(|k| (k.entry.card.id.as_str(), k)).collect();
        let in_progress = kept.iter().filter(|kept| kept.in_progress);
        let mut occupied: Vec<_> = in_progress.map(|k| k.entry.summary().rules).collect();

        'games: for (index, incoming) in games.iter().enumerate() {
            let refuse = |cause| BackupError::Game(index + 1, cause);
            let game = Game::from_save(&incoming.save).map_err(refuse)?;
            let (mut card, rules) = (incoming.card(), *game.rules());
            let mut current = incoming.in_progress && !occupied.contains(&rules);
            // A game played on in two places becomes two games.
            while let Some(twin) = own.get(card.id.as_str()) {
                match self.restore(&twin.entry) {
                    Ok(ours) if ours.contains(&game) => continue 'games,
                    Ok(ours) if game.contains(&ours) => {
                        current = twin.in_progress;
                        break;
                    }
                    _ => card.id = fork(&card.id),
                }
            }

            let mut entry = Entry::new(card, &game);
            let mut text = entry.write(&game);
            Entry::parse(&text).map_err(refuse)?;
            if entry.is_long() {
                import.pieces.extend([entry.cut(&game)]);
                entry.commit();
                text = entry.write(&game);
            }
            occupied.extend(current.then_some(rules));
            let id = entry.card.id;
            import.games.push(ImportedGame {
                id,
                rules,
                text,
                current,
            });
        }
        Ok(())
    }
}

/// The id of a game's next offshoot: `abc`, `abc-2`, `abc-3` and so on.
fn fork(id: &str) -> String {
    let (stem, number) = id.split_once('-').unwrap_or((id, "1"));
    format!(
        "{stem}-{}",
        number.parse::<u32>().map_or(2, |n| u64::from(n) + 1)
    )
}

impl File {
    fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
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

    fn card(&self) -> Card {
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

impl From<Best> for FileBest {
    fn from(best: Best) -> Self {
        let Best {
            rules,
            score,
            without_undo,
            tile,
            fastest_ms,
        } = best;
        Self {
            rules,
            score,
            without_undo,
            tile,
            fastest_ms,
        }
    }
}

impl From<FileBest> for Best {
    fn from(best: FileBest) -> Self {
        let FileBest {
            rules,
            score,
            without_undo,
            tile,
            fastest_ms,
        } = best;
        Self {
            rules,
            score,
            without_undo,
            tile,
            fastest_ms,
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
