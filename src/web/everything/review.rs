//! Reviews, as they are kept beside their games. None of it is public API.

use wasm_bindgen::prelude::*;

use crate::collection;
use crate::library::Amendment;
use crate::record::KeptReview;
use crate::web::game::Game;
use crate::web::{Js, to_js};

/// Where this game's review is kept.
#[wasm_bindgen(js_name = reviewKey)]
pub fn review_key(game: &Game) -> String {
    collection::review_key(&game.inner())
}

/// Keeps a review, given its deflated answer.
#[wasm_bindgen(js_name = keepReview)]
pub fn keep_review(game: &Game, accuracy: f64, answer: Vec<u8>) -> Js<Amendment> {
    let steps = vec![collection::keep_review(
        &game.inner(),
        &KeptReview { accuracy, answer },
    )];
    to_js(&Amendment::Write { steps })
}

/// The deflated answer in a stored review, if it has one.
#[wasm_bindgen(js_name = openReview)]
pub fn open_review(text: &str) -> Option<Vec<u8>> {
    Some(KeptReview::parse(text).ok()?.answer).filter(|answer| !answer.is_empty())
}
