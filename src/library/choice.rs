//! Which game is on the board.

use super::items::{Source, succeed, unstamped};
use super::keys::{self, COPY, LAST, OCCASION, RECENT, SLOT};
use super::lookup::{Found, Miss};
use super::play::Play;
use super::{Change, Command, Library, Notice};
use crate::game::spawn::fnv1a;
use crate::game::words::{code, join};
use crate::record::lineage::{Lineage, Version};
use crate::record::{Card, Entry, Origin, WayBack};
use crate::{Board, Game, Mode, Options, Rules};

/// The kind of game, beside the modes, that the daily game and challenges are when they are noted as recent.
const OCCASIONS: &str = "occasion";

impl Library {
    /// Carries on at once with a dropped library's [`slot`](Self::slot_in_play), and what its
    /// [`suspend`](Self::suspend) gave.
    pub fn resume(&mut self, slot: &str, text: &str) {
        if let Ok(entry) = Entry::parse(text)
            && let Ok(game) = entry.restore(&|_| None)
        {
            self.set(slot, text);
            self.play = Some(Play::new(game, entry, slot.into(), text.into()));
        }
    }

    /// The key under which the game on the board is stored.
    pub fn slot_in_play(&self) -> &str {
        self.play.as_ref().map_or("", |play| &play.slot)
    }

    pub(super) fn obey(&mut self, command: Command) {
        let done = match command {
            Command::Move(_) | Command::Undo | Command::Redo | Command::Assist => {
                return self.change_game(&command);
            }
            Command::ResumeOrStart(ref game, origin) => self.resume_or_start(game, origin),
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
            Command::OpenLast => self.open_last(true),
            Command::Open => self.open_last(self.wishes.scope.is_empty()),
            Command::OpenHostGame => self.open(self.wishes.rules),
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
                let game = play.game;
                self.place(Found { game, entry, text }, play.slot);
                return self.show(change);
            }
            Ok(entry) => self.load(&entry, &text),
            Err(_) => Err(Miss::Unreadable),
        };
        match found {
            Ok(found) => self.place(found, play.slot),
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

    /// The slot of an ordinary game. Rules that the player has picked get a slot of this host's own, since
    /// another host's options may name the same rules.
    fn slot(&self, rules: &Rules) -> String {
        let slot = keys::slot(rules, &self.wishes.pin, self.write_chance);
        match *rules == self.wishes.rules {
            true => slot,
            false => slot + &self.wishes.scope,
        }
    }

    fn slot_for(&self, game: &Game, origin: Origin) -> String {
        self.slot(game.rules()) + &keys::occasion(game, origin)
    }

    /// The slot that was last opened among these kinds of game, with its game's rules.
    fn recent(&self, kinds: &[&str]) -> Option<(String, Rules)> {
        let slot = match unstamped(self.latest_of(kinds)) {
            "" if self.wishes.scope.is_empty() => self.get(LAST),
            slot => slot,
        };
        let rules = Entry::parse(self.get(slot)).ok()?.summary().rules;
        Some((slot.into(), rules))
    }

    fn recent_in(&self, mode: Mode) -> Option<(String, Rules)> {
        (self.recent(&[mode.name()])).filter(|(_, rules)| rules.mode == mode)
    }

    /// A stamp, and then the slot that was opened at that time.
    fn latest_of(&self, kinds: &[&str]) -> &str {
        let texts = kinds.iter().map(|kind| self.get(&self.recent_key(kind)));
        texts.max().unwrap_or_default()
    }

    fn recent_key(&self, kind: &str) -> String {
        join(&[RECENT, kind, &self.wishes.scope])
    }

    fn picked(&self, mode: Mode, size: Option<(usize, usize)>) -> Rules {
        let remembered = (self.recent_in(mode)).map(|(_, rules)| (rules.rows, rules.cols));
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

    fn open_last(&mut self, allows_any_rules: bool) -> Result<(), Miss> {
        match self.recent(&all_kinds()) {
            Some((slot, rules)) if allows_any_rules || slot.contains(OCCASION) => {
                self.resume_or_deal(slot, rules, false)
            }
            _ => self.open(self.wishes.rules),
        }
    }

    /// Resumes or deals the ordinary game with these rules.
    fn open(&mut self, rules: Rules) -> Result<(), Miss> {
        // Storage of version 2 has a picked game in a slot that is not the host's own.
        let recent = self.recent_in(rules.mode).filter(|it| it.1 == rules);
        let slot = recent.map_or_else(|| self.slot(&rules), |(slot, _)| slot);
        self.resume_or_deal(slot, rules, true)
    }

    fn resume_or_deal(
        &mut self,
        slot: String,
        rules: Rules,
        must_be_ordinary: bool,
    ) -> Result<(), Miss> {
        self.make_whole();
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
        let is_wanted = |Found { game, entry, .. }: &Found| {
            // Storage of version 2 has the daily game and challenges in ordinary slots.
            if !keys::occasion(game, entry.origin()).is_empty() {
                return !must_be_ordinary;
            }
            (self.wishes.seed.is_none() || game.seed() == fresh.seed())
                && (!fresh.is_custom() || game.start_board() == fresh.start_board())
        };
        let miss = match found {
            Some(Ok(found)) if is_wanted(&found) => {
                self.place(found, slot);
                self.announce();
                return Ok(());
            }
            Some(Err(Miss::Waiting)) => return Err(Miss::Waiting),
            other => other.and_then(Result::err),
        };
        if slot.contains(OCCASION) {
            self.open(self.wishes.rules)?;
        } else if is_inherited || text.is_empty() || miss == Some(Miss::Unreadable) {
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

    /// Keeps a finished game as it is, and goes on with a copy that counts as a retry.
    pub(super) fn fork_if_over(&mut self) {
        if let Some(game) = self.game().filter(|game| game.is_over()).cloned() {
            let entry = self.new_entry(&game, Origin::Retry);
            self.make_whole();
            let slot = self.slot_in_play().into();
            self.play = Some(Play::new(game, entry, slot, String::new()));
            self.rewrite();
        }
    }

    fn resume_or_start(&mut self, start: &Game, origin: Origin) -> Result<(), Miss> {
        self.make_whole();
        let text = String::from(self.get(&self.slot_for(start, origin)));
        let entry = Entry::parse(&text).ok().filter(Entry::is_worth_keeping);
        match entry.map(|entry| self.load(&entry, &text)) {
            Some(Ok(found)) if found.game.has_tiles_of(start) && !found.game.is_over() => {
                self.replace(found.game, found.entry);
            }
            Some(Err(miss @ (Miss::Waiting | Miss::Unreadable))) => return Err(miss),
            _ => self.begin(start.clone(), origin),
        }
        Ok(())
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

    /// Puts a game on the board in the place of another, and leaves a way back.
    fn replace(&mut self, game: Game, mut entry: Entry) {
        self.make_whole();
        let slot = self.slot_for(&game, entry.origin());
        let left = self.play.take().and_then(|play| way_back_to(play.entry));
        entry.way_back = WayBack::default();
        if let Some(way) = left.or_else(|| way_back_to(Entry::parse(self.get(&slot)).ok()?)) {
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
    fn place(&mut self, Found { game, entry, text }: Found, slot: String) {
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
        if let Some(play) = &self.play {
            let kind = match play.slot.contains(OCCASION) {
                true => OCCASIONS,
                false => play.game.rules().mode.name(),
            };
            let recent = succeed(self.latest_of(&all_kinds()), self.now.date, &play.slot);
            self.learn(&self.recent_key(kind), &recent, Source::Memory);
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
        if was_on_board && self.slot_in_play().contains(OCCASION) {
            self.commands.insert(0, Command::OpenHostGame);
        }
        self.follow(if was_on_board {
            Change::Start
        } else {
            Change::Sync
        });
    }
}

fn all_kinds() -> Vec<&'static str> {
    let modes = Mode::ALL.iter().map(|mode| mode.name());
    modes.chain([OCCASIONS]).collect()
}

/// Go back leads to the game that is replaced. If no move was ever made in it, it passes on its own way back.
fn way_back_to(replaced: Entry) -> Option<WayBack> {
    let is_played = replaced.summary().is_begun();
    if !is_played && !replaced.way_back.id.is_empty() {
        return Some(replaced.way_back);
    }
    replaced.is_worth_keeping().then(|| WayBack {
        version: replaced.version(),
        id: replaced.card.id,
        since_move: 0,
    })
}
