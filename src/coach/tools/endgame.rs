//! Learns the endgame from its own play, by temporal differences.

use super::curriculum::{Curriculum, Episode};
use super::learner::Learner;
use super::trainer::Round;
use crate::engine::learned::endgame::{FEATURES, LEVELS, UNIT, risk};

/// For each level.
const MOVES_A_ROUND: [usize; LEVELS.len()] = [54_000_000, 54_000_000, 1_500_000];
/// How much of a board's target is what really followed it, and not the next board's rating.
const TRACE: f32 = 0.6;

/// Says how the games from tidy starts went.
pub fn play_round(mut learner: Learner, level: usize, round: Round) -> String {
    let mut curriculum = Curriculum::new(level, round.number);
    let (mut moves, mut games, mut won) = (0, 0u32, 0u32);
    while moves < MOVES_A_ROUND[level] / round.brevity as usize {
        let episode = curriculum.play(&learner.rounded);
        moves += episode.boards.len();
        games += u32::from(episode.is_tidy);
        won += u32::from(episode.is_tidy && episode.end.is_some());
        // At first no stage is ever won, so it learns to put off losing, and then looks further and further.
        let age = round.number as f32 + moves as f32 / MOVES_A_ROUND[level] as f32;
        let haste = 0.02 * libm::expf(-2.0 * age) + (0.003 - 0.012 * round.done).max(0.0);
        learn(&mut learner, level, &episode, 1.0 - haste, round);
    }
    format!("{:.1}%", 100.0 * won as f32 / games as f32)
}

/// From the last board back, so that each learns from one that has just learned.
fn learn(learner: &mut Learner, level: usize, episode: &Episode, discount: f32, round: Round) {
    let mut indices = Vec::with_capacity(episode.boards.len() * FEATURES);
    let visit =
        |(board, layout): &_| LEVELS[level].visit(*board, layout, |index| indices.push(index));
    let bases: Vec<_> = episode.boards.iter().map(visit).collect();
    learner.fetch(&indices);

    // The rate falls towards the end, so that the weights settle.
    let rate = 1.8 * (1.0 - round.done).powi(2).max(0.01);
    // Clipping errors is stable while steps are large, but underrates rare losses.
    let largest_error = if round.done < 0.5 { 1.5 } else { 6.0 };
    let (mut next, each) = (
        episode.end.map_or(1.0, |(_, risk)| risk),
        UNIT * FEATURES as f32,
    );
    for (indices, base) in indices.chunks(FEATURES).zip(bases).rev() {
        let sum = learner.sum(indices, base);
        let (before, target) = (risk(sum), next * discount);
        // In standard deviations, so that small risks are learned too.
        let error = (before - target) / (before * (1.0 - before) + 1e-6).sqrt();
        let error = error.clamp(-largest_error, largest_error);
        // One loss must not upset a weight that has had few updates.
        let learned = risk(sum + learner.nudge(indices, error, rate * error / each, 2.0 / each));
        next = learned + TRACE * (target - learned);
    }
}
