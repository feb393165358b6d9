//! The coach's own wasm file. It is given a board and rules, and has no way to learn a seed.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::review::{BranchStep, FirstMoment, Review, steps};
use crate::coach::{self, Coach, Effort, Grade, Hint, PendingHint, Study, Table, Thought};
use crate::game::board::SIDES;
use crate::game::transcript::Transcript;
use crate::web::reason::Reason;
use crate::web::{Js, error, to_js};
use crate::{Board, BoardError, Cell, Direction, MergeRule, OptionError, Options, Rules};

/// The coach's view of one position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// `null` when the game is over.
    best: Option<Direction>,
    /// Every legal direction, best first.
    moves: Vec<Verdict>,
    /// The tile that each `chance` is of. `null` where the coach has no calibrated figure.
    goal: Option<u64>,
    /// Whether it answered by search alone, since its table for the position could not be had.
    missing_data: bool,
    /// With `reasons`: moves that make a tile, if there are any.
    plan: Option<Plan>,
    /// With `reasons`: one run of the plan with made-up new tiles, or of the best move if there is no plan.
    line: Vec<BranchStep>,
    /// With `reasons`: the tiles that the best move's reason is about.
    cells: Vec<Cell>,
    /// With `reasons`: whether every direction surely loses within five moves.
    is_hopeless: bool,
}

/// Played in turn, the moves make the tile at least four times in five, wherever new tiles fall.
#[derive(Serialize, Tsify)]
struct Plan {
    /// One to four, starting with `best`.
    moves: Vec<Direction>,
    tile: u64,
}

/// What the coach makes of one direction.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Verdict {
    direction: Direction,
    /// Higher is better. On boards of up to eight cells it is the points that perfect play can expect from
    /// here. On others it has no unit, and compares only within one analysis.
    value: f64,
    grade: Grade,
    /// From 0 to 1: the chance that the coach's play makes `goal` after this move. It is `null` when `goal` is,
    /// and after a move that breaks up the large tiles, or leaves little hope of keeping them together.
    chance: Option<f64>,
    /// From 0 to 1: how much it gives away beside the best move.
    cost: f64,
    /// With `reasons`: what it does worse than the best move. The best move has a concrete reason against
    /// another, if there is one. A forced move has none.
    reason: Option<Reason>,
    /// With `reasons`: whether its grade is `poor`, so that a review would call it a blunder.
    is_blunder: bool,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Answer {
    Analysis(Analysis),
    Review(Review),
    /// A checked move is no blunder.
    Passed(()),
}

/// A table that the coach would like to have.
#[derive(Serialize, Tsify)]
pub struct MissingTable {
    name: &'static str,
    /// About how long its file is, at a byte a weight. A server may tell only the compressed length.
    size: usize,
}

fn describe(table: Table) -> Js<MissingTable> {
    to_js(&MissingTable {
        name: table.name(),
        size: table.weights(),
    })
}

/// The search behind `Coach`. It is no public API.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    coach: Coach,
    task: Option<Task>,
    /// Whether the position at hand calls for a table that the coach lacks.
    is_table_missing: bool,
}

enum Task {
    Rank(Box<Thought>),
    Hint(Box<PendingHint>),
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
    /// Gives a table that would help, if that is missing.
    pub fn begin(
        &mut self,
        values: &[f64],
        cols: usize,
        merge: &str,
        four_chance: f64,
        effort: &str,
        explains: bool,
    ) -> Result<Option<Ts<MissingTable>>, JsValue> {
        let effort = Effort::from_name(effort)
            .ok_or_else(|| error(r#"effort must be "quick", "normal" or "deep""#))?;
        let (board, rules) = read_position(values, cols, merge, four_chance)?;
        let task = match explains {
            true => Task::Hint(Box::new(self.coach.begin_hint(&board, &rules))),
            false => Task::Rank(Box::new(self.coach.begin(&board, &rules, effort))),
        };
        self.start(task, &board, &rules)
    }

    /// As `begin` with reasons, but the answer is `null` unless this move is a blunder.
    pub fn check(
        &mut self,
        values: &[f64],
        cols: usize,
        merge: &str,
        four_chance: f64,
        direction: &str,
    ) -> Result<Option<Ts<MissingTable>>, JsValue> {
        let direction = Direction::from_name(direction)
            .ok_or_else(|| error(r#"direction must be "left", "right", "up" or "down""#))?;
        let (board, rules) = read_position(values, cols, merge, four_chance)?;
        let check = self.coach.begin_check(&board, &rules, direction);
        self.start(Task::Hint(Box::new(check)), &board, &rules)
    }

    /// Gives the table that the task lacks, if any.
    fn start(
        &mut self,
        task: Task,
        board: &Board,
        rules: &Rules,
    ) -> Result<Option<Ts<MissingTable>>, JsValue> {
        let table = match &task {
            Task::Hint(pending) => pending.table(),
            _ => Table::for_position(board, rules),
        };
        let missing = table.filter(|&table| !self.coach.knows(table) && !board.is_stuck());
        self.task = Some(task);
        self.is_table_missing = missing.is_some();
        missing.map(describe).transpose()
    }

    /// Drops any earlier task, and reviews a game from its `Game.transcript`. It gives what `begin` does.
    pub fn review(
        &mut self,
        transcript: &[u8],
        merge: &str,
        four_chance: f64,
    ) -> Result<Option<Ts<MissingTable>>, JsValue> {
        let rules = read_rules(merge, four_chance).map_err(error)?;
        let study = Transcript::from_bytes(transcript).and_then(|game| Study::new(&rules, &game));
        let study = study.ok_or_else(|| error("Those are not the moves of a game."))?;
        let missing = study.table().filter(|&table| !self.coach.knows(table));
        self.task = Some(Task::Review(Box::new(study)));
        missing.map(describe).transpose()
    }

    /// Thinks for a few milliseconds. Gives the answer once it is complete.
    pub fn think(&mut self) -> Result<Option<Ts<Answer>>, JsValue> {
        self.advance().as_ref().map(to_js).transpose()
    }

    fn advance(&mut self) -> Option<Answer> {
        let analysis = match self.task.as_mut()? {
            Task::Rank(thought) => Analysis::of_ranking(self.coach.think(thought)?, thought.goal()),
            Task::Hint(pending) => match self.coach.advance_hint(pending)? {
                Some(hint) => hint.into(),
                None => return Some(Answer::Passed(())),
            },
            Task::Review(study) => return Some(Answer::Review(self.coach.study(study)?.into())),
        };
        Some(Answer::Analysis(Analysis {
            missing_data: self.is_table_missing,
            ..analysis
        }))
    }

    /// The first moment of the review that is under way, once that is settled.
    #[wasm_bindgen(js_name = firstMoment)]
    pub fn first_moment(&self) -> Result<Option<Ts<FirstMoment>>, JsValue> {
        let Some(Task::Review(study)) = &self.task else {
            return Ok(None);
        };
        let first = study.first_moment().map(|(number, review)| FirstMoment {
            number,
            review: review.clone().into(),
        });
        first.as_ref().map(to_js).transpose()
    }

    /// From 0 to 1 while a board is being solved or a game reviewed, and 0 otherwise.
    pub fn progress(&self) -> f64 {
        let solved = |thought| self.coach.progress(thought).unwrap_or(0.0);
        match &self.task {
            Some(Task::Rank(thought)) => solved(thought),
            Some(Task::Hint(pending)) => pending.solving().map_or(0.0, solved),
            Some(Task::Review(study)) => study.progress(),
            None => 0.0,
        }
    }
}

fn read_position(
    values: &[f64],
    cols: usize,
    merge: &str,
    four_chance: f64,
) -> Result<(Board, Rules), JsValue> {
    let position = || Ok((read_board(values, cols)?, read_rules(merge, four_chance)?));
    position().map_err(error::<OptionError>)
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

impl Analysis {
    fn of_ranking(moves: Vec<coach::Verdict>, goal: Option<u64>) -> Self {
        Self {
            best: moves.first().map(|first| first.direction),
            moves: moves.into_iter().map(Verdict::from).collect(),
            goal,
            missing_data: false,
            plan: None,
            line: Vec::new(),
            cells: Vec::new(),
            is_hopeless: false,
        }
    }
}

impl From<Hint> for Analysis {
    fn from(hint: Hint) -> Self {
        Self {
            plan: (hint.plan).map(|coach::Plan { moves, tile }| Plan { moves, tile }),
            line: steps(hint.line),
            cells: hint.cells,
            is_hopeless: hint.is_hopeless,
            ..Self::of_ranking(hint.moves, hint.goal)
        }
    }
}

impl From<coach::Verdict> for Verdict {
    fn from(verdict: coach::Verdict) -> Self {
        Self {
            direction: verdict.direction,
            value: verdict.value,
            grade: verdict.grade,
            chance: verdict.chance,
            cost: verdict.cost,
            reason: verdict.reason.map(Reason::from),
            is_blunder: verdict.is_blunder,
        }
    }
}
