//! The fields of a line, and what each one holds.

use crate::game::board::LARGEST_GIVEN_TILE;
use crate::import::whole_number;
const MARKS: [&str; 9] = [
    "x", "×", "null", "none", "nil", "nan", "na", "empty", "blank",
];
/// The strongest first. Spaces come after them all.
const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing at all: an empty cell, or layout.
    Blank,
    /// An empty cell that is written out.
    Mark,
    Tile(u64),
    /// A number that is no tile, or a slip of the finger in one.
    Number,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl<'a> Field<'a> {
    pub const BLANK: Self = Self {
        text: "",
        kind: Kind::Blank,
    };

    pub fn new(text: &'a str) -> Self {
        let text = text.trim().trim_matches(['"', '\'']).trim();
        Self {
            text,
            kind: kind_of(text),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.kind == Kind::Blank
    }

    /// Whether it is a tile or an empty cell, written out.
    pub const fn is_written(&self) -> bool {
        matches!(self.kind, Kind::Mark | Kind::Tile(_))
    }

    pub fn is_cell(&self) -> bool {
        self.is_written() || self.is_blank()
    }
}

fn kind_of(text: &str) -> Kind {
    // Bold and code in Markdown, and padding.
    let bare = text.trim_matches(['*', '`', '_']).trim_start_matches('.');
    let is_drawn = |letter| text.chars().all(|each| each == letter);
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let is_date = text.len() >= 5 && text.trim_start_matches('-').contains(['-', ':', '/']);
    match number(bare) {
        _ if text.is_empty() => Kind::Blank,
        _ if ['.', '-', '_'].into_iter().any(is_drawn) => Kind::Mark,
        _ if MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(text)) => Kind::Mark,
        Some(0) => Kind::Mark,
        Some(value) if is_tile(value) => Kind::Tile(value),
        _ if digits * 2 < text.chars().count() || is_date => Kind::Word,
        _ if text.starts_with(char::is_alphabetic) && digits < 2 => Kind::Word,
        _ => Kind::Number,
    }
}

fn is_tile(value: u64) -> bool {
    value.is_power_of_two() && (2..=LARGEST_GIVEN_TILE).contains(&value)
}

/// `1024`, `1,024`, `1024.0`, `1.024e+03`, `1k` or `2^10`.
fn number(text: &str) -> Option<u64> {
    if !text.starts_with(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    if let Some(exponent) = text.strip_prefix("2^") {
        return 1u64.checked_shl(exponent.parse().ok()?);
    }
    if let Some(thousands) = text.strip_suffix(['k', 'K']) {
        let thousands: u64 = thousands.parse().ok()?;
        let mut tiles = (10..=LARGEST_GIVEN_TILE.ilog2()).map(|exponent| 1 << exponent);
        return tiles.find(|tile| [tile / 1024, tile / 1000].contains(&thousands));
    }
    let decimal = || whole_number(&text.replacen(',', ".", 1));
    let grouped = || {
        let decimals = [".0", ".00", ",0", ",00"];
        let whole = decimals.iter().find_map(|end| text.strip_suffix(end));
        let groups: Vec<_> = whole.unwrap_or(text).split([',', '.', ' ', '\'']).collect();
        let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
        groups
            .concat()
            .parse()
            .ok()
            .filter(|&value| is_grouped && is_tile(value))
    };
    grouped().or_else(decimal)
}

/// A line's fields, and the character between them. That is the strongest one which leaves only
/// cells, or else the strongest that the line has. Only spaces cannot leave a blank field.
pub(super) fn split(text: &str) -> (char, Vec<Field<'_>>) {
    // A tab beside a comma or a semicolon only lines the cells up.
    let is_lined_up = text.contains(",\t") || text.contains(";\t");
    let separators = SEPARATORS
        .into_iter()
        .filter(|&each| each != '\t' || !is_lined_up);
    let mut ways = separators
        .map(|each| (each, split_at(text, each)))
        .filter(|(_, fields)| fields.len() > 1);
    let spaced = || {
        (
            ' ',
            text.split_whitespace().map(Field::new).collect::<Vec<_>>(),
        )
    };
    let Some((separator, fields)) = ways.next() else {
        return spaced();
    };
    if fields.iter().all(Field::is_cell) {
        return (separator, fields);
    }
    // What stands around a whole row frames it, indents it or ends it.
    let mut filled = fields.iter().filter(|field| !field.is_blank());
    let inner = match (filled.next(), filled.next()) {
        (Some(only), None) if only.text.len() < text.len() && !only.text.contains(separator) => {
            split(only.text)
        }
        // "1,024 512"
        _ if separator == ',' && !text.contains(", ") => spaced(),
        _ => return (separator, fields),
    };
    let is_row = inner.1.len() > 1
        && inner.1.iter().filter(|field| field.is_cell()).count() * 2 > inner.1.len();
    if is_row { inner } else { (separator, fields) }
}

fn split_at(text: &str, separator: char) -> Vec<Field<'_>> {
    let mut is_quoted = false;
    let ends_field = |letter| {
        is_quoted ^= letter == '"';
        letter == separator && !is_quoted
    };
    text.split(ends_field).map(Field::new).collect()
}

/// Whether the text is two or more cells, and nothing else.
pub(super) fn is_cells(text: &str) -> bool {
    let (_, fields) = split(text);
    fields.len() > 1 && fields.iter().all(Field::is_cell)
}
