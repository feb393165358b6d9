//! The player's game on the board, and its entry: moves and records.

use super::items::Source;
use super::keys::{self, OCCASION, PIECE, RESET};
use super::{Change, Effect, Library, Outcome, Step};
use crate::record::lineage::Version;
use crate::record::{Best, Entry, Origin, Times};
use crate::{Direction, Game};

/// Go back is offered for this many moves of the new game.
const WAY_BACK_MOVES: u64 = 5;

#[derive(Debug)]
pub(super) struct Play {
    pub game: Game,
    pub entry: Entry,
    pub slot: String,
    /// The entry, as last written or read.
    pub text: String,
    /// Whether the entry's run is this library's, which no other will add to.
    is_own_run: bool,
    is_unwritten: bool,
    /// Whether a piece is on its way to the database.
    is_cutting: bool,
}

impl Play {
    pub const fn new(game: Game, entry: Entry, slot: String, text: String) -> Self {
        Self {
            game,
            entry,
            slot,
            text,
            is_own_run: false,
            is_unwritten: false,
            is_cutting: false,
        }
    }

    /// Whether it is the daily game or a challenge.
    pub fn is_occasion(&self) -> bool {
        self.slot.contains(OCCASION)
    }

    pub fn is_stored_as(&self, text: &str) -> bool {
        !self.is_unwritten && self.text == text
    }

    /// Turns the backup of a long entry into that of a piece, and of a short entry that builds on it.
    pub fn cut_if_long(&mut self, text: &mut String, steps: &mut Vec<Step>) {
        self.is_cutting = self.is_own_run && self.entry.is_long() && self.is_stored_as(text);
        if self.is_cutting {
            keys::expect_parent(&self.entry, steps);
            let (name, piece) = self.entry.cut(&self.game);
            keys::put(steps, format!("{PIECE}{name}"), &piece);
            *text = self.entry.write_as_committed(&self.game);
        }
    }
}

impl Library {
    /// The best score under the rules of the game on the board.
    pub fn best(&self) -> u64 {
        let text = self
            .game()
            .map_or("", |game| self.get(&self.best_key(game)));
        Best::parse(text).map_or(0, |best| best.score)
    }

    /// The entry of the game on the board.
    pub fn entry(&self) -> Option<&Entry> {
        self.play.as_ref().map(|play| &play.entry)
    }

    /// The player's game as it was last written.
    pub fn entry_text(&self) -> &str {
        self.play.as_ref().map_or("", |play| &play.text)
    }

    /// Whether [`GoBack`](super::Command::GoBack) leads anywhere.
    pub fn can_go_back(&self) -> bool {
        self.entry()
            .is_some_and(|entry| !entry.way_back.id.is_empty())
    }

    pub(super) fn write_if_deferred(&mut self) {
        if self.play.as_ref().is_some_and(|play| play.is_unwritten) {
            self.write();
        }
    }

    fn best_key(&self, game: &Game) -> String {
        keys::best(game.rules(), self.get(RESET))
    }

    pub(super) fn make_move(&mut self, direction: Direction) {
        let Some(Play { game, .. }) = &mut self.play else {
            return;
        };
        let had_won = game.is_won();
        let Some(turn) = game.play(direction) else {
            return self.show(Change::Blocked { direction });
        };
        let wins = game.is_won() && !had_won;
        self.record(true);
        self.show(Change::Move { turn, wins });
    }

    pub(super) fn undo(&mut self) {
        if !self.is_strict() && self.play.as_mut().is_some_and(|play| play.game.undo()) {
            self.record(false);
            self.show(Change::Undo);
        }
    }

    pub(super) fn redo(&mut self) {
        if !self.is_strict() && self.play.as_mut().is_some_and(|play| play.game.redo()) {
            self.record(true);
            self.show(Change::Redo);
        }
    }

    pub(super) fn mark_assisted(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|play| !play.game.is_assisted()) {
            play.game.mark_assisted();
            self.record(false);
        }
    }

    pub(super) fn set_times(&mut self, times: Times) {
        if let Some(Play { entry, .. }) = &mut self.play {
            (entry.card.played_ms, entry.card.reached_ms) = (times.played_ms, times.reached_ms);
            self.rewrite();
        }
    }

    /// Only scoring raises a record, so that a reset holds until a new one is earned.
    fn record(&mut self, may_have_scored: bool) {
        self.restamp(true);
        let think_ms = self.think_ms_at(self.now.steady);
        let Some(Play {
            game,
            entry,
            is_unwritten,
            ..
        }) = &mut self.play
        else {
            return;
        };
        entry.note_timed(game, self.now.date, think_ms);
        if game.moves().abs_diff(entry.way_back.since_move) >= WAY_BACK_MOVES {
            entry.way_back.id.clear();
        }
        let earned = Best::of(entry);
        // A script can make moves faster than pieces are stored. Writing once, when it
        // pauses, keeps the cost of each move flat.
        if !entry.is_long() {
            self.write();
        } else if !std::mem::replace(is_unwritten, true) {
            self.effects.push_back(Effect::Defer);
        }
        if may_have_scored && earned.score > 0 {
            let key = keys::best(&earned.rules, self.get(RESET));
            self.merge_value(&key, &earned.write(), Source::Memory);
        }
    }

    /// Makes the entry later than every other. [`write`](Self::write) it next.
    pub(super) fn restamp(&mut self, has_changed: bool) {
        let (bits, stamp) = (self.random(), self.next_stamp());
        let Some(Play {
            entry, is_own_run, ..
        }) = &mut self.play
        else {
            return;
        };
        // An import's first run is named for its content, so that importing it again replaces it.
        let is_as_imported =
            entry.origin() == Origin::Imported && entry.lineage.versions().len() == 1;
        let mut version = Version {
            stamp,
            ..entry.version()
        };
        if !*is_own_run && (has_changed || !is_as_imported) {
            (version, *is_own_run) = (Version::new(bits, stamp), true);
        }
        entry.lineage.advance(version);
    }

    pub(super) fn write(&mut self) {
        let Some(play) = &mut self.play else { return };
        (play.text, play.is_unwritten) = (play.entry.write(&play.game), false);
        let (slot, text, is_long) = (play.slot.clone(), play.text.clone(), play.entry.is_long());
        self.merge_value(&slot, &text, Source::Memory);
        if is_long && !self.database.is_failing() {
            self.back_up_now();
        }
    }

    pub(super) fn rewrite(&mut self) {
        self.restamp(false);
        self.write();
    }

    /// Writes an entry that needs no piece. Memory may hold the only other copy of them.
    pub(super) fn detach_from_pieces(&mut self) {
        self.write_if_deferred();
        let Some(play) = &mut self.play else { return };
        play.is_cutting = false;
        if play.entry.is_pieced() {
            play.entry.detach();
            self.rewrite();
        }
    }

    /// Follows up a write to the database, if it was of the game on the board.
    pub(super) fn finish_backup(&mut self, slot: &str, outcome: Outcome) {
        let Some(play) = self.play.as_mut().filter(|play| play.slot == slot) else {
            return;
        };
        if outcome == Outcome::Unmet {
            self.refill_database();
        } else if std::mem::take(&mut play.is_cutting) {
            play.entry.commit();
            self.rewrite();
        }
    }
}
