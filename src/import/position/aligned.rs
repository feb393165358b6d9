//! Columns that are lined up with spaces, in which an empty cell is left blank.

use std::ops::Range;

use super::field::{Field, Kind};
use super::line::Line;
use super::rows::{Gap, Row};
use super::{PositionError, rectangle};
use crate::Board;
use crate::import::Refusal;
use crate::sets::set_of;

const NARROWEST_COLUMN: usize = 3;
const WIDEST_PADDING: usize = 7;

/// Gives `None` unless the tiles stand in evenly spaced columns, with holes between them.
/// A whole row or column may be blank and unseen, so only a square board is taken.
pub(super) fn read(lines: &[Line], rows: &[Row]) -> Option<Result<Board, Refusal>> {
    let is_bare = |row: &Row| {
        let is_tile = |field: &Field| matches!(field.kind, Kind::Tile(_) | Kind::Number);
        row.line.separator == ' '
            && !row.line.has_label
            && row.fields.iter().all(is_tile)
            && row.line.spans().len() == row.fields.len()
    };
    let is_one_a_line = rows
        .windows(2)
        .all(|pair| pair[0].line.number < pair[1].line.number && pair[1].gap < Gap::Words);
    if !rows.iter().all(is_bare) || !is_one_a_line {
        return None;
    }
    let spans: Vec<_> = rows.iter().map(|row| row.line.spans()).collect();
    let edges: [fn(&Range<usize>) -> usize; 2] = [|span| span.end - 1, |span| span.start];
    let (edge, pitch) = edges
        .into_iter()
        .find_map(|edge| Some((edge, pitch(&spans, edge)?)))?;
    let columns = set_of(spans.iter().flatten().map(|span| edge(span) / pitch));
    let (first, last) = (*columns.first()?, *columns.last()?);

    // Spaces as wide as a column show one that is blank, and likewise a row.
    let widest = rows
        .iter()
        .filter(|row| row.line.remark.is_empty())
        .map(|row| row.line.text.chars().count())
        .max()
        .unwrap_or(0);
    let end = (last + 1).max((widest + 1) / pitch);
    let (top, bottom) = (rows[0].line.number, rows.last()?.line.number);
    let is_spaces = |line: &&Line| {
        line.is_empty()
            && (line.text.len() >= pitch && line.text.starts_with(' ')
                || (top..bottom).contains(&line.number))
    };
    let blank: Vec<_> = lines
        .iter()
        .filter(is_spaces)
        .map(|line| line.number)
        .collect();
    // Two columns this far apart, or spaces that end no column, are a sign of blank ones in between.
    let longest = spans.iter().flatten().map(Range::len).max()?;
    let last_end = spans.iter().flatten().map(|span| span.end).max()?;
    let is_uneven = columns.len() < 3 && pitch > longest + WIDEST_PADDING
        || widest.saturating_sub(last_end) % pitch > longest;
    let is_full = rows.iter().all(|row| row.fields.len() == last + 1 - first);
    if is_full
        && blank.is_empty()
        && !is_uneven
        && (first == 0 || end != rows.len())
        && end == last + 1
    {
        return None;
    }

    let mut grid: Vec<_> = blank
        .iter()
        .map(|&number| (number, vec![Field::BLANK; end]))
        .collect();
    for (row, spans) in rows.iter().zip(&spans) {
        let mut fields = vec![Field::BLANK; end];
        spans
            .iter()
            .zip(&row.fields)
            .for_each(|(span, field)| fields[edge(span) / pitch] = *field);
        let place = grid.partition_point(|(number, _)| *number <= row.line.number);
        grid.insert(place, (row.line.number, fields));
    }
    let read = rectangle::board(
        &grid
            .iter()
            .map(|(_, fields)| &fields[..])
            .collect::<Vec<_>>(),
    );
    let is_lone_number = |line: &&Line| matches!(line.whole[..], [field] if field.kind != Kind::Word && !line.is_drawn());
    let has_passed_over = lines.iter().filter(is_lone_number).count()
        > rows.iter().filter(|row| row.fields.len() == 1).count();
    Some(match read {
        Ok(board) if board.rows() != board.cols() || has_passed_over || is_uneven => {
            Err(Refusal::among(PositionError::Unseen, [board]))
        }
        read => read,
    })
}

/// The distance between neighbouring columns, if all are a whole number of that apart.
fn pitch(spans: &[Vec<Range<usize>>], edge: fn(&Range<usize>) -> usize) -> Option<usize> {
    let edges = Vec::from_iter(set_of(spans.iter().flatten().map(edge)));
    let pitch = edges.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let fits = spans
        .iter()
        .flatten()
        .all(|span| span.len() < pitch && (edge(span) - edges[0]).is_multiple_of(pitch));
    // No board is wider than this, however long the line.
    (fits && pitch >= NARROWEST_COLUMN && spans.len() <= 8 && edges.last()? / pitch < 16)
        .then_some(pitch)
}
