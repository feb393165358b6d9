//! The formats that games and records are stored in. `docs/formats.md` specifies them.

mod best;
pub(crate) mod bytes;
pub(crate) mod card;
#[cfg(feature = "collection")]
mod challenge;
mod checkpoints;
mod entry;
pub(crate) mod envelope;
mod error;
pub(crate) mod lineage;
#[cfg(any(feature = "collection", feature = "import"))]
pub(crate) mod link;
mod origin;
mod progress;
#[cfg(feature = "collection")]
mod review;
pub(crate) mod save;
#[cfg(feature = "collection")]
mod sharing;
mod verify;

pub use best::Best;
pub use card::{Card, FIRST_TIMED_TILE, Summary, Times};
pub(crate) use card::{Tally, WayBack};
pub use entry::Entry;
pub use envelope::LONGEST_RECORD;
pub use error::RecordError;
#[cfg(any(feature = "collection", feature = "import"))]
pub use link::link_to;
pub use origin::Origin;
pub use progress::{Mistake, Progress};
pub use verify::{Verified, VerifyError};
#[cfg(feature = "collection")]
pub use {
    challenge::{Challenge, clean_nickname},
    review::KeptReview,
    sharing::{LONGEST_MESSAGE, SharedResult, squares},
};
