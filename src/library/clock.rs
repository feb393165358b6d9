//! Playing time. An entry has it up to the last change, and the *think* is the time since then.
//!
//! A think is stored under a key of its own. In the entry it would make a new version of the game,
//! so a tab that was only hidden could displace another tab's moves.

use serde::Serialize;

use super::Library;
use super::items::{Source, stamped_after, unstamped};
use super::keys::THINK;
use super::replacing::is_in_progress;
use crate::game::code::{code, read_code};

/// A long think is playing time, but a tab left open overnight is not.
const LONGEST_THINK_MS: u64 = 30 * 60_000;

/// The playing time of the game on the board, in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Clock {
    /// In all, with the time since the last move.
    pub played_ms: u64,
    /// Whether that time is growing.
    pub is_running: bool,
    /// Each big tile, with the playing time at which it was first made.
    pub splits: Vec<(u64, u64)>,
}

impl Library {
    /// The clock at this moment. With no game on the board, it stands at 0.
    pub fn clock(&self) -> Clock {
        let Some(entry) = self.entry() else {
            return Clock::default();
        };
        let now = self.device.now();
        let think_ms = self.think_ms_at(now.steady);
        Clock {
            played_ms: entry.card.played_ms + think_ms,
            is_running: self.is_timing() && now.is_visible && think_ms < LONGEST_THINK_MS,
            splits: entry.card.times().reached().collect(),
        }
    }

    /// Stops the clock while the player is on another screen, or lets it run again.
    pub fn set_clock_paused(&mut self, is_paused: bool) {
        self.read_clocks();
        self.is_clock_paused = is_paused;
    }

    /// The think at this steady time, which is no earlier than the last input.
    pub(super) fn think_ms_at(&self, steady: u64) -> u64 {
        let change = self.last_change();
        let length_of = |think: &str| think.strip_prefix(&change).map_or(0, read_code);
        let stored = unstamped(self.get(&self.think_key()));
        let elapsed = match self.is_timing() {
            true => steady.saturating_sub(self.now.steady),
            false => 0,
        };
        (length_of(&self.think).max(length_of(stored)) + elapsed).min(LONGEST_THINK_MS)
    }

    /// Adds the time since the last input to the think.
    pub(super) fn extend_think(&mut self, steady: u64) {
        self.think = self.last_change() + &code(self.think_ms_at(steady));
    }

    /// Leaves the think for a reload, or for the next tab that shows this game.
    pub(super) fn store_think(&mut self) {
        if self.think_ms_at(self.now.steady) > 0 {
            let key = self.think_key();
            let text = stamped_after(self.get(&key), self.now.date, &self.think);
            self.merge_value(&key, &text, Source::Memory);
        }
    }

    fn is_timing(&self) -> bool {
        self.entry().is_some_and(is_in_progress) && self.now.is_visible && !self.is_clock_paused
    }

    /// Names the change that a think follows, so that it counts for no other game, and only once.
    fn last_change(&self) -> String {
        self.entry().map_or_else(String::new, |entry| {
            code(entry.card.updated) + &code(entry.card.played_ms)
        })
    }

    fn think_key(&self) -> String {
        format!("{THINK}{}", self.host.scope)
    }
}
