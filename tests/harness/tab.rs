use twenty48::collection::{Amendment, Catalogue, Place};
use twenty48::library::{Change, Command, Effect, Library, Notice, Now, Outcome, Step};
use twenty48::{Direction, Game, Options};

use super::stores::{Stores, Texts, apply};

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
    pub is_visible: bool,
    /// Whether other tabs' local writes have yet to reach this one.
    pub lags: bool,
    pub requests: Vec<Request>,
    pub timer: Option<u32>,
    pub notices: Vec<Notice>,
    /// Each change, with the game as it then was, while this is `Some`.
    pub shown: Option<Vec<(Change, Game)>>,
    seen: Texts,
    wants_pause: bool,
}

impl Tab {
    /// One that has been given no input yet.
    pub fn new(entropy: u64, options: Option<Options>) -> Self {
        let mut library = Library::new(entropy, super::write_chance);
        library.configure(options.clone()).unwrap();
        Self {
            library,
            options,
            now: Now {
                date: 1_800_000_000_000,
                steady: 0,
            },
            is_visible: true,
            lags: false,
            requests: Vec::new(),
            timer: None,
            notices: Vec::new(),
            shown: None,
            seen: Texts::new(),
            wants_pause: false,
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

    pub fn pass(&mut self, ms: u64) {
        self.now = Now {
            date: self.now.date + ms,
            steady: self.now.steady + ms,
        };
    }

    /// Gives one input, and runs the effects that need no waiting.
    pub fn give(&mut self, stores: &mut Stores, input: impl FnOnce(&mut Library)) {
        self.give_in_a_hurry(stores, input);
        while std::mem::take(&mut self.wants_pause) {
            self.give_in_a_hurry(stores, Library::pause);
        }
    }

    /// As a script does, which gives the next input before anything else has had a turn.
    pub fn give_in_a_hurry(&mut self, stores: &mut Stores, input: impl FnOnce(&mut Library)) {
        self.library.tick(self.now, self.is_visible);
        if !self.lags && self.seen != stores.local {
            for key in self.seen.keys().chain(stores.local.keys()) {
                if self.seen.get(key) != stores.local.get(key) {
                    self.library
                        .local_changed(key, stores.local.get(key).map_or("", String::as_str));
                }
            }
            self.seen.clone_from(&stores.local);
        }
        input(&mut self.library);
        for _ in 0..100_000 {
            let Some(effect) = self.library.next_effect() else {
                return;
            };
            self.perform(stores, effect);
        }
        panic!("the effects never end");
    }

    fn perform(&mut self, stores: &mut Stores, effect: Effect) {
        match effect {
            Effect::WriteLocal(key, text) => {
                let is_done = stores.write_local(&key, &text);
                if is_done && text.is_empty() {
                    self.seen.remove(&key);
                } else if is_done {
                    self.seen.insert(key, text);
                }
                self.library.local_written(is_done);
            }
            Effect::ReadDatabase(starts) => self.requests.push(Request::Read(starts)),
            Effect::WriteDatabase(name, steps) => self.requests.push(Request::Write(name, steps)),
            Effect::Wake(ms) => self.timer = Some(ms),
            Effect::Pause => self.wants_pause = true,
            Effect::Tell(notice) => self.notices.push(notice),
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
            Request::Found(texts) => self.give(stores, |library| {
                texts
                    .into_iter()
                    .for_each(|(key, text)| library.database_found(key, text));
                library.database_read(true);
            }),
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
                self.give(stores, |library| library.database_read(false));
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
        self.give(stores, |_| {});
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
            self.give_in_a_hurry(stores, |library| library.run(Command::Move(way)));
        }
        self.give(stores, |_| {});
    }

    pub fn catalogue(&mut self, stores: &mut Stores) -> Catalogue {
        self.give(stores, |_| {});
        let mut catalogue = stores.catalogue();
        self.library
            .unsaved()
            .for_each(|[key, text]| catalogue.add(Place::Memory, key, text.into()));
        catalogue
    }

    pub fn amend(&mut self, stores: &mut Stores, amendment: Amendment) {
        match amendment {
            Amendment::Write { steps } => {
                apply(&mut stores.database, &steps);
            }
            Amendment::Set { key, text } => self.give(stores, |library| library.set(&key, &text)),
        }
    }
}
