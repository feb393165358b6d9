//! The parts of a table that are trained apart. Each is seeded, so it comes out the same every time.

use super::{endgame, three};
use crate::engine::learned::endgame::stage::{STAGES, Stage};
use crate::engine::learned::{Table, file};

/// A stage of the endgame, or all of 3×3.
#[derive(Clone, Copy)]
pub struct Part(Option<&'static Stage>);

impl Part {
    /// In the order of the table's file.
    pub fn all(table: Table) -> Vec<Self> {
        match table {
            Table::Endgame => STAGES.iter().map(|stage| Self(Some(stage))).collect(),
            Table::ThreeByThree => vec![Self(None)],
        }
    }

    /// Such as `block-double-512`.
    pub fn name(self) -> String {
        let Some(stage) = self.0 else {
            return Table::ThreeByThree.name().into();
        };
        let task = if stage.doubles { "double" } else { "build" };
        format!("{}-{task}-{}", stage.formation.name, stage.tile)
    }

    /// Gives its bytes, and says how the training went. It takes up to some minutes.
    pub fn train(self) -> (Vec<u8>, String) {
        let (weights, report) = self.0.map_or_else(three::train, endgame::train);
        (weights.into_iter().map(|it| it as u8).collect(), report)
    }

    /// The table's file, from the bytes of all its parts. Gives `None` if they are of another length.
    pub fn join(table: Table, parts: &[u8]) -> Option<Vec<u8>> {
        (parts.len() == table.weights()).then(|| file::write(table, parts))
    }
}
