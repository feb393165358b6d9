//! The `Analysis` class, behind the analysis board. It is no public API.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::refusal::board_error;
use crate::engine::is_solvable;
use crate::web::game::{Game, MoveResult};
use crate::web::options::read_direction;
use crate::web::{Js, to_js};
use crate::{Board, Cell, Direction, Rules, Tile, training};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisState {
    board: Board,
    rules: Rules,
    /// The moves that led to the board.
    line: Vec<Direction>,
    /// The last move's new tile, and the cells on which it could have come.
    spawn: Option<Tile>,
    landings: Vec<Cell>,
    can_redo: bool,
    /// Whether the coach's values are the points that perfect play can expect.
    is_solvable: bool,
}

/// The analysis board.
#[wasm_bindgen]
pub struct Analysis(training::Analysis);

#[wasm_bindgen]
impl Analysis {
    /// It starts at the game's board.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self(training::Analysis::new(&game.inner()))
    }

    /// Where it stands.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> Js<AnalysisState> {
        let analysis = &self.0;
        to_js(&AnalysisState {
            board: *analysis.board(),
            rules: *analysis.rules(),
            line: analysis.played().map(|turn| turn.direction).collect(),
            spawn: analysis.played().last().map(|turn| turn.spawn),
            landings: analysis.landings(),
            can_redo: analysis.can_redo(),
            is_solvable: is_solvable(analysis.board()),
        })
    }

    /// Puts a tile on a cell, or clears it with 0.
    pub fn set(&mut self, row: u8, col: u8, value: u32) -> Result<(), JsValue> {
        (self.0.set(Cell { row, col }, value.into())).map_err(board_error)
    }

    /// Makes a move.
    pub fn play(&mut self, direction: Ts<Direction>) -> Js<MoveResult> {
        to_js(&MoveResult(
            self.0.play(read_direction(direction)?).cloned(),
        ))
    }

    /// Gives the last move this new tile instead.
    pub fn choose(&mut self, row: u8, col: u8, value: u32) -> bool {
        let (cell, value) = (Cell { row, col }, value.into());
        self.0.choose(Tile { cell, value })
    }

    /// Goes to the board after this many moves.
    pub fn seek(&mut self, moves: usize) {
        self.0.seek(moves);
    }

    /// The board and its rules, for a link.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// The board as rows of text.
    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        crate::import::board_text(self.0.board())
    }
}
