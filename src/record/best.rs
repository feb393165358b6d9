//! A player's records under one set of rules.

use super::bytes::{Reader, Writer};
use super::{Entry, RecordError, envelope};
use crate::Rules;

const FORMAT: envelope::Format = envelope::Format {
    prefix: "t48b",
    version: 1,
};

/// The best results with one size, merge rule and chance of a 4.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "collection",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "camelCase")
)]
pub struct Best {
    /// The rules of the first game that counted. Their mode and target play no part.
    pub rules: Rules,
    /// The highest score.
    pub score: u64,
    /// The highest score reached before any undo.
    pub without_undo: u64,
    /// The largest tile.
    pub tile: u64,
    /// The least playing time to [`FIRST_TIMED_TILE`](super::FIRST_TIMED_TILE), and to each larger tile in turn.
    pub fastest_ms: Vec<u64>,
}

impl Best {
    /// What this game has earned. That is nothing unless it [is ranked](Entry::is_ranked).
    pub fn of(entry: &Entry) -> Self {
        let summary = entry.summary();
        let mut best = Self {
            rules: summary.rules,
            score: 0,
            without_undo: 0,
            tile: 0,
            fastest_ms: Vec::new(),
        };
        if entry.is_ranked() && summary.score > 0 {
            best.score = summary.score;
            best.without_undo = if summary.undos == 0 { summary.score } else { 0 };
            best.tile = summary.board.largest_tile();
            best.fastest_ms.clone_from(&entry.card.reached_ms);
        }
        best
    }

    /// Keeps the better of each record.
    pub fn merge(&mut self, other: &Self) {
        self.score = self.score.max(other.score);
        self.without_undo = self.without_undo.max(other.without_undo);
        self.tile = self.tile.max(other.tile);
        for (index, &time) in other.fastest_ms.iter().enumerate() {
            match self.fastest_ms.get_mut(index) {
                Some(own) => *own = time.min(*own),
                None => self.fastest_ms.push(time),
            }
        }
    }

    /// The text to store.
    pub fn write(&self) -> String {
        let mut out = Writer::default();
        out.rules(&self.rules);
        out.numbers(&[self.score, self.without_undo, self.tile]);
        out.list(&self.fastest_ms);
        envelope::seal(&FORMAT, &out.0)
    }

    /// Reads the text from [`write`](Self::write).
    ///
    /// # Errors
    /// When the text is damaged, or from a newer version.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let (_, payload) = envelope::open(&FORMAT, text)?;
        let mut reader = Reader::new(&payload);
        let best = Self {
            rules: reader.rules(),
            score: reader.number(),
            without_undo: reader.number(),
            tile: reader.number(),
            fastest_ms: reader.list(),
        };
        reader.finish().map(|()| best)
    }
}
