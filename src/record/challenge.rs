//! A score to beat, with the tiles that it was made with.

use super::RecordError;
use crate::{Game, Replay};

const CLAIM: &str = "&score=";
/// Far more than any link that is written holds, and replayed within a frame or two.
const LONGEST: usize = 20_000;

/// The text after `#challenge=` in a link: a save, or a save with no moves and then `&score=` and a number.
#[derive(Clone, Debug)]
pub struct Challenge {
    game: Game,
    claim: Option<u64>,
}

impl Challenge {
    /// The whole game if its text has at most this many characters, and else its start with a claim.
    pub fn of(game: &Game, longest: usize) -> Self {
        if game.save().len() <= longest.min(LONGEST) {
            let game = game.clone();
            return Self { game, claim: None };
        }
        let mut start = Replay::new(game.clone()).restart();
        if game.is_assisted() {
            start.mark_assisted();
        }
        Self {
            game: start,
            claim: Some(game.score()),
        }
    }

    /// The text for a link.
    pub fn write(&self) -> String {
        match self.claim {
            Some(score) => format!("{}{CLAIM}{score}", self.game.save()),
            None => self.game.save(),
        }
    }

    /// Reads the text from [`write`](Self::write), and replays it. Punctuation that a message put after it is passed over.
    ///
    /// # Errors
    /// When the text is too long, the save does not open, or the claim is no number that a game can score.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        if text.len() > LONGEST {
            return Err(RecordError::LinkTooLong);
        }
        let text = text.trim_end_matches(['.', ',', ')', '!', '?', ';', ':']);
        let (save, claim) = text
            .split_once(CLAIM)
            .map_or((text, None), |(save, claim)| (save, Some(claim)));
        let game = Game::from_save(save)?;
        let score = |claim: &str| claim.parse().ok().filter(|&score: &u64| score < 1 << 52);
        let claim = claim.map(|claim| score(claim).ok_or(RecordError::Invalid("score")));
        // Where the moves are there, they decide.
        let claim = claim.transpose()?.filter(|_| !game.can_undo());
        Ok(Self { game, claim })
    }

    /// The sender's game. It has no moves where the score is only claimed.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The score to beat.
    pub fn score(&self) -> u64 {
        self.claim.unwrap_or(self.game.score())
    }

    /// Whether replaying the moves gave the whole score.
    pub fn is_checked(&self) -> bool {
        self.claim.is_none() && self.game.is_verified()
    }

    /// A new game with the same tiles.
    pub fn start(&self) -> Game {
        Replay::new(self.game.clone()).restart()
    }

    /// Whether that game has the same tiles.
    pub fn is_for(&self, game: &Game) -> bool {
        self.game.has_tiles_of(game)
    }
}
