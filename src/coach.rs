//! Finds good moves by expectimax search. It sees the board and the rules, never the seed.
//!
//! ```
//! use twenty48::coach::{Coach, Effort, Table};
//! use twenty48::{Game, Options};
//!
//! let mut game = Game::new(Options::default())?;
//! let mut coach = Coach::new();
//! coach.learn(Table::Endgame.bundled())?;
//! let ranked = coach.analyse(game.board(), game.rules(), Effort::Quick);
//! assert!(game.step(ranked[0].direction));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "training")]
#[doc(hidden)]
pub mod tools;
pub use crate::engine::{Effort, Table, TableError, Thought, Weights};
pub use crate::review::{
    Branch, Coach, Fault, GameReview, Grade, Hint, Mark, Moment, MoveReview, PendingHint, Plan,
    RISK_MOVES, Review, Study, Verdict, risk,
};
