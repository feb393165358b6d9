//! The four ways to move.

use serde::Serialize;

/// The wall that a move slides tiles towards.
///
/// The discriminants are the two bits that a save stores for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    /// Towards column 0.
    Left = 0,
    /// Towards the last column.
    Right = 1,
    /// Towards row 0.
    Up = 2,
    /// Towards the last row.
    Down = 3,
}

impl Direction {
    /// Every direction, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The lower-case name, such as `"left"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    /// The direction with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name() == name)
    }

    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        Self::ALL[(bits & 3) as usize]
    }
}
