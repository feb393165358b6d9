//! A table's file. It is one zlib stream of: the table's name and a line feed, the usual starts as
//! little-endian `i16`, a bit for each weight that tells whether it is stored, and a byte for each that is.

use std::fmt;

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{Network, Table};

/// Well past what a table unpacks to.
const LONGEST_UNPACKED: usize = 8 << 20;

/// The bytes are no table of this release, or they are cut off or damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableError;

impl Network {
    pub fn read(file: &[u8]) -> Result<Self, TableError> {
        let bytes = decompress_to_vec_zlib_with_limit(file, LONGEST_UNPACKED);
        bytes.ok().and_then(|bytes| parse(&bytes)).ok_or(TableError)
    }

    #[cfg(feature = "tools")]
    pub fn write(&self) -> Vec<u8> {
        let mut bytes = format!("{}\n", self.table.name()).into_bytes();
        bytes.extend(self.usual_starts.iter().flat_map(|sum| sum.to_le_bytes()));
        bytes.extend(self.weights.chunks(8).map(|eight| {
            let bits = eight.iter().rev();
            bits.fold(0, |byte, &weight| byte << 1 | u8::from(weight != 0))
        }));
        let stored = self.weights.iter().filter(|&&weight| weight != 0);
        bytes.extend(stored.map(|&weight| weight as u8));
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10)
    }
}

fn parse(bytes: &[u8]) -> Option<Network> {
    let (name, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
    let is_named = |table: &&Table| table.name().as_bytes() == name;
    let mut network = Network::new(*Table::ALL.iter().find(is_named)?);
    let (starts, rest) = rest[1..].split_at_checked(4)?;
    network.usual_starts = [0, 2].map(|at| i16::from_le_bytes([starts[at], starts[at + 1]]));
    let (bits, stored) = rest.split_at_checked(network.weights.len().div_ceil(8))?;
    let mut stored = stored.iter();
    for (eight, &byte) in network.weights.chunks_mut(8).zip(bits) {
        let mut left = byte;
        while left != 0 {
            *eight.get_mut(left.trailing_zeros() as usize)? = *stored.next()? as i8;
            left &= left - 1;
        }
    }
    stored.next().is_none().then_some(network)
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("The coach's table is cut off or damaged.")
    }
}

impl std::error::Error for TableError {}
