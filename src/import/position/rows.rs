//! Picks out the lines that could be rows. In doubt a line is one, and is then read or refused.

use super::field::{Field, Kind};
use super::line::Line;
use crate::sets::set_of;

/// What comes between a row and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Rule,
    /// A blank line, or the bottom of one table and the top of another.
    Space,
    Words,
}

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: &'a Line<'a>,
    pub fields: Vec<Field<'a>>,
    pub gap: Gap,
}

impl Row<'_> {
    pub fn is_blank(&self) -> bool {
        self.fields.iter().all(Field::is_blank)
    }
}

/// The commonest length, and the earlier in a tie.
pub(super) fn usual(lengths: impl Iterator<Item = usize>) -> usize {
    // A board has few rows, and text with many must not cost their square.
    let lengths: Vec<_> = lengths.take(16).collect();
    let count = |length: &&usize| lengths.iter().filter(|other| other == length).count();
    lengths
        .iter()
        .rev()
        .max_by_key(count)
        .map_or(0, |&length| length)
}

pub(super) fn among<'a>(lines: &'a [Line<'a>]) -> Vec<Row<'a>> {
    let is_plain = |line: &&Line| {
        line.cells.len() > 1
            && !line.is_drawn()
            && line.cells.iter().any(Field::is_written)
            && line.cells.iter().all(Field::is_cell)
    };
    let plain: Vec<_> = lines.iter().filter(is_plain).collect();
    let unlabelled = || plain.iter().filter(|line| !line.has_label);
    let width = usual(
        unlabelled()
            .chain(plain.iter().filter(|_| unlabelled().next().is_none()))
            .map(|line| line.cells.len()),
    );
    let fields = || plain.iter().flat_map(|line| &line.cells);
    let has_marks = fields().any(|field| field.kind == Kind::Mark);
    let marks = set_of(fields().map(|field| field.text));
    let pads_with_underscores = marks
        .iter()
        .any(|text| text.len() > 1 && text.starts_with('_'));
    let is_underlined = lines
        .iter()
        .filter(|line| line.is_drawn() && line.text.contains('_'))
        .count()
        >= plain.len();

    let is_ruled = lines
        .windows(3)
        .filter(|three| three[0].is_drawn() && !three[1].is_drawn() && three[2].is_drawn())
        .count()
        + 2
        >= plain.len().max(3);

    let (mut rows, mut gap) = (Vec::<Row>::new(), Gap::None);
    for line in lines {
        let is_row = match line.cells[..] {
            _ if line.is_empty() => None,
            _ if line.is_drawn() => {
                let is_underscores =
                    line.text.contains('_') && (pads_with_underscores || !is_underlined);
                // A rule without outer bars is Markdown's, and so follows the first row.
                let is_bare_dashes = !matches!(&rows[..], [first] if !first.line.is_drawn())
                    && line.cells.iter().all(|field| field.text == "--")
                    && !has_marks
                    && line.separator == '|'
                    && !is_ruled;
                let is_row = line.cells.len() == width && line.cells.iter().all(Field::is_cell);
                Some(
                    is_row
                        && (is_underscores
                            || is_bare_dashes
                            || line.cells.iter().all(|field| marks.contains(field.text))),
                )
            }
            // A lone number is a score under its label, or the game's name, or else a row cut short.
            [
                Field {
                    kind: Kind::Tile(value),
                    ..
                },
            ] => Some(
                !(gap == Gap::Words && has_marks
                    || value == 2048 && (rows.is_empty() || has_marks)),
            ),
            [_] => Some(false),
            _ => Some(could_be_row(line, width)),
        };
        match is_row {
            Some(true) => {
                let (fields, gap) = (line.cells.clone(), std::mem::take(&mut gap));
                rows.push(Row { line, fields, gap });
            }
            None => gap = gap.max(Gap::Space),
            Some(false) if !line.is_drawn() && line.text.contains(char::is_alphanumeric) => {
                gap = Gap::Words
            }
            Some(false) => {
                gap = gap.max(if gap == Gap::Rule {
                    Gap::Space
                } else {
                    Gap::Rule
                })
            }
        }
    }
    take_back_remarks(&mut rows);
    rows
}

/// A remark is no remark if its first word is bare and comes again, or if it stands above or below cells.
fn take_back_remarks(rows: &mut [Row]) {
    let rest = |row: &Row| {
        row.line
            .whole
            .iter()
            .position(|field| field.kind == Kind::Word)
    };
    let bare = set_of(
        rows.iter()
            .filter(|row| !row.line.remark.is_empty() && !row.line.has_label)
            .filter_map(|row| Some(row.line.whole[rest(row)?].text))
            .filter(|word| word.chars().all(char::is_alphabetic)),
    );
    let fields = rows.iter().flat_map(|row| &row.line.whole);
    let is_repeated = fields.filter(|field| bare.contains(field.text)).count() > bare.len();
    let end = |row: &Row| row.fields.iter().rposition(|field| !field.is_blank());
    let last = rows.iter().filter_map(end).max();
    for row in rows
        .iter_mut()
        .filter(|row| !row.line.remark.is_empty() && !row.line.has_label)
    {
        let is_among_cells = row.line.separator != ' '
            && rest(row) <= last
            && !row.line.remark.contains([':', '#', '(']);
        if is_repeated || is_among_cells {
            row.fields.clone_from(&row.line.whole);
        }
    }
}

fn could_be_row(line: &Line, width: usize) -> bool {
    let has_width =
        line.cells.len() == width || width == 0 && line.whole.iter().any(Field::is_written);
    let words: Vec<_> = line
        .whole
        .iter()
        .filter(|field| field.kind == Kind::Word)
        .collect();
    let written = line.whole.iter().filter(|field| field.is_written()).count();
    if words.is_empty() || line.has_words_beside() && has_width {
        return has_width || written > 0 || line.whole.iter().all(Field::is_blank) || width == 0;
    }
    if written > words.len() || line.is_slip_with_remark(width) {
        return true;
    }
    let is_labelled = words.iter().any(|word| word.text.contains([':', '=']));
    // An unknown mark for an empty cell is the same each time.
    let are_alike = words.iter().all(|word| word.text == words[0].text);
    let has_only_words = line
        .whole
        .iter()
        .all(|field| field.is_blank() || field.kind == Kind::Word);
    let is_title = has_only_words
        && words.len() == 1
        && (line.whole.get(usize::from(line.separator == '|')))
            .is_none_or(|first| first.kind == Kind::Word);
    let is_marked = are_alike && (written > 0 || has_only_words && !is_title);
    (line.cells.len() == width || line.whole.len() == width)
        && !is_labelled
        && (is_marked || written == words.len())
}
