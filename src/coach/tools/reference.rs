//! Perfect play on 3×3. A whole game takes 1.5 GB, so this is for measuring, not for players.

use crate::engine::exact::{Shape, Solver};
use crate::engine::learned::patterns::tile_sum;
use crate::engine::learned::three::least_image;
use crate::engine::packed::{Packed, Table, empty_cells, pack, row_of, table, transpose};
use crate::{Board, Direction, Rules};

/// Exact values under one set of rules, for boards whose tiles add up to less than 32768.
pub struct Reference(Solver<Square>, Rules);

impl Reference {
    /// It solves nothing until it is asked.
    pub fn new(rules: &Rules) -> Self {
        let of_tile = |&cell: &u8| u32::from(cell.saturating_sub(1)) << cell;
        let shape = Square {
            packed: Packed::new(rules.merge, ()),
            worths: table(3, |row| row.iter().map(of_tile).sum()),
        };
        Self(Solver::new(shape, rules.four_chance), *rules)
    }

    /// The points that perfect play can expect from this move on, or `None` if it is blocked.
    pub fn value(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let slid = Some(board.slide(direction, self.1.merge)).filter(|slid| slid.moved)?;
        loop {
            match self.0.value(&slid.board) {
                Some(value) => return Some(slid.gained as f64 + value),
                None => self.0.step(),
            }
        }
    }

    /// The points that perfect play can expect from this board on.
    pub fn best(&mut self, board: &Board) -> f64 {
        let values = Direction::ALL.map(|way| self.value(board, way));
        values.into_iter().flatten().fold(0.0, f64::max)
    }

    /// How many of those this move gives away.
    pub fn given_away(&mut self, board: &Board, played: Direction) -> f64 {
        self.best(board) - self.value(board, played).unwrap_or(0.0)
    }

    /// Calls `each` with the board that every slide gives, and the points that perfect play can expect from it on.
    pub(super) fn each_slide(&mut self, board: u64, mut each: impl FnMut(u64, f64)) {
        let (mut slides, mut count) = ([(0, 0.0); 4], 0);
        self.0.shape.slide(board, |slid, gained| {
            slides[count] = (slid, gained);
            count += 1;
        });
        let sum = tile_sum(board).into();
        for &(slid, gained) in &slides[..count] {
            while self.0.value_of(slid, sum).is_none() {
                self.0.step();
            }
            each(slid, gained + self.0.value_of(slid, sum).unwrap_or(0.0));
        }
    }
}

struct Square {
    packed: Packed<3, ()>,
    /// The points that making each row's tiles from 2s would score. A slide adds its points to this.
    worths: Table<u32>,
}

impl Shape for Square {
    fn key(&self, board: &Board) -> u64 {
        least_image(pack(board))
    }

    fn empty_cells(&self, board: u64) -> u64 {
        empty_cells(3, board)
    }

    #[inline(always)]
    fn slide(&mut self, board: u64, mut each: impl FnMut(u64, f64)) {
        let worth = |board| {
            (0..3)
                .map(|row| self.worths[row_of(board, row)])
                .sum::<u32>()
        };
        for (before, both) in self.packed.slide(board, transpose(board)).0 {
            for slid in both.into_iter().filter(|&slid| slid != before) {
                each(least_image(slid), f64::from(worth(slid) - worth(board)));
            }
        }
    }
}
