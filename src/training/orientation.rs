//! The corner and the edge where a player builds.

use crate::engine::Symmetry;
use crate::review::shape::{Cells, cell_list, cells_of};
use crate::{Board, Cell, Direction};

/// A board with only smaller tiles says nothing of its player's habits.
const TELLING_TILE: u64 = 32;

/// One of the eight ways to turn and mirror what is written for the top left corner and the top row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orientation(Symmetry);

impl Orientation {
    /// The one with this number, from 0 to 7. Number 0 changes nothing.
    pub const fn new(number: usize) -> Self {
        Self(Symmetry(number & 7))
    }

    /// From 0 to 7.
    pub const fn number(self) -> usize {
        self.0.0
    }

    /// Where the large tiles of these boards lie. They may have any sizes.
    pub fn of(boards: &[Board]) -> Self {
        let is_telling = |board: &&Board| board.largest_tile() >= TELLING_TILE;
        Self::nearest(&Vec::from_iter(boards.iter().filter(is_telling).copied()))
    }

    /// As [`of`](Self::of), however small the tiles are.
    pub(super) fn nearest(boards: &[Board]) -> Self {
        let misfit = |it: &Self| -> f64 { boards.iter().map(|board| it.misfit(board)).sum() };
        let all = (0..8).map(Self::new);
        (all.min_by(|one, other| misfit(one).total_cmp(&misfit(other)))).unwrap_or_default()
    }

    /// The largest tile's being in the corner counts most, and then how near the edge the others are.
    fn misfit(self, board: &Board) -> f64 {
        let written = self.inverse().board(board);
        let share = |exponent: u8| (1u64 << exponent) as f64 / board.largest_tile().max(1) as f64;
        let (mut distance, mut weight) = (0.0, 0.0);
        for (index, &exponent) in written.exponents().iter().enumerate() {
            let Cell { row, col } = written.cell(index);
            let down = f64::from(row) / written.rows() as f64;
            let across = f64::from(col) / written.cols() as f64;
            distance += share(exponent) * (2.0 * down + across) / 3.0;
            weight += share(exponent);
        }
        distance / weight + f64::from(share(written.exponents()[0]) < 1.0)
    }

    /// What turns it back.
    pub fn inverse(self) -> Self {
        Self(self.0.inverse())
    }

    /// The board, turned.
    pub fn board(self, board: &Board) -> Board {
        self.0.board(board)
    }

    /// The direction, turned. Up becomes the direction of the player's edge.
    pub fn direction(self, way: Direction) -> Direction {
        self.0.direction(way)
    }

    /// Where these cells of the board come to lie.
    pub(super) fn cells(self, board: &Board, cells: Cells) -> Vec<Cell> {
        let mut marked = *board;
        for (index, cell) in marked.exponents_mut().iter_mut().enumerate() {
            *cell = (cells >> index & 1) as u8;
        }
        let turned = self.board(&marked);
        cell_list(&turned, cells_of(&turned, 1))
    }
}
