//! The list of a player's games, and the figures drawn from them.

use serde::Serialize;

use super::{Collection, Kept, share_records};
use crate::Rules;
use crate::record::FIRST_TIMED_TILE;

const RECENT_GAMES: usize = 20;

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
    /// When it was last played, in milliseconds since 1970.
    pub updated: u64,
    /// Whichever hold of `current`, `won`, `over`, `custom`, `imported`, `assisted` and `unverified`.
    pub tags: Vec<&'static str>,
}

/// The figures for one set of rules. Totals cover the ranked games that are still kept.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Statistics {
    /// The rules of the last game played under this set.
    pub rules: Rules,
    /// The games begun.
    pub games: u64,
    /// Those that hold their target tile.
    pub wins: u64,
    /// The moves in all.
    pub moves: u64,
    /// The playing time in all.
    pub played_ms: u64,
    /// The highest score.
    pub best_score: u64,
    /// The highest score reached before any undo.
    pub best_without_undo: u64,
    /// The largest tile.
    pub best_tile: u64,
    /// Each big tile, with the least playing time in which it was made.
    pub fastest_ms: Vec<(u64, u64)>,
    /// The scores of the last games, oldest first.
    pub recent: Vec<u64>,
}

impl Kept<'_> {
    fn is_won(&self) -> bool {
        let summary = self.entry.summary();
        summary.board.largest_tile() >= summary.rules.target
    }
}

impl Collection {
    /// Every game that was played or imported, the last played first.
    pub fn list(&self) -> Vec<Listing> {
        let listing = |kept: &Kept| {
            let (card, summary) = (&kept.entry.card, kept.entry.summary());
            let is_over = summary.board.is_stuck();
            let tags = [
                ("current", kept.in_progress && !is_over),
                ("won", kept.is_won()),
                ("over", is_over),
                ("custom", summary.custom && !card.imported),
                ("imported", card.imported),
                ("assisted", summary.assisted),
                ("unverified", !summary.verified),
            ];
            Listing {
                id: card.id.clone(),
                text: kept.text.into(),
                rules: summary.rules,
                board: summary.board.values(),
                score: summary.score,
                moves: summary.moves,
                undos: summary.undos,
                updated: card.updated,
                tags: tags.iter().filter(|tag| tag.1).map(|tag| tag.0).collect(),
            }
        };
        self.games().iter().map(listing).collect()
    }

    /// The figures for each set of rules that has any, the last played first.
    pub fn statistics(&self) -> Vec<Statistics> {
        let mut all = Vec::new();
        for kept in self.games().iter().filter(|kept| kept.entry.is_ranked()) {
            let summary = kept.entry.summary();
            let figures = figures_for(&mut all, &summary.rules);
            figures.games += 1;
            figures.wins += u64::from(kept.is_won());
            figures.moves = figures.moves.saturating_add(summary.moves);
            figures.played_ms = figures.played_ms.saturating_add(kept.entry.card.played_ms);
            if figures.recent.len() < RECENT_GAMES {
                figures.recent.insert(0, summary.score);
            }
        }
        for best in self.parsed_bests() {
            let figures = figures_for(&mut all, &best.rules);
            figures.best_score = best.score;
            figures.best_without_undo = best.without_undo;
            figures.best_tile = best.tile;
            let tiles = std::iter::successors(Some(FIRST_TIMED_TILE), |tile| tile.checked_mul(2));
            figures.fastest_ms = tiles.zip(best.fastest_ms).collect();
        }
        all
    }
}

fn figures_for<'a>(all: &'a mut Vec<Statistics>, rules: &Rules) -> &'a mut Statistics {
    let found = all
        .iter()
        .position(|each| share_records(&each.rules, rules));
    let index = found.unwrap_or(all.len());
    if found.is_none() {
        all.push(Statistics {
            rules: *rules,
            games: 0,
            wins: 0,
            moves: 0,
            played_ms: 0,
            best_score: 0,
            best_without_undo: 0,
            best_tile: 0,
            fastest_ms: Vec::new(),
            recent: Vec::new(),
        });
    }
    &mut all[index]
}
