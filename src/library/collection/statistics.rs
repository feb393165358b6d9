//! The figures that are drawn from a player's games.

use serde::Serialize;

use super::{Catalogue, share_records};
use crate::Rules;
use crate::record::bytes::LARGEST_COUNT;
use crate::record::{Entry, FIRST_TIMED_TILE};

const RECENT_GAMES: usize = 20;
/// The largest tiles whose frequency is given.
const TILES: usize = 6;

/// The figures for one set of rules. Totals cover the games that are still kept and whose origin
/// ranks, each as far as it went without help.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// Each of the largest few tiles, with the games that reached it.
    pub reached: Vec<(u64, u64)>,
    /// All the games in up to twenty equal runs, oldest first: when the last of each run began, and its mean score.
    pub trend: Vec<(u64, u64)>,
}

/// How one game compares with the others that count under its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Standing {
    /// 1 more than the games with a higher score.
    pub place: u64,
    /// The games, this one included.
    pub games: u64,
    /// Those of the others that hold their target tile.
    pub wins: u64,
    /// Whether it ended short of its target, and no other game is over, under any rules.
    pub is_first_loss: bool,
}

impl Catalogue {
    /// The games that count, the last played first.
    fn counted(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.games().map(|copy| &copy.entry);
        entries.filter(|entry| {
            entry.origin().ranks() && (entry.is_ranked() || entry.tally().moves > 0)
        })
    }

    /// How the game with this entry compares, whether or not it has been stored yet.
    pub fn standing(&self, entry: &Entry) -> Standing {
        let (summary, id) = (entry.summary(), &entry.card.id);
        let is_lost =
            summary.board.is_stuck() && summary.board.largest_tile() < summary.rules.target;
        let mut others = self.games().filter(|other| other.entry.card.id != *id);
        let mut standing = Standing {
            place: 1,
            games: 1,
            wins: 0,
            is_first_loss: is_lost && !others.any(|other| other.entry.summary().board.is_stuck()),
        };
        for other in self.counted() {
            if other.card.id != *id && share_records(&other.summary().rules, &summary.rules) {
                standing.games += 1;
                standing.place += u64::from(other.tally().score > summary.score);
                standing.wins += u64::from(is_win(other));
            }
        }
        standing
    }

    /// The figures for each set of rules that has any, the last played first.
    pub fn statistics(&self) -> Vec<Statistics> {
        let (bests, mut sets) = (self.bests(), Vec::new());
        let played = self.counted().map(|entry| &entry.summary().rules);
        for rules in played.chain(bests.iter().map(|best| &best.rules)) {
            if !sets.iter().any(|known| share_records(known, rules)) {
                sets.push(*rules);
            }
        }
        let figures = |rules: Rules| {
            let best = bests.iter().find(|best| share_records(&best.rules, &rules));
            let mut games = Vec::from_iter(
                self.counted()
                    .filter(|it| share_records(&it.summary().rules, &rules)),
            );
            games.reverse();
            let sum = |part: fn(&Entry) -> u64| {
                let parts = games.iter().map(|it| part(it));
                parts.fold(0, u64::saturating_add).min(LARGEST_COUNT)
            };
            let tiles = std::iter::successors(Some(FIRST_TIMED_TILE), |tile| tile.checked_mul(2));
            let recent = &games[games.len().saturating_sub(RECENT_GAMES)..];
            Statistics {
                rules,
                games: games.len() as u64,
                wins: sum(|it| is_win(it).into()),
                moves: sum(|it| it.tally().moves),
                played_ms: sum(|it| it.tally().played_ms),
                best_score: best.map_or(0, |best| best.score),
                best_without_undo: best.map_or(0, |best| best.without_undo),
                best_tile: best.map_or(0, |best| best.tile),
                fastest_ms: tiles
                    .zip(best.iter().flat_map(|best| best.fastest_ms.clone()))
                    .collect(),
                recent: recent.iter().map(|it| it.tally().score).collect(),
                reached: reached(&games),
                trend: trend(&games),
            }
        };
        sets.into_iter().map(figures).collect()
    }
}

fn is_win(entry: &Entry) -> bool {
    entry.tally().tile >= entry.summary().rules.target
}

fn reached(games: &[&Entry]) -> Vec<(u64, u64)> {
    let largest = games.iter().map(|it| it.tally().tile).max().unwrap_or(0);
    let tiles = (0..TILES).rev().map(|halvings| largest >> halvings);
    let count = |tile| games.iter().filter(|it| it.tally().tile >= tile).count() as u64;
    tiles
        .filter(|&tile| tile >= 8)
        .map(|tile| (tile, count(tile)))
        .collect()
}

fn trend(games: &[&Entry]) -> Vec<(u64, u64)> {
    let runs = games.len().min(RECENT_GAMES);
    let mean = |index| {
        let run = &games[index * games.len() / runs..(index + 1) * games.len() / runs];
        let sum = run
            .iter()
            .map(|it| it.tally().score)
            .fold(0, u64::saturating_add);
        (run[run.len() - 1].card.started, sum / run.len() as u64)
    };
    (0..runs).map(mean).collect()
}
