//! Learns 3×3 from its own play, by temporal differences.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::learner::Learner;
use super::trainer::Round;
use crate::MergeRule;
use crate::engine::exact::bits;
use crate::engine::learned::rows::rows;
use crate::engine::learned::three::{Three, UNIT, visit, worth};
use crate::engine::packed::Packed;
use crate::engine::space::{BLOCKED, Space};

const MOVES_A_ROUND: usize = 10_000_000;
/// How much of a board's target is what really followed it, and not the next board's rating.
const TRACE: f32 = 0.5;
/// A shorter game is not taken up again.
const SHORTEST: usize = 20;

/// Says how its games went. Each is played again from its middle, so that the late game is met often.
pub fn play_round(learner: &mut Learner, round: Round) -> String {
    let mut rng: Pcg64Mcg = rand::SeedableRng::seed_from_u64(round.number.into());
    let (mut moves, mut games, mut points) = (0, 0, 0);
    while moves < MOVES_A_ROUND {
        let mut start = 1 << [0, 4, 20][rng.random_range(0..3)];
        for attempt in 0.. {
            let boards = play(learner, start, &mut rng);
            learn(learner, &boards, round.rate);
            moves += boards.len();
            if attempt == 0 {
                (games, points) = (
                    games + 1,
                    points + u64::from(worth(boards[boards.len() - 1])),
                );
            }
            if boards.len() < SHORTEST {
                break;
            }
            start = boards[boards.len() / 2];
        }
    }
    format!("{} points a game", points / games)
}

/// The boards after each slide, with no search.
fn play(learner: &Learner, start: u64, rng: &mut Pcg64Mcg) -> Vec<u64> {
    let space = Packed::<3, _>::new(MergeRule::Once, Three::new(&learner.network, start));
    let next = |board: &u64| {
        let (_, empty, prepared) = space.prepare(board);
        let bit = bits(empty).nth(rng.random_range(0..empty.count_ones()) as usize)?;
        let replies = space.replies(&prepared, bit, 1 + u8::from(rng.random_ratio(1, 10)));
        let legal = replies.into_iter().filter(|reply| reply.1 > BLOCKED);
        Some(legal.max_by(|one, other| one.1.total_cmp(&other.1))?.0)
    };
    std::iter::successors(Some(start), next).collect()
}

/// From the last board back, so that each learns from one that has just learned.
fn learn(learner: &mut Learner, boards: &[u64], rate: f32) {
    let in_weights = |board| worth(board) as f32 / UNIT;
    let (mut ending, mut indices) = (in_weights(boards[boards.len() - 1]), Vec::new());
    for &board in boards.iter().rev() {
        indices.clear();
        let base = visit(rows(3), board, |index| indices.push(index));
        let (sum, target) = (learner.sum(&indices, base), ending - in_weights(board));
        let step = rate * (target - sum) / indices.len() as f32;
        let learned = learner.nudge(&indices, sum, target - sum, step, f32::MAX);
        ending = in_weights(board) + learned + TRACE * (target - learned);
    }
}
