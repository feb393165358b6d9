//! Our own save: alone, in a link, or in a message.

use super::{Progress, report};
use crate::Game;
use crate::record::RecordError;
use crate::record::link::{LINK_PREFIX, SAVE_PREFIX as PREFIX, is_base64, split_save};

const FRAGMENT: &str = "#game=";

/// The text from the start of the save on.
pub(super) fn find(text: &str) -> Option<&str> {
    if let Some((_, save)) = text.split_once(FRAGMENT) {
        return Some(save.trim_start());
    }
    save_starts(text).next()
}

/// Whether the text has two different saves. A link's label may repeat its save, or the start of it.
pub(super) fn has_several(mut text: &str) -> bool {
    // A save's version makes a capital of its fifth character, which sets it apart from a word.
    let is_save = |start: &&str| start[PREFIX.len()..].starts_with(char::is_uppercase);
    let mut longest = String::new();
    loop {
        let Some(start) = save_starts(text).find(is_save) else {
            return false;
        };
        let (save, rest) = split_save(start);
        if save.starts_with(&longest) {
            longest = save;
        } else if !longest.starts_with(&save) {
            return true;
        }
        text = rest;
    }
}

pub(super) fn read(text: &str, progress: Progress) -> Result<Game, RecordError> {
    let (save, rest) = split_save(text);
    let game = Game::from_save_with(&save, &[], |index, count| report(progress, index, count));
    // A stray character in the middle of a save is damage, not its end.
    let goes_on = rest.chars().nth(1).is_some_and(is_base64);
    match game {
        Err(RecordError::CutOff) if goes_on => Err(RecordError::Garbled),
        Err(RecordError::Unknown) if PREFIX.starts_with(&save) => Err(RecordError::CutOff),
        game => game,
    }
}

/// The rest of the text, from each word that starts as a save does.
fn save_starts(text: &str) -> impl Iterator<Item = &str> {
    let places = text.match_indices("t48").map(|(at, _)| text.split_at(at));
    places
        .filter(|(before, _)| !before.ends_with(|letter: char| letter.is_ascii_alphanumeric()))
        .map(|(_, start)| start)
        .filter(|start| start.starts_with(PREFIX) || start.starts_with(LINK_PREFIX))
}
