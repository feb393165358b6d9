//! Which game is on the board.

use super::items::Source;
use super::keys::{self, COPY, LAST, RECENT, SLOT};
use super::lookup::{Found, Miss};
use super::play::Play;
use super::{Change, Command, Library, Notice};
use crate::game::spawn::fnv1a;
use crate::game::words::{CODE_LENGTH, code, join, read_code};
use crate::record::lineage::{Lineage, Version};
use crate::record::{Card, Entry, Origin, WayBack};
use crate::{Board, Game, Mode, Options, Rules};

impl Library {
    /// Carries on at once with what a dropped library's [`suspend`](Self::suspend) gave.
    pub fn resume(&mut self, text: &str) {
        if let Ok(entry) = Entry::parse(text)
            && let Ok(game) = entry.restore(&|_| None)
        {
            let slot = self.slot(game.rules());
            self.set(&slot, text);
            self.play = Some(Play::new(game, entry, slot, text.into()));
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let done = match command {
            Command::Move(_) | Command::Undo | Command::Redo | Command::Assist => {
                return self.change_game(&command);
            }
            Command::Start(game, origin) => return self.begin(*game, origin),
            Command::SetTimes(times) => {
                if let Some(Play { entry, .. }) = &mut self.play {
                    (entry.card.played_ms, entry.card.reached_ms) =
                        (times.played_ms, times.reached_ms);
                }
                return self.rewrite();
            }
            Command::NewGame => {
                let game = self.deal(
                    self.play
                        .as_ref()
                        .map_or(self.wishes.rules, |play| *play.game.rules()),
                );
                return self.begin(game, Origin::Played);
            }
            Command::Open if self.wishes.scope.is_empty() => {
                self.open(self.recent(Mode::ALL).unwrap_or(self.wishes.rules))
            }
            Command::Open => self.open(self.wishes.rules),
            Command::Pick(mode, size) => self.open(self.picked(mode, size)),
            Command::Reopen(ref text) => match Entry::parse(text) {
                Ok(entry) => self.reopen(&entry.card.id, entry.version(), text),
                Err(_) => Err(Miss::Gone),
            },
            Command::GoBack => self.go_back(),
            Command::Discard(ref text) => Entry::parse(text)
                .map(|entry| self.discard(&entry))
                .map_err(|_| Miss::Gone),
        };
        match done {
            Ok(()) => {}
            Err(Miss::Waiting) => self.commands.insert(0, command),
            Err(Miss::Unreadable) => self.tell(Notice::Unreadable),
            Err(Miss::Gone) => self.tell(Notice::Damaged),
        }
    }

    /// Takes on what another tab, an import or the database has put in the game's slot.
    pub(super) fn follow(&mut self, change: Change) {
        self.is_outdated = false;
        let Some(mut play) = self.play.take() else {
            return;
        };
        let text = String::from(self.get(&play.slot));
        let entry = Entry::parse(if play.text == text { "" } else { &text });
        // Memory may have the only copy of a displaced game's pieces.
        if play.entry.is_pieced()
            && entry
                .as_ref()
                .is_ok_and(|entry| !entry.replaces(&play.entry))
        {
            play.entry.detach();
            play.text = play.entry.write(&play.game);
            self.keep(&play.entry, &play.text);
        }
        let found = match entry {
            Ok(entry) if entry.catch_up(&play.entry, &mut play.game).is_ok() => {
                self.place(Found {
                    game: play.game,
                    entry,
                    text,
                });
                return self.show(change);
            }
            Ok(entry) => self.load(&entry, &text),
            Err(_) => Err(Miss::Unreadable),
        };
        match found {
            Ok(found) => self.place(found),
            Err(miss) => {
                self.play = Some(play);
                match miss {
                    Miss::Waiting => return self.is_outdated = true,
                    Miss::Unreadable => {}
                    // What is in memory is whole, and so the better of the two.
                    Miss::Gone => self.rewrite(),
                }
            }
        }
        self.show(change);
    }

    fn slot(&self, rules: &Rules) -> String {
        keys::slot(rules, &self.wishes.pin, self.write_chance)
    }

    /// The rules last played among these modes.
    fn recent(&self, modes: &[Mode]) -> Option<Rules> {
        let slot = self
            .latest_of(modes)
            .get(CODE_LENGTH..)
            .unwrap_or(self.get(LAST));
        let rules = Entry::parse(self.get(slot)).ok()?.summary().rules;
        modes.contains(&rules.mode).then_some(rules)
    }

    /// A stamp, and then the slot that was opened at that time.
    fn latest_of(&self, modes: &[Mode]) -> &str {
        modes.iter().fold("", |latest, &mode| {
            latest.max(self.get(&self.recent_key(mode)))
        })
    }

    fn recent_key(&self, mode: Mode) -> String {
        join(&[RECENT, mode.name(), &self.wishes.scope])
    }

    fn picked(&self, mode: Mode, size: Option<(usize, usize)>) -> Rules {
        let remembered = self.recent(&[mode]).map(|rules| (rules.rows, rules.cols));
        let (rows, cols) = size.or(remembered).or(self.wishes.size).unzip();
        let options = Options {
            mode,
            rows,
            cols,
            target: self.wishes.target,
            ..Options::default()
        };
        options.rules().unwrap_or(self.wishes.rules)
    }

    /// A new game, with the host's seed, and its board if that has the size.
    fn deal(&mut self, rules: Rules) -> Game {
        let random = code(self.random());
        let fits = |board: &Board| (board.rows(), board.cols()) == (rules.rows, rules.cols);
        Game::deal(
            rules,
            self.wishes.seed.clone().unwrap_or(random),
            self.wishes.board.filter(fits),
        )
    }

    fn open(&mut self, rules: Rules) -> Result<(), Miss> {
        self.make_whole();
        let slot = self.slot(&rules);
        let mut text = String::from(self.get(&slot));
        // Version 1 had one slot for every seed and board.
        let shared = self.get(&keys::slot(&rules, "", self.write_chance));
        let is_inherited =
            text.is_empty() && Entry::parse(shared).is_ok_and(|entry| entry.is_from_first_format());
        if is_inherited {
            text = shared.into();
        }
        let found = Entry::parse(&text)
            .ok()
            .map(|entry| self.load(&entry, &text));
        let fresh = self.deal(rules);
        let is_wanted = |game: &Game| {
            (self.wishes.seed.is_none() || game.seed() == fresh.seed())
                && (!fresh.is_custom() || game.start_board() == fresh.start_board())
        };
        let miss = match found {
            Some(Ok(found)) if is_wanted(&found.game) => {
                self.place(found);
                self.announce();
                return Ok(());
            }
            Some(Err(Miss::Waiting)) => return Err(Miss::Waiting),
            other => other.and_then(Result::err),
        };
        if is_inherited || text.is_empty() || miss == Some(Miss::Unreadable) {
            // With no stamp until it is played, it gives way to any game that turns up.
            let entry = self.new_entry(&fresh, Origin::Played);
            self.play = Some(Play::new(fresh, entry, slot, String::new()));
            self.write();
            self.announce();
        } else {
            self.begin(fresh, Origin::Played);
        }
        miss.map_or(Ok(()), Err)
    }

    fn new_entry(&mut self, game: &Game, origin: Origin) -> Entry {
        let imported = origin == Origin::Imported;
        let bits = if imported {
            fnv1a(game.save().as_bytes())
        } else {
            self.random()
        };
        let (started, updated) = (self.now.date, self.now.date);
        let mut entry = Entry::new(
            Card {
                id: code(bits),
                started,
                updated,
                imported,
                ..Card::default()
            },
            game,
        );
        (entry.origin, entry.lineage) = (origin, Lineage::starting(Version::new(bits, 0)));
        entry
    }

    fn begin(&mut self, game: Game, origin: Origin) {
        let entry = self.new_entry(&game, origin);
        self.replace(game, entry);
    }

    fn reopen(&mut self, id: &str, version: Version, known: &str) -> Result<(), Miss> {
        self.make_whole();
        let Found { game, entry, .. } = self.find(id, version, known, Some(join(&[COPY, id])))?;
        self.replace(game, entry);
        Ok(())
    }

    fn go_back(&mut self) -> Result<(), Miss> {
        let Some(WayBack { id, version, .. }) = self
            .play
            .as_ref()
            .filter(|_| self.can_go_back())
            .map(|play| play.entry.way_back.clone())
        else {
            return Ok(());
        };
        match self.reopen(&id, version, "") {
            // It has been deleted since.
            Err(Miss::Gone) => self.forget_way_back(&id),
            done => done?,
        }
        Ok(())
    }

    fn forget_way_back(&mut self, id: &str) {
        if let Some(play) = self
            .play
            .as_mut()
            .filter(|play| play.entry.way_back.id == id)
        {
            play.entry.way_back.id.clear();
            self.rewrite();
            self.show(Change::Sync);
        }
    }

    /// Puts a game on the board in the place of another, and leaves a way back to the one that mattered.
    fn replace(&mut self, game: Game, mut entry: Entry) {
        self.make_whole();
        let slot = self.slot(game.rules());
        let matters = |left: &Entry| left.is_worth_keeping() || !left.way_back.id.is_empty();
        let left = self.play.take().map(|play| play.entry).filter(matters);
        entry.way_back = WayBack::default();
        if let Some(left) = left.or_else(|| Entry::parse(self.get(&slot)).ok().filter(matters)) {
            let version = left.version();
            let way = if left.way_back.id.is_empty() {
                WayBack {
                    id: left.card.id,
                    version,
                    since_move: 0,
                }
            } else {
                left.way_back
            };
            let is_same_run = entry.covers(
                &way.id,
                Version {
                    stamp: 0,
                    ..way.version
                },
            );
            if !is_same_run {
                entry.way_back = WayBack {
                    since_move: game.moves(),
                    ..way
                };
            }
        }
        self.play = Some(Play::new(game, entry, slot, String::new()));
        self.rewrite();
        self.announce();
    }

    /// Carries on with a stored game.
    fn place(&mut self, Found { game, entry, text }: Found) {
        let slot = self.slot(game.rules());
        let item = self.item(&slot);
        let is_in_slot = item.text == text;
        // Storing it again shows whether the database still has its pieces.
        item.backed.clear();
        self.play = Some(Play::new(game, entry, slot, text));
        if !is_in_slot {
            self.rewrite();
        }
    }

    fn announce(&mut self) {
        let stamp = code(self.now.date.max(read_code(self.latest_of(Mode::ALL)) + 1));
        if let Some(play) = &self.play {
            let (key, recent) = (
                self.recent_key(play.game.rules().mode),
                join(&[&stamp, &play.slot]),
            );
            self.learn(&key, &recent, Source::Memory);
        }
        self.show(Change::Start);
    }

    /// A slot cannot be emptied, since a store or a tab that is behind would fill it again. It gets a
    /// new deal that counts as the game's next version.
    fn discard(&mut self, gone: &Entry) {
        self.pause();
        self.forget_way_back(&gone.card.id);
        for index in 0..self.items.len() {
            let Ok(entry) = Entry::parse(&self.items[index].text) else {
                continue;
            };
            if !(entry.replaces(gone) || gone.replaces(&entry)) || !entry.is_worth_keeping() {
            } else if self.items[index].is(SLOT) {
                let rules = entry.summary().rules;
                // Another host's slot must not get this one's seed or board.
                let game = if self.items[index].key == self.slot(&rules) {
                    self.deal(rules)
                } else {
                    Game::deal(rules, code(self.random()), None)
                };
                let mut next = self.new_entry(&game, Origin::Played);
                let version = Version {
                    stamp: self.next_stamp(),
                    ..next.version()
                };
                (next.card.id, next.lineage) = (entry.card.id, entry.lineage);
                next.lineage.advance(version);
                self.items[index].text = next.write(&game);
            } else if self.items[index].is(COPY) {
                self.items[index].text.clear();
            }
        }
        self.hurry();
        let was_on_board = self
            .play
            .as_ref()
            .is_some_and(|play| play.entry.replaces(gone));
        self.follow(if was_on_board {
            Change::Start
        } else {
            Change::Sync
        });
    }
}
