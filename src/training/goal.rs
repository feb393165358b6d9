//! What a task asks for. The tile's corner is the top left, and its edge the top row.

use serde::Serialize;

use crate::Board;
use crate::review::Fault;
use crate::review::shape::{Cells, cells_where};

/// What to do within a [`Goal`]'s moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum GoalKind {
    /// Make any moves.
    Move,
    /// Make the tile, or one more of it.
    Make,
    /// Get the tile into its corner.
    Corner,
    /// Keep the tile in its corner after every move.
    Hold,
    /// Fill the tile's edge, with the tile in its corner.
    Fill,
    /// Still have a move after the last one.
    Survive,
}

impl GoalKind {
    pub(super) const NAMES: [(Self, &str); 6] = [
        (Self::Move, "move"),
        (Self::Make, "make"),
        (Self::Corner, "corner"),
        (Self::Hold, "hold"),
        (Self::Fill, "fill"),
        (Self::Survive, "survive"),
    ];
}

/// Such as "make 256 in four moves".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Goal {
    /// What to do.
    pub kind: GoalKind,
    /// The tile to make, and otherwise the largest on the board.
    pub tile: u64,
    /// The moves allowed, or the moves to last.
    pub moves: usize,
}

/// How a task stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TaskOutcome {
    /// The goal is still open.
    Playing,
    /// The goal has been met.
    Met,
    /// The goal can no longer be met.
    Lost,
}

impl Goal {
    /// What the boards around a move show, with no look ahead. `played` counts that move.
    pub(super) fn outcome(&self, before: &Board, after: &Board, played: usize) -> TaskOutcome {
        let (is_last, cells) = (played >= self.moves, after.exponents());
        let is_home = 1 << cells[0] >= self.tile;
        let is_met = match self.kind {
            GoalKind::Move => is_last,
            GoalKind::Make => self.sum_of_large(after) > self.sum_of_large(before),
            GoalKind::Corner => is_home,
            GoalKind::Hold if !is_home => return TaskOutcome::Lost,
            GoalKind::Fill => is_home && !cells[..after.cols()].contains(&0),
            GoalKind::Hold | GoalKind::Survive => is_last && !after.is_stuck(),
        };
        match is_met {
            true => TaskOutcome::Met,
            false if is_last || after.is_stuck() => TaskOutcome::Lost,
            false => TaskOutcome::Playing,
        }
    }

    /// It rises just when the tile is made, even if a cascade merges that at once.
    fn sum_of_large(&self, board: &Board) -> u64 {
        let tiles = board.exponents().iter().map(|exponent| 1 << exponent);
        tiles.filter(|&tile| tile >= self.tile).sum()
    }

    /// Whether the fault explains why a move misses this goal.
    pub(super) fn is_explained_by(&self, fault: Fault, moves_left: usize) -> bool {
        match (self.kind, fault) {
            (GoalKind::Make, Fault::MissedMerge(tile)) => {
                tile < self.tile && tile << moves_left >= self.tile
            }
            (GoalKind::Make, Fault::Parted(tiles)) => tiles == [self.tile / 2; 2],
            (GoalKind::Corner, Fault::MissedCorner(_))
            | (GoalKind::Hold | GoalKind::Fill, Fault::LeftCorner { .. })
            | (GoalKind::Hold, Fault::Eviction { .. })
            | (GoalKind::Survive, Fault::Risk(_) | Fault::Room(_)) => true,
            _ => false,
        }
    }

    /// The cells to point at when a move has missed this goal.
    pub(super) fn subjects(&self, board: &Board) -> Cells {
        cells_where(board, |index, exponent| match self.kind {
            GoalKind::Make => 2 << exponent == self.tile,
            GoalKind::Corner | GoalKind::Hold => 1 << exponent >= self.tile,
            GoalKind::Fill => index < board.cols() && exponent == 0,
            GoalKind::Move | GoalKind::Survive => false,
        })
    }
}
