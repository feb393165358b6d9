//! The daily game: which game is a day's result, and the streak.
//!
//! A day is a date in the player's own calendar, and it is in the game's seed. Whether a game was begun on
//! its day is decided then, and kept as its origin. So no later time zone, clock or import changes either.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Amendment, Catalogue, Medal, amend_progress};
use crate::game::code::{code, read_code};
use crate::game::daily::{daily_date, day_number};
use crate::library::keys::PROGRESS;
use crate::record::{Entry, Origin, Progress};

/// With a date and the code of its start, it names the mark that keeps the result of a game that was deleted.
const MARK: &str = "day ";
/// As [`MARK`], for that game's largest tile and whether it was finished.
const TILE_MARK: &str = "tile ";
/// With a date, it marks a day that has to be finished or earn a medal to count for the streak.
/// A day without this mark counts once it is begun.
const GOAL_MARK: &str = "goal ";
const HOUR_MS: i64 = 3_600_000;

/// A day that has a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Day {
    /// As `2048-12-31`.
    pub date: String,
    /// That of the first try, as far as it went without help.
    pub score: u64,
    /// Its largest tile by then. It is 0 for a deleted game whose tile was not kept.
    pub tile: u64,
    /// What that tile has earned.
    pub medal: Option<Medal>,
    /// Whether it counts for the streak.
    pub counts: bool,
    /// Whether that was begun on the day itself.
    pub is_on_time: bool,
    /// Whether it cannot be played on.
    pub is_over: bool,
    /// Its entry, unless it has been deleted.
    pub entry: Option<String>,
    /// When it began, and its id. So a game comes before its offshoots, and before the mark that it once left.
    #[serde(skip)]
    order: (u64, String),
    /// Whether it was played until no move was left.
    #[serde(skip)]
    is_finished: bool,
}

/// A player's daily games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Calendar {
    /// The earliest first.
    pub days: Vec<Day>,
    /// The days in a row that count. It stands until a whole day has been missed.
    pub streak: u64,
    /// The longest that it has been.
    pub longest: u64,
}

/// Storage of version 1 has a daily game as any other that was played. No time zone is further out than this.
fn is_on_time(entry: &Entry, date: &str) -> bool {
    let hours = entry.card.started as i64 / HOUR_MS - 24 * day_number(date).unwrap_or(0);
    entry.origin().ranks() && (-14..36).contains(&hours)
}

impl Catalogue {
    /// The date of a game that is a try at a daily game.
    pub(super) fn date_of(&self, entry: &Entry) -> Option<String> {
        let (summary, is_imported) = (entry.summary(), entry.origin() == Origin::Imported);
        let seed = (!summary.custom && !is_imported).then(|| self.seed_of(entry))??;
        daily_date(&summary.rules, &seed).map(Into::into)
    }

    /// Each day's result. Where two devices both had a first try, the earlier one counts.
    pub(super) fn days(&self) -> BTreeMap<String, Day> {
        let mut days: BTreeMap<String, Day> = BTreeMap::new();
        let mut offer = |day: Day| {
            if days
                .get(&day.date)
                .is_none_or(|known| day.order < known.order)
            {
                days.insert(day.date.clone(), day);
            }
        };
        for copy in self.games() {
            if let Some(day) = self.first_try(&copy.entry) {
                offer(Day {
                    entry: Some(copy.text.clone()),
                    ..day
                });
            }
        }
        let progress = Progress::parse(self.item(PROGRESS)).unwrap_or_default();
        for (name, figure) in progress.marks() {
            let fields = name
                .strip_prefix(MARK)
                .and_then(|rest| rest.split_once(' '));
            if let Some((date, started)) = fields.filter(|(date, _)| day_number(date).is_some()) {
                let ending = progress.mark(&[TILE_MARK, date, " ", started].concat());
                offer(Day {
                    tile: ending / 2,
                    medal: Medal::earned_by(ending / 2),
                    counts: false,
                    is_finished: ending % 2 == 1,
                    date: date.into(),
                    score: figure / 2,
                    is_on_time: figure % 2 == 1,
                    is_over: true,
                    entry: None,
                    order: (read_code(started), "~".into()),
                });
            }
        }
        for day in days.values_mut() {
            let has_goal = progress.mark(&[GOAL_MARK, &day.date].concat()) > 0;
            day.counts = day.is_on_time && (!has_goal || day.is_finished || day.medal.is_some());
        }
        days
    }

    /// The result that this game would be, unless it is no daily game or a retry.
    fn first_try(&self, entry: &Entry) -> Option<Day> {
        let date = self
            .date_of(entry)
            .filter(|_| entry.origin() != Origin::Retry)?;
        Some(Day {
            score: entry.tally().score,
            tile: entry.tally().tile,
            medal: Medal::earned_by(entry.tally().tile),
            counts: false,
            is_finished: entry.summary().board.is_stuck(),
            is_on_time: is_on_time(entry, &date),
            is_over: entry.summary().board.is_stuck(),
            entry: None,
            order: (entry.card.started, entry.card.id.clone()),
            date,
        })
    }

    /// The daily games as of this date.
    pub fn calendar(&self, today: &str) -> Calendar {
        let (days, today) = (
            Vec::from_iter(self.days().into_values()),
            day_number(today).unwrap_or(0),
        );
        let (mut streak, mut longest, mut run, mut last) = (0, 0, 0, i64::MIN);
        let counted = days.iter().filter(|day| day.counts);
        // Someone who has flown west may have played tomorrow already.
        for number in counted
            .filter_map(|day| day_number(&day.date))
            .filter(|&it| it <= today + 1)
        {
            run = if number == last + 1 { run + 1 } else { 1 };
            (longest, last) = (longest.max(run), number);
            streak = if number >= today - 1 { run } else { 0 };
        }
        Calendar {
            days,
            streak,
            longest,
        }
    }

    /// What a new game with that date's tiles is: a retry if the day has a result, else today's game, or
    /// for a past day a challenge, which sets no record and mends no streak.
    pub fn daily_origin(&self, date: &str, today: &str) -> Origin {
        match day_number(date).unwrap_or(0) - day_number(today).unwrap_or(0) {
            _ if self.days().contains_key(date) => Origin::Retry,
            ..0 => Origin::Challenge,
            // A friend further east sends tomorrow's game.
            0 | 1 => Origin::Daily,
            _ => Origin::Retry,
        }
    }

    /// Gives a day its goal. Make the amendments before a game with its [origin](Self::daily_origin) starts.
    pub fn set_goal(&self, date: &str, today: &str) -> Vec<Amendment> {
        let mut mark = |progress: &mut Progress| progress.raise(&[GOAL_MARK, date].concat(), 1);
        let is_first_try = self.daily_origin(date, today) == Origin::Daily;
        Vec::from_iter(is_first_try.then(|| amend_progress(self.item(PROGRESS), &mut mark)))
    }

    /// Keeps the results among these games. Make the amendments before the games go, or a retry could pass as the first try.
    pub fn keep_results(&self, doomed: &[&Entry]) -> Vec<Amendment> {
        let results = Vec::from_iter(doomed.iter().filter_map(|entry| self.first_try(entry)));
        if results.is_empty() {
            return Vec::new();
        }
        let amendment = amend_progress(self.item(PROGRESS), &mut |progress| {
            for day in &results {
                let name = |mark: &str| [mark, &day.date, " ", &code(day.order.0)].concat();
                progress.raise(&name(MARK), 2 * day.score + u64::from(day.is_on_time));
                progress.raise(&name(TILE_MARK), 2 * day.tile + u64::from(day.is_finished));
            }
        });
        vec![amendment]
    }
}
