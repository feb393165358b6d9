use std::collections::BTreeSet;

use twenty48::collection::{Catalogue, Place};
use twenty48::library::{
    Amendment, Change, Clock, Command, Effect, Library, Notice, Now, Outcome, Step,
};
use twenty48::{Direction, Game, Options};

use super::device::SimulatedDevice;
use super::stores::{Stores, apply};

/// Something asked of the database, or its answer on the way back.
#[derive(Clone, Debug)]
pub enum Request {
    Read(Vec<String>),
    Write(String, Vec<Step>),
    Found(Vec<(String, String)>),
    Written(String, Outcome),
}

/// A library, and what a page does for it.
pub struct Tab {
    pub library: Library,
    pub options: Option<Options>,
    pub now: Now,
    /// Whether other tabs' local writes have yet to reach this one.
    pub lags: bool,
    pub requests: Vec<Request>,
    pub timer: Option<u32>,
    pub notices: Vec<Notice>,
    /// Each change, with the game as it then was, while this is `Some`.
    pub shown: Option<Vec<(Change, Game)>>,
    /// How each call to `Library::amend` has ended.
    pub amended: Vec<bool>,
    device: SimulatedDevice,
    is_sync_due: bool,
    /// The last catalogue, and the keys of the copies that it keeps.
    catalogue_cache: (Catalogue, BTreeSet<String>),
}

impl Tab {
    /// One that has been given no input yet.
    pub fn new(entropy: u64, options: Option<Options>) -> Self {
        let device = SimulatedDevice::default();
        let mut library = Library::new(entropy, Box::new(device.clone()));
        library.configure(options.clone()).unwrap();
        Self {
            library,
            options,
            now: Now {
                date: 1_800_000_000_000,
                steady: 0,
                is_visible: true,
            },
            lags: false,
            requests: Vec::new(),
            timer: None,
            notices: Vec::new(),
            shown: None,
            amended: Vec::new(),
            device,
            is_sync_due: false,
            catalogue_cache: Default::default(),
        }
    }

    /// One with its game on the board.
    pub fn open(stores: &mut Stores, entropy: u64, options: Option<Options>) -> Self {
        let mut tab = Self::new(entropy, options);
        tab.run_fully(stores, Command::Open);
        tab
    }

    pub fn game(&self) -> &Game {
        self.library.game().expect("a game is on the board")
    }

    /// Reads the clock as a page does, with no input.
    pub fn clock(&self) -> Clock {
        self.device.0.borrow_mut().now = self.now;
        self.library.clock()
    }

    pub fn pass(&mut self, ms: u64) {
        self.now.date += ms;
        self.now.steady += ms;
    }

    /// Gives one input, and runs the effects that need no waiting.
    pub fn give(&mut self, stores: &mut Stores, input: impl FnOnce(&mut Library)) {
        self.give_without_pause(stores, input);
        while std::mem::take(&mut self.is_sync_due) {
            self.give_without_pause(stores, Library::sync);
        }
    }

    /// As a script does, which gives the next input before anything else has had a turn.
    pub fn give_without_pause(&mut self, stores: &mut Stores, input: impl FnOnce(&mut Library)) {
        {
            let mut surroundings = self.device.0.borrow_mut();
            surroundings.now = self.now;
            if !self.lags && surroundings.seen != stores.local {
                surroundings.seen.clone_from(&stores.local);
            }
            std::mem::swap(stores, &mut surroundings.stores);
        }
        input(&mut self.library);
        for count in 0.. {
            assert!(count < 100_000, "the effects never end");
            match self.library.next_effect() {
                Some(effect) => self.perform(effect),
                None => break,
            }
        }
        std::mem::swap(stores, &mut self.device.0.borrow_mut().stores);
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::ReadDatabase(starts) => self.requests.push(Request::Read(starts)),
            Effect::WriteDatabase(name, steps) => self.requests.push(Request::Write(name, steps)),
            Effect::Wake(ms) => self.timer = Some(ms),
            Effect::Defer => self.is_sync_due = true,
            Effect::Amended(succeeded) => self.amended.push(succeeded),
            Effect::Notify(notice) => self.notices.push(notice),
            Effect::Show(change) => {
                if let Some(shown) = &mut self.shown {
                    shown.push((change, self.library.game().unwrap().clone()));
                }
            }
            other => panic!("{other:?} is unknown"),
        }
    }

    /// Lets a request reach the database, or its answer reach the library.
    pub fn advance(&mut self, stores: &mut Stores, index: usize) {
        match self.requests.remove(index) {
            Request::Read(starts) => {
                let found = starts.iter().flat_map(|start| stores.read(start)).collect();
                self.requests.insert(index, Request::Found(found));
            }
            Request::Write(name, steps) => {
                let outcome = apply(&mut stores.database, &steps);
                self.requests.insert(index, Request::Written(name, outcome));
            }
            Request::Found(texts) => {
                self.give(stores, |library| library.database_read(Some(texts)))
            }
            Request::Written(name, outcome) => {
                self.give(stores, |library| library.database_written(&name, outcome))
            }
        }
    }

    /// Answers that a request failed. Gives its steps, which may be taken all the same.
    pub fn fail(&mut self, stores: &mut Stores, index: usize) -> Vec<Step> {
        let (name, steps) = match self.requests.remove(index) {
            Request::Write(name, steps) => (name, steps),
            Request::Written(name, _) => (name, Vec::new()),
            Request::Read(_) | Request::Found(_) => {
                self.give(stores, |library| library.database_read(None));
                return Vec::new();
            }
        };
        self.give(stores, |library| {
            library.database_written(&name, Outcome::Failed)
        });
        steps
    }

    pub fn fire_timer(&mut self, stores: &mut Stores) {
        if let Some(ms) = self.timer.take() {
            self.pass(ms.into());
            self.give(stores, Library::wake);
        }
    }

    /// Answers every request, and fires every timer, until there are none. Says whether there were any.
    pub fn settle(&mut self, stores: &mut Stores) -> bool {
        self.give(stores, Library::sync);
        for count in 0..10_000 {
            if !self.requests.is_empty() {
                self.advance(stores, 0);
            } else if self.timer.is_some() {
                self.fire_timer(stores);
            } else {
                return count > 0;
            }
        }
        panic!("the requests never end");
    }

    pub fn run(&mut self, stores: &mut Stores, command: Command) {
        self.give(stores, |library| library.run(command));
    }

    pub fn run_fully(&mut self, stores: &mut Stores, command: Command) {
        self.run(stores, command);
        self.settle(stores);
    }

    /// Makes this many moves, unless the game ends first. `style` decides which.
    pub fn play(&mut self, stores: &mut Stores, count: usize, style: usize) {
        for turn in 0..count {
            let mut ways =
                (0..4).map(|next| Direction::ALL[[0, 2, 1, 3][(style + turn + next) % 4]]);
            let game = self.library.game();
            let Some(way) = ways.find(|&way| game.is_none_or(|game| game.preview(way).moved))
            else {
                break;
            };
            self.give_without_pause(stores, |library| library.run(Command::Move(way)));
        }
        self.give(stores, Library::sync);
    }

    /// As a page does, it parses each filed copy only once.
    pub fn catalogue(&mut self, stores: &mut Stores) -> Catalogue {
        let mut at_hand = Vec::new();
        self.give(stores, |library| at_hand = library.texts_at_hand());
        let (catalogue, known) = &mut self.catalogue_cache;
        let (kept, gone) =
            (std::mem::take(known).into_iter()).partition(|key| stores.database.contains_key(key));
        *known = kept;
        catalogue.retain_filed_copies(&gone);
        for (key, text) in &stores.database {
            if !known.contains(key) && catalogue.add(Place::Database, key, text.clone()) {
                known.insert(key.clone());
            }
        }
        for (key, text) in at_hand {
            catalogue.add(Place::Library, &key, text);
        }
        catalogue.clone()
    }

    /// Those that need the database wait for it, as any other request does.
    pub fn amend(&mut self, stores: &mut Stores, amendments: Vec<Amendment>) {
        self.give(stores, |library| library.amend(amendments));
    }
}
