//! Lessons, puzzles, drills and the analysis board. None of them is a [`Game`](crate::Game) of the player's.
//!
//! ```
//! use twenty48::record::Progress;
//! use twenty48::training::{self, Exercise};
//!
//! let name = training::lessons()[0];
//! let mut lesson = Exercise::lesson(name).expect("it is listed");
//! while let Some(direction) = lesson.solution() {
//!     lesson.answer(direction);
//!     lesson.go_on();
//! }
//! let mut progress = Progress::default();
//! lesson.record(&mut progress);
//! assert!(training::overview(&progress).lessons[0].1);
//! ```

mod analysis;
mod drill;
mod exercise;
mod goal;
mod mistakes;
mod orientation;
mod overview;
mod practice;
mod task;

pub use analysis::Analysis;
pub use drill::{DRILL_MOVES, Drill};
pub use exercise::{Exercise, Reply};
pub use goal::{Goal, GoalKind, TaskOutcome};
pub use mistakes::note_mistake;
pub use orientation::Orientation;
pub use overview::{Chapter, LEVELS, Overview, THEMES, lessons, next_goal, overview};
pub use practice::{UpNext, note_habit, practice_set, remedy, up_next};
pub use task::Task;
