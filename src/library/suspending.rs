//! Lets a library be dropped, to free its memory, and another carry on in its place.

use serde::Serialize;

use super::local::Scan;
use super::{Library, Play};
use crate::record::Entry;

/// What a dropped library hands to the next one.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Suspended {
    /// The key of the game on the board.
    pub slot: String,
    /// That game's entry.
    pub entry: String,
    /// The keys and texts that the local store lacks.
    pub items: Vec<(String, String)>,
    /// Whether the player can pick a mode and a size.
    pub has_picker: bool,
    /// Whether the player is on another screen.
    pub is_clock_paused: bool,
}

impl Library {
    /// Stores the game on the board whole, so that it needs none of the database's pieces.
    pub fn store_whole(&mut self) {
        self.refresh(Scan::Full);
        self.detach_from_pieces();
        self.back_up_now();
    }

    /// Gets ready to be dropped.
    pub fn suspend(&mut self) -> Suspended {
        self.store_whole();
        self.store_think();
        self.write_local_store();
        let lacking = self.items.iter().filter(|item| item.text != item.local);
        Suspended {
            slot: (self.play.as_ref()).map_or_else(String::new, |play| play.slot.clone()),
            entry: self.entry_text().into(),
            items: Vec::from_iter(lacking.map(|item| (item.key.clone(), item.text.clone()))),
            has_picker: self.has_picker,
            is_clock_paused: self.is_clock_paused,
        }
    }

    /// Carries on at once where a dropped library was, without waiting for the database.
    pub fn resume(&mut self, suspended: Suspended) {
        self.refresh(Scan::Full);
        (self.has_picker, self.is_clock_paused) = (suspended.has_picker, suspended.is_clock_paused);
        let (slot, text) = (suspended.slot, suspended.entry);
        for (key, text) in suspended.items {
            self.store(&key, &text);
        }
        if let Ok(entry) = Entry::parse(&text)
            && let Ok(game) = entry.restore(&|_| None)
        {
            self.store(&slot, &text);
            self.play = Some(Play::new(game, entry, slot, text));
        }
    }
}
