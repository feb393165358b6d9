//! GNOME 2048's save: a line with the counts of rows and columns, then the rows, then the score.

use super::{Imported, PositionError, Refusal, game_from, position, whole_number};
use crate::record::save::LARGEST_START_COUNT;

/// Gives `None` unless the text has that shape. A title may stand above it, and words below.
pub(super) fn read(text: &str) -> Option<Result<Imported, Refusal>> {
    let text = position::normalize(text);
    let mut lines = (text.lines())
        .map(|line| Vec::from_iter(line.split_whitespace()))
        .filter(|words| !words.is_empty());
    let is_numbers = |words: &Vec<&str>| {
        words.len() > 1 && words.iter().all(|word| whole_number(word).is_some())
    };
    let [rows, cols] = lines.find(is_numbers)?[..] else {
        return None;
    };
    let size: [usize; 2] = [rows.parse().ok()?, cols.parse().ok()?];
    let mut rows = Vec::new();
    while rows.len() < size[0] {
        let words = lines.next().unwrap_or_default();
        if words.is_empty() || words.len() != size[1] {
            // Where the size cannot be a row, this is a save that lacks some of its board.
            let is_short = size[1] > 2 && !rows.is_empty();
            let is_row = words.iter().all(|word| whole_number(word).is_some());
            let (row, cells, usual) = (rows.len() + 1, words.len(), size[1]);
            let cause = PositionError::Ragged { row, cells, usual };
            return (is_short && is_row).then(|| Err(cause.into()));
        }
        rows.push(words.join(" "));
    }
    let [score] = lines.next()?[..] else {
        return None;
    };
    let score = whole_number(score).filter(|&score| score <= LARGEST_START_COUNT)?;
    if rows.is_empty() || lines.any(|words| is_numbers(&words)) {
        return None;
    }
    match position::read(&rows.join("\n")) {
        // The position reader took one of the lines for words.
        Ok(board) if [board.rows(), board.cols()] != size => None,
        read => Some(read.map(|board| game_from(board, score, &[]).into())),
    }
}
