//! Finds a board's cells among titles, table rules and padding.

use super::PositionError;

pub(super) type Row<'a> = Vec<&'a str>;

const LARGEST_TILE: u64 = 1 << 30;

/// A cell's tile, or 0 for an empty one.
pub(super) fn value(field: &str) -> Option<u64> {
    if matches!(field, "" | "." | "-" | "_" | "null") {
        return Some(0);
    }
    // Spreadsheets add decimals and group thousands.
    let decimals = [".0", ".00", ",0", ",00"];
    let whole = decimals
        .iter()
        .find_map(|end| field.strip_suffix(end))
        .unwrap_or(field);
    let groups: Vec<_> = whole.split([',', '.', ' ', '\'']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let number: u64 = groups.concat().parse().ok()?;
    let is_tile = number.is_power_of_two() && (2..=LARGEST_TILE).contains(&number);
    (is_grouped && is_tile || number == 0 && groups.len() == 1).then_some(number)
}

/// Splits a row at the strongest separator that it has. Only spaces cannot leave an empty field.
pub(super) fn fields(row: &str) -> Row<'_> {
    let split = |separator| {
        let mut is_quoted = false;
        let ends_field = move |letter| {
            is_quoted ^= letter == '"';
            letter == separator && !is_quoted
        };
        row.split(ends_field)
            .map(|field| field.trim().trim_matches('"').trim())
            .collect::<Row>()
    };
    // A tab beside a comma or semicolon only lines the cells up.
    let is_aligned = row.contains(",\t") || row.contains(";\t");
    let separators = ['|', '\t', ';', ',']
        .into_iter()
        .filter(|&each| each != '\t' || !is_aligned);
    let is_spaced = |fields: &Row| {
        fields.iter().filter(|field| !field.is_empty()).count() == 1
            && fields
                .iter()
                .any(|field| field.contains([' ', ',', ';']) && value(field).is_none())
    };
    match separators
        .map(|each| (each, split(each)))
        .find(|(_, fields)| fields.len() > 1)
    {
        // Tabs around a whole row indent it.
        Some(('\t', found)) if is_spaced(&found) && row.trim() != row => fields(row.trim()),
        Some((_, found)) => found,
        None => row
            .split_whitespace()
            .map(|field| field.trim_matches('"'))
            .collect(),
    }
}

/// Whether a line above a board of `cols` columns is words, and not a row with a slip in it.
pub(super) fn is_title(line: &str, cols: usize) -> bool {
    let tokens = || {
        line.split([' ', '\t', ',', ';', '|', '/', '"'])
            .filter(|token| !token.is_empty())
    };
    // "2O48" and "-4" are slips.
    let is_word = |token: &&str| {
        let digits = token.chars().filter(char::is_ascii_digit).count();
        let is_date = token.len() >= 5 && token.trim_start_matches('-').contains(['-', ':']);
        value(token).is_none()
            && (digits * 2 < token.chars().count()
                || is_date
                || token.starts_with(char::is_alphabetic) && digits < 2)
    };
    let words = tokens().filter(is_word).count();
    let tiles = tokens().filter(|token| value(token).is_some()).count();
    let cells = fields(unframe(line));
    let is_lone_slip = words == 1 && cells.len() == cols && cells[0].is_empty();
    line.trim() == "2048"
        || words > tiles && !is_lone_slip
        || words > 0 && words == tiles && cells.len() != cols
}

fn is_rule(line: &str) -> bool {
    let is_drawn = ["---", "|--", "--|", "==", "+-", ":-", "-:"]
        .iter()
        .any(|part| line.contains(part));
    is_drawn && line.chars().all(|letter| "-=+:| \t".contains(letter))
}

fn unframe(line: &str) -> &str {
    let inner = line
        .trim()
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'));
    inner.unwrap_or(line)
}

fn is_blank(row: &Row) -> bool {
    row.iter().all(|field| field.is_empty())
}

fn is_mark(field: &str) -> bool {
    !field.is_empty() && value(field) == Some(0)
}

/// The length of most rows, and of the earlier in a tie.
pub(super) fn usual_length(rows: &[Row]) -> usize {
    // A board has few rows, and text with many must not cost their square.
    let lengths = || rows.iter().take(16).map(Vec::len);
    let count = |length: &usize| lengths().filter(|other| other == length).count();
    lengths().rev().max_by_key(count).unwrap_or(0)
}

/// The board's rows, from lines that are not blank.
pub(super) fn rows<'a>(lines: &[&'a str]) -> Result<Vec<Row<'a>>, PositionError> {
    let last = lines
        .iter()
        .rfind(|line| !is_rule(line) && !line.trim().is_empty());
    let cols = last.map_or(0, |line| split(&[line]).last().map_or(0, Vec::len));
    let is_above = |line: &&&str| is_rule(line) || is_title(line, cols) || is_blank(&fields(line));
    let above = lines.iter().take_while(is_above).count();
    let start = lines[..above]
        .iter()
        .rposition(|line| is_title(line, cols))
        .map_or(0, |title| title + 1);
    let mut body = lines[start..].to_vec();

    // In Markdown, one dash a column makes a rule. Elsewhere it makes an empty row.
    let is_dashes =
        |line: &str| line.contains('|') && fields(unframe(line)).iter().all(|&field| field == "-");
    if start > 0
        && lines[start - 1].contains('|')
        && body.first().is_some_and(|line| is_dashes(line))
    {
        body.remove(0);
    } else if body.len() > 2
        && is_dashes(body[1])
        && body.len() != cols
        && !body.iter().any(|line| is_rule(line))
    {
        let others = body.iter().enumerate().filter(|&(index, _)| index != 1);
        if !others
            .flat_map(|(_, line)| fields(line))
            .any(|field| field == "-")
        {
            if body.len() != cols + 1 {
                return Err(PositionError::AmbiguousRow(2));
            }
            body[1] = "---";
        }
    }
    let has_empty_header = body.len() > 1 && is_blank(&fields(body[0])) && is_rule(body[1]);
    body.retain(|line| !is_rule(line));
    let is_framed = body.iter().all(|line| unframe(line) != *line);
    unpad(split(&body), start > 0 || has_empty_header, is_framed)
}

fn split<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let parts = lines.iter().flat_map(|line| line.split('/'));
    let rows: Vec<_> = parts
        .filter(|row| !row.trim_matches(' ').is_empty())
        .collect();
    // One row between bars, among others that are not, starts and ends with an empty cell.
    let is_framed = rows
        .iter()
        .all(|row| row.trim().is_empty() || unframe(row) != *row);
    rows.iter()
        .map(|row| fields(if is_framed { unframe(row) } else { row }))
        .collect()
}

/// Decides whether rows and columns of empty fields are cells or layout.
fn unpad(
    mut rows: Vec<Row>,
    has_heading: bool,
    is_framed: bool,
) -> Result<Vec<Row>, PositionError> {
    let mut filled: Vec<_> = rows.iter().filter(|row| !is_blank(row)).cloned().collect();
    let cols = usual_length(&filled);
    if filled.is_empty() {
        return Ok(filled);
    }
    rows.retain(|row| !is_blank(row) || row.len() >= cols);
    let is_even = rows.iter().all(|row| row.len() == cols);
    let is_square = is_even && rows.len() == cols;

    let blanks = |row: &Row| row.iter().take_while(|field| field.is_empty()).count();
    let indent = filled.iter().map(blanks).min().unwrap_or(0);
    for row in &mut filled {
        row.drain(..indent);
        row.truncate(
            row.iter()
                .rposition(|field| !field.is_empty())
                .map_or(0, |last| last + 1),
        );
    }
    let width = filled.iter().map(Vec::len).max().unwrap_or(0);
    let is_solid = filled
        .iter()
        .all(|row| row.len() == width && !row.contains(&""));
    // Whoever writes 0 for an empty cell does not also leave one blank.
    if is_solid && filled.iter().flatten().any(|field| is_mark(field)) {
        return Ok(if is_square && filled.len() != width {
            rows
        } else {
            filled
        });
    }
    let leading = rows.iter().take_while(|row| is_blank(row)).count();
    if has_heading && leading > 0 {
        return match rows.len().checked_sub(cols) {
            Some(extra) if extra <= leading => Ok(rows.split_off(extra)),
            _ => Err(PositionError::AmbiguousRow(1)),
        };
    }
    // A stray separator must not quietly turn a square board into another size.
    if is_even && !is_framed {
        if (filled.len()..rows.len()).contains(&cols) {
            let index = rows.iter().rposition(is_blank).unwrap_or(0);
            return Err(PositionError::AmbiguousRow(index + 1));
        }
        if (width..cols).contains(&rows.len()) {
            return Err(PositionError::AmbiguousColumn(if indent + width < cols {
                cols
            } else {
                1
            }));
        }
    }
    Ok(rows)
}
