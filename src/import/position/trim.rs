//! Takes away what only frames or pads a board: captions, rules, and blank rows and columns.

use super::PositionError;
use super::field::{Field, Kind};
use super::rectangle::{doubt, is_square};
use super::rows::{Gap, Row, usual};
use crate::import::Refusal;

/// "Best tiles: 512 256" is no row of a board that is square without it.
pub(super) fn drop_caption(rows: &mut Vec<Row>) {
    let [first, next, ..] = &rows[..] else { return };
    let words = first
        .line
        .whole
        .iter()
        .filter(|field| field.kind == Kind::Word)
        .count();
    if first.line.has_label
        && !next.line.has_label
        && words >= first.fields.len()
        && is_square(&rows[1..])
    {
        rows.remove(0);
        rows[0].gap = Gap::Words;
    }
}

/// One row between bars, among others that are not, starts and ends with an empty cell.
pub(super) fn unframe(rows: &mut [Row]) -> bool {
    let has_frame = |row: &Row| match &row.fields[..] {
        [first, _, .., last] => row.line.separator == '|' && first.is_blank() && last.is_blank(),
        _ => false,
    };
    let is_framed = rows
        .iter()
        .all(|row| has_frame(row) || row.is_blank() && row.line.separator != '|');
    for row in rows.iter_mut().filter(|row| is_framed && has_frame(row)) {
        row.fields.pop();
        row.fields.remove(0);
    }
    is_framed
}

/// In Markdown, one dash a column makes the second line a rule. Elsewhere it makes an empty row.
pub(super) fn drop_markdown_rule(rows: &mut Vec<Row>) -> Result<(), Refusal> {
    let is_dash = |field: &Field| field.text == "-";
    let is_dashes = |row: &Row| row.line.separator == '|' && row.fields.iter().all(is_dash);
    let dashes = rows
        .iter()
        .filter(|row| row.fields.iter().any(is_dash))
        .count();
    let has_rules = rows.iter().any(|row| row.gap == Gap::Rule);
    let cols = rows[0].fields.len();
    if rows.len() > 1
        && rows[0].gap == Gap::Words
        && rows[0].line.is_in_table
        && is_dashes(&rows[0])
    {
        rows.remove(0);
        rows[0].gap = Gap::Words;
    } else if rows.len() > 2
        && is_dashes(&rows[1])
        && dashes == 1
        && !has_rules
        && rows.len() != cols
    {
        let with = rows.clone();
        rows.remove(1);
        rows[1].gap = Gap::Rule;
        if rows.len() != cols {
            return Err(doubt(PositionError::AmbiguousRow(2), [&with[..], rows]));
        }
    }
    Ok(())
}

/// Takes out the blank fields that can only be layout.
pub(super) fn drop_padding<'a>(rows: &mut Vec<Row<'a>>) {
    let width = usual(
        rows.iter()
            .filter(|row| !row.is_blank())
            .map(|row| row.fields.len()),
    );
    // Blank rows above a title or below a remark, and those too short to be rows.
    let parts = rows
        .chunk_by(|_, next| next.gap < Gap::Words)
        .filter(|part| !part.iter().all(Row::is_blank));
    *rows = parts.flatten().cloned().collect();
    drop_rows(
        rows,
        |row| row.is_blank() && row.fields.len() < width,
        Gap::None,
    );

    // Cells that are several lines tall.
    let bands: Vec<_> = rows.chunk_by(|_, next| next.gap == Gap::None).collect();
    let is_tall = |band: &&[Row]| {
        band.len() == bands[0].len() && band.iter().filter(|row| !row.is_blank()).count() < 2
    };
    if bands.len() > 1 && bands[0].len() > 1 && bands.iter().all(is_tall) {
        let middle = |band: &[Row<'a>]| Row {
            gap: band[0].gap,
            ..band
                .iter()
                .find(|row| !row.is_blank())
                .unwrap_or(&band[0])
                .clone()
        };
        *rows = bands.into_iter().map(middle).collect();
    }

    // Whoever writes 0 for an empty cell does not also leave one blank.
    let is_name = |row: &Row| matches!(&row.fields[..], [first, rest @ ..] if first.text == "2048" && rest.iter().all(Field::is_blank));
    let mut solid = rows[usize::from(rows.len() > 2 && is_name(&rows[0]))..].to_vec();
    drop_rows(&mut solid, Row::is_blank, Gap::Space);
    trim_columns(&mut solid);
    let fields = || solid.iter().flat_map(|row| &row.fields);
    let is_even = solid
        .iter()
        .all(|row| row.fields.len() == solid[0].fields.len());
    let writes_empties =
        is_even && !fields().any(Field::is_blank) && fields().any(|field| field.kind == Kind::Mark);
    if writes_empties && (is_square(&solid) || !is_square(rows)) {
        *rows = solid;
    }
}

/// Each leaves at least this gap.
fn drop_rows<'a>(rows: &mut Vec<Row<'a>>, goes: impl Fn(&Row<'a>) -> bool, least: Gap) {
    let mut gap = Gap::None;
    rows.retain_mut(|row| {
        row.gap = row.gap.max(std::mem::take(&mut gap));
        if goes(row) {
            gap = row.gap.max(least);
        }
        !goes(row)
    });
}

/// Takes out the outer columns that are blank, and gives how many were on the left.
pub(super) fn trim_columns(rows: &mut [Row]) -> usize {
    let indent = |row: &Row| row.fields.iter().position(|field| !field.is_blank());
    let end = |row: &Row| row.fields.iter().rposition(|field| !field.is_blank());
    let first = rows.iter().filter_map(indent).min().unwrap_or(0);
    let last = rows.iter().filter_map(end).max().unwrap_or(0);
    for row in rows {
        row.fields.truncate(last + 1);
        row.fields.drain(..first.min(row.fields.len()));
    }
    first
}
