//! A tab whose every shown game goes into the ledger.

use twenty48::library::{Amendment, Change, Notice};

use crate::harness::{Stores, Tab};
use crate::ledger::{Ledger, State};

/// A tab, and what the ledger needs to know of it.
pub struct Window {
    pub tab: Tab,
    pub on_board: Option<State>,
    /// Made here, and not reported saved yet.
    pub made: Vec<State>,
    /// Whether the library is making a catalogue's changes, and the games that it will then have imported.
    pub is_amending: bool,
    pub importing: Vec<State>,
    /// Whether the database was cleared behind its back, so that what it calls saved may be gone.
    pub is_misled: bool,
}

impl Window {
    pub fn new(mut tab: Tab) -> Self {
        tab.shown = Some(Vec::new());
        Self {
            tab,
            on_board: None,
            made: Vec::new(),
            is_amending: false,
            importing: Vec::new(),
            is_misled: false,
        }
    }

    pub fn answer_all(&mut self, stores: &mut Stores) {
        for count in 0.. {
            assert!(count < 10_000, "the requests never end");
            if self.tab.requests.is_empty() {
                break;
            }
            self.tab.advance(stores, 0);
        }
    }

    pub fn amend(&mut self, stores: &mut Stores, amendments: Vec<Amendment>) {
        self.is_amending = true;
        self.tab.amend(stores, amendments);
    }

    pub fn note_changes(&mut self, ledger: &mut Ledger) {
        for succeeded in self.tab.amended.drain(..) {
            self.is_amending = false;
            ledger
                .saved
                .extend(self.importing.drain(..).filter(|_| succeeded));
        }
        for (change, game) in self.tab.shown.replace(Vec::new()).unwrap_or_default() {
            let state = ledger.state(&game);
            if matches!(change, Change::Move { .. } | Change::Undo | Change::Redo) {
                ledger.step(self.on_board.expect("a change follows a game"), state);
                self.made.push(state);
            }
            self.on_board = Some(state);
        }
    }

    /// For just after the database has failed, or not answered in time.
    pub fn check_playable(&self) -> Result<(), String> {
        let is_about_stores =
            |notice: &&Notice| matches!(notice, Notice::Unsaved | Notice::Recovered);
        if self.tab.library.game().is_none() || self.tab.library.is_waiting() {
            Err("a failing database holds up play".into())
        } else if self.tab.notices.iter().rfind(is_about_stores) != Some(&Notice::Unsaved) {
            Err("the player is not told that the database fails".into())
        } else {
            Ok(())
        }
    }
}
