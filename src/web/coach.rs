//! The coach's own wasm file. It is given a board and rules, and has no way to learn a seed.

use wasm_bindgen::prelude::*;

use super::error;
use super::plain::{Object, Plain, to_json};
use crate::coach::{
    Coach, Effort, Examination, Mark, Reason, Report, Review, Table, Thought, Verdict,
};
use crate::game::board::SIDES;
use crate::{Board, BoardError, Direction, MergeRule, OptionError, Options, Rules};

/// The search behind `Coach`. It is no public API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    coach: Coach,
    task: Option<Task>,
    /// The moves graded so far. One engine reviews one game.
    report: Report,
}

enum Task {
    /// With whether a table for the position is missing.
    Rank(Thought, bool),
    Grade(Examination),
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
    ) -> Result<Option<String>, JsValue> {
        let effort = Effort::from_name(effort)
            .ok_or_else(|| error(r#"effort must be "quick", "normal" or "deep""#))?;
        let (board, rules) = read_position(values, cols, merge, four_chance)
            .map_err(|cause| error(&cause.to_string()))?;
        let missing = Table::for_position(&board, &rules)
            .filter(|&table| !self.coach.knows(table) && !board.is_stuck());
        let thought = self.coach.begin(&board, &rules, effort);
        self.task = Some(Task::Rank(thought, missing.is_some()));
        Ok(missing.map(|table| table.name().into()))
    }

    /// Drops any earlier task, and grades the next move of the game under review.
    pub fn examine(
        &mut self,
        values: &[f64],
        cols: usize,
        merge: &str,
        four_chance: f64,
        played: &str,
    ) -> Result<(), JsValue> {
        let (board, rules) = read_position(values, cols, merge, four_chance)
            .map_err(|cause| error(&cause.to_string()))?;
        let examination =
            Direction::from_name(played).and_then(|way| self.coach.examine(&board, &rules, way));
        self.task = Some(Task::Grade(
            examination.ok_or_else(|| error("That move cannot be played."))?,
        ));
        Ok(())
    }

    /// Thinks for a few milliseconds. Gives the answer, as JSON, once it is complete.
    pub fn think(&mut self) -> Option<String> {
        match self.task.as_mut()? {
            Task::Rank(thought, is_missing) => {
                let moves = self.coach.think(thought)?;
                let best = moves.first().map(|first| first.direction.name());
                Some(to_json(&Object(
                    "best moves goal missingData",
                    &[&best, &moves, &thought.goal(), is_missing],
                )))
            }
            Task::Grade(examination) => {
                let review = self.coach.judge(examination)?;
                self.report.add(&review);
                Some(graded(&review, &self.report))
            }
        }
    }

    /// From 0 to 1 while a board is being solved, and 0 otherwise.
    pub fn progress(&self) -> f64 {
        match &self.task {
            Some(Task::Rank(thought, _)) => self.coach.progress(thought).unwrap_or(0.0),
            _ => 0.0,
        }
    }
}

fn read_position(
    values: &[f64],
    cols: usize,
    merge: &str,
    four_chance: f64,
) -> Result<(Board, Rules), OptionError> {
    let options = Options {
        merge: Some(MergeRule::from_name(merge).ok_or(OptionError::Merge)?),
        four_chance: Some(four_chance),
        ..Options::default()
    };
    Ok((read_board(values, cols)?, options.rules()?))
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
            "direction value grade chance",
            &[
                &self.direction.name(),
                &self.value,
                &self.grade.name(),
                &self.chance,
            ],
        )
        .write(json);
    }
}

fn graded(review: &Review, report: &Report) -> String {
    let mark = match review.mark {
        Mark::Forced => "forced",
        Mark::Sound => "sound",
        Mark::Mistake => "mistake",
        Mark::Blunder => "blunder",
    };
    to_json(&Object(
        "best mark reason danger dangerMoves accuracy worst",
        &[
            &review.best.name(),
            &mark,
            &review.reason,
            &review.danger,
            &review.danger_moves,
            &report.accuracy(),
            &report.worst(),
        ],
    ))
}

impl Plain for Reason {
    fn write(&self, json: &mut String) {
        let (kind, figures) = match *self {
            Self::Risk(chances) => ("risk", chances.to_vec()),
            Self::Points(points) => ("points", points.to_vec()),
            Self::Room(cells) => ("room", cells.map(|count| count as f64).to_vec()),
            Self::Corner => ("corner", Vec::new()),
            Self::Order => ("order", Vec::new()),
        };
        Object("kind figures", &[&kind, &figures]).write(json);
    }
}
