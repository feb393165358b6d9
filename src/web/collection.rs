//! A player's stored games as a whole. Lists and amendments go out as JSON.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use super::catalogue::{Catalogue, json};
use super::error;
use super::game::Game;
use super::plain::plain;
use crate::collection;
use crate::record::{Entry, KeptReview};

#[wasm_bindgen]
impl Catalogue {
    /// Some of the games, the last played first.
    pub fn page(&self, first: usize, count: usize) -> String {
        json(&self.0.page(first, count))
    }

    /// The figures for each set of rules.
    pub fn statistics(&self) -> String {
        json(&self.0.statistics())
    }

    /// How the game with this entry compares with the others.
    pub fn standing(&self, entry: &str) -> String {
        json(
            &Entry::parse(entry)
                .ok()
                .map(|entry| self.0.standing(&entry)),
        )
    }

    /// The daily games as of this date.
    pub fn calendar(&self, today: &str) -> String {
        json(&self.0.calendar(today))
    }

    /// What a new game with that date's tiles is.
    #[wasm_bindgen(js_name = dailyOrigin)]
    pub fn daily_origin(&self, date: &str, today: &str) -> String {
        json(&self.0.daily_origin(date, today))
    }

    /// The save of the game with this entry.
    pub fn save(&self, entry: &str) -> Result<String, JsValue> {
        let game = Entry::parse(entry).and_then(|entry| self.0.restore(&entry));
        Ok(game
            .map_err(|cause| super::import::refusal(cause.into()))?
            .save())
    }

    /// The amendments that remove what no game needs.
    pub fn tidy(&self) -> String {
        json(&self.0.tidy())
    }

    /// The amendments that keep the result of the daily game with this entry, which is about to be deleted.
    #[wasm_bindgen(js_name = keepResult)]
    pub fn keep_result(&self, entry: &str) -> String {
        let entry = Entry::parse(entry);
        json(&self.0.keep_results(&Vec::from_iter(&entry)))
    }

    /// The amendments that remove the game with this entry.
    pub fn delete(&self, entry: &str) -> Result<String, JsValue> {
        let entry = Entry::parse(entry).map_err(|cause| error(&cause.to_string()))?;
        Ok(json(&self.0.delete(&entry)))
    }

    /// Whether games go to keep to this many characters, and the amendments.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&self, limit: f64) -> String {
        json(&self.0.make_room(limit as usize))
    }

    /// The amendments that start the records afresh.
    #[wasm_bindgen(js_name = resetRecords)]
    pub fn reset_records(&self, date: f64) -> String {
        json(&self.0.reset_records(date as u64))
    }
}

/// The writing of an export file. It is no public API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Export {
    export: collection::Export,
    settings: BTreeMap<String, String>,
}

#[wasm_bindgen]
impl Export {
    /// One that has written nothing.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes one of the player's settings.
    pub fn set(&mut self, name: String, value: String) {
        self.settings.insert(name, value);
    }

    /// The next part of the file, until there are no more.
    pub fn step(&mut self, catalogue: &Catalogue) -> Option<String> {
        (self.export).step_with(&catalogue.0, &|| self.settings.clone())
    }
}

/// The clock of the game with this entry. It is no public API.
#[wasm_bindgen(js_name = timesOf, unchecked_return_type = "Times | null")]
pub fn times_of(entry: &str) -> JsValue {
    plain(&Entry::parse(entry).ok().map(|entry| entry.card.times()))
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
