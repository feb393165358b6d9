//! A game as autosave stores it, at a cost a move that does not grow with the game.
//!
//! A short game is one entry. When an entry grows long, the store keeps its text
//! as a *piece*, and the entry goes on with only the moves since and that piece's
//! name. A name holds the piece's checksum, so two tabs cannot overwrite each other's.

use super::bytes::{Reader, Writer};
use super::lineage::{Lineage, Version};
use super::{Card, Origin, RecordError, Summary, Tally, WayBack, envelope};
use crate::Game;
use crate::game::spawn::fnv1a;

const FORMAT: envelope::Format = envelope::Format {
    prefix: "t48e",
    version: 2,
};
/// About 1,000 moves.
const LONG_BODY: usize = 256;
/// With only a date to go by, a longer wait between moves is a break, not playing time.
const LONGEST_PAUSE_MS: u64 = 60_000;
/// Leaves stamps room to grow, whatever date a file claims.
const LATEST_DATE: u64 = 1 << 48;

/// Points to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Link {
    /// The number of pieces up to and including this one; 0 points to none.
    depth: u64,
    checksum: u64,
    /// The moves of the game's line that these pieces still have right.
    moves: u64,
}

const NO_PIECE: Link = Link {
    depth: 0,
    checksum: 0,
    moves: 0,
};

/// The newest part of a stored game.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game's identity and clock.
    pub card: Card,
    summary: Summary,
    pub(crate) origin: Origin,
    /// Where the game stood when the coach first helped.
    pub(crate) unaided: Tally,
    pub(crate) lineage: Lineage,
    pub(crate) way_back: WayBack,
    parent: Link,
    /// The whole game when there is no parent, and else the line since it.
    body: Vec<u8>,
    /// A piece that the store is still writing.
    pending: Option<Link>,
}

impl Entry {
    /// An entry that holds the whole of `game`.
    pub fn new(card: Card, game: &Game) -> Self {
        Self::with(card, Summary::of(game))
    }

    /// Until something says more, copies with one id are one run, in the order of their dates.
    fn with(card: Card, summary: Summary) -> Self {
        let version = Version::new(fnv1a(card.id.as_bytes()), card.updated.min(LATEST_DATE));
        Self {
            card,
            summary,
            origin: Origin::Played,
            unaided: Tally::default(),
            lineage: Lineage::starting(version),
            way_back: WayBack::default(),
            parent: NO_PIECE,
            body: Vec::new(),
            pending: None,
        }
    }

    /// Reads the text from [`write`](Self::write). Nothing is replayed yet.
    ///
    /// # Errors
    /// When the text is damaged, or from a newer version.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let (version, payload) = envelope::open(&FORMAT, text)?;
        let mut reader = Reader::new(&payload);
        let mut entry = Self::with(Card::read(&mut reader), Summary::read(&mut reader));
        if version > 1 {
            entry.origin = Origin::ALL[reader.count(Origin::ALL.len() - 1, "origin")];
            entry.unaided = Tally::read(&mut reader);
            entry.lineage = Lineage::read(&mut reader);
            entry.way_back = WayBack::read(&mut reader);
        }
        entry.parent = Link {
            depth: reader.number(),
            checksum: reader.number(),
            moves: reader.number(),
        };
        entry.body = reader.rest().to_vec();
        // The line says where it starts too, and a replay goes by that.
        entry.parent.moves = (entry.parent.moves).min(Reader::new(&entry.body).number());
        reader.check().map(|()| entry)
    }

    /// Where the game stands.
    pub const fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Where the game came from.
    pub const fn origin(&self) -> Origin {
        match self.origin {
            _ if self.card.imported => Origin::Imported,
            origin if origin.ranks() && self.summary.custom => Origin::Position,
            origin => origin,
        }
    }

    /// Whether the game may set records: its origin [ranks](Origin::ranks), and it has had no help.
    pub const fn is_ranked(&self) -> bool {
        self.origin().ranks() && !self.summary.assisted
    }

    /// The part of the game that was played without help.
    pub(crate) fn tally(&self) -> Tally {
        if self.summary.assisted {
            return self.unaided;
        }
        Tally {
            score: self.summary.score,
            moves: self.summary.moves,
            played_ms: self.card.played_ms,
            tile: self.summary.board.largest_tile(),
        }
    }

    pub(crate) const fn version(&self) -> Version {
        self.lineage.version()
    }

    /// Whether this is that copy of that game, or came from it.
    pub(crate) fn covers(&self, id: &str, version: Version) -> bool {
        self.card.id == id && self.lineage.covers(version)
    }

    /// Whether this is the other copy, or came from it.
    pub(crate) fn replaces(&self, other: &Self) -> bool {
        self.covers(&other.card.id, other.version())
    }

    /// Whether the game has been played, or was imported. Any other is a deal that nobody touched.
    pub const fn is_worth_keeping(&self) -> bool {
        self.summary.is_begun() || self.card.imported
    }

    /// The name of the piece that this entry builds on, if any.
    pub fn parent(&self) -> Option<String> {
        self.is_pieced().then(|| self.name(self.parent))
    }

    /// The game's seed, unless an earlier piece has it.
    #[cfg(feature = "collection")]
    pub(crate) fn seed(&self) -> Option<String> {
        let mut reader = Reader::new(&self.body);
        reader.rules();
        let seed = reader.text(crate::game::options::LONGEST_SEED, "seed");
        (!self.is_pieced() && reader.check().is_ok()).then_some(seed)
    }

    pub(crate) const fn is_pieced(&self) -> bool {
        self.parent.depth > 0
    }

    /// Whether no library has stamped it.
    pub(crate) fn is_from_first_format(&self) -> bool {
        self.version().run == Version::new(fnv1a(self.card.id.as_bytes()), 0).run
    }

    /// Whether the last text written or read was long enough to be [`cut`](Self::cut).
    pub const fn is_long(&self) -> bool {
        self.body.len() > LONG_BODY
    }

    /// Follows the game. Call it after every move, undo and redo.
    pub fn note(&mut self, game: &Game, now_ms: u64) {
        let pause = now_ms.saturating_sub(self.card.updated);
        self.note_timed(
            game,
            now_ms,
            if pause > LONGEST_PAUSE_MS { 0 } else { pause },
        );
        let Version { run, stamp } = self.version();
        let stamp = now_ms.min(LATEST_DATE).max(stamp + 1);
        self.lineage.advance(Version { run, stamp });
    }

    /// As [`note`](Self::note), for a caller that keeps the playing time and the lineage itself.
    pub(crate) fn note_timed(&mut self, game: &Game, now_ms: u64, played_ms: u64) {
        if game.is_assisted() {
            self.unaided = self.tally();
        }
        let (was_begun, tile) = (self.summary.is_begun(), game.board().largest_tile());
        self.card.tick(now_ms, played_ms, was_begun, tile);
        self.summary = Summary::of(game);
        // Only a move changes the line, and then only its last place.
        let unchanged = game.line_length().saturating_sub(1);
        for link in std::iter::once(&mut self.parent).chain(&mut self.pending) {
            link.moves = link.moves.min(unchanged);
        }
    }

    /// The text to store.
    pub fn write(&mut self, game: &Game) -> String {
        let mut body = Writer::default();
        match self.parent.depth {
            0 => game.write_whole(&mut body),
            _ => game.write_line(self.parent.moves, &mut body),
        }
        self.body = body.0;

        let mut out = Writer::default();
        self.card.write(&mut out);
        self.summary.write(&mut out);
        out.number(self.origin as u64);
        self.unaided.write(&mut out);
        self.lineage.write(&mut out);
        self.way_back.write(&mut out);
        out.numbers(&[self.parent.depth, self.parent.checksum, self.parent.moves]);
        out.bytes(&self.body);
        envelope::seal(&FORMAT, &out.0)
    }

    /// The name and text of a piece. Once it is safely stored, call [`commit`](Self::commit).
    /// Play may go on in between.
    pub fn cut(&mut self, game: &Game) -> (String, String) {
        let text = self.write(game);
        let link = Link {
            depth: self.parent.depth + 1,
            checksum: envelope::crc32(text.as_bytes()).into(),
            moves: game.line_length(),
        };
        self.pending = Some(link);
        (self.name(link), text)
    }

    /// Builds on the last piece cut from now on.
    pub fn commit(&mut self) {
        self.parent = self.pending.take().unwrap_or(self.parent);
    }

    /// The text to store together with the last piece cut.
    pub(crate) fn write_as_committed(&mut self, game: &Game) -> String {
        let (parent, body) = (self.parent, std::mem::take(&mut self.body));
        self.parent = self.pending.unwrap_or(parent);
        let text = self.write(game);
        (self.parent, self.body) = (parent, body);
        text
    }

    /// Builds on no piece from now on.
    pub const fn detach(&mut self) {
        (self.parent, self.pending) = (NO_PIECE, None);
    }

    /// Replays the game. `piece` gives a piece's text by its name.
    ///
    /// # Errors
    /// When a piece is missing or damaged.
    pub fn restore(&self, piece: &dyn Fn(&str) -> Option<String>) -> Result<Game, RecordError> {
        let (mut link, mut body, mut later) = (self.parent, self.body.clone(), Vec::new());
        while link.depth > 0 {
            let earlier = Self::parse(&piece(&self.name(link)).ok_or(RecordError::MissingPiece)?)?;
            if earlier.parent.depth + 1 != link.depth {
                return Err(RecordError::MissingPiece);
            }
            link = earlier.parent;
            later.push(std::mem::replace(&mut body, earlier.body));
        }
        let mut game = Game::read_whole(&body)?;
        later
            .iter()
            .rev()
            .try_for_each(|line| game.read_line(line))?;
        Ok(game)
    }

    /// Brings `game`, which `stale` describes, up to this entry without reading any
    /// piece. That works when both build on the same one.
    ///
    /// # Errors
    /// When it does not. The game must then be [restored](Self::restore).
    pub fn catch_up(&self, stale: &Self, game: &mut Game) -> Result<(), RecordError> {
        let is_shared = self.parent.depth > 0 && self.parent() == stale.parent();
        if !is_shared || self.parent.moves > stale.parent.moves {
            return Err(RecordError::MissingPiece);
        }
        game.read_line(&self.body)
    }

    fn name(&self, link: Link) -> String {
        format!("{}:{}:{}", self.card.id, link.depth, link.checksum)
    }
}
