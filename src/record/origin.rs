//! Where a game came from.

use serde::{Deserialize, Serialize};

/// How a game came to be on the board. It never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Origin {
    /// Dealt here, at random or from a host's seed.
    #[default]
    Played = 0,
    /// The game of the day.
    Daily = 1,
    /// Someone else's tiles.
    Challenge = 2,
    /// Tiles that the player has seen before.
    Retry = 3,
    /// A board that was set.
    Position = 4,
    /// A save, a replay or a position from elsewhere.
    Imported = 5,
}

impl Origin {
    /// Every origin, in the order of their discriminants.
    pub const ALL: &[Self] = &[
        Self::Played,
        Self::Daily,
        Self::Challenge,
        Self::Retry,
        Self::Position,
        Self::Imported,
    ];

    /// Whether such a game sets records. It does when nobody could know its tiles.
    pub const fn ranks(self) -> bool {
        matches!(self, Self::Played | Self::Daily)
    }
}
