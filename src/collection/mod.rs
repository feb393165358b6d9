//! Everything that one player has stored: its list, its statistics and its export file.

mod backup;
mod merge;
mod statistics;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use backup::{BackupError, LONGEST_BACKUP};
pub use merge::{Import, ImportedBest, ImportedGame};
pub use statistics::{Listing, Statistics};

use crate::record::{Best, Entry, RecordError};
use crate::{Game, MergeRule, Mode, Options, Rules};

/// The texts in a player's storage.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Collection {
    /// The entries of the games in progress.
    pub current: Vec<String>,
    /// The entries of earlier games.
    pub earlier: Vec<String>,
    /// The pieces of long games, by name.
    pub pieces: BTreeMap<String, String>,
    /// The records, one text for each set of rules.
    pub bests: Vec<String>,
    /// Texts that did not open, and were set aside.
    pub damaged: Vec<String>,
    /// The player's settings, which mean nothing to the core.
    pub settings: BTreeMap<String, String>,
}

/// One game of a collection.
struct Kept<'a> {
    entry: Entry,
    text: &'a str,
    in_progress: bool,
}

impl Collection {
    fn texts(&self) -> impl Iterator<Item = (&String, bool)> {
        let current = self.current.iter().map(|text| (text, true));
        current.chain(self.earlier.iter().map(|text| (text, false)))
    }

    /// The games that are worth keeping, each once, the last played first.
    fn games(&self) -> Vec<Kept<'_>> {
        let mut games = BTreeMap::new();
        for (text, in_progress) in self.texts() {
            if let Ok(entry) = Entry::parse(text)
                && entry.is_worth_keeping()
            {
                let id = entry.card.id.clone();
                games.entry(id).or_insert(Kept {
                    entry,
                    text,
                    in_progress,
                });
            }
        }
        let mut games: Vec<_> = games.into_values().collect();
        games.sort_by_key(|kept| std::cmp::Reverse(kept.entry.card.updated));
        games
    }

    fn parsed_bests(&self) -> impl Iterator<Item = Best> {
        self.bests.iter().filter_map(|text| Best::parse(text).ok())
    }

    fn restore(&self, entry: &Entry) -> Result<Game, RecordError> {
        entry.restore(&|name| self.pieces.get(name).cloned())
    }
}

/// Whether results under these rules are compared with each other.
fn share_records(one: &Rules, other: &Rules) -> bool {
    let key = |rules: &Rules| (rules.rows, rules.cols, rules.merge, rules.four_chance);
    key(one) == key(other)
}

/// Rules as JSON has them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct NamedRules {
    mode: String,
    rows: usize,
    cols: usize,
    merge: String,
    four_chance: f64,
    target: u64,
}

impl NamedRules {
    fn check(&self) -> Option<Rules> {
        let options = Options {
            mode: Mode::from_name(&self.mode)?,
            rows: Some(self.rows),
            cols: Some(self.cols),
            merge: Some(MergeRule::from_name(&self.merge)?),
            four_chance: Some(self.four_chance),
            target: Some(self.target),
            ..Options::default()
        };
        options.rules().ok()
    }
}

impl Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = NamedRules {
            mode: self.mode.name().into(),
            rows: self.rows,
            cols: self.cols,
            merge: self.merge.name().into(),
            four_chance: self.four_chance,
            target: self.target,
        };
        named.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = NamedRules::deserialize(deserializer)?.check();
        rules.ok_or_else(|| serde::de::Error::custom("invalid rules"))
    }
}
