//! Puts another game on the board, and keeps a way back to the one that it replaces.

use super::keys::{COPY, SLOT};
use super::lookup::{Found, LookupError};
use super::{Change, Command, Library, Play};
use crate::game::code::code;
use crate::game::spawn::fnv1a;
use crate::record::lineage::{Lineage, Version};
use crate::record::{Card, Entry, Origin, WayBack};
use crate::{Game, Rules};

impl Library {
    pub(super) fn new_game(&mut self) {
        let game = self.deal(self.game().map_or(self.host.rules, |game| *game.rules()));
        self.begin(game, Origin::Played);
    }

    /// The rules of an ordinary game in progress that a new game would displace unseen.
    pub(super) fn waiting_game(&self) -> Option<Rules> {
        let play = self.play.as_ref().filter(|play| play.is_occasion())?;
        let entry = Entry::parse(self.get(&self.slot(play.game.rules()))).ok()?;
        is_in_progress(&entry).then_some(entry.summary().rules)
    }

    pub(super) fn begin(&mut self, game: Game, origin: Origin) {
        let entry = self.new_entry(&game, origin);
        self.replace(game, entry);
    }

    pub(super) fn resume_or_start(
        &mut self,
        start: &Game,
        origin: Origin,
    ) -> Result<(), LookupError> {
        self.detach_from_pieces();
        let text = String::from(self.get(&self.slot_for(start, origin)));
        let entry = Entry::parse(&text).ok().filter(Entry::is_worth_keeping);
        match entry.map(|entry| self.load(&entry, &text)) {
            Some(Ok(found)) if found.game.has_tiles_of(start) && !found.game.is_over() => {
                self.replace(found.game, found.entry);
            }
            Some(Err(error @ (LookupError::Pending | LookupError::Unreadable))) => {
                return Err(error);
            }
            _ => self.begin(start.clone(), origin),
        }
        Ok(())
    }

    pub(super) fn reopen(
        &mut self,
        id: &str,
        version: Version,
        known: &str,
    ) -> Result<(), LookupError> {
        self.detach_from_pieces();
        let Found { game, entry, .. } =
            self.find(id, version, known, Some(format!("{COPY}{id}")))?;
        self.replace(game, entry);
        Ok(())
    }

    pub(super) fn go_back(&mut self) -> Result<(), LookupError> {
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
            Err(LookupError::Gone) => self.forget_way_back(&id),
            done => done?,
        }
        Ok(())
    }

    /// Carries out an [`Amendment::Offer`](super::Amendment::Offer).
    pub(super) fn consider_offer(&mut self, text: &str) {
        if self.has_untouched_deal()
            && let Ok(entry) = Entry::parse(text)
            && (self.has_picker || entry.summary().rules == self.host.rules)
            && let Ok(game) = entry.restore(&|_| None)
            && self.host.could_deal(&game)
            && !Entry::parse(self.get(&self.slot_for(&game, entry.origin())))
                .is_ok_and(|held| is_in_progress(&held) && !entry.replaces(&held))
        {
            // The import goes on to fill the slots, with stamps that must be earlier than the next.
            self.stamp = self.stamp.max(entry.version().stamp);
            self.replace(game, entry);
        }
    }

    /// Another tab's move, or a command that is waiting, touches it too.
    fn has_untouched_deal(&self) -> bool {
        self.play.as_ref().is_some_and(|play| {
            play.entry.origin == Origin::Played
                && !play.entry.is_worth_keeping()
                && play.is_stored_as(self.get(&play.slot))
        }) && self.commands.is_empty()
    }

    /// A slot cannot be emptied, since a store or a tab that is behind would fill it again. It gets a
    /// new deal that counts as the game's next version.
    pub(super) fn discard(&mut self, gone: &Entry) {
        self.write_if_deferred();
        self.forget_way_back(&gone.card.id);
        for index in 0..self.items.len() {
            let Ok(entry) = Entry::parse(&self.items[index].text) else {
                continue;
            };
            if !(entry.replaces(gone) || gone.replaces(&entry)) || !entry.is_worth_keeping() {
                continue;
            }
            if self.items[index].is(SLOT) {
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
        self.back_up_now();
        let on_board = self.play.as_ref().filter(|play| play.entry.replaces(gone));
        let was_on_board = on_board.is_some();
        if on_board.is_some_and(Play::is_occasion) {
            self.commands.push_front(Command::OpenHostGame);
        }
        self.reload_slot(if was_on_board {
            Change::Start
        } else {
            Change::Sync
        });
    }

    /// Puts a game on the board in the place of another, and leaves a way back.
    fn replace(&mut self, game: Game, mut entry: Entry) {
        self.detach_from_pieces();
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
        self.note_opened();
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

    pub(super) fn new_entry(&mut self, game: &Game, origin: Origin) -> Entry {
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
}

pub(super) fn is_in_progress(entry: &Entry) -> bool {
    entry.summary().is_begun() && !entry.summary().board.is_stuck()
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
