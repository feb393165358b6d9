//! Wraps bytes as URL-safe text with a version and a checksum.
//!
//! The envelope is the same in every format version, so any release can tell
//! a newer record from a damaged one.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

use super::RecordError;
use super::bytes::{Reader, Writer};

/// The most characters that a record may have. The longest possible save is within it.
pub const LONGEST_RECORD: usize = 40_000_000;
/// As in zip and PNG.
static CRC_32: Crc<u32, Lookup> = Crc::<u32, Lookup>::new(&CRC_32_ISO_HDLC);

/// A table pays when thousands of games are read. The first download does without its kilobyte.
#[cfg(feature = "collection")]
type Lookup = crc::Table<1>;
#[cfg(not(feature = "collection"))]
type Lookup = crc::NoTable;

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

    String::from(format.prefix) + &Base64UrlUnpadded::encode_string(&sealed.0)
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
    let mut letters = text.to_vec();
    letters.retain(|letter| !letter.is_ascii_whitespace());
    // Zeros fill up the last four letters, so that a text which is cut off decodes as far as it goes.
    let count = letters.len();
    letters.resize(count.next_multiple_of(4), b'A');
    let bytes =
        Base64UrlUnpadded::decode_in_place(&mut letters).map_err(|_| RecordError::Garbled)?;
    let (bytes, filling) = bytes.split_at(count * 3 / 4);
    let is_exact = count % 4 != 1 && filling.iter().all(|&byte| byte == 0);
    Ok((bytes.to_vec(), is_exact))
}

pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    CRC_32.checksum(bytes)
}

/// The characters after the prefix, going by the first twelve of them.
#[cfg(any(feature = "collection", feature = "import"))]
pub(crate) fn stated_length(head: &str) -> usize {
    let (bytes, _) = decode(head.as_bytes()).unwrap_or_default();
    let mut reader = Reader::new(&bytes);
    reader.number();
    let payload = reader.count(LONGEST_RECORD, "length");
    let header = bytes.len() - reader.rest().len();
    ((header + payload + 4) * 4).div_ceil(3)
}
