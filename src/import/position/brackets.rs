//! Turns a program's arrays into lines: each innermost pair of brackets that holds cells is one.

use super::PositionError;
use super::field::{self, Field, Kind};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// Stands where an array of rows ends, and parts boards as any words do.
const END: &str = "end of array";

/// A piece of text, with the number of the line that it starts on.
pub(super) type Piece = (usize, String);

#[derive(Default)]
struct Cutter {
    pieces: Vec<Piece>,
    number: usize,
    /// What the current line has outside its rows.
    rest: String,
    has_rows: bool,
    /// The innermost pairs so far that held numbers.
    pairs: usize,
    /// The brackets that are open, each with whether it has rows of its own.
    open: Vec<(char, bool)>,
}

pub(super) fn lines(mut text: &str) -> Result<Vec<Piece>, PositionError> {
    let mut cutter = Cutter {
        number: 1,
        ..Cutter::default()
    };
    let is_bracket = |letter| OPENERS.contains(&letter) || CLOSERS.contains(&letter);
    while let Some(at) = text.find(is_bracket) {
        let (bracket, after) = (char::from(text.as_bytes()[at]), &text[at + 1..]);
        cutter.pass(&text[..at])?;
        text = after;
        let Some(kind) = OPENERS.iter().position(|&each| each == bracket) else {
            cutter.close(bracket)?;
            continue;
        };
        match after
            .find(is_bracket)
            .filter(|&end| after[end..].starts_with(CLOSERS[kind]))
        {
            Some(end) => {
                cutter.pair(bracket, &after[..end], CLOSERS[kind])?;
                text = &after[end + 1..];
            }
            None => cutter.open.push((bracket, false)),
        }
    }
    cutter.pass(text)?;
    cutter.end_line();
    // An array that is cut off may have had more rows.
    if cutter.pairs > 0
        && cutter
            .open
            .iter()
            .any(|&(bracket, has_rows)| bracket != '(' && has_rows)
    {
        return Err(PositionError::Brackets(cutter.pairs));
    }
    Ok(cutter.pieces)
}

impl Cutter {
    /// Takes text that is in no innermost pair.
    fn pass(&mut self, text: &str) -> Result<(), PositionError> {
        let is_stray = text.contains(|letter: char| letter.is_ascii_digit())
            && !text.contains(char::is_alphabetic);
        if is_stray && self.open.contains(&('[', true)) {
            return Err(PositionError::Brackets(self.pairs));
        }
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
                self.number += 1;
            }
            self.rest.push_str(part);
        }
        Ok(())
    }

    fn end_line(&mut self) {
        let rest = std::mem::take(&mut self.rest);
        let is_in_array = std::mem::take(&mut self.has_rows) || self.open.iter().any(|open| open.1);
        let is_row =
            || field::is_cells(&rest) && rest.contains(|letter: char| letter.is_ascii_digit());
        if !is_in_array || is_row() {
            self.pieces.push((self.number, rest));
        }
    }

    fn pair(&mut self, opener: char, inside: &str, closer: char) -> Result<(), PositionError> {
        let follows_words = self.rest.chars().rev().take(40).any(char::is_alphabetic);
        let row = inside.replace(['\n', '\t'], " ");
        // Programs allow a comma after the last cell.
        let shorter = row.trim_end().strip_suffix(',');
        let is_whole = |row: &&str| {
            field::split(row)
                .1
                .iter()
                .filter(|field| !field.is_blank())
                .count()
                > row.matches(',').count().max(1)
        };
        let row = shorter.filter(is_whole).unwrap_or(&row);
        let (_, fields) = field::split(row);
        let numbers = fields
            .iter()
            .filter(|field| !field.is_blank() && field.kind != Kind::Word)
            .count();
        let is_outermost = self.open.is_empty();
        let is_aside = opener == '(' && is_outermost && follows_words;
        if is_outermost
            && inside.contains('\n')
            && inside
                .lines()
                .any(|line| field::is_cells(line.trim_end_matches(',')))
        {
            // One pair around all of the rows.
            return self.pass(&format!("\n{inside}\n"));
        } else if fields.len() > 1
            && (numbers > 0
                || !is_outermost && fields.iter().all(|field| field.text == fields[0].text))
            && !is_aside
            && (numbers * 2 > fields.len() || !is_outermost || !follows_words)
        {
            self.pieces.push((self.number, row.into()));
            (self.has_rows, self.pairs) = (true, self.pairs + 1);
            if let Some(open) = self.open.last_mut() {
                open.1 = true;
            }
        } else if !follows_words
            && fields.len() < 2
            && Field::new(row).kind != Kind::Word
            && is_outermost
        {
            // Each cell has its own brackets.
            let before = self.rest.trim_end();
            self.rest
                .truncate(before.strip_suffix('|').unwrap_or(before).len());
            self.rest.extend(["|", row, "|"]);
        } else if self.open.last() == Some(&('[', true)) {
            return Err(PositionError::Brackets(self.pairs + 1));
        } else {
            return self.pass(&format!("{opener}{inside}{closer}"));
        }
        self.number += inside.matches('\n').count();
        Ok(())
    }

    fn close(&mut self, closer: char) -> Result<(), PositionError> {
        let opener = OPENERS[CLOSERS.iter().position(|&each| each == closer).unwrap_or(0)];
        match self.open.pop_if(|open| open.0 == opener) {
            Some((_, true)) => {
                self.pieces.push((self.number, END.into()));
                self.has_rows = true;
            }
            None if self.has_rows && closer != ')' => {
                return Err(PositionError::Brackets(self.pairs));
            }
            _ => {}
        }
        Ok(())
    }
}
