//! `#` is an empty cell on some boards. Beside others it starts a remark or a heading.

use super::field::{Field, Kind};

const GAPS: [char; 12] = [' ', '\t', ',', ';', '|', '/', '[', ']', '{', '}', '(', ')'];
const HEADING: &str = "# 2048";

/// The text with `.` for each `#` that is a cell. None is, where the rows have another mark for empty.
pub(super) fn as_dots(text: String) -> String {
    let rows = text.lines().filter(|&line| {
        let is_cell = |field: Field| field.text == "#" || field.is_written();
        line.trim() != HEADING && fields(line).nth(1).is_some() && fields(line).all(is_cell)
    });
    let cells: Vec<_> = rows.flat_map(fields).collect();
    let has_hash = cells.iter().any(|cell| cell.text == "#");
    // Dashes may be a table's rule.
    let is_mark = |cell: &Field| cell.kind == Kind::Mark && !cell.text.starts_with('-');
    if !has_hash || cells.iter().any(is_mark) {
        return text;
    }
    text.split_inclusive('\n').map(replaced).collect()
}

fn fields(line: &str) -> impl Iterator<Item = Field<'_>> {
    (line.split(GAPS).map(Field::new)).filter(|field| !field.is_blank())
}

fn replaced(line: &str) -> String {
    let mut dotted = line.to_string();
    for (at, _) in line.match_indices('#').filter(|_| line.trim() != HEADING) {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_gap = |letter: char| GAPS.contains(&letter) || "\n\"'".contains(letter);
        let beside = [before.chars().next_back(), after.chars().next()];
        let is_word = |next: Field| next.kind == Kind::Word && next.text != "#";
        if beside.into_iter().flatten().all(is_gap) && !fields(after).next().is_some_and(is_word) {
            dotted.replace_range(at..=at, ".");
        }
    }
    dotted
}
