//! The list of a player's games.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Catalogue, Day};
use crate::Rules;
use crate::record::Origin;

/// From this many games on, a player has enough to lose to be told about export files.
const GAMES_WORTH_A_BACKUP: usize = 10;

/// One game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Listing {
    /// Tells this game from every other.
    pub id: String,
    /// Its stored entry.
    pub text: String,
    /// Its rules.
    pub rules: Rules,
    /// Its tiles.
    pub board: Vec<Vec<u64>>,
    /// Its score.
    pub score: u64,
    /// The moves on the board.
    pub moves: u64,
    /// How often a move was taken back.
    pub undos: u64,
    /// Its playing time.
    pub played_ms: u64,
    /// When it was last played, in milliseconds since 1970.
    pub updated: u64,
    /// The date, if it is a try at a daily game.
    pub date: Option<String>,
    /// Whichever hold of it.
    pub tags: Vec<Tag>,
}

/// A word that a list shows beside a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tag {
    Current,
    Won,
    Over,
    Daily,
    Late,
    Challenge,
    Retry,
    Custom,
    Imported,
    Assisted,
    Unverified,
}

impl Catalogue {
    /// Every game that was played or imported, the last played first.
    pub fn list(&self) -> impl ExactSizeIterator<Item = Listing> {
        let days = self.days();
        (self.game_indices().iter()).map(move |&index| self.listing(index, &days))
    }

    /// Some of the [`list`](Self::list), for which the others cost nothing.
    pub fn page(&self, first: usize, count: usize) -> Vec<Listing> {
        let indices = self.game_indices().iter().skip(first).take(count);
        let days = self.days();
        indices.map(|&index| self.listing(index, &days)).collect()
    }

    /// The length of the [`list`](Self::list).
    pub fn count(&self) -> usize {
        self.game_indices().len()
    }

    /// Whether there are enough games to suggest a backup.
    pub fn is_worth_backing_up(&self) -> bool {
        self.count() >= GAMES_WORTH_A_BACKUP
    }

    /// The listed game with this id. Of two forks that share one, it is the last played.
    pub fn find(&self, id: &str) -> Option<Listing> {
        let mut indices = self.game_indices().iter();
        let &index = indices.find(|&&index| self.copies[index].entry.card.id == id)?;
        Some(self.listing(index, &self.days()))
    }

    fn listing(&self, index: usize, days: &BTreeMap<String, Day>) -> Listing {
        let copy = &self.copies[index];
        let (card, summary, origin) = (&copy.entry.card, copy.entry.summary(), copy.entry.origin());
        let is_over = summary.board.is_stuck();
        let date = self.date_of(&copy.entry);
        let day = date.as_ref().and_then(|date| days.get(date));
        let result = day.filter(|day| day.entry.as_ref() == Some(&copy.text));
        let tags = [
            (Tag::Current, self.is_in_slot(index) && !is_over),
            (
                Tag::Won,
                summary.board.largest_tile() >= summary.rules.target,
            ),
            (Tag::Over, is_over),
            (
                Tag::Daily,
                result.is_some() || origin == Origin::Daily && date.is_none(),
            ),
            (Tag::Late, result.is_some_and(|day| !day.is_on_time)),
            (
                Tag::Challenge,
                origin == Origin::Challenge && date.is_none(),
            ),
            (
                Tag::Retry,
                origin == Origin::Retry || date.is_some() && result.is_none(),
            ),
            (Tag::Custom, origin == Origin::Position),
            (Tag::Imported, origin == Origin::Imported),
            (Tag::Assisted, summary.assisted),
            (Tag::Unverified, !summary.verified),
        ];
        Listing {
            id: card.id.clone(),
            text: copy.text.clone(),
            rules: summary.rules,
            board: summary.board.values(),
            score: summary.score,
            moves: summary.moves,
            undos: summary.undos,
            played_ms: card.played_ms,
            updated: card.updated,
            date,
            tags: tags.iter().filter(|tag| tag.1).map(|tag| tag.0).collect(),
        }
    }
}
