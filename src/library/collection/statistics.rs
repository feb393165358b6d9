//! The list of a player's games, and the figures drawn from them.

use serde::Serialize;

use super::{Catalogue, share_records};
use crate::Rules;
use crate::record::{FIRST_TIMED_TILE, Origin};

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
    /// Its playing time.
    pub played_ms: u64,
    /// When it was last played, in milliseconds since 1970.
    pub updated: u64,
    /// Whichever hold of `current`, `won`, `over`, `daily`, `challenge`, `retry`, `custom`, `imported`, `assisted` and `unverified`.
    pub tags: Vec<&'static str>,
}

/// The figures for one set of rules. Totals cover the games that are still kept and whose origin
/// ranks, each as far as it went without help.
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

impl Catalogue {
    /// Every game that was played or imported, the last played first.
    pub fn list(&self) -> impl ExactSizeIterator<Item = Listing> {
        self.game_indices().iter().map(|&index| self.listing(index))
    }

    /// Some of the [`list`](Self::list), for which the others cost nothing.
    pub fn page(&self, first: usize, count: usize) -> Vec<Listing> {
        let indices = self.game_indices().iter().skip(first).take(count);
        indices.map(|&index| self.listing(index)).collect()
    }

    /// The entry of the daily game with this seed, if it has been played since that date.
    pub fn daily(&self, seed: &str, since: u64) -> Option<&str> {
        let mut recent = self
            .games()
            .take_while(|copy| copy.entry.card.updated >= since);
        let daily = recent.find(|copy| {
            // Storage of version 1 has it as any other game that was played.
            copy.entry.origin().ranks()
                && copy.entry.summary().rules == Rules::default()
                && self
                    .restore(&copy.entry)
                    .is_ok_and(|game| game.seed() == seed)
        });
        daily.map(|copy| copy.text.as_str())
    }

    fn listing(&self, index: usize) -> Listing {
        let copy = &self.copies[index];
        let (card, summary, origin) = (&copy.entry.card, copy.entry.summary(), copy.entry.origin());
        let is_over = summary.board.is_stuck();
        let tags = [
            ("current", self.is_in_slot(index) && !is_over),
            ("won", summary.board.largest_tile() >= summary.rules.target),
            ("over", is_over),
            ("daily", origin == Origin::Daily),
            ("challenge", origin == Origin::Challenge),
            ("retry", origin == Origin::Retry),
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
            tags: tags.iter().filter(|tag| tag.1).map(|tag| tag.0).collect(),
        }
    }

    /// The figures for each set of rules that has any, the last played first.
    pub fn statistics(&self) -> Vec<Statistics> {
        let mut all = Vec::new();
        for entry in self.games().map(|copy| &copy.entry) {
            let (rules, tally) = (&entry.summary().rules, entry.tally());
            if !entry.origin().ranks() || !entry.is_ranked() && tally.moves == 0 {
                continue;
            }
            let figures = figures_for(&mut all, rules);
            figures.games += 1;
            figures.wins += u64::from(tally.tile >= rules.target);
            figures.moves = figures.moves.saturating_add(tally.moves);
            figures.played_ms = figures.played_ms.saturating_add(tally.played_ms);
            if figures.recent.len() < RECENT_GAMES {
                figures.recent.insert(0, tally.score);
            }
        }
        for best in self.bests() {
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
