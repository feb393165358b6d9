//! The classes behind Learn. None is public API. Progress goes in and comes out as its stored text.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::record::{Mistake, Progress};
use crate::training::{self, DRILL_MOVES, LEVELS};
use crate::web::game::{Game, MoveResult};
use crate::web::options::read_direction;
use crate::web::reason::Reason;
use crate::web::{Js, error, to_js};
use crate::{Board, Cell, Direction, Replay, Rules, Turn};

/// `training::Overview` explains each field.
#[derive(Serialize, Tsify)]
pub struct Overview {
    lessons: Vec<(&'static str, bool)>,
    mistakes: usize,
    levels: Vec<&'static str>,
    puzzles: Vec<(&'static str, Vec<u64>)>,
    drills: Vec<(&'static str, Option<f64>)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseState {
    board: Board,
    rules: Rules,
    task: usize,
    tasks: usize,
    is_task_done: bool,
    is_done: bool,
    is_solved: bool,
}

/// What came of a move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    is_right: bool,
    turn: Turn,
    board: Board,
    cells: Vec<Cell>,
    /// With the worse move, and the better one.
    reason: Option<(Reason, [Direction; 2])>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrillState {
    board: Board,
    rules: Rules,
    moves: u64,
    length: u64,
    score: Option<f64>,
    is_passed: bool,
    is_done: bool,
}

fn read(progress: &str) -> Progress {
    Progress::parse(progress).unwrap_or_default()
}

fn changed(progress: &str, change: impl FnOnce(&mut Progress)) -> String {
    let mut progress = read(progress);
    change(&mut progress);
    progress.write()
}

/// What there is to learn, and how far the player has come.
#[wasm_bindgen]
pub fn overview(progress: &str) -> Js<Overview> {
    let overview = training::overview(&read(progress));
    to_js(&Overview {
        lessons: overview.lessons,
        mistakes: overview.mistakes,
        levels: LEVELS.into(),
        puzzles: overview.puzzles,
        drills: overview.drills,
    })
}

/// Progress that has only the game's move with this number, from 1, as a puzzle. Merge it into the player's.
#[wasm_bindgen(js_name = noteMistake)]
pub fn note_mistake(
    game: &Game,
    number: usize,
    better: Ts<Direction>,
    date: f64,
) -> Result<String, JsValue> {
    let (mut replay, better) = (Replay::new(game.inner().clone()), read_direction(better)?);
    replay.seek(number.saturating_sub(1));
    let (rules, board) = (*replay.game().rules(), *replay.game().board());
    let played = (replay.next_direction()).filter(|_| board.slide(better, rules.merge).moved);
    let played = played.ok_or_else(|| error("That is no move of this game."))?;
    let mistake = Mistake::new(rules, board, [played, better], date as u64);
    Ok(changed("", |progress| progress.note(mistake)))
}

/// A lesson or a puzzle.
#[wasm_bindgen]
pub struct Exercise(training::Exercise);

#[wasm_bindgen]
impl Exercise {
    /// The lesson with this name.
    pub fn lesson(name: &str) -> Option<Self> {
        training::Exercise::lesson(name).map(Self)
    }

    /// The next puzzle of this theme and level.
    pub fn puzzle(theme: &str, level: &str, progress: &str) -> Option<Self> {
        training::Exercise::puzzle(theme, level, &read(progress)).map(Self)
    }

    /// The next of the player's own mistakes.
    pub fn mistake(progress: &str) -> Option<Self> {
        training::Exercise::mistake(&read(progress)).map(Self)
    }

    /// Where it stands.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> Js<ExerciseState> {
        let exercise = &self.0;
        to_js(&ExerciseState {
            board: *exercise.board(),
            rules: *exercise.rules(),
            task: exercise.task(),
            tasks: exercise.tasks().len(),
            is_task_done: exercise.solution().is_none(),
            is_done: exercise.is_done(),
            is_solved: exercise.is_solved(),
        })
    }

    /// Tries a move.
    pub fn answer(&mut self, direction: Ts<Direction>) -> Result<Option<Ts<Reply>>, JsValue> {
        let reply = (self.0.answer(read_direction(direction)?)).map(|reply| Reply {
            is_right: reply.is_right,
            turn: reply.turn,
            board: reply.board,
            cells: reply.cells,
            reason: reply.reason.map(|(fault, ways)| (fault.into(), ways)),
        });
        reply.as_ref().map(to_js).transpose()
    }

    /// Gives the move away.
    pub fn reveal(&mut self) -> Result<Option<Ts<Direction>>, JsValue> {
        self.0.reveal().as_ref().map(to_js).transpose()
    }

    /// Goes to the next task, and says whether there was one.
    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(&mut self) -> bool {
        self.0.go_on()
    }

    /// Notes the result.
    pub fn record(&self, progress: &str) -> String {
        changed(progress, |progress| self.0.record(progress))
    }
}

/// An endgame drill.
#[wasm_bindgen]
pub struct Drill(training::Drill);

#[wasm_bindgen]
impl Drill {
    /// The drill with this name.
    pub fn start(name: &str, seed: &str) -> Option<Self> {
        training::Drill::new(name, seed).map(Self)
    }

    /// Where it stands.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> Js<DrillState> {
        let (drill, game) = (&self.0, self.0.game());
        to_js(&DrillState {
            board: *game.board(),
            rules: *game.rules(),
            moves: game.moves(),
            length: DRILL_MOVES,
            score: drill.score(),
            is_passed: drill.is_passed(),
            is_done: drill.is_done(),
        })
    }

    /// Makes a move, given its chance and the best move's.
    pub fn play(
        &mut self,
        direction: Ts<Direction>,
        chance: Option<f64>,
        best: Option<f64>,
    ) -> Js<MoveResult> {
        let chances = chance.zip(best).map(<[f64; 2]>::from);
        to_js(&MoveResult(
            self.0.play(read_direction(direction)?, chances),
        ))
    }

    /// Notes the result.
    pub fn record(&self, progress: &str) -> String {
        changed(progress, |progress| self.0.record(progress))
    }
}
