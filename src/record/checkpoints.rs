//! Hands a replayed game from one thread to another, so that only the first pays for the replay.

use super::RecordError;
use super::bytes::{Reader, Writer};
use super::save::unwatched;
use crate::Game;
use crate::game::history::{Position, STRIDE, unpack};

impl Game {
    /// The positions that [`resume`](Self::resume) needs. They are no stored format, and may change in any release.
    pub fn checkpoints(&self) -> Vec<u8> {
        let mut out = Writer::default();
        for index in (STRIDE..=self.history.len()).step_by(STRIDE) {
            let (_, position) = self.history.checkpoint(index);
            out.bytes(position.board.exponents());
            out.number(position.score);
        }
        out.0
    }

    /// Opens a save with the same game's [`checkpoints`](Self::checkpoints), and replays only
    /// the moves after the last. It trusts them, so it verifies no score.
    ///
    /// # Errors
    /// As [`from_save`](Self::from_save), and when the checkpoints do not lead to the save's board.
    pub fn resume(save: &str, checkpoints: &[u8]) -> Result<Self, RecordError> {
        Self::from_save_with(save, checkpoints, unwatched)
    }

    /// Adds to the history, unplayed, as many of the moves as the checkpoints cover. Says how many.
    pub(super) fn skip(&mut self, packed: &[u8], count: usize, checkpoints: &[u8]) -> usize {
        let (mut reader, mut index) = (Reader::new(checkpoints), 0);
        while !reader.is_done() && index + STRIDE <= count {
            let position = Position {
                board: reader.board(self.rules()),
                score: reader.number(),
            };
            // The history keeps the position of only the last of these.
            for _ in 0..STRIDE {
                self.history.push(unpack(packed, index), &position);
                index += 1;
            }
        }
        index
    }
}
