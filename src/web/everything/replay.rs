//! The `Replay` class, for the viewer.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::web::game::{Game, MoveResult};
use crate::web::{Js, to_js};
use crate::{Board, Direction};

/// Each new largest tile, with the position at which it first stands.
#[derive(Serialize, Tsify)]
pub struct Milestones(Vec<(u64, usize)>);

/// The moves of a game, to look through. It serves the viewer, and is no public API.
#[wasm_bindgen]
pub struct Replay(crate::Replay);

#[wasm_bindgen]
impl Replay {
    /// It starts at the game's present board, and leaves the game alone.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self(crate::Replay::new(game.inner().clone()))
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
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> Js<Board> {
        to_js(self.0.game().board())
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
    #[wasm_bindgen(getter)]
    pub fn next(&self) -> Result<Option<Ts<Direction>>, JsValue> {
        self.0.next_direction().as_ref().map(to_js).transpose()
    }

    /// Goes to the board after this many moves, or to the end.
    pub fn seek(&mut self, position: usize) {
        self.0.seek(position);
    }

    /// Plays the next move, and reports it.
    pub fn step(&mut self) -> Js<MoveResult> {
        to_js(&MoveResult(self.0.step()))
    }

    /// Each new largest tile, with the position at which it first stands.
    pub fn milestones(&mut self) -> Js<Milestones> {
        to_js(&Milestones(self.0.milestones()))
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
