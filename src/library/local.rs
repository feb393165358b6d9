//! Reads and writes the local store.

use super::Library;
use super::items::{Item, Source};
use super::keys::{COPY, DAMAGED, PROGRESS, SLOT, THINK};

/// A longer text could fill the local store, so it goes there only if the database fails.
const LONGEST_LOCAL: usize = 100_000;

/// How much of the local store to read before an input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scan {
    /// What a move may depend on. A host can have thousands of keys, and progress in Learn can be long.
    Quick,
    Full,
}

impl Library {
    /// Takes in what other tabs have stored. Storage events would not do: they come late, and never within a page.
    pub(super) fn read_local_store(&mut self, scan: Scan) {
        let Some(store) = self.device.local_store() else {
            return;
        };
        let count = store.count();
        if scan == Scan::Full || count != self.local_count {
            for key in store.keys() {
                if !self.local_texts.iter().any(|(known, _)| *known == key) {
                    self.local_texts.push((key, String::new()));
                }
            }
        }
        self.local_count = count;
        let mut changes = Vec::new();
        for (key, known) in &mut self.local_texts {
            if scan == Scan::Quick && key == PROGRESS {
                continue;
            }
            let text = store.read(key);
            if text != *known {
                known.clone_from(&text);
                changes.push((key.clone(), text));
            }
        }
        self.local_texts.retain(|(_, text)| !text.is_empty());
        for (key, text) in changes {
            self.receive(&key, &text, Source::Local);
        }
    }

    /// Writes each item that the local store lacks. Keys sort so that a displaced or damaged text comes
    /// before the slot that it was in, and the slot waits while it has the only copy.
    pub(super) fn write_local_store(&mut self) {
        // A quick scan misses a key that came while another went, and that key must not be written unread.
        // A think may be: the tab that stores one may be closing, and should take nothing in.
        let must_read = |item: &Item| item.is_new_to_local_store() && !item.is(THINK);
        if self.items.iter().any(must_read) {
            self.read_local_store(Scan::Full);
        }
        let mut is_only_copy_in_slot = false;
        for index in 0..self.items.len() {
            let item = &mut self.items[index];
            if item.text == item.local || item.is_from_newer_release {
                continue;
            }
            let is_displaced = item.is(COPY) || item.is(DAMAGED);
            let must_wait =
                is_only_copy_in_slot && (item.is(SLOT) || is_displaced && !item.text.is_empty());
            let is_bulky = item.text.len() > LONGEST_LOCAL && !self.database.is_failing();
            if !(item.is_refused || must_wait || is_bulky) && self.write_item(index) {
                continue;
            }
            is_only_copy_in_slot |= is_displaced && self.items[index].needs_backup();
        }
    }

    fn write_item(&mut self, index: usize) -> bool {
        let Some(store) = self.device.local_store() else {
            return false;
        };
        let item = &mut self.items[index];
        if !store.write(&item.key, &item.text) {
            item.is_refused = true;
            self.report_failure();
            return false;
        }
        item.local = item.text.clone();
        self.local_texts.retain(|(key, _)| *key != item.key);
        if !item.text.is_empty() {
            self.local_texts.push((item.key.clone(), item.text.clone()));
        }
        true
    }
}
