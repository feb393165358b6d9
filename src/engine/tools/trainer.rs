//! Trains a table in seeded rounds. It can be saved after any of them.

use super::learner::{Learner, Weight};
use super::{endgame, three};
use crate::engine::learned::{Network, Table};

#[derive(Clone, Copy)]
pub(super) struct Round {
    pub number: u32,
    /// The share of the rounds before it.
    pub done: f32,
    /// It falls towards the end, so that the weights settle.
    pub rate: f32,
}

/// A table in training.
pub struct Trainer {
    learner: Learner,
    round: u32,
    rounds: u32,
    /// The weights that the download has room for.
    kept: usize,
}

impl Trainer {
    /// Starts at the first round.
    pub fn new(table: Table) -> Self {
        let mut network = Network::new(table);
        let (rounds, kept) = match table {
            Table::Endgame => {
                endgame::distrust_disorder(&mut network);
                (60, 2_400_000)
            }
            Table::ThreeByThree => (20, 600_000),
        };
        Self {
            learner: Learner::new(network),
            round: 0,
            rounds,
            kept,
        }
    }

    /// The rounds that are done, and those in all.
    pub fn progress(&self) -> (u32, u32) {
        (self.round, self.rounds)
    }

    /// Plays and learns one round, and says how it went.
    pub fn play_round(&mut self) -> String {
        let (number, done) = (self.round, self.round as f32 / self.rounds as f32);
        if number == self.rounds * 7 / 10 {
            self.learner.prune(self.kept);
        }
        self.learner.forget(0.8);
        self.round += 1;
        let rate = (2.5 * (1.0 - done)).min(1.0);
        let round = Round { number, done, rate };
        match self.learner.network.table {
            Table::Endgame => endgame::play_round(&mut self.learner, round),
            Table::ThreeByThree => three::play_round(&mut self.learner, round),
        }
    }

    /// The table's file, as it stands.
    pub fn file(&self) -> Vec<u8> {
        self.learner.network.write()
    }

    /// All that [`resume`](Self::resume) needs.
    pub fn save(&self) -> Vec<u8> {
        let starts = self.learner.network.usual_starts.map(f32::from);
        let weights = self.learner.weights.iter();
        let numbers = [self.round as f32].into_iter().chain(starts);
        let numbers = numbers.chain(weights.flat_map(|each| [each.value, each.errors, each.sizes]));
        numbers.flat_map(f32::to_le_bytes).collect()
    }

    /// Goes on as if it had never stopped. Gives `None` for bytes that are not this table's.
    pub fn resume(table: Table, saved: &[u8]) -> Option<Self> {
        let mut trainer = Self::new(table);
        let (numbers, _) = saved.as_chunks();
        let numbers: Vec<_> = numbers.iter().copied().map(f32::from_le_bytes).collect();
        let (&[round, starts @ ..], weights) = numbers.split_first_chunk::<3>()?;
        if weights.len() != 3 * trainer.learner.weights.len() {
            return None;
        }
        let weight = |&[value, errors, sizes]: &[f32; 3]| Weight {
            value,
            errors,
            sizes,
        };
        trainer.learner.weights = weights.as_chunks().0.iter().map(weight).collect();
        trainer.learner.round_all();
        trainer.learner.network.usual_starts = starts.map(|sum| sum as i16);
        trainer.round = round as u32;
        Some(trainer)
    }
}
