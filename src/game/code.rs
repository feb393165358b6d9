//! A number as twelve characters, for ids, seeds and the keys of storage. Codes sort as their numbers do.

/// In ascending order, and with no two that look alike.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub(crate) const CODE_LENGTH: usize = 12;

/// The code of a number's low 60 bits.
pub(crate) fn code(number: u64) -> String {
    let digit = |place| char::from(DIGITS[(number >> (5 * place)) as usize % 32]);
    (0..CODE_LENGTH).rev().map(digit).collect()
}

/// The number of the [`code`] that a text starts with.
pub(crate) fn read_code(text: &str) -> u64 {
    let digit = |letter| DIGITS.iter().position(|&each| each == letter).unwrap_or(0) as u64;
    text.bytes()
        .take(CODE_LENGTH)
        .fold(0, |number, letter| number * 32 + digit(letter))
}
