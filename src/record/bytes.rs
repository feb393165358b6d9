//! The fields that every record is made of.

use super::RecordError;
use crate::{Board, MergeRule, Mode, Options, Rules};

/// Keeps counts and scores exact in JavaScript.
pub(crate) const LARGEST_COUNT: u64 = 1 << 52;
const LARGEST_EXPONENT: usize = 50;

#[derive(Default)]
pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first. The top bit says that more follow.
    /// A count stops at the largest that can be read, so what is written always opens.
    pub fn number(&mut self, number: u64) {
        let mut number = number.min(LARGEST_COUNT);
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

/// Reads fields in order. After a fault it gives zeros and blanks, and
/// [`check`](Self::check) reports that first fault.
pub(super) struct Reader<'a> {
    rest: &'a [u8],
    fault: Option<RecordError>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            fault: None,
        }
    }

    pub fn check(&self) -> Result<(), RecordError> {
        self.fault.map_or(Ok(()), Err)
    }

    /// As [`check`](Self::check), and nothing may be left over.
    pub fn finish(&mut self) -> Result<(), RecordError> {
        if !self.rest.is_empty() {
            self.refuse("ending");
        }
        self.check()
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn rest(&mut self) -> &'a [u8] {
        std::mem::take(&mut self.rest)
    }

    pub fn bytes(&mut self, count: usize) -> &'a [u8] {
        if count > self.rest.len() {
            self.fail(RecordError::CutOff);
        }
        self.rest.split_off(..count).unwrap_or_default()
    }

    pub fn number(&mut self) -> u64 {
        let mut number = 0;
        for shift in 0..8 {
            let byte = *self.bytes(1).first().unwrap_or(&0);
            number |= u64::from(byte & 0x7f) << (shift * 7);
            if byte < 0x80 && number <= LARGEST_COUNT {
                return number;
            }
        }
        self.refuse("number");
        0
    }

    /// A number that has to be `most` or less.
    pub fn count(&mut self, most: usize, field: &'static str) -> usize {
        let count = self.number();
        if count > most as u64 {
            self.refuse(field);
            return 0;
        }
        count as usize
    }

    pub fn flag(&mut self) -> bool {
        self.count(1, "flag") == 1
    }

    pub fn list(&mut self) -> Vec<u64> {
        let mut numbers = Vec::new();
        for _ in 0..self.count(64, "list") {
            numbers.push(self.number());
        }
        numbers
    }

    pub fn text(&mut self, longest: usize, field: &'static str) -> String {
        let length = self.count(longest, field);
        let text = str::from_utf8(self.bytes(length)).inspect_err(|_| self.refuse(field));
        text.unwrap_or_default().into()
    }

    pub fn rules(&mut self) -> Rules {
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
        rules(self.bytes(13)).unwrap_or_else(|| {
            self.refuse("rule");
            Rules::default()
        })
    }

    pub fn board(&mut self, rules: &Rules) -> Board {
        let mut board = Board::empty(rules.rows, rules.cols);
        for exponent in board.exponents_mut() {
            *exponent = self.count(LARGEST_EXPONENT, "tile") as u8;
        }
        board
    }

    fn refuse(&mut self, field: &'static str) {
        self.fail(RecordError::Invalid(field));
    }

    fn fail(&mut self, fault: RecordError) {
        self.fault.get_or_insert(fault);
        self.rest = &[];
    }
}
