//! Picks the lines that could be rows. A doubtful line counts as a row, so that it is refused by
//! name and never silently left out.

use std::collections::BTreeSet;

use super::characters::tokens;
use super::field::{Field, Kind, are_cells, count_written};
use super::line::{Gap, Line};
use super::rectangle::commonest;

/// The lines that could be rows, each with its [`Line::gap`].
pub(super) fn select<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let style = Style::of(lines);
    let (mut rows, mut gap, mut above) = (Vec::new(), Gap::None, "");
    for line in lines {
        gap = if style.is_row(line, &rows, gap) {
            let mut row = line.clone();
            row.gap = gap;
            row.is_under_heading =
                gap == Gap::Words && !line.is_bracketed && above.contains(line.separator);
            rows.push(row);
            Gap::None
        } else if !line.is_empty() && !line.is_drawn() && line.text.contains(char::is_alphanumeric)
        {
            Gap::Words
        } else if line.is_empty() || gap == Gap::Rule {
            gap.max(Gap::Space)
        } else {
            gap.max(Gap::Rule)
        };
        above = line.text;
    }
    // A word that follows several rows is an unknown mark for empty, and no remark.
    let mut seen = BTreeSet::new();
    let mut words = rows.iter().filter_map(Line::remark_word);
    if let Some(word) = words.find(|&word| !seen.insert(word)) {
        let marked = rows
            .iter_mut()
            .filter(|row| row.remark_word() == Some(word));
        marked.for_each(|row| row.fields.push(Field::new(word)));
    }
    rows
}

/// Whether the line has more cells than words, whatever separates them. A row that mixes its
/// separators has wrong cells, but is still a row.
fn is_mostly_cells(line: &Line) -> bool {
    let is_word = |token: &Field| token.is_word() && token.text.contains(char::is_alphabetic);
    let cells = tokens(line.body).filter(Field::is_written).count();
    cells > tokens(line.body).filter(is_word).count() && (cells > 1 || line.separator == '|')
}

/// How the board is written, to judge by the lines that hold only cells.
struct Style<'a> {
    width: usize,
    /// Its spellings of an empty cell.
    marks: BTreeSet<&'a str>,
    /// Whether a line of underscores is empty cells, as it is beside `___2`, or a rule.
    has_underscore_cells: bool,
    /// Whether it has a rule between every two rows.
    is_ruled: bool,
}

impl<'a> Style<'a> {
    fn of(lines: &[Line<'a>]) -> Self {
        let is_certain = |line: &&Line| {
            are_cells(&line.fields) && count_written(&line.fields) > 0 && !line.is_drawn()
        };
        let mut certain = Vec::from_iter(lines.iter().filter(is_certain));
        // A labelled line may be a caption, so it loses a tie.
        certain.sort_by_key(|line| line.has_label());
        let fields = || certain.iter().flat_map(|line| &line.fields);
        let marks = fields().filter(|field| field.kind == Kind::Mark);
        // A line of nothing but marks may be a rule, such as `|-|-|`.
        let has_mark_and_tile = |line: &&Line| {
            let kinds = || line.fields.iter().map(|field| field.kind);
            kinds().any(|kind| kind == Kind::Mark)
                && kinds().any(|kind| matches!(kind, Kind::Tile(_)))
        };
        let rules = lines.iter().filter(|line| line.is_drawn());
        let underlines = rules.filter(|line| line.body.contains('_')).count();
        let is_between_rules =
            |three: &&[Line]| three.iter().map(Line::is_drawn).eq([true, false, true]);
        let is_padded = |field: &Field| field.text.len() > 1 && field.text.starts_with('_');
        Self {
            width: commonest(certain.iter().map(|line| line.fields.len())),

            marks: marks.map(|field| field.text).collect(),
            has_underscore_cells: fields().any(is_padded)
                || underlines < certain.len() && !certain.iter().any(has_mark_and_tile),
            is_ruled: lines.windows(3).filter(is_between_rules).count() + 2 >= certain.len().max(3),
        }
    }

    fn is_row(&self, line: &Line, rows_above: &[Line], gap: Gap) -> bool {
        match line.fields[..] {
            _ if line.is_empty() => false,
            _ if line.is_drawn() => self.is_empty_row(line, rows_above),
            [only] => {
                // A lone tile is a row cut short, unless it is the game's name or a labelled score.
                let is_name = only.kind == Kind::Tile(2048);
                let is_caption = is_name && rows_above.is_empty()
                    || (is_name || gap == Gap::Words) && !self.marks.is_empty();
                match line.remark {
                    "" => matches!(only.kind, Kind::Tile(_)) && !is_caption,
                    remark => only.is_written() && remark.starts_with('#'),
                }
            }
            // "Best tiles: 512 256" is a caption, unless it has the board's width.
            _ if line.has_label() && line.fields.len() != self.width => {
                let label = line.label.split_whitespace().map(Field::new);
                line.fields.len() > label.filter(Field::is_word).count()
                    && self.could_be_row(&line.fields)
            }
            _ if line.text.trim().is_empty() => line.fields.len() >= self.width,
            _ => self.could_be_row(&line.fields) || is_mostly_cells(line),
        }
    }

    /// Whether a line such as `|--|--|` is a row of empty cells, and not a rule.
    fn is_empty_row(&self, line: &Line, rows_above: &[Line]) -> bool {
        let is_mark = |field: &Field| {
            field.is_blank()
                || self.marks.contains(field.text)
                || field.text.starts_with('_') && self.has_underscore_cells
        };
        // On an otherwise full board, `--|--` is a row wherever Markdown has no rule.
        let is_second = matches!(rows_above, [first] if !first.is_drawn());
        let is_dashes = line.fields.iter().all(|field| field.text == "--");
        line.fields.len() == self.width
            && (line.fields.iter().all(is_mark)
                || is_dashes && self.marks.is_empty() && !self.is_ruled && !is_second)
    }

    fn could_be_row(&self, fields: &[Field]) -> bool {
        let words = Vec::from_iter(fields.iter().filter(|field| field.is_word()));
        let written = count_written(fields);
        let blanks = fields.iter().filter(|field| field.is_blank()).count();
        let has_width = fields.len() == self.width;
        let Some(first) = words.first() else {
            return written > 0 || has_width || self.width == 0 || blanks == fields.len();
        };
        // An unknown mark for empty is the same each time. One word in the first field is a title.
        let is_title = words.len() == 1 && fields[0].is_word();
        let is_unknown_mark = words.iter().all(|word| word.text == first.text)
            && (written > 0 || words.len() + blanks == fields.len() && !is_title);
        let has_label = words.iter().any(|word| word.text.contains([':', '=']));
        written > words.len()
            || has_width && !has_label && (is_unknown_mark || written == words.len())
    }
}
