//! The `Game` class.

use wasm_bindgen::prelude::*;

use super::error;
use super::options::{read_direction, read_options, refusal};
use super::plain::plain;

/// A game of 2048, with its whole history.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a game. A bad or unknown option throws an `Error` that names it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Game, JsValue> {
        let game = crate::Game::new(read_options(&options)?);
        game.map(Self).map_err(refusal)
    }

    /// The whole game as URL-safe text, at about two bits a move.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn save(&self) -> JsValue {
        self.0.save().into()
    }

    /// Rows of tile values, top first, 0 for empty.
    #[wasm_bindgen(getter, unchecked_return_type = "number[][]")]
    pub fn board(&self) -> JsValue {
        plain(self.0.board())
    }

    /// The tiles that undo goes back to in the end.
    #[wasm_bindgen(getter = startBoard, unchecked_return_type = "number[][]")]
    pub fn start_board(&self) -> JsValue {
        plain(self.0.start_board())
    }

    /// The rules in force.
    #[wasm_bindgen(getter, unchecked_return_type = "Rules")]
    pub fn rules(&self) -> JsValue {
        plain(self.0.rules())
    }

    /// The text that decides the new tiles.
    #[wasm_bindgen(getter, unchecked_return_type = "string")]
    pub fn seed(&self) -> JsValue {
        self.0.seed().into()
    }

    /// The sum of every tile made by a merge.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.score() as f64
    }

    /// The number of moves that led to this board.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> f64 {
        self.0.moves() as f64
    }

    /// Whether no direction changes the board.
    #[wasm_bindgen(getter)]
    pub fn over(&self) -> bool {
        self.0.is_over()
    }

    /// Whether the board holds the target tile or a larger one. It never blocks a move.
    #[wasm_bindgen(getter)]
    pub fn won(&self) -> bool {
        self.0.is_won()
    }

    /// Whether there is a move to take back.
    #[wasm_bindgen(getter = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Whether there is a move that was taken back, and not replaced.
    #[wasm_bindgen(getter = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Notes, for good, that the coach has helped.
    #[wasm_bindgen(js_name = markAssisted)]
    pub fn mark_assisted(&mut self) {
        self.0.mark_assisted();
    }

    /// Makes a move and reports it. A blocked move gives `null` and changes nothing.
    #[wasm_bindgen(js_name = "move", unchecked_return_type = "Turn | null")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(plain(&self.0.play(read_direction(&direction)?)))
    }

    /// Takes back the last move. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Repeats the last move taken back. Says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }
}

/// Rebuilds a game that was replayed elsewhere, without replaying it. With no checkpoints, it
/// replays the save. It is no public API.
#[wasm_bindgen]
pub fn resume(save: &str, checkpoints: &[u8]) -> Result<Game, JsValue> {
    let game = crate::Game::resume(save, checkpoints);
    game.map(Game).map_err(|cause| error(&cause.to_string()))
}

/// The members that `web` alone leaves out.
#[cfg(feature = "web-load")]
#[wasm_bindgen]
impl Game {
    /// Opens a save, a link or any import format, and replays its moves. Bad input throws an `Error` with the cause.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] source: JsValue,
    ) -> Result<Game, JsValue> {
        Ok(Self(super::import::read(&source, &mut |_| {})?.game))
    }

    /// The moves so far as 2048verse replay text, whose file is that in Latin-1. It throws, naming the
    /// cause, for a game that the format cannot hold.
    #[wasm_bindgen(js_name = toVerse)]
    pub fn to_verse(&self) -> Result<String, JsValue> {
        self.0
            .to_verse()
            .map_err(|cause| super::coded_error(&cause, ("Verse", [0; 2])))
    }

    /// The boards and moves without the seed, for `Coach.review`. Its bytes are no public API.
    pub fn transcript(&self) -> Vec<u8> {
        crate::game::transcript::Transcript::of(&self.0).to_bytes()
    }

    /// How often a move was taken back.
    #[wasm_bindgen(getter)]
    pub fn undos(&self) -> f64 {
        self.0.undos() as f64
    }

    /// Whether the game began from a given board.
    #[wasm_bindgen(getter)]
    pub fn custom(&self) -> bool {
        self.0.is_custom()
    }

    /// Whether the kept moves account for the whole score.
    #[wasm_bindgen(getter)]
    pub fn verified(&self) -> bool {
        self.0.is_verified()
    }

    /// Whether the coach has helped.
    #[wasm_bindgen(getter)]
    pub fn assisted(&self) -> bool {
        self.0.is_assisted()
    }

    /// The slide alone, with no new tile. It changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(plain(&self.0.preview(read_direction(&direction)?)))
    }
}
