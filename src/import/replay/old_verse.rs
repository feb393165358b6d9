//! 2048verse's first replay format: `replay`, and then one character for each tile.

use super::verse::STARTING_TILES;
use super::{
    CLOCKWISE, Fault, Imported, Move, Progress, Recording, VerseError, before_fence, line_starts,
};
use crate::MOVE_LIMIT;

/// The records from 127 to 159. Those below are ASCII.
const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// A record has two bits for a row, and two for a column.
const LONGEST_SIDE: usize = 4;

pub(crate) struct Found<'a> {
    size: [usize; 2],
    records: &'a str,
    /// Whether it is plainly a replay, and not a sentence that starts with that word.
    pub is_marked: bool,
}

pub(crate) fn find(text: &str) -> Option<Found<'_>> {
    line_starts(text).find_map(|text| {
        let rest = text.strip_prefix("replay")?;
        let parted = rest.strip_prefix(['_', ':']);
        let (size, records) = match parted.map(|rest| (rest, rest.as_bytes())) {
            Some((rest, [rows @ b'0'..=b'9', b'x', cols @ b'0'..=b'9', ..])) => (
                [rows, cols].map(|digit| usize::from(digit - b'0')),
                &rest[3..],
            ),
            _ => ([LONGEST_SIDE; 2], parted.unwrap_or(rest)),
        };
        let is_opening = |byte: &u8| (32..64).contains(byte);
        let opens = records
            .as_bytes()
            .get(..STARTING_TILES)?
            .iter()
            .all(is_opening);
        opens.then(|| Found {
            size,
            records: before_fence(records),
            is_marked: rest.starts_with('_'),
        })
    })
}

pub(crate) fn read(found: &Found, progress: Progress) -> Result<Imported, VerseError> {
    if !found
        .size
        .iter()
        .all(|side| (2..=LONGEST_SIDE).contains(side))
    {
        return Err(VerseError::Size);
    }
    // Mail wraps it into lines, and a blank one ends it.
    let end = ["\n\n", "\n\r\n", "\r\r"]
        .iter()
        .filter_map(|gap| found.records.find(gap))
        .min();
    let records = found.records[..end.unwrap_or(found.records.len())]
        .trim_end_matches(['\n', '\r', '\t', '\u{1a}']);
    let letters = || {
        records
            .chars()
            .filter(|letter| !matches!(letter, '\n' | '\r'))
    };
    if records.len() > MOVE_LIMIT && letters().count() > MOVE_LIMIT + STARTING_TILES {
        return Err(VerseError::TooLong);
    }
    let mut recording = Recording::new(found.size[0], found.size[1]);
    for (index, letter) in letters().enumerate() {
        let number = match letter {
            ' '..='~' => Some(letter as usize),
            _ => CODE_PAGE_850
                .chars()
                .position(|each| each == letter)
                .map(|place| 127 + place),
        };
        let number = number.ok_or(VerseError::Digit(
            (index + 1).saturating_sub(STARTING_TILES),
            letter,
        ))?;
        let record = Move::new(
            CLOCKWISE[number / 32 - 1],
            number & 3,
            number >> 2 & 3,
            number & 16 != 0,
        );
        if index < STARTING_TILES {
            recording.place(record)?;
        } else {
            recording.push(record, 0);
        }
    }
    // A space is a record. At the very end, one that cannot be played is only a space.
    let padding = records.len() - records.trim_end_matches(' ').len();
    match recording.play(progress) {
        Err(Fault::Move(number) | Fault::Tile(number))
            if number + padding > recording.moves.len() =>
        {
            recording.truncate(number - 1);
            Ok(recording.play(progress)?)
        }
        played => Ok(played?),
    }
}
