//! How large the parts of an export file may be. `docs/formats.md` lists these limits.
//!
//! A short number in the file can take many times its size in memory. So the file is first walked
//! without keeping anything, and that walk stops at the first entry past a limit.

use std::cell::Cell;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::backup::{BackupError, Rest, pretty};

const DEEPEST: usize = 100;
/// Of any list or object without a limit of its own. Our own file reaches 100 MB with fewer games.
const MOST_ENTRIES: usize = 400_000;
const MOST_DAMAGED: usize = 10_000;
const MOST_BESTS: usize = 1000;
const MOST_SETTINGS: usize = 1000;
/// Of the times to each tile, and of the members of a game or a record.
const MOST_DETAILS: usize = 64;
/// In bytes, of any text but a save, the progress and the damaged ones.
const LONGEST_TEXT: usize = 1_000_000;

/// Where a value stands: under the member of this name, or in a list.
#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "camelCase")]
enum Place {
    Games,
    ReachedMs,
    FastestMs,
    Bests,
    Settings,
    Challenges,
    Damaged,
    Save,
    Progress,
    #[serde(skip)]
    InDamaged,
    #[serde(skip)]
    InList,
    #[serde(other)]
    Other,
}

impl Place {
    /// The most entries that a list or an object may have here, and what a refusal calls them.
    const fn limit(self) -> (usize, &'static str) {
        match self {
            Self::Games => (MOST_ENTRIES, "games"),
            Self::Challenges => (MOST_ENTRIES, "challenges"),
            Self::Damaged => (MOST_DAMAGED, "damaged texts"),
            Self::Bests => (MOST_BESTS, "records"),
            Self::Settings => (MOST_SETTINGS, "settings"),
            Self::ReachedMs => (MOST_DETAILS, "times in one game's reachedMs"),
            Self::FastestMs => (MOST_DETAILS, "times in one record's fastestMs"),
            Self::InList | Self::InDamaged => (MOST_DETAILS, "parts in one entry of a list"),
            Self::Save | Self::Progress | Self::Other => (MOST_ENTRIES, "entries in one list"),
        }
    }
}

/// Walks the JSON value that the text starts with, and gives its length.
pub(super) fn check(text: &str) -> Result<usize, BackupError> {
    let passed = Cell::new(None);
    let walk = Walk {
        place: Place::Other,
        depth: 0,
        passed: &passed,
    };
    let mut json = serde_json::Deserializer::from_str(text);
    match (walk.deserialize(&mut json), passed.get()) {
        (Ok(()), _) => Ok(json.into_iter::<()>().byte_offset()),
        (_, Some((most, of))) => Err(BackupError::TooMany(most, of)),
        (Err(cause), None) => Err(BackupError::json(&cause)),
    }
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    place: Place,
    depth: usize,
    /// The limit that stopped the walk. serde's errors carry only words.
    passed: &'a Cell<Option<(usize, &'static str)>>,
}

impl Walk<'_> {
    fn keep_to<E: Error>(self, count: usize, limit: (usize, &'static str)) -> Result<(), E> {
        if count <= limit.0 {
            return Ok(());
        }
        self.passed.set(Some(limit));
        Err(E::custom("past a limit"))
    }

    fn deeper<E: Error>(self) -> Result<Self, E> {
        let depth = self.depth + 1;
        self.keep_to(depth, (DEEPEST, "levels of nested brackets"))?;
        Ok(Self { depth, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let (mut inner, mut count) = (self.deeper()?, 0);
        inner.place = match self.place {
            Place::Damaged => Place::InDamaged,
            _ => Place::InList,
        };
        while list.next_element_seed(inner)?.is_some() {
            count += 1;
            self.keep_to(count, self.place.limit())?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let (inner, mut count) = (self.deeper()?, 0);
        while let Some(place) = object.next_key()? {
            count += 1;
            self.keep_to(count, self.place.limit())?;
            object.next_value_seed(Self { place, ..inner })?;
        }
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        match self.place {
            Place::Save | Place::Progress | Place::InDamaged => Ok(()),
            _ => self.keep_to(text.len(), (LONGEST_TEXT, "bytes in one text")),
        }
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }
}

impl Rest {
    /// Leaves out of an export what would keep it from being imported, given the bytes that are left
    /// after its games. Only the imports of several odd files pile up so much, and it all stays stored.
    pub(super) fn fit(&mut self, room: usize) {
        /// More than the indentation of one text in the list, or of the file's ending.
        const LAYOUT: usize = 16;
        while self.bests.len() > MOST_BESTS {
            let lowest = (0..self.bests.len()).min_by_key(|&index| self.bests[index].score);
            self.bests.swap_remove(lowest.unwrap_or(0));
        }
        let damaged = std::mem::take(&mut self.damaged);
        let mut room = room.saturating_sub(pretty(self).len() + LAYOUT);
        // What was once a record of ours is the likeliest to be worth something.
        let (ours, others): (Vec<_>, Vec<_>) =
            (damaged.into_iter()).partition(|text| text.starts_with("t48"));
        for text in ours.into_iter().chain(others) {
            let left = room.checked_sub(pretty(&text).len() + LAYOUT);
            if let Some(left) = left.filter(|_| self.damaged.len() < MOST_DAMAGED) {
                room = left;
                self.damaged.push(text);
            }
        }
    }
}
