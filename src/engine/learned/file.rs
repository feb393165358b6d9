//! A table's file: its name and a line feed, a signed byte for each weight, and a little-endian CRC-32 of all that.

use std::fmt;

use super::Table;
use crate::record::envelope::crc32;

/// The bytes are no table of this release, or they are cut off or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableError;

pub fn read(file: &[u8]) -> Result<(Table, Vec<i8>), TableError> {
    let (body, &checksum) = file.split_last_chunk().ok_or(TableError)?;
    for &table in Table::ALL {
        if let Some([b'\n', weights @ ..]) = body.strip_prefix(table.name().as_bytes())
            && weights.len() == table.weights()
            && crc32(body) == u32::from_le_bytes(checksum)
        {
            return Ok((table, weights.iter().map(|&byte| byte as i8).collect()));
        }
    }
    Err(TableError)
}

#[cfg(feature = "training")]
pub fn write(table: Table, weights: &[u8]) -> Vec<u8> {
    let mut file = format!("{}\n", table.name()).into_bytes();
    file.extend(weights);
    file.extend(crc32(&file).to_le_bytes());
    file
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("The coach's table is cut off or damaged.")
    }
}

impl std::error::Error for TableError {}
