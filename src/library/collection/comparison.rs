//! The player's result beside those that friends have sent for the same tiles.

use std::cmp::{Ordering, Reverse};

use serde::Serialize;

use super::catalogue::Stored;
use super::rivals::{opened_at, rivals_prefix};
use super::tidy::remove;
use super::{Amendment, Catalogue};
use crate::record::{Challenge, Origin, clean_nickname};
use crate::{Game, daily_date};

/// How the player's score stands against a friend's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    /// It is higher.
    Won,
    /// It is lower, and the game is over.
    Lost,
    /// It is the same, and the game is over.
    Tied,
    /// It is not higher yet.
    Open,
}

impl Contest {
    /// For the player's score, and whether that game is over.
    pub fn of(score: u64, is_over: bool, theirs: u64) -> Self {
        match score.cmp(&theirs) {
            Ordering::Greater => Self::Won,
            _ if !is_over => Self::Open,
            Ordering::Less => Self::Lost,
            Ordering::Equal => Self::Tied,
        }
    }
}

/// One line of a comparison.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Entrant {
    /// From 1. Equal scores share a place.
    pub place: usize,
    /// It is empty for the player, and for a friend who gave none.
    pub nickname: String,
    /// The score.
    pub score: u64,
    /// The text of a friend's challenge. The player has none.
    pub challenge: Option<String>,
    /// The save of a friend's game, unless the link had no moves.
    pub save: Option<String>,
    /// The largest tile of that game, or 0.
    pub tile: u64,
    /// Its moves.
    pub moves: u64,
    /// How often a move was taken back in it.
    pub undos: u64,
    /// Whether the score is only claimed.
    pub is_claimed: bool,
    /// Whether the coach helped.
    pub is_assisted: bool,
}

impl From<&Challenge> for Entrant {
    fn from(challenge: &Challenge) -> Self {
        let game = challenge.game();
        let played = Some(game).filter(|game| game.can_undo());
        Self {
            place: 0,
            nickname: challenge.nickname().into(),
            score: challenge.score(),
            challenge: Some(challenge.write()),
            save: played.map(Game::save),
            tile: played.map_or(0, |game| game.board().largest_tile()),
            moves: game.moves(),
            undos: game.undos(),
            is_claimed: !challenge.is_checked(),
            is_assisted: game.is_assisted(),
        }
    }
}

/// The player's result: a daily game's first try, or else the last game, a finished one if there is any.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OwnResult {
    /// The score.
    pub score: u64,
    /// Whether it cannot be played on.
    pub is_over: bool,
    /// Its entry, unless it has been deleted.
    pub entry: Option<String>,
}

/// Everyone who has played one set of tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Comparison {
    /// The highest score first. It is empty while no friend is there.
    pub entrants: Vec<Entrant>,
    /// The player's result, if they have begun.
    pub own: Option<OwnResult>,
    /// The sender of the link, or else the friend with the highest score.
    pub rival: Option<Entrant>,
    /// How the player stands against that friend.
    pub contest: Option<Contest>,
    /// Whether the link came from one of the player's own games.
    pub is_own_link: bool,
    /// Whether friends' games may be watched. A daily game has to be finished first.
    pub may_watch: bool,
}

impl Catalogue {
    /// The results with this game's tiles. A `link` that has just been opened counts even if it is not stored.
    pub fn comparison(&self, tiles: &Game, link: Option<&Challenge>) -> Comparison {
        let games = self.games_with_tiles_of(tiles);
        let date = daily_date(tiles.rules(), tiles.seed()).filter(|_| !tiles.is_custom());
        let day = date.and_then(|date| self.days().remove(date));
        let may_watch = date.is_none() || day.as_ref().is_some_and(|day| day.is_over);
        let last = (games.iter().find(|(_, game)| game.is_over())).or(games.first());
        let own = match day {
            Some(day) => Some((day.score, day.is_over, day.entry)),
            None => last.map(|(copy, it)| (it.score(), it.is_over(), Some(copy.text.clone()))),
        };
        let own = own.map(|(score, is_over, entry)| OwnResult {
            score,
            is_over,
            entry,
        });

        let nickname = clean_nickname(self.settings().get("nickname").map_or("", String::as_str));
        let is_own = |challenge: &Challenge, opened: u64| {
            let mut earlier = games.iter().filter(|it| it.0.entry.card.started <= opened);
            challenge.may_be_from(&nickname)
                && earlier.any(|(copy, game)| was_sent_from(challenge, copy, game))
        };
        let stored = Vec::from_iter(self.challenges_for(tiles));
        let link = link.filter(|link| link.score() > 0);
        let is_own_link = link.is_some_and(|link| {
            let copies = stored.iter().filter(|it| it.1.write() == link.write());
            let first_opened = copies.map(|(key, _)| opened_at(key)).min();
            is_own(link, first_opened.unwrap_or(u64::MAX))
        });
        let link = link.filter(|_| !is_own_link);
        let sent = stored
            .iter()
            .filter(|(key, it)| !is_own(it, opened_at(key)));
        let mut friends: Vec<&Challenge> = Vec::new();
        for challenge in sent.map(|it| &it.1).chain(link) {
            friends.retain(|known| !challenge.continues(known));
            if !friends.iter().any(|known| known.continues(challenge)) {
                friends.push(challenge);
            }
        }

        let sender = link.and_then(|link| friends.iter().find(|it| it.continues(link)));
        let rival = sender.or(friends.iter().max_by_key(|it| it.score()));
        let contest = (own.as_ref().zip(rival))
            .map(|(own, rival)| Contest::of(own.score, own.is_over, rival.score()));
        Comparison {
            entrants: ranked(own.as_ref(), &friends),
            rival: rival.map(|&it| it.into()),
            own,
            contest,
            is_own_link,
            may_watch,
        }
    }

    /// Removes a friend's result, with the earlier links to the same game.
    pub fn remove_rival(&self, rival: &Challenge) -> Amendment {
        let stored = self.challenges_for(rival.game());
        let doomed = stored.filter(|(_, challenge)| rival.continues(challenge));
        let steps = doomed.map(|(key, _)| remove(key.clone())).collect();
        Amendment::Write { steps }
    }

    fn challenges_for(&self, tiles: &Game) -> impl Iterator<Item = (&String, Challenge)> {
        let prefix = rivals_prefix(tiles);
        (self.rivals.iter())
            .filter(move |(key, _)| key.starts_with(&prefix))
            .filter_map(|(key, text)| Some((key, Challenge::parse(text).ok()?)))
            .filter(|(_, challenge)| challenge.is_for(tiles))
    }

    /// The player's own, the last played first.
    fn games_with_tiles_of(&self, tiles: &Game) -> Vec<(&Stored, Game)> {
        (self.games())
            .filter(|copy| copy.entry.origin() != Origin::Imported)
            .filter(|copy| self.seed_of(&copy.entry).as_deref() == Some(tiles.seed()))
            .filter_map(|copy| Some((copy, self.restore(&copy.entry).ok()?)))
            .filter(|(_, game)| game.has_tiles_of(tiles))
            .collect()
    }
}

/// A link names no device, so it is the player's if one of their games has its moves.
fn was_sent_from(challenge: &Challenge, copy: &Stored, game: &Game) -> bool {
    let sent = challenge.game();
    if !sent.can_undo() {
        return challenge.score() == game.score();
    }
    // A game that was played on from a friend's replay has the friend's moves, but as help.
    game.contains(sent) && (sent.is_assisted() || copy.entry.tally().moves >= sent.moves())
}

fn ranked(own: Option<&OwnResult>, friends: &[&Challenge]) -> Vec<Entrant> {
    let player = own.filter(|_| !friends.is_empty()).map(|own| Entrant {
        score: own.score,
        ..Entrant::default()
    });
    let others = friends.iter().map(|&challenge| challenge.into());
    let mut entrants = Vec::from_iter(player.into_iter().chain(others));
    entrants.sort_by_key(|entrant| Reverse(entrant.score));
    for index in 0..entrants.len() {
        let score = entrants[index].score;
        entrants[index].place = 1 + entrants.partition_point(|other| other.score > score);
    }
    entrants
}
