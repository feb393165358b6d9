//! The game 2048 as a plain Rust library: boards from 2×2 to 8×8, two merge
//! rules, seeded tiles, unlimited undo and compact saves.
//!
//! ```
//! use twenty48::{Direction, Game, Options};
//!
//! let mut game = Game::new(Options {
//!     board: Some(vec![vec![2, 2, 4], vec![0, 0, 0]]),
//!     seed: Some("docs".into()),
//!     ..Options::default()
//! })?;
//!
//! let turn = game.play(Direction::Left).expect("the twos can merge");
//! assert_eq!(turn.gained, 4);
//! assert_eq!(game.board().values()[0][..2], [4, 4]);
//!
//! assert!(game.undo());
//! assert_eq!(game.score(), 0);
//! # Ok::<(), twenty48::OptionError>(())
//! ```
//!
//! On `wasm32`, the `web` features expose [`Game`] to JavaScript.

#[cfg(feature = "coach")]
pub mod coach;
#[cfg(feature = "coach")]
mod engine;
mod game;
#[cfg(feature = "import")]
pub mod import;
pub mod library;
pub mod record;
#[cfg(feature = "coach")]
mod review;
#[cfg(any(feature = "collection", feature = "import"))]
mod text;
#[cfg(feature = "training")]
pub mod training;
#[cfg(target_arch = "wasm32")]
#[cfg(any(feature = "web", feature = "web-everything", feature = "web-coach"))]
mod web;

pub use game::Game;
pub use game::board::{Board, BoardError, Cell};
pub use game::daily::{daily_date, daily_number, daily_seed};
pub use game::direction::Direction;
pub use game::history::{GivenMove, MOVE_LIMIT};
pub use game::options::{OptionError, Options};
pub use game::replay::Replay;
pub use game::rules::{MergeRule, Mode, Rules};
pub use game::slide::Preview;
pub use game::turn::{Pass, Slide, Tile, Turn};
#[cfg(feature = "collection")]
pub use library::collection;
