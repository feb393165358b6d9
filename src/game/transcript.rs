//! What the coach may know of a game: its boards and moves, and not its seed.

use crate::{Board, Direction, Game, Replay};

/// A review takes a few milliseconds and some memory for each move, so it looks at no more than these last ones.
const MOST_MOVES: usize = 100_000;

pub(crate) struct Transcript {
    /// The moves before the first board.
    pub skipped: usize,
    /// Each board with the move that was played from it. The last has none.
    pub positions: Vec<(Board, Option<Direction>)>,
}

impl Transcript {
    pub fn of(game: &Game) -> Self {
        let mut replay = Replay::new(game.clone());
        let skipped = replay.length().saturating_sub(MOST_MOVES);
        let positions = (skipped..=replay.length()).map(|position| {
            replay.seek(position);
            (*replay.game().board(), replay.next_direction())
        });
        Self {
            skipped,
            positions: positions.collect(),
        }
    }

    /// It crosses from the core's wasm file to the coach's, and is never stored.
    #[cfg(all(feature = "web-everything", target_arch = "wasm32"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let first = &self.positions[0].0;
        let mut bytes = vec![first.rows() as u8, first.cols() as u8];
        bytes.extend((self.skipped as u32).to_le_bytes());
        for (board, played) in &self.positions {
            bytes.push(played.map_or(u8::MAX, |way| way as u8));
            bytes.extend(board.exponents());
        }
        bytes
    }

    #[cfg(all(feature = "web-coach", target_arch = "wasm32"))]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[rows, cols, a, b, c, d], rest) = bytes.split_first_chunk()?;
        let side = |side: u8| Some(side.into()).filter(|side| super::board::SIDES.contains(side));
        let empty = Board::empty(side(rows)?, side(cols)?);
        let position = |bytes: &[u8]| {
            let (mut board, tiles) = (empty, &bytes[1..]);
            board.exponents_mut().copy_from_slice(tiles);
            let played = Direction::ALL.get(usize::from(bytes[0])).copied();
            tiles
                .iter()
                .all(|&tile| tile <= 53)
                .then_some((board, played))
        };
        let positions = rest.chunks_exact(1 + empty.exponents().len()).map(position);
        Some(Self {
            skipped: u32::from_le_bytes([a, b, c, d]) as usize,
            positions: positions.collect::<Option<_>>()?,
        })
    }
}
