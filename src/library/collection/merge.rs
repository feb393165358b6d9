//! Merges an export file into a catalogue.
//!
//! Games are told apart by their lines of play, since two devices give one id to different offshoots.
//! Of two lines in a family, one goes only if the other starts with all of it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::backup::{BackupError, FileGame, LONGEST_BACKUP, Rest};
use super::reading::FileReader;
use super::tidy::{BATCH, set};
use super::{Amendment, Catalogue, keep_review, keep_rival};
use crate::Game;
use crate::game::spawn::fnv1a;
use crate::library::Step;
use crate::library::items::stamped;
use crate::library::keys::{self, DAMAGED, PROGRESS};
use crate::library::replacing::is_in_progress;
use crate::library::settings::key_for;
use crate::record::card::LONGEST_ID;
use crate::record::lineage::{Lineage, Version};
use crate::record::{Best, Challenge, Entry, KeptReview, Progress, RecordError};
use crate::text;

#[derive(Debug)]
pub(super) struct Added {
    pub entry: Entry,
    pub game: Game,
    /// Where it becomes the game in progress.
    pub slot: Option<String>,
    /// Whether it had a slot where the file was made.
    was_current: bool,
}

/// The game that has a line.
#[derive(Clone, Copy, Debug)]
enum Holder {
    Stored(usize),
    Added(usize),
}

/// An import in small steps. Nothing is lost or lowered, and a second import adds no game.
#[derive(Debug)]
pub struct Merge {
    /// Until the file is read.
    reader: Option<FileReader>,
    /// With whether each is in progress.
    incoming: VecDeque<(Entry, Game, bool)>,
    /// The highest number among each family's offshoots.
    families: BTreeMap<String, u64>,
    /// How many of the catalogue's games have been compared.
    compared: usize,
    /// No line here starts with another.
    lines: BTreeMap<Vec<u8>, Holder>,
    ids: BTreeSet<String>,
    slots: BTreeSet<String>,
    /// `None` where a later game in the file took one further.
    pub(super) added: Vec<Option<Added>>,
    pub(super) rest: Rest,
    /// The file's challenges, and the reviews that the catalogue lacks.
    extras: Vec<Step>,
    stored: usize,
    settings: Option<std::vec::IntoIter<Amendment>>,
}

impl Merge {
    /// Starts on a file.
    ///
    /// # Errors
    /// When it is too long, or no export file.
    pub fn new(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > LONGEST_BACKUP {
            return Err(BackupError::TooLong);
        }
        Self::from_decoded(text::decode(bytes))
    }

    /// For a file within [`LONGEST_BACKUP`] that the caller has decoded, if it is text.
    pub(crate) fn from_decoded(text: Option<Cow<str>>) -> Result<Self, BackupError> {
        Ok(Self {
            reader: Some(FileReader::new(text)?),
            incoming: VecDeque::new(),
            families: BTreeMap::new(),
            compared: 0,
            lines: BTreeMap::new(),
            ids: BTreeSet::new(),
            slots: BTreeSet::new(),
            added: Vec::new(),
            rest: Rest::default(),
            extras: Vec::new(),
            stored: 0,
            settings: None,
        })
    }

    /// Works on one game, and says whether there is more to do.
    ///
    /// # Errors
    /// When any part of the file does not open. Then nothing is to be stored.
    pub fn step(&mut self, catalogue: &Catalogue) -> Result<bool, BackupError> {
        if let Some(mut reader) = self.reader.take() {
            match reader.game()? {
                Some(game) => {
                    let number = self.incoming.len() + 1;
                    self.check(game, catalogue)
                        .map_err(|cause| reader.blame(BackupError::Game(number, cause)))?;
                    self.reader = Some(reader);
                }
                None => self.rest = checked(reader.rest()?)?,
            }
        } else if let Some(text) = self.rest.challenges.pop() {
            let damaged = |_| BackupError::Json("one of its challenges does not open".into());
            let challenge = Challenge::parse(&text).map_err(damaged)?;
            let opened = self.rest.challenges_opened.get(self.rest.challenges.len());
            (self.extras).push(keep_rival(&challenge, opened.copied().unwrap_or(0)));
        } else if let Some(&index) = catalogue.game_indices().get(self.compared) {
            self.compared += 1;
            self.compare(catalogue, index);
        } else if let Some((entry, game, in_progress)) = self.incoming.pop_front() {
            self.add(catalogue, entry, game, in_progress);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// From 0 to 1. Reading the file is the first half of the work, and storing its games the second.
    pub fn progress(&self) -> f64 {
        let read = self.reader.as_ref().map_or(1.0, FileReader::progress);
        let stored = self.stored as f64 / self.added.len().max(1) as f64;
        (read + stored) / 2.0
    }

    /// Drops the games that have not been stored yet. The remaining amendments complete the import of the others.
    pub fn stop(&mut self) {
        self.added.truncate(self.stored);
    }

    /// The games that are new, or further along.
    pub fn count(&self) -> usize {
        self.added.iter().flatten().count()
    }

    /// Once the steps are done: the next change to make, until there are no more.
    pub fn amendment(&mut self, catalogue: &Catalogue) -> Option<Amendment> {
        let mut steps: Vec<Step> = Vec::new();
        while steps.len() < BATCH && self.stored < self.added.len() {
            if let Some(Added { entry, game, .. }) = &mut self.added[self.stored] {
                let text = entry.write(game);
                keys::store_copy(entry, &text, &mut steps);
            }
            self.stored += 1;
        }
        let room = BATCH.saturating_sub(steps.len()).min(self.extras.len());
        steps.extend(self.extras.drain(..room));
        // Only a catalogue reads these, so they go straight to the database and no library holds them.
        while steps.len() < BATCH
            && let Some(text) = self.rest.damaged.pop()
        {
            if !catalogue.damaged.contains(&text) {
                let key = keys::hashed(DAMAGED, &text);
                steps.push(Step::Put { key, text });
            }
        }
        if !steps.is_empty() {
            return Some(Amendment::Write { steps });
        }
        if self.settings.is_none() {
            self.settings = Some(self.items(catalogue).into_iter());
        }
        self.settings.as_mut()?.next()
    }

    /// The unfinished games that could go on the board, the last played first. Only the library knows
    /// which its host allows, so it gets the latest under each set of rules, and any host's current game.
    fn offers(&mut self) -> Vec<Amendment> {
        let added = self.added.iter_mut().flatten();
        let mut unfinished = Vec::from_iter(added.filter(|it| is_in_progress(&it.entry)));
        unfinished.sort_by_key(|it| std::cmp::Reverse(it.entry.card.updated));
        let (mut offers, mut kinds) = (Vec::new(), BTreeSet::new());
        for added in unfinished {
            if kinds.insert(keys::slot(added.game.rules(), "")) || added.was_current {
                let text = added.entry.write(&added.game);
                offers.push(Amendment::Offer { text });
            }
        }
        offers
    }

    fn items(&mut self, catalogue: &Catalogue) -> Vec<Amendment> {
        // Offers come first, since filling a slot may end the untouched deal that they need.
        let mut items = self.offers();
        for Added {
            entry, game, slot, ..
        } in self.added.iter_mut().flatten()
        {
            items.extend(slot.iter().map(|slot| set(slot, entry.write(game))));
        }
        let Rest {
            bests,
            settings,
            progress,
            ..
        } = std::mem::take(&mut self.rest);
        items.extend(
            bests
                .iter()
                .map(|best| set(&catalogue.best_key(best), best.write())),
        );
        items.push(set(PROGRESS, progress));
        // The settings that were made here stay.
        for (name, value) in settings {
            let key = key_for(&name, &value).filter(|key| catalogue.item(key).is_empty());
            items.extend(key.map(|key| set(&key, stamped(0, &value))));
        }
        items
    }

    fn check(&mut self, file: FileGame, catalogue: &Catalogue) -> Result<(), RecordError> {
        let (game, in_progress) = (Game::from_save(&file.save)?, file.in_progress);
        match file.accuracy {
            Some(accuracy) if !(0.0..=1.0).contains(&accuracy) => {
                return Err(RecordError::Invalid("accuracy"));
            }
            Some(accuracy) if catalogue.review(&game).is_none() => {
                let answer = Vec::new();
                (self.extras).push(keep_review(&game, &KeptReview { accuracy, answer }));
            }
            _ => {}
        }
        let mut entry = file.into_entry(&game);
        // Reading it back applies the stored format's limits.
        let stored = Entry::parse(&entry.write(&game))?;
        if (&stored.card, stored.unaided) != (&entry.card, entry.unaided) {
            return Err(RecordError::Invalid("number"));
        }
        self.note_id(&entry.card.id);
        self.incoming.push_back((entry, game, in_progress));
        Ok(())
    }

    fn note_id(&mut self, id: &str) {
        let (family, number) = split(id);
        let highest = self.families.entry(family.into()).or_default();
        *highest = number.max(*highest);
    }

    fn compare(&mut self, catalogue: &Catalogue, index: usize) {
        let copy = &catalogue.copies[index];
        let id = &copy.entry.card.id;
        if catalogue.is_in_slot(index) {
            self.slots.insert(copy.key.clone());
        }
        if !self.families.contains_key(split(id).0) {
            return;
        }
        self.note_id(id);
        self.ids.insert(id.clone());
        if let Ok(game) = catalogue.restore(&copy.entry) {
            self.claim(line_of(id, &game), Holder::Stored(index));
        }
    }

    /// Gives `None` if the line is known already, and else the game whose line it carries on, if any.
    fn claim(&mut self, line: Vec<u8>, holder: Holder) -> Option<Option<Holder>> {
        let longer = self.lines.range(line.clone()..).next();
        if longer.is_some_and(|(known, _)| known.starts_with(&line)) {
            return None;
        }
        let before = self.lines.range(..line.clone()).next_back();
        let shorter = before
            .map(|(known, _)| known.clone())
            .filter(|known| line.starts_with(known));
        self.lines.insert(line, holder);
        Some(shorter.and_then(|known| self.lines.remove(&known)))
    }

    fn add(&mut self, catalogue: &Catalogue, mut entry: Entry, game: Game, in_progress: bool) {
        let line = line_of(&entry.card.id, &game);
        let version = Version::new(fnv1a(&line), catalogue.stamp + 1);
        let Some(earlier) = self.claim(line, Holder::Added(self.added.len())) else {
            return;
        };
        let mut slot = None;
        match earlier {
            Some(Holder::Stored(index)) => {
                let copy = &catalogue.copies[index];
                (entry.card.id, entry.lineage) = (copy.entry.card.id.clone(), copy.entry.lineage);
                slot = catalogue.is_in_slot(index).then(|| copy.key.clone());
            }
            Some(Holder::Added(index)) => {
                if let Some(shorter) = self.added[index].take() {
                    (entry.card.id, entry.lineage, slot) =
                        (shorter.entry.card.id, shorter.entry.lineage, shorter.slot);
                }
            }
            None => {
                entry.card.id = self.unused_id(entry.card.id);
                entry.lineage = Lineage::default();
                let occasion = keys::occasion(&game, entry.origin());
                let free = keys::slot(game.rules(), &occasion);
                slot = Some(free).filter(|slot| in_progress && self.slots.insert(slot.clone()));
            }
        }
        entry.lineage.advance(version);
        self.added.push(Some(Added {
            entry,
            game,
            slot,
            was_current: in_progress,
        }));
    }

    /// `abc`, or else the family's next offshoot: `abc-2`, `abc-3` and so on.
    fn unused_id(&mut self, id: String) -> String {
        if self.ids.insert(id.clone()) {
            return id;
        }
        let family = split(&id).0;
        let highest = self.families.entry(family.into()).or_default();
        *highest += 1;
        let offshoot = format!("{family}-{highest}");
        // Lineage tells the two apart all the same.
        if offshoot.len() > LONGEST_ID {
            id
        } else {
            offshoot
        }
    }
}

fn checked(rest: Rest) -> Result<Rest, BackupError> {
    Progress::parse(&rest.progress).map_err(|cause| match cause {
        RecordError::Newer(version) => BackupError::Newer(version),
        _ => BackupError::Json("its progress in Learn does not open".into()),
    })?;
    let is_out_of_range = |best: &Best| Best::parse(&best.write()).as_ref() != Ok(best);
    match rest.bests.iter().position(is_out_of_range) {
        Some(index) => Err(BackupError::Best(index + 1)),
        None => Ok(rest),
    }
}

/// An id's family, and its number in that.
fn split(id: &str) -> (&str, u64) {
    let (family, number) = id.split_once('-').unwrap_or((id, "1"));
    (family, number.parse::<u32>().unwrap_or(1).into())
}

fn line_of(id: &str, game: &Game) -> Vec<u8> {
    [split(id).0.as_bytes(), b"-", &game.line_key()].concat()
}
