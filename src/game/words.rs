//! Numbers as text. `core::fmt` would cost every player a tenth of the first wasm file.

/// In ascending order, and with no two that look alike.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub(crate) const CODE_LENGTH: usize = 12;

pub(crate) fn decimal(number: u64) -> String {
    digits(number, 10, number.max(1).ilog10() + 1)
}

/// The low 60 bits as twelve characters. Codes sort as their numbers do.
pub(crate) fn code(number: u64) -> String {
    digits(number, 32, CODE_LENGTH as u32)
}

/// The number of the [`code`] that a text starts with.
pub(crate) fn read_code(text: &str) -> u64 {
    let digit = |letter| DIGITS.iter().position(|&each| each == letter).unwrap_or(0) as u64;
    text.bytes()
        .take(CODE_LENGTH)
        .fold(0, |number, letter| number * 32 + digit(letter))
}

fn digits(number: u64, base: u64, count: u32) -> String {
    let mut text = String::new();
    for place in (0..count).rev() {
        text.push(char::from(
            DIGITS[(number / base.pow(place) % base) as usize] & 0x7f,
        ));
    }
    text
}

pub(crate) fn join(parts: &[&str]) -> String {
    let mut text = String::new();
    parts.iter().for_each(|part| text.push_str(part));
    text
}
