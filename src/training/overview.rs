//! What there is to learn, and how far a player has come.

use super::task::{DRILLS, names};
use crate::record::Progress;

/// What the generated puzzles are about.
pub const THEMES: [&str; 5] = ["corner", "merge", "chain", "trap", "survival"];
/// Within a theme, by how many simple players miss the move.
pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

/// The puzzles to solve in each chapter.
const NEEDED: u64 = 5;

pub(super) struct Outline {
    pub name: &'static str,
    pub tile: u64,
    lessons: &'static [&'static str],
    pub themes: &'static [&'static str],
}

pub(super) const CHAPTERS: [Outline; 4] = [
    Outline {
        name: "basics",
        tile: 128,
        lessons: &["slide", "merge"],
        themes: &["merge"],
    },
    Outline {
        name: "corner",
        tile: 512,
        lessons: &["corner", "row"],
        themes: &["corner"],
    },
    Outline {
        name: "chain",
        tile: 1024,
        lessons: &["chain", "align"],
        themes: &["chain"],
    },
    Outline {
        name: "trouble",
        tile: 2048,
        lessons: &["avoid", "tight", "recover", "finish"],
        themes: &["trap", "survival"],
    },
];

/// A player's standing in one chapter of the path: its lessons, and then its puzzles.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chapter {
    /// Also the topic of its puzzles.
    pub name: &'static str,
    /// The tile that it leads to.
    pub tile: u64,
    /// How much of it is done, from 0 to 1.
    pub share: f64,
    /// Each lesson in order, with whether it is done.
    pub lessons: Vec<(&'static str, bool)>,
    /// The puzzles solved, up to `needed`.
    pub solved: u64,
    /// The puzzles to solve.
    pub needed: u64,
}

/// A player's standing in each part of Learn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// The path.
    pub chapters: Vec<Chapter>,
    /// Each lesson in order, with whether it is done.
    pub lessons: Vec<(&'static str, bool)>,
    /// The player's own mistakes that wait to be solved.
    pub mistakes: usize,
    /// Each theme, with the puzzles solved at each of the [`LEVELS`].
    pub puzzles: Vec<(&'static str, Vec<u64>)>,
    /// Each drill, with its best score from 0 to 1 if it has one.
    pub drills: Vec<(&'static str, Option<f64>)>,
}

/// The lessons' names, in order.
pub fn lessons() -> Vec<&'static str> {
    Vec::from_iter(CHAPTERS.iter().flat_map(|it| it.lessons).copied())
}

/// The tile to aim for after this one: a chapter's, or twice as much beyond the path.
pub fn next_goal(best_tile: u64) -> u64 {
    let mut tiles = CHAPTERS.iter().map(|it| it.tile);
    (tiles.find(|&tile| tile > best_tile)).unwrap_or(best_tile.saturating_mul(2))
}

/// The puzzles of this theme that have been solved, at any level.
pub(super) fn solved(progress: &Progress, theme: &str) -> u64 {
    let figure = |level| progress.mark(&mark_name("solved", &mark_name(theme, level)));
    LEVELS.map(figure).into_iter().fold(0, u64::saturating_add)
}

/// The name of a mark in [`Progress`].
pub(super) fn mark_name(kind: &str, name: &str) -> String {
    format!("{kind} {name}")
}

/// Sums a player's progress up.
pub fn overview(progress: &Progress) -> Overview {
    let figure = |kind, name: &str| progress.mark(&mark_name(kind, name));
    let by_level = |theme| LEVELS.map(|level| figure("solved", &mark_name(theme, level)));
    // A drill's mark is 1 more than its score in thousandths, so that 0 is none.
    let score = |name| Some(figure("drill", name).checked_sub(1)? as f64 / 1000.0);
    let is_done = |name| (name, figure("lesson", name) > 0);
    let chapter = |outline: &Outline| {
        let lessons = Vec::from_iter(outline.lessons.iter().copied().map(is_done));
        let counts = outline.themes.iter().map(|theme| solved(progress, theme));
        let solved = counts.fold(0, u64::saturating_add).min(NEEDED);
        let done = lessons.iter().filter(|it| it.1).count() as u64;
        Chapter {
            name: outline.name,
            tile: outline.tile,
            share: (done + solved) as f64 / (lessons.len() as u64 + NEEDED) as f64,
            lessons,
            solved,
            needed: NEEDED,
        }
    };
    Overview {
        chapters: CHAPTERS.iter().map(chapter).collect(),
        lessons: lessons().into_iter().map(is_done).collect(),
        mistakes: progress.unsolved().count(),
        puzzles: THEMES.map(|theme| (theme, by_level(theme).into())).into(),
        drills: Vec::from_iter(names(DRILLS).into_iter().map(|name| (name, score(name)))),
    }
}
