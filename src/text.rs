//! Bytes as editors and other programs save them, as text.

use encoding_rs::Encoding;

/// Decodes bytes from the encoding with this WHATWG label, with U+FFFD for what is not in it.
/// A browser lends its own, which spares players the download of the tables.
pub(crate) type Decoder = fn(&str, &[u8]) -> String;

/// What the first release opened without a byte order mark, besides UTF-8.
const UNMARKED: [&str; 4] = ["utf-16le", "utf-16be", "gbk", "windows-1252"];

pub(crate) fn with_encoding_rs(label: &str, bytes: &[u8]) -> String {
    let encoding = Encoding::for_label(label.as_bytes());
    encoding.map_or_else(String::new, |each| each.decode(bytes).0.into())
}

/// The texts that the bytes can be. That is one for UTF-8, or with a byte order mark. Otherwise
/// nothing is guessed here: the right text is the one that a reader accepts.
pub(crate) fn texts(bytes: &[u8], decode: Decoder) -> Vec<String> {
    // The Encoding Standard has no UTF-32.
    let utf32 = |rest: &[u8], unit: fn([u8; 4]) -> u32| {
        let letter = |&quad| char::from_u32(unit(quad)).unwrap_or(char::REPLACEMENT_CHARACTER);
        vec![rest.as_chunks().0.iter().map(letter).collect()]
    };
    let has_nul = bytes.contains(&0);
    match (bytes, Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        ([0xff, 0xfe, 0, 0, rest @ ..], ..) => utf32(rest, u32::from_le_bytes),
        ([0, 0, 0xfe, 0xff, rest @ ..], ..) => utf32(rest, u32::from_be_bytes),
        (_, Some((marked, _)), _) => vec![decode(marked.name(), bytes)],
        (.., Ok(text)) if !has_nul => vec![text.into()],
        _ => (UNMARKED.iter())
            .filter(|label| label.starts_with("utf-16") == has_nul)
            .map(|label| decode(label, bytes))
            .filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
            .collect(),
    }
}
