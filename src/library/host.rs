//! What a host wants its games dealt with.

use super::keys;
use crate::game::code::code;
use crate::game::spawn::fnv1a;
use crate::{Board, Game, OptionError, Options, Rules};

/// A host's options, checked.
#[derive(Debug, Default)]
pub(super) struct HostOptions {
    pub rules: Rules,
    pub size: Option<(usize, usize)>,
    pub target: Option<u64>,
    pub seed: Option<String>,
    pub board: Option<Board>,
    /// Ends the keys of slots, so that hosts with different seeds or boards never share one.
    pub pin: String,
    /// Ends the keys of what was last played, so that only hosts with the same options share that.
    pub scope: String,
}

impl HostOptions {
    pub fn new(options: Option<Options>) -> Result<Self, OptionError> {
        let Some(options) = options else {
            return Ok(Self::default());
        };
        let (rules, board) = options.check()?;
        let mut pin = String::new();
        if let Some(seed) = &options.seed {
            pin = keys::hashed("@", seed);
        }
        if let Some(board) = &board {
            pin += &format!("#{}", code(fnv1a(board.exponents())));
        }
        Ok(Self {
            rules,
            size: (options.rows.is_some() || board.is_some()).then_some((rules.rows, rules.cols)),
            target: options.target,
            seed: options.seed,
            board,
            scope: keys::hashed("@", &keys::slot(&rules, &pin)),
            pin,
        })
    }

    /// The host's board, if it has the size of these rules.
    pub fn board_for(&self, rules: &Rules) -> Option<Board> {
        (self.board).filter(|board| (board.rows(), board.cols()) == (rules.rows, rules.cols))
    }

    /// Whether the game has the seed and the board that the host deals under its rules.
    pub fn could_deal(&self, game: &Game) -> bool {
        self.seed.as_ref().is_none_or(|seed| seed == game.seed())
            && (self.board_for(game.rules())).is_none_or(|board| board == *game.start_board())
    }
}
