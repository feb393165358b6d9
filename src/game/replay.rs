//! A game to look through.

use crate::{Direction, Game, Turn};

/// The moves of a game up to its present board. Any position is a short replay from a checkpoint away.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    length: usize,
}

impl Replay {
    /// It starts at the last position.
    pub fn new(game: Game) -> Self {
        let length = game.cursor;
        Self { game, length }
    }

    /// The number of moves to look through.
    pub const fn length(&self) -> usize {
        self.length
    }

    /// How many of them have been played.
    pub const fn position(&self) -> usize {
        self.game.cursor
    }

    /// The game as it stood here.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Goes to the board after this many moves, or to the end.
    pub fn seek(&mut self, position: usize) {
        self.game.seek(position.min(self.length));
    }

    /// The move that was played from here.
    pub fn next_direction(&self) -> Option<Direction> {
        (self.position() < self.length).then(|| self.game.history.direction(self.position()))
    }

    /// Plays that move, and reports it.
    pub fn step(&mut self) -> Option<Turn> {
        let (direction, before) = (self.next_direction()?, *self.game.board());
        self.seek(self.position() + 1);
        Turn::between(
            &before,
            direction,
            self.game.rules().merge,
            self.game.board(),
        )
    }

    /// Each new largest tile, with the position at which it first stands.
    pub fn milestones(&mut self) -> Vec<(u64, usize)> {
        let resume = self.position();
        let mut largest_at = |position| {
            self.game.seek(position);
            self.game.board().largest_tile()
        };
        let (mut milestones, mut low) = (Vec::new(), 0);
        let (mut tile, last) = (largest_at(0), largest_at(self.length));
        // The largest tile never shrinks, so halving finds where it next grows.
        while tile < last {
            let mut high = self.length;
            while high - low > 1 {
                let middle = low.midpoint(high);
                *(if largest_at(middle) > tile {
                    &mut high
                } else {
                    &mut low
                }) = middle;
            }
            (tile, low) = (largest_at(high), high);
            milestones.push((tile, high));
        }
        self.seek(resume);
        milestones
    }

    /// The score at the start, and after each move.
    pub fn scores(&self) -> Vec<u64> {
        let mut game = self.game.clone();
        let score_at = |position| {
            game.seek(position);
            game.score()
        };
        (0..=self.length).map(score_at).collect()
    }

    /// A new game with the same tiles. An import's come again for as long as its moves do.
    pub fn restart(&self) -> Game {
        let mut game = self.game.clone();
        game.seek(0);
        game.history.truncate(0);
        (game.undos, game.assisted) = (0, false);
        game
    }

    /// A new game that goes on from here. Hindsight is help, so it is assisted.
    pub fn branch(&self) -> Game {
        let mut game = self.game.clone();
        game.history.truncate(game.cursor);
        game.undos = 0;
        game.mark_assisted();
        game
    }
}
