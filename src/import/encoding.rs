//! Undoes what editors, code pages and input methods do to text.

use crate::text;

/// As [`text::decode`], and also UTF-32, and unmarked UTF-16 that starts with any character.
pub(super) fn decode(bytes: &[u8]) -> String {
    let utf32 = |rest: &[u8], unit: fn([u8; 4]) -> u32| {
        let letter = |&quad| char::from_u32(unit(quad)).unwrap_or(char::REPLACEMENT_CHARACTER);
        rest.as_chunks().0.iter().map(letter).collect()
    };
    let head = &bytes[..bytes.len().min(1024)];
    let plausible = |unit: fn([u8; 2]) -> u16| {
        let units = head.as_chunks().0.iter().map(|&pair| unit(pair));
        units
            .filter(|unit| matches!(unit, 1..0x7f | 0x3000 | 0xff01..=0xff5e))
            .count()
    };
    match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => text::decode(bytes),
        _ if head.contains(&0) => {
            let is_little = plausible(u16::from_le_bytes) >= plausible(u16::from_be_bytes);
            let mark: &[u8] = if is_little { b"\xff\xfe" } else { b"\xfe\xff" };
            text::decode(&[mark, bytes].concat())
        }
        _ => text::decode(bytes),
    }
}

/// `text`, which is `bytes` decoded, with ASCII for every digit, separator and line end.
pub(super) fn as_typed(bytes: &[u8], text: &str) -> String {
    let was_latin1 = text.chars().count() == bytes.len();
    let text = if was_latin1 { &gbk(bytes) } else { text };
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(narrow)
        .collect()
}

fn narrow(letter: char) -> Option<char> {
    Some(match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0)?,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' => letter,
        '、' => ',',
        '。' | '·' | '・' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    })
}

/// The part of GBK that a board can hold. Any other pair is in a title or is wrong, so it needs no table.
/// A byte that starts no pair is Latin-1.
fn gbk(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        let (letter, length) = match *bytes {
            [] => return text,
            [0xa3, low @ 0xa1..=0xfe, ..] => (char::from(low - 0x80), 2),
            [0xa1, 0xa1, ..] => (' ', 2),
            [0xa1, 0xa2, ..] => (',', 2),
            [0xa1, 0xa3 | 0xa4, ..] => ('.', 2),
            [0xa1, 0xaa, ..] => ('-', 2),
            [0xa9, 0xa6 | 0xa7, ..] => ('|', 2),
            [0xa9, 0xa4..=0xef, ..] => ('=', 2),
            [0xa1..=0xfe, 0xa1..=0xfe, ..] => (char::REPLACEMENT_CHARACTER, 2),
            // The dashes of Windows-1252.
            [0x96 | 0x97, ..] => ('-', 1),
            [byte, ..] => (char::from(byte), 1),
        };
        text.push(letter);
        bytes = &bytes[length..];
    }
}
