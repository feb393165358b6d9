//! What to do next: a lesson, or a set of puzzles on what the player's games show.

use super::exercise::Exercise;
use super::mistakes::{DAY, due_mistakes, fault};
use super::orientation::Orientation;
use super::overview::{CHAPTERS, LEVELS, THEMES, mark_name, overview, solved};
use crate::game::spawn::mix;
use crate::record::Progress;

const SET_SIZE: usize = 5;
const MOST_OWN: usize = 3;
/// Only so many of the due mistakes are sorted by theme, since finding a theme takes a search.
const MOST_SORTED: usize = 12;
/// The puzzles of a theme to solve for its second level, and for its third.
const PROMOTIONS: [u64; 2] = [5, 12];
/// A player who has made this tile is no beginner.
const BEGINNERS_TILE: u64 = 512;
/// A mark can only rise, so each theme keeps its dates in this many marks. Two dates may share one.
const HABIT_SLOTS: u64 = 16;
/// Of the latest reviews, so many count, for so many days.
const RECENT_REVIEWS: usize = 5;
const RECENT_DAYS: u64 = 30;

/// The one thing that Learn suggests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UpNext {
    /// The lesson with this name.
    Lesson(&'static str),
    /// A [`practice_set`].
    Practice {
        /// A chapter's name, or a theme.
        topic: &'static str,
        /// Whether the player's games chose the topic.
        is_from_games: bool,
    },
}

/// The lesson and the theme for the [name of a fault](crate::coach::Fault::name).
pub fn remedy(fault: &str) -> (&'static str, &'static str) {
    match fault {
        "leftCorner" => ("row", "corner"),
        "missedCorner" => ("recover", "corner"),
        "eviction" => ("avoid", "trap"),
        "missedMerge" => ("chain", "merge"),
        "parted" => ("align", "chain"),
        "risk" | "room" => ("tight", "survival"),
        _ => ("chain", "chain"),
    }
}

/// Notes the name of the fault that cost most in a game of the player's.
pub fn note_habit(progress: &mut Progress, fault: &str, now: u64) {
    progress.raise(&habit_mark(remedy(fault).1, mix(now) % HABIT_SLOTS), now);
}

fn habit_mark(theme: &str, slot: u64) -> String {
    mark_name("habit", &format!("{theme} {slot}"))
}

/// The theme that recent reviews name most often, or else the newest due mistake's.
fn costliest_theme(progress: &Progress, now: u64) -> Option<&'static str> {
    let dates =
        |theme| (0..HABIT_SLOTS).map(move |slot| (progress.mark(&habit_mark(theme, slot)), theme));
    let mut notes = Vec::from_iter(THEMES.into_iter().flat_map(dates));
    notes.retain(|&(date, _)| date > now.saturating_sub(RECENT_DAYS * DAY));
    notes.sort_unstable();
    let recent = &notes[notes.len().saturating_sub(RECENT_REVIEWS)..];
    let count = |theme: &&str| recent.iter().filter(|it| it.1 == *theme).count();
    let habit = recent.iter().map(|it| it.1).max_by_key(count);
    habit.or_else(|| Some(remedy(fault(due_mistakes(progress, now).first()?).name()).1))
}

/// What to suggest to a player whose best tile is this.
pub fn up_next(progress: &Progress, now: u64, best_tile: u64) -> UpNext {
    let practice = |topic, is_from_games| UpNext::Practice {
        topic,
        is_from_games,
    };
    let lesson =
        |all: &[(&'static str, bool)]| Some(UpNext::Lesson(all.iter().find(|it| !it.1)?.0));
    let mut standing = overview(progress);
    if let Some(lesson) = lesson(&standing.lessons).filter(|_| best_tile < BEGINNERS_TILE) {
        return lesson;
    }
    if let Some(theme) = costliest_theme(progress, now) {
        return practice(theme, true);
    }
    // The chapters for tiles that the player has made come last.
    let outgrown = CHAPTERS.iter().filter(|it| it.tile <= best_tile).count();
    (standing.chapters).rotate_left(outgrown.min(CHAPTERS.len() - 1));
    match standing.chapters.iter().find(|it| it.share < 1.0) {
        Some(chapter) => lesson(&chapter.lessons).unwrap_or(practice(chapter.name, false)),
        None => {
            let weakest = THEMES.into_iter().min_by_key(|it| solved(progress, it));
            practice(weakest.unwrap_or(THEMES[0]), false)
        }
    }
}

/// Five exercises on a chapter or a theme, or none for another name. Up to three are due mistakes, and
/// those come first. `corner` and `chain` are chapters with the one theme of the same name.
pub fn practice_set(
    topic: &str,
    progress: &Progress,
    now: u64,
    orientation: Orientation,
) -> Vec<Exercise> {
    let themes = match CHAPTERS.iter().find(|it| it.name == topic) {
        Some(chapter) => chapter.themes,
        None if THEMES.contains(&topic) => &[topic],
        None => return Vec::new(),
    };
    let mut own = due_mistakes(progress, now);
    own.truncate(MOST_SORTED);
    own.sort_by_cached_key(|it| !themes.contains(&remedy(fault(it).name()).1));
    let puzzles = (0..SET_SIZE).filter_map(|index| {
        let theme = themes[index % themes.len()];
        let level = PROMOTIONS.partition_point(|&least| least <= solved(progress, theme));
        let skipped = (index / themes.len()) as u64;
        Some(Exercise::later_puzzle(theme, LEVELS[level], progress, skipped)?.turned(orientation))
    });
    let own = own.iter().take(MOST_OWN).map(Exercise::from_mistake);
    own.chain(puzzles).take(SET_SIZE).collect()
}
