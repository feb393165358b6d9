//! Checks a save against the deal that a host gave out.

use std::fmt;

use serde::Serialize;

use super::RecordError;
use crate::{Game, OptionError, Options};

/// What a save's moves make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verified {
    /// The sum of every tile made by a merge.
    pub score: u64,
    /// The number of moves that led to the last board.
    pub moves: u64,
    /// The largest tile on that board.
    pub tile: u64,
}

/// Why a save does not pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// The options are not allowed.
    Options(OptionError),
    /// The save does not open.
    Record(RecordError),
    /// Its new tiles were imported or chosen, and did not come from the seed.
    ChosenTiles,
    /// It starts with points or moves that it does not hold.
    BaseScore,
    /// The option of this name, as JavaScript spells it, is not the one asked for.
    Differs(&'static str),
}

impl Game {
    /// Replays a save, which must have been dealt as [`Game::new`] would with these options.
    /// Without a seed among them, any seed passes.
    ///
    /// This proves that the moves make the score from that deal. It cannot show that
    /// nobody used undo, a second try or a program.
    ///
    /// ```
    /// # use twenty48::{Direction, Game, Options};
    /// let options = Options { seed: Some("entrant 7".into()), ..Options::default() };
    /// let mut game = Game::new(options.clone())?;
    /// game.step(Direction::Left);
    /// assert_eq!(Game::verify(game.save(), &options)?.score, game.score());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the options or the save are bad, or the game was dealt in any other way.
    pub fn verify(save: impl AsRef<[u8]>, options: &Options) -> Result<Verified, VerifyError> {
        let (rules, board) = options.check().map_err(VerifyError::Options)?;
        let text = String::from_utf8_lossy(save.as_ref());
        let game = Self::from_save(text.trim()).map_err(VerifyError::Record)?;
        if !game.history.given().is_empty() {
            return Err(VerifyError::ChosenTiles);
        }
        if !game.is_score_whole() || game.history.folded() > 0 {
            return Err(VerifyError::BaseScore);
        }
        let seed = options.seed.as_deref().unwrap_or(game.seed());
        let (dealt, own) = (Self::deal(rules, seed.into(), board), game.rules());
        let has_start = (game.custom, game.start_board()) == (dealt.custom, dealt.start_board());
        let agreements = [
            ("mode", own.mode == rules.mode),
            ("rows", own.rows == rules.rows),
            ("cols", own.cols == rules.cols),
            ("merge", own.merge == rules.merge),
            ("fourChance", own.four_chance == rules.four_chance),
            ("target", own.target == rules.target),
            ("seed", game.seed() == seed),
            ("board", has_start),
        ];
        match agreements.into_iter().find(|(_, agrees)| !agrees) {
            Some((name, _)) => Err(VerifyError::Differs(name)),
            None => Ok(Verified {
                score: game.score(),
                moves: game.moves(),
                tile: game.board().largest_tile(),
            }),
        }
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Options(error) => error.fmt(f),
            Self::Record(error) => error.fmt(f),
            Self::ChosenTiles => f.write_str("This game's tiles were imported or chosen."),
            Self::BaseScore => {
                f.write_str("This game starts from a base score, and not from its first move.")
            }
            Self::Differs(name) => {
                write!(f, "This game was not dealt as asked: \"{name}\" differs.")
            }
        }
    }
}

impl std::error::Error for VerifyError {}
