//! A player's games: which one is on the board, what is stored when, and what counts as a record.
//!
//! A [`Library`] does no I/O. Commands and the stores' answers go in, and [`Effect`]s come out,
//! so a test can delay, fail and reorder every one. There are two stores:
//!
//! - The *local* store answers at once, so it has every move when a tab closes. But it is small,
//!   and reaches the disk up to a minute late.
//! - The *database* is large, and durable when it answers, which may be late or never.
//!
//! No copy of a game is removed but in the transaction that stores one which came from it.
//!
//! ```
//! use twenty48::Direction;
//! use twenty48::library::{Command, Effect, Library, Outcome};
//!
//! /// Stands in for two empty stores that take every write.
//! fn run_effects(library: &mut Library) {
//!     while let Some(effect) = library.next_effect() {
//!         match effect {
//!             Effect::ReadDatabase(_) => library.database_read(true),
//!             Effect::WriteLocal(..) => library.local_written(true),
//!             Effect::WriteDatabase(name, _) => library.database_written(&name, Outcome::Done),
//!             _ => {}
//!         }
//!     }
//! }
//!
//! let mut library = Library::new(2048, |chance| chance.to_string());
//! library.run(Command::Open);
//! run_effects(&mut library);
//! for direction in Direction::ALL {
//!     library.run(Command::Move(direction));
//! }
//! run_effects(&mut library);
//! assert!(library.game().is_some_and(|game| game.moves() > 0));
//!
//! // The database gets the moves when the timer of an `Effect::Wake` fires.
//! assert!(!library.is_saved());
//! library.wake();
//! run_effects(&mut library);
//! assert!(library.is_saved());
//! ```

mod choice;
#[cfg(feature = "collection")]
pub mod collection;
mod items;
mod keys;
mod lookup;
mod play;
mod protocol;
mod stores;
mod wishes;

pub use keys::WriteChance;
pub use protocol::{Change, Command, Effect, Notice, Now, Outcome, Step};

use crate::game::spawn::mix;
use crate::{Game, OptionError, Options};
use items::{Item, Source};
use play::Play;
use stores::Database;
use wishes::Wishes;

/// From here on, a game is worth asking the browser to keep.
const WORTHY_MOVES: u64 = 100;
/// The share of its room from which a library is crowded.
const CROWDED: f64 = 0.8;

/// One tab's view of a player's games. After each input, run [`next_effect`](Self::next_effect) dry.
#[derive(Debug)]
pub struct Library {
    write_chance: WriteChance,
    entropy: u64,
    now: Now,
    is_visible: bool,
    /// How long the tab has been visible in all.
    visible_ms: u64,
    /// The latest stamp seen. The next is later, even if the clock has been set back.
    stamp: u64,
    wishes: Wishes,
    /// In the order of their keys.
    items: Vec<Item>,
    /// The item whose local write awaits its answer.
    attempt: usize,
    database: Database,
    /// Whether the player has been told that a store is failing.
    is_troubled: bool,
    play: Option<Play>,
    /// Whether anything has been heard since the game was last shown.
    is_outdated: bool,
    commands: Vec<Command>,
    effects: Vec<Effect>,
}

impl Library {
    /// An empty library. `entropy` decides its seeds and ids, so no two may share it.
    pub fn new(entropy: u64, write_chance: WriteChance) -> Self {
        Self {
            write_chance,
            entropy,
            now: Now::default(),
            is_visible: false,
            visible_ms: 0,
            stamp: 0,
            wishes: Wishes::default(),
            items: Vec::new(),
            attempt: 0,
            database: Database::default(),
            is_troubled: false,
            play: None,
            is_outdated: false,
            commands: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Call it before every other input, and whenever the tab is hidden or shown.
    pub fn tick(&mut self, now: Now, is_visible: bool) {
        if self.is_visible {
            self.visible_ms += now.steady.saturating_sub(self.now.steady);
            // A hidden tab may be ended without warning.
            if !is_visible {
                self.pause();
                self.hurry();
            }
        }
        (self.now, self.is_visible) = (now, is_visible);
        self.items
            .iter_mut()
            .for_each(|item| item.is_refused = false);
    }

    /// Sets the options that a host wants its games dealt with, if it has any.
    ///
    /// # Errors
    /// When one is not allowed. Nothing changes then.
    pub fn configure(&mut self, options: Option<Options>) -> Result<(), OptionError> {
        self.wishes = Wishes::new(options, self.write_chance)?;
        Ok(())
    }

    /// Queues a command. Report first what has changed in the local store.
    pub fn run(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Says what the local store holds under a key, which is empty text if it has gone.
    pub fn local_changed(&mut self, key: &str, text: &str) {
        self.hear(key, text, Source::Local);
    }

    /// Stores a setting, a flag, or anything that a catalogue or a sleeping library has handed over.
    pub fn set(&mut self, key: &str, text: &str) {
        self.hear(key, text, Source::Memory);
        self.hurry();
    }

    /// The next thing to do, if any. The game is as an [`Effect::Show`] describes until the next call.
    pub fn next_effect(&mut self) -> Option<Effect> {
        loop {
            if let Some(write) = self.next_local_write() {
                return Some(write);
            } else if !self.effects.is_empty() {
                return Some(self.effects.remove(0));
            } else if self.is_waiting() || !self.is_outdated && self.commands.is_empty() {
                self.tend_database();
                if self.effects.is_empty() {
                    return None;
                }
            } else if self.is_outdated {
                self.follow(Change::Sync);
            } else {
                let command = self.commands.remove(0);
                self.obey(command);
            }
        }
    }

    /// Whether commands are waiting for the database.
    pub fn is_waiting(&self) -> bool {
        self.database.holds_up(self.play.is_some())
    }

    /// The game on the board, once there is one.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// Whether the player's game as it stands, and all that it replaced, is safe from a power cut.
    pub fn is_saved(&self) -> bool {
        self.play
            .as_ref()
            .is_some_and(|play| play.is_stored_as(self.get(&play.slot)))
            && !self.items.iter().any(Item::needs_backup)
    }

    /// The keys and texts that neither store has yet.
    pub fn unsaved(&self) -> impl Iterator<Item = [&str; 2]> {
        let items = self.items.iter().filter(|item| item.is_unsaved());
        items.map(|item| [item.key.as_str(), &item.text])
    }

    /// Says, only once for all tabs and visits, that the player has something to lose.
    pub fn should_ask_for_persistence(&mut self) -> bool {
        let is_worthy = self
            .play
            .as_ref()
            .is_some_and(|play| play.game.moves() >= WORTHY_MOVES);
        let should = is_worthy && self.get(keys::ASKED).is_empty();
        if should {
            self.set(keys::ASKED, "1");
        }
        should
    }

    /// Whether this many characters are near enough to the limit for a catalogue to make room.
    pub fn is_crowded(&mut self, size: f64, limit: f64) -> bool {
        let is_crowded = size > limit * CROWDED;
        if !is_crowded && self.get(keys::WARNED) == "1" {
            self.set(keys::WARNED, "0");
        }
        is_crowded
    }

    fn random(&mut self) -> u64 {
        self.entropy = mix(self.entropy);
        self.entropy
    }

    fn next_stamp(&mut self) -> u64 {
        self.stamp = self.now.date.max(self.stamp + 1);
        self.stamp
    }
}
