//! The eight ways to mirror and turn a board.

use crate::{Board, Direction};

/// Bit 0 swaps left and right, bit 1 swaps up and down, and bit 2 then swaps the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Symmetry(pub usize);

impl Symmetry {
    /// Gives the same image for a board in any orientation.
    pub fn canonical(board: &Board) -> Self {
        let key = |symmetry: &Self| {
            let image = symmetry.board(board);
            (image.rows(), image.exponents().to_vec())
        };
        (0..8).map(Self).min_by_key(key).unwrap_or_default()
    }

    /// Brings to the top left the corner that the large tiles of these boards are nearest.
    pub fn to_home_corner<'a>(boards: impl Iterator<Item = &'a Board>) -> Self {
        let mut distances = [0.0; 4];
        for board in boards {
            let largest = board.largest_tile().max(1) as f64;
            for (corner, sum) in distances.iter_mut().enumerate() {
                for (index, &tile) in Self(corner).board(board).exponents().iter().enumerate() {
                    let (cell, share) = (board.cell(index), (1u64 << tile) as f64 / largest);
                    *sum += share * share * f64::from(cell.row + cell.col);
                }
            }
        }
        let nearest = (0..4).min_by(|&one, &other| distances[one].total_cmp(&distances[other]));
        Self(nearest.unwrap_or(0))
    }

    pub fn inverse(self) -> Self {
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    pub fn board(self, board: &Board) -> Board {
        let (rows, cols, swaps_axes) = (board.rows(), board.cols(), self.0 & 4 != 0);
        let mut image = match swaps_axes {
            true => Board::empty(cols, rows),
            false => *board,
        };
        let flip = |place, length: usize, bit| match self.0 & bit {
            0 => place,
            _ => length - 1 - place,
        };
        for (index, &tile) in board.exponents().iter().enumerate() {
            let (row, col) = (flip(index / cols, rows, 2), flip(index % cols, cols, 1));
            image.exponents_mut()[match swaps_axes {
                true => col * rows + row,
                false => row * cols + col,
            }] = tile;
        }
        image
    }

    pub fn direction(self, way: Direction) -> Direction {
        let index = way as usize;
        Direction::ALL[index ^ (self.0 >> (index / 2) & 1) ^ (self.0 >> 1 & 2)]
    }
}
