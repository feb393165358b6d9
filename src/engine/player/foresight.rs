//! What a strong player sees in a slid board that its looks do not show.

use super::grid::{Grid, LineTables};
use crate::engine::learned::three;
use crate::engine::packed::bits;
use crate::engine::play_out::FEW_EMPTY_CELLS;
use crate::engine::{Engine, Table};

/// How far below a board's rating a loss at the next move is put.
const LOSS: f32 = 1000.0;

pub enum Foresight {
    /// The points of perfect play.
    Solver,
    /// The 3×3 table's score.
    Table,
    /// On a tight board, how the engine's rating changes with one more move.
    NextMove(LineTables),
}

impl Foresight {
    /// `room` is the number of empty cells before the slide.
    pub fn of(&self, engine: &mut Engine, grid: &Grid, slid: [u64; 2], room: u32) -> f32 {
        match self {
            Self::Solver => {
                let board = grid.unpack(slid[0]);
                let to_come = engine.solver.as_ref().and_then(|it| it.known_value(&board));
                let scored = |&tile: &u8| u32::from(tile.saturating_sub(1)) << tile;
                to_come.unwrap_or(0.0) as f32
                    + board.exponents().iter().map(scored).sum::<u32>() as f32
            }
            Self::Table => {
                let weights = &engine.table_weights[Table::ThreeByThree as usize];
                three::score(weights, slid[0], 0.0) as f32
            }
            Self::NextMove(_) if room >= FEW_EMPTY_CELLS => 0.0,
            Self::NextMove(ratings) => {
                let (now, empty) = (ratings.rate(slid), grid.empty_cells(slid[0]));
                let best_reply = |bit: u32| {
                    let next = slid[0] | 1 << bit;
                    let replies = grid.slides(next).into_iter().filter(|it| it[0] != next);
                    let change = |reply| ratings.rate(reply) - now;
                    (replies.map(change)).fold(-LOSS, |best, it| if it > best { it } else { best })
                };
                bits(empty).map(best_reply).sum::<f32>() / empty.count_ones() as f32
            }
        }
    }
}
