//! Which slot a game has, and which game a page opens on.

use super::items::{Source, stamped_after, unstamped};
use super::keys::{self, LAST, OCCASION, RECENT};
use super::lookup::{Found, LookupError};
use super::{Change, Command, Library, Play};
use crate::game::code::code;
use crate::record::{Entry, Origin};
use crate::{Game, Mode, Options, Rules};

/// The kind of game, beside the modes, that the daily game and challenges are when they are noted as recent.
const OCCASIONS: &str = "occasion";

impl Library {
    /// Takes on what another tab, an import or the database has put in the game's slot.
    pub(super) fn reload_slot(&mut self, change: Change) {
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
                self.continue_with(Found { game, entry, text }, play.slot);
                return self.show(change);
            }
            Ok(entry) => self.load(&entry, &text),
            Err(_) => Err(LookupError::Unreadable),
        };
        match found {
            Ok(found) => self.continue_with(found, play.slot),
            Err(error) => {
                self.play = Some(play);
                match error {
                    LookupError::Pending => return self.is_outdated = true,
                    LookupError::Unreadable => {}
                    // What is in memory is whole, and so the better of the two.
                    LookupError::Gone => self.rewrite(),
                }
            }
        }
        self.show(change);
    }

    /// The slot of an ordinary game. Rules that the player has picked get a slot of this host's own, since
    /// another host's options may name the same rules.
    pub(super) fn slot(&self, rules: &Rules) -> String {
        let slot = keys::slot(rules, &self.host.pin);
        match *rules == self.host.rules {
            true => slot,
            false => slot + &self.host.scope,
        }
    }

    pub(super) fn slot_for(&self, game: &Game, origin: Origin) -> String {
        self.slot(game.rules()) + &keys::occasion(game, origin)
    }

    /// The slot that was last opened among these kinds of game, with its game's rules.
    fn recent(&self, kinds: &[&str]) -> Option<(String, Rules)> {
        let slot = match unstamped(self.latest_of(kinds)) {
            "" if self.host.scope.is_empty() => self.get(LAST),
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
        format!("{RECENT}{kind}{}", self.host.scope)
    }

    pub(super) fn picked_rules(&self, mode: Mode, size: Option<(usize, usize)>) -> Rules {
        let remembered = (self.recent_in(mode)).map(|(_, rules)| (rules.rows, rules.cols));
        let (rows, cols) = size.or(remembered).or(self.host.size).unzip();
        let options = Options {
            mode,
            rows,
            cols,
            target: self.host.target,
            ..Options::default()
        };
        options.rules().unwrap_or(self.host.rules)
    }

    /// A new game, with the host's seed, and its board if that has the size.
    pub(super) fn deal(&mut self, rules: Rules) -> Game {
        let random = code(self.random());
        Game::deal(
            rules,
            self.host.seed.clone().unwrap_or(random),
            self.host.board_for(&rules),
        )
    }

    pub(super) fn open_last(&mut self, has_picker: bool) -> Result<(), LookupError> {
        self.has_picker = has_picker;
        let allows_any_rules = has_picker || self.host.scope.is_empty();
        match self.recent(&all_kinds()) {
            Some((slot, rules)) if allows_any_rules || slot.contains(OCCASION) => {
                self.resume_or_deal(slot, rules, false)
            }
            _ => self.open(self.host.rules),
        }
    }

    /// Resumes or deals the ordinary game with these rules.
    pub(super) fn open(&mut self, rules: Rules) -> Result<(), LookupError> {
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
    ) -> Result<(), LookupError> {
        self.detach_from_pieces();
        let mut text = String::from(self.get(&slot));
        // Version 1 had one slot for every seed and board.
        let shared = self.get(&keys::slot(&rules, ""));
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
            self.host.could_deal(game)
        };
        let error = match found {
            Some(Ok(found)) if is_wanted(&found) => {
                self.continue_with(found, slot);
                self.note_opened();
                return Ok(());
            }
            Some(Err(LookupError::Pending)) => return Err(LookupError::Pending),
            other => other.and_then(Result::err),
        };
        if slot.contains(OCCASION) {
            // As a command of its own, it can wait for the database without this lookup starting again.
            self.commands.push_front(Command::OpenHostGame);
        } else if is_inherited || text.is_empty() || error == Some(LookupError::Unreadable) {
            // With no stamp until it is played, it gives way to any game that turns up.
            let entry = self.new_entry(&fresh, Origin::Played);
            self.play = Some(Play::new(fresh, entry, slot, String::new()));
            self.write();
            self.note_opened();
        } else {
            self.begin(fresh, Origin::Played);
        }
        error.map_or(Ok(()), Err)
    }

    /// Carries on with a stored game.
    fn continue_with(&mut self, Found { game, entry, text }: Found, slot: String) {
        let item = self.item(&slot);
        let is_in_slot = item.text == text;
        // Storing it again shows whether the database still has its pieces.
        item.in_database.clear();
        self.play = Some(Play::new(game, entry, slot, text));
        if !is_in_slot {
            self.rewrite();
        }
    }

    pub(super) fn note_opened(&mut self) {
        if let Some(play) = &self.play {
            let kind = match play.is_occasion() {
                true => OCCASIONS,
                false => play.game.rules().mode.name(),
            };
            let recent = stamped_after(self.latest_of(&all_kinds()), self.now.date, &play.slot);
            self.merge_value(&self.recent_key(kind), &recent, Source::Memory);
        }
        self.show(Change::Start);
    }
}

fn all_kinds() -> Vec<&'static str> {
    let mut kinds = vec![OCCASIONS];
    kinds.extend(Mode::ALL.iter().map(|mode| mode.name()));
    kinds
}
