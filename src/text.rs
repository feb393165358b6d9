//! Bytes as editors and other programs save them, as text.

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Anything else counts as Latin-1.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        let repaired = |letter: Result<_, _>| letter.unwrap_or(char::REPLACEMENT_CHARACTER);
        char::decode_utf16(units).map(repaired).collect()
    };
    let text: String = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().copied().map(char::from).collect(),
        },
    };
    text.trim_start_matches('\u{feff}').into()
}
