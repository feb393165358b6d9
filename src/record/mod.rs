//! The formats that games and records are stored in. `docs/formats.md` specifies them.

mod best;
mod bytes;
mod card;
mod checkpoints;
mod entry;
mod envelope;
mod error;
#[cfg(feature = "import")]
pub mod import;
mod save;

pub use best::Best;
pub use card::{Card, FIRST_TIMED_TILE, Summary};
pub use entry::Entry;
pub use envelope::LONGEST_RECORD;
pub use error::RecordError;
