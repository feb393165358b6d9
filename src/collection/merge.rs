//! Merges an export file into a collection.

use std::collections::BTreeMap;

use serde::Serialize;

use super::backup::{BackupError, File, FileGame};
use super::{Collection, share_records};
use crate::record::{Best, Entry, RecordError};
use crate::{Game, Rules};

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
            if Best::parse(&best.write()).as_ref() != Ok(&best) {
                return Err(BackupError::Best(index + 1));
            }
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
            if Entry::parse(&text).map_err(refuse)?.card != entry.card {
                return Err(refuse(RecordError::Invalid("number")));
            }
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
