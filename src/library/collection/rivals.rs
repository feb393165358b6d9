//! The challenges that a player has opened. Every one is kept, with the time at which it was opened.

use std::collections::BTreeSet;

use super::Catalogue;
use super::tidy::remove;
use crate::Game;
use crate::game::code::{code, read_code};
use crate::library::Step;
use crate::library::keys::{self, RIVAL};
use crate::record::Challenge;

/// How the database's keys for the challenges with this game's seed start.
pub fn rivals_prefix(game: &Game) -> String {
    keys::hashed(RIVAL, game.seed())
}

/// Stores a challenge that was opened on this date, in milliseconds since 1970.
pub fn keep_rival(challenge: &Challenge, opened: u64) -> Step {
    let (prefix, text) = (rivals_prefix(challenge.game()), challenge.write());
    let key = keys::hashed(&format!("{prefix}:{}", code(opened)), &text);
    Step::Put { key, text }
}

/// The date in a rival's key. Storage of version 2 has none, which counts as 0.
pub(super) fn opened_at(key: &str) -> u64 {
    key.split(':').nth(2).map_or(0, read_code)
}

impl Catalogue {
    /// Each challenge with this game's tiles, once. The first is the one that the game answers: the last
    /// to be opened or, for a game that is over, the last to be opened before it `ended`.
    pub fn rivals_of(&self, game: &Game, ended: u64) -> Vec<Challenge> {
        let prefix = rivals_prefix(game);
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (key, text) in self.rivals.iter().filter(|it| it.0.starts_with(&prefix)) {
            match game.is_over() && opened_at(key) > ended {
                true => after.push(text),
                false => before.push(text),
            }
        }
        let mut seen = BTreeSet::new();
        let texts = before.into_iter().rev().chain(after);
        (texts.filter(|&text| seen.insert(text)))
            .filter_map(|text| Challenge::parse(text).ok())
            .filter(|challenge| challenge.is_for(game))
            .collect()
    }

    /// Removes the challenges whose seed no game has. Only a host's storage limit calls for that.
    pub(super) fn stray_rivals(&self) -> Vec<Step> {
        if self.rivals.is_empty() || self.has_newer_games {
            return Vec::new();
        }
        let seeds = self.copies.iter().filter_map(|it| self.seed_of(&it.entry));
        let wanted = BTreeSet::from_iter(seeds.map(|seed| keys::hashed("", &seed)));
        let is_stray = |key: &&String| !wanted.contains(key.split(':').nth(1).unwrap_or_default());
        let strays = self.rivals.keys().filter(is_stray);
        strays.map(|key| remove(key.clone())).collect()
    }
}
