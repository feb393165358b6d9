//! Our own save: alone, in a link, or in a message.

use super::{Progress, report};
use crate::Game;
use crate::record::RecordError;

const PREFIX: &str = "t48g";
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
        let (save, rest) = split(start);
        if save.starts_with(&longest) {
            longest = save;
        } else if !longest.starts_with(&save) {
            return true;
        }
        text = rest;
    }
}

pub(super) fn read(text: &str, progress: Progress) -> Result<Game, RecordError> {
    let (save, rest) = split(text);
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
    let places = text.match_indices(PREFIX).map(|(at, _)| text.split_at(at));
    places
        .filter(|(before, _)| !before.ends_with(|letter: char| letter.is_ascii_alphanumeric()))
        .map(|(_, start)| start)
}

/// The save that the text starts with, and what follows it. Mail breaks a long save into lines, and
/// words may follow it. The length in the save's header tells where it ends.
fn split(mut text: &str) -> (String, &str) {
    let (mut save, mut length) = (String::new(), None);
    while length.is_none_or(|length| save.len() < length) {
        text = text.trim_start();
        let end = text.find(|letter| !is_base64(letter)).unwrap_or(text.len());
        if end == 0 {
            break;
        }
        save.push_str(&text[..end]);
        text = &text[end..];
        length = length.or_else(|| sealed_length(&save));
    }
    (save, text)
}

const fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

/// The length in characters that a save's header declares.
fn sealed_length(start: &str) -> Option<usize> {
    let head = start.get(PREFIX.len()..PREFIX.len() + 12)?;
    Some(PREFIX.len() + crate::record::envelope::stated_length(head))
}
