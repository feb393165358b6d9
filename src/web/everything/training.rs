//! The classes behind Learn. None is public API. Progress goes in and comes out as its stored text.

use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::coach::Grade;
use crate::record::{Mistake, Progress};
use crate::training::{self, Chapter, DRILL_MOVES, Goal, Orientation, TaskOutcome};
use crate::web::game::{Game, MoveResult};
use crate::web::options::{read_board, read_direction};
use crate::web::reason::Reason;
use crate::web::{Js, error, to_js};
use crate::{Board, Cell, Direction, Replay, Rules, Turn};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Array, typescript_type = "readonly { direction: Direction, grade: string }[]")]
    pub type Grades;

    #[wasm_bindgen(extends = Array, typescript_type = "readonly (readonly (readonly number[])[])[]")]
    pub type Boards;
}

/// What Learn's first screen shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    chapters: Vec<Chapter>,
    up_next: UpNext,
    next_goal: u64,
    drills: Vec<(&'static str, Option<f64>)>,
}

/// The suggestion, with its first board.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum UpNext {
    Lesson {
        name: &'static str,
        board: Board,
    },
    #[serde(rename_all = "camelCase")]
    Practice {
        topic: &'static str,
        count: usize,
        /// How many are the player's own mistakes.
        own: usize,
        is_from_games: bool,
        board: Board,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseState {
    board: Board,
    rules: Rules,
    goal: Goal,
    moves_left: usize,
    task: usize,
    tasks: usize,
    outcome: TaskOutcome,
    is_done: bool,
    is_solved: bool,
    is_own_mistake: bool,
    ways: Ways,
    #[tsify(type = r#""topLeft" | "topRight" | "bottomLeft" | "bottomRight""#)]
    corner: &'static str,
    #[tsify(type = r#""top" | "bottom" | "left" | "right""#)]
    edge: &'static str,
}

/// What each direction of the exercise as it is written has become.
#[derive(Serialize, Tsify)]
pub struct Ways {
    left: Direction,
    right: Direction,
    up: Direction,
    down: Direction,
}

/// What came of a move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    is_accepted: bool,
    /// The move, and after a wrong one up to two more.
    line: Vec<ReplyStep>,
    /// On the line's first board.
    cells: Vec<Cell>,
    fault: Option<ReplyFault>,
}

#[derive(Serialize, Tsify)]
pub struct ReplyStep {
    turn: Turn,
    board: Board,
}

/// Why a move was not accepted.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReplyFault {
    Goal,
    Reason { reason: Reason, better: Direction },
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

fn read_grades(grades: &Grades) -> Result<Vec<(Direction, Grade)>, JsValue> {
    let read_one = |verdict: JsValue| {
        let field = |name: &str| Reflect::get(&verdict, &name.into());
        let name = field("grade")?.as_string();
        let mut all = [Grade::Best, Grade::Close, Grade::Worse, Grade::Poor].into_iter();
        let grade = all.find(|it| Some(it.name()) == name.as_deref());
        let direction = read_direction(Ts::new_unchecked(field("direction")?))?;
        Ok((direction, grade.ok_or_else(|| error("That is no grade."))?))
    };
    grades.iter().map(read_one).collect()
}

/// The corner and the edge where the player of these boards builds, from 0 to 7.
#[wasm_bindgen(js_name = orientationOf)]
pub fn orientation_of(boards: &Boards) -> usize {
    let read_one = |rows: JsValue| Board::from_values(&read_board(&rows).ok()?).ok();
    Orientation::of(&Vec::from_iter(boards.iter().filter_map(read_one))).number()
}

/// What there is to learn, how far the player has come, and what to do next.
#[wasm_bindgen]
pub fn overview(progress: &str, now: f64, best_tile: f64, orientation: usize) -> Js<Overview> {
    let (progress, orientation) = (read(progress), Orientation::new(orientation));
    let up_next = match training::up_next(&progress, now as u64, best_tile as u64) {
        training::UpNext::Lesson(name) => {
            let lesson = training::Exercise::lesson(name).expect_throw("the path's lessons exist");
            let board = orientation.board(lesson.board());
            UpNext::Lesson { name, board }
        }
        training::UpNext::Practice {
            topic,
            is_from_games,
        } => {
            let set = training::practice_set(topic, &progress, now as u64, orientation);
            UpNext::Practice {
                topic,
                count: set.len(),
                own: set.iter().filter(|it| it.is_own_mistake()).count(),
                is_from_games,
                board: *set[0].board(),
            }
        }
    };
    let overview = training::overview(&progress);
    to_js(&Overview {
        chapters: overview.chapters,
        up_next,
        next_goal: training::next_goal(best_tile as u64),
        drills: overview.drills,
    })
}

/// The exercises for a chapter or a theme, due mistakes first. There are none for another name.
#[wasm_bindgen(js_name = practiceSet)]
pub fn practice_set(topic: &str, progress: &str, now: f64, orientation: usize) -> Vec<Exercise> {
    let orientation = Orientation::new(orientation);
    let set = training::practice_set(topic, &read(progress), now as u64, orientation);
    set.into_iter().map(Exercise).collect()
}

/// Progress that has only the kind of reason that cost most in a game. Merge it into the player's.
#[wasm_bindgen(js_name = noteHabit)]
pub fn note_habit(kind: &str, now: f64) -> String {
    changed("", |progress| {
        training::note_habit(progress, kind, now as u64)
    })
}

/// The lesson for a kind of reason.
#[wasm_bindgen(js_name = lessonFor)]
pub fn lesson_for(kind: &str) -> String {
    training::remedy(kind).0.into()
}

/// The theme of puzzles for a kind of reason.
#[wasm_bindgen(js_name = topicFor)]
pub fn topic_for(kind: &str) -> String {
    training::remedy(kind).1.into()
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
    Ok(changed("", |progress| {
        training::note_mistake(progress, mistake)
    }))
}

/// A lesson or a puzzle.
#[wasm_bindgen]
pub struct Exercise(training::Exercise);

#[wasm_bindgen]
impl Exercise {
    /// The lesson with this name.
    pub fn lesson(name: &str, orientation: usize) -> Option<Self> {
        let lesson = training::Exercise::lesson(name)?;
        Some(Self(lesson.turned(Orientation::new(orientation))))
    }

    /// Where it stands.
    #[wasm_bindgen(getter)]
    pub fn state(&self) -> Js<ExerciseState> {
        let exercise = &self.0;
        let [left, right, up, down] =
            Direction::ALL.map(|way| exercise.orientation().direction(way));
        let is_towards = |way| [left, up].contains(&way);
        to_js(&ExerciseState {
            board: *exercise.board(),
            rules: *exercise.rules(),
            goal: exercise.goal(),
            moves_left: exercise.moves_left(),
            task: exercise.task(),
            tasks: exercise.tasks().len(),
            outcome: exercise.outcome(),
            is_done: exercise.is_done(),
            is_solved: exercise.is_solved(),
            is_own_mistake: exercise.is_own_mistake(),
            ways: Ways {
                left,
                right,
                up,
                down,
            },
            corner: match [Direction::Up, Direction::Left].map(is_towards) {
                [true, true] => "topLeft",
                [true, false] => "topRight",
                [false, true] => "bottomLeft",
                [false, false] => "bottomRight",
            },
            edge: match up {
                Direction::Up => "top",
                Direction::Down => "bottom",
                sideways => sideways.name(),
            },
        })
    }

    /// Tries a move, given the judge's grades for the board.
    pub fn answer(
        &mut self,
        direction: Ts<Direction>,
        grades: &Grades,
    ) -> Result<Option<Ts<Reply>>, JsValue> {
        self.0.set_grades(read_grades(grades)?);
        let Some(reply) = self.0.answer(read_direction(direction)?) else {
            return Ok(None);
        };
        let steps = [(reply.turn, reply.board)].into_iter().chain(reply.sequel);
        let fault = match reply.reason {
            Some((fault, [_, better])) => ReplyFault::Reason {
                reason: fault.into(),
                better,
            },
            None => ReplyFault::Goal,
        };
        to_js(&Reply {
            is_accepted: reply.is_right,
            line: steps
                .map(|(turn, board)| ReplyStep { turn, board })
                .collect(),
            cells: reply.cells,
            fault: (!reply.is_right).then_some(fault),
        })
        .map(Some)
    }

    /// Gives away a move towards the goal.
    pub fn reveal(&mut self, grades: &Grades) -> Result<Option<Ts<Direction>>, JsValue> {
        self.0.set_grades(read_grades(grades)?);
        self.0.reveal().as_ref().map(to_js).transpose()
    }

    /// Starts the current task again.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Goes to the next task, and says whether there was one.
    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(&mut self) -> bool {
        self.0.go_on()
    }

    /// Notes the result.
    pub fn record(&self, progress: &str, now: f64) -> String {
        changed(progress, |progress| self.0.record_at(progress, now as u64))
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

    /// Makes a move, given the cost that the coach puts on it.
    pub fn play(&mut self, direction: Ts<Direction>, cost: Option<f64>) -> Js<MoveResult> {
        to_js(&MoveResult(self.0.play(read_direction(direction)?, cost)))
    }

    /// Notes the result.
    pub fn record(&self, progress: &str) -> String {
        changed(progress, |progress| self.0.record(progress))
    }
}
