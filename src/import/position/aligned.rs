//! Columns that are lined up with spaces, where a cell's place in its line has a meaning.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::PositionError;
use super::field::{Field, Kind};
use super::line::{Gap, Line};
use super::rectangle::board;

use crate::Board;
use crate::game::board::SIDES;
use crate::import::Refusal;

const NARROWEST_COLUMN: usize = 3;
const WIDEST_PADDING: usize = 7;
/// More than any board has, however long a line is.
const MOST_COLUMNS: usize = 16;

/// Where a field is in its line, in characters.
type Span = Range<usize>;
/// Fields line up by their last characters, or by their first.
const EDGES: [fn(&Span) -> usize; 2] = [|span| span.end - 1, |span| span.start];

/// Gives `None` unless the tiles stand in evenly spaced columns, with holes between them.
/// A whole row or column may be blank and unseen, so only a square board is accepted.
pub(super) fn read(lines: &[Line], rows: &[Line]) -> Option<Result<Board, Refusal>> {
    let is_numbers = |row: &Line| !row.has_label() && row.fields.iter().all(is_number);
    let is_below = |upper: &Line, row: &Line| upper.number < row.number && row.gap < Gap::Words;
    if rows.len() > *SIDES.end() || !rows.iter().all(is_numbers) || !rows.is_sorted_by(is_below) {
        return None;
    }
    let all_spans = rows.iter().map(spans).collect::<Option<Vec<_>>>()?.concat();
    let with_pitch = |edge| Some((edge, pitch(&all_spans, edge)?));
    let (edge, pitch) = EDGES.into_iter().find_map(with_pitch)?;
    let columns = BTreeSet::from_iter(all_spans.iter().map(|span| edge(span) / pitch));

    // Trailing spaces show a blank column, and a line of spaces shows a blank row.
    let unremarked = rows.iter().filter(|row| row.remark.is_empty());
    let line_width = unremarked.fold(0, |most, row| row.body.chars().count().max(most));
    let width = ((line_width + 1) / pitch).clamp(columns.last()? + 1, MOST_COLUMNS);
    let between_rows = rows[0].number..rows.last()?.number;
    let is_blank_row = |line: &&Line| {
        let is_spaces = line.text.len() >= pitch && line.text.starts_with(' ');
        line.is_empty() && (is_spaces || between_rows.contains(&line.number))
    };
    let mut grid = BTreeMap::new();
    for row in lines.iter().filter(is_blank_row).chain(rows) {
        let mut fields = vec![Field::new(""); width];
        let spans = spans(row).filter(|_| !row.is_empty()).unwrap_or_default();
        for (span, field) in spans.iter().zip(&row.fields) {
            fields[edge(span) / pitch] = *field;
        }
        grid.insert(row.number, fields);
    }

    // Two columns far apart, or spaces that end no column, suggest blank columns in between.
    let longest = all_spans.iter().map(Span::len).max()?;
    let trailing = line_width.saturating_sub(all_spans.iter().map(|span| span.end).max()?);
    let is_spread = columns.len() < 3 && pitch > longest + WIDEST_PADDING;
    let is_uneven = is_spread || trailing % pitch > longest;
    // A blank first column is only an indent, unless it makes the board square.
    let indent = if width == rows.len() {
        0
    } else {
        *columns.first()?
    };
    if all_spans.len() == grid.len() * (width - indent) && !is_uneven {
        return None;
    }
    // A lone number that was taken for a title or a score may be a row too.
    let is_lone = |line: &&Line| matches!(&line.fields[..], [only] if is_number(only));
    let is_stray = lines.iter().filter(is_lone).count() > rows.iter().filter(is_lone).count();
    Some(match board(&Vec::from_iter(grid.into_values())) {
        Ok(board) if board.rows() != board.cols() || is_stray || is_uneven => {
            Err(Refusal::among(PositionError::Unseen, [board]))
        }
        result => result,
    })
}

fn is_number(field: &Field) -> bool {
    matches!(field.kind, Kind::Tile(_) | Kind::Number)
}

/// Whether the row's middle gap is its widest, in columns that are not evenly spaced.
pub(super) fn has_wide_middle(row: &Line) -> bool {
    let Some(spans) = spans(row) else {
        return false;
    };
    let gap = |col: usize| spans[col].start - spans[col - 1].end;
    let is_even = |edge: fn(&Span) -> usize| {
        (spans.windows(3)).all(|three| edge(&three[0]) + edge(&three[2]) == 2 * edge(&three[1]))
    };
    let middle = spans.len() / 2;
    !EDGES.into_iter().any(is_even)
        && (1..spans.len()).all(|col| col == middle || gap(col) < gap(middle))
}

/// The span of each field, if only spaces are around the fields.
fn spans(row: &Line) -> Option<Vec<Span>> {
    let (mut spans, mut at) = (Vec::new(), 0);
    for length in row.body.split(' ').map(|part| part.chars().count()) {
        spans.extend((length > 0).then_some(at..at + length));
        at += length + 1;
    }
    (row.separator == ' ' && spans.len() == row.fields.len()).then_some(spans)
}

/// The distance between neighbouring columns, if all columns are a multiple of it apart.
fn pitch(spans: &[Span], edge: fn(&Span) -> usize) -> Option<usize> {
    let edges = Vec::from_iter(BTreeSet::from_iter(spans.iter().map(edge)));
    let pitch = edges.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let fits = |span: &Span| span.len() < pitch && (edge(span) - edges[0]).is_multiple_of(pitch);
    let is_narrow = edges.last()? / pitch < MOST_COLUMNS;
    (pitch >= NARROWEST_COLUMN && is_narrow && spans.iter().all(fits)).then_some(pitch)
}
