//! A review, as it is kept beside its game.

use super::bytes::{Reader, Writer};
use super::{RecordError, envelope};

const FORMAT: envelope::Format = envelope::Format {
    prefix: "t48r",
    version: 1,
};
const WHOLE: usize = 10_000;

/// All of it can be worked out again from the game.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptReview {
    /// From 0 to 1. Four decimals are kept.
    pub accuracy: f64,
    /// The JSON of `coach.review`'s answer, deflated. It is empty where only the accuracy was imported.
    pub answer: Vec<u8>,
}

impl KeptReview {
    /// The text to store.
    pub fn write(&self) -> String {
        let mut out = Writer::default();
        out.number((self.accuracy.clamp(0.0, 1.0) * WHOLE as f64).round() as u64);
        out.bytes(&self.answer);
        envelope::seal(&FORMAT, &out.0)
    }

    /// Reads the text from [`write`](Self::write).
    ///
    /// # Errors
    /// When the text is damaged, or from a newer version.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let (_, payload) = envelope::open(&FORMAT, text)?;
        let mut reader = Reader::new(&payload);
        let review = Self {
            accuracy: reader.count(WHOLE, "accuracy") as f64 / WHOLE as f64,
            answer: reader.rest().to_vec(),
        };
        reader.check().map(|()| review)
    }
}
