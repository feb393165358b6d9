//! A player's stored games as a whole. Lists and amendments go out as JSON.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::import::{decode, read_up_to};
use super::plain::write_number;
use super::{coded_error, error};
use crate::collection::{self, BackupError, Export, LONGEST_BACKUP, Merge, Place};
use crate::record::{Entry, KeptReview};

/// A snapshot of one element's storage, and the export or import under way on it. It is no public API.
#[wasm_bindgen]
pub struct Catalogue {
    catalogue: collection::Catalogue,
    export: Export,
    merge: Option<Merge>,
}

#[wasm_bindgen]
impl Catalogue {
    /// An empty one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self {
            catalogue: collection::Catalogue::new(write_number),
            export: Export::default(),
            merge: None,
        }
    }

    /// Takes one stored text.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'database' | 'local' | 'memory'")] place: &str,
        key: &str,
        text: String,
    ) {
        let place = match place {
            "database" => Place::Database,
            "local" => Place::Local,
            _ => Place::Memory,
        };
        self.catalogue.add(place, key, text);
    }

    /// Some of the games, the last played first.
    pub fn page(&self, first: usize, count: usize) -> String {
        json(&self.catalogue.page(first, count))
    }

    /// The figures for each set of rules.
    pub fn statistics(&self) -> String {
        json(&self.catalogue.statistics())
    }

    /// How the game with this entry compares with the others.
    pub fn standing(&self, entry: &str) -> String {
        json(
            &Entry::parse(entry)
                .ok()
                .map(|entry| self.catalogue.standing(&entry)),
        )
    }

    /// The daily games as of this date.
    pub fn calendar(&self, today: &str) -> String {
        json(&self.catalogue.calendar(today))
    }

    /// What a new game with that date's tiles is.
    #[wasm_bindgen(js_name = dailyOrigin)]
    pub fn daily_origin(&self, date: &str, today: &str) -> String {
        json(&self.catalogue.daily_origin(date, today))
    }

    /// The save of the game with this entry.
    pub fn save(&self, entry: &str) -> Result<String, JsValue> {
        let game = Entry::parse(entry).and_then(|entry| self.catalogue.restore(&entry));
        Ok(game
            .map_err(|cause| super::import::refusal(cause.into()))?
            .save())
    }

    /// The amendments that remove what no game needs.
    pub fn tidy(&self) -> String {
        json(&self.catalogue.tidy())
    }

    /// The amendments that keep the result of the daily game with this entry, which is about to be deleted.
    #[wasm_bindgen(js_name = keepResult)]
    pub fn keep_result(&self, entry: &str) -> String {
        let entry = Entry::parse(entry);
        json(&self.catalogue.keep_results(&Vec::from_iter(&entry)))
    }

    /// The amendments that remove the game with this entry.
    pub fn delete(&self, entry: &str) -> Result<String, JsValue> {
        let entry = Entry::parse(entry).map_err(|cause| error(&cause.to_string()))?;
        Ok(json(&self.catalogue.delete(&entry)))
    }

    /// Whether games go to keep to this many characters, and the amendments.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&self, limit: f64) -> String {
        json(&self.catalogue.make_room(limit as usize))
    }

    /// The amendments that start the records afresh.
    #[wasm_bindgen(js_name = resetRecords)]
    pub fn reset_records(&self, date: f64) -> String {
        json(&self.catalogue.reset_records(date as u64))
    }

    /// The next part of the export file, until there are no more.
    #[wasm_bindgen(js_name = exportStep)]
    pub fn export_step(&mut self) -> Option<String> {
        self.export.step(&self.catalogue)
    }

    /// Starts to merge an export file.
    #[wasm_bindgen(js_name = startMerge)]
    pub fn start_merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] source: JsValue,
    ) -> Result<(), JsValue> {
        let file = read_up_to(&source, LONGEST_BACKUP, || refusal(BackupError::TooLong))?;
        self.merge = Some(Merge::with_decoder(&file, decode).map_err(refusal)?);
        Ok(())
    }

    /// Merges one more game, and says whether there is more to do.
    #[wasm_bindgen(js_name = mergeStep)]
    pub fn merge_step(&mut self) -> Result<bool, JsValue> {
        let step = self.merge.as_mut().map(|merge| merge.step(&self.catalogue));
        step.unwrap_or(Ok(false)).map_err(refusal)
    }

    /// The merge's next amendment, until there are no more.
    #[wasm_bindgen(js_name = mergeAmendment)]
    pub fn merge_amendment(&mut self) -> Option<String> {
        Some(json(&self.merge.as_mut()?.amendment(&self.catalogue)?))
    }

    /// The games that the merge adds or takes further.
    #[wasm_bindgen(getter)]
    pub fn merged(&self) -> usize {
        self.merge.as_ref().map_or(0, Merge::count)
    }
}

/// The date whose daily game has this game's tiles. It is no public API.
#[wasm_bindgen(js_name = dailyDate)]
pub fn daily_date(game: &Game) -> Option<String> {
    let date = collection::daily_date(game.0.rules(), game.0.seed());
    date.filter(|_| !game.0.is_custom()).map(Into::into)
}

/// The seed of that date's game. It is no public API.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(date: &str) -> String {
    collection::daily_seed(date)
}

/// Where this game's review is kept. It is no public API.
#[wasm_bindgen(js_name = reviewKey)]
pub fn review_key(game: &Game) -> String {
    collection::review_key(&game.0)
}

/// The step that keeps a review, given its deflated answer. It is no public API.
#[wasm_bindgen(js_name = keepReview)]
pub fn keep_review(game: &Game, accuracy: f64, answer: Vec<u8>) -> String {
    json(&collection::keep_review(
        &game.0,
        &KeptReview { accuracy, answer },
    ))
}

/// The deflated answer in a stored review, if it has one. It is no public API.
#[wasm_bindgen(js_name = openReview)]
pub fn open_review(text: &str) -> Option<Vec<u8>> {
    Some(KeptReview::parse(text).ok()?.answer).filter(|answer| !answer.is_empty())
}

fn refusal(cause: BackupError) -> JsValue {
    coded_error(&cause, cause.facts())
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
