//! The `Challenge` class. It is no public API.

use wasm_bindgen::prelude::*;

use super::refusal::import_error;
use crate::collection::{keep_rival, rivals_prefix};
use crate::library::Amendment;
use crate::record;
use crate::web::game::Game;
use crate::web::{Js, to_js};

/// A score to beat, with the tiles that it was made with.
#[wasm_bindgen]
pub struct Challenge(record::Challenge);

#[wasm_bindgen]
impl Challenge {
    /// Reads the text after `#challenge=`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Challenge, JsValue> {
        let challenge = record::Challenge::parse(text);
        challenge.map(Self).map_err(import_error)
    }

    /// How the keys of the challenges with this game's seed start.
    pub fn key(game: &Game) -> String {
        rivals_prefix(&game.inner())
    }

    /// Keeps it, as opened on this date.
    pub fn keep(&self, date: f64) -> Js<Amendment> {
        let steps = vec![keep_rival(&self.0, date as u64)];
        to_js(&Amendment::Write { steps })
    }

    /// The sender's game, to be freed.
    pub fn game(&self) -> Game {
        self.0.game().clone().into()
    }

    /// The save of a new game with the same tiles.
    pub fn start(&self) -> String {
        self.0.start().save()
    }

    /// The text to store.
    pub fn write(&self) -> String {
        self.0.write()
    }
}
