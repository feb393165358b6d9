//! Makes the one board of some rows, or says why there is none or more than one.

use super::PositionError;
use super::field::{Field, Kind};
use super::rows::{Gap, Row, usual};
use super::trim::{drop_caption, drop_markdown_rule, drop_padding, trim_columns, unframe};
use crate::Board;
use crate::game::board::{LARGEST_GIVEN_TILE, SIDES};
use crate::import::Refusal;

/// How much of a wrong cell a message repeats.
const LONGEST_QUOTE: usize = 20;
const LARGEST_EXPONENT: u8 = LARGEST_GIVEN_TILE.ilog2() as u8;

pub(super) fn read(mut rows: Vec<Row>) -> Result<Board, Refusal> {
    drop_caption(&mut rows);
    let is_framed = unframe(&mut rows);
    drop_markdown_rule(&mut rows)?;
    drop_padding(&mut rows);
    if rows.is_empty() {
        return Err(PositionError::NoTile.into());
    }
    let has_heading = rows[0].gap == Gap::Words && rows[0].line.is_in_table && !is_framed
        || rows[0].is_blank()
            && rows.get(1).is_some_and(|row| {
                row.gap == Gap::Rule && !rows[2..].iter().any(|row| row.gap == Gap::Rule)
            });

    let parts: Vec<_> = rows
        .chunk_by(|_, next| next.gap < Gap::Space)
        .filter(|part| !part.iter().all(Row::is_blank))
        .collect();
    let words = rows.iter().skip(1).find(|row| row.gap == Gap::Words);
    let is_one_square = words.is_none() && is_square(&rows);
    if parts.len() > 1 && parts.iter().all(|part| part.len() > 1) && !is_one_square {
        let whole = words.is_none().then_some(&rows[..]);
        let lines = [parts[0][0].line.number, parts[1][0].line.number];
        return Err(doubt(
            PositionError::Boards(lines),
            parts.into_iter().chain(whole),
        ));
    }
    if let Some(row) = words {
        return Err(PositionError::Parted(row.line.number).into());
    }
    let rows = settle_blank_edges(rows, has_heading, is_framed)?;
    check_words_beside(&rows)?;
    check_side_by_side(&rows)?;
    match &rows[..] {
        // A square board on one line. Four cells are more likely one row of a larger one.
        [row] if row.fields.len() > 4 && row.fields.len().isqrt().pow(2) == row.fields.len() => {
            board(
                &row.fields
                    .chunks(row.fields.len().isqrt())
                    .collect::<Vec<_>>(),
            )
        }
        _ => board_of(&rows),
    }
}

/// A refusal that offers those of these that are boards.
pub(super) fn doubt<'a>(
    cause: PositionError,
    readings: impl IntoIterator<Item = &'a [Row<'a>]>,
) -> Refusal {
    Refusal::among(
        cause,
        readings.into_iter().filter_map(|rows| board_of(rows).ok()),
    )
}

pub(super) fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.fields.len() == rows.len())
}

/// Blank rows and outer columns are cells. But a stray separator must not quietly turn a square board into another size.
fn settle_blank_edges(
    mut rows: Vec<Row>,
    has_heading: bool,
    is_framed: bool,
) -> Result<Vec<Row>, Refusal> {
    let cols = usual(rows.iter().map(|row| row.fields.len()));
    let leading = rows.iter().take_while(|row| row.is_blank()).count();
    if has_heading && leading > 0 {
        return match rows.len().checked_sub(cols) {
            Some(extra) if extra <= leading && (extra < 2 || !is_framed) => {
                Ok(rows.split_off(extra))
            }
            _ => Err(doubt(
                PositionError::AmbiguousRow(1),
                [&rows[..], &rows[leading..]],
            )),
        };
    }
    if is_framed || rows.iter().any(|row| row.fields.len() != cols) {
        return Ok(rows);
    }
    let mut fewer = rows.clone();
    while fewer.len() > cols
        && let Some(index) = fewer.iter().rposition(Row::is_blank)
    {
        fewer.remove(index);
    }
    if fewer.len() == cols && rows.len() > cols {
        let row = rows.iter().rposition(Row::is_blank).unwrap_or(0) + 1;
        return Err(doubt(PositionError::AmbiguousRow(row), [&fewer[..], &rows]));
    }
    let mut narrow = rows.clone();
    let indent = trim_columns(&mut narrow);
    let width = narrow[0].fields.len();
    if (width..cols).contains(&rows.len()) {
        let first = (indent + width).saturating_sub(rows.len());
        for (narrow, row) in narrow.iter_mut().zip(&rows) {
            narrow.fields = row.fields[first..first + rows.len()].into();
        }
        let col = if indent + width < cols { cols } else { 1 };
        return Err(doubt(
            PositionError::AmbiguousColumn(col),
            [&narrow[..], &rows],
        ));
    }
    Ok(rows)
}

/// "Best tiles: 512 256 128 64" above or below a board may be a row of it, or not.
fn check_words_beside(rows: &[Row]) -> Result<(), Refusal> {
    let labels = rows.iter().filter(|row| row.line.has_label).count();
    let last = rows.len() - 1;
    for (index, others) in [(0, &rows[1..]), (last, &rows[..last])] {
        let line = rows[index].line;
        let is_sentence = !line.remark.is_empty()
            && line.separator != '|'
            && is_square(others)
            && !line.remark.contains(':');
        if !others.is_empty()
            && (line.has_label && labels < rows.len() || is_sentence)
            && board_of(rows).is_ok()
        {
            return Err(doubt(PositionError::Sentence(line.number), [others, rows]));
        }
    }
    Ok(())
}

/// Two square boards with a wide space between them would otherwise be one flat board.
fn check_side_by_side(rows: &[Row]) -> Result<(), Refusal> {
    let side = rows.len();
    let is_parted = |row: &Row| {
        let spans = row.line.spans();
        let gaps: Vec<_> = spans
            .windows(2)
            .map(|pair| pair[1].start - pair[0].end)
            .collect();
        let is_regular = |edge: fn(&std::ops::Range<usize>) -> usize| {
            spans
                .windows(3)
                .all(|three| edge(&three[0]) + edge(&three[2]) == 2 * edge(&three[1]))
        };
        let is_widest = || {
            (gaps.iter().enumerate()).all(|(index, gap)| index == side - 1 || *gap < gaps[side - 1])
        };
        row.line.separator == ' '
            && row.fields.len() == 2 * side
            && gaps.len() == 2 * side - 1
            && is_widest()
            && !is_regular(|span| span.end)
            && !is_regular(|span| span.start)
    };
    if side < 2 || !rows.iter().all(is_parted) {
        return Ok(());
    }
    let half = |first: usize| {
        board(
            &rows
                .iter()
                .map(|row| &row.fields[first..first + side])
                .collect::<Vec<_>>(),
        )
    };
    let readings = [half(0), half(side), board_of(rows)];
    Err(Refusal::among(
        PositionError::Boards([rows[0].line.number; 2]),
        readings.into_iter().flatten(),
    ))
}

fn board_of(rows: &[Row]) -> Result<Board, Refusal> {
    board(&rows.iter().map(|row| &row.fields[..]).collect::<Vec<_>>())
}

pub(super) fn board(rows: &[&[Field]]) -> Result<Board, Refusal> {
    let cols = usual(rows.iter().map(|row| row.len()));
    let mut values = Vec::new();
    for (row, fields) in (1..).zip(rows) {
        if let Some(index) = fields.iter().position(|field| !field.is_cell()) {
            let (col, text) = (
                index + 1,
                fields[index].text.chars().take(LONGEST_QUOTE).collect(),
            );
            return Err(match as_exponents(rows) {
                Some(board) => Refusal::among(PositionError::Exponents { row, col, text }, [board]),
                None => PositionError::Cell { row, col, text }.into(),
            });
        }
        if fields.len() != cols && SIDES.contains(&cols) {
            return Err(PositionError::Ragged {
                row,
                cells: fields.len(),
                usual: cols,
            }
            .into());
        }
        let value = |field: &Field| {
            if let Kind::Tile(value) = field.kind {
                value
            } else {
                0
            }
        };
        values.push(fields.iter().map(value).collect::<Vec<_>>());
    }
    match Board::from_values(&values) {
        Ok(board) if board.largest_tile() == 0 => Err(PositionError::NoTile.into()),
        Ok(board) => Ok(board),
        Err(_) => Err(PositionError::Size {
            rows: rows.len(),
            cols,
        }
        .into()),
    }
}

fn as_exponents(rows: &[&[Field]]) -> Option<Board> {
    let value = |field: &Field| match field.kind {
        Kind::Blank | Kind::Mark => Some(0),
        _ => (field.text.parse::<u8>().ok())
            .filter(|&exponent| exponent <= LARGEST_EXPONENT)
            .map(|exponent| 1u64 << exponent),
    };
    let values: Option<Vec<Vec<_>>> = rows
        .iter()
        .map(|row| row.iter().map(value).collect())
        .collect();
    Board::from_values(&values?).ok()
}
