//! Perfect play on boards that are small enough to solve.

use std::collections::BTreeMap;

use crate::{Board, Direction, MergeRule};

/// The most cells that a solved board has.
pub(crate) const SOLVED_CELLS: usize = 6;
/// Boards solved between two pauses: a few milliseconds.
const SLICE: u32 = 1000;
/// More than one game can reach, and about 10 MB.
const MOST_KNOWN: usize = 300_000;

/// Exact values stay true, so they are kept from one position to the next.
pub(super) struct Solver {
    rules: (usize, usize, MergeRule, f64),
    known: BTreeMap<u64, f64>,
    allowance: u32,
}

impl Solver {
    pub const fn new() -> Self {
        Self {
            rules: (0, 0, MergeRule::Once, 0.0),
            known: BTreeMap::new(),
            allowance: 0,
        }
    }

    pub fn prepare(&mut self, board: &Board, merge: MergeRule, four_chance: f64) {
        let rules = (board.rows(), board.cols(), merge, four_chance);
        if rules != self.rules || self.known.len() > MOST_KNOWN {
            self.known.clear();
        }
        self.rules = rules;
    }

    /// The points still to come after each slide, its own included, or `None` if that needs another slice.
    pub fn step(&mut self, board: &Board, directions: &[Direction]) -> Option<Vec<f64>> {
        self.allowance = SLICE;
        directions
            .iter()
            .map(|&direction| self.slide(board, direction))
            .collect()
    }

    /// A blocked slide is worth nothing, and no other is worth less.
    fn slide(&mut self, board: &Board, direction: Direction) -> Option<f64> {
        let slid = board.slide(direction, self.rules.2);
        Some(if slid.moved {
            slid.gained as f64 + self.chance(&slid.board)?
        } else {
            0.0
        })
    }

    fn chance(&mut self, board: &Board) -> Option<f64> {
        let key = (board.exponents().iter()).fold(0, |key, &cell| key << 8 | u64::from(cell));
        if let Some(&value) = self.known.get(&key) {
            return Some(value);
        }
        self.allowance = self.allowance.checked_sub(1)?;
        let (mut sum, mut count) = (0.0, 0.0);
        for (index, _) in board
            .exponents()
            .iter()
            .enumerate()
            .filter(|(_, cell)| **cell == 0)
        {
            count += 1.0;
            for (exponent, chance) in [(1, 1.0 - self.rules.3), (2, self.rules.3)] {
                let mut next = *board;
                next.exponents_mut()[index] = exponent;
                let mut best = 0.0f64;
                for direction in Direction::ALL.into_iter().filter(|_| chance > 0.0) {
                    best = best.max(self.slide(&next, direction)?);
                }
                sum += chance * best;
            }
        }
        self.known.insert(key, sum / count);
        Some(sum / count)
    }
}
