//! A whole game as text: how it began, then its line of play.

use super::bytes::{Reader, Writer};
use super::{RecordError, envelope};
use crate::game::history::{History, Position, unpack};
use crate::game::options::LONGEST_SEED;
use crate::game::spawn::{Dealer, Spawn};
use crate::{Direction, Game, MOVE_LIMIT};

const FORMAT: envelope::Format = envelope::Format {
    prefix: "t48g",
    version: 1,
};
/// A game starts well within what a record holds, so that play cannot carry it out.
const LARGEST_START_TILE: u64 = 1 << 40;
pub(crate) const LARGEST_START_COUNT: u64 = 1 << 50;

/// For a replay that nobody follows. All such share one copy of the code.
pub(super) const fn unwatched(_move: usize, _count: usize) {}

impl Game {
    /// The whole game as URL-safe text, at about two bits a move.
    ///
    /// ```
    /// # use twenty48::{Direction, Game, Options};
    /// let mut game = Game::new(Options::default())?;
    /// game.step(Direction::Left);
    /// assert_eq!(Game::from_save(&game.save())?.board(), game.board());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self) -> String {
        let mut out = Writer::default();
        self.write_whole(&mut out);
        envelope::seal(&FORMAT, &out.0)
    }

    /// Opens the text from [`save`](Self::save), and replays its moves to get the score.
    ///
    /// # Errors
    /// When the text is no save, is damaged, or is from a newer version.
    pub fn from_save(text: &str) -> Result<Self, RecordError> {
        Self::resume(text, &[])
    }

    /// `watch` hears each move's index, and the number of moves, before it is replayed.
    pub(crate) fn from_save_with(
        text: &str,
        checkpoints: &[u8],
        watch: impl FnMut(usize, usize),
    ) -> Result<Self, RecordError> {
        Self::read_whole_with(&envelope::open(&FORMAT, text)?.1, checkpoints, watch)
    }

    /// Bytes that start with another game's just when this game [contains](Self::contains) it.
    #[cfg(feature = "collection")]
    pub(crate) fn line_key(&self) -> Vec<u8> {
        let mut out = Writer::default();
        self.write_start(&mut out);
        let moves = (0..self.history.len()).map(|index| self.history.direction(index) as u8);
        out.0.extend(moves);
        out.0
    }

    pub(super) fn write_whole(&self, out: &mut Writer) {
        self.write_start(out);
        self.write_line(self.history.folded(), out);
    }

    fn write_start(&self, out: &mut Writer) {
        let (history, start) = (&self.history, self.history.start());
        out.rules(self.rules());
        out.text(self.seed());
        out.bytes(start.board.exponents());
        let given = history.given();
        out.numbers(&[
            self.custom.into(),
            start.score,
            history.folded(),
            given.len() as u64,
        ]);
        for &(direction, spawn) in given {
            out.bytes(&[direction as u8 | u8::from(spawn.four) << 2, spawn.index]);
        }
    }

    pub(super) fn read_whole(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::read_whole_with(bytes, &[], unwatched)
    }

    fn read_whole_with(
        bytes: &[u8],
        checkpoints: &[u8],
        watch: impl FnMut(usize, usize),
    ) -> Result<Self, RecordError> {
        let mut reader = Reader::new(bytes);
        let rules = reader.rules();
        let seed = reader.text(LONGEST_SEED, "seed");
        let board = reader.board(&rules);
        let (custom, score, folded) = (reader.flag(), reader.number(), reader.number());
        let count = reader.count(MOVE_LIMIT, "move count");
        let mut given = Vec::new();
        for &[bits, index] in reader.bytes(count * 2).as_chunks().0 {
            let four = bits & 4 != 0;
            given.push((Direction::from_low_bits(bits), Spawn { index, four }));
        }
        reader.check()?;

        let is_opening = score == 0 && board == Dealer::new(&seed, &rules).opening(&rules);
        let is_dealt = given.is_empty() && (folded > 0 || is_opening);
        let has_room =
            board.largest_tile() <= LARGEST_START_TILE && score.max(folded) <= LARGEST_START_COUNT;
        if !(has_room && (custom || is_dealt)) {
            return Err(RecordError::Invalid("start board"));
        }
        let history = History::new(Position { board, score }, folded, given);
        let mut game = Self::at_start(rules, seed, history, custom);
        game.read_line_with(reader.rest(), checkpoints, watch)?;
        Ok(game)
    }

    /// Writes the moves after the first `from`, and all else that play changes.
    pub(super) fn write_line(&self, from: u64, out: &mut Writer) {
        let history = &self.history;
        let first = from.saturating_sub(history.folded()) as usize;
        let count = history.len() - first;
        out.numbers(&[history.folded() + first as u64, count as u64]);
        let mut byte = 0;
        for index in 0..count {
            byte |= (history.direction(first + index) as u8) << (index % 4 * 2);
            if index % 4 == 3 || index + 1 == count {
                out.0.push(std::mem::take(&mut byte));
            }
        }
        let redoable = (history.len() - self.cursor) as u64;
        out.numbers(&[
            redoable,
            self.undos,
            self.assisted.into(),
            self.fingerprint(),
        ]);
    }

    /// Replaces the end of this game's line. After an error, the game is somewhere along it.
    pub(super) fn read_line(&mut self, bytes: &[u8]) -> Result<(), RecordError> {
        self.read_line_with(bytes, &[], unwatched)
    }

    fn read_line_with(
        &mut self,
        bytes: &[u8],
        checkpoints: &[u8],
        mut watch: impl FnMut(usize, usize),
    ) -> Result<(), RecordError> {
        let mut reader = Reader::new(bytes);
        let from = reader.number();
        let first = (from.checked_sub(self.history.folded()))
            .filter(|&first| first <= self.history.len() as u64)
            .ok_or(RecordError::MissingPiece)? as usize;
        let count = reader.count(MOVE_LIMIT, "move count");
        let packed = reader.bytes(count.div_ceil(4));
        reader.check()?;

        self.history.truncate(first);
        let skipped = self.skip(packed, count, checkpoints);
        self.seek(first + skipped);
        for index in skipped..count {
            watch(index, count);
            if !self.step(unpack(packed, index)) {
                return Err(RecordError::Move(from + index as u64 + 1));
            }
        }
        let redoable = reader.count(self.history.len(), "redo count");
        self.seek(self.history.len() - redoable);
        (self.undos, self.assisted) = (reader.number(), reader.flag());
        let fingerprint = reader.number();
        reader.finish()?;
        if fingerprint != self.fingerprint() && !cfg!(fuzzing) {
            return Err(RecordError::Invalid("final board"));
        }
        Ok(())
    }

    /// Shows that a replay ended where the player did.
    fn fingerprint(&self) -> u64 {
        envelope::crc32(self.board().exponents()).into()
    }
}
