//! When each store is written to, and what follows from its answer.

use super::items::{Item, Source};
use super::keys::{self, BACKUP, COPY, DAMAGED, SLOT};
use super::{Effect, Library, Notice, Outcome};
use crate::game::words::join;
use crate::record::Entry;

/// With the write itself, this keeps what a power cut loses under a second of play.
const BACKUP_DELAY_MS: u32 = 500;
/// Each failure in a row doubles the wait, up to about a minute.
const MOST_DOUBLINGS: u32 = 7;
/// A longer text could fill the local store, so it goes there only if the database fails.
const LONGEST_LOCAL: usize = 100_000;

#[derive(Debug, Default)]
pub(super) struct Database {
    /// Whether the backups have been read since the last failure. Until then, a write could replace a later text.
    is_read: bool,
    /// The failures since all was last well.
    failures: u32,
    reading: Reading,
    /// What the last read for a game was meant for, and the keys and texts that it gave.
    pub found_for: String,
    pub found: Vec<[String; 2]>,
    is_due: bool,
    is_timed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Reading {
    #[default]
    Nothing,
    Backups,
    Game,
}

impl Database {
    pub const fn is_failing(&self) -> bool {
        self.failures > 0 && !self.is_read
    }

    /// The first game waits for the backups, which may be ahead of the local store.
    pub fn holds_up(&self, has_game: bool) -> bool {
        let is_busy = self.reading == Reading::Game || !self.is_read && !has_game;
        (is_busy || !self.found_for.is_empty() && self.reading == Reading::Backups)
            && !self.is_failing()
    }
}

impl Library {
    /// Answers an [`Effect::WriteLocal`].
    pub fn local_written(&mut self, is_done: bool) {
        let Some(item) = self.items.get_mut(self.attempt) else {
            return;
        };
        item.is_refused = !is_done;
        if is_done {
            item.local = item.text.clone();
        } else {
            self.report_trouble();
        }
    }

    /// Gives one text of the answer to an [`Effect::ReadDatabase`].
    pub fn database_found(&mut self, key: String, text: String) {
        self.database.found.push([key, text]);
    }

    /// Ends the answer to an [`Effect::ReadDatabase`].
    pub fn database_read(&mut self, is_done: bool) {
        let reading = core::mem::take(&mut self.database.reading);
        if !is_done {
            self.fail(true);
        } else if reading == Reading::Backups {
            self.forget_backups();
            self.database.is_read = true;
            self.database.found_for.clear();
            for [key, text] in core::mem::take(&mut self.database.found) {
                self.hear(
                    key.get(BACKUP.len()..).unwrap_or_default(),
                    &text,
                    Source::Database,
                );
            }
        }
    }

    /// Answers an [`Effect::WriteDatabase`].
    pub fn database_written(&mut self, name: &str, outcome: Outcome) {
        let item = self.item(name);
        let sent = core::mem::take(&mut item.sending);
        if outcome == Outcome::Failed {
            return self.fail(false);
        }
        if item.is(COPY) {
            item.text.clear();
            // Its earlier moves are gone. Most likely a whole copy has replaced it, so this is no news.
            if outcome == Outcome::Unmet {
                self.item(&keys::hashed(DAMAGED, &sent)).text = sent.clone();
            }
        } else {
            item.backed = sent;
            self.finish_backup(name, outcome);
        }
    }

    /// For when the database has been emptied: stores again all that the local store and memory have.
    pub fn database_lost(&mut self) {
        self.forget_backups();
        self.make_whole();
        // The slot may hold another tab's game, or a later copy of this one whose pieces have gone.
        if let Some(play) = self.play.take() {
            if play.text != self.get(&play.slot) {
                self.keep(&play.entry, &play.text);
            }
            self.play = Some(play);
        }
    }

    /// Answers an [`Effect::Wake`].
    pub fn wake(&mut self) {
        self.database.is_timed = false;
        self.hurry();
    }

    pub(super) const fn hurry(&mut self) {
        self.database.is_due = true;
    }

    fn forget_backups(&mut self) {
        self.items.iter_mut().for_each(|item| item.backed.clear());
        self.is_outdated = true;
        self.hurry();
    }

    fn fail(&mut self, was_reading: bool) {
        let database = &mut self.database;
        // Writes that were sent together fail together, and count once.
        database.failures += u32::from(was_reading || !database.is_failing());
        (database.is_read, database.is_due, database.is_timed) = (false, false, false);
        database.found_for.clear();
        self.report_trouble();
    }

    fn report_trouble(&mut self) {
        if !core::mem::replace(&mut self.is_troubled, true) {
            self.tell(Notice::Unsaved);
        }
    }

    /// Keys sort so that a displaced or damaged text comes before the slot that it was in.
    pub(super) fn next_local_write(&mut self) -> Option<Effect> {
        let mut is_only_copy_in_slot = false;
        for (index, item) in self.items.iter().enumerate() {
            if item.text == item.local || item.is_foreign {
                continue;
            }
            let is_displaced = item.is(COPY) || item.is(DAMAGED);
            let must_wait =
                is_only_copy_in_slot && (item.is(SLOT) || is_displaced && !item.text.is_empty());
            let is_bulky = item.text.len() > LONGEST_LOCAL && !self.database.is_failing();
            if !(item.is_refused || must_wait || is_bulky) {
                self.attempt = index;
                return Some(Effect::WriteLocal(item.key.clone(), item.text.clone()));
            }
            is_only_copy_in_slot |= is_displaced && item.needs_backup();
        }
        None
    }

    /// Reads a game's copies and pieces. Commands wait for them.
    pub(super) fn read_game(&mut self, id: &str, purpose: String) {
        self.database.found_for = purpose;
        if self.database.reading == Reading::Nothing {
            self.read(
                Reading::Game,
                vec![join(&[COPY, id]), join(&[keys::PIECE, id, ":"])],
            );
        }
    }

    fn read(&mut self, reading: Reading, starts: Vec<String>) {
        self.database.reading = reading;
        self.database.found.clear();
        self.effects.push(Effect::ReadDatabase(starts));
    }

    /// Starts whatever reads and writes are due, and sets the timer for the rest.
    pub(super) fn tend_database(&mut self) {
        let is_due = core::mem::take(&mut self.database.is_due);
        let Database {
            is_read,
            failures,
            reading,
            ..
        } = self.database;
        if !is_read && reading == Reading::Nothing && (is_due || failures == 0) {
            return self.read(Reading::Backups, vec![BACKUP.into()]);
        }
        let (mut is_behind, mut is_well) = (!is_read && reading == Reading::Nothing, is_read);
        for index in 0..self.items.len() {
            let item = &self.items[index];
            if is_read && is_due && item.needs_backup() && item.sending.is_empty() {
                self.back_up(index);
            }
            let item = &self.items[index];
            is_behind |= is_read && item.needs_backup() && item.sending.is_empty();
            is_well &= !item.is_refused && item.sending.is_empty();
        }
        if is_well {
            self.database.failures = 0;
            if core::mem::take(&mut self.is_troubled) {
                self.tell(Notice::Recovered);
            }
        }
        if is_behind && !core::mem::replace(&mut self.database.is_timed, true) {
            let doublings = if is_read {
                0
            } else {
                failures.min(MOST_DOUBLINGS)
            };
            self.effects
                .push(Effect::Wake(BACKUP_DELAY_MS << doublings));
        }
        self.items.retain(|item| {
            !(item.text.is_empty() && item.local.is_empty() && item.sending.is_empty())
        });
    }

    fn back_up(&mut self, index: usize) {
        let item: &mut Item = &mut self.items[index];
        let (key, mut text, mut steps) = (item.key.clone(), item.text.clone(), Vec::new());
        let (is_game, has_twin) = (
            item.is(SLOT) || item.is(COPY),
            !item.is(COPY) && !item.is_foreign,
        );
        item.sending = text.clone();
        if let Some(play) = self.play.as_mut().filter(|play| play.slot == key) {
            play.cut_if_long(&mut text, &mut steps);
        }
        match Entry::parse(&text) {
            Ok(entry) if is_game => keys::store_copy(&entry, &text, &mut steps),
            // It may be a later release's, or damaged. Either way it is kept as it is.
            _ if is_game && !has_twin => keys::put(&mut steps, key.clone(), &text),
            _ => {}
        }
        if has_twin {
            keys::put(&mut steps, join(&[BACKUP, &key]), &text);
        }
        self.effects.push(Effect::WriteDatabase(key, steps));
    }
}
