//! What a daily game plays for.

use serde::Serialize;

/// The reward for a daily game's largest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Star,
}

impl Medal {
    /// Every medal, the lowest first.
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Star];

    /// The tile that earns it.
    pub const fn tile(self) -> u64 {
        256 << self as u32
    }

    /// The highest that this tile has earned.
    pub fn earned_by(tile: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| medal.tile() <= tile)
    }

    /// The lowest that this tile has not earned.
    pub fn after(tile: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| medal.tile() > tile)
    }
}
