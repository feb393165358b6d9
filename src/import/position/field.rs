//! Cuts text into fields, and tells what each field holds.

use crate::game::board::LARGEST_GIVEN_TILE;
use crate::import::whole_number;

const WORDS_FOR_EMPTY: [&str; 9] = [
    "x", "×", "null", "none", "nil", "nan", "na", "empty", "blank",
];
/// In the order in which they are tried.
pub(super) const SEPARATORS: [char; 5] = ['|', '\t', ';', ',', ' '];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing at all: an empty cell, or layout.
    Blank,
    /// An empty cell that is written out, such as `0` or `.`.
    Mark,
    Tile(u64),
    /// A number that is no tile, or has a typo.
    Number,
    Word,
    /// A remark in a field of its own. It may be trimmed as a blank is, but it is no cell.
    Remark,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl<'a> Field<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim().trim_matches(['"', '\'']).trim();
        let kind = kind_of(text);
        Self { text, kind }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Remark)
    }

    /// Whether it is a tile, or an empty cell that is written out.
    pub fn is_written(&self) -> bool {
        matches!(self.kind, Kind::Mark | Kind::Tile(_))
    }

    pub fn is_cell(&self) -> bool {
        self.is_written() || self.is_blank()
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }
}

fn kind_of(text: &str) -> Kind {
    // Markdown's bold and code, and padding.
    let bare = text.trim_matches(['*', '`', '_']).trim_start_matches('.');
    let is_run_of = |letter| text.chars().all(|each| each == letter);
    let is_word_for_empty = |word: &&str| word.eq_ignore_ascii_case(text);
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let is_date = text.len() >= 5 && text.trim_start_matches('-').contains(['-', ':', '/']);
    match number(bare) {
        _ if text.is_empty() => Kind::Blank,
        _ if ['.', '-', '_'].into_iter().any(is_run_of) => Kind::Mark,
        _ if WORDS_FOR_EMPTY.iter().any(is_word_for_empty) => Kind::Mark,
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
    tile_in_thousands(text).or_else(|| whole_number(&text.replacen(',', ".", 1)))
}

/// `16,384`, `16.384,00` or `16 384`.
fn tile_in_thousands(text: &str) -> Option<u64> {
    let decimals = [".0", ".00", ",0", ",00"];
    let whole = decimals.iter().find_map(|end| text.strip_suffix(end));
    let groups = Vec::from_iter(whole.unwrap_or(text).split([',', '.', ' ', '\'']));
    let value = groups.concat().parse().ok()?;
    (groups[1..].iter().all(|group| group.len() == 3) && is_tile(value)).then_some(value)
}

/// The separator and the fields. The separator is the first that the text has, unless that leaves
/// wrong cells and only frames the row, or groups digits as in `1,024 512`.
pub(super) fn split(text: &str) -> (char, Vec<Field<'_>>) {
    // A tab after a comma or a semicolon only lines the cells up.
    let is_lined_up = text.contains(",\t") || text.contains(";\t");
    let by_spaces: (_, Vec<_>) = (' ', text.split_whitespace().map(Field::new).collect());
    let Some(first) = (SEPARATORS.into_iter())
        .filter(|&separator| separator != ' ' && !(separator == '\t' && is_lined_up))
        .map(|separator| (separator, split_at(text, separator)))
        .find(|(_, fields)| fields.len() > 1)
    else {
        return by_spaces;
    };
    let (separator, fields) = &first;
    let other = match Vec::from_iter(fields.iter().filter(|field| !field.is_blank()))[..] {
        _ if fields.iter().all(Field::is_cell) => return first,
        // The separator only frames the row, indents it or ends it, as in `| 2 4 |`.
        [only] if !only.text.contains(*separator) => split(only.text),
        _ if *separator != ',' || text.contains(", ") => return first,
        _ => by_spaces,
    };
    let is_better = count_written(&other.1) > count_written(fields) || are_cells(&other.1);
    if is_better { other } else { first }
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
    are_cells(&split(text).1)
}

pub(super) fn are_cells(fields: &[Field]) -> bool {
    fields.len() > 1 && fields.iter().all(Field::is_cell)
}

pub(super) fn count_written(fields: &[Field]) -> usize {
    fields.iter().filter(|field| field.is_written()).count()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}
