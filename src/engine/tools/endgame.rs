//! Learns the endgame from its own play, by temporal differences.

use super::course::{Course, Episode};
use super::learner::Learner;
use super::trainer::Round;
use crate::engine::learned::rows::rows;
use crate::engine::learned::{Network, UNIT, endgame, risk};

const MOVES_A_ROUND: usize = 25_000_000;
/// How much of a board's target is what really followed it, and not the next board's rating.
const TRACE: f32 = 0.6;

/// Says how its games went.
pub fn play_round(learner: &mut Learner, round: Round) -> String {
    let mut course = Course::new(round.number.into());
    let (mut moves, mut games, mut won) = (0, [0u32; 2], [0u32; 2]);
    while moves < MOVES_A_ROUND {
        let episode = course.play_stage(&mut learner.network);
        moves += episode.boards.len();
        games[episode.level] += 1;
        won[episode.level] += u32::from(episode.risk < 1.0);
        learn(learner, &episode, round);
    }
    let [five, six] = [0, 1].map(|level| 100.0 * won[level] as f32 / games[level] as f32);
    format!("stages won with five large tiles {five:.1}%, with six {six:.1}%")
}

/// From the last board back, so that each learns from one that has just learned.
fn learn(learner: &mut Learner, episode: &Episode, round: Round) {
    // At first no stage is ever won, so it learns to put off losing, and then looks further and further.
    let discount = 1.0 - 0.02 * libm::expf(-round.done * 16.0);
    // Cutting errors short is steady while risks are high, but underrates rare losses.
    let largest_error = if round.done < 0.5 { 0.8 } else { 20.0 };
    let (mut next, mut indices) = (episode.risk, Vec::new());
    for &board in episode.boards.iter().rev() {
        indices.clear();
        let base = endgame::visit(rows(4), board, episode.level, |index| indices.push(index));
        let (sum, count) = (learner.sum(&indices, base), indices.len() as f32);
        let (before, target) = (risk(sum), next * discount);
        // In standard deviations, so that small risks are learned too.
        let error = (before - target) / (before * (1.0 - before) + 1e-6).sqrt();
        let error = error.clamp(-largest_error, largest_error);
        let step = 2.5 * round.rate * error / UNIT / count;
        // One loss must not throw a weight that has hardly been met.
        let learned = risk(learner.nudge(&indices, sum, error, step, 2.01 / UNIT / count));
        next = learned + TRACE * (target - learned);
    }
}

/// Left to itself, play lets the large tiles wander, and has far more to learn. So rows in which
/// they are out of order, or away from the walls, start out risky.
pub fn distrust_disorder(network: &mut Network) {
    for level in network.weights.chunks_mut(endgame::LEVEL_WEIGHTS) {
        for (index, weight) in level[endgame::FIRST_ROW..][..2 << 16]
            .iter_mut()
            .enumerate()
        {
            let heights = [0, 4, 8, 12].map(|shift| (index >> shift & 15).saturating_sub(7) as i32);
            let steps = || heights.windows(2).map(|pair| pair[1] - pair[0]);
            let [rises, falls] =
                [1, -1].map(|sign| steps().map(|step| (sign * step).max(0)).sum::<i32>());
            let is_inner = index >= 1 << 16;
            let inside = if is_inner { heights[1] + heights[2] } else { 0 };
            *weight = -(14 * rises.min(falls) + 3 * inside).min(127) as i8;
        }
    }
}
