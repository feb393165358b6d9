//! A collection as plain lists of texts, for a program that stores them in its own way.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::catalogue::raise;
use super::{BackupError, Catalogue, Export, Listing, Merge, Place, Statistics};
use crate::Rules;
use crate::library::keys::{self, COPY, DAMAGED, PIECE};
use crate::record::{Best, Entry};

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
    /// Every game that was played or imported, the last played first.
    pub fn list(&self) -> Vec<Listing> {
        self.catalogue().list().collect()
    }

    /// The figures for each set of rules that has any, the last played first.
    pub fn statistics(&self) -> Vec<Statistics> {
        self.catalogue().statistics()
    }

    /// Everything as one JSON file. What does not open goes in as it is, under `damaged`.
    pub fn export(&self) -> String {
        let (catalogue, mut export) = (self.catalogue(), Export::default());
        std::iter::from_fn(|| export.step(&catalogue)).collect()
    }

    /// Works out what an export file adds. Nothing is lost or lowered, and a second import adds no game.
    ///
    /// # Errors
    /// When any part of the file does not open. Then nothing is to be stored.
    pub fn import(&self, bytes: &[u8]) -> Result<Import, BackupError> {
        let (catalogue, mut merge) = (self.catalogue(), Merge::new(bytes)?);
        while merge.step(&catalogue)? {}
        let mut import = Import {
            settings: merge.rest.settings,
            damaged: merge.rest.damaged,
            ..Import::default()
        };
        (import.settings).retain(|name, _| !self.settings.contains_key(name));
        import
            .damaged
            .retain(|text| !catalogue.damaged.contains(text));
        for mut added in merge.added.into_iter().flatten() {
            let (entry, game) = (&mut added.entry, &added.game);
            if entry.is_long() {
                import.pieces.extend([entry.cut(game)]);
                entry.commit();
            }
            let (text, rules, current) = (entry.write(game), *game.rules(), added.slot.is_some());
            import.games.push(ImportedGame {
                id: added.entry.card.id,
                rules,
                text,
                current,
            });
        }
        let mut bests = catalogue.bests();
        merge
            .rest
            .bests
            .iter()
            .for_each(|best| raise(&mut bests, best));
        let imported = |best: &Best| ImportedBest {
            rules: best.rules,
            text: best.write(),
        };
        import.bests = bests.iter().map(imported).collect();
        Ok(import)
    }

    fn catalogue(&self) -> Catalogue {
        let chance = |chance: f64| chance.to_string();
        let mut catalogue = Catalogue::new(chance);
        let mut add = |key: &str, text: &String| catalogue.add(Place::Local, key, text.clone());
        for text in &self.current {
            let rules = Entry::parse(text).map(|entry| entry.summary().rules);
            add(&keys::slot(&rules.unwrap_or_default(), "", chance), text);
        }
        self.earlier.iter().for_each(|text| add(COPY, text));
        self.pieces
            .iter()
            .for_each(|(name, text)| add(&[PIECE, name].concat(), text));
        for text in &self.bests {
            let rules = Best::parse(text).map(|best| best.rules);
            add(&keys::best(&rules.unwrap_or_default(), "", chance), text);
        }
        self.damaged.iter().for_each(|text| add(DAMAGED, text));
        catalogue
    }
}
