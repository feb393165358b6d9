//! The `Replay` class, for the viewer.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::plain::plain;

/// The moves of a game, to look through. It serves the viewer, and is no public API.
#[wasm_bindgen]
pub struct Replay(crate::Replay);

#[wasm_bindgen]
impl Replay {
    /// It starts at the game's present board, and leaves the game alone.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self(crate::Replay::new(game.0.clone()))
    }

    /// The number of moves to look through.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.length()
    }

    /// How many of them have been played.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> usize {
        self.0.position()
    }

    /// The tiles here.
    #[wasm_bindgen(getter, unchecked_return_type = "number[][]")]
    pub fn board(&self) -> JsValue {
        plain(self.0.game().board())
    }

    /// The score here.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.game().score() as f64
    }

    /// Whether the board here has no move.
    #[wasm_bindgen(getter)]
    pub fn over(&self) -> bool {
        self.0.game().is_over()
    }

    /// The move that was played from here.
    #[wasm_bindgen(getter, unchecked_return_type = "Direction | null")]
    pub fn next(&self) -> JsValue {
        plain(&self.0.next_direction().map(|direction| direction.name()))
    }

    /// Goes to the board after this many moves, or to the end.
    pub fn seek(&mut self, position: usize) {
        self.0.seek(position);
    }

    /// Plays the next move, and reports it.
    #[wasm_bindgen(unchecked_return_type = "Turn | null")]
    pub fn step(&mut self) -> JsValue {
        plain(&self.0.step())
    }

    /// Each new largest tile, with the position at which it first stands.
    #[wasm_bindgen(unchecked_return_type = "[tile: number, position: number][]")]
    pub fn milestones(&mut self) -> JsValue {
        let pairs = self
            .0
            .milestones()
            .into_iter()
            .map(|(tile, position)| [tile, position as u64]);
        plain(&pairs.collect::<Vec<_>>())
    }

    /// The score at the start, and after each move.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn scores(&self) -> JsValue {
        plain(&self.0.scores())
    }

    /// The tiles here, as rows of text.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        crate::import::board_text(self.0.game().board())
    }

    /// The tiles here as a board code, if they have one.
    #[wasm_bindgen(getter)]
    pub fn code(&self) -> Option<String> {
        crate::import::board_code(self.0.game().board())
    }

    /// The save of a new game with the same tiles.
    pub fn restart(&self) -> String {
        self.0.restart().save()
    }

    /// The save of a new, assisted game that goes on from here.
    pub fn branch(&self) -> String {
        self.0.branch().save()
    }
}
