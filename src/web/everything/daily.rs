//! The daily game's number and medals, and what a shared result is made of. None of it is public API.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::collection::{Contest, Medal};
use crate::record::{self, SharedResult};
use crate::web::game::Game;
use crate::web::{Js, to_js};

/// The medal that a tile has earned, and the next one with the tile that earns it.
#[derive(Serialize, Tsify)]
pub struct MedalProgress {
    earned: Option<Medal>,
    next: Option<(Medal, u64)>,
}

/// How far a daily game with this largest tile has come.
#[wasm_bindgen(js_name = medalProgress)]
pub fn medal_progress(tile: f64) -> Js<MedalProgress> {
    to_js(&MedalProgress {
        earned: Medal::earned_by(tile as u64),
        next: Medal::after(tile as u64).map(|medal| (medal, medal.tile())),
    })
}

/// Each medal with the tile that earns it.
#[derive(Serialize, Tsify)]
pub struct Medals(Vec<(Medal, u64)>);

/// Every medal, the lowest first.
#[wasm_bindgen]
pub fn medals() -> Js<Medals> {
    to_js(&Medals(Medal::ALL.map(|it| (it, it.tile())).into()))
}

/// The number of that date's game, if it has one.
#[wasm_bindgen(js_name = dailyNumber)]
pub fn daily_number(date: &str) -> Option<u32> {
    crate::daily_number(date)
}

/// How the player's score stands against a friend's.
#[wasm_bindgen(js_name = contestOf)]
pub fn contest_of(score: f64, is_over: bool, theirs: f64) -> Js<Contest> {
    to_js(&Contest::of(score as u64, is_over, theirs as u64))
}

/// The game's board as lines of coloured squares.
#[wasm_bindgen]
pub fn squares(game: &Game) -> String {
    record::squares(game.inner().board())
}

/// These words and a link to the game, in one chat message.
#[wasm_bindgen(js_name = sharedResult)]
pub fn shared_result(game: &Game, nickname: &str, words: &str, page: &str) -> Js<SharedResult> {
    to_js(&SharedResult::new(&game.inner(), nickname, words, page))
}

/// The link to a page with this fragment, if it fits a chat message.
#[wasm_bindgen(js_name = linkTo)]
pub fn link_to(page: &str, fragment: &str) -> Option<String> {
    Some(record::link_to(page, fragment)).filter(|link| link.len() <= record::LONGEST_MESSAGE)
}

/// What a link would carry of this nickname.
#[wasm_bindgen(js_name = cleanNickname)]
pub fn clean_nickname(text: &str) -> String {
    record::clean_nickname(text)
}
