//! Tells a board's cells from the layout around them. Where either is possible, it refuses the text
//! and offers both readings.

use std::ops::Range;

use super::field::{Field, Kind, has_digit};
use super::line::{Gap, Line};
use super::rectangle::board;
use super::{PositionError, aligned};
use crate::Board;
use crate::game::board::SIDES;
use crate::import::Refusal;

pub(super) fn read(mut rows: Vec<Line>) -> Result<Board, Refusal> {
    let is_framed = remove_frame(&mut rows);
    remove_markdown_rule(&mut rows)?;
    merge_tall_rows(&mut rows);
    remove_padding(&mut rows)?;
    check_one_block(&rows)?;
    remove_heading_space(&mut rows, is_framed)?;
    check_separators(&rows)?;
    if !is_framed {
        check_blank_edges(&rows)?;
    }
    check_words_beside(&rows)?;
    check_side_by_side(&rows)?;
    match &rows[..] {
        // A square board on one line. Four cells are more likely one row of a larger board.
        [Line { fields, .. }]
            if fields.len() > 4 && fields.len().isqrt().pow(2) == fields.len() =>
        {
            board(&Vec::from_iter(fields.chunks(fields.len().isqrt())))
        }
        _ => board(&rows),
    }
}

/// A refusal that offers each reading that is a board.
fn ambiguous(cause: PositionError, readings: &[&[Line]]) -> Result<(), Refusal> {
    let boards = readings.iter().filter_map(|rows| board(rows).ok());
    Err(Refusal::among(cause, boards))
}

fn is_square(rows: &[Line]) -> bool {
    rows.iter().all(|row| row.fields.len() == rows.len())
}

/// The columns from the first that has something to the last.
fn filled_columns(rows: &[Line]) -> Range<usize> {
    let fields = rows.iter().flat_map(|row| row.fields.iter().enumerate());
    let filled = fields.filter_map(|(col, field)| (!field.is_blank()).then_some(col));
    filled.clone().min().unwrap_or(0)..filled.max().map_or(0, |last| last + 1)
}

fn crop<'a>(rows: &[Line<'a>], columns: Range<usize>) -> Vec<Line<'a>> {
    let mut rows = rows.to_vec();
    for Line { fields, .. } in &mut rows {
        fields.truncate(columns.end);
        fields.drain(..columns.start.min(fields.len()));
    }
    rows
}

/// Outer bars are a frame if every row has them, and has no brackets for a frame. Otherwise they
/// bound empty cells.
fn remove_frame(rows: &mut [Line]) -> bool {
    let has_bars = |row: &Line| match &row.fields[..] {
        [first, _, .., last] => row.separator == '|' && first.is_blank() && last.is_blank(),
        _ => false,
    };
    let is_framed = rows.iter().all(|row| has_bars(row) && !row.is_bracketed);
    for row in rows.iter_mut().filter(|_| is_framed) {
        row.fields.pop();
        row.fields.remove(0);
    }
    is_framed
}

/// `|-|-|` is Markdown's rule if it is the second line of a table. Elsewhere it is an empty row.
fn remove_markdown_rule(rows: &mut Vec<Line>) -> Result<(), Refusal> {
    let is_dash = |field: &Field| field.text == "-";
    let is_dashes = |row: &Line| row.separator == '|' && row.fields.iter().all(is_dash);
    let dashed = rows.iter().filter(|row| row.fields.iter().any(is_dash));
    let could_be_rule = dashed.count() == 1 && rows.iter().all(|row| row.gap != Gap::Rule);
    let is_other_mark = |field: &Field| field.kind == Kind::Mark && !is_dash(field);
    let is_row = is_square(rows) && !rows.iter().flat_map(|row| &row.fields).any(is_other_mark);
    if rows.len() > 1 && rows[0].is_under_heading && is_dashes(&rows[0]) {
        rows.remove(0);
    } else if rows.len() > 2 && is_dashes(&rows[1]) && could_be_rule && !is_row {
        let with_row = rows.clone();
        rows.remove(1);
        rows[1].gap = Gap::Rule;
        if !is_square(rows) {
            return ambiguous(PositionError::AmbiguousRow(2), &[&with_row, rows]);
        }
    }
    Ok(())
}

/// In a ruled table each row may be several lines tall, with its tiles on one of those lines.
fn merge_tall_rows<'a>(rows: &mut Vec<Line<'a>>) {
    let bands = Vec::from_iter(rows.chunk_by(|_, next| next.gap == Gap::None));
    let merge = |band: &&[Line<'a>]| {
        let mut filled = band.iter().filter(|row| !row.is_blank());
        let mut row = filled.next().unwrap_or(&band[0]).clone();
        row.gap = band[0].gap;
        let is_even = band
            .iter()
            .all(|line| line.fields.len() == row.fields.len());
        (is_even && band.len() == bands[0].len() && filled.next().is_none()).then_some(row)
    };
    if bands.len() > 1
        && let Some(merged) = bands.iter().map(merge).collect()
    {
        *rows = merged;
    }
}

/// Whoever writes 0 for an empty cell does not also leave one blank, so then blanks are padding.
/// But they may be cells if the board is square with them.
fn remove_padding(rows: &mut Vec<Line>) -> Result<(), Refusal> {
    let is_name =
        |row: &Line| row.fields[0].text == "2048" && row.fields[1..].iter().all(Field::is_blank);
    let mut filled = rows[usize::from(rows.len() > 2 && is_name(&rows[0]))..].to_vec();
    for index in 1..filled.len() {
        if filled[index - 1].is_blank() {
            filled[index].gap = filled[index].gap.max(filled[index - 1].gap).max(Gap::Space);
        }
    }
    filled.retain(|row| !row.is_blank());
    let columns = filled_columns(&filled);
    let filled = crop(&filled, columns.clone());
    let fields = || filled.iter().flat_map(|row| &row.fields);
    let writes_empty_cells = fields().any(|field| field.kind == Kind::Mark)
        && !fields().any(Field::is_blank)
        && (filled.iter()).all(|row| row.fields.len() == filled[0].fields.len());
    if writes_empty_cells && (is_square(&filled) || !is_square(rows)) {
        *rows = filled;
    } else if writes_empty_cells && board(&filled).is_ok() {
        let cause = match rows.iter().position(Line::is_blank) {
            Some(index) => PositionError::AmbiguousRow(index + 1),
            None if filled.len() < rows.len() => PositionError::AmbiguousRow(1),
            None if columns.start > 0 => PositionError::AmbiguousColumn(1),
            None => PositionError::AmbiguousColumn(rows.len()),
        };
        return ambiguous(cause, &[&filled, rows]);
    }
    Ok(())
}

/// The rows must stand together. Empty lines may only spread out a square board, or single rows.
fn check_one_block(rows: &[Line]) -> Result<(), Refusal> {
    let mut blocks = Vec::from_iter(rows.chunk_by(|_, next| next.gap < Gap::Space));
    blocks.retain(|block| !block.iter().all(Line::is_blank));
    let after_words = rows.iter().skip(1).find(|row| row.gap == Gap::Words);
    let are_boards = blocks.len() > 1 && blocks.iter().all(|block| block.len() > 1);
    if are_boards && (after_words.is_some() || !is_square(rows)) {
        let lines = [blocks[0][0].number, blocks[1][0].number];
        blocks.extend(after_words.is_none().then_some(rows));
        return ambiguous(PositionError::Boards(lines), &blocks);
    }
    after_words.map_or(Ok(()), |row| Err(PositionError::Parted(row.number).into()))
}

/// Blank rows are layout if they lie between a table's heading and a square board. In Markdown, the
/// heading itself may be blank.
fn remove_heading_space(rows: &mut Vec<Line>, is_framed: bool) -> Result<(), Refusal> {
    let blank = rows.iter().take_while(|row| row.is_blank()).count();
    let ruled = (1..rows.len()).filter(|&index| rows[index].gap == Gap::Rule);
    if blank == 0 || !(ruled.eq([1]) || rows[0].is_under_heading && !is_framed) {
        return Ok(());
    }
    let most = if is_framed { 1 } else { blank };
    match (0..=most).find(|&extra| is_square(&rows[extra..])) {
        Some(extra) => *rows = rows.split_off(extra),
        None => ambiguous(PositionError::AmbiguousRow(1), &[rows, &rows[blank..]])?,
    }
    Ok(())
}

/// Where rows differ in their separator, an empty field may be only an indent or a frame.
fn check_separators(rows: &[Line]) -> Result<(), Refusal> {
    let is_mixed = rows.iter().any(|row| row.separator != rows[0].separator);
    let has_blank = |row: &Line| row.fields.iter().any(Field::is_blank);
    match rows.iter().position(has_blank) {
        Some(index) if is_mixed && board(rows).is_ok() => {
            Err(PositionError::AmbiguousRow(index + 1).into())
        }
        _ => Ok(()),
    }
}

/// A blank row is cells, unless the board is square without it. A blank outer column may be an
/// indent or a stray separator, so it is cells only in a square board that has other blank cells.
fn check_blank_edges(rows: &[Line]) -> Result<(), Refusal> {
    let (height, width) = (rows.len(), rows.first().map_or(0, |row| row.fields.len()));
    if rows.iter().any(|row| row.fields.len() != width) {
        return Ok(());
    }
    let blank = Vec::from_iter((0..height).filter(|&index| rows[index].is_blank()));
    if height > width && height - blank.len() <= width {
        let extra = &blank[blank.len() - (height - width)..];
        let kept = (0..height).filter(|index| extra.binary_search(index).is_err());
        let square = Vec::from_iter(kept.map(|index| rows[index].clone()));
        let cause = PositionError::AmbiguousRow(extra[extra.len() - 1] + 1);
        return ambiguous(cause, &[&square, rows]);
    }
    let fields = rows.iter().flat_map(|row| &row.fields);
    if width == height && fields.filter(|field| field.is_blank()).count() > height {
        return Ok(());
    }
    // The other reading is square if it can be.
    let filled = filled_columns(rows);
    let narrowest = if width > height {
        height
    } else {
        *SIDES.start()
    };
    let kept = filled.len().max(narrowest);
    if kept < width {
        let first = filled.end.saturating_sub(kept);
        let cause = PositionError::AmbiguousColumn(if filled.end < width { width } else { 1 });
        if kept == height || board(rows).is_ok() {
            return ambiguous(cause, &[&crop(rows, first..first + kept), rows]);
        }
    }
    Ok(())
}

/// A first or last row that has words beside it may be a sentence about the board.
fn check_words_beside(rows: &[Line]) -> Result<(), Refusal> {
    let all_have_labels = rows.iter().all(|row| row.has_label());
    for (line, others) in rows.split_first().into_iter().chain(rows.split_last()) {
        let has_sentence = !line.remark.is_empty() && !line.remark.contains(':');
        // "Best:" does not belong with "Row 1:" and "Row 2:".
        let is_alike = |row: &Line| has_digit(row.label) == has_digit(line.label);
        let is_doubtful = line.has_label()
            && !(all_have_labels && (others.is_empty() || others.iter().any(is_alike)))
            || has_sentence && line.separator != '|' && is_square(others);
        if is_doubtful && board(rows).is_ok() {
            return ambiguous(PositionError::Sentence(line.number), &[others, rows]);
        }
    }
    Ok(())
}

/// Two square boards with a wide space between them would otherwise be one flat board.
fn check_side_by_side(rows: &[Line]) -> Result<(), Refusal> {
    let side = rows.len();
    let is_two_rows = |row: &Line| row.fields.len() == 2 * side && aligned::has_wide_middle(row);
    if side > 1 && rows.iter().all(is_two_rows) {
        let (left, right) = (crop(rows, 0..side), crop(rows, side..2 * side));
        return ambiguous(
            PositionError::Boards([rows[0].number; 2]),
            &[&left, &right, rows],
        );
    }
    Ok(())
}
