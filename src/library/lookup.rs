//! Finds how far a game has got, among its copies in memory and in the database.

use super::Library;
use super::keys::{COPY, PIECE, SLOT};
use crate::Game;
use crate::record::Entry;
use crate::record::lineage::Version;

pub(super) struct Found {
    pub game: Game,
    pub entry: Entry,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LookupError {
    /// Ask again once the database has answered.
    Pending,
    /// The database may have it, but is failing.
    Unreadable,
    /// No copy is whole.
    Gone,
}

impl Library {
    /// The game of a slot's entry: at once, unless it is long enough to have pieces.
    pub(super) fn load(&mut self, entry: &Entry, text: &str) -> Result<Found, LookupError> {
        self.find(&entry.card.id, entry.version(), text, entry.parent())
    }

    /// The latest whole copy that is this version, or came from it. `known` may be one.
    /// The database is read once for each `purpose`.
    pub(super) fn find(
        &mut self,
        id: &str,
        version: Version,
        known: &str,
        purpose: Option<String>,
    ) -> Result<Found, LookupError> {
        let is_failing = self.database.is_failing();
        if let Some(purpose) =
            purpose.filter(|purpose| *purpose != self.database.found_for && !is_failing)
        {
            self.read_game(id, purpose);
            return Err(LookupError::Pending);
        }
        let found = std::mem::take(&mut self.database.found);
        self.database.found_for.clear();
        let piece = |name: &str| {
            let key = format!("{PIECE}{name}");
            let index = found.binary_search_by(|(each, _)| each.cmp(&key)).ok()?;
            Some(found[index].1.clone())
        };
        let mut latest: Option<Found> = None;
        let mut consider = |key: &str, text: &str| {
            if (key.starts_with(COPY) || key.starts_with(SLOT))
                && let Ok(entry) = Entry::parse(text)
                && entry.covers(id, version)
                && latest
                    .as_ref()
                    .is_none_or(|latest| entry.version().stamp > latest.entry.version().stamp)
                && let Ok(game) = entry.restore(&piece)
            {
                latest = Some(Found {
                    game,
                    entry,
                    text: text.into(),
                });
            }
        };
        consider(SLOT, known);
        self.items
            .iter()
            .for_each(|item| consider(&item.key, &item.text));
        found.iter().for_each(|(key, text)| consider(key, text));
        latest.ok_or(if is_failing {
            LookupError::Unreadable
        } else {
            LookupError::Gone
        })
    }
}
