//! The moves of a game, kept at two bits each, with a position every so often to seek from.

use crate::game::spawn::Spawn;
use crate::{Board, Direction, Tile};

/// The most moves that a game keeps. Past it, the oldest fold into the start
/// board and base score; at least 10,000,000 always remain.
pub const MOVE_LIMIT: usize = 10_000_000 / STRIDE * STRIDE + STRIDE + FOLD;
/// Moves between checkpoints: the most that an undo has to replay.
pub(crate) const STRIDE: usize = 128;
/// Moves dropped at a time, so that folding is rare.
const FOLD: usize = 2048 * STRIDE;

/// A move played elsewhere, with the tile that followed it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenMove {
    /// The way that the tiles went.
    pub direction: Direction,
    /// The new tile: a 2 or a 4.
    pub spawn: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub score: u64,
}

/// One line of play, the redo tail included.
#[derive(Clone, Debug)]
pub(crate) struct History {
    /// Four moves a byte, the first in the lowest bits. Unused bits are 0.
    packed: Vec<u8>,
    len: usize,
    /// The position before each `STRIDE`th move. The first is the start.
    checkpoints: Vec<Position>,
    /// Moves that were played before the start, and are no longer kept.
    folded: u64,
    /// An import's moves and tiles. They outlast a detour, so that coming back
    /// to the recorded line brings the recorded tiles again.
    given: Vec<(Direction, Spawn)>,
    /// How many of the first moves are the given ones.
    followed: usize,
}

impl History {
    pub fn new(start: Position, folded: u64, given: Vec<(Direction, Spawn)>) -> Self {
        Self {
            packed: Vec::new(),
            len: 0,
            checkpoints: vec![start],
            folded,
            given,
            followed: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn folded(&self) -> u64 {
        self.folded
    }

    pub fn start(&self) -> &Position {
        &self.checkpoints[0]
    }

    pub fn given(&self) -> &[(Direction, Spawn)] {
        &self.given
    }

    pub fn direction(&self, index: usize) -> Direction {
        unpack(&self.packed, index)
    }

    /// The tile that an import gave for this move, if play is still on its line.
    pub fn given_spawn(&self, index: usize, direction: Direction) -> Option<Spawn> {
        let &(recorded, spawn) = self.given.get(index)?;
        (index <= self.followed && recorded == direction).then_some(spawn)
    }

    /// The nearest kept position at or before `index`, and its own index.
    pub fn checkpoint(&self, index: usize) -> (usize, Position) {
        (index / STRIDE * STRIDE, self.checkpoints[index / STRIDE])
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = len;
        self.followed = self.followed.min(len);
        self.checkpoints.truncate(len / STRIDE + 1);
        self.packed.truncate(len.div_ceil(4));
        if let Some(partly_used) = self.packed.get_mut(len / 4) {
            *partly_used &= (1 << (len % 4 * 2)) - 1;
        }
    }

    /// Appends a move and notes the position that it led to.
    pub fn push(&mut self, direction: Direction, after: &Position) {
        if self.given_spawn(self.len, direction).is_some() {
            self.followed += 1;
        }
        if self.len.is_multiple_of(4) {
            self.packed.push(0);
        }
        self.packed[self.len / 4] |= (direction as u8) << (self.len % 4 * 2);
        self.len += 1;
        if self.len.is_multiple_of(STRIDE) {
            self.checkpoints.push(*after);
        }
        if self.len > MOVE_LIMIT {
            self.fold();
        }
    }

    fn fold(&mut self) {
        self.packed.drain(..FOLD / 4);
        self.checkpoints.drain(..FOLD / STRIDE);
        self.len -= FOLD;
        self.folded += FOLD as u64;
        let kept = if self.followed < FOLD {
            &[]
        } else {
            &self.given[FOLD..]
        };
        self.given = kept.to_vec();
        self.followed = self.followed.saturating_sub(FOLD);
    }
}

/// The move at `index` among moves packed four to a byte.
pub(crate) fn unpack(packed: &[u8], index: usize) -> Direction {
    Direction::from_low_bits(packed[index / 4] >> (index % 4 * 2))
}
