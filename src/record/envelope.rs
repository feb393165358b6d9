//! Wraps bytes as URL-safe text with a version and a checksum.
//!
//! The envelope is the same in every format version, so any release can tell
//! a newer record from a damaged one.

use super::RecordError;
use super::bytes::{Reader, Writer};

/// The most characters that a record may have. The longest possible save is within it.
pub const LONGEST_RECORD: usize = 40_000_000;
const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A kind of record.
pub(super) struct Format {
    pub prefix: &'static str,
    /// The one that is written. Every earlier one is read too.
    pub version: u64,
}

pub(super) fn seal(format: &Format, payload: &[u8]) -> String {
    let mut sealed = Writer::default();
    sealed.numbers(&[format.version, payload.len() as u64]);
    sealed.bytes(payload);
    sealed.bytes(&crc32(&sealed.0).to_le_bytes());

    let mut text = String::from(format.prefix);
    for chunk in sealed.0.chunks(3) {
        let bits = (0..3).fold(0, |bits, i| {
            bits << 8 | *chunk.get(i).unwrap_or(&0) as usize
        });
        for sextet in 0..=chunk.len() {
            text.push(char::from(BASE64[bits >> (18 - 6 * sextet) & 63] & 0x7f));
        }
    }
    text
}

/// The version and the payload. White space is passed over, as mail and editors add it.
pub(super) fn open(format: &Format, text: &str) -> Result<(u64, Vec<u8>), RecordError> {
    if text.len() > LONGEST_RECORD {
        return Err(RecordError::TooLong);
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).as_bytes();
    let text = text
        .trim_ascii_start()
        .strip_prefix(format.prefix.as_bytes());
    let (sealed, is_exact) = decode(text.ok_or(RecordError::Unknown)?)?;

    let mut reader = Reader::new(&sealed);
    let version = reader.number();
    let length = reader.count(LONGEST_RECORD, "length");
    let (payload, checksum) = (reader.bytes(length), reader.bytes(4));
    if reader.check() == Err(RecordError::CutOff) {
        return Err(RecordError::CutOff);
    }
    let expected = crc32(&sealed[..sealed.len().saturating_sub(4)]).to_le_bytes();
    let is_intact = checksum == expected || cfg!(fuzzing);
    if reader.finish().is_err() || !is_intact || !is_exact || version == 0 {
        return Err(RecordError::Garbled);
    }
    if version > format.version {
        return Err(RecordError::Newer(version));
    }
    Ok((version, payload.to_vec()))
}

/// The bytes, and whether the text ends as encoding them would.
fn decode(text: &[u8]) -> Result<(Vec<u8>, bool), RecordError> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0u32, 0);
    for &letter in text {
        let sextet = match letter {
            b'A'..=b'Z' => letter - b'A',
            b'a'..=b'z' => letter - b'a' + 26,
            b'0'..=b'9' => letter - b'0' + 52,
            b'-' => 62,
            b'_' => 63,
            _ if letter.is_ascii_whitespace() => continue,
            _ => return Err(RecordError::Garbled),
        };
        bits = bits << 6 | u32::from(sextet);
        count += 6;
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
            bits &= (1 << count) - 1;
        }
    }
    Ok((bytes, bits == 0 && count < 6))
}

/// CRC-32 as in zip and PNG, with no table to download.
pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| crc >> 1 ^ 0xedb8_8320 & (crc & 1).wrapping_neg();
    !(bytes.iter()).fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// The characters after the prefix, going by the first twelve of them.
#[cfg(feature = "import")]
pub(crate) fn stated_length(head: &str) -> usize {
    let (bytes, _) = decode(head.as_bytes()).unwrap_or_default();
    let mut reader = Reader::new(&bytes);
    reader.number();
    let payload = reader.count(LONGEST_RECORD, "length");
    let header = bytes.len() - reader.rest().len();
    ((header + payload + 4) * 4).div_ceil(3)
}
