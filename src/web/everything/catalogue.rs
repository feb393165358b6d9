//! The `Catalogue` class. It only reads: the amendments that it gives are for a `Library` to make.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::refusal::import_error;
use crate::collection::{
    self, Calendar, Comparison, Entrant, Listing, Place, Standing, Statistics,
};
use crate::library::Amendment;
use crate::record::{Challenge, Entry, Origin};
use crate::web::game::Game;
use crate::web::{Js, to_js};

type JsList<T> = Result<Vec<Ts<T>>, JsValue>;

fn list_to_js<T: Tsify + Serialize>(list: Vec<T>) -> JsList<T> {
    list.iter().map(to_js).collect()
}

fn parse(entry: &str) -> Result<Entry, JsValue> {
    Entry::parse(entry).map_err(import_error)
}

/// How to keep to a host's storage limit.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Room {
    removes_games: bool,
    amendments: Vec<Amendment>,
}

/// A snapshot of one element's storage. It is no public API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Catalogue(pub(super) collection::Catalogue);

#[wasm_bindgen]
impl Catalogue {
    /// An empty one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Clears everything except the filed copies of games whose keys are not in `gone`.
    #[wasm_bindgen(js_name = retainFiledCopies)]
    pub fn retain_filed_copies(&mut self, gone: Vec<String>) {
        self.0.retain_filed_copies(&gone.into_iter().collect());
    }

    /// Takes one text, from the database or else from a library. Says whether `retainFiledCopies` keeps it.
    pub fn add(&mut self, key: &str, text: String, is_in_database: bool) -> bool {
        let place = if is_in_database {
            Place::Database
        } else {
            Place::Library
        };
        self.0.add(place, key, text)
    }

    /// Some of the games, the last played first.
    pub fn page(&self, first: usize, count: usize) -> JsList<Listing> {
        list_to_js(self.0.page(first, count))
    }

    /// How many games there are to list.
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// Whether there are enough games to suggest a backup.
    #[wasm_bindgen(js_name = isWorthBackingUp)]
    pub fn is_worth_backing_up(&self) -> bool {
        self.0.is_worth_backing_up()
    }

    /// The listed game with this id.
    pub fn find(&self, id: &str) -> Result<Option<Ts<Listing>>, JsValue> {
        self.0.find(id).as_ref().map(to_js).transpose()
    }

    /// The figures for each set of rules.
    pub fn statistics(&self) -> JsList<Statistics> {
        list_to_js(self.0.statistics())
    }

    /// How the game with this entry compares with the others.
    pub fn standing(&self, entry: &str) -> Js<Standing> {
        to_js(&self.0.standing(&parse(entry)?))
    }

    /// The daily games as of this date.
    pub fn calendar(&self, today: &str) -> Js<Calendar> {
        to_js(&self.0.calendar(today))
    }

    /// What a new game with that date's tiles is.
    #[wasm_bindgen(js_name = dailyOrigin)]
    pub fn daily_origin(&self, date: &str, today: &str) -> Js<Origin> {
        to_js(&self.0.daily_origin(date, today))
    }

    /// Gives that date its goal, before its first try starts.
    #[wasm_bindgen(js_name = setGoal)]
    pub fn set_goal(&self, date: &str, today: &str) -> JsList<Amendment> {
        list_to_js(self.0.set_goal(date, today))
    }

    /// The friend's result that this game, which has this entry, answers.
    pub fn rival(&self, game: &Game, entry: &str) -> Result<Option<Ts<Entrant>>, JsValue> {
        let rivals = self.0.rivals_of(&game.inner(), parse(entry)?.card.updated);
        rivals.first().map(|it| to_js(&it.into())).transpose()
    }

    /// The results with this game's tiles, and with the text of a challenge that has just been opened.
    pub fn comparison(&self, tiles: &Game, link: Option<String>) -> Js<Comparison> {
        let link = link.as_deref().map(Challenge::parse).transpose();
        let link = link.map_err(import_error)?;
        to_js(&self.0.comparison(&tiles.inner(), link.as_ref()))
    }

    /// Removes the friend's result that has this text.
    #[wasm_bindgen(js_name = removeRival)]
    pub fn remove_rival(&self, challenge: &str) -> Js<Amendment> {
        let challenge = Challenge::parse(challenge).map_err(import_error)?;
        to_js(&self.0.remove_rival(&challenge))
    }

    /// The save of the game with this entry.
    pub fn save(&self, entry: &str) -> Result<String, JsValue> {
        Ok(self.0.restore(&parse(entry)?).map_err(import_error)?.save())
    }

    /// Removes what no game needs.
    pub fn tidy(&self) -> JsList<Amendment> {
        list_to_js(self.0.tidy())
    }

    /// Keeps the result of the daily game with this entry, which is about to be deleted.
    #[wasm_bindgen(js_name = keepResult)]
    pub fn keep_result(&self, entry: &str) -> JsList<Amendment> {
        list_to_js(self.0.keep_results(&[&parse(entry)?]))
    }

    /// Removes the game with this entry.
    pub fn delete(&self, entry: &str) -> JsList<Amendment> {
        list_to_js(self.0.delete(&parse(entry)?))
    }

    /// Keeps to this many characters.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&self, limit: f64) -> Js<Room> {
        let (removes_games, amendments) = self.0.make_room(limit as usize);
        to_js(&Room {
            removes_games,
            amendments,
        })
    }

    /// Starts the records afresh.
    #[wasm_bindgen(js_name = resetRecords)]
    pub fn reset_records(&self, date: f64) -> JsList<Amendment> {
        list_to_js(self.0.reset_records(date as u64))
    }
}
