//! Play from one of the endgame's formations, scored by what the coach says that each move gives away.

use super::overview::mark_name;
use super::task::{DRILLS, entries, parse_board};
use crate::record::Progress;
use crate::{Direction, Game, Rules, Turn};

/// A drill ends after this many moves, or at a new largest tile.
pub const DRILL_MOVES: u64 = 40;

/// A drill that is being played.
#[derive(Clone, Debug)]
pub struct Drill {
    name: String,
    game: Game,
    score: Option<f64>,
}

impl Drill {
    /// The drill with this name. The seed decides its new tiles.
    pub fn new(name: &str, seed: &str) -> Option<Self> {
        let board = parse_board(entries(DRILLS, name).next()?)?;
        Some(Self {
            name: name.into(),
            game: Game::deal(Rules::default(), seed.into(), Some(board)),
            score: Some(1.0),
        })
    }

    /// The play so far.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The share of the coach's chances that the moves have kept: the product of 1 − cost over all of them.
    /// New tiles play no part. There is none once a move was made with no cost known.
    pub const fn score(&self) -> Option<f64> {
        self.score
    }

    /// Whether it has been played to its end, and not lost on the way.
    pub fn is_passed(&self) -> bool {
        let has_grown = self.game.board().largest_tile() > self.game.start_board().largest_tile();
        has_grown || self.game.moves() >= DRILL_MOVES && !self.game.is_over()
    }

    /// Whether it is passed or lost.
    pub fn is_done(&self) -> bool {
        self.is_passed() || self.game.is_over()
    }

    /// Makes a move, given its [cost](crate::coach::Verdict::cost). It gives `None` if it is blocked, or the drill is done.
    pub fn play(&mut self, way: Direction, cost: Option<f64>) -> Option<Turn> {
        let turn = (!self.is_done()).then(|| self.game.play(way))??;
        self.score = (self.score.zip(cost)).map(|(score, cost)| score * (1.0 - cost));
        Some(turn)
    }

    /// Notes the score of a drill that is passed, if it is the best so far.
    pub fn record(&self, progress: &mut Progress) {
        if let Some(score) = self.score.filter(|_| self.is_passed()) {
            progress.raise(
                &mark_name("drill", &self.name),
                1 + (score * 1000.0).round() as u64,
            );
        }
    }
}
