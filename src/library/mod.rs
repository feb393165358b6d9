//! A player's games: which one is on the board, what is stored when, and what counts as a record.
//!
//! Only a [`Library`] writes to storage. It has two stores, and a test can stand in for both:
//!
//! - The *local* store answers at once, so it has every move when a tab closes. But it is small,
//!   and reaches the disk up to a minute late. The library calls it through its [`Device`].
//! - The *database* is large, and durable when it answers, which may be late or never. The library
//!   asks for it with an [`Effect`], and the answer comes as a later input.
//!
//! No copy of a game is removed but in the transaction that stores one which came from it.
//!
//! ```
//! use twenty48::Direction;
//! use twenty48::library::{Command, Device, Effect, Library, LocalStore, Now, Outcome};
//!
//! struct Bare;
//!
//! impl Device for Bare {
//!     fn now(&self) -> Now {
//!         Now::default()
//!     }
//!
//!     fn local_store(&mut self) -> Option<&mut dyn LocalStore> {
//!         None
//!     }
//! }
//!
//! /// Stands in for an empty database that takes every write.
//! fn run_effects(library: &mut Library) {
//!     while let Some(effect) = library.next_effect() {
//!         match effect {
//!             Effect::ReadDatabase(_) => library.database_read(Some(Vec::new())),
//!             Effect::WriteDatabase(name, _) => library.database_written(&name, Outcome::Done),
//!             _ => {}
//!         }
//!     }
//! }
//!
//! let mut library = Library::new(2048, Box::new(Bare));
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

mod amendments;
mod clock;
#[cfg(feature = "collection")]
pub mod collection;
mod commands;
mod database;
mod device;
mod host;
mod items;
mod keys;
mod local;
mod lookup;
mod notes;
mod opening;
mod play;
mod protocol;
mod replacing;
mod settings;
mod snapshot;
mod suspending;

use std::collections::VecDeque;

pub use clock::Clock;
pub use device::{Device, LocalStore, Now};
pub use protocol::{Amendment, Change, Command, Effect, Notice, Outcome, Step};
pub use settings::{Motion, Settings, Switch, Theme, TileImages};
pub use snapshot::{Snapshot, State};
pub use suspending::Suspended;

use crate::game::spawn::mix;
use crate::{Game, OptionError, Options};
use amendments::Amendments;
use database::Database;
use host::HostOptions;
use items::Item;
use local::Scan;
use play::Play;

/// One tab's view of a player's games. After each input, call [`next_effect`](Self::next_effect) until it gives `None`.
pub struct Library {
    device: Box<dyn Device>,
    entropy: u64,
    /// As of the last input.
    now: Now,
    /// The game's last change, and then the code of the playing time from that to the last input.
    think: String,
    is_clock_paused: bool,
    /// The latest stamp seen. The next is later, even if the clock has been set back.
    stamp: u64,
    host: HostOptions,
    /// Whether the player can pick a mode and a size here.
    has_picker: bool,
    /// Whether the host wants every game played without undo, redo or the coach.
    is_host_strict: bool,
    /// In the order of their keys.
    items: Vec<Item>,
    /// What was last read from the local store or written to it, and its count of keys then.
    local_texts: Vec<(String, String)>,
    local_count: usize,
    database: Database,
    amendments: Amendments,
    /// Whether the player has been told that a store is failing.
    has_reported_failure: bool,
    play: Option<Play>,
    /// Whether an item has changed since the game was last shown.
    is_outdated: bool,
    commands: VecDeque<Command>,
    effects: VecDeque<Effect>,
}

impl Library {
    /// A library with no game on the board yet. `entropy` decides its seeds and ids, so no two may share it.
    pub fn new(entropy: u64, device: Box<dyn Device>) -> Self {
        let mut library = Self {
            device,
            entropy,
            now: Now::default(),
            think: String::new(),
            is_clock_paused: false,
            stamp: 0,
            host: HostOptions::default(),
            has_picker: false,
            is_host_strict: false,
            items: Vec::new(),
            local_texts: Vec::new(),
            local_count: 0,
            database: Database::default(),
            amendments: Amendments::default(),
            has_reported_failure: false,
            play: None,
            is_outdated: false,
            commands: VecDeque::new(),
            effects: VecDeque::new(),
        };
        library.refresh(Scan::Full);
        library
    }

    /// Sets the options that a host wants its games dealt with, if it has any.
    ///
    /// # Errors
    /// When one is not allowed. Nothing changes then.
    pub fn configure(&mut self, options: Option<Options>) -> Result<(), OptionError> {
        self.host = HostOptions::new(options)?;
        Ok(())
    }

    /// Makes every game [strict](Snapshot::is_strict), or only a daily game's first try. It is not stored.
    pub const fn set_strict(&mut self, is_strict: bool) {
        self.is_host_strict = is_strict;
    }

    /// Queues a command.
    pub fn run(&mut self, command: Command) {
        self.refresh(match command {
            Command::Move(_) => Scan::Quick,
            _ => Scan::Full,
        });
        self.commands.push_back(command);
    }

    /// Takes in the time, and what other tabs have stored. Call it when the tab is hidden or shown,
    /// when another tab has written, and to answer an [`Effect::Defer`].
    pub fn sync(&mut self) {
        self.read_clocks();
        // A tab that may be closing leaves what it has not seen to one whose notices the player can read.
        if self.now.is_visible {
            self.read_local_store(Scan::Full);
        }
        self.write_if_deferred();
    }

    /// The next thing to do, if any. The game is as an [`Effect::Show`] describes until the next call.
    pub fn next_effect(&mut self) -> Option<Effect> {
        loop {
            self.write_local_store();
            if let Some(effect) = self.effects.pop_front() {
                return Some(effect);
            }
            if self.is_waiting() {
                break;
            } else if self.is_outdated {
                self.reload_slot(Change::Sync);
            } else if let Some(command) = self.commands.pop_front() {
                self.execute(command);
            } else {
                break;
            }
        }
        self.start_database_work();
        self.effects.pop_front()
    }

    /// Whether commands are waiting for the database.
    pub fn is_waiting(&self) -> bool {
        self.database.blocks_commands(self.play.is_some())
    }

    /// The game on the board, once there is one.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// Whether the player's game as it stands, and every other item, is safe from a power cut.
    pub fn is_saved(&self) -> bool {
        self.play
            .as_ref()
            .is_some_and(|play| play.is_stored_as(self.get(&play.slot)))
            && !self.items.iter().any(Item::needs_backup)
    }

    /// The keys and texts that neither store has yet.
    pub fn unsaved(&self) -> impl Iterator<Item = (&str, &str)> {
        let items = self.items.iter().filter(|item| item.is_unsaved());
        items.map(|item| (item.key.as_str(), item.text.as_str()))
    }

    /// The keys and texts that a catalogue needs besides the database's. Take them before the database
    /// is read, so that a game on its way there is not missed.
    pub fn texts_at_hand(&mut self) -> Vec<(String, String)> {
        self.refresh(Scan::Full);
        self.write_if_deferred();
        let local = (self.local_texts.iter()).map(|(key, text)| (key.as_str(), text.as_str()));
        let texts = local.chain(self.unsaved());
        texts.map(|(key, text)| (key.into(), text.into())).collect()
    }

    /// Every input starts with this.
    fn refresh(&mut self, scan: Scan) {
        self.read_clocks();
        self.read_local_store(scan);
    }

    fn read_clocks(&mut self) {
        let now = self.device.now();
        self.extend_think(now.steady);
        let was_visible = std::mem::replace(&mut self.now, now).is_visible;
        // A hidden tab may be ended without warning.
        if was_visible && !now.is_visible {
            self.write_if_deferred();
            self.store_think();
            self.back_up_now();
        }
        // The local store may have room again.
        for item in &mut self.items {
            item.is_refused = false;
        }
    }

    fn show(&mut self, change: Change) {
        self.is_outdated = false;
        self.effects.push_back(Effect::Show(change));
    }

    fn notify(&mut self, notice: Notice) {
        self.effects.push_back(Effect::Notify(notice));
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
