//! A line's fields, with any words beside them set apart.

use std::ops::Range;

use super::brackets::Piece;
use super::field::{self, Field, Kind};

/// More than a row and the words beside it ever have.
const MOST_WORDS: usize = 80;

pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    pub separator: char,
    /// All of its fields.
    pub whole: Vec<Field<'a>>,
    /// Those that are left without a label before them, or a remark after.
    pub cells: Vec<Field<'a>>,
    pub has_label: bool,
    pub remark: &'a str,
    /// Whether the line before has its separator, as a table's heading does.
    pub is_in_table: bool,
}

impl<'a> Line<'a> {
    pub fn all(pieces: &'a [Piece]) -> Vec<Self> {
        // Several such lines could be boards side by side.
        let packed = pieces
            .iter()
            .filter(|(_, text)| row_separator(text, ";|,").is_some());
        let separators = if packed.count() == 1 { "/;|," } else { "/" };
        let mut lines = Vec::new();
        for (number, text) in pieces {
            let text = text
                .strip_prefix('>')
                .map_or(&**text, |rest| rest.trim_start_matches('>'));
            let rows = after_label(text).unwrap_or(text);
            match row_separator(rows, separators) {
                Some(separator) => {
                    let parts = rows
                        .split(separator)
                        .filter(|part| !part.trim_matches(' ').is_empty());
                    lines.extend(parts.map(|part| Self::new(*number, part)));
                }
                None => lines.push(Self::new(*number, text)),
            }
        }
        for index in 1..lines.len() {
            lines[index].is_in_table = lines[index - 1].text.contains(lines[index].separator);
        }
        lines
    }

    fn new(number: usize, text: &'a str) -> Self {
        let (separator, whole) = field::split(text);
        let mut line = Self {
            number,
            text,
            separator,
            cells: whole.clone(),
            whole,
            has_label: false,
            remark: "",
            is_in_table: false,
        };
        if line.whole.iter().all(Field::is_cell) {
            return line;
        }
        for (has_label, text) in [(false, Some(text)), (true, after_label(text))] {
            let Some(text) = text else { continue };
            let (row, remark) = text.split_at(remark_in(text).unwrap_or(text.len()));
            let (separator, mut cells) = field::split(row);
            let is_row = cells.len() > 1 && cells.iter().all(|field| field.kind != Kind::Word);
            if is_row && (!has_label || cells.iter().any(Field::is_written)) {
                // In a spreadsheet, the other rows have blank fields below the remark's.
                if separator != ' ' && separator != '|' {
                    cells.extend(remark.matches(separator).map(|_| Field::BLANK));
                }
                (line.separator, line.cells, line.has_label, line.remark) =
                    (separator, cells, has_label, remark.trim());
                break;
            }
        }
        line
    }

    /// The places, in characters, of what stands between its spaces.
    pub fn spans(&self) -> Vec<Range<usize>> {
        let (mut spans, mut at) = (Vec::new(), 0);
        for length in self
            .without_remark()
            .split(' ')
            .map(|part| part.chars().count())
        {
            spans.extend((length > 0).then_some(at..at + length));
            at += length + 1;
        }
        spans
    }

    pub fn without_remark(&self) -> &str {
        self.text
            .trim_end()
            .strip_suffix(self.remark)
            .filter(|_| !self.remark.is_empty())
            .unwrap_or(self.text)
    }

    /// Whether it is a row of this width that has a slip in it, and a labelled remark after it.
    pub fn is_slip_with_remark(&self, width: usize) -> bool {
        let Some(label) = self.text.rfind(':') else {
            return false;
        };
        let end = self.text[..label].rfind(' ').unwrap_or(0);
        let (_, cells) = field::split(self.text[..end].trim_end_matches(' '));
        cells.len() == width
            && cells.iter().any(Field::is_written)
            && !self.text[..end].contains(':')
    }

    pub fn has_words_beside(&self) -> bool {
        self.has_label || !self.remark.is_empty()
    }

    /// Whether it has nothing, or only opens or closes a code block.
    pub fn is_empty(&self) -> bool {
        self.whole.is_empty() || self.text.trim_start().starts_with("```")
    }

    /// Whether it is drawn as a table's rule is.
    pub fn is_drawn(&self) -> bool {
        let text = &self.text[..remark_in(self.text).unwrap_or(self.text.len())];
        let is_long = ["---", "|--", "--|", "==", "+-", ":-", "-:", "___"]
            .iter()
            .any(|part| text.contains(part));
        is_long && text.chars().all(|letter| "-=+:|_ \t".contains(letter))
    }
}

/// What follows "Board:" or "row 1 =".
pub(super) fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once([':', '='])?;
    let has_cells = label
        .split([' ', ',', '|', '\t'])
        .filter(|part| Field::new(part).is_written())
        .count()
        > 1;
    (!has_cells && !label.trim().is_empty() && !rest.starts_with("//")).then_some(rest)
}

/// Where words start that can be no cell, nor a slip in one.
fn remark_in(text: &str) -> Option<usize> {
    let starts = text
        .match_indices([' ', '\t', ',', ';', '|'])
        .map(|(at, _)| at + 1);
    starts
        .filter(|&at| !text[at..].starts_with(' '))
        .take(MOST_WORDS)
        .find(|&at| {
            let word = text[at..]
                .split([' ', '\t', ',', ';', '|'])
                .next()
                .unwrap_or_default();
            let letters: String = word
                .chars()
                .take_while(|letter| letter.is_alphabetic())
                .collect();
            let is_prose = letters.len() >= 3 && Field::new(word).kind == Kind::Word;
            is_prose
                || ["#", "//", "<-", "←", "("]
                    .iter()
                    .any(|sign| word.starts_with(sign))
        })
}

/// The one of these characters that parts several rows on this line, if any.
fn row_separator(text: &str, among: &str) -> Option<char> {
    if field::is_cells(text) {
        return None;
    }
    among.chars().find(|&separator| {
        let mut parts = text
            .split(separator)
            .filter(|part| !part.trim_matches(' ').is_empty());
        let is_row =
            |part: &str| field::is_cells(part) && (separator == '/' || !Field::new(part).is_cell());
        // A slash parts nothing else that has cells, so one row is enough to tell.
        let is_slash = separator == '/' && !text.contains(" // ");
        parts.clone().count() > 1
            && if is_slash {
                parts.any(is_row)
            } else {
                parts.all(is_row)
            }
    })
}
