//! The small texts that both stores should hold, and how two values for one key are reconciled.
//!
//! Whatever order values arrive in, from whichever store or tab, every library ends on the same
//! one. A store that has less than that is written to, and so is filled again after a loss.

use super::keys::{self, BEST, COPY, DAMAGED, RECENT, RESET, SLOT};
use super::{Change, Effect, Library, Notice};
use crate::record::{Best, Entry, RecordError};

/// An empty text stands for none.
#[derive(Debug, Default)]
pub(super) struct Item {
    pub key: String,
    /// What the stores should hold.
    pub text: String,
    /// What the local store was last known to hold.
    pub local: String,
    /// What the database is known to hold.
    pub backed: String,
    /// What is on its way to the database.
    pub sending: String,
    /// Whether the local store has refused it since the last input.
    pub is_refused: bool,
    /// Whether a later release owns the key.
    pub is_foreign: bool,
}

impl Item {
    pub fn is(&self, kind: &str) -> bool {
        self.key.starts_with(kind)
    }

    pub fn needs_backup(&self) -> bool {
        !self.text.is_empty() && self.text != self.backed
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
    pub fn get(&self, key: &str) -> &str {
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

    /// Takes a value into account.
    pub(super) fn learn(&mut self, key: &str, text: &str, source: Source) {
        let item = self.item(key);
        match source {
            // A copy leaves the local store once some tab has stored it. Putting it back would never end.
            Source::Local if text == item.local || text.is_empty() && item.is(COPY) => return,
            Source::Local => item.local = text.into(),
            Source::Database => item.backed = text.into(),
            Source::Memory => {}
        }
        if text.is_empty() || text == item.text {
            return;
        }
        let held = item.text.clone();
        let winner = if item.is(SLOT) {
            self.later_game(key, &held, text, source)
        } else if item.is(BEST) {
            better_records(&held, text)
        } else {
            let is_counter = item.is(RECENT) || item.is(RESET);
            let stays = if is_counter {
                *held > *text
            } else {
                source == Source::Database && !held.is_empty()
            };
            Ok(if stays { held } else { text.into() })
        };
        match winner {
            Ok(winner) => self.item(key).text = winner,
            Err(RecordError::Newer(_)) => {
                if !core::mem::replace(&mut self.item(key).is_foreign, true) {
                    self.tell(Notice::Newer);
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
            core::mem::swap(&mut winner, &mut loser);
        }
        // Whoever displaces a game stores it again, in case the database has been cleared unnoticed.
        let is_stored = source != Source::Memory && self.item(slot).backed == loser.1;
        if !winner.0.replaces(loser.0) && !is_stored {
            self.keep(loser.0, loser.1);
        }
        Ok(winner.1.into())
    }

    /// Adds a copy to the earlier games. It waits in the local store until the database has it.
    pub(super) fn keep(&mut self, entry: &Entry, text: &str) {
        if entry.is_worth_keeping() {
            self.item(&keys::copy(entry, text)).text = text.into();
            self.hurry();
            self.tell(Notice::Grown);
        }
    }

    pub(super) fn set_aside(&mut self, text: &str) {
        let item = self.item(&keys::hashed(DAMAGED, text));
        if item.text.is_empty() {
            item.text = text.into();
            self.tell(Notice::Damaged);
        }
    }

    /// As [`learn`](Self::learn), for a value from outside the game in play, which may change what is shown.
    pub(super) fn hear(&mut self, key: &str, text: &str, source: Source) {
        self.pause();
        self.learn(key, text, source);
        self.is_outdated = true;
    }

    pub(super) fn show(&mut self, change: Change) {
        self.is_outdated = false;
        self.effects.push(Effect::Show(change));
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.effects.push(Effect::Tell(notice));
    }
}

fn better_records(held: &str, new: &str) -> Result<String, RecordError> {
    let new = Best::parse(new)?;
    let Ok(mut best) = Best::parse(held) else {
        return Ok(new.write());
    };
    best.merge(&new);
    Ok(best.write())
}
