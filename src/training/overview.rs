//! What there is to learn, and how far a player has come.

use super::task::{DRILLS, LESSONS, names};
use crate::record::Progress;

/// What the generated puzzles are about.
pub const THEMES: [&str; 5] = ["corner", "merge", "chain", "trap", "survival"];
/// Within a theme, by how many simple players miss the move.
pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

/// A player's standing in each part of Learn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overview {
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
    names(LESSONS)
}

/// The name of a mark in [`Progress`].
pub(super) fn mark_name(kind: &str, name: &str) -> String {
    format!("{kind} {name}")
}

/// Sums a player's progress up.
pub fn overview(progress: &Progress) -> Overview {
    let figure = |kind, name: &str| progress.mark(&mark_name(kind, name));
    let solved = |theme| LEVELS.map(|level| figure("solved", &mark_name(theme, level)));
    // A drill's mark is 1 more than its score in thousandths, so that 0 is none.
    let score = |name| Some(figure("drill", name).checked_sub(1)? as f64 / 1000.0);
    let is_done = |name| (name, figure("lesson", name) > 0);
    Overview {
        lessons: lessons().into_iter().map(is_done).collect(),
        mistakes: progress.unsolved().count(),
        puzzles: THEMES.map(|theme| (theme, solved(theme).into())).into(),
        drills: Vec::from_iter(names(DRILLS).into_iter().map(|name| (name, score(name)))),
    }
}
