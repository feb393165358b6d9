//! Perfect play on boards that are small enough to solve.
//!
//! A move adds 2 or 4 to the sum of the tiles, so boards fall into layers of equal sum. The layers
//! are found from the position onwards, and then solved from the last one back.

mod strip;

use rustc_hash::FxHashMap;
pub(super) use strip::Strip;

use super::packed::bits;
use crate::Board;

/// Boards of up to this many cells are solved on the device.
const SOLVED_CELLS: usize = 8;

/// Whether the engine's values for this board are the points that perfect play can expect.
pub(crate) fn is_solvable(board: &Board) -> bool {
    board.exponents().len() <= SOLVED_CELLS
}

/// Boards of one size under one merge rule, in 64 bits.
pub(crate) trait Shape {
    /// A board and its mirror images have one key.
    fn key(&self, board: &Board) -> u64;

    /// The lowest bit of each empty cell.
    fn empty_cells(&self, board: u64) -> u64;

    /// Calls `each` with the key and the points of every slide that moves.
    fn slide(&mut self, board: u64, each: impl FnMut(u64, f64));
}

/// No game on a solved board adds this much to the sum of its tiles. A board further off starts the layers afresh.
const LONGEST_GAME: u64 = 2048;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Solved,
    /// It has boards whose successors may be missing.
    Unexpanded,
    Unsolved,
}

#[derive(Default)]
struct Layer {
    /// The points to come after each slide, or NaN until that is known.
    values: FxHashMap<u64, f64>,
    state: State,
}

/// Exact values stay true, so they are kept from one position to the next. So is unfinished work.
pub(crate) struct Solver<S> {
    pub shape: S,
    pub four_chance: f64,
    /// The sum of the first layer's tiles. Each further one has 2 more.
    first_sum: u64,
    layers: Vec<Layer>,
    /// The most layers that were unsolved at once, in the work at hand.
    most_unsolved: usize,
}

impl<S: Shape> Solver<S> {
    pub fn new(shape: S, four_chance: f64) -> Self {
        Self {
            shape,
            four_chance,
            first_sum: 0,
            layers: Vec::new(),
            most_unsolved: 0,
        }
    }

    /// How many boards it holds.
    pub fn len(&self) -> usize {
        self.layers.iter().map(|layer| layer.values.len()).sum()
    }

    /// The points to come after a slide that gave this board. If they are unknown, [`step`](Self::step) finds them.
    pub fn value(&mut self, slid: &Board) -> Option<f64> {
        let tiles = slid.exponents().iter().filter(|&&cell| cell > 0);
        self.value_of(self.shape.key(slid), tiles.map(|&cell| 1 << cell).sum())
    }

    /// As [`value`](Self::value), but a board that is unknown is left so.
    pub fn known_value(&self, slid: &Board) -> Option<f64> {
        let tiles = slid.exponents().iter().filter(|&&cell| cell > 0);
        let sum: u64 = tiles.map(|&cell| 1 << cell).sum();
        let layer =
            (self.layers).get(usize::try_from(sum.checked_sub(self.first_sum)? / 2).ok()?)?;
        (layer.values.get(&self.shape.key(slid)).copied()).filter(|value| !value.is_nan())
    }

    /// As [`value`](Self::value), for a board's key and the sum of its tiles.
    pub fn value_of(&mut self, key: u64, sum: u64) -> Option<f64> {
        if !(self.first_sum..self.first_sum + 2 * LONGEST_GAME).contains(&sum) {
            (self.first_sum, self.layers) = (sum - sum % LONGEST_GAME, Vec::new());
        }
        let index = (sum - self.first_sum) as usize / 2;
        self.reach(index);
        let Layer { values, state } = &mut self.layers[index];
        let value = *values.entry(key).or_insert_with(|| {
            *state = State::Unexpanded;
            f64::NAN
        });
        (!value.is_nan()).then_some(value)
    }

    /// Works through one layer.
    pub fn step(&mut self) {
        let first_unexpanded = self.layers_that_are(State::Unexpanded).next();
        let last_unsolved = self.layers_that_are(State::Unsolved).last();
        if let Some(index) = first_unexpanded {
            self.expand(index);
            self.most_unsolved = self.layers_that_are(State::Unsolved).count();
        } else if let Some(index) = last_unsolved {
            self.solve(index);
        }
    }

    /// From 0 to 1, on a board with this many cells. Those bound the layers that are still to be found.
    pub fn progress(&self, cells: usize) -> f64 {
        let unsolved = self.layers_that_are(State::Unsolved).count() as f64;
        match self.layers_that_are(State::Unexpanded).next() {
            Some(_) => 0.5 * (unsolved / (2 << cells) as f64).min(1.0),
            None => 1.0 - 0.5 * unsolved / self.most_unsolved.max(1) as f64,
        }
    }

    fn layers_that_are(&self, state: State) -> impl Iterator<Item = usize> {
        (0..self.layers.len()).filter(move |&index| self.layers[index].state == state)
    }

    fn reach(&mut self, index: usize) {
        (self.layers).resize_with(self.layers.len().max(index + 1), Layer::default);
    }

    fn expand(&mut self, index: usize) {
        self.reach(index + 2);
        let new_tiles = self.new_tiles();
        let (done, later) = self.layers.split_at_mut(index + 1);
        done[index].state = State::Unsolved;
        for ((exponent, chance), next) in new_tiles.into_iter().zip(later) {
            let known = next.values.len();
            let is_new = |(_, value): &(&u64, &f64)| value.is_nan() && chance > 0.0;
            for (&board, _) in done[index].values.iter().filter(is_new) {
                for cell in bits(self.shape.empty_cells(board)) {
                    self.shape.slide(board | exponent << cell, |key, _| {
                        next.values.entry(key).or_insert(f64::NAN);
                    });
                }
            }
            if next.values.len() > known {
                next.state = State::Unexpanded;
            }
        }
    }

    fn solve(&mut self, index: usize) {
        let new_tiles = self.new_tiles();
        let (done, later) = self.layers.split_at_mut(index + 1);
        let Layer { values, state } = &mut done[index];
        *state = State::Solved;
        for (&board, value) in values.iter_mut().filter(|(_, value)| value.is_nan()) {
            let (empty, mut total) = (self.shape.empty_cells(board), 0.0);
            let outcomes = new_tiles.into_iter().zip(&*later);
            for ((exponent, chance), next) in outcomes.filter(|((_, chance), _)| *chance > 0.0) {
                for cell in bits(empty) {
                    let mut best = 0.0;
                    self.shape.slide(board | exponent << cell, |key, gained| {
                        let Some(rest) = next.values.get(&key) else {
                            unreachable!("each layer is found from those before it")
                        };
                        let value = gained + rest;
                        best = if value > best { value } else { best };
                    });
                    total += chance * best;
                }
            }
            *value = total / f64::from(empty.count_ones());
        }
    }

    /// Each exponent with its chance.
    fn new_tiles(&self) -> [(u64, f64); 2] {
        [(1, 1.0 - self.four_chance), (2, self.four_chance)]
    }
}
