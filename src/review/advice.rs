//! Puts reasons to a ranking, for a hint and for the guard against blunders.

use super::fault::{Comparison, Fault};
use super::{Coach, Grade, Verdict};
use crate::engine::is_solvable;
use crate::{Board, Rules};

/// So much more risk of losing within five moves makes a blunder.
const RASH: f64 = 0.15;
/// A smaller tile soon finds a corner again.
const HOMEBOUND: u64 = 128;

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
                Fault::Risk([risk, least]) => other.is_blunder |= risk >= least + RASH,
                Fault::LeftCorner { tile, .. } => {
                    other.grade = other.grade.max(Grade::Worse);
                    other.is_blunder |= tile >= HOMEBOUND;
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
