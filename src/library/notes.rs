//! The small things that are kept beside games and settings: progress in Learn, and what the player has been told.

use super::Library;
use super::items::unstamped;
use super::keys::{ASKED, OFFERED, PROGRESS, WARNED};
use super::local::Scan;

/// From this many moves on, a game is worth asking the browser to keep.
const PERSISTENCE_MOVES: u64 = 100;
/// The share of a host's storage limit from which the player is warned.
const NEARLY_FULL: f64 = 0.8;

impl Library {
    /// The text of the player's [`Progress`](crate::record::Progress).
    pub fn progress(&self) -> &str {
        self.get(PROGRESS)
    }

    /// Merges this text into the player's progress. Says whether it is stored: a later release's is left alone.
    pub fn merge_progress(&mut self, text: &str) -> bool {
        self.refresh(Scan::Full);
        self.store(PROGRESS, text);
        !self.item(PROGRESS).is_from_newer_release
    }

    /// Says, only once for all tabs and visits, that the player has something to lose.
    pub fn should_request_persistence(&mut self) -> bool {
        self.refresh(Scan::Full);
        let is_long = (self.game()).is_some_and(|game| game.moves() >= PERSISTENCE_MOVES);
        let should = is_long && self.get(ASKED).is_empty();
        if should {
            self.store(ASKED, "1");
        }
        should
    }

    /// Notes, for good, that the page has offered to import the original game's save.
    pub fn note_import_offered(&mut self) {
        self.refresh(Scan::Full);
        self.store(OFFERED, "1");
    }

    /// Whether this many characters are near enough to a host's limit for a catalogue to make room.
    pub fn is_nearly_full(&mut self, size: f64, limit: f64) -> bool {
        self.refresh(Scan::Full);
        let is_nearly_full = size > limit * NEARLY_FULL;
        if !is_nearly_full && unstamped(self.get(WARNED)) == "1" {
            self.set_latest(WARNED, "0");
        }
        is_nearly_full
    }
}
