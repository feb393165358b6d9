//! The challenges that a player has taken up. Each is kept for as long as a game has its seed.

use std::collections::BTreeSet;

use super::Catalogue;
use super::tidy::remove;
use crate::Game;
use crate::library::Step;
use crate::library::keys::{self, RIVAL};
use crate::record::Challenge;

/// The database's key for the latest challenge with this game's seed.
pub fn rival_key(game: &Game) -> String {
    keys::hashed(RIVAL, game.seed())
}

/// Stores a challenge under [`rival_key`].
pub fn keep_rival(challenge: &Challenge) -> Step {
    Step::Put {
        key: rival_key(challenge.game()),
        text: challenge.write(),
    }
}

impl Catalogue {
    /// Removes the challenges whose seed no game has.
    pub(super) fn stray_rivals(&self) -> Vec<Step> {
        if self.rivals.is_empty() || self.has_newer_games {
            return Vec::new();
        }
        let mut wanted = BTreeSet::new();
        for seed in self
            .copies
            .iter()
            .filter_map(|copy| self.seed_of(&copy.entry))
        {
            wanted.insert(keys::hashed(RIVAL, &seed));
        }
        let strays = self.rivals.keys().filter(|key| !wanted.contains(*key));
        strays.map(|key| remove(key.clone())).collect()
    }
}
