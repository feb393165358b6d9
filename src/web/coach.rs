//! The coach's own wasm file. It is given a board and rules, and has no way to learn a seed.

use wasm_bindgen::prelude::*;

use super::error;
use super::plain::{Object, Plain, to_json};
use crate::coach::{Coach, Effort, Study, Table, Thought, Verdict};
use crate::game::board::SIDES;
use crate::game::transcript::Transcript;
use crate::{Board, BoardError, MergeRule, OptionError, Options, Rules};

/// The search behind `Coach`. It is no public API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    coach: Coach,
    task: Option<Task>,
}

enum Task {
    Rank {
        thought: Box<Thought>,
        rules_to_explain: Option<Rules>,
        is_table_missing: bool,
    },
    Review(Box<Study>),
}

#[wasm_bindgen]
impl Engine {
    /// It has no tables yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a table's file. One that is damaged stays missing.
    pub fn learn(&mut self, file: &[u8]) {
        self.coach.learn(file).ok();
    }

    /// Drops any earlier task, and ranks this board's moves. `values` has the tiles row by row.
    /// Gives the name of a table that would help, if that is missing.
    pub fn begin(
        &mut self,
        values: &[f64],
        cols: usize,
        merge: &str,
        four_chance: f64,
        effort: &str,
        explains: bool,
    ) -> Result<Option<String>, JsValue> {
        let effort = Effort::from_name(effort)
            .ok_or_else(|| error(r#"effort must be "quick", "normal" or "deep""#))?;
        let position = || Ok((read_board(values, cols)?, read_rules(merge, four_chance)?));
        let (board, rules) = position().map_err(|cause: OptionError| error(&cause.message()))?;
        let missing = Table::for_position(&board, &rules)
            .filter(|&table| !self.coach.knows(table) && !board.is_stuck());
        self.task = Some(Task::Rank {
            thought: Box::new(self.coach.begin(&board, &rules, effort)),
            rules_to_explain: explains.then_some(rules),
            is_table_missing: missing.is_some(),
        });
        Ok(missing.map(|table| table.name().into()))
    }

    /// Drops any earlier task, and reviews a game from its `Game.transcript`. It gives what `begin` does.
    pub fn review(
        &mut self,
        transcript: &[u8],
        merge: &str,
        four_chance: f64,
    ) -> Result<Option<String>, JsValue> {
        let rules = read_rules(merge, four_chance).map_err(|cause| error(&cause.message()))?;
        let study = Transcript::from_bytes(transcript).and_then(|game| Study::new(&rules, &game));
        let study = study.ok_or_else(|| error("Those are not the moves of a game."))?;
        let missing = study.table().filter(|&table| !self.coach.knows(table));
        self.task = Some(Task::Review(Box::new(study)));
        Ok(missing.map(|table| table.name().into()))
    }

    /// Thinks for a few milliseconds. Gives the answer, as JSON, once it is complete.
    pub fn think(&mut self) -> Option<String> {
        match self.task.as_mut()? {
            Task::Rank {
                thought,
                rules_to_explain,
                is_table_missing,
            } => {
                let mut moves = self.coach.think(thought)?;
                if let Some(rules) = rules_to_explain {
                    Coach::explain(&thought.board, rules, &mut moves);
                }
                let best = moves.first().map(|first| first.direction.name());
                Some(to_json(&Object(
                    "best moves goal missingData",
                    &[&best, &moves, &thought.goal(), is_table_missing],
                )))
            }
            Task::Review(study) => Some(to_json(&self.coach.study(study)?)),
        }
    }

    /// From 0 to 1 while a board is being solved or a game reviewed, and 0 otherwise.
    pub fn progress(&self) -> f64 {
        match &self.task {
            Some(Task::Rank { thought, .. }) => self.coach.progress(thought).unwrap_or(0.0),
            Some(Task::Review(study)) => study.progress(),
            None => 0.0,
        }
    }
}

fn read_rules(merge: &str, four_chance: f64) -> Result<Rules, OptionError> {
    let options = Options {
        merge: Some(MergeRule::from_name(merge).ok_or(OptionError::Merge)?),
        four_chance: Some(four_chance),
        ..Options::default()
    };
    options.rules()
}

/// Play can make tiles larger than a given board may hold, so any exact power of two will do here.
fn read_board(values: &[f64], cols: usize) -> Result<Board, BoardError> {
    let rows = values.len().checked_div(cols).unwrap_or(0);
    if !SIDES.contains(&rows) || !SIDES.contains(&cols) || rows * cols != values.len() {
        return Err(BoardError::Size);
    }
    let mut board = Board::empty(rows, cols);
    for (index, (cell, &value)) in board.exponents_mut().iter_mut().zip(values).enumerate() {
        let is_tile = |exponent: &u8| crate::game::board::tile_value(*exponent) as f64 == value;
        let (row, col) = (index / cols, index % cols);
        *cell = (0..=53)
            .find(is_tile)
            .ok_or(BoardError::Tile { row, col })?;
    }
    Ok(board)
}

impl Plain for Verdict {
    fn write(&self, json: &mut String) {
        Object(
            "direction value grade chance reason isBlunder",
            &[
                &self.direction.name(),
                &self.value,
                &self.grade.name(),
                &self.chance,
                &self.reason,
                &self.is_blunder,
            ],
        )
        .write(json);
    }
}
