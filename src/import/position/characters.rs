//! Gives one spelling to the characters that have several.

use super::field::{Field, Kind};
use super::line::after_label;

/// What may stand on either side of a cell.
const DELIMITERS: [char; 15] = [
    ' ', '\t', '\n', ',', ';', '|', '/', '[', ']', '{', '}', '(', ')', '"', '\'',
];
/// A Markdown heading, although it is spelled like a row.
const HEADING: &str = "# 2048";

/// The text with ASCII for every digit, separator and line end, and without a terminal's colours.
pub(in crate::import) fn normalize(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let uncoloured = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, rest)| rest));
    let text: String = std::iter::once(first).chain(uncoloured).collect();
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(to_ascii)
        .collect()
}

/// Gives `None` for a character that is invisible.
fn to_ascii(letter: char) -> Option<char> {
    Some(match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0)?,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' => letter,
        '、' => ',',
        '。' | '·' | '・' | '•' | '□' | '▢' | '⬜' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    })
}

/// Writes `.` for each `#` that is an empty cell. A `#` starts a remark instead if one space and a
/// word follow it, or if the rows have another mark for empty.
pub(super) fn hashes_to_dots(text: String) -> String {
    let cells = || text.lines().flat_map(leading_cells);
    // Dashes may be a table's rule.
    let is_other_mark = |cell: Field| cell.kind == Kind::Mark && !cell.text.starts_with('-');
    if !cells().any(|cell| cell.text == "#") || cells().any(is_other_mark) {
        return text;
    }
    text.split_inclusive('\n').map(dotted).collect()
}

/// The cells that start a row, or follow its label. `# 2048 game` is a heading.
fn leading_cells(line: &str) -> Vec<Field<'_>> {
    let is_cell = |token: &Field| token.text == "#" || !token.is_word();
    let mut cells = Vec::from_iter(tokens(line).take_while(is_cell));
    let is_heading = line.trim_start().starts_with("# ") && tokens(line).count() > 2;
    if cells.is_empty() {
        cells.extend(tokens(after_label(line).unwrap_or_default()).take_while(is_cell));
    }
    let is_row = line.trim() != HEADING && cells.len() > 1 + usize::from(is_heading);
    if is_row { cells } else { Vec::new() }
}

fn dotted(line: &str) -> String {
    let mut dotted = line.to_string();
    for (at, _) in line.match_indices('#').filter(|_| line.trim() != HEADING) {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let stands_alone = (before.is_empty() || before.ends_with(DELIMITERS))
            && (after.is_empty() || after.starts_with(DELIMITERS));
        let is_word = |token: Field| token.is_word() && !token.text.starts_with('#');
        let next = after
            .strip_prefix(' ')
            .and_then(|rest| rest.split(DELIMITERS).next());
        if stands_alone && !next.map(Field::new).is_some_and(is_word) {
            dotted.replace_range(at..=at, ".");
        }
    }
    dotted
}

/// What stands between delimiters of any kind.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = Field<'_>> {
    let tokens = line.split(DELIMITERS).map(Field::new);
    tokens.filter(|token| !token.is_blank())
}
