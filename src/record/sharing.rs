//! The message that sends a result to a friend. Its words are the page's.

use super::{Challenge, link_to};
use crate::{Board, Game};

/// What a chat program takes, in UTF-16 units: in one message, and in the caption of a picture.
pub const LONGEST_MESSAGE: usize = 2000;
const LONGEST_CAPTION: usize = 1024;

/// A result, ready to send.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SharedResult {
    /// The words, and then the link on a line of its own.
    pub text: String,
    /// It is empty if there is no page, or if not even the game's start fits.
    pub link: String,
    /// Whether the link holds the score without the moves.
    pub is_claim: bool,
    /// Whether the text is short enough to go with a picture.
    pub fits_caption: bool,
}

impl SharedResult {
    /// Links to `page` with the whole game if that fits a message, and else with its score.
    pub fn new(game: &Game, nickname: &str, words: &str, page: &str) -> Self {
        let length = |text: &str| text.encode_utf16().count();
        let link_for = |challenge: Challenge| {
            let fragment = format!("challenge={}", challenge.signed(nickname).write());
            let fits = |link: &String| length(words) + 1 + length(link) <= LONGEST_MESSAGE;
            Some(link_to(page, &fragment)).filter(|link| !page.is_empty() && fits(link))
        };
        let whole = link_for(Challenge::of(game, usize::MAX));
        let is_whole = whole.is_some() && game.save().len() <= LONGEST_MESSAGE;
        let link = (whole.or_else(|| link_for(Challenge::of(game, 0)))).unwrap_or_default();
        let text = String::from(format!("{words}\n{link}").trim_end());
        Self {
            fits_caption: length(&text) <= LONGEST_CAPTION,
            is_claim: !is_whole && !link.is_empty(),
            text,
            link,
        }
    }
}

/// A board as lines of coloured squares. They show how a game ended, and give away no move.
pub fn squares(board: &Board) -> String {
    let square = |&value: &u64| match value {
        0 => '⬛',
        1..8 => '⬜',
        8..32 => '🟧',
        32..128 => '🟥',
        128..512 => '🟨',
        512 => '🟩',
        1024 => '🟦',
        _ => '🟪',
    };
    let line = |row: &Vec<u64>| String::from_iter(row.iter().map(square));
    Vec::from_iter(board.values().iter().map(line)).join("\n")
}
