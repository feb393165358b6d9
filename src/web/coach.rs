//! The coach's own wasm file. It is given a board and rules, and has no way to learn a seed.

use wasm_bindgen::prelude::*;

use super::error;
use super::plain::{Plain, object};
use crate::board::SIDES;
use crate::coach::{Coach, Effort, Thought, Verdict};
use crate::{Board, BoardError, MergeRule, OptionError, Options};

/// The search behind `Coach`. It is no public API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    coach: Coach,
    thought: Option<Thought>,
}

#[wasm_bindgen]
impl Engine {
    /// Tables are built when a size first needs them.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops any earlier position, and takes this one. `values` has the tiles row by row.
    pub fn begin(
        &mut self,
        values: &[f64],
        cols: usize,
        merge: &str,
        four_chance: f64,
        effort: &str,
    ) -> Result<(), JsValue> {
        let effort = Effort::from_name(effort)
            .ok_or_else(|| error(&r#"effort must be "quick", "normal" or "deep""#))?;
        let board = read_board(values, cols).map_err(|cause| error(&cause))?;
        let options = Options {
            merge: Some(MergeRule::from_name(merge).ok_or_else(|| error(&OptionError::Merge))?),
            four_chance: Some(four_chance),
            ..Options::default()
        };
        let rules = options.rules().map_err(|cause| error(&cause))?;
        self.thought = Some(self.coach.begin(&board, &rules, effort));
        Ok(())
    }

    /// Thinks for a few milliseconds. Gives the ranking once it is complete.
    #[wasm_bindgen(unchecked_return_type = "unknown[] | null")]
    pub fn think(&mut self) -> JsValue {
        let thought = self.thought.as_mut();
        thought
            .and_then(|thought| self.coach.think(thought))
            .plain()
    }
}

/// Play can make tiles larger than a given board may hold, so any exact power of two will do here.
fn read_board(values: &[f64], cols: usize) -> Result<Board, BoardError> {
    let rows = values.len().checked_div(cols).unwrap_or(0);
    if !SIDES.contains(&rows) || !SIDES.contains(&cols) || rows * cols != values.len() {
        return Err(BoardError::Size);
    }
    let mut board = Board::empty(rows, cols);
    for (index, (cell, &value)) in board.exponents_mut().iter_mut().zip(values).enumerate() {
        let is_tile = |exponent: &u8| crate::board::tile_value(*exponent) as f64 == value;
        let (row, col) = (index / cols, index % cols);
        *cell = (0..=53)
            .find(is_tile)
            .ok_or(BoardError::Tile { row, col })?;
    }
    Ok(board)
}

impl Plain for Verdict {
    fn plain(&self) -> JsValue {
        object(&[
            ("direction", &self.direction.name()),
            ("value", &self.value),
            ("grade", &self.grade.name()),
        ])
    }
}
