//! A reason as JavaScript gets it, from the coach and from Learn.

use super::plain::{Object, Plain};
use crate::coach::Fault;

impl Plain for Fault {
    fn write(&self, json: &mut String) {
        let (tile, other, figures) = match *self {
            Self::Risk(chances) => (None, None, Some(chances)),
            Self::LeftCorner { tile, behind } => (Some(tile), behind, None),
            Self::Eviction { tile, chances } => (Some(tile), None, Some(chances)),
            Self::Parted([tile, other]) => (Some(tile), Some(other), None),
            Self::MissedCorner(tile) | Self::MissedMerge(tile) | Self::ShutIn(tile) => {
                (Some(tile), None, None)
            }
            Self::Room(cells) => (None, None, Some(cells.map(|count| count as f64))),
            Self::Order => (None, None, None),
        };
        Object(
            "kind tile other figures",
            &[&self.name(), &tile, &other, &figures],
        )
        .write(json);
    }
}
