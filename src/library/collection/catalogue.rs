//! What a library's stores hold, sorted out: which copies are games, and which are outdated.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::Game;
use crate::library::items::{reconcile, unstamped};
use crate::library::keys::{
    self, BACKUP, BEST, COPY, DAMAGED, ORIGINAL_BEST, PIECE, RESET, REVIEW, RIVAL, SETTING, SLOT,
};
use crate::library::settings::{ORIGINAL_BEST_NAME, key_for};
use crate::record::lineage::Version;
use crate::record::{Best, Entry, RecordError};

/// Where a text was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The database, read in one transaction.
    Database,
    /// A library's [`texts_at_hand`](crate::library::Library::texts_at_hand).
    Library,
}

/// One stored state of a game.
#[derive(Clone, Debug)]
pub(super) struct Stored {
    pub key: String,
    pub text: String,
    pub entry: Entry,
    pub is_durable: bool,
}

impl Stored {
    /// Whether it is in the database under a key of its own, and not in a slot.
    pub fn is_filed(&self) -> bool {
        self.is_durable && self.key.starts_with(COPY)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub text: String,
    pub parent: Option<String>,
    pub version: Version,
}

/// A snapshot of a player's storage.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub(super) copies: Vec<Stored>,
    /// The copies of each id.
    pub(super) by_id: BTreeMap<String, Vec<usize>>,
    /// The latest copy in each slot.
    pub(super) slots: BTreeMap<String, usize>,
    pub(super) pieces: BTreeMap<String, Piece>,
    /// With their keys.
    bests: Vec<(String, Best)>,
    pub(super) damaged: BTreeSet<String>,
    pub(super) reviews: BTreeMap<String, String>,
    pub(super) rivals: BTreeMap<String, String>,
    pub(super) items: BTreeMap<String, String>,
    /// The characters of all that is no game, piece or review.
    pub(super) other_size: usize,
    pub(super) has_newer_games: bool,
    pub(super) stamp: u64,
    games: OnceCell<Vec<usize>>,
}

impl Catalogue {
    /// Clears everything except the filed copies whose keys are not in `gone`, so that the stores can be read again.
    /// A filed copy never changes, so it need not be parsed twice.
    pub fn retain_filed_copies(&mut self, gone: &BTreeSet<String>) {
        let mut copies = std::mem::take(self).copies;
        copies.retain(|copy| copy.is_filed() && !gone.contains(&copy.key));
        for copy in copies {
            self.insert(copy);
        }
    }

    /// Takes one stored text. Says whether it is a filed copy, which [`retain_filed_copies`](Self::retain_filed_copies) keeps.
    pub fn add(&mut self, place: Place, key: &str, text: String) -> bool {
        self.games.take();
        let name = key.strip_prefix(BACKUP).unwrap_or(key);
        if ![PIECE, SLOT, COPY, REVIEW]
            .iter()
            .any(|kind| name.starts_with(kind))
        {
            self.other_size += key.len() + text.len();
        }
        if let Some(name) = name.strip_prefix(PIECE) {
            let entry = Entry::parse(&text);
            let (parent, version) = entry
                .map(|entry| (entry.parent(), entry.version()))
                .unwrap_or_default();
            self.pieces.insert(
                name.into(),
                Piece {
                    text,
                    parent,
                    version,
                },
            );
        } else if name.starts_with(SLOT) || name.starts_with(COPY) {
            return self.add_copy(name, text, place == Place::Database);
        } else if name.starts_with(BEST) {
            self.bests
                .extend(Best::parse(&text).map(|best| (name.into(), best)));
        } else if name.starts_with(REVIEW) {
            self.reviews.insert(name.into(), text);
        } else if name.starts_with(RIVAL) {
            self.rivals.insert(name.into(), text);
        } else if name.starts_with(DAMAGED) {
            self.damaged.insert(text);
        } else if let Ok(merged) = reconcile(name, self.item(name), &text) {
            self.items.insert(name.into(), merged);
        } else {
            self.damaged.insert(text);
        }
        false
    }

    fn add_copy(&mut self, key: &str, text: String, is_durable: bool) -> bool {
        let entry = match Entry::parse(&text) {
            Ok(entry) => entry,
            Err(cause) => {
                self.has_newer_games |= matches!(cause, RecordError::Newer(_));
                self.damaged.insert(text);
                return false;
            }
        };
        let copy = Stored {
            key: key.into(),
            text,
            entry,
            is_durable,
        };
        let is_filed = copy.is_filed();
        self.insert(copy);
        is_filed
    }

    fn insert(&mut self, copy: Stored) {
        let Stored { key, entry, .. } = &copy;
        let (index, stamp) = (self.copies.len(), entry.version().stamp);
        self.stamp = self.stamp.max(stamp);
        self.by_id
            .entry(entry.card.id.clone())
            .or_default()
            .push(index);
        let is_later = |&held: &usize| stamp >= self.copies[held].entry.version().stamp;
        if key.starts_with(SLOT) && self.slots.get(key).is_none_or(is_later) {
            self.slots.insert(key.clone(), index);
        }
        self.copies.push(copy);
    }

    pub(super) fn item(&self, key: &str) -> &str {
        self.items.get(key).map_or("", String::as_str)
    }

    /// The games that are worth keeping, each once, the last played first.
    pub(super) fn games(&self) -> impl DoubleEndedIterator<Item = &Stored> {
        self.game_indices().iter().map(|&index| &self.copies[index])
    }

    pub(super) fn game_indices(&self) -> &[usize] {
        self.games.get_or_init(|| {
            let latest = self.by_id.values().flat_map(|copies| self.latest(copies));
            let mut games: Vec<_> = latest
                .filter(|&index| self.copies[index].entry.is_worth_keeping())
                .collect();
            games.sort_by_key(|&index| std::cmp::Reverse(self.copies[index].entry.card.updated));
            games
        })
    }

    /// Those of one id's copies that no whole one among them replaces. Two tabs can leave several.
    pub(super) fn latest(&self, copies: &[usize]) -> Vec<usize> {
        if copies.len() == 1 {
            return copies.into();
        }
        // For each run, the copy that has come furthest from it.
        let mut furthest = BTreeMap::new();
        for &index in copies {
            let entry = &self.copies[index].entry;
            let is_whole = self.is_whole(entry);
            let versions = entry.lineage.versions().iter().enumerate();
            for (age, version) in versions.take(if is_whole { usize::MAX } else { 1 }) {
                let claim = (version.stamp, age, self.is_in_slot(index), index);
                let best = furthest.entry((version.run, is_whole)).or_insert(claim);
                *best = claim.max(*best);
            }
        }
        let is_latest = |&index: &usize| {
            let own = self.copies[index].entry.version();
            let whole = furthest
                .get(&(own.run, true))
                .filter(|claim| claim.0 >= own.stamp);
            whole
                .or(furthest.get(&(own.run, false)))
                .is_none_or(|claim| claim.3 == index)
        };
        copies.iter().copied().filter(is_latest).collect()
    }

    pub(super) fn is_in_slot(&self, index: usize) -> bool {
        self.slots.get(&self.copies[index].key) == Some(&index)
    }

    /// The names of the pieces that an entry builds on, as far as they are there, and of the first that is not.
    pub(super) fn chain(&self, entry: &Entry) -> impl Iterator<Item = String> {
        self.chain_from(entry.parent())
    }

    pub(super) fn chain_from(&self, first: Option<String>) -> impl Iterator<Item = String> {
        let parent = |name: &String| self.pieces.get(name)?.parent.clone();
        std::iter::successors(first, parent).take(self.pieces.len() + 1)
    }

    fn is_whole(&self, entry: &Entry) -> bool {
        self.chain(entry)
            .all(|name| self.pieces.contains_key(&name))
    }

    /// A stored game's seed, with no replay.
    pub(super) fn seed_of(&self, entry: &Entry) -> Option<String> {
        match self.chain(entry).last() {
            Some(first) => Entry::parse(&self.pieces.get(&first)?.text).ok()?.seed(),
            None => entry.seed(),
        }
    }

    /// Replays a stored game.
    ///
    /// # Errors
    /// When one of its pieces is missing or damaged.
    pub fn restore(&self, entry: &Entry) -> Result<Game, RecordError> {
        entry.restore(&|name| self.pieces.get(name).map(|piece| piece.text.clone()))
    }

    /// The records since the last reset, once for each set of rules.
    pub(super) fn bests(&self) -> Vec<Best> {
        let mut bests = Vec::new();
        for (key, best) in &self.bests {
            if *key == self.best_key(best) {
                raise(&mut bests, best);
            }
        }
        bests
    }

    pub(super) fn best_key(&self, best: &Best) -> String {
        keys::best(&best.rules, self.item(RESET))
    }

    /// The settings as an export file has them.
    pub(super) fn settings(&self) -> BTreeMap<String, String> {
        let setting = |(key, text): (&String, &String)| {
            let name = match key.as_str() {
                ORIGINAL_BEST => ORIGINAL_BEST_NAME,
                key => key.strip_prefix(SETTING)?,
            };
            key_for(name, unstamped(text)).map(|_| (name.into(), unstamped(text).into()))
        };
        self.items.iter().filter_map(setting).collect()
    }
}

pub(super) fn raise(bests: &mut Vec<Best>, best: &Best) {
    match bests
        .iter_mut()
        .find(|own| super::share_records(&own.rules, &best.rules))
    {
        Some(own) => own.merge(best),
        None => bests.push(best.clone()),
    }
}
