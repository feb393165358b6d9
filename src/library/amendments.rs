//! Makes the changes that a catalogue asks for, in order.

use std::collections::VecDeque;

use super::local::Scan;
use super::{Amendment, Effect, Library, Outcome};

/// The name of an amendment's write to the database. No item has it as its key.
pub(super) const AMENDMENT: &str = "";

#[derive(Debug, Default)]
pub(super) struct Amendments {
    /// What is left of each call to [`Library::amend`].
    lists: VecDeque<VecDeque<Amendment>>,
    is_writing: bool,
}

impl Library {
    /// Makes these changes, each once the one before has been made. [`Effect::Amended`] follows.
    pub fn amend(&mut self, amendments: Vec<Amendment>) {
        self.refresh(Scan::Full);
        self.amendments.lists.push_back(amendments.into());
        self.continue_amending();
    }

    /// An unmet transaction was outdated by another tab, and is skipped. A failed one ends its list.
    pub(super) fn finish_amendment(&mut self, outcome: Outcome) {
        self.amendments.is_writing = false;
        if outcome == Outcome::Failed {
            self.amendments.lists.pop_front();
            self.effects.push_back(Effect::Amended(false));
        }
        self.continue_amending();
    }

    fn continue_amending(&mut self) {
        while !self.amendments.is_writing
            && let Some(list) = self.amendments.lists.front_mut()
        {
            match list.pop_front() {
                Some(Amendment::Set { key, text }) => self.store(&key, &text),
                Some(Amendment::Offer { text }) => self.consider_offer(&text),
                Some(Amendment::Write { steps }) => {
                    self.amendments.is_writing = true;
                    let write = Effect::WriteDatabase(AMENDMENT.into(), steps);
                    self.effects.push_back(write);
                }
                None => {
                    self.amendments.lists.pop_front();
                    self.effects.push_back(Effect::Amended(true));
                }
            }
        }
    }
}
