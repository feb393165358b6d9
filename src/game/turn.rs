//! The report of a move, complete enough to animate without knowing the rules.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::{Board, Cell, Direction, MergeRule};

/// A tile at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = "Cell & { value: number }")
)]
pub struct Tile {
    /// Where it is.
    pub cell: Cell,
    /// The number on it.
    pub value: u64,
}

/// `#[serde(flatten)]` would make this a map, whose keys are copied to JavaScript anew for every tile.
impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tile = serializer.serialize_struct("Tile", 3)?;
        tile.serialize_field("row", &self.cell.row)?;
        tile.serialize_field("col", &self.cell.col)?;
        tile.serialize_field("value", &self.value)?;
        tile.end()
    }
}

/// One tile's journey in a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Slide {
    /// Where it starts.
    pub from: Cell,
    /// Where it stops.
    pub to: Cell,
    /// Its value before any merge.
    pub value: u64,
}

/// One sweep over every line of the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pass {
    /// The tiles that change cell.
    pub slides: Vec<Slide>,
    /// The tiles made. Each replaces the two that the slides leave on its cell.
    pub merges: Vec<Tile>,
}

/// All that one move did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Turn {
    /// The way that the tiles went.
    pub direction: Direction,
    /// The passes that changed the board, in order. Only a cascade has several.
    pub passes: Vec<Pass>,
    /// The points scored.
    pub gained: u64,
    /// The new tile.
    pub spawn: Tile,
}

impl Turn {
    /// The turn that led from one board to the other.
    pub(crate) fn between(
        before: &Board,
        direction: Direction,
        merge: MergeRule,
        after: &Board,
    ) -> Option<Self> {
        let mut passes = Vec::new();
        let slid = before.slide_reporting(direction, merge, Some(&mut passes));
        let mut cells = slid.board.exponents().iter().zip(after.exponents());
        let index = cells.position(|(slid, after)| slid != after)?;
        Some(Self {
            direction,
            passes,
            gained: slid.gained,
            spawn: Tile {
                cell: after.cell(index),
                value: 1 << after.exponents()[index],
            },
        })
    }
}
