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
    let (before, _) = text.split_once(PREFIX)?;
    (!before.ends_with(char::is_alphanumeric)).then(|| &text[before.len()..])
}

/// Mail breaks a long save into lines, and words may follow it. Its own length tells which is which.
pub(super) fn read(text: &str, progress: Progress) -> Result<Game, RecordError> {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let is_foreign = |letter: char| !is_letter(letter) && !letter.is_whitespace();
    let run = &text[..text.find(is_foreign).unwrap_or(text.len())];
    let (mut save, mut length) = (String::new(), None);
    for word in run.split_whitespace() {
        save.push_str(word);
        length = length.or_else(|| sealed_length(&save));
        if length.is_some_and(|length| save.len() >= length) {
            break;
        }
    }
    let game = Game::from_save_with(&save, &[], |index, count| report(progress, index, count));
    // A stray character in the middle of a save is damage, not its end.
    let goes_on = text[run.len()..].chars().nth(1).is_some_and(is_letter);
    match game {
        Err(RecordError::CutOff) if goes_on => Err(RecordError::Garbled),
        Err(RecordError::Unknown) if PREFIX.starts_with(&save) => Err(RecordError::CutOff),
        game => game,
    }
}

/// How many characters the save that starts so says that it has.
fn sealed_length(start: &str) -> Option<usize> {
    let head = start.get(PREFIX.len()..PREFIX.len() + 12)?;
    Some(PREFIX.len() + crate::record::envelope::stated_length(head))
}
