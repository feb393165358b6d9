//! Text as it arrives in a file or a message.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// What every export file has as its `format`.
pub(crate) const EXPORT_FORMAT: &str = "twenty48-export";
pub(crate) const NOT_TEXT: &str =
    "This file cannot be read as text. If it is a text file, save it as UTF-8 and try again.";

/// UTF-8, or UTF-16 with a byte order mark. The wasm files call the browser's decoder instead,
/// because this one links the tables of every legacy encoding.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])
}

/// Whether it was decoded, but is no text: binary data, UTF-32, or UTF-16 without its mark.
pub(crate) fn is_binary(text: &str) -> bool {
    text.contains('\0')
}

/// The text without the `> ` that a reply puts before each line, once or several times.
pub(crate) fn unquoted(text: &str) -> Cow<'_, str> {
    fn bare(mut line: &str) -> &str {
        while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
            line = rest.strip_prefix(' ').unwrap_or(rest);
        }
        line
    }
    if !text.contains('>') {
        return text.into();
    }
    let mut lines = String::with_capacity(text.len());
    lines.extend(text.split_inclusive(['\n', '\r']).map(bare));
    lines.into()
}

/// Whether the text is an export file, or what is left of one. The saves in a damaged file still
/// open, and none of them may be taken for the whole. So this asks for no valid JSON.
pub(crate) fn is_export(text: &str) -> bool {
    const QUOTES: [char; 10] = ['"', '\'', '\\', '“', '”', '„', '‘', '’', '«', '»'];
    let after = |word: &'static str| {
        (text.match_indices(word)).map(move |(at, _)| &text[at + word.len()..])
    };
    let has_list = |name| {
        let is_filler = |letter| QUOTES.contains(&letter) || matches!(letter, ':' | ' ');
        after(name).any(|rest| {
            rest.starts_with(QUOTES) && rest.trim_start_matches(is_filler).starts_with('[')
        })
    };
    let words = ["t48g", "inProgress", "reachedMs", "fastestMs"].into_iter();
    let words = words.filter(|word| text.contains(word));
    let lists = ["bests", "damaged"]
        .into_iter()
        .filter(|&name| has_list(name));
    after(EXPORT_FORMAT).any(|rest| rest.starts_with(QUOTES)) || words.chain(lists).nth(1).is_some()
}
