//! Adds reasons to a ranking, for a hint and for the guard against blunders.

use super::fault::{Comparison, Fault};
use super::{Coach, Grade, Verdict};
use crate::engine::is_solvable;
use crate::{Board, Rules};

/// A move is a blunder if it adds this much to the risk of losing within five moves.
const BLUNDER_RISK: f64 = 0.15;
/// Moving a tile this large out of its corner is a blunder. A smaller tile soon finds a corner again.
const BLUNDER_TILE: u64 = 128;

impl Coach {
    /// Fills in each [`Verdict::reason`] and [`Verdict::is_blunder`] of this board's ranking.
    ///
    /// The search can afford to leave a corner, and few people can. So such a move is no longer graded close.
    pub fn explain(board: &Board, rules: &Rules, ranked: &mut [Verdict]) {
        let Some((best, others)) = ranked.split_first_mut() else {
            return;
        };
        for other in others {
            let ways = [other.direction, best.direction];
            let (fault, _) = Comparison::new(board, rules, ways, None).fault();
            other.is_blunder = other.grade == Grade::Poor;
            match fault {
                _ if is_solvable(board) => {}
                Fault::Risk([risk, least]) => other.is_blunder |= risk >= least + BLUNDER_RISK,
                Fault::LeftCorner { tile, .. } => {
                    other.grade = other.grade.max(Grade::Worse);
                    other.is_blunder |= tile >= BLUNDER_TILE;
                }
                _ => {}
            }
            other.reason = Some(fault);
            if matches!(best.reason, None | Some(Fault::Order)) {
                best.reason = Some(fault);
            }
        }
    }
}
