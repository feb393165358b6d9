//! A line is an optional label, fields, and an optional remark.

use super::brackets::Segment;
use super::field::{self, Field, Kind, SEPARATORS};

const COMMENT_SIGNS: [&str; 5] = ["#", "//", "<-", "←", "("];
/// A shorter word may be a wrong cell, so it starts no remark.
const SHORTEST_PROSE: usize = 3;

/// What stands between a row and the row before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Rule,
    /// An empty line, or two rules: the bottom of one table and the top of another.
    Space,
    Words,
}

#[derive(Clone, Default)]
pub(super) struct Line<'a> {
    /// In the whole text, from 1.
    pub number: usize,
    pub text: &'a str,
    pub label: &'a str,
    /// What is between the label and the remark.
    pub body: &'a str,
    pub separator: char,
    pub fields: Vec<Field<'a>>,
    pub remark: &'a str,
    pub is_bracketed: bool,
    /// Set once the line is picked as a row.
    pub gap: Gap,
    /// Whether the line above this row is words, with the same separator.
    pub is_under_heading: bool,
}

impl<'a> AsRef<[Field<'a>]> for Line<'a> {
    fn as_ref(&self) -> &[Field<'a>] {
        &self.fields
    }
}

/// Parses each segment, as several lines if it holds several rows.
pub(super) fn parse_all(segments: &[Segment]) -> Vec<Line<'_>> {
    // Several lines such as `2 0 | 4 0` could be boards side by side, so only one may be cut there.
    let has_rows = |segment: &&Segment| split_rows(&segment.text, ";|,").is_some();
    let separators = match segments.iter().filter(has_rows).count() {
        1 => "/;|,",
        _ => "/",
    };
    let mut lines = Vec::new();
    for segment in segments {
        let text = &segment.text;
        let rows = split_rows(after_label(text).unwrap_or(text), separators);
        let rows = rows.unwrap_or_else(|| vec![text]);
        lines.extend(rows.into_iter().map(|row| Line::new(segment, row)));
    }
    lines
}

/// The rows of `2 4 / 8 2` or `2 4; 8 2`.
fn split_rows<'a>(text: &'a str, separators: &str) -> Option<Vec<&'a str>> {
    separators.chars().find_map(|separator| {
        let mut parts = Vec::from_iter(text.split(separator));
        parts.retain(|part| !part.trim_matches(' ').is_empty());
        // A slash never separates cells, so one row is proof enough.
        let are_rows = if separator == '/' && !text.contains(" // ") {
            parts.iter().any(|part| field::is_cells(part))
        } else {
            let is_row = |part: &&str| field::is_cells(part) && !Field::new(part).is_cell();
            parts.iter().all(is_row) && !field::is_cells(text)
        };
        (parts.len() > 1 && are_rows).then_some(parts)
    })
}

impl<'a> Line<'a> {
    fn new(segment: &Segment, text: &'a str) -> Self {
        let parse = |rest: &'a str| {
            let (body, remark) = rest.split_at(remark_start(rest).unwrap_or(rest.len()));
            let (separator, fields) = field::split(body);
            Self {
                number: segment.number,
                is_bracketed: segment.is_bracketed,
                text,
                label: &text[..text.len() - rest.len()],
                body,
                separator,
                fields,
                remark: remark.trim(),
                ..Self::default()
            }
        };
        let labelled = after_label(text).map(parse).filter(|Self { fields, .. }| {
            fields.iter().any(Field::is_written) && (fields.len() > 2 || is_wordless(fields))
        });
        let mut line = labelled.unwrap_or_else(|| parse(text));

        // In `2,4,note` the last field holds the remark, and must not pass for an empty cell.
        let is_marked = line.remark.contains(':') || is_comment(line.remark);
        if !line.remark.is_empty()
            && (!is_marked || line.remark.contains(line.separator))
            && let Some(last) = line.fields.last_mut().filter(|last| last.is_blank())
        {
            (last.text, last.kind) = (line.remark, Kind::Remark);
        }
        line
    }

    pub fn has_label(&self) -> bool {
        !self.label.is_empty()
    }

    /// The remark's first word, unless a colon or a comment sign marks the remark as such.
    pub fn remark_word(&self) -> Option<&'a str> {
        let word = self.remark.split(SEPARATORS).next();
        word.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
    }

    pub fn is_blank(&self) -> bool {
        self.fields.iter().all(Field::is_blank)
    }

    /// Whether it has nothing, or only opens or closes a code block.
    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() || self.body.trim_start().starts_with("```")
    }

    pub fn is_drawn(&self) -> bool {
        !self.has_label() && is_drawn(self.body)
    }
}

/// Whether the text is drawn as a table's rule is.
fn is_drawn(text: &str) -> bool {
    const STROKES: [&str; 8] = ["---", "|--", "--|", "==", "+-", ":-", "-:", "___"];
    STROKES.iter().any(|stroke| text.contains(stroke))
        && text.chars().all(|letter| "-=+:|_ \t".contains(letter))
}

/// What follows "Board:" or "row 1 =".
pub(super) fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once([':', '='])?;
    let tokens = label.split(SEPARATORS).map(Field::new);
    let has_cells = tokens.filter(Field::is_written).count() > 1;
    (!has_cells && !label.trim().is_empty() && !rest.starts_with("//")).then_some(rest)
}

/// A remark starts at the first word of prose, if a row or a rule comes before that word.
/// Otherwise it starts at a comment sign, or at a word with a colon.
fn remark_start(text: &str) -> Option<usize> {
    let mut words = text.match_indices(SEPARATORS).filter_map(|(at, _)| {
        let token = text[at + 1..].split(SEPARATORS).next()?;
        Field::new(token).is_word().then_some((at + 1, token))
    });
    let letters = |word: &str| word.chars().take_while(|each| each.is_alphabetic()).count();
    let is_marked = |word: &str| is_comment(word) || letters(word) > 0 && word.contains(':');
    let (at, _) =
        (words.clone()).find(|(_, word)| letters(word) >= SHORTEST_PROSE || is_marked(word))?;
    let (separator, before) = field::split(&text[..at]);
    // In `,void,void` and `|2|void|`, the word is a field of the row.
    let is_field =
        text[at..].contains(separator) && (separator == '|' || before.iter().all(Field::is_blank));
    if (is_wordless(&before) || is_drawn(&text[..at])) && !is_field {
        return Some(at);
    }
    let (at, _) = words.find(|&(_, word)| is_marked(word))?;
    (!text[..at].trim().is_empty()).then_some(at)
}

fn is_comment(text: &str) -> bool {
    COMMENT_SIGNS.iter().any(|sign| text.starts_with(sign))
}

fn is_wordless(fields: &[Field]) -> bool {
    fields.len() > 1 && !fields.iter().any(Field::is_word)
}
