//! The daily game: which game is a day's result, and the streak.
//!
//! A day is a date in the player's own calendar, and it is in the game's seed. Whether a game was begun on
//! its day is decided then, and kept as its origin. So no later time zone, clock or import changes either.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Amendment, Catalogue, amend_progress};
use crate::game::code::{code, read_code};
use crate::game::daily::{daily_date, day_number};
use crate::library::keys::PROGRESS;
use crate::record::{Entry, Origin, Progress};

/// With a date and the code of its start, it names the mark that keeps the result of a game that was deleted.
const MARK: &str = "day ";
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
    /// Whether that was begun on the day itself.
    pub is_on_time: bool,
    /// Whether it cannot be played on.
    pub is_over: bool,
    /// Its entry, unless it has been deleted.
    pub entry: Option<String>,
    /// When it began, and its id. So a game comes before its offshoots, and before the mark that it once left.
    #[serde(skip)]
    order: (u64, String),
}

/// A player's daily games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Calendar {
    /// The earliest first.
    pub days: Vec<Day>,
    /// The days in a row that were played on time. It stands until a whole day has been missed.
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
                offer(Day {
                    date: date.into(),
                    score: figure / 2,
                    is_on_time: figure % 2 == 1,
                    is_over: true,
                    entry: None,
                    order: (read_code(started), "~".into()),
                });
            }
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
        let on_time = days.iter().filter(|day| day.is_on_time);
        // Someone who has flown west may have played tomorrow already.
        for number in on_time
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
    /// else a challenge, which sets no record and mends no streak.
    pub fn daily_origin(&self, date: &str, today: &str) -> Origin {
        match self.days().contains_key(date) {
            true => Origin::Retry,
            false if date == today => Origin::Daily,
            false => Origin::Challenge,
        }
    }

    /// Keeps the results among these games. Make the amendments before the games go, or a retry could pass as the first try.
    pub fn keep_results(&self, doomed: &[&Entry]) -> Vec<Amendment> {
        let results = Vec::from_iter(doomed.iter().filter_map(|entry| self.first_try(entry)));
        if results.is_empty() {
            return Vec::new();
        }
        let amendment = amend_progress(self.item(PROGRESS), &mut |progress| {
            for day in &results {
                let name = [MARK, &day.date, " ", &code(day.order.0)].concat();
                progress.raise(&name, 2 * day.score + u64::from(day.is_on_time));
            }
        });
        vec![amendment]
    }
}
