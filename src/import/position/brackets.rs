//! Cuts text at line ends, and around each innermost pair of brackets that holds a row.

use super::PositionError;
use super::field::{self, Field, Kind, has_digit};

/// Each opener is followed by its closer.
const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
/// Put where an array of rows ends. Like any words, it separates two boards.
const END_OF_ARRAY: &str = "end of array";

pub(super) struct Segment {
    /// The line that it starts on, from 1.
    pub number: usize,
    pub text: String,
    /// Whether it is what a pair of brackets held.
    pub is_bracketed: bool,
}

#[derive(Default)]
struct Scanner {
    segments: Vec<Segment>,
    line_ends: usize,
    /// What the current line has outside its bracketed rows.
    outside: String,
    line_has_rows: bool,
    /// The bracketed rows so far.
    rows: usize,
    /// The closer that each open bracket awaits, and whether the bracket holds rows.
    open: Vec<(char, bool)>,
}

pub(super) fn segments(mut text: &str) -> Result<Vec<Segment>, PositionError> {
    let mut scanner = Scanner::default();
    while let Some(at) = text.find(BRACKETS) {
        scanner.text(&text[..at])?;
        let (bracket, after) = (char::from(text.as_bytes()[at]), &text[at + 1..]);
        let pair = BRACKETS.chunks(2).find(|pair| pair[0] == bracket);
        let mut length = 1;
        match (pair.map(|pair| pair[1]), after.find(BRACKETS)) {
            (Some(closer), Some(end)) if after[end..].starts_with(closer) => {
                length = end + 2;
                scanner.innermost_pair(&text[at..at + length], &text[at + length..])?;
            }
            (Some(closer), _) => scanner.open.push((closer, false)),
            (None, _) => scanner.close(bracket)?,
        }
        text = &text[at + length..];
    }
    scanner.text(text)?;
    scanner.end_line();
    // An array that is cut off may have had more rows.
    if scanner.open.contains(&(']', true)) || scanner.open.contains(&('}', true)) {
        return Err(PositionError::Brackets(scanner.rows));
    }
    Ok(scanner.segments)
}

impl Scanner {
    fn push(&mut self, text: String, is_bracketed: bool) {
        let number = self.line_ends + 1;
        self.segments.push(Segment {
            number,
            text,
            is_bracketed,
        });
    }

    fn text(&mut self, text: &str) -> Result<(), PositionError> {
        let is_number = has_digit(text) && !text.contains(char::is_alphabetic);
        if is_number && self.open.contains(&(']', true)) {
            return Err(PositionError::Brackets(self.rows));
        }
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.outside.push_str(part);
        }
        Ok(())
    }

    /// Drops the code and comments around an array's rows, unless they are a row themselves.
    fn end_line(&mut self) {
        let text = std::mem::take(&mut self.outside);
        let is_in_array = self.line_has_rows || self.open.iter().any(|&(_, has_rows)| has_rows);
        if !is_in_array || has_digit(&text) && field::is_cells(&text) {
            self.push(text, false);
        }
        self.line_has_rows = false;
        self.line_ends += 1;
    }

    /// A pair holds all the rows, one row, one cell, or only text.
    fn innermost_pair(&mut self, pair: &str, after: &str) -> Result<(), PositionError> {
        let inside = &pair[1..pair.len() - 1];
        let is_nested = !self.open.is_empty();
        if !is_nested && inside.contains('\n') && inside.lines().any(is_row_of_matrix) {
            return self.text(&format!("\n{inside}\n"));
        }
        let row = inside.replace(['\n', '\t'], " ");
        let row = without_trailing_comma(&row);
        let (_, fields) = field::split(row);
        let is_number = |field: &&Field| !field.is_blank() && !field.is_word();
        let numbers = fields.iter().filter(is_number).count();
        // The letters of an earlier cell, as in `[1k][2]`, are no words.
        let since_cell = self.outside.chars().rev().take_while(|&each| each != '|');
        let follows_words = since_cell.take(40).any(char::is_alphabetic);
        // Empty cells, even with an unknown mark, are all alike.
        let filled = Vec::from_iter(fields.iter().filter(|field| !field.is_blank()));
        let are_alike = filled.iter().all(|field| field.text == filled[0].text);
        let is_row = match (is_nested, follows_words) {
            (true, _) | (false, false) => numbers > 0 || are_alike,
            (false, true) => numbers * 2 > fields.len() && !pair.starts_with('('),
        };
        let cell = Field::new(row);
        let is_cell = !cell.is_word() || self.outside.ends_with('|') || after.starts_with('[');
        if fields.len() > 1 && is_row {
            self.push(row.into(), true);
            (self.line_has_rows, self.rows) = (true, self.rows + 1);
            if let Some((_, has_rows)) = self.open.last_mut() {
                *has_rows = true;
            }
        } else if fields.len() < 2 && !is_nested && !follows_words && is_cell {
            // `[2] [--]` becomes `|2|.|`, where dashes cannot pass for a rule.
            let cell = if cell.kind == Kind::Mark { "." } else { row };
            let before = self.outside.trim_end();
            self.outside
                .truncate(before.strip_suffix('|').unwrap_or(before).len());
            self.outside.extend(["|", cell, "|"]);
        } else if self.open.last() == Some(&(']', true)) {
            return Err(PositionError::Brackets(self.rows + 1));
        } else {
            return self.text(pair);
        }
        self.line_ends += inside.matches('\n').count();
        Ok(())
    }

    fn close(&mut self, closer: char) -> Result<(), PositionError> {
        match self.open.pop_if(|(awaited, _)| *awaited == closer) {
            Some((_, true)) => {
                self.push(END_OF_ARRAY.into(), false);
                self.line_has_rows = true;
            }
            None if self.line_has_rows && closer != ')' => {
                return Err(PositionError::Brackets(self.rows));
            }
            _ => {}
        }
        Ok(())
    }
}

fn is_row_of_matrix(line: &str) -> bool {
    field::is_cells(line.trim_end_matches(','))
}

/// Programs allow a comma after the last cell. In `[2,,]` it bounds an empty cell instead.
fn without_trailing_comma(row: &str) -> &str {
    let is_full =
        |row: &&str| row.contains(',') && !row.split(',').any(|cell| cell.trim().is_empty());
    let shorter = row.trim_end().strip_suffix(',');
    shorter.filter(is_full).unwrap_or(row)
}
