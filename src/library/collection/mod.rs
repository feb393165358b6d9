//! Everything that one player has stored: its list, its statistics and its export file.
//!
//! A [`Catalogue`] does this work in small steps, on the keys and texts of a library's stores.

mod backup;
mod catalogue;
mod comparison;
mod daily;
mod json;
mod learning;
mod limits;
mod listing;
mod medal;
mod merge;
mod reading;
mod rivals;
mod statistics;
mod tidy;

pub use backup::{BackupError, Export, LONGEST_BACKUP};
pub use catalogue::{Catalogue, Place};
pub use comparison::{Comparison, Contest, Entrant, OwnResult};
pub use daily::{Calendar, Day};
pub use learning::{amend_progress, keep_review, review_key};
pub use listing::{Listing, Tag};
pub use medal::Medal;
pub use merge::Merge;
pub use rivals::{keep_rival, rivals_prefix};
pub use statistics::{Standing, Statistics};

use super::Amendment;
use crate::Rules;

/// Whether results under these rules are compared with each other.
fn share_records(one: &Rules, other: &Rules) -> bool {
    let key = |rules: &Rules| (rules.rows, rules.cols, rules.merge, rules.four_chance);
    key(one) == key(other)
}
