//! The fields that every record is made of.

use super::RecordError;
use crate::{Board, MergeRule, Mode, Options, Rules};

/// Keeps counts and scores exact in JavaScript, with room to go on adding to them.
const LARGEST_COUNT: u64 = 1 << 52;
/// Far above what play can reach from the largest given board.
const LARGEST_EXPONENT: u8 = 40;

#[derive(Default)]
pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first. The top bit says that more follow.
    pub fn number(&mut self, mut number: u64) {
        while number > 0x7f {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn numbers(&mut self, numbers: &[u64]) {
        numbers.iter().for_each(|&number| self.number(number));
    }

    pub fn list(&mut self, numbers: &[u64]) {
        self.number(numbers.len() as u64);
        self.numbers(numbers);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.bytes(text.as_bytes());
    }

    pub fn rules(&mut self, rules: &Rules) {
        let (rows, cols, target) = (rules.rows as u8, rules.cols as u8, rules.target.ilog2());
        self.bytes(&[
            rules.mode as u8,
            rows,
            cols,
            rules.merge as u8,
            target as u8,
        ]);
        self.bytes(&rules.four_chance.to_le_bytes());
    }
}

pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], RecordError> {
        self.0.split_off(..count).ok_or(RecordError::CutOff)
    }

    pub fn number(&mut self) -> Result<u64, RecordError> {
        let mut number = 0;
        for shift in 0..8 {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & 0x7f) << (shift * 7);
            if byte < 0x80 && number <= LARGEST_COUNT {
                return Ok(number);
            }
        }
        Err(RecordError::Invalid("number"))
    }

    /// A number that has to be `most` or less.
    pub fn count(&mut self, most: usize, field: &'static str) -> Result<usize, RecordError> {
        match self.number()? {
            count if count <= most as u64 => Ok(count as usize),
            _ => Err(RecordError::Invalid(field)),
        }
    }

    pub fn flag(&mut self) -> Result<bool, RecordError> {
        Ok(self.count(1, "flag")? == 1)
    }

    pub fn list(&mut self) -> Result<Vec<u64>, RecordError> {
        let mut numbers = Vec::new();
        for _ in 0..self.count(64, "list")? {
            numbers.push(self.number()?);
        }
        Ok(numbers)
    }

    pub fn text(&mut self, longest: usize, field: &'static str) -> Result<String, RecordError> {
        let length = self.count(longest, field)?;
        String::from_utf8(self.bytes(length)?.to_vec()).map_err(|_| RecordError::Invalid(field))
    }

    pub fn rules(&mut self) -> Result<Rules, RecordError> {
        let rules = |bytes: &[u8]| {
            let (&[mode, rows, cols, merge, target], four_chance) = bytes.split_first_chunk()?;
            let options = Options {
                mode: *Mode::ALL.get(usize::from(mode))?,
                rows: Some(rows.into()),
                cols: Some(cols.into()),
                merge: Some(*MergeRule::ALL.get(usize::from(merge))?),
                four_chance: Some(f64::from_le_bytes(four_chance.try_into().ok()?)),
                target: Some(1u64.checked_shl(target.into())?),
                ..Options::default()
            };
            options.rules().ok()
        };
        rules(self.bytes(13)?).ok_or(RecordError::Invalid("rule"))
    }

    pub fn board(&mut self, rules: &Rules) -> Result<Board, RecordError> {
        let exponents = self.bytes(rules.rows * rules.cols)?;
        if exponents.iter().any(|&each| each > LARGEST_EXPONENT) {
            return Err(RecordError::Invalid("tile"));
        }
        let mut board = Board::empty(rules.rows, rules.cols);
        board.exponents_mut().copy_from_slice(exponents);
        Ok(board)
    }

    pub fn finish(&self) -> Result<(), RecordError> {
        self.0
            .is_empty()
            .then_some(())
            .ok_or(RecordError::Invalid("ending"))
    }
}
