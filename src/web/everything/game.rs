//! The members of `Game` that playing needs none of.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::import::{Source, read, read_up_to};
use super::refusal::{import_error, verse_error};
use crate::game::transcript::Transcript;
use crate::record::{LONGEST_RECORD, RecordError, Verified};
use crate::web::game::Game;
use crate::web::options::{option_error, read_direction, read_options};
use crate::web::{Js, error, to_js};
use crate::{Board, Direction, Preview, Rules};

#[wasm_bindgen]
impl Game {
    /// Starts a game. A bad or unknown option throws an `Error` that names it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Game, JsValue> {
        let game = crate::Game::new(read_options(&options)?);
        Ok(game.map_err(option_error)?.into())
    }

    /// Opens a save, a link or any import format, and replays its moves. Bad input throws an `Error` with the cause.
    pub fn load(source: &Source) -> Result<Game, JsValue> {
        Ok(read(source, &mut |_| {})?.game.into())
    }

    /// Replays a save. It throws, naming the cause, unless the game was dealt and played from its first
    /// move as `new Game(options)` would be. With no `seed` in `options`, any seed passes.
    pub fn verify(
        source: &Source,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Js<Verified> {
        let options = read_options(&options)?;
        let save =
            read_up_to(source, LONGEST_RECORD)?.ok_or_else(|| error(RecordError::TooLong))?;
        to_js(&crate::Game::verify(save, &options).map_err(error)?)
    }

    /// Rows of tile values, top first, 0 for empty.
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> Js<Board> {
        to_js(self.inner().board())
    }

    /// The moves so far as 2048verse replay text, whose file is that in Latin-1. It throws, naming the
    /// cause, for a game that the format cannot hold.
    #[wasm_bindgen(js_name = toVerse)]
    pub fn to_verse(&self) -> Result<String, JsValue> {
        self.inner().to_verse().map_err(verse_error)
    }

    /// The boards and moves without the seed, for `Coach.review`. Its bytes are no public API.
    pub fn transcript(&self) -> Vec<u8> {
        Transcript::of(&self.inner()).to_bytes()
    }

    /// The tiles that undo goes back to in the end.
    #[wasm_bindgen(getter = startBoard)]
    pub fn start_board(&self) -> Js<Board> {
        to_js(self.inner().start_board())
    }

    /// The rules in force.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> Js<Rules> {
        to_js(self.inner().rules())
    }

    /// The text that decides the new tiles.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> String {
        self.inner().seed().into()
    }

    /// Whether the board holds the target tile or a larger one. It never blocks a move.
    #[wasm_bindgen(getter)]
    pub fn won(&self) -> bool {
        self.inner().is_won()
    }

    /// Whether there is a move to take back.
    #[wasm_bindgen(getter = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.inner().can_undo()
    }

    /// Whether there is a move that was taken back, and not replaced.
    #[wasm_bindgen(getter = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.inner().can_redo()
    }

    /// The sum of every tile made by a merge.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.inner().score() as f64
    }

    /// The number of moves that led to this board.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> f64 {
        self.inner().moves() as f64
    }

    /// Whether no direction changes the board.
    #[wasm_bindgen(getter)]
    pub fn over(&self) -> bool {
        self.inner().is_over()
    }

    /// How often a move was taken back.
    #[wasm_bindgen(getter)]
    pub fn undos(&self) -> f64 {
        self.inner().undos() as f64
    }

    /// Whether the game began from a given board.
    #[wasm_bindgen(getter)]
    pub fn custom(&self) -> bool {
        self.inner().is_custom()
    }

    /// Whether the seed dealt every tile, and every move is kept.
    #[wasm_bindgen(getter)]
    pub fn verified(&self) -> bool {
        self.inner().is_verified()
    }

    /// Whether the coach has helped.
    #[wasm_bindgen(getter)]
    pub fn assisted(&self) -> bool {
        self.inner().is_assisted()
    }

    /// The slide alone, with no new tile. It changes nothing.
    pub fn preview(&self, direction: Ts<Direction>) -> Js<Preview> {
        to_js(&self.inner().preview(read_direction(direction)?))
    }
}

/// Rebuilds a game that a worker has replayed, without replaying it again. It is no public API.
#[wasm_bindgen]
pub fn resume(save: &str, checkpoints: &[u8]) -> Result<Game, JsValue> {
    Ok(crate::Game::resume(save, checkpoints)
        .map_err(import_error)?
        .into())
}

/// Whether the kept moves account for the whole score, wherever the tiles came from. It is no public API.
#[wasm_bindgen(js_name = isScoreWhole)]
pub fn is_score_whole(game: &Game) -> bool {
    game.inner().is_score_whole()
}

/// The date whose daily game has this game's tiles. It is no public API.
#[wasm_bindgen(js_name = dailyDate)]
pub fn daily_date(game: &Game) -> Option<String> {
    let game = game.inner();
    let date = crate::daily_date(game.rules(), game.seed());
    date.filter(|_| !game.is_custom()).map(Into::into)
}

/// The save of that date's game, before any move. It is no public API.
#[wasm_bindgen(js_name = dailyStart)]
pub fn daily_start(date: &str) -> String {
    crate::Game::deal(crate::Rules::default(), crate::daily_seed(date), None).save()
}
