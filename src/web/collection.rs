//! A player's stored games as a whole. Lists and amendments go out as JSON.

use wasm_bindgen::prelude::*;

use super::catalogue::{Catalogue, json};
use super::challenge::Challenge;
use super::error;
use super::game::Game;
use super::plain::plain;
use crate::coach::Table;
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

    /// The challenges with this game's tiles. The game, which has this entry, answers the first.
    pub fn rivals(&self, game: &Game, entry: &str) -> Vec<Challenge> {
        let ended = Entry::parse(entry).map_or(u64::MAX, |entry| entry.card.updated);
        let rivals = self.0.rivals_of(&game.0, ended);
        rivals.into_iter().map(Challenge).collect()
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
pub struct Export(collection::Export);

#[wasm_bindgen]
impl Export {
    /// One that has written nothing. It is partial if the database could not be read.
    #[wasm_bindgen(constructor)]
    pub fn new(is_partial: bool) -> Self {
        Self(match is_partial {
            true => collection::Export::partial(),
            false => collection::Export::default(),
        })
    }

    /// The next part of the file, until there are no more.
    pub fn step(&mut self, catalogue: &Catalogue) -> Option<String> {
        self.0.step(&catalogue.0)
    }
}

/// Whether a review of this game may need the coach's endgame table. It is no public API.
#[wasm_bindgen(js_name = reachesEndgame)]
pub fn reaches_endgame(game: &Game) -> bool {
    let positions = crate::game::transcript::Transcript::of(&game.0).positions;
    let table = |(board, _): &(_, _)| Table::for_position(board, game.0.rules());
    positions.iter().any(|it| table(it) == Some(Table::Endgame))
}

/// The clock of the game with this entry. It is no public API.
#[wasm_bindgen(js_name = timesOf, unchecked_return_type = "Times | null")]
pub fn times_of(entry: &str) -> JsValue {
    plain(&Entry::parse(entry).ok().map(|entry| entry.card.times()))
}

/// The date whose daily game has this game's tiles. It is no public API.
#[wasm_bindgen(js_name = dailyDate)]
pub fn daily_date(game: &Game) -> Option<String> {
    let date = crate::daily_date(game.0.rules(), game.0.seed());
    date.filter(|_| !game.0.is_custom()).map(Into::into)
}

/// The save of that date's game, before any move. It is no public API.
#[wasm_bindgen(js_name = dailyStart)]
pub fn daily_start(date: &str) -> String {
    crate::Game::deal(crate::Rules::default(), crate::daily_seed(date), None).save()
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
