//! What autosave needs of the core: entries on the page's clock, and bests in its storage.

use js_sys::{Date, Map};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::error;
use super::game::Game;
use super::plain::Plain;
use crate::game::spawn::random_seed;
use crate::record::{self, Best, Card, RecordError};

/// The newest part of a stored game. It serves the element, and is no public API.
#[wasm_bindgen]
pub struct Entry(record::Entry);

#[wasm_bindgen]
impl Entry {
    /// An entry for a game that has not been stored before.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, imported: bool) -> Result<Entry, JsValue> {
        let card = Card {
            id: random_seed().map_err(|cause| error(&cause))?,
            started: now(),
            updated: now(),
            imported,
            ..Card::default()
        };
        Ok(Self(record::Entry::new(card, &game.0)))
    }

    /// Throws for damaged text. Gives `undefined` for text from a newer version.
    pub fn parse(text: &str) -> Result<Option<Entry>, JsValue> {
        match record::Entry::parse(text) {
            Ok(entry) => Ok(Some(Self(entry))),
            Err(RecordError::Newer(_)) => Ok(None),
            Err(cause) => Err(error(&cause)),
        }
    }

    /// Tells this game from every other.
    #[wasm_bindgen(getter, unchecked_return_type = "string")]
    pub fn id(&self) -> JsValue {
        self.0.card.id.as_str().plain()
    }

    /// Whether it was played or imported.
    #[wasm_bindgen(getter, js_name = worthKeeping)]
    pub fn worth_keeping(&self) -> bool {
        self.0.is_worth_keeping()
    }

    /// Whether restoring needs pieces.
    #[wasm_bindgen(getter)]
    pub fn pieced(&self) -> bool {
        self.0.parent().is_some()
    }

    /// Whether it is time to cut a piece.
    #[wasm_bindgen(getter)]
    pub fn long(&self) -> bool {
        self.0.is_long()
    }

    /// Follows the game. Call it after every move, undo and redo.
    pub fn note(&mut self, game: &Game) {
        self.0.note(&game.0, now());
    }

    /// The text to store.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn write(&mut self, game: &Game) -> JsValue {
        self.0.write(&game.0).as_str().plain()
    }

    /// The name and text of a piece. Once it is stored, call `commit`.
    #[wasm_bindgen(unchecked_return_type = "[string, string]")]
    pub fn cut(&mut self, game: &Game) -> JsValue {
        let (name, text) = self.0.cut(&game.0);
        [name.as_str(), text.as_str()].plain()
    }

    /// Builds on the last piece cut from now on.
    pub fn commit(&mut self) {
        self.0.commit();
    }

    /// Builds on no piece from now on.
    pub fn detach(&mut self) {
        self.0.detach();
    }

    /// Replays the game, from pieces by name.
    pub fn restore(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Map<string, string>")] pieces: &Map,
    ) -> Result<Game, JsValue> {
        let game = self.0.restore(&|name| pieces.get(&name.into()).as_string());
        game.map(Game).map_err(|cause| error(&cause))
    }

    /// Brings a game up to this entry without pieces. Says whether that worked.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self, stale: &Entry, game: &mut Game) -> bool {
        self.0.catch_up(&stale.0, &mut game.0).is_ok()
    }

    /// Raises the records under `key` to this game's, and gives the best score.
    #[wasm_bindgen(js_name = keepBest)]
    pub fn keep_best(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Pick<Storage, 'getItem' | 'setItem'>")]
        storage: &Storage,
        key: &str,
    ) -> Result<f64, JsValue> {
        let earned = Best::of(&self.0);
        let stored = storage.get_item(key)?.unwrap_or_default();
        let mut best = match Best::parse(&stored) {
            Ok(best) => best,
            Err(RecordError::Newer(_)) => return Ok(earned.score as f64),
            Err(_) => earned.clone(),
        };
        best.merge(&earned);
        let text = best.write();
        if text != stored && best.score > 0 {
            storage.set_item(key, &text)?;
        }
        Ok(best.score as f64)
    }
}

fn now() -> u64 {
    Date::now() as u64
}
