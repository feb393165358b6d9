//! Trains a table in seeded rounds. It can be saved after any of them.

use super::learner::{Learner, Weight};
use super::{Reference, endgame, three};
use crate::Rules;
use crate::engine::learned::endgame::LEVELS;
use crate::engine::learned::{Table, file};

const ROUNDS: u32 = 40;
/// Old errors count for this much less each round, since play has changed.
const MEMORY: f32 = 0.85;

#[derive(Clone, Copy)]
pub(super) struct Round {
    pub number: u32,
    /// The share of the rounds before it.
    pub done: f32,
    pub brevity: u32,
}

/// A table in training.
pub struct Trainer {
    table: Table,
    weights: Vec<Weight>,
    round: u32,
    /// Rounds are this many times shorter than they should be. It is for tests.
    pub brevity: u32,
    /// What 3×3 learns from. It solves the game in the first round.
    reference: Reference,
}

impl Trainer {
    /// Starts at the first round.
    pub fn new(table: Table) -> Self {
        Self {
            table,
            weights: vec![Weight::default(); table.weights()],
            round: 0,
            brevity: 1,
            reference: Reference::new(&Rules::default()),
        }
    }

    /// The rounds that are done, and those in all.
    pub fn progress(&self) -> (u32, u32) {
        (self.round, ROUNDS)
    }

    /// Plays and learns one round, and says how it went. The endgame's levels each take a thread.
    pub fn play_round(&mut self) -> String {
        let round = Round {
            number: self.round,
            done: self.round as f32 / ROUNDS as f32,
            brevity: self.brevity,
        };
        self.round += 1;
        for weight in &mut self.weights {
            (weight.errors, weight.sizes) = (weight.errors * MEMORY, weight.sizes * MEMORY);
        }
        if self.table == Table::ThreeByThree {
            return three::play_round(&mut self.weights, &mut self.reference, round);
        }
        let rounded = self.rounded();
        let (mut rest, mut start) = (&mut self.weights[..], 0);
        let mut learner_to = |end: usize| Learner {
            rounded: rounded.clone(),
            weights: (rest.split_off_mut(..end - start)).expect("the table has them"),
            start: std::mem::replace(&mut start, end),
        };
        std::thread::scope(|scope| {
            let threads: [_; LEVELS.len()] = std::array::from_fn(|level| {
                let learner = learner_to(LEVELS[level].patterns.end());
                scope.spawn(move || endgame::play_round(learner, level, round))
            });
            let reports = threads.map(|thread| thread.join().expect("it does not panic"));
            format!("stages won with no search: {}", reports.join(", "))
        })
    }

    /// The table's file, as it stands.
    pub fn file(&self) -> Vec<u8> {
        file::write(self.table, &self.rounded())
    }

    /// All that [`resume`](Self::resume) needs.
    pub fn save(&self) -> Vec<u8> {
        let weights = self.weights.iter();
        let numbers = weights.flat_map(|each| [each.value, each.errors, each.sizes]);
        let numbers = [self.round as f32].into_iter().chain(numbers);
        numbers.flat_map(f32::to_le_bytes).collect()
    }

    /// Goes on as if it had never stopped. Gives `None` for bytes that are not this table's.
    pub fn resume(table: Table, saved: &[u8]) -> Option<Self> {
        let (numbers, _) = saved.as_chunks();
        let numbers: Vec<_> = numbers.iter().copied().map(f32::from_le_bytes).collect();
        let (&round, weights) = numbers.split_first()?;
        let weight = |&[value, errors, sizes]: &[f32; 3]| Weight {
            value,
            errors,
            sizes,
        };
        (weights.len() == 3 * table.weights()).then(|| Self {
            weights: weights.as_chunks().0.iter().map(weight).collect(),
            round: round as u32,
            ..Self::new(table)
        })
    }

    fn rounded(&self) -> Vec<i8> {
        self.weights.iter().map(Weight::rounded).collect()
    }
}
