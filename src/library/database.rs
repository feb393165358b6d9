//! When the database is read and written, and what follows from its answers.

use super::amendments::AMENDMENT;
use super::items::{Item, Source};
use super::keys::{self, BACKUP, COPY, DAMAGED, PIECE, SLOT};
use super::local::Scan;
use super::{Effect, Library, Notice, Outcome, Step};
use crate::record::Entry;

/// With the write itself, this keeps what a power cut loses under a second of play.
const BACKUP_DELAY_MS: u32 = 500;
/// Each failure in a row doubles the wait, up to about a minute.
const MOST_DOUBLINGS: u32 = 7;

#[derive(Debug, Default)]
pub(super) struct Database {
    /// Whether the backups have been read since the last failure. Until then, a write could replace a later text.
    is_read: bool,
    /// The failures since all was last well.
    failures: u32,
    reading: Reading,
    /// What the last read for a game was meant for, and the keys and texts that it gave.
    pub found_for: String,
    pub found: Vec<(String, String)>,
    /// Whether another tab has been found to have written backups that this one has not read.
    is_stale: bool,
    is_due: bool,
    is_timer_set: bool,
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
    pub fn blocks_commands(&self, has_game: bool) -> bool {
        let is_busy = self.reading == Reading::Game || !self.is_read && !has_game;
        (is_busy || !self.found_for.is_empty() && self.reading == Reading::Backups)
            && !self.is_failing()
    }
}

impl Library {
    /// Answers an [`Effect::ReadDatabase`] with the keys and texts found, or with `None` if it failed.
    pub fn database_read(&mut self, found: Option<Vec<(String, String)>>) {
        self.refresh(Scan::Full);
        let is_done = found.is_some();
        self.database.found = found.unwrap_or_default();
        let reading = std::mem::take(&mut self.database.reading);
        if !is_done {
            self.fail(true);
        } else if reading == Reading::Backups {
            self.forget_backups();
            self.database.is_read = true;
            self.database.found_for.clear();
            for (key, text) in std::mem::take(&mut self.database.found) {
                self.receive(
                    key.get(BACKUP.len()..).unwrap_or_default(),
                    &text,
                    Source::Database,
                );
            }
        }
    }

    /// Answers an [`Effect::WriteDatabase`].
    pub fn database_written(&mut self, name: &str, outcome: Outcome) {
        self.refresh(Scan::Full);
        if name == AMENDMENT {
            return self.finish_amendment(outcome);
        }
        let item = self.item(name);
        let sent = std::mem::take(&mut item.sending);
        if outcome == Outcome::Failed {
            return self.fail(false);
        }
        if item.is(COPY) {
            item.text.clear();
            // Its earlier moves are gone. Most likely a whole copy has replaced it, so this is no news.
            if outcome == Outcome::Unmet {
                self.item(&keys::hashed(DAMAGED, &sent)).text = sent.clone();
            }
        } else if outcome == Outcome::Unmet && !item.is(SLOT) {
            self.database.is_stale = true;
        } else {
            item.in_database = sent;
            self.finish_backup(name, outcome);
        }
    }

    /// For when the database has been emptied: stores again all that the local store and memory have.
    pub fn database_lost(&mut self) {
        self.refresh(Scan::Full);
        self.refill_database();
    }

    pub(super) fn refill_database(&mut self) {
        self.forget_backups();
        self.detach_from_pieces();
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
        self.refresh(Scan::Full);
        self.database.is_timer_set = false;
        self.back_up_now();
    }

    pub(super) const fn back_up_now(&mut self) {
        self.database.is_due = true;
    }

    fn forget_backups(&mut self) {
        self.items
            .iter_mut()
            .for_each(|item| item.in_database.clear());
        self.is_outdated = true;
        self.back_up_now();
    }

    fn fail(&mut self, was_reading: bool) {
        let database = &mut self.database;
        // Writes that were sent together fail together, and count once.
        database.failures += u32::from(was_reading || !database.is_failing());
        (database.is_read, database.is_due, database.is_timer_set) = (false, false, false);
        database.found_for.clear();
        self.report_failure();
    }

    pub(super) fn report_failure(&mut self) {
        if !std::mem::replace(&mut self.has_reported_failure, true) {
            self.notify(Notice::Unsaved);
        }
    }

    /// Reads a game's copies and pieces. Commands wait for them.
    pub(super) fn read_game(&mut self, id: &str, purpose: String) {
        self.database.found_for = purpose;
        if self.database.reading == Reading::Nothing {
            self.read(
                Reading::Game,
                vec![format!("{COPY}{id}"), format!("{PIECE}{id}:")],
            );
        }
    }

    fn read(&mut self, reading: Reading, starts: Vec<String>) {
        self.database.reading = reading;
        self.database.found.clear();
        self.effects.push_back(Effect::ReadDatabase(starts));
    }

    /// Starts whatever reads and writes are due, and sets the timer for the rest.
    pub(super) fn start_database_work(&mut self) {
        let is_due = std::mem::take(&mut self.database.is_due);
        let Database {
            is_read,
            is_stale,
            failures,
            reading,
            ..
        } = self.database;
        let must_read = match is_read {
            true => is_stale,
            false => is_due || failures == 0,
        };
        if must_read && reading == Reading::Nothing {
            self.database.is_stale = false;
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
            if std::mem::take(&mut self.has_reported_failure) {
                self.notify(Notice::Recovered);
            }
        }
        if is_behind && !std::mem::replace(&mut self.database.is_timer_set, true) {
            let doublings = if is_read {
                0
            } else {
                failures.min(MOST_DOUBLINGS)
            };
            self.effects
                .push_back(Effect::Wake(BACKUP_DELAY_MS << doublings));
        }
        self.items.retain(|item| {
            !(item.text.is_empty() && item.local.is_empty() && item.sending.is_empty())
        });
    }

    fn back_up(&mut self, index: usize) {
        let item: &mut Item = &mut self.items[index];
        let (key, mut text, mut steps) = (item.key.clone(), item.text.clone(), Vec::new());
        let (is_game, has_backup_key) = (
            item.is(SLOT) || item.is(COPY),
            !item.is(COPY) && !item.is_from_newer_release,
        );
        let old = item.in_database.clone();
        item.sending = text.clone();
        if let Some(play) = self.play.as_mut().filter(|play| play.slot == key) {
            play.cut_if_long(&mut text, &mut steps);
        }
        match Entry::parse(&text) {
            Ok(entry) if is_game => keys::store_copy(&entry, &text, &mut steps),
            // It may be a later release's, or damaged. Either way it is kept as it is.
            _ if is_game && !has_backup_key => keys::put(&mut steps, key.clone(), &text),
            _ => {}
        }
        let backup_key = format!("{BACKUP}{key}");
        if has_backup_key && is_game {
            keys::put(&mut steps, backup_key, &text);
        } else if has_backup_key {
            // A game has its copies to fall back on. Any other item must not overwrite what it has not merged.
            let key = backup_key;
            steps.push(Step::Replace { key, old, text });
        }
        self.effects.push_back(Effect::WriteDatabase(key, steps));
    }
}
