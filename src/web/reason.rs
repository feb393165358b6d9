//! A reason as JavaScript gets it, from the coach and from Learn.

use serde::Serialize;
use tsify::Tsify;

use crate::coach::Fault;

/// What a move did worse than a better one. The manual's page on the review says what each kind claims.
#[derive(Serialize, Tsify)]
pub struct Reason {
    pub(super) kind: ReasonKind,
    tile: Option<u64>,
    other: Option<u64>,
    /// The played move's, and then the better one's.
    figures: Option<[f64; 2]>,
}

/// Later releases may add kinds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReasonKind {
    Risk,
    LeftCorner,
    MissedCorner,
    Eviction,
    MissedMerge,
    Parted,
    ShutIn,
    Room,
    Order,
}

impl From<Fault> for Reason {
    fn from(fault: Fault) -> Self {
        use ReasonKind as Kind;
        let (kind, tile, other, figures) = match fault {
            Fault::Risk(chances) => (Kind::Risk, None, None, Some(chances)),
            Fault::LeftCorner { tile, behind } => (Kind::LeftCorner, Some(tile), behind, None),
            Fault::MissedCorner(tile) => (Kind::MissedCorner, Some(tile), None, None),
            Fault::Eviction { tile, chances } => (Kind::Eviction, Some(tile), None, Some(chances)),
            Fault::MissedMerge(tile) => (Kind::MissedMerge, Some(tile), None, None),
            Fault::Parted([tile, other]) => (Kind::Parted, Some(tile), Some(other), None),
            Fault::ShutIn(tile) => (Kind::ShutIn, Some(tile), None, None),
            Fault::Room(cells) => (Kind::Room, None, None, Some(cells.map(|it| it as f64))),
            Fault::Order => (Kind::Order, None, None, None),
        };
        Self {
            kind,
            tile,
            other,
            figures,
        }
    }
}
