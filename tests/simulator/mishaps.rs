//! What goes wrong on a device.

use twenty48::library::{Library, Suspended};

use crate::device::Device;
use crate::harness::{Request, Tab};
use crate::ledger::State;
use crate::window::Window;
use crate::{Counts, Dice};

impl Device {
    pub fn mishap(&mut self, index: usize, dice: &mut Dice, counts: &mut Counts) {
        let tab = &mut self.windows[index].tab;
        match dice.below(16) {
            0 | 1 => self.close_tab(index),
            2 => {
                counts.kills += 1;
                self.kill();
            }
            3..6 => self.stores.local_on_disk = self.stores.local.clone(),
            6 | 7 => self.stores.quota = (!dice.one_in(3)).then(|| dice.below(1500)),
            8 => self.is_database_down = true,
            9 | 10 => self.is_database_down = false,
            11 => {
                counts.clears += 1;
                (self.stores.local, self.stores.local_on_disk) = Default::default();
                self.ledger.written.clear();
            }
            12 => {
                counts.clears += 1;
                self.clear_database(dice.one_in(2));
            }
            13 => tab.now.date -= dice.below(100_000) as u64,
            14 => {
                tab.now.is_visible = !tab.now.is_visible;
                tab.give(&mut self.stores, Library::sync);
            }
            _ => self.remount(index, dice),
        }
    }

    fn close_tab(&mut self, index: usize) {
        for request in self.windows.swap_remove(index).tab.requests {
            if let Request::Write(_, steps) = request {
                self.strays.push(steps);
            }
        }
    }

    /// The element is taken out of its page and put back.
    fn remount(&mut self, index: usize, dice: &mut Dice) {
        let (old, mut suspended) = (&mut self.windows[index], Suspended::default());
        if old.tab.library.is_waiting() || old.is_amending {
            return;
        }
        old.tab.give(&mut self.stores, Library::sync);
        old.note_changes(&mut self.ledger);
        if old.tab.library.is_waiting() {
            return;
        }
        old.tab
            .give(&mut self.stores, |library| suspended = library.suspend());
        let mut new = Window::new(Tab::new(dice.bits(), old.tab.options.clone()));
        (new.on_board, new.tab.now) = (old.on_board, old.tab.now);
        new.tab
            .give(&mut self.stores, |library| library.resume(suspended));
        self.close_tab(index);
        self.windows.push(new);
    }

    pub fn kill(&mut self) {
        self.windows.clear();
        self.strays.clear();
        self.stores.cut_power();
        self.ledger.written.clear();
    }

    /// All that the database had is forgiven. A game in memory is owed again if its tab is told.
    fn clear_database(&mut self, is_noticed: bool) {
        for window in &mut self.windows {
            window.tab.lags = false;
            window.tab.give(&mut self.stores, Library::sync);
            // The browser delivers what has finished before it says that the database has gone.
            while let Some(index) = window
                .tab
                .requests
                .iter()
                .position(|each| matches!(each, Request::Found(_) | Request::Written(..)))
            {
                window.tab.advance(&mut self.stores, index);
            }
            window.note_changes(&mut self.ledger);
        }
        self.stores.database.clear();
        self.items.forgive();
        self.is_local_unsure |= !is_noticed;
        (self.ledger.saved, self.ledger.written) = Default::default();
        for window in &mut self.windows {
            (window.made, window.importing) = Default::default();
            window.is_misled = !is_noticed;
            if is_noticed {
                // A tab that is waiting may be showing a game that has become an earlier one.
                let is_in_play =
                    |_: &State| !window.tab.library.is_waiting() && window.tab.game().moves() > 0;
                window.made.extend(window.on_board.filter(is_in_play));
                window.tab.give(&mut self.stores, Library::database_lost);
            }
        }
    }
}
