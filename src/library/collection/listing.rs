//! The list of a player's games.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Catalogue, Day};
use crate::Rules;
use crate::record::Origin;

/// One game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// Whichever hold of `current`, `won`, `over`, `daily`, `late`, `challenge`, `retry`, `custom`, `imported`, `assisted` and `unverified`.
    pub tags: Vec<&'static str>,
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

    fn listing(&self, index: usize, days: &BTreeMap<String, Day>) -> Listing {
        let copy = &self.copies[index];
        let (card, summary, origin) = (&copy.entry.card, copy.entry.summary(), copy.entry.origin());
        let is_over = summary.board.is_stuck();
        let date = self.date_of(&copy.entry);
        let day = date.as_ref().and_then(|date| days.get(date));
        let result = day.filter(|day| day.entry.as_ref() == Some(&copy.text));
        let tags = [
            ("current", self.is_in_slot(index) && !is_over),
            ("won", summary.board.largest_tile() >= summary.rules.target),
            ("over", is_over),
            (
                "daily",
                result.is_some() || origin == Origin::Daily && date.is_none(),
            ),
            ("late", result.is_some_and(|day| !day.is_on_time)),
            ("challenge", origin == Origin::Challenge && date.is_none()),
            (
                "retry",
                origin == Origin::Retry || date.is_some() && result.is_none(),
            ),
            ("custom", origin == Origin::Position),
            ("imported", origin == Origin::Imported),
            ("assisted", summary.assisted),
            ("unverified", !summary.verified),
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
