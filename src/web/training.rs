//! The classes behind Learn. None is public API. Progress goes in as its stored text, and comes out as amendments.

use wasm_bindgen::prelude::*;

use super::catalogue::json;
use super::error;
use super::game::Game;
use super::options::read_direction;
use super::plain::{Object, Plain, array, plain};
use crate::collection::amend_progress;
use crate::engine::is_solvable;
use crate::record::{Mistake, Progress};
use crate::training::{self, DRILL_MOVES, LEVELS, Reply};
use crate::{Cell, Replay, Tile};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("training.d.ts");

/// Progress that does not open counts as none, until a change sets it aside.
fn read(progress: &str) -> Progress {
    Progress::parse(progress).unwrap_or_default()
}

fn amend(progress: &str, change: &mut dyn FnMut(&mut Progress)) -> Result<String, JsValue> {
    Ok(json(&[amend_progress(progress, change)]))
}

/// What there is to learn, and how far the player has come.
#[wasm_bindgen(unchecked_return_type = "Overview")]
pub fn overview(progress: &str) -> JsValue {
    let all = training::overview(&read(progress));
    plain(&Object(
        "lessons mistakes levels puzzles drills",
        &[
            &Pairs(all.lessons),
            &all.mistakes,
            &LEVELS.to_vec(),
            &Pairs(all.puzzles),
            &Pairs(all.drills),
        ],
    ))
}

/// Keeps the game's move with this number, from 1, as a puzzle.
#[wasm_bindgen(js_name = noteMistake)]
pub fn note_mistake(
    progress: &str,
    game: &Game,
    number: usize,
    #[wasm_bindgen(unchecked_param_type = "Direction")] better: JsValue,
    date: f64,
) -> Result<String, JsValue> {
    let (mut replay, better) = (Replay::new(game.0.clone()), read_direction(&better)?);
    replay.seek(number.saturating_sub(1));
    let (rules, board) = (*game.0.rules(), *replay.game().board());
    let played = replay
        .next_direction()
        .filter(|_| board.slide(better, rules.merge).moved);
    let ways = [
        played.ok_or_else(|| error("That is no move of this game."))?,
        better,
    ];
    amend(progress, &mut |all| {
        all.note(Mistake::new(rules, board, ways, date as u64))
    })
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
    #[wasm_bindgen(getter, unchecked_return_type = "ExerciseState")]
    pub fn state(&self) -> JsValue {
        let it = &self.0;
        plain(&Object(
            "board rules task tasks isTaskDone isDone isSolved",
            &[
                it.board(),
                it.rules(),
                &it.task(),
                &it.tasks().len(),
                &it.solution().is_none(),
                &it.is_done(),
                &it.is_solved(),
            ],
        ))
    }

    /// Tries a move.
    #[wasm_bindgen(unchecked_return_type = "Reply<any> | null")]
    pub fn answer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(plain(&self.0.answer(read_direction(&direction)?)))
    }

    /// Gives the move away.
    #[wasm_bindgen(unchecked_return_type = "Direction | null")]
    pub fn reveal(&mut self) -> JsValue {
        plain(&self.0.reveal().map(|way| way.name()))
    }

    /// Goes to the next task, and says whether there was one.
    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(&mut self) -> bool {
        self.0.go_on()
    }

    /// Notes the result.
    pub fn record(&self, progress: &str) -> Result<String, JsValue> {
        amend(progress, &mut |all| self.0.record(all))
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
    #[wasm_bindgen(getter, unchecked_return_type = "DrillState")]
    pub fn state(&self) -> JsValue {
        let (it, game) = (&self.0, self.0.game());
        plain(&Object(
            "board rules moves length score isPassed isDone",
            &[
                game.board(),
                game.rules(),
                &game.moves(),
                &DRILL_MOVES,
                &it.score(),
                &it.is_passed(),
                &it.is_done(),
            ],
        ))
    }

    /// Makes a move, given its chance and the best move's.
    #[wasm_bindgen(unchecked_return_type = "Turn | null")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
        chance: Option<f64>,
        best: Option<f64>,
    ) -> Result<JsValue, JsValue> {
        let chances = chance.zip(best).map(<[f64; 2]>::from);
        Ok(plain(&self.0.play(read_direction(&direction)?, chances)))
    }

    /// Notes the result.
    pub fn record(&self, progress: &str) -> Result<String, JsValue> {
        amend(progress, &mut |all| self.0.record(all))
    }
}

/// The analysis board.
#[wasm_bindgen]
pub struct Analysis(training::Analysis);

#[wasm_bindgen]
impl Analysis {
    /// It starts at the game's board.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self(training::Analysis::new(&game.0))
    }

    /// Where it stands.
    #[wasm_bindgen(getter, unchecked_return_type = "AnalysisState")]
    pub fn state(&self) -> JsValue {
        let it = &self.0;
        let line = Vec::from_iter(it.played().map(|turn| turn.direction.name()));
        let spawn = it.played().last().map(|turn| turn.spawn);
        plain(&Object(
            "board rules line spawn landings canRedo isSolvable",
            &[
                it.board(),
                it.rules(),
                &line,
                &spawn,
                &it.landings(),
                &it.can_redo(),
                &is_solvable(it.board()),
            ],
        ))
    }

    /// Puts a tile on a cell, or clears it with 0.
    pub fn set(&mut self, row: u8, col: u8, value: u32) -> Result<(), JsValue> {
        (self.0.set(Cell { row, col }, value.into())).map_err(|cause| error(&cause.message()))
    }

    /// Makes a move.
    #[wasm_bindgen(unchecked_return_type = "Turn | null")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(plain(&self.0.play(read_direction(&direction)?).cloned()))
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

/// It is written as an array.
struct Pair<'a>([&'a dyn Plain; 2]);

impl Plain for Pair<'_> {
    fn write(&self, json: &mut String) {
        array(json, 2, &|json, index| self.0[index].write(json));
    }
}

struct Pairs<A, B>(Vec<(A, B)>);

impl<A: Plain, B: Plain> Plain for Pairs<A, B> {
    fn write(&self, json: &mut String) {
        array(json, self.0.len(), &|json, index| {
            let (first, second) = &self.0[index];
            Pair([first, second]).write(json);
        });
    }
}

impl Plain for Reply {
    fn write(&self, json: &mut String) {
        let named = (self.reason).map(|(fault, ways)| (fault, ways.map(|way| way.name())));
        let reason = named.as_ref().map(|(fault, ways)| Pair([fault, ways]));
        Object(
            "isRight turn board cells reason",
            &[
                &self.is_right,
                &self.turn,
                &self.board,
                &self.cells,
                &reason,
            ],
        )
        .write(json);
    }
}
