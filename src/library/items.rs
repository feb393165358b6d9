//! The small texts that both stores should hold, and how two values for one key are reconciled.
//!
//! Whatever order values arrive in, from whichever store or tab, every library ends on the same
//! one. A store that has less than that is written to, and so is filled again after a loss.

use super::keys::{self, BEST, COPY, DAMAGED, OLD_SETTINGS, PROGRESS, SLOT};
use super::{Library, Notice};
use crate::game::code::{CODE_LENGTH, code, read_code};
use crate::record::{Best, Entry, Progress, RecordError};

/// An empty text stands for none.
#[derive(Debug, Default)]
pub(super) struct Item {
    pub key: String,
    /// What the stores should hold.
    pub text: String,
    /// What the local store was last known to hold.
    pub local: String,
    /// What the database is known to hold.
    pub in_database: String,
    /// What is on its way to the database.
    pub sending: String,
    /// Whether the local store has refused it since the last input.
    pub is_refused: bool,
    /// Whether a later release owns the key.
    pub is_from_newer_release: bool,
}

impl Item {
    pub fn is(&self, kind: &str) -> bool {
        self.key.starts_with(kind)
    }

    pub fn needs_backup(&self) -> bool {
        !self.text.is_empty() && self.text != self.in_database
    }

    /// Whether its next write would add a key.
    pub fn is_new_to_local_store(&self) -> bool {
        self.local.is_empty() && !self.text.is_empty() && !self.is_refused
    }

    /// Whether only memory has it.
    pub fn is_unsaved(&self) -> bool {
        self.needs_backup() && self.text != self.local
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Local,
    Database,
    Memory,
}

impl Library {
    /// The item under this key, or nothing.
    pub(super) fn get(&self, key: &str) -> &str {
        self.position(key)
            .map_or("", |index| &self.items[index].text)
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.items
            .binary_search_by(|item| item.key.as_str().cmp(key))
    }

    pub(super) fn item(&mut self, key: &str) -> &mut Item {
        let index = self.position(key).unwrap_or_else(|index| {
            let key = key.into();
            self.items.insert(
                index,
                Item {
                    key,
                    ..Item::default()
                },
            );
            index
        });
        &mut self.items[index]
    }

    /// Reconciles a value with the one held.
    pub(super) fn merge_value(&mut self, key: &str, text: &str, source: Source) {
        if key == OLD_SETTINGS {
            return self.migrate_settings(text, source);
        }
        let item = self.item(key);
        match source {
            // A copy leaves the local store once some tab has stored it. Putting it back would never end.
            Source::Local if text == item.local || text.is_empty() && item.is(COPY) => return,
            Source::Local => item.local = text.into(),
            Source::Database => item.in_database = text.into(),
            Source::Memory => {}
        }
        if text.is_empty() || text == item.text {
            return;
        }
        let held = item.text.clone();
        let winner = match item.is(SLOT) {
            true => self.later_game(key, &held, text, source),
            false => reconcile(key, &held, text),
        };
        match winner {
            Ok(winner) => self.item(key).text = winner,
            Err(RecordError::Newer(_)) => {
                if !std::mem::replace(&mut self.item(key).is_from_newer_release, true) {
                    self.notify(Notice::Newer);
                }
            }
            Err(_) => self.set_aside(text),
        }
    }

    /// The game that was put in a slot last stays there. The other is kept among the earlier games.
    fn later_game(
        &mut self,
        slot: &str,
        held: &str,
        new: &str,
        source: Source,
    ) -> Result<String, RecordError> {
        let entry = Entry::parse(new)?;
        self.stamp = self.stamp.max(entry.version().stamp);
        let Ok(old) = Entry::parse(held) else {
            return Ok(new.into());
        };
        let (mut winner, mut loser) = ((&entry, new), (&old, held));
        if (entry.version().stamp, new) < (old.version().stamp, held) {
            std::mem::swap(&mut winner, &mut loser);
        }
        // Whoever displaces a game stores it again, in case the database has been cleared unnoticed.
        let is_stored = source != Source::Memory && self.item(slot).in_database == loser.1;
        if !winner.0.replaces(loser.0) && !is_stored {
            self.keep(loser.0, loser.1);
        }
        Ok(winner.1.into())
    }

    /// Adds a copy to the earlier games. It waits in the local store until the database has it.
    pub(super) fn keep(&mut self, entry: &Entry, text: &str) {
        if entry.is_worth_keeping() {
            self.item(&keys::copy(entry, text)).text = text.into();
            self.back_up_now();
            self.notify(Notice::GameAdded);
        }
    }

    pub(super) fn set_aside(&mut self, text: &str) {
        let item = self.item(&keys::hashed(DAMAGED, text));
        if item.text.is_empty() {
            item.text = text.into();
            self.notify(Notice::Damaged);
        }
    }

    /// Sets an item from this tab, and backs it up at once.
    pub(super) fn store(&mut self, key: &str, text: &str) {
        self.receive(key, text, Source::Memory);
        self.back_up_now();
    }

    /// As [`merge_value`](Self::merge_value), for a value from outside the game in play, which may change what is shown.
    pub(super) fn receive(&mut self, key: &str, text: &str, source: Source) {
        self.write_if_deferred();
        self.merge_value(key, text, source);
        self.is_outdated = true;
    }

    /// Stores a value that replaces the one held, even if the clock has been set back.
    pub(super) fn set_latest(&mut self, key: &str, value: &str) {
        self.store(key, &stamped_after(self.get(key), self.now.date, value));
    }
}

/// What two values of one key come to, for any key but a slot. Their order never matters, and nothing is lowered.
///
/// # Errors
/// When the new one does not open.
pub(super) fn reconcile(key: &str, held: &str, new: &str) -> Result<String, RecordError> {
    if key.starts_with(BEST) {
        let new = Best::parse(new)?;
        let mut best = Best::parse(held).unwrap_or_else(|_| new.clone());
        best.merge(&new);
        Ok(best.write())
    } else if key == PROGRESS {
        let mut progress = Progress::parse(new)?;
        progress.merge(&Progress::parse(held).unwrap_or_default());
        Ok(progress.write())
    } else {
        Ok(std::cmp::max_by_key(held, new, |&text| (read_code(text), text)).into())
    }
}

/// A value after the code of a time. Of two such texts, [`reconcile`] keeps the later.
pub(super) fn stamped(stamp: u64, value: &str) -> String {
    code(stamp) + value
}

/// A [`stamped`] value that is later than the text held.
pub(super) fn stamped_after(held: &str, date: u64, value: &str) -> String {
    stamped(date.max(read_code(held) + 1), value)
}

/// The value in a [`stamped`] text.
pub(super) fn unstamped(text: &str) -> &str {
    text.get(CODE_LENGTH..).unwrap_or_default()
}
