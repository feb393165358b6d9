//! What the coach leaves in a player's storage: reviews, and progress in Learn.

use std::collections::BTreeSet;

use super::tidy::{remove, set};
use super::{Amendment, Catalogue};
use crate::game::code::{CODE_LENGTH, code};
use crate::game::spawn::fnv1a;
use crate::library::Step;
use crate::library::keys::{self, PROGRESS, REVIEW};
use crate::record::{KeptReview, Progress};
use crate::{Board, Game, Replay};

/// An entry tells this much without a replay.
fn key_start(board: &Board, score: u64) -> String {
    [REVIEW, &code(fnv1a(board.exponents()) ^ score)].concat()
}

/// The database's key for the review of the moves that led to this game's board.
pub fn review_key(game: &Game) -> String {
    let moves_alone = Replay::new(game.clone()).branch().save();
    keys::hashed(&key_start(game.board(), game.score()), &moves_alone)
}

/// Stores a review under [`review_key`]. Tidying removes it once no game stands there.
pub fn keep_review(game: &Game, review: &KeptReview) -> Step {
    Step::Put {
        key: review_key(game),
        text: review.write(),
    }
}

/// Changes the progress in a stored text. The library merges the result with what it has.
pub fn amend_progress(stored: &str, change: &mut dyn FnMut(&mut Progress)) -> Amendment {
    let mut progress = Progress::parse(stored).unwrap_or_default();
    change(&mut progress);
    set(PROGRESS, progress.write())
}

impl Catalogue {
    /// The review that is kept for this game.
    pub fn review(&self, game: &Game) -> Option<KeptReview> {
        let text = (!self.reviews.is_empty()).then(|| self.reviews.get(&review_key(game)));
        KeptReview::parse(text??).ok()
    }

    /// Removes the reviews that belong to none of these copies.
    pub(super) fn stray_reviews(&self, is_staying: &dyn Fn(usize) -> bool) -> Vec<Step> {
        if self.reviews.is_empty() || self.has_newer_games {
            return Vec::new();
        }
        let mut starts = BTreeSet::new();
        for index in (0..self.copies.len()).filter(|&index| is_staying(index)) {
            let summary = self.copies[index].entry.summary();
            starts.insert(key_start(&summary.board, summary.score));
        }
        let is_stray = |key: &&String| {
            !starts.contains(key.get(..REVIEW.len() + CODE_LENGTH).unwrap_or_default())
        };
        let strays = self.reviews.keys().filter(is_stray);
        strays.map(|key| remove(key.clone())).collect()
    }
}
